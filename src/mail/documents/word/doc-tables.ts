import { edgedRow, writeCellTags, type EdgedCell } from '../../text/cell-edges.js';
import type { DocParagraph } from './doc-formats.js';

/** Builds tables from paragraphs that say only how deep they are and what they end. */
export class DocTables {
  /** For each open table: its finished rows, where the tags of this row's cells are, and whether the last is open. */
  private readonly open: { rows: EdgedCell[][]; cells: number[]; isInCell: boolean }[] = [];

  constructor(private readonly html: string[]) {}

  before({ depth, ends }: Pick<DocParagraph, 'depth' | 'ends'>): void {
    const { open, html } = this;
    for (const { rows } of open.splice(depth)) {
      writeCellTags(html, rows);
      html.push('</table>');
    }
    for (let level = 0; level < depth; level++) {
      if (!open[level]) html.push('<table>');
      const table = (open[level] ??= { rows: [], cells: [], isInCell: false });
      if (table.isInCell || (ends === 'row' && level === depth - 1)) continue;
      if (table.cells.length === 0) html.push('<tr>');
      table.cells.push(html.push('<td>') - 1);
      table.isInCell = true;
    }
  }

  after({ ends, cells }: DocParagraph): void {
    const table = this.open.at(-1);
    if (!table || !ends) return;
    table.isInCell = false;
    if (ends === 'row') table.rows.push(edgedRow(table.cells.splice(0), cells));
  }
}
