// A table turned on its side: labels down the first column, and a booking or a room line in each of the others.
import { fold } from '../../../booking/wording/fold.js';
import type { Label } from '../../../booking/wording/labels.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import { ageOfLabel } from '../statements/ages.js';
import { BAR, cellsOf, separatorOf } from './cells.js';
import type { Clause } from './clause.js';
import { fieldClause, fieldLabel } from './fields.js';

export interface SideBySide {
  /** The clauses of each column. */
  columns: Clause[][];
  /** The index of the table's last line. */
  lastLine: number;
}

interface Row {
  line: string;
  words: string;
  label: Label | null;
  values: string[];
}

const LINED_UP_COLON = /^[^:：|]{1,40}\s\s[:：]/;
const MOST_ROWS = 40;
const MOST_COLUMNS = 30;
const DATED: (Label | null)[] = ['arrival', 'departure', 'dates'];
const OF_THE_BOOKING: (Label | null)[] = [...DATED, 'nights', 'room_type', 'rooms', 'room'];

/** The table that begins at this line, if its first column holds a booking's labels and the others hold none. */
export function sideBySideAt(lines: string[], first: number, scan: LineScanner): SideBySide | null {
  const width = widthOf(lines[first]);
  if (width < 3 || width > MOST_COLUMNS || widthOf(lines[first - 1]) === width) return null;
  const rows: Row[] = [];
  while (rows.length < MOST_ROWS && widthOf(lines[first + rows.length]) >= 2) {
    const line = lines[first + rows.length] ?? '';
    const [words = '', ...values] = cellsIn(line);
    rows.push({ line, words, label: fieldLabel(words), values });
  }
  const telling = rows.filter(({ label, values }) => OF_THE_BOOKING.includes(label) && values[1]);
  const pairsLabels = telling.some(({ values }) => fieldLabel(values[1] ?? '') !== null);
  // In "Arrival   18 Feb   QR834", the further cell is a remark on the first.
  const hasRemarks = telling.some(
    ({ label, values }) =>
      DATED.includes(label) &&
      values.some((value) => /[^\s-]/.test(value) && scan(fold(value)).dates.length === 0),
  );
  if (
    hasRemarks ||
    telling.length < 2 ||
    pairsLabels ||
    comparesAges(rows[0]?.values) ||
    comparesAges(widthOf(lines[first - 1]) > 1 ? cellsIn(lines[first - 1] ?? '') : [])
  )
    return null;
  const columns = Array.from({ length: width - 1 }, (_, column) =>
    rows.flatMap((row) => clauseOf(row, column)),
  );
  return { columns, lastLine: first + rows.length - 1 };
}

function cellsIn(line: string): string[] {
  return cellsOf(line, separatorOf(line));
}

function widthOf(line = ''): number {
  if (LINED_UP_COLON.test(line)) return 0;
  return BAR.test(line) || /\S(?:\t| {3})/.test(line) ? cellsIn(line).length : 0;
}

/** "Old | New" columns are one booking, which the ordinary table reader knows. */
function comparesAges(headings: string[] = []): boolean {
  return headings.some((heading) => ageOfLabel(fold(heading)) === 'old');
}

/** A row with one value, as under a merged cell, gives it to every column. */
function clauseOf({ line, words, label, values }: Row, column: number): Clause[] {
  const isShared = values.slice(1).every((value) => value === '');
  const value = values[isShared ? 0 : column] ?? '';
  if (label === 'ignored' || /^[\s-]*$/.test(value)) return [];
  if (label) return [fieldClause(label === 'room' ? 'room_type' : label, words, value, line)];
  return [{ text: `${words}: ${value}`, quote: line.trim() }];
}
