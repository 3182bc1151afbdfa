// The rows of a table, as clauses.
import { MONTH } from '../../../booking/wording/date-vocabulary.js';
import { fold } from '../../../booking/wording/fold.js';
import type { Label } from '../../../booking/wording/labels.js';
import { pattern } from '../../../booking/wording/patterns.js';
import { ROOM_KIND } from '../../../booking/wording/room-vocabulary.js';
import { CELL_BORDER, cellsOf } from './cells.js';
import { type Clause, MAX_QUOTE } from './clause.js';
import { type Column, comparedClauses } from './compared-columns.js';
import { fieldClause, fieldLabel } from './fields.js';
import type { Table } from './table-headings.js';

const NOTHING = /^[\s0/－—–-]*$|^(?:n\/?a|nil)$/i;
const TOTAL_ROW = /^(?:(?:[a-z]+ |sub)?totals?\b|all$|.{0,2}[合总小]计|计$|(?:ยอด|ราคา)?รวม|ยอดสุทธิ)/;
const OLD_ROW = pattern(
  '^\\(?(?:old|previous|original|before|was|旧|原(?:预订|订|计划)?|(?:[变変]更|[更修]改)前)\\)?$',
);
const NEW_ROW = pattern('^\\(?(?:new|revised|after|now|新|现(?:预订|订)?|(?:[变変]更|[更修]改)后)\\)?$');
/** Unlike "New", these are no status of a fresh booking. */
const REVISED_ROW = pattern('^\\(?(?:revised|after|(?:[变変]更|[更修]改)后)\\)?$');
const PER_NIGHT = /^(?:(?:room.?)?nights?|r\/?n|间夜|[晚泊]|คืน)$/;
const NO_ROOM_TYPE = /^$|foc|t\/?l|e\/?b|bed|cot|guide|driver|remark|note|sum|床|领队|司陪|免|计|备/;
const NO_ROOM_COUNT = /^$|\bages?\b|floor|^no\.?$|#|年龄|岁|楼|序|番号|อายุ|ลำดับ/;
const MARKER_COLUMNS = 2;
const BOOKING_PER_ROW: Label[] = ['reference', 'group_code', 'arrival', 'dates'];
const NOTE_ROW = /^(?:remarks?|notes?|comments?|special|备[注考]|特[殊记]|หมายเหตุ)/;
const DATE_ALONE = pattern(`^(?:[\\d\\s./年月日-]|${MONTH}){5,20}$`);
const LEADER = /(?:\s?\.{4,}:?|(?<=^[^:]{2,30}\s):)\s/;
/** Marks the row that has changed. */
const POINTER = /\s\s(?:<<|<-|←|\*){1,3}\s{0,8}$/;

/** Null when the line is not a row of this table. */
export function rowClauses(line: string, table: Table): Clause[] | null {
  const { separator, columns, isInterrupted } = table;
  const cells = cellsOf(line.replace(POINTER, '').replace(LEADER, '  '), separator);
  const fits =
    separator === CELL_BORDER && !isInterrupted
      ? cells.length > 2 || (cells.length === 2 && !fieldLabel(cells[0] ?? ''))
      : cells.length === columns.length;
  if (!fits || (cells.length < columns.length && NOTE_ROW.test(fold(cells[0] ?? '')))) return null;
  if (booksNothing(cells, columns)) return [];
  if (isFootnote(cells, columns)) return null;
  const compared = comparedClauses(cells, columns, line);
  if (compared) return compared;
  const name = cells
    .filter((_, index) => columns[index]?.label === 'name_part')
    .join(' ')
    .trim();
  const markers = cells.slice(0, MARKER_COLUMNS).map(fold);
  const newRow = table.followsOldRow ? NEW_ROW : REVISED_ROW;
  const marker = markers.findIndex((cell) => OLD_ROW.test(cell) || newRow.test(cell));
  const age = marker < 0 ? null : isOldRow(line, table) ? 'old' : 'new';
  // A purchase order's quantity is in the unit beside it.
  const unit = cells.findIndex(
    (cell, index) => index > 0 && columns[index - 1]?.label === 'rooms' && PER_NIGHT.test(fold(cell)),
  );
  const aged = columns.map((column, index): Column => ({
    ...column,
    age: age ?? column.age,
    label: index === unit - 1 ? 'room_nights' : column.label,
  }));
  // A row may stop short of its empty count.
  const isUncounted = aged.findIndex(({ label }) => label === 'rooms') === cells.length;
  const clauses = (isUncounted ? [...cells, ''] : cells).flatMap((cell, index) =>
    index === marker || index === unit ? [] : cellClauses(cell, index, aged, line),
  );
  return name === '' ? clauses : [...clauses, fieldClause('name', '', name, line)];
}

/** The booking as it was, above a row that gives it as it will be. */
export function isOldRow(line: string, { separator }: Table): boolean {
  return cellsOf(line.slice(0, MAX_QUOTE), separator)
    .slice(0, MARKER_COLUMNS)
    .some((cell) => OLD_ROW.test(fold(cell)));
}

