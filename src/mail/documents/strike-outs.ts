// Some formats' readers return struck-out text like any other. Then a person must look, or a dropped row would be booked.
import type { Omission } from '../material.js';
import type { Archive } from './archive.js';

const XLS_FONT = 0x31;
const XLSB_FONT = 0x2b;
/** In both of Excel's binary formats, a font's flags follow its height. */
const isStruckFont = (font: Buffer): boolean => ((font[2] ?? 0) & 0x08) !== 0;

const WORD_PAGE = 512;
/** [MS-DOC] sprmCFStrike and sprmCFDStrike. */
const WORD_STRIKES = [0x0837, 0x2a53];
/** The bytes of a Word property's value, by the top three bits of its code. Null when the value states its own. */
const WORD_VALUE_SIZES = [1, 1, 2, 4, 2, 2, null, 3];

const XML_STRIKE = /text-line-through-style="(?!none)|StrikeThrough="1"|<S>/;

export function strikeOutOmissions(hasStrikeOut: boolean): Omission[] {
  const reason = 'it has struck-out text, which cannot be told from the rest in this format';
  return hasStrikeOut ? [{ reason, may_matter: true }] : [];
}

/** OpenDocument's content, or an Excel 2003 XML file. */
export function xmlStrikesOut(xml: string): boolean {
  return XML_STRIKE.test(xml);
}

/** For .ods, .odt and .xlsb. The readers of .xlsx and .docx mark strike-outs themselves. */
export function archiveStrikesOut(archive: Archive): boolean {
  const [content, styles] = [archive.get('content.xml'), archive.get('xl/styles.bin')];
  return content ? xmlStrikesOut(content.toString()) : styles !== undefined && xlsbStrikesOut(styles);
}

/** Each record is a type, a length and a body. */
export function xlsStrikesOut(workbook: Buffer): boolean {
  for (let at = 0; at + 4 <= workbook.length; at += 4 + workbook.readUInt16LE(at + 2)) {
    if (workbook.readUInt16LE(at) === XLS_FONT && isStruckFont(workbook.subarray(at + 4))) return true;
  }
  return false;
}

/** As in .xls, but the type and the length take seven bits from each byte. */
function xlsbStrikesOut(styles: Buffer): boolean {
  let at = 0;
  const nextNumber = (): number => {
    const byte = styles[at++] ?? 0;
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * nextNumber();
  };
  while (at < styles.length) {
    const [type, length] = [nextNumber(), nextNumber()];
    if (type === XLSB_FONT && isStruckFont(styles.subarray(at))) return true;
    at += length;
  }
  return false;
}

/** The table stream lists the pages of the main stream that hold the formatting of each run of text. */
export function docStrikesOut(stream: (name: string) => Buffer): boolean {
  const main = stream('worddocument');
  const table = stream(main.readUInt16LE(0x0a) & 0x200 ? '1table' : '0table');
  const list = table.subarray(main.readUInt32LE(0xfa)).subarray(0, main.readUInt32LE(0xfe));
  for (let at = (list.length + 4) / 2; at + 4 <= list.length; at += 4) {
    const page = main.subarray(list.readUInt32LE(at) * WORD_PAGE).subarray(0, WORD_PAGE);
    const runs = page[WORD_PAGE - 1] ?? 0;
    const places = [...page.subarray(4 * (runs + 1)).subarray(0, runs)].filter((place) => place > 0);
    const formats = places.map((place) => page.subarray(2 * place + 1).subarray(0, page[2 * place]));
    if (formats.some(isStruckRun)) return true;
  }
  return false;
}

function isStruckRun(properties: Buffer): boolean {
  for (let at = 0; at + 3 <= properties.length;) {
    const [code, value] = [properties.readUInt16LE(at), properties.readUInt8(at + 2)];
    if (WORD_STRIKES.includes(code) && value % 2 === 1) return true;
    at += 2 + (WORD_VALUE_SIZES[code >> 13] ?? 1 + value);
  }
  return false;
}
