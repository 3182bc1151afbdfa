import { read, set_cptable, SSF, utils, type CellObject, type Range, type WorkSheet } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel';
import { messageOf } from '../../../platform/errors/errors.js';
import { LIMITS, limitExceeded, unreadable } from '../../limits.js';
import { maskRoundedCardNumber } from '../../masking/card-numbers.js';
import { thatMayMatter } from '../../material.js';
import { withMergedCells } from '../../text/merged-cells.js';
import { note, struck, tableLines } from '../../text/table-text.js';
import { relationsOf, type Archive } from '../archive.js';
import type { DocumentText } from '../reading.js';
import { serialToIso, withSerialDates } from '../serial-dates.js';
import { styledCells, type CellStyle } from './cell-styles.js';
import { conditionalStrikes, strikingFormats } from './conditional-strikes.js';
import { hiddenParts, hiddenPartsOfOds, type HiddenParts } from './hidden-parts.js';
import { DRAWING } from './sheet-objects.js';
import { runsIn, runsOfString, textBoxesIn, textOfRuns, type Run } from './struck-runs.js';

set_cptable(codePages);

const formats = SSF as { is_date(format: string): boolean };
const LAST_SERIAL = 2_958_465;

/** What changes how a sheet's cells read. The maps and the set go by addresses such as `B7`. */
interface Formatting {
  styles: Map<string, CellStyle>;
  inlineRuns: Map<string, Run[]>;
  struckByRule: Set<string>;
  countsFrom1904: boolean;
}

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
  return (cell.t === 's' ? undefined : cell.w) ?? String(cell.v ?? '');
}

/** When a cell starts with struck-out text, Excel strikes the cell and lets the later runs undo that. */
function markedText(cell: CellObject, address: string, formatting: Formatting): string {
  const { isStruck = false, isLocalDate = false } = formatting.styles.get(address) ?? {};
  const text = cellText(isLocalDate ? { ...cell, z: 'yyyy-mm-dd' } : cell, formatting.countsFrom1904).trim();
  if (!text) return '';
  if (formatting.struckByRule.has(address)) return struck(text);
  const runs = typeof cell.r === 'string' ? runsOfString(cell.r) : formatting.inlineRuns.get(address);
  if (runs && (isStruck || runs.some((run) => run.isStruck))) return textOfRuns(runs, isStruck);
  return isStruck ? struck(text) : text;
}

/** Goes by the cells that exist, because a sheet's stated range can be a million rows of nothing. */
function rowsOf(sheet: WorkSheet, formatting: Formatting): string[][] {
  const rows: string[][] = [];
  let size = 0;
  for (const address of Object.keys(sheet).filter((key) => !key.startsWith('!'))) {
    const cell = sheet[address] as CellObject;
    const value = markedText(cell, address, formatting);
    const notes = (cell.c ?? []).map(({ t }) => note(t ?? '')).join('');
    if (!value && !notes) continue;
    const { r, c } = utils.decode_cell(address);
    const row = (rows[r] ??= []);
    size += Math.max(0, c + 1 - row.length);
    if (size > LIMITS.sheetCells) throw limitExceeded('a sheet has', LIMITS.sheetCells, 'cells');
    row[c] = value + notes;
  }
  return rows;
}

/** A merged cell shows only its first value. Takes the others out, and tells whether any of them was different. */
function clearCoveredCells(rows: string[][], merges: Range[]): boolean {
  let hidesValues = false;
  for (const { s, e } of merges) {
    const shown = rows[s.r]?.[s.c];
    for (let r = s.r; r <= Math.min(e.r, rows.length - 1); r++) {
      const row = rows[r] ?? [];
      for (let c = r === s.r ? s.c + 1 : s.c; c <= Math.min(e.c, row.length - 1); c++) {
        if (!row[c]) continue;
        hidesValues ||= row[c] !== shown;
        row[c] = '';
      }
    }
  }
  return hidesValues;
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
    const part = parts.get(id) ?? '';
    const xml = archive.get(part);
    const { struck: addresses, isUnsure } = conditionalStrikes(sheet, xml, striking);
    const rows = rowsOf(sheet, {
      styles: styledCells(workbook, xml),
      inlineRuns: runsIn(xml),
      struckByRule: new Set(addresses),
      countsFrom1904,
    });
    const ranges = sheet['!merges'] ?? [];
    const reasons = [
      clearCoveredCells(rows, ranges) &&
        `sheet ${number} has values hidden under merged cells, which were left out`,
      isUnsure && `sheet ${number} strikes cells out by a formula, and it is not known which`,
    ];
    const merges = ranges.map(({ s, e }) => ({ column: s.c, firstRow: s.r, lastRow: e.r }));
    const { text, omissions } = shownText(
      withMergedCells(withSerialDates(rows, countsFrom1904), merges),
      hidden,
      number,
    );
    const boxes = [...relationsOf(archive, part).values()]
      .filter((related) => DRAWING.test(related))
      .map((drawing) => textBoxesIn(archive.get(drawing)));
    return {
      name,
      text: [text, ...boxes].filter(Boolean).join('\n\n'),
      omissions: [...omissions, ...thatMayMatter(reasons)],
    };
  });
  const filled = sheets.filter(({ text }) => text);
  const texts = filled.map(({ name, text }) => (filled.length > 1 ? `Sheet: ${name}\n${text}` : text));
  return { text: texts.join('\n\n'), omissions: sheets.flatMap(({ omissions }) => omissions) };
}
