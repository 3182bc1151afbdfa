import { MONTH } from '../../../booking/wording/date-vocabulary.js';
import { fold } from '../../../booking/wording/fold.js';
import { pattern } from '../../../booking/wording/patterns.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import { ageOfLabel } from '../statements/ages.js';
import type { Clause } from './clause.js';
import { directionOf, fieldClause, fieldLabel } from './fields.js';
import { labelOf } from '../../../booking/wording/labels.js';
import type { Label } from '../../../booking/wording/labels.js';

interface Column {
  heading: string;
  label: Label | null;
  isRoomType: boolean;
}

export interface Table {
  separator: RegExp;
  columns: Column[];
  /** After a line of prose, only a full row goes on with it: a signature also has bars. */
  isInterrupted?: boolean;
}

export const CELL_BORDER = /[|｜\t]/;
const SPACES = /\s{2,}|\u3000/;
const ONE_SPACE = /\s/;
/** Typed tables also line their cells up with spaces, or are pasted as CSV. */
const SEPARATORS = [CELL_BORDER, SPACES, /[,;]/, /\s\/\s/, ONE_SPACE];
const MAX_HEADER_LENGTH = 1000;
const NOTHING = /^[\s0-]*$|^n\/?a$/i;
const TOTAL_ROW = /^(?:(?:grand |order |sub)?totals?\b|[合总小]计|รวม)/;
const LATIN_NAME = /拼音|英文姓?名|ローマ字/;
const NO_ROOM_TYPE = /^$|foc|t\/?l|e\/?b|bed|cot|guide|driver|remark|note|sum|床|领队|司陪|免|计|备/;
const OF_ONE_BOOKING: Label[] = ['reference', 'group_code', 'arrival', 'dates'];
const NOTE_ROW = /^(?:remarks?|notes?|comments?|special|备[注考]|特[殊记]|หมายเหตุ)/;
const DATE_ALONE = pattern(`^(?:[\\d\\s./年月日-]|${MONTH}){5,20}$`);
const MAX_QUOTE = 400;

export function cellsOf(line: string, separator: RegExp): string[] {
  return (separator === CELL_BORDER ? line : line.trim()).split(separator).map((cell) => cell.trim());
}

/** The table that this line heads, if it is a row of headings and holds no value. */
export function tableHeadedBy(line: string, scan: LineScanner): Table | null {
  if (line.length > MAX_HEADER_LENGTH || /\d\d|[:：☐☑☒]|\[[ xX]\]/.test(line)) return null;
  for (const separator of line.includes('|') ? [CELL_BORDER] : SEPARATORS) {
    const cells = cellsOf(line, separator);
    const filled = cells.filter((cell) => cell !== '');
    const compared =
      cells.length === 2 && separator === SPACES
        ? ['', ...cells].map((heading) => columnOf(heading, scan))
        : [];
    if (comparesAges(compared)) return { separator, columns: compared };
    if (filled.length < (separator === CELL_BORDER ? 2 : 3) || cells.length > 60) continue;
    if (filled.some((cell) => /^\d|\d[位人名间間]/.test(cell))) return null;
    const columns = cells.map((heading) => columnOf(heading, scan));
    if (columns.some(({ isRoomType, heading }) => isRoomType && /\d$/.test(heading))) return null;
    if (comparesAges(columns) && separator !== ONE_SPACE) return { separator, columns };
    const labelled = columns.filter(({ label }) => label).length;
    const known =
      labelled +
      columns.filter(
        ({ isRoomType, label, heading }) =>
          isRoomType || (!label && separator === SPACES && ageOfLabel(fold(heading))),
      ).length;
    // "Room type | Twin" is a field, and a sentence with commas is no table.
    const isPaired =
      cells.length === 4 &&
      columns.every(({ label, isRoomType }, index) => (index % 2 === 0) === (label !== null || isRoomType));
    const isField =
      isPaired || (separator === ONE_SPACE && labelled < 3) || (filled.length === 2 && labelled === 1);
    const hasEnds = ['arrival', 'departure'].every((end) => columns.some(({ label }) => label === end));
    const share = separator === CELL_BORDER || (hasEnds && separator === SPACES) ? 0.3 : 0.7;
    if (known >= 2 && known >= filled.length * share && !isField)
      return { separator, columns: withDirections(withNames(withOneType(columns))) };
  }
  return null;
}

