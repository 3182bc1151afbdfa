// A group's block is often a grid with a row or a column for each night. Where every night has the same rooms, it is
// one stay. Any other grid is left to the table reader, whose dates will not come together.
import { addDays, isoDate } from '../../../booking/wording/calendar.js';
import type { CuedDate } from '../../../booking/wording/date-roles.js';
import { WEEKDAY } from '../../../booking/wording/date-vocabulary.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { fold } from '../../../booking/wording/fold.js';
import { labelOf } from '../../../booking/wording/labels.js';
import { cue, pattern } from '../../../booking/wording/patterns.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import { CELL_BORDER, cellsOf, separatorOf } from './cells.js';
import { type Clause, MAX_QUOTE } from './clause.js';

export interface NightGrid {
  clauses: Clause[];
  /** The index of the grid's last line. */
  lastLine: number;
}

interface Cell {
  text: string;
  /** The line that it stands in. */
  quote: string;
}

const MOST_LINES = 32;
const LEAP_YEAR = 2000;
const CHECK_OUT = cue(
  'check out, c/o, out, depart[a-z]*, dep',
  '退房, 离店, アウト, 出[发発], เช็[คก]เอา, ออก',
);
const NO_ROOMS = /^[\s0/-]*$/;
const SUMS = cue('totals?, ttl, room nights, sum', '[合总小]?计, 间夜, 延べ, รวม');
const A_WEEKDAY = pattern(`^(?:${WEEKDAY}|[一二三四五六日天月火水木金土])$`);
const NIGHTS = cue('nights?', '[晚夜泊], คืน');

/** The grid whose headings are this line. */
export function nightGridAt(lines: string[], first: number, scan: LineScanner): NightGrid | null {
  const rows = rowsAt(lines, first);
  const [headings] = rows;
  if (!headings || rows.length < 2) return null;
  const columns = headings.map((_, column) => rows.map((row) => row[column] ?? { text: '', quote: '' }));
  const clauses = stayOf(rows, scan) ?? stayOf(columns, scan);
  return clauses && { clauses, lastLine: first + rows.length - 1 };
}

function rowsAt(lines: string[], first: number): Cell[][] {
  const opening = lines[first] ?? '';
  const separator = separatorOf(opening);
  const isRow = (line = ''): boolean => line.length <= MAX_QUOTE && separator.test(line.trim());
  const rows: Cell[][] = [];
  if (isRow(lines[first - 1])) return rows;
  for (let line = opening; isRow(line); line = lines[first + rows.length] ?? '') {
    if (rows.length === MOST_LINES) return [];
    const cells = cellsOf(line.replace(/^\s*\||\|\s*$/g, ''), separator).filter(
      (cell) => cell !== '' || separator === CELL_BORDER,
    );
    rows.push(cells.map((text) => ({ text, quote: line.trim() })));
  }
  // Where spaces line the cells up, an empty corner is only an indent.
  if (/^\s{4}/.test(opening) && rows[0]?.length === (rows[1]?.length ?? 0) - 1)
    rows[0].unshift({ text: '', quote: opening.trim() });
  return rows;
}

/** Reads a grid that has a row for each night. */
function stayOf([headings = [], ...rows]: Cell[][], scan: LineScanner): Clause[] | null {
  const dated = rows.filter(([title]) => !SUMS.test(fold(title?.text ?? '')));
  const days = dated.flatMap(([title]) => scan(fold(title?.text ?? '')).dates);
  if (days.length < 2 || days.length !== dated.length || !followEachOther(days)) return null;
  const leaves = dated
    .at(-1)
    ?.slice(1)
    .every(({ text }) => NO_ROOMS.test(text) || CHECK_OUT.test(fold(text)));
  const nights = leaves ? dated.slice(0, -1) : dated;
  const rooms = headings.slice(1).map((heading, index) =>
    roomsUnder(
      heading,
      nights.map((row) => row[index + 1]),
      scan,
    ),
  );
  const [arrival, departure] = [nights[0]?.[0], leaves ? dated.at(-1)?.[0] : undefined];
  if (!arrival || rooms.includes(null) || rooms.flat().length === 0) return null;
  const end = departure ? [field('departure', 'check-out', departure)] : lengthOf(headings, nights);
  return [field('arrival', 'check-in', arrival), ...end, ...rooms.flatMap((each) => each ?? [])];
}

function field(label: 'arrival' | 'departure', words: string, { text, quote }: Cell): Clause {
  return { text: `${words}: ${text.replace(/^คืน|[泊晚]$/, '')}`, quote, label };
}

/** Without a word for "night", the last date may be the check-out, which the mail must then give. */
function lengthOf([corner]: Cell[], nights: Cell[][]): Clause[] {
  const titles = [corner, ...nights.map(([title]) => title)].flatMap((cell) => cell ?? []);
  const quote = [...new Set(titles.map((cell) => cell.quote))].join('\n');
  const saysNights = titles.some(({ text }) => NIGHTS.test(fold(text)));
  return saysNights ? [{ text: `nights: ${nights.length}`, quote, label: 'nights' }] : [];
}

/** Null when the column makes the nights differ, or counts something unknown. */
function roomsUnder(heading: Cell, cells: (Cell | undefined)[], scan: LineScanner): Clause[] | null {
  const [cell] = cells;
  const words = fold(heading.text);
  const isIdle = (each: Cell | undefined): boolean =>
    NO_ROOMS.test(each?.text ?? '') || A_WEEKDAY.test(fold(each?.text ?? ''));
  if (cells.every(isIdle)) return [];
  if (!cell || !/^\d{1,3}$/.test(cell.text) || cells.some((each) => each?.text !== cell.text)) return null;
  if (scan(words).rooms.some(({ type }) => type))
    return [
      {
        text: `${heading.text.replace(/[(（].*/, '')}: ${cell.text}`,
        quote: cell.quote,
        heading: heading.text,
      },
    ];
  if (labelOf(heading.text) === 'guests')
    return [{ text: `guests: ${cell.text}`, quote: cell.quote, label: 'guests' }];
  return SUMS.test(words) ? [{ text: `total ${cell.text} rooms`, quote: cell.quote }] : null;
}

function followEachOther(days: CuedDate[]): boolean {
  const monthAndDay = (date: string | null): string | undefined => date?.slice(5);
  return days.every((date, index) => {
    const before = days[index - 1];
    const onward = before?.readings.flatMap(({ year, month, day }) =>
      // With no year, the day after 28 February may be either.
      (year === null ? [LEAP_YEAR - 1, LEAP_YEAR] : [year])
        .map((each) => isoDate(each, month ?? 0, day ?? 0))
        .map((iso) => monthAndDay(iso && addDays(iso, 1))),
    );
    return (
      hasMonth(date) &&
      (!onward ||
        date.readings.some(({ month, day }) =>
          onward.includes(monthAndDay(isoDate(LEAP_YEAR, month ?? 0, day ?? 0)) ?? ''),
        ))
    );
  });
}
