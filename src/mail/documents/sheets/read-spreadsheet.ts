import { read, set_cptable, SSF, utils, type CellObject, type WorkSheet } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel';
import { messageOf } from '../../../platform/errors/errors.js';
import { LIMITS, limitExceeded, unreadable } from '../../limits.js';
import { maskRoundedCardNumber } from '../../masking/card-numbers.js';
import { thatMayMatter } from '../../material.js';
import { htmlToText } from '../../text/html-to-text.js';
import { withMergedCells } from '../../text/merged-cells.js';
import { note, struck, tableLines } from '../../text/table-text.js';
import { relationsOf, type Archive } from '../archive.js';
import type { DocumentText } from '../reading.js';
import { serialToIso, withSerialDates } from '../serial-dates.js';
import { styledCells, type CellStyle } from './cell-styles.js';
import { conditionalStrikes, strikingFormats } from './conditional-strikes.js';
import { hiddenParts, hiddenPartsOfOds, type HiddenParts } from './hidden-parts.js';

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
    const notes = (cell.c ?? []).map(({ t }) => note(t ?? '')).join('');
    if (!value && !notes) continue;
    const { r, c } = utils.decode_cell(address);
    const row = (rows[r] ??= []);
    size += Math.max(0, c + 1 - row.length);
    if (size > LIMITS.sheetCells) throw limitExceeded('a sheet has', LIMITS.sheetCells, 'cells');
    row[c] = (value && style?.isStruck ? struck(value) : value) + notes;
  }
  const merges = (sheet['!merges'] ?? []).map(({ s, e }) => ({ column: s.c, firstRow: s.r, lastRow: e.r }));
  return withMergedCells(withSerialDates(rows, countsFrom1904), merges);
}

function shownText(rows: string[][], hidden: HiddenParts, number: number): DocumentText {
  const shown = rows.filter((_, row) => !hidden.isRowHidden(row));
  const hidesColumns = shown.some((cells) => cells.some((_, column) => hidden.isColumnHidden(column)));
  const lines = tableLines(
    hidesColumns
      ? shown.map((cells) => cells.map((cell, column) => (hidden.isColumnHidden(column) ? '' : cell)))
      : shown,
  );
  const omissions = thatMayMatter([
    rows.some((_, row) => hidden.isRowHidden(row)) && `sheet ${number} has hidden rows, which were left out`,
    hidesColumns && `sheet ${number} has hidden columns, which were left out`,
  ]);
  return { text: lines.join('\n'), omissions };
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
  const content = archive.get('content.xml');
  const hiddenInOds = content ? hiddenPartsOfOds(content) : [];
  const parts = relationsOf(archive, 'xl/workbook.xml');
  const striking = strikingFormats(archive.get('xl/styles.xml'));
  const sheets = workbook.SheetNames.map((name, index): DocumentText & { name: string } => {
    const sheet = workbook.Sheets[name];
    if (!sheet) throw unreadable('it is damaged');
    const number = index + 1;
    const hidden = hiddenInOds[index] ?? hiddenParts(workbook, sheet, index);
    if (hidden.isSheetHidden)
      return {
        name,
        text: '',
        omissions: [{ reason: `sheet ${number} is hidden, and was left out`, may_matter: false }],
      };
    const { id = '' } = (workbook.Workbook?.Sheets?.[index] ?? {}) as { id?: string };
    const xml = archive.get(parts.get(id) ?? '');
    const styles = styledCells(workbook, xml);
    const { struck: addresses, isUnsure } = conditionalStrikes(sheet, xml, striking);
    for (const address of addresses)
      styles.set(address, { isLocalDate: false, ...styles.get(address), isStruck: true });
    const { text, omissions } = shownText(rowsOf(sheet, styles, countsFrom1904), hidden, number);
    const unsure = isUnsure && `sheet ${number} strikes cells out by a formula, and it is not known which`;
    return { name, text, omissions: [...omissions, ...thatMayMatter([unsure])] };
  });
  const filled = sheets.filter(({ text }) => text);
  const texts = filled.map(({ name, text }) => (filled.length > 1 ? `Sheet: ${name}\n${text}` : text));
  return { text: texts.join('\n\n'), omissions: sheets.flatMap(({ omissions }) => omissions) };
}
