function cellText(cell: string): string {
  const lines = cell.split(/[\r\n]+/).map((line) => line.replace(/\s+/g, ' ').trim());
  return lines.filter(Boolean).join('; ').replaceAll('|', '¦');
}

/** One line, its cells joined by " | ". Empty cells keep their place; those at the end are left off. */
export function rowText(cells: string[]): string {
  const texts = cells.map(cellText);
  return texts
    .slice(0, texts.findLastIndex(Boolean) + 1)
    .join(' | ')
    .trim();
}

/** Without empty rows, and without the columns that are empty all the way down. */
export function tableLines(rows: string[][]): string[] {
  const used: boolean[] = [];
  for (const row of rows) row.forEach((cell, column) => (used[column] ||= cell.trim() !== ''));
  return rows
    .map((row) => rowText(Array.from(row, (cell) => cell ?? '').filter((_, column) => used[column])))
    .filter(Boolean);
}

/** The first `]` ends the mark, so the text's own square brackets become round ones. */
export function struck(text: string): string {
  return `[struck: ${text.replace(/[[［]/g, '(').replace(/[\]］]/g, ')')}]`;
}

/** A comment, as it follows the text that it is about. */
export function note(text: string): string {
  const words = text.replace(/\s+/g, ' ').trim();
  return words && ` [note: ${words}]`;
}
