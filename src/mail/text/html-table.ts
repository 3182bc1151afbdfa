import { LineWriter } from './line-writer.js';
import { withMergedCells, type Merge } from './merged-cells.js';
import { tableLines } from './table-text.js';

interface Cell {
  lines: string[];
  columns: number;
  rows: number;
  /** The lower part of a merged cell, as a word processor stores it. */
  isContinued: boolean;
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
  const above: Merge[] = [];
  const merges = new Set<Merge>();
  const grid = rows.map((cells, row) => {
    const values: string[] = [];
    for (const cell of cells) {
      while ((above[values.length]?.lastRow ?? -1) >= row) values.push('');
      // A heading is broken to fit its column; in other rows, a break parts one value from the next.
      const text = cell.lines.join(row === 0 && cells.length > 2 && rows.length > 1 ? ' ' : '\n');
      for (let part = 0; part < cell.columns; part++) {
        const column = values.push(part ? '' : text) - 1;
        const top = cell.isContinued && !text ? above[column] : undefined;
        const merge = (above[column] = top ?? { column, firstRow: row, lastRow: row });
        merge.lastRow = row + cell.rows - 1;
        if (merge.lastRow > merge.firstRow) merges.add(merge);
      }
    }
    return values;
  });
  return withMergedCells(grid, [...merges]);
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
    const rows = spanOf(attributes.rowspan, Infinity);
    const cell = { lines: [], columns, rows, isContinued: 'data-continued' in attributes, isLayout: false };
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
