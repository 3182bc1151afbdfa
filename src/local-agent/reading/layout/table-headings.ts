// Tells a row of headings from any other line, and what each of its columns holds.
import { fold } from '../../../booking/wording/fold.js';
import { labelOf } from '../../../booking/wording/labels.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import { ageOfLabel } from '../statements/ages.js';
import { BAR, CELL_BORDER, cellsOf, SPACES } from './cells.js';
import { type Column, comparesAges } from './compared-columns.js';
import { directionOf } from './fields.js';

export interface Table {
  separator: RegExp;
  columns: Column[];
  /** After a line of prose, only a full row goes on with it: a signature also has bars. */
  isInterrupted?: boolean;
  followsOldRow?: boolean;
}

const ONE_SPACE = /\s/;
/** Typed tables also line their cells up with spaces, or are pasted as CSV. */
const SEPARATORS = [CELL_BORDER, SPACES, /[,;]/, /\s\/\s/, ONE_SPACE];
const MAX_HEADER_LENGTH = 1000;
const HOLDS_VALUE = /\d\d|[:：☐☑☒□]|\[[ xX]\]/;
const OF_A_LIST = /^(?:#|no\.?|age)$/i;
const LATIN_NAME = /拼音|英文姓?名|ローマ字/;

/** The table that this line heads, if it is a row of headings and holds no value. `above` is the line before it. */
export function tableHeadedBy(line: string, above: string, scan: LineScanner): Table | null {
  return headedByWords(line, above, scan) ?? headedByNights(line, above, scan);
}

/** "Room | Count | 26 Feb | 27 Feb | Total", above each night's price. */
function headedByNights(line: string, above: string, scan: LineScanner): Table | null {
  const cells = line.length <= MAX_HEADER_LENGTH && BAR.test(line) ? cellsOf(line, CELL_BORDER) : [];
  if (!cells.slice(0, 2).some((cell) => /^room/.test(labelOf(cell) ?? ''))) return null;
  const nights = cells
    .map((cell) => scan(fold(cell)))
    .map(({ rest, dates }) => /^[░()]+$/.test(rest) && dates.length === 1);
  if (nights.filter(Boolean).length < 2 || !['total', 'rate'].includes(labelOf(cells.at(-1) ?? '') ?? ''))
    return null;
  const table = headedByWords(
    cells.map((cell, index) => (nights[index] ? 'rate' : cell)).join('|'),
    above,
    scan,
  );
  return (
    table && {
      ...table,
      columns: table.columns.map((column, index) => ({ ...column, isNight: nights[index] })),
    }
  );
}

function headedByWords(line: string, above: string, scan: LineScanner): Table | null {
  if (line.length > MAX_HEADER_LENGTH || HOLDS_VALUE.test(fold(line))) return null;
  for (const separator of BAR.test(line) ? [CELL_BORDER] : SEPARATORS) {
    const cells = cellsOf(line, separator);
    const filled = cells.filter((cell) => cell !== '');
    const compared =
      [2, 3].includes(cells.length) && separator === SPACES
        ? ['', ...cells].map((heading) => columnOf(heading, scan))
        : [];
    if (comparesAges(compared) && (cells.length === 2 || /^\s{4}/.test(line)))
      return { separator, columns: compared };
    const isOfRooms = separator === SPACES && filled.map(labelOf).toSorted().join() === 'room_type,rooms';
    if (filled.length < (separator === CELL_BORDER || isOfRooms ? 2 : 3) || cells.length > 60) continue;
    if (filled.some((cell) => /^\d(?!泊[料あ]|室1泊)|\d[位人名间]|\d\s?(?:ห้อง|rooms)/.test(fold(cell))))
      return null;
    const own = cells.map((heading) => columnOf(heading, scan));
    if (own.some(({ isRoomType, heading }) => isRoomType && /\d$/.test(heading))) return null;
    if (comparesAges(own) && separator !== ONE_SPACE) return { separator, columns: own };
    const columns = withDirections(separator === CELL_BORDER ? withUpperTier(own, above, scan) : own);
    if (areHeadings(columns, separator)) return { separator, columns: withNames(withOneType(columns)) };
  }
  return null;
}

function areHeadings(columns: Column[], separator: RegExp): boolean {
  const filled = columns.filter(({ heading }) => heading !== '');
  const hasEnds = ['arrival', 'departure'].every((end) => columns.some(({ label }) => label === end));
  const areTerse = filled.every(({ heading }) => heading.split(' ').length <= 2);
  // "From" and "To" alone are as likely the heading of a letter.
  const labelled = filled.filter(
    ({ label, heading }) => label && (filled.length > 4 || !directionOf(heading)),
  ).length;
  const others = filled.filter(
    ({ isRoomType, label, heading }) =>
      isRoomType ||
      (!label && OF_A_LIST.test(heading) && separator !== ONE_SPACE) ||
      (!label && separator === SPACES && ageOfLabel(fold(heading)) !== null),
  );
  // "Room type | Twin" is a field, and a sentence with commas is no table.
  const isPaired =
    columns.length === 4 &&
    columns.every(({ label, isRoomType }, index) => (index % 2 === 0) === (label !== null || isRoomType));
  const isField =
    isPaired || (separator === ONE_SPACE && labelled < 3) || (filled.length === 2 && labelled === 1);
  const share =
    separator === CELL_BORDER || (hasEnds && (separator === SPACES || (separator !== ONE_SPACE && areTerse)))
      ? 0.3
      : 0.7;
  const known = labelled + others.length;
  return known >= 2 && known >= filled.length * share && !isField;
}

function columnOf(heading: string, scan: LineScanner): Column {
  const label = labelOf(heading);
  const namesType = heading.length < 40 && scan(fold(heading)).rooms.some(({ type }) => type);
  const isRoomType = namesType && label !== 'rate';
  return {
    heading,
    label: isRoomType ? null : label,
    isRoomType,
    age: label ? null : ageOfLabel(fold(heading)),
  };
}

/** Headings in two tiers: the upper fills the gaps of the lower, and says which columns are old and which new. */
function withUpperTier(columns: Column[], above: string, scan: LineScanner): Column[] {
  if (
    columns[0]?.heading !== '' ||
    !BAR.test(above) ||
    HOLDS_VALUE.test(above) ||
    above.length > MAX_HEADER_LENGTH
  )
    return columns;
  const upper = cellsOf(above, CELL_BORDER);
  return columns.map((column, index) => {
    const spanning = upper.slice(0, index + 1).findLast((heading) => heading !== '') ?? '';
    return column.heading === ''
      ? columnOf(upper[index] ?? '', scan)
      : { ...column, age: ageOfLabel(fold(spanning)) };
  });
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
