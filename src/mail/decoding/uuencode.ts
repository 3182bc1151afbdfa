import { mailFile, type BodyPiece, type MailFile } from './decoded-mail.js';

const BEGIN = /^begin [0-7]{3,4} (\S.{0,254})$/;
const DATA_LINE = /^[ -M`][ -`]{0,62}$/;

/** The first character counts the line's bytes. Servers may have stripped its closing spaces. */
function bytesOfLine(line: string): Buffer {
  const sixBits = (index: number): number => ((line.charCodeAt(index) || 32) - 32) & 63;
  const bytes = Buffer.alloc(sixBits(0));
  for (let index = 0; index < bytes.length; index++) {
    const place = 1 + Math.floor(index / 3) * 4 + (index % 3);
    const shift = 2 * (index % 3);
    bytes[index] = (sixBits(place) << (2 + shift)) | (sixBits(place + 1) >> (4 - shift));
  }
  return bytes;
}

/** Takes the uuencoded files out of a text. One that is damaged or cut off stays, and is reported with the body. */
export function splitUuencoded(text: string): { text: string; files: { name: string; bytes: Buffer }[] } {
  if (!/^begin [0-7]{3}/m.test(text)) return { text, files: [] };
  const lines = text.split(/\r?\n/);
  const kept: string[] = [];
  const files: { name: string; bytes: Buffer }[] = [];
  for (let index = 0; index < lines.length; index++) {
    const name = BEGIN.exec(lines[index] ?? '')?.[1];
    let end = index + 1;
    while (name && end < lines.length && (!lines[end] || DATA_LINE.test(lines[end] ?? ''))) end++;
    if (name && lines[end]?.trimEnd() === 'end') {
      files.push({ name, bytes: Buffer.concat(lines.slice(index + 1, end).map(bytesOfLine)) });
      index = end;
    } else kept.push(lines[index] ?? '');
  }
  return { text: kept.join('\n'), files };
}

/** Older booking systems write their files into the plain text. */
export function withUuencodedFiles(content: { body: BodyPiece[]; files: MailFile[] }): typeof content {
  const found: MailFile[][] = [];
  const body = content.body.map((piece) => {
    if (piece.type !== 'plain') return piece;
    const { text, files } = splitUuencoded(piece.text);
    found.push(files.map(({ name, bytes }) => mailFile(name, bytes)));
    return { ...piece, text };
  });
  return { body, files: [...content.files, ...found.flat()] };
}
