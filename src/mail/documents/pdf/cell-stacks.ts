// Finds the lines that may make up one table row. A PDF knows no cells, so this goes by rules or by drawing order.
import {
  cellsOf,
  grouped,
  isLevel,
  linesOf,
  middleOf,
  overlap,
  type Cell,
  type PlacedText,
  type Span,
} from './placed-text.js';
import type { Rule } from './rules.js';

/** The lines of one cell, from the top. */
export interface Stack extends Span {
  lines: Cell[];
  top: number;
  bottom: number;
  walls?: Span;
}

/** In letter heights. */
const WIDEST_LINE_STEP = 1.75;

export function stackOf(lines: Cell[]): Stack {
  const least = (value: (line: Cell) => number): number =>
    lines.reduce((found, line) => Math.min(found, value(line)), Infinity);
  return {
    lines,
    left: least(({ left }) => left),
    right: -least(({ right }) => -right),
    top: least(({ y, height }) => y - height),
    bottom: -least(({ y }) => -y),
    walls: lines[0]?.walls,
  };
}

export function isNextLine(line: Cell, above: Cell): boolean {
  return line.y > above.y && !isLevel(line, above) && line.y - above.y < above.height * WIDEST_LINE_STEP;
}

/** Each cell has upright rules of its own. */
export function isBoxed(row: Stack[]): boolean {
  return row.every(({ walls }, index) => walls && walls.left !== row[index - 1]?.walls?.left);
}

function stacksIn(band: PlacedText[]): Stack[] {
  const cells = linesOf(band).flatMap((line) => cellsOf(line));
  const columns: Cell[][] = [];
  let right = -Infinity;
  for (const cell of cells.sort((a, b) => a.left - b.left)) {
    if (cell.left >= right) columns.push([]);
    columns.at(-1)?.push(cell);
    right = Math.max(right, cell.right);
  }
  return columns.map((lines) => stackOf(lines.sort((a, b) => a.y - b.y)));
}

/** What stands between two level rules. Without upright ones, that may as well be a whole list. */
export function ruledRows(texts: PlacedText[], level: Rule[]): Stack[][] {
  const bands = new Map<number, PlacedText[]>();
  for (const text of texts) {
    const below = level.findIndex(({ at }) => at > middleOf(text));
    if (below > 0 && !bands.get(below)?.push(text)) bands.set(below, [text]);
  }
  return Array.from(bands.values(), stacksIn).filter(
    (row) => isBoxed(row) || (row.length > 2 && row[0]?.lines.length === 1),
  );
}

function isAligned(a: Cell, b: Cell): boolean {
  const [left, right] = [a.left - b.left, a.right - b.right];
  return overlap(a, b) > 0 && [left, right, (left + right) / 2].some((step) => Math.abs(step) < a.height / 3);
}

/** The lines above a row's first cell are drawn just before it, and so look like part of it. */
function withoutLinesAbove([first, ...rest]: Stack[]): Stack[] {
  const top = rest.reduce((least, stack) => Math.min(least, stack.top), Infinity);
  const lines = first?.lines.filter(({ y }) => y > top) ?? [];
  return lines.length > 0 ? [stackOf(lines), ...rest] : rest;
}

/** Lines that are drawn one after the other, each under the last. */
export function drawnStacks(texts: PlacedText[], level: Rule[]): Stack[] {
  const isRuledOff = (line: Cell, above: Cell): boolean =>
    level.some(({ at, from, to }) => at > above.y && at < line.y && from < line.left && to > line.right);
  const cells = cellsOf(texts, (cell, run) => !isLevel(cell, run) || run.x < cell.left);
  return grouped(
    cells,
    (line, above) => isNextLine(line, above) && isAligned(line, above) && !isRuledOff(line, above),
  ).map(stackOf);
}

/** A table is drawn cell by cell: down the lines of one, then back up to the next. */
export function drawnRows(texts: PlacedText[], level: Rule[]): Stack[][] {
  const isBeside = (stack: Stack, last: Stack): boolean =>
    stack.top < last.bottom &&
    last.top < stack.bottom &&
    last.lines.every(({ y, right }) => y < stack.top || right <= stack.left);
  return grouped(drawnStacks(texts, level), isBeside).map(withoutLinesAbove);
}

/** A spreadsheet draws its wrapped cells last. Each has one line that is level with a row drawn earlier. */
export function lateRows(texts: PlacedText[], level: Rule[]): Stack[][] {
  const rows = new Map<number, Stack[]>();
  const rowAt = ({ y }: Cell): Stack[] | undefined => rows.get(Math.round(y));
  for (const { lines } of drawnStacks(texts, level)) {
    const hangsDown = lines[0] !== undefined && rowAt(lines[0]) !== undefined;
    for (const cell of grouped(lines, (line, above) => !rowAt(hangsDown ? line : above))) {
      const row = cell.map(rowAt).find(Boolean);
      if (row) row.push(stackOf(cell));
      else for (const line of cell) rows.set(Math.round(line.y), [stackOf([line])]);
    }
  }
  return Array.from(rows.values(), (row) => row.sort((a, b) => a.left - b.left));
}
