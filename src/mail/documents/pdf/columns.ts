// Puts a line's text under the columns of the rows above it.
import { cellsOf, linesOf, overlap, type Cell, type PlacedText, type Span } from './placed-text.js';

export type Column = Span & { walls?: Span };

/** In points: edges this close are the same. */
const NEAR = 1.5;
/** A line with more cells than this is no table row. */
const MOST_COLUMNS = 200;
const LONGEST_HEADING = 30;

export const areHeadings = (row: Cell[]): boolean =>
  row.every(
    ({ text }) => text.length <= LONGEST_HEADING && /\p{L}/u.test(text) && !/\d\d|^\d|[:：。]$/.test(text),
  );

/** pdf.js makes one run of a right-aligned number and the text in the next cell. Letters are taken as equally wide. */
function partedRun(run: PlacedText, columns: Column[]): PlacedText[] {
  const { text, x, width, height } = run;
  const [, number, rest] = /^([\d/.,:-]+|\d{1,2}[ -][a-z]{3,9}[ -]\d{2,4}) (\S.*)$/i.exec(text) ?? [];
  if (!number || !rest) return [run];
  const start = x + (width * (number.length + 1)) / text.length;
  const next = columns.find(
    ({ left }, index) => index > 0 && left > x + NEAR && Math.abs(left - start) < height * 1.5,
  );
  if (!next || next.left >= x + width) return [run];
  return [
    { ...run, text: number, width: next.left - x - NEAR },
    { ...run, text: rest, x: next.left, width: x + width - next.left },
  ];
}

/** The run starts between two columns and reaches under the second. */
function startsColumn(cell: Cell, { x, width }: PlacedText, columns: Column[]): boolean {
  return columns.some(
    ({ left, right }, index) =>
      x > (columns[index - 1]?.right ?? Infinity) - NEAR &&
      x < right &&
      x + width > left &&
      cell.right < left + NEAR,
  );
}

/** A right-aligned value stands as close to the next cell as a word to its neighbour. */
export function cellsUnder(line: PlacedText[], columns: Column[]): Cell[] {
  const cells = cellsOf(line);
  if (cells.length >= columns.length || columns.length > MOST_COLUMNS) return cells;
  const runs = cells.length > 1 ? line.flatMap((run) => partedRun(run, columns)) : line;
  const parted = cellsOf(
    runs,
    (cell, run) => (cells.length > 1 || /^[\d/.-]+$/.test(cell.text)) && startsColumn(cell, run, columns),
  );
  return placesOf(parted, columns) ? parted : cells;
}

/** -1 when the cell reaches over several columns. */
function placeOf(cell: Cell, columns: Column[], isFlushLeft: boolean): number {
  const isWalledIn = ({ walls }: Column): boolean =>
    !!walls &&
    !!cell.walls &&
    Math.abs(walls.left - cell.walls.left) < NEAR &&
    Math.abs(walls.right - cell.walls.right) < NEAR;
  if (columns.filter(isWalledIn).length === 1) return columns.findIndex(isWalledIn);
  const overlaps = columns.map((column) => overlap(column, cell));
  const under = overlaps.filter((width) => width > 0).length;
  // A spreadsheet sets headings left and numbers right, so that a number is nearest to the next heading.
  if (under === 0 && isFlushLeft && /^\d/.test(cell.text))
    return Math.max(
      0,
      columns.findLastIndex(({ left }) => left <= cell.left),
    );
  return under > 1 ? -1 : overlaps.indexOf(Math.max(...overlaps));
}

/** Each cell's column, or null when the line does not fit them. An empty cell leaves no trace in a PDF. */
export function placesOf(cells: Cell[], columns: Column[]): number[] | null {
  if (cells.length > columns.length || columns.length > MOST_COLUMNS) return null;
  const isFlushLeft = cells.some((cell) => columns.some(({ left }) => Math.abs(left - cell.left) < NEAR));
  const places = cells.map((cell) => placeOf(cell, columns, isFlushLeft));
  return places.every((place, index) => place > (places[index - 1] ?? -1)) ? places : null;
}

/** A full row shows more of how wide its columns are. */
export function widened(columns: Column[], cells: Cell[]): Column[] {
  const wider = cells.map(({ left, right, walls }, index) => ({
    left: Math.min(left, columns[index]?.left ?? left),
    right: Math.max(right, columns[index]?.right ?? right),
    walls,
  }));
  return wider.every(({ left }, index) => left >= (wider[index - 1]?.right ?? left)) ? wider : cells;
}

/** A cell that fills its column is told from the next by where the cells of other rows start. */
export function withCellStarts(texts: PlacedText[]): PlacedText[] {
  const rows = linesOf(texts)
    .map((line) => cellsOf(line))
    .filter((cells) => cells.length > 2)
    .flat();
  const edge = (x: number): number => Math.round(x * 4);
  const starts = new Set(rows.map(({ left }) => edge(left)));
  const isWord = ({ text }: PlacedText): boolean => /^\p{L}{2}/u.test(text);
  const inner = rows.flatMap(({ runs, left }) => runs.filter((run) => run.x > left + NEAR && isWord(run)));
  const starting = new Set(inner.filter(({ x }) => starts.has(edge(x))));
  return texts.map((text) => (starting.has(text) ? { ...text, startsCell: true } : text));
}
