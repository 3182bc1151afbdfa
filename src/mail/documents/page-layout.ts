import { rowText } from '../text/table-text.js';

/** A run of text on a page, in points, with y growing downwards. */
export interface PlacedText {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Cell {
  text: string;
  left: number;
  right: number;
}

/** In letter heights: a wider gap than this parts two cells, and a narrower one than that is no space. */
const CELL_GAP = 0.9;
const WORD_GAP = 0.15;

function linesOf(texts: PlacedText[]): PlacedText[][] {
  const lines: PlacedText[][] = [];
  for (const text of texts.toSorted((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    if (line?.[0] && text.y - line[0].y < Math.max(text.height, line[0].height) / 2) line.push(text);
    else lines.push([text]);
  }
  return lines;
}

function cellsOf(line: PlacedText[]): Cell[] {
  const cells: Cell[] = [];
  for (const { text, x, width, height } of line.toSorted((a, b) => a.x - b.x)) {
    const cell = cells.at(-1);
    const gap = cell ? (x - cell.right) / height : Infinity;
    if (!cell || gap > CELL_GAP) cells.push({ text, left: x, right: x + width });
    // Bold is sometimes made by printing the same text twice.
    else if (gap > -0.5 || !cell.text.endsWith(text)) {
      cell.text += gap > WORD_GAP ? ` ${text}` : text;
      cell.right = x + width;
    }
  }
  return cells;
}

/** An empty cell leaves no trace in a PDF, so a short row takes its columns from the full row above it. */
function inColumns(cells: Cell[], columns: Cell[]): string[] | null {
  const row: string[] = [];
  for (const cell of cells) {
    const overlaps = columns.map(
      ({ left, right }) => Math.min(right, cell.right) - Math.max(left, cell.left),
    );
    const column = overlaps.indexOf(Math.max(...overlaps));
    if (column < row.length || overlaps.filter((overlap) => overlap > 0).length > 1) return null;
    while (row.length < column) row.push('');
    row.push(cell.text);
  }
  return row;
}

/** Lays pages out in reading order. It remembers a table's columns from one page to the next. */
export class PageLayout {
  private columns: Cell[] = [];

  textOf(texts: PlacedText[]): string {
    const rows = linesOf(texts).map((line) => {
      const cells = cellsOf(line);
      const aligned = cells.length < this.columns.length ? inColumns(cells, this.columns) : null;
      if (!aligned) this.columns = cells;
      return aligned ?? cells.map((cell) => cell.text);
    });
    return rows.map(rowText).join('\n');
  }
}
