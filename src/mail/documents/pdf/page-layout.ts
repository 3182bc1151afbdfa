import { thatMayMatter } from '../../material.js';
import { withMergedCells } from '../../text/merged-cells.js';
import { rowText } from '../../text/table-text.js';
import type { DocumentText } from '../reading.js';
import { areRecords, breaksDate, brokenCard, MOST_CARD_LINES, rejoined } from './broken-values.js';
import { areHeadings, cellsUnder, placesOf, widened, type Column } from './columns.js';
import { LEADER, linesOf, type Cell, type PlacedText } from './placed-text.js';

interface Row {
  cells: string[];
  /** It fills only some of the columns of the rows above. */
  isShort: boolean;
  /** It looks like a record of the table above, but its cells would stand under the wrong headings. */
  isShifted: boolean;
  /** For each cell, how many rows it spans. */
  spans: number[];
}

const FEWEST_HEADINGS = 4;

function isShiftedRecord(cells: Cell[], columns: Column[]): boolean {
  const figures = cells.filter(({ text }) => /^\d/.test(text));
  return cells.length > 2 && cells.length < columns.length && figures.length > 1;
}

function contentOf(cells: (Cell | undefined)[]): Pick<Row, 'cells' | 'spans'> {
  return {
    cells: cells.map((cell) => cell?.text ?? ''),
    spans: cells.map((cell) => cell?.runs[0]?.rowSpan ?? 1),
  };
}

function rowsOf(lines: PlacedText[][]): Row[] {
  let columns: Column[] = [];
  let hasHeadings = false;
  return lines.map((line) => {
    const cells = cellsUnder(line, columns);
    const places = placesOf(cells, columns);
    if (places && cells.length < columns.length) {
      const placed = columns.map((): Cell | undefined => undefined);
      places.forEach((place, index) => (placed[place] = cells[index]));
      return { ...contentOf(placed), isShort: true, isShifted: false };
    }
    const isShifted = hasHeadings && isShiftedRecord(cells, columns);
    hasHeadings =
      (hasHeadings && cells.length === columns.length) ||
      (cells.length >= FEWEST_HEADINGS && areHeadings(cells));
    columns = places ? widened(columns, cells) : cells;
    return { ...contentOf(cells), isShort: false, isShifted };
  });
}

/** A merged cell reaches into the rows below only if they all stand under the same columns and leave its place free. */
function withSpansFilled(rows: Row[]): Row[] {
  const merges = rows.flatMap(({ cells, spans }, firstRow) =>
    spans.flatMap((span, column) => {
      const below = rows.slice(firstRow + 1, firstRow + span);
      const isFree = below.every((row) => row.cells.length === cells.length && row.cells[column] === '');
      return span > 1 && isFree ? { column, firstRow, lastRow: firstRow + below.length } : [];
    }),
  );
  const filled = withMergedCells(
    rows.map(({ cells }) => cells),
    merges,
  );
  return rows.map((row, index) => ({ ...row, cells: filled[index] ?? row.cells }));
}

const columnOf = (rows: Row[], column: number): string[] => rows.map(({ cells }) => cells[column] ?? '');

const isList = (lines: string[]): boolean =>
  lines.slice(1).every((line, index) => areRecords(lines[index] ?? '', line));

/** Whether these lines are one row, because a date or a card number runs through them. */
function areOneRow(rows: Row[]): boolean {
  const cells = rows[0]?.cells ?? [];
  if (
    rows.filter(({ isShort }) => !isShort).length > 1 ||
    rows.some((row) => row.cells.length !== cells.length)
  )
    return false;
  // A rate for each of four nights has the shape of a card number.
  if (rows.length > 2 && cells.some((_, column) => isList(columnOf(rows, column)))) return false;
  return cells.some((cell, column) => {
    const lines = cell ? columnOf(rows, column) : [];
    return (lines.length === 2 && breaksDate(cell, lines[1] ?? '')) || brokenCard(lines) !== null;
  });
}

/** For the wraps that neither rules nor drawing order show, and those at the end of a page. */
function withValuesFinished(rows: Row[]): Row[] {
  const finished: Row[] = [];
  for (let at = 0; at < rows.length;) {
    let row = rows[at++] as Row;
    for (let count = 1; count < MOST_CARD_LINES && at + count <= rows.length; count++) {
      const lines = [row, ...rows.slice(at, at + count)];
      if (!areOneRow(lines)) continue;
      const cells = row.cells.map((_, column) => rejoined(columnOf(lines, column)));
      row = { ...row, cells, isShort: lines.every(({ isShort }) => isShort) };
      [at, count] = [at + count, 0];
    }
    finished.push(row);
  }
  return finished;
}

/** As when a row is too low for its wrapped text, or a new value is typed over the old one. */
function isOverprinted(line: PlacedText[]): boolean {
  return line.slice(1).some(({ text, x, width, height }, index) => {
    const before = line[index] as PlacedText;
    const shared = Math.min(before.x + before.width, x + width) - x;
    const areWords = [text, before.text].every((each) => /[\p{L}\d]{2}/u.test(each) && !LEADER.test(each));
    return (
      shared > height * 2 && areWords && text !== before.text && Math.abs(height - before.height) < height / 4
    );
  });
}

/** The pages in reading order. A table keeps its columns from one page to the next. */
export function textOfPages(pages: PlacedText[][]): DocumentText {
  const lines = pages.flatMap(linesOf);
  const rows = rowsOf(lines);
  return {
    text: withValuesFinished(withSpansFilled(rows))
      .map(({ cells }) => rowText(cells))
      .join('\n'),
    omissions: thatMayMatter([
      rows.some(({ isShifted }) => isShifted) && 'a row of a table does not fit under its headings',
      lines.some(isOverprinted) && 'some of its text is printed over other text',
    ]),
  };
}
