// A sheet that is wider than the paper prints its last columns on a later page, with each row at the same height.
import { areHeadings } from './columns.js';
import { cellsOf, linesOf, type Cell, type PlacedText } from './placed-text.js';

export interface Page {
  texts: PlacedText[];
  width: number;
}

interface Outline {
  rows: Cell[][];
  /** The rows' heights on the page, in whole points. */
  levels: Set<number>;
  headings: Cell[] | undefined;
}

/** Page headers and titles. */
const MOST_LINES_ABOVE = 12;

const levelOf = (row: Cell[]): number => Math.round(row[0]?.y ?? 0);

function outlineOf({ texts }: Page): Outline {
  const rows = linesOf(texts).map((line) => cellsOf(line));
  const headings = rows.slice(0, MOST_LINES_ABOVE).find((row) => row.length > 2 && areHeadings(row));
  return { rows, levels: new Set(rows.map(levelOf)), headings };
}

/** `sure` when the two pages have the same rows, and `maybe` when most of the second's are level with the first's. */
function carriesOn(first: Outline, { rows }: Outline): 'sure' | 'maybe' | null {
  const { headings, levels } = first;
  if (!headings) return null;
  const level = levelOf(headings);
  const at = rows
    .slice(0, MOST_LINES_ABOVE)
    .findIndex((row) => Math.abs(levelOf(row) - level) <= (row[0]?.height ?? 0) * 1.3);
  const more = rows[at];
  if (!more || !areHeadings(more) || more.some(({ text }) => headings.some((each) => each.text === text)))
    return null;
  const isSameTable =
    more.length === headings.length &&
    more.every(({ left }, index) => Math.abs(left - (headings[index]?.left ?? 0)) < 2);
  const below = rows.slice(at + 1);
  if (isSameTable || below.length === 0 || below.some((row) => row.length > more.length)) return null;
  const matches = below.filter((row) => levels.has(levelOf(row))).length;
  if (matches < below.length * 0.7) return null;
  const firstBelow = first.rows.filter((row) => levelOf(row) > level);
  const endsAlike = levelOf(below.at(-1) ?? []) === levelOf(firstBelow.at(-1) ?? []);
  const isWhole = levelOf(more) === level && matches === below.length && matches * 2 >= firstBelow.length;
  return isWhole && endsAlike && rows.every((row) => levels.has(levelOf(row))) ? 'sure' : 'maybe';
}

function movedRight({ texts }: Page, by: number): PlacedText[] {
  return texts.map(({ x, walls, ...text }) => ({
    ...text,
    x: x + by,
    walls: walls && { left: walls.left + by, right: walls.right + by },
  }));
}

/** Puts such a page beside the one before it. `unjoined` numbers those that may belong beside an earlier one. */
export function withSidewaysPages(pages: Page[]): { pages: PlacedText[][]; unjoined: number[] } {
  const outlines = pages.map(outlineOf);
  const sheets: (Page & { outline: Outline })[] = [];
  const unjoined: number[] = [];
  pages.forEach((page, index) => {
    const outline = outlines[index] as Outline;
    const last = sheets.at(-1);
    if (last && carriesOn(last.outline, outline) === 'sure') {
      for (const text of movedRight(page, last.width)) last.texts.push(text);
      last.width += page.width;
      return;
    }
    if (sheets.some((sheet) => carriesOn(sheet.outline, outline))) unjoined.push(index + 1);
    sheets.push({ texts: [...page.texts], width: page.width, outline });
  });
  return { pages: sheets.map(({ texts }) => texts), unjoined };
}
