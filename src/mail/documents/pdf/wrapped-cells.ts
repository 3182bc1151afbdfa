import {
  areRecords,
  brokenCard,
  MOST_CARD_LINES,
  breaksDate,
  firstWordShare,
  rejoined,
  startsEntry,
} from './broken-values.js';
import {
  drawnRows,
  drawnStacks,
  lateRows,
  isBoxed,
  isNextLine,
  ruledRows,
  type Stack,
} from './cell-stacks.js';
import { grouped, type Cell, type PlacedText } from './placed-text.js';
import type { Rule } from './rules.js';

/** More is a column of prose. */
const MOST_UNRULED_LINES = 6;

/** A line has wrapped when the next one's first word would not have fitted on it. */
function wraps(above: Cell, below: Cell, room: number): boolean {
  // What is left of a masked card number.
  if (!below.text.trim()) return true;
  if (!isNextLine(below, above) || startsEntry(above.text, below.text)) return false;
  const word = (below.right - below.left) * firstWordShare(below.text);
  // The allowance is for the cell's padding and for letters of unequal width.
  return breaksDate(above.text, below.text) || above.right - above.left + word + above.height * 1.5 > room;
}

function paragraphsOf({ lines, left, walls }: Stack, limit: number): Cell[][] {
  if (brokenCard(lines.map(({ text }) => text))) return [lines];
  const room =
    walls && walls.right <= limit ? walls.right - walls.left : limit - left - (lines[0]?.height ?? 0);
  return grouped(lines, (below, above) => wraps(above, below, room));
}

function runsOf(lines: Cell[], { left, right, walls }: Stack, y: number): PlacedText[] {
  const [first] = lines;
  if (!first || lines.length === 1)
    return first?.runs.map((run, index) => ({ ...run, y, startsCell: index === 0 })) ?? [];
  const text = rejoined(lines.map((line) => line.text));
  return [{ text, x: left, y, width: right - left, height: first.height, walls, startsCell: true }];
}

function listsRecords({ lines }: Stack): boolean {
  return lines.slice(1).some(({ text }, index) => areRecords(lines[index]?.text ?? '', text));
}

/** The lines of a ruled cell as one run. Null when they are not known to be one value. */
export function unwrapped(stack: Stack): PlacedText | null {
  const { lines, left, right, walls } = stack;
  const [first] = lines;
  if (!first || !walls || listsRecords(stack) || paragraphsOf(stack, walls.right).length > 1) return null;
  const text = rejoined(lines.map((line) => line.text));
  return { text, x: left, y: first.y, width: right - left, height: first.height, walls, startsCell: true };
}

/** The row with its wrapped lines joined, and all its cells level. Null when nothing in it is known to wrap. */
function joinedRow(row: Stack[], pageWidth: number): PlacedText[] | null {
  const areApart = row.every(({ left }, index) => left >= (row[index - 1]?.right ?? left) - 1);
  if (row.length < 2 || !areApart || row.some(listsRecords)) return null;
  if (!isBoxed(row) && row.some(({ lines }) => lines.length > MOST_UNRULED_LINES)) return null;
  const margin = pageWidth - (row[0]?.left ?? 0);
  const cells = row.map((stack, index) => ({
    stack,
    paragraphs: paragraphsOf(stack, row[index + 1]?.left ?? stack.walls?.right ?? margin),
  }));
  if (cells.every(({ stack, paragraphs }) => paragraphs.length === stack.lines.length)) return null;
  // Blocks side by side, such as labels beside their values, are read line by line.
  const areBlocks = row.every(({ lines }) => lines.length > 1);
  if (areBlocks && !(isBoxed(row) && cells.every(({ paragraphs }) => paragraphs.length === 1))) return null;
  const top = row.reduce((least, { lines }) => Math.min(least, lines[0]?.y ?? least), Infinity);
  return cells.flatMap(({ stack, paragraphs }) =>
    paragraphs.flatMap((lines, index) => runsOf(lines, stack, index ? (lines[0]?.y ?? top) : top)),
  );
}

function brokenCardsIn({ lines }: Stack): Cell[][] {
  const cards: Cell[][] = [];
  for (let at = 0; at < lines.length; at++) {
    const next = lines.slice(at, at + MOST_CARD_LINES);
    const card = next
      .map((_, last) => next.slice(0, last + 1))
      .find((some) => brokenCard(some.map(({ text }) => text)));
    if (!card) continue;
    cards.push(card);
    at += card.length - 1;
  }
  return cards;
}

/** A card number is masked before its row is sought, which may fail. Its further lines stay, empty. */
function withCardsMasked(texts: PlacedText[]): PlacedText[] {
  const masked = new Map<PlacedText, string>();
  for (const card of drawnStacks(texts, []).flatMap(brokenCardsIn)) {
    const text = rejoined(card.map((line) => line.text));
    card.flatMap(({ runs }) => runs).forEach((run, index) => masked.set(run, index ? '' : text));
  }
  return texts.map((run) => ({ ...run, text: masked.get(run) ?? run.text }));
}

/** `texts` are in the order in which they were drawn. */
export function withWrappedCells(texts: PlacedText[], level: Rule[], pageWidth: number): PlacedText[] {
  const rest = new Set(withCardsMasked(texts));
  const joined: PlacedText[][] = [];
  for (const rowsOf of [ruledRows, drawnRows, lateRows]) {
    for (const row of rowsOf([...rest], level)) {
      const runs = joinedRow(row, pageWidth);
      if (!runs) continue;
      joined.push(runs);
      for (const run of row.flatMap(({ lines }) => lines).flatMap((line) => line.runs)) rest.delete(run);
    }
  }
  return [...rest, ...joined.flat()].filter(({ text }) => text);
}