/** Null when the line is not a row of this table. */
export function rowClauses(line: string, table: Table): Clause[] | null {
  const cells = cellsOf(line, table.separator);
  const fits =
    table.separator === CELL_BORDER && !table.isInterrupted
      ? cells.length > 2 || (cells.length === 2 && !fieldLabel(cells[0] ?? ''))
      : cells.length === table.columns.length;
  if (!fits || (cells.length < table.columns.length && NOTE_ROW.test(fold(cells[0] ?? '')))) return null;
  if (cells.slice(0, 3).some((cell) => TOTAL_ROW.test(fold(cell)))) return [];
  const noRooms = cells.some((cell, index) => table.columns[index]?.label === 'rooms' && /^[0-]$/.test(cell));
  if (noRooms && !table.columns.some(({ label }) => label === 'arrival' || label === 'name')) return [];
  const quote = (cell: string): string => (line.length <= MAX_QUOTE ? line.trim() : cell.slice(0, MAX_QUOTE));
  const rowLabel = comparesAges(table.columns) ? labelOf(cells[0] ?? '') : null;
  if (rowLabel)
    return cells
      .slice(1)
      .map((cell, index) => fieldClause(rowLabel, table.columns[index + 1]?.heading ?? '', cell, line));
  const name = cells
    .filter((_, index) => table.columns[index]?.label === 'name_part')
    .join(' ')
    .trim();
  const has = (wanted: Label): boolean => table.columns.some(({ label }) => label === wanted);
  const givesStay = has('arrival') && (has('departure') || has('nights'));
  const clauses = cells.flatMap((cell, index): Clause[] => {
    const { heading = '', label = null, isRoomType = false } = table.columns[index] ?? {};
    // An empty count is not one room.
    if (label === 'rooms' && NOTHING.test(cell)) return [fieldClause(label, '', '-', line)];
    if (NOTHING.test(cell) || label === 'ignored' || label === 'name_part') return [];
    if (isRoomType) return [{ text: `${heading}: ${cell}`, quote: quote(cell), heading }];
    if (label === 'room' && /^\d+$/.test(cell)) return [fieldClause('room_no', '', cell, line)];
    if (label) return [fieldClause(label === 'room' ? 'room_type' : label, heading, cell, line)];
    // Among room types, an unknown heading over a number may be a further type.
    if (/^\d+$/.test(cell) && table.columns[index - 1]?.isRoomType && !NO_ROOM_TYPE.test(fold(heading)))
      return [fieldClause('room_type', '', heading, line), fieldClause('rooms', '', cell, line)].map(
        (each) => ({ ...each, heading }),
      );
    // Beside a whole stay, a date under an unknown heading is a deadline or the like.
    const isAside = givesStay && heading !== '' && DATE_ALONE.test(fold(cell));
    const age = /\d/.test(cell) ? ageOfLabel(fold(heading)) : null;
    return /^\d+$/.test(cell) || isAside
      ? []
      : [{ text: age ? `${age}: ${cell}` : cell, quote: quote(cell) }];
  });
  return name === '' ? clauses : [...clauses, fieldClause('name', '', name, line)];
}

/** The sums under a table of one booking's rooms, which must agree with its rows. Null for any other line. */
export function totalClauses(line: string, { separator, columns }: Table): Clause[] | null {
  const cells = cellsOf(line, separator);
  const isOneBooking = columns.every(({ label }) => !label || !OF_ONE_BOOKING.includes(label));
  if (!isOneBooking || cells.length !== columns.length || !TOTAL_ROW.test(fold(cells[0] ?? ''))) return null;
  return cells.flatMap((cell, index): Clause[] => {
    const label = /\d/.test(cell) ? columns[index]?.label : null;
    if (label === 'rooms') return [{ text: `total ${cell} rooms`, quote: line.trim().slice(0, MAX_QUOTE) }];
    return label === 'total' || label === 'guests' || label === 'adults'
      ? [fieldClause(label, '', cell, line)]
      : [];
  });
}

/** "Item | Old | New": each row is one field, before and after. */
export function comparesAges(columns: Column[]): boolean {
  const [, before, after] = columns;
  return (
    columns.length === 3 &&
    before?.label === null &&
    after?.label === null &&
    ageOfLabel(fold(before.heading)) === 'old' &&
    ageOfLabel(fold(after.heading)) === 'new'
  );
}

function columnOf(heading: string, scan: LineScanner): Column {
  const label = labelOf(heading);
  const namesType = heading.length < 40 && scan(fold(heading)).rooms.some(({ type }) => type);
  const isRoomType = namesType && label !== 'rate';
  return { heading, label: isRoomType ? null : label, isRoomType };
}

/** Beside "Room type", a "Category" is of something else. */
function withOneType(columns: Column[]): Column[] {
  const types = columns.filter(({ label }) => label === 'room_type');
  const isVague = (column: Column): boolean =>
    types.includes(column) && /^(?:type|category)$/i.test(column.heading);
  return types.every(isVague)
    ? columns
    : columns.map((column) => (isVague(column) ? { ...column, label: null } : column));
}

/** Names in Latin letters repeat another column, unless there is no other. */
function withNames(columns: Column[]): Column[] {
  if (columns.some(({ label }) => label === 'name' || label === 'name_part')) return columns;
  return columns.map((column) => (LATIN_NAME.test(column.heading) ? { ...column, label: 'name' } : column));
}

function withDirections(columns: Column[]): Column[] {
  return columns.map((column) => ({ ...column, label: column.label ?? directionOf(column.heading) }));
}
