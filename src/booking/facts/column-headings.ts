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
