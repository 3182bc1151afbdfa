const SPACED_HEADINGS = /^[^\d\n]+$/;
const CELL_GAP = /(?<=\S)(?:\t| (?= ))/g;

/** Gives a table that is typed with tabs or spaces the borders of any other. The length stays the same. */
export function withCellBorders(text: string): string {
  if (!/\t| {2}/.test(text)) return text;
  let columns = 0;
  const lines = text.split('\n').map((line) => {
    const bordered = line.includes('|') ? line : line.replace(CELL_GAP, '|');
    const cells = line.includes('|') ? 0 : bordered.replace(/\|\s*$/, '').split('|').length;
    if (cells !== columns) columns = cells > 2 && SPACED_HEADINGS.test(line) ? cells : 0;
    return columns > 0 ? bordered : line;
  });
  return lines.join('\n');
}

/**
 * For each row of each table in the text, by the offset at which the row starts: the table's headings.
 * A heading row is the first with three or more cells and no number.
 */
export function headingsByRow(text: string): Map<number, string[]> {
  const rows = new Map<number, string[]>();
  let headings: string[] | null = null;
  let offset = 0;
  for (const line of text.split('\n')) {
    if (!line.includes('|')) headings = null;
    else if (headings) rows.set(offset, headings);
    else if (!/\d/.test(line) && line.split('|').length > 2)
      headings = line.split('|').map((cell) => cell.trim());
    offset += line.length + 1;
  }
  return rows;
}
