/* eslint-disable no-control-regex -- ISO-2022-JP switches character sets with control bytes */
import iconv from 'iconv-lite';

const SHIFT = /(\x1b(?:\$\(?[@BDOQ]|\([BHIJ]|&@)|[\x0e\x0f])/;
const SHIFT_TO_JAPANESE = /\x1b(?:\$\(?[@BDOQ]|\(I)/;

export function isIso2022Jp(bytes: Buffer): boolean {
  return bytes.includes(0x1b) && SHIFT_TO_JAPANESE.test(bytes.toString('latin1'));
}

const withHighBit = (run: string): string =>
  run.replace(/[!-~]/g, (byte) => String.fromCharCode(byte.charCodeAt(0) | 0x80));

function asEucJp(shift: string, run: string): string {
  if (shift === '\x1b(I' || shift === '\x0e') return withHighBit(run).replace(/[\xa1-\xdf]/g, '\x8e$&');
  if (shift === '\x1b$(D') return withHighBit(run).replace(/[\xa1-\xfe]{2}/g, '\x8f$&');
  if (shift.startsWith('\x1b$')) return withHighBit(run);
  return run.replace(/[\xa1-\xdf]/g, '\x8e$&');
}

/** Goes by way of EUC-JP, whose table has what Windows adds: ①, ㈱, 髙 and half-width kana. */
export function decodeIso2022Jp(bytes: Buffer): string {
  const pieces = ['', ...bytes.toString('latin1').split(SHIFT)];
  const runs = pieces.map((piece, index) => (index % 2 ? asEucJp(pieces[index - 1] ?? '', piece) : ''));
  return iconv.decode(Buffer.from(runs.join(''), 'latin1'), 'eucjp');
}
