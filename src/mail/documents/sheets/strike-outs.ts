// In these formats, SheetJS returns struck-out text like any other. Then a person must look, or a dropped row would be booked.
import type { Omission } from '../../material.js';
import type { Archive } from '../archive.js';
import { xlsRecords } from './xls-records.js';

const XLS_FONT = 0x31;
const XLSB_FONT = 0x2b;
/** In both of Excel's binary formats, a font's flags follow its height. */
const isStruckFont = (font: Buffer): boolean => ((font[2] ?? 0) & 0x08) !== 0;

/** The records of a conditional format. */
const XLS_RULE = 0x1b1;
const XLSB_RULE_FORMAT = 0x1fb;
const XLSB_STRIKE_PROPERTY = 0x1d;

const XML_STRIKE = /text-line-through-style="(?!none)|StrikeThrough="1"|<S>|text-line-through: ?(?!none)\w/;

export function strikeOutOmissions(hasStrikeOut: boolean): Omission[] {
  const reason = 'it has struck-out text, which cannot be told from the rest in this format';
  return hasStrikeOut ? [{ reason, may_matter: true }] : [];
}

/** OpenDocument's content, or an Excel 2003 XML file. */
export function xmlStrikesOut(xml: string): boolean {
  return XML_STRIKE.test(xml);
}

/** For .ods and .xlsb. In .ods, a conditional format's style is among the named ones. */
export function archiveStrikesOut(archive: Archive): boolean {
  const styles = archive.get('xl/styles.bin');
  if (styles) return xlsbStrikesOut(styles);
  return ['content.xml', 'styles.xml'].some((name) => xmlStrikesOut(archive.get(name)?.toString() ?? ''));
}

/** [MS-XLS] DXFN: flags for the parts that follow, a number format, and a font with a mask of what it leaves alone. */
function isStrikingRule(rule: Buffer): boolean {
  const parts = rule[9] ?? 0;
  const numberFormat = parts & 0x02 ? ((rule[10] ?? 0) & 0x01 ? rule.readUInt16LE(12) : 2) : 0;
  const font = rule.subarray(12 + numberFormat);
  return (parts & 0x04) !== 0 && ((font[68] ?? 0) & ~(font[88] ?? 0) & 0x80) !== 0;
}

/** A list of properties, each a type, a size and a value. */
function isStrikingFormat(format: Buffer): boolean {
  for (let at = 6; at + 5 <= format.length; at += Math.max(4, format.readUInt16LE(at + 2))) {
    if (format.readUInt16LE(at) === XLSB_STRIKE_PROPERTY && format[at + 4]) return true;
  }
  return false;
}

export function xlsStrikesOut(workbook: Buffer): boolean {
  for (const { type, body } of xlsRecords(workbook)) {
    if ((type === XLS_FONT && isStruckFont(body)) || (type === XLS_RULE && isStrikingRule(body))) return true;
  }
  return false;
}

/** The records are as in .xls, but the type and the length take seven bits from each byte. */
function xlsbStrikesOut(styles: Buffer): boolean {
  let at = 0;
  const nextNumber = (): number => {
    const byte = styles[at++] ?? 0;
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * nextNumber();
  };
  while (at < styles.length) {
    const [type, length] = [nextNumber(), nextNumber()];
    if (type === XLSB_FONT && isStruckFont(styles.subarray(at))) return true;
    if (type === XLSB_RULE_FORMAT && isStrikingFormat(styles.subarray(at, at + length))) return true;
    at += length;
  }
  return false;
}
