import Papa from 'papaparse';
import { tableLines } from '../text/table-text.js';
import { withSerialDates } from './serial-dates.js';

const SEPARATORS = ['\t', ';', '|', ',', '，'];
const SAMPLE_ROWS = 60;

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview, skipEmptyLines: 'greedy' });
}

/** The most usual number of columns, and how many rows have it. Title rows and notes have fewer. */
function shapeOf(text: string, separator: string): { columns: number; rows: number; share: number } {
  const widths = parse(text, separator, SAMPLE_ROWS).data.map((row) => row.length);
  const shapes = [...new Set(widths)]
    .filter((columns) => columns > 1)
    .map((columns) => ({ columns, rows: widths.filter((width) => width === columns).length }));
  const [usual = { columns: 1, rows: 0 }] = shapes.sort((a, b) => b.rows - a.rows || b.columns - a.columns);
  return { ...usual, share: usual.rows / (widths.length || 1) };
}

function separatorOf(text: string, isNamedTable: boolean): string | undefined {
  const sample = text.slice(0, 64 * 1024);
  const shapes = SEPARATORS.map((separator) => ({ separator, ...shapeOf(sample, separator) }));
  // Prose has commas too, so a file that does not claim to be a table must be a very regular one.
  const tables = shapes.filter(({ separator, columns, rows, share }) =>
    isNamedTable
      ? rows > 1 || share >= 0.5
      : rows > 1 && share >= 0.6 && (columns > 2 || separator === '\t') && !/[.。]$/m.test(sample),
  );
  return tables.sort((a, b) => b.rows - a.rows || b.columns - a.columns)[0]?.separator;
}

/** The text as a table, or null when it is none. Its lines end in LF. */
export function delimitedToText(text: string, isNamedTable: boolean): string | null {
  const [hint = '', hinted] = /^"?sep=(.)"?\n/i.exec(text) ?? [];
  const content = text.slice(hint.length);
  const separator = hinted ?? separatorOf(content, isNamedTable);
  if (!separator) return null;
  const { data, errors } = parse(content.replaceAll(`${separator} "`, `${separator}"`), separator);
  // One stray quote would swallow every row after it into a single cell.
  const rows = errors.some(({ type }) => type === 'Quotes')
    ? content.split('\n').map((line) => line.split(separator))
    : data;
  const unwrapped = rows.map((row) => row.map((cell) => cell.replace(/^="(.*)"$/, '$1')));
  return tableLines(withSerialDates(unwrapped)).join('\n');
}
