import { LineWriter } from './line-writer.js';
import { spannedValue, tableLines } from './table-text.js';

interface Cell {
  lines: string[];
  columns: number;
  rows: number;
  /** It holds a table, a quotation or pages of text: the row lays out a page and is no record. */
  isLayout: boolean;
}

const WIDEST_SPAN = 30;
const LONGEST_CELL = 600;

function spanOf(attribute: string | undefined, most: number): number {
  return Math.min(Math.max(Number.parseInt(attribute ?? '', 10) || 1, 1), most);
}

/** Puts each cell in its column, given the spans of the cells before it and above it. */
function gridOf(rows: Cell[][]): string[][] {
  const above: { value: string; lastRow: number }[] = [];
  return rows.map((cells, row) => {
    const values: string[] = [];
    const passSpanned = (): void => {
      for (let span = above[values.length]; span && span.lastRow >= row; span = above[values.length]) {
        values.push(span.value);
      }
    };
    for (const cell of cells) {
      passSpanned();
      // A heading is broken to fit its column; in other rows, a break parts one value from the next.
      const text = cell.lines.join(row === 0 && cells.length > 2 && rows.length > 1 ? ' ' : '\n');
      for (let column = 0; column < cell.columns; column++) {
        const value = column ? '' : text;
        if (cell.rows > 1)
          above[values.length] = { value: spannedValue(value), lastRow: row + cell.rows - 1 };
        values.push(value);
      }
    }
    passSpanned();
    return values;
  });
}

/** One `<table>` while it is being read. Mail leaves many cells unclosed, so each new one ends the last. */
export class HtmlTable {
  private readonly rows: Cell[][] = [];
  private open: { cell: Cell; writer: LineWriter } | null = null;

  /** Undefined between cells. */
  get writer(): LineWriter | undefined {
    return this.open?.writer;
  }

  startRow(): void {
    this.endCell();
    this.rows.push([]);
  }

  startCell(attributes: Record<string, string>): void {
    this.endCell();
    if (this.rows.length === 0) this.startRow();
    const columns = spanOf(attributes.colspan, WIDEST_SPAN);
    const cell = { lines: [], columns, rows: spanOf(attributes.rowspan, Infinity), isLayout: false };
    this.rows.at(-1)?.push(cell);
    this.open = { cell, writer: new LineWriter() };
  }

  markCellAsLayout(): void {
    if (this.open) this.open.cell.isLayout = true;
  }

  endCell(): void {
    if (!this.open) return;
    const { cell, writer } = this.open;
    cell.lines = writer.finish();
    cell.isLayout ||= cell.lines.length > 1 && cell.lines.join('').length > LONGEST_CELL;
    this.open = null;
  }

  /** `holdsData` is false for a table that only lays out the page. */
  finish(): { lines: string[]; holdsData: boolean } {
    this.endCell();
    const blocks: string[][] = [];
    let records: Cell[][] = [];
    let recordCount = 0;
    const isOneColumn = this.rows.every((cells) => cells.filter((cell) => cell.lines.length > 0).length < 2);
    for (const cells of this.rows) {
      if (isOneColumn || cells.some((cell) => cell.isLayout)) {
        blocks.push(
          tableLines(gridOf(records)),
          cells.flatMap((cell) => cell.lines),
        );
        records = [];
      } else {
        records.push(cells);
        recordCount++;
      }
    }
    return { lines: [...blocks, tableLines(gridOf(records))].flat(), holdsData: recordCount > 1 };
  }
}
