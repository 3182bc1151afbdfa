// The smallest word-processor files that the readers accept.
import { bytesOf } from './eml.js';
import { compoundFile, uint, zip } from './files.js';

type Parts = Record<string, string | Buffer>;

export const odt = (body: string, styles = '', more: Parts = {}) =>
  zip({
    mimetype: 'application/vnd.oasis.opendocument.text',
    'content.xml': `<office:document-content>${styles}<office:text>${body}</office:text></office:document-content>`,
    ...more,
  });

export const rtf = (body: string) =>
  Buffer.from(String.raw`{\rtf1{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset2 Wingdings;}}` + `${body}}`);

const hex = (digits = '') => Buffer.from(digits, 'hex');
const wide = (text: string) => Buffer.from(text, 'utf16le');
const sized = (size: number, bytes: Buffer) => bytesOf(uint(size, bytes.length), bytes);

/** Text, or text with its own and its paragraph's properties in hex. */
export type DocRun = string | [text: string, run: string, paragraph?: string];

const TEXT_OFFSET = 0x800;

/** One page of formatting: the runs' bounds, where each one's properties are, and then the properties. */
function formatPage(texts: string[], formats: Buffer[], entrySize: number) {
  const page = Buffer.alloc(512);
  page.writeUInt32LE(TEXT_OFFSET);
  let [end, free] = [TEXT_OFFSET, 510];
  texts.forEach((text, index) => {
    page.writeUInt32LE((end += 2 * text.length), 4 * (index + 1));
    free = (free - formats[index]!.length) & ~1;
    formats[index]!.copy(page, free);
    page[4 * (texts.length + 1) + index * entrySize] = free / 2;
  });
  page[511] = texts.length;
  return page;
}

/** Word 97. Font 0 is Wingdings, and style 1 is a character style with the properties in `style`. */
export function doc(
  content: string | DocRun[],
  { data = Buffer.alloc(1) as Buffer, style = '', comments = '' } = {},
) {
  const runs = [content, comments].flat().map((run) => (typeof run === 'string' ? [run] : run));
  const texts = runs.map(([text]) => text!);
  const { length } = texts.join('');
  const paragraphs = runs.map(([, , own = '']) =>
    hex(`0000${own}`.padEnd(Math.ceil(own.length / 4) * 4 + 4, '0')),
  );
  const pages = bytesOf(
    formatPage(
      texts,
      runs.map(([, own]) => sized(1, hex(own))),
      1,
    ),
    formatPage(
      texts,
      paragraphs.map((each) => bytesOf(uint(1, 0), uint(1, each.length / 2), each)),
      13,
    ),
  );
  const pageList = (number: number) =>
    bytesOf(uint(4, TEXT_OFFSET), uint(4, TEXT_OFFSET + 2 * length), uint(4, number));
  const characterStyle = bytesOf(hex('0000f2ff000000000000'), uint(4, 0), sized(2, hex(style)));
  const structures: [number, Buffer][] = [
    [0xa2, bytesOf(sized(2, hex('02000a00')), uint(2, 0), sized(2, characterStyle))],
    [0xfa, pageList(2)],
    [0x102, pageList(3)],
    [0x112, bytesOf(uint(4, 1), sized(1, bytesOf(Buffer.alloc(39), wide('Wingdings\0'))))],
    [
      0x1a2,
      bytesOf(
        uint(1, 2),
        sized(4, bytesOf(uint(4, 0), uint(4, length), uint(2, 0), uint(4, TEXT_OFFSET), uint(2, 0))),
      ),
    ],
  ];
  const header = Buffer.alloc(0x400);
  header.writeUInt16LE(0xa5ec);
  header.writeUInt32LE(length - comments.length, 0x4c);
  header.writeUInt32LE(comments.length, 0x5c);
  let offset = 0;
  for (const [pointer, bytes] of structures) {
    bytesOf(uint(4, offset), uint(4, bytes.length)).copy(header, pointer);
    offset += bytes.length;
  }
  return compoundFile({
    WordDocument: bytesOf(header, pages, wide(texts.join(''))),
    '0Table': bytesOf(...structures.map(([, bytes]) => bytes)),
    Data: data,
  });
}

/** An entry of a Word 97 data stream, in 256 bytes. A box has no `entries`. */
export function docFormField(value: number, entries?: string[]) {
  const list = (entries ?? []).map((entry) => bytesOf(uint(2, entry.length), wide(entry)));
  const form = bytesOf(
    hex('ffffffff'),
    uint(2, (value << 2) | (entries ? 2 : 1)),
    Buffer.alloc(4 + 4 + 2 + 5 * 4),
    hex('ffff'),
    uint(4, list.length),
    ...list,
  );
  return Buffer.concat([bytesOf(uint(4, 256), uint(2, 0x44), Buffer.alloc(0x3e), form)], 256);
}

/** An entry of a Word 97 data stream, with its size on the page in points. */
export function docPicture(picture: Buffer, width: number, height: number) {
  const size = [width * 20, height * 20, 1000, 1000].map((value) => uint(2, value));
  return bytesOf(uint(4, 36 + picture.length), Buffer.alloc(24), ...size, picture);
}
