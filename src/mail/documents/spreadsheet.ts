import { read, set_cptable, SSF, utils, type CellObject, type WorkSheet } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel';
import { messageOf } from '../../platform/errors/errors.js';
import { LIMITS, limitExceeded, unreadable } from '../limits.js';
import { maskRoundedCardNumber } from '../masking/card-numbers.js';
import type { Omission } from '../material.js';
import { htmlToText } from '../text/html-to-text.js';
import { spannedValue, struck, tableLines } from '../text/table-text.js';
import type { Archive } from './archive.js';
import type { DocumentText } from './reading.js';
import { serialToIso, withSerialDates } from './serial-dates.js';
import { styledCells, type CellStyle } from './spreadsheet-styles.js';

set_cptable(codePages);

const formats = SSF as { is_date(format: string): boolean };
const LAST_SERIAL = 2_958_465;

function numberText(value: number, { z: format, w: shown }: CellObject, countsFrom1904: boolean): string {
  // An .xls file's built-in local date has no format here, but is shown as a date.
  const isDate = typeof format === 'string' ? formats.is_date(format) : /^\d+\/\d+\/\d+$/.test(shown ?? '');
  if (isDate && value >= 0 && value <= LAST_SERIAL) return serialToIso(value, countsFrom1904);
  if (Number.isInteger(value) && Math.abs(value) >= 1e11)
    return maskRoundedCardNumber(BigInt(value).toString());
  const exact = Number(value.toPrecision(15));
  // The shown form has the currency and the leading zeros, but may round the value.
  const isFaithful =
    shown !== undefined && (shown.endsWith('%') || Number(shown.replace(/[^\d.-]/g, '')) === exact);
  return isFaithful ? shown : String(exact);
}

function cellText(cell: CellObject, countsFrom1904: boolean): string {
  if (cell.t === 'n' && typeof cell.v === 'number') return numberText(cell.v, cell, countsFrom1904);
  if (cell.v instanceof Date) return cell.v.toISOString().slice(0, 10);
  if (cell.h?.includes('<s>')) return htmlToText(cell.h).text;
  return (cell.t === 's' ? undefined : cell.w) ?? String(cell.v ?? '');
}

/** Goes by the cells that exist, because a sheet's stated range can be a million rows of nothing. */
function rowsOf(sheet: WorkSheet, styles: Map<string, CellStyle>, countsFrom1904: boolean): string[][] {
  const rows: string[][] = [];
  let size = 0;
  for (const address of Object.keys(sheet).filter((key) => !key.startsWith('!'))) {
    const cell = sheet[address] as CellObject;
    const style = styles.get(address);
    const value = cellText(style?.isLocalDate ? { ...cell, z: 'yyyy-mm-dd' } : cell, countsFrom1904).trim();
    const notes = (cell.c ?? []).map(({ t }) => ` [note: ${t}]`).join('');
    if (!value && !notes) continue;
    const { r, c } = utils.decode_cell(address);
    const row = (rows[r] ??= []);
    size += Math.max(0, c + 1 - row.length);
    if (size > LIMITS.sheetCells) throw limitExceeded('a sheet has', LIMITS.sheetCells, 'cells');
    row[c] = (value && style?.isStruck ? struck(value) : value) + notes;
  }
  const dated = withSerialDates(rows, countsFrom1904);
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const value = spannedValue(dated[first.r]?.[first.c] ?? '');
    for (let r = first.r + 1; value && r <= Math.min(last.r, dated.length); r++) {
      const row = dated[r];
      if (row) row[first.c] = value;
    }
  }
  return dated;
}

function openWorkbook(bytes: Buffer): ReturnType<typeof read> {
  try {
    return read(bytes, { cellNF: true, cellStyles: true, cellFormula: false });
  } catch (error) {
    throw /password|encrypt/i.test(messageOf(error)) ? unreadable('it is encrypted') : error;
  }
}

/** `archive` is the same file unzipped, when it is a ZIP. */
export function readSpreadsheet(bytes: Buffer, archive: Archive = new Map()): DocumentText {
  const workbook = openWorkbook(bytes);
  const countsFrom1904 = Boolean(workbook.Workbook?.WBProps?.date1904);
  const omissions: Omission[] = [];
  const sheets = workbook.SheetNames.flatMap((name, index) => {
    const sheet = workbook.Sheets[name];
    if (!sheet) throw unreadable('it is damaged');
    if (workbook.Workbook?.Sheets?.[index]?.Hidden) {
      omissions.push({ reason: `sheet ${index + 1} is hidden, and was left out`, may_matter: false });
      return [];
    }
    const rows = rowsOf(sheet, styledCells(workbook, archive, index), countsFrom1904);
    const isHidden = (row: number): boolean => Boolean(sheet['!rows']?.[row]?.hidden);
    if (rows.some((_, row) => isHidden(row))) {
      omissions.push({ reason: `sheet ${index + 1} has hidden rows, which were left out`, may_matter: true });
    }
    const text = tableLines(rows.filter((_, row) => !isHidden(row))).join('\n');
    return text ? { name, text } : [];
  });
  const texts = sheets.map(({ name, text }) => (sheets.length > 1 ? `Sheet: ${name}\n${text}` : text));
  return { text: texts.join('\n\n'), omissions };
}
