// In doc and RTF, a cell that is merged sideways is only a wider cell.
import { cellTag } from './rich-text.js';

export interface EdgedCell {
  /** Where its tag is in the HTML. */
  tag: number;
  right: number;
  isContinued: boolean;
}

/** A row from the places of its tags, and its definition, which may lack some of the cells. */
export function edgedRow(tags: number[], defined: Omit<EdgedCell, 'tag'>[]): EdgedCell[] {
  return tags.map((tag, cell) => ({ tag, right: 0, isContinued: false, ...defined[cell] }));
}

/** Writes the tags of one table's cells. A row with fewer cells than the fullest is spread under that one's columns. */
export function writeCellTags(html: string[], rows: EdgedCell[][]): void {
  const columns = rows.reduce((fullest, row) => (row.length > fullest.length ? row : fullest), []);
  for (const row of rows) {
    let next = 0;
    row.forEach(({ tag, right, isContinued }, index) => {
      const distance = (column: number): number => Math.abs((columns[column]?.right ?? Infinity) - right);
      const latest = columns.length - (row.length - index);
      let last = next;
      while (last < latest && distance(last + 1) < distance(last)) last++;
      html[tag] = cellTag(last + 1 - next, isContinued);
      next = last + 1;
    });
  }
}
