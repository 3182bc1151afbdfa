// The structures of a Word 97 file, as [MS-DOC] gives them. Reading past a buffer's end throws: the file is damaged.
import iconv from 'iconv-lite';
import { unreadable } from '../../limits.js';

export interface DocFile {
  main: Buffer;
  table: Buffer;
  data: Buffer;
}

/** A stretch of the text that is stored in one place. */
export interface Piece {
  start: number;
  text: string;
  offset: number;
  bytesPerLetter: number;
  /** A quick save appends formatting to a piece. */
  isAmended: boolean;
}

/** The formatting of the main stream's bytes from `start` to `end`. */
export interface FormatRange {
  start: number;
  end: number;
  properties: Buffer;
}

/** Where the file's header points at each structure of the table stream. */
const POINTERS = { styles: 0xa2, headers: 0xf2, runs: 0xfa, paragraphs: 0x102, fonts: 0x112, pieces: 0x1a2 };
const PAGE = 512;
const IS_COMPRESSED = 0x4000_0000;

export function openDoc(stream: (name: string) => Buffer): DocFile {
  const main = stream('worddocument');
  if (main.readUInt16LE(0) !== 0xa5ec) throw unreadable('documents older than Word 97 are not read');
  const flags = main.readUInt16LE(0x0a);
  if (flags & 0x100) throw unreadable('it is encrypted');
  return { main, table: stream(flags & 0x200 ? '1table' : '0table'), data: stream('data') };
}

export function structureOf({ main, table }: DocFile, name: keyof typeof POINTERS): Buffer {
  return table.subarray(main.readUInt32LE(POINTERS[name])).subarray(0, main.readUInt32LE(POINTERS[name] + 4));
}

export function piecesOf(file: DocFile): Piece[] {
  let list = structureOf(file, 'pieces');
  while (list[0] === 1) list = list.subarray(3 + list.readUInt16LE(1));
  const count = (list.readUInt32LE(1) - 4) / 12;
  const pieces: Piece[] = [];
  for (let index = 0, start = 0; index < count; index++) {
    const end = list.readUInt32LE(9 + index * 4);
    const entry = list.subarray(9 + count * 4 + index * 8);
    const place = entry.readUInt32LE(2);
    const [offset, bytesPerLetter] = place & IS_COMPRESSED ? [(place - IS_COMPRESSED) >>> 1, 1] : [place, 2];
    const bytes = file.main.subarray(offset, offset + (end - start) * bytesPerLetter);
    if (end > file.main.length || bytes.length !== (end - start) * bytesPerLetter)
      throw unreadable('it is damaged');
    const text = bytesPerLetter === 1 ? iconv.decode(bytes, 'cp1252') : bytes.toString('utf16le');
    pieces.push({ start, text, offset, bytesPerLetter, isAmended: entry.readUInt16LE(6) !== 0 });
    start = end;
  }
  return pieces;
}

/** A paragraph's properties start with the number of its style. */
function propertiesAt(page: Buffer, at: number, kind: 'runs' | 'paragraphs'): Buffer {
  const size = page.readUInt8(at);
  if (kind === 'runs') return page.subarray(at + 1, at + 1 + size);
  return size
    ? page.subarray(at + 1, at + 2 * size)
    : page.subarray(at + 2, at + 2 + 2 * page.readUInt8(at + 1));
}

/** The table stream lists the pages of the main stream that hold formatting. */
export function formatRanges(file: DocFile, kind: 'runs' | 'paragraphs'): FormatRange[] {
  const list = structureOf(file, kind);
  const numbers = new Set<number>();
  for (let at = (list.length + 4) / 2; at + 4 <= list.length; at += 4)
    numbers.add(list.readUInt32LE(at) & 0x3f_ffff);
  return [...numbers].flatMap((number) => {
    const page = file.main.subarray(number * PAGE, (number + 1) * PAGE);
    const count = page.readUInt8(PAGE - 1);
    return Array.from({ length: count }, (_, index) => {
      const at = 2 * page.readUInt8(4 * (count + 1) + index * (kind === 'runs' ? 1 : 13));
      const properties = at ? propertiesAt(page, at, kind) : Buffer.alloc(0);
      return { start: page.readUInt32LE(4 * index), end: page.readUInt32LE(4 * index + 4), properties };
    });
  });
}

/** The bytes of a property's value, by the top three bits of its code. Null when the value states its own. */
const VALUE_SIZES = [1, 1, 2, 4, 2, 2, null, 3];
/** The one property whose size takes two bytes. */
export const ROW_DEFINITION = 0xd608;

/** Each value by its property's code. */
export function propertiesOf(list: Buffer): Map<number, Buffer> {
  const properties = new Map<number, Buffer>();
  for (let at = 0; at + 3 <= list.length;) {
    const code = list.readUInt16LE(at);
    const stated = list.readUInt8(at + 2) + (code === ROW_DEFINITION ? 256 * (list[at + 3] ?? 0) : 0);
    const end = at + 2 + (VALUE_SIZES[code >> 13] ?? 1 + stated);
    if (end <= list.length) properties.set(code, list.subarray(at + 2, end));
    at = end;
  }
  return properties;
}