function has(columns: Column[], ...wanted: Label[]): boolean {
  return columns.some(({ label }) => label !== null && wanted.includes(label));
}

export function isTotalRow(cells: string[]): boolean {
  return [...cells.slice(0, 3), cells.find(Boolean) ?? ''].some((cell) => TOTAL_ROW.test(fold(cell)));
}

/** A total, or a type of which no room is wanted. */
function booksNothing(cells: string[], columns: Column[]): boolean {
  if (isTotalRow(cells)) return true;
  const under = (wanted: Label): string | undefined =>
    cells[columns.findIndex(({ label }) => label === wanted)];
  return /^[0-]$/.test(under('rooms') ?? '') && NOTHING.test(under('arrival') ?? '') && !has(columns, 'name');
}

/** Below counted rooms, a row with neither a room type nor a count is a term or a fee. */
function isFootnote(cells: string[], columns: Column[]): boolean {
  const count = cells[columns.findIndex(({ label }) => label === 'rooms')];
  const isOfRooms =
    has(columns, 'rooms') &&
    has(columns, 'room_type', 'room') &&
    !has(columns, 'name', 'name_part', ...BOOKING_PER_ROW);
  return isOfRooms && !count && !cells.some((cell) => ROOM_KIND.test(fold(cell)));
}

function cellClauses(cell: string, index: number, columns: Column[], line: string): Clause[] {
  const {
    heading = '',
    label = null,
    isRoomType = false,
    isNight = false,
    age = null,
  } = columns[index] ?? {};
  const quote = line.length <= MAX_QUOTE ? line.trim() : cell.slice(0, MAX_QUOTE);
  const aged = (text: string): string => (age && /\d/.test(cell) ? `${age}: ${text}` : text);
  // An empty count is not one room.
  if (label === 'rooms' && NOTHING.test(cell)) return [fieldClause(label, '', '-', line)];
  // Under a date stands that night's price, or else a count that may differ by night.
  if (isNight)
    return [
      /\d,?\d{3}/.test(cell) ? fieldClause('rate', '', cell, line) : fieldClause('rooms', '', '-', line),
    ];
  if (NOTHING.test(cell) || label === 'ignored' || label === 'name_part') return [];
  if (isRoomType) return [{ text: aged(`${heading}: ${cell}`), quote, heading }];
  if (/^\d+$/.test(cell) && (label === null || label === 'room'))
    return numberClauses(cell, index, columns, line);
  if (label)
    return [
      fieldClause(
        label === 'room' ? 'room_type' : label,
        label === 'reference' ? '' : (age ?? heading),
        cell,
        line,
      ),
    ];
  // Beside a whole stay, a date under an unknown heading is a deadline or the like.
  const givesStay = has(columns, 'arrival') && has(columns, 'departure', 'nights');
  return givesStay && heading !== '' && DATE_ALONE.test(fold(cell)) ? [] : [{ text: aged(cell), quote }];
}

/** A bare number under a heading that does not say what it counts. */
function numberClauses(cell: string, index: number, columns: Column[], line: string): Clause[] {
  const { heading = '', label } = columns[index] ?? {};
  const unknownCount = [fieldClause('rooms', '', '-', line)];
  if (label === 'room') {
    // After the type, or beside a price or nights, "Room" counts the rooms. In a list of guests it may as well number them.
    const counts =
      cell.length < 3 &&
      index > 0 &&
      (has(columns.slice(0, index), 'room_type') || has(columns, 'rate', 'nights'));
    if (!counts) return [fieldClause('room_no', '', cell, line)];
    return has(columns, 'name') ? unknownCount : [fieldClause('rooms', '', cell, line)];
  }
  // Among room types, it may be of a further type.
  if (columns[index - 1]?.isRoomType && !NO_ROOM_TYPE.test(fold(heading)))
    return [fieldClause('room_type', '', heading, line), fieldClause('rooms', '', cell, line)].map(
      (each) => ({ ...each, heading }),
    );
  const isCounted = has(columns, 'rooms') || columns.some(({ isRoomType }) => isRoomType);
  const mayBeCount = index > 0 && cell.length <= 3 && cell !== '1' && !NO_ROOM_COUNT.test(fold(heading));
  return mayBeCount && !isCounted ? unknownCount : [];
}

/** The sums under a table, which must agree with its rows. Null for any other line. */
export function totalClauses(line: string, { separator, columns }: Table): Clause[] | null {
  const cells = cellsOf(line, separator);
  const title = cells.find((cell) => /\p{L}/u.test(cell)) ?? '';
  if (cells.length !== columns.length || !TOTAL_ROW.test(fold(title))) return null;
  return cells.flatMap((cell, index): Clause[] => {
    const label = /\d/.test(cell) ? columns[index]?.label : null;
    if (label !== 'total' && has(columns, ...BOOKING_PER_ROW)) return [];
    if (label === 'rooms') return [{ text: `total ${cell} rooms`, quote: line.trim().slice(0, MAX_QUOTE) }];
    return label === 'total' || label === 'guests' || label === 'adults'
      ? [fieldClause(label, '', cell, line)]
      : [];
  });
}
