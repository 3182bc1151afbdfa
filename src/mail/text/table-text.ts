const DATE_LIKE =
  /^[^\n]{0,12}(?:\d{1,4}[-/.]\d{1,2}[-/.]\d|\d\/\d|\d ?[月日]|\d[ -]?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z.]{0,6} \d|\d ?[ก-ฮเ]{1,3}[\u0e34-\u0e35]?\.[ก-ฮ]\.)/i;

/**
 * What a row shows where a merged cell reaches down into it. A date holds for every row that it spans.
 * A room or a count does not: repeated for each sharer, it would book the room twice.
 */
export function spannedValue(value: string): string {
  return DATE_LIKE.test(value) ? value : '';
}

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
