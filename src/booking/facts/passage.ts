import type { CuedDate } from '../wording/date-roles.js';
import { differenceAt } from '../wording/differences.js';
import { labelOf, wordingOf } from '../wording/labels.js';
import type { MoneyMention } from '../wording/money.js';
import type { Label } from '../wording/labels.js';
import { type Fate, fatesOf } from '../wording/room-fates.js';
import { ROOM_KIND } from '../wording/room-vocabulary.js';
import { guestsCounted, isOneEach } from '../wording/one-each.js';
import { overlaps, textBefore } from '../wording/patterns.js';
import type { Span } from '../wording/patterns.js';
import type { Quantity } from '../wording/quantities.js';
import type { LineScanner } from '../wording/scan-line.js';
import { bareNumbers } from './bare-numbers.js';
import type { FoldedPart } from './quote-finder.js';

export interface QuotedDate {
  date: CuedDate;
  /** The other end, when the date is one end of a range. */
  rangeStart?: CuedDate;
  rangeEnd?: CuedDate;
}

export interface QuotedRoom {
  type: string | null;
  count: number | null;
  fate: Fate | null;
}

/** What a quote says when it is read in its line, so that "2 twin" cut from "12 twin" still says twelve. */
export interface Passage {
  dates: QuotedDate[];
  quantities: Quantity[];
  rooms: QuotedRoom[];
  money: MoneyMention[];
  /** The numbers of rooms that "a single each" comes to. */
  oneEach: number[];
  /** For each quoted number of rooms or nights: 1 if it is added, -1 if it is taken away, else 0. */
  differences: { of: 'rooms' | 'nights'; sign: number }[];
  /** The numbers without a unit that can be counts, as in a table's row. */
  numbers: number[];
  /** The whole of each cell or line that the quote touches. */
  cells: string[];
  /** The quote's own text that no mention claims. */
  rest: string;
}

const COUNTING_LABELS: Label[] = ['nights', 'rooms', 'room_nights', 'adults', 'children', 'guests'];
const CONTEXT = 200;
/** Room for "nett per room" between a sum and its unit. */
const UNIT_REACH = 16;
const WORD_CHARACTER = /[a-z\d]/;

/** The quote, widened to whole words and numbers. */
export function wholeWords(text: string, { start, end }: Span): Span {
  const joined = (index: number): boolean =>
    WORD_CHARACTER.test(text.charAt(index - 1)) && WORD_CHARACTER.test(text.charAt(index));
  let [from, to] = [start, end];
  while (start - from < CONTEXT && joined(from)) from--;
  while (to - end < CONTEXT && joined(to)) to++;
  return { start: from, end: to };
}

export function readPassage({ text, headings }: FoldedPart, place: Span, scan: LineScanner): Passage {
  const quote = wholeWords(text, place);
  const lead = text.slice(Math.max(0, quote.start - CONTEXT), quote.start);
  const from = quote.start - lead.length + lead.lastIndexOf('\n') + 1;
  const tail = text.slice(quote.end, quote.end + CONTEXT).split('\n', 1)[0] ?? '';
  const lines = text.slice(from, quote.end + tail.length);
  const passage: Passage = {
    dates: [],
    quantities: [],
    rooms: [],
    money: [],
    oneEach: [],
    differences: [],
    numbers: [],
    cells: [],
    rest: '',
  };
  // A line break may end a value or only wrap it, so prose is read both ways.
  const versions = lines.includes('|') ? [lines] : new Set([lines.replaceAll('\n', ' '), lines]);
  for (const version of versions) {
    for (const { cell, offset, heading } of cellsOf(version, from, headings)) {
      if (!overlaps(quote, { start: offset, end: offset + cell.length })) continue;
      passage.cells.push(cell);
      const labelled = withHeading(cell, heading);
      if (labelled) addPiece(passage, labelled, { start: 0, end: labelled.length }, scan);
      else addPiece(passage, cell, { start: quote.start - offset, end: quote.end - offset }, scan);
    }
  }
  return passage;
}

function* cellsOf(
  lines: string,
  from: number,
  headings: FoldedPart['headings'],
): Generator<{ cell: string; offset: number; heading?: string }> {
  let offset = from;
  for (const line of lines.split('\n')) {
    const row = headings.get(offset);
    const cells = line.split('|');
    // In a table of old and new values, a row such as "Adults | 4 | 2" is its own heading.
    const own = row && /^\s*(?:adults|children)\s*$/.test(cells[0] ?? '') ? cells[0] : undefined;
    for (const [column, cell] of cells.entries()) {
      yield { cell, offset, heading: own ?? row?.[column] };
      offset += cell.length + 1;
    }
  }
}

/** A bare number in a table is whatever its column says: under "Nights" it is no count of rooms. */
function withHeading(cell: string, heading: string | undefined): string | null {
  if (!heading || !/^\s*\d{1,4}\s*$/.test(cell)) return null;
  // Two headings that a single space has joined do not say which is this column's.
  if (heading.split(' ').filter((word) => isCounting(labelOf(word))).length > 1) return null;
  const label = labelOf(heading);
  return `${isCounting(label) && !ROOM_KIND.test(heading) ? wordingOf(label) : heading}: ${cell.trim()}`;
}

function isCounting(label: Label | null): label is Label {
  return label !== null && COUNTING_LABELS.includes(label);
}

/** "THB 2,800 a night" is no stay of one night. */
function isPriceUnit({ start, end }: Quantity, piece: string, money: MoneyMention[]): boolean {
  const followsSum = money.some((sum) => sum.end <= start && start - sum.end <= UNIT_REACH);
  return (
    /^a\s+night$/.test(piece.slice(start, end)) && (followsSum || /\d{3}\s$/.test(textBefore(piece, start)))
  );
}

function addPiece(passage: Passage, piece: string, quote: Span, scan: LineScanner): void {
  const line = scan(piece);
  const { dates, quantities, rooms, money, rest } = line;
  const quoted = (span: Span): boolean => overlaps(span, quote);
  dates.forEach((date, index) => {
    if (!quoted(date)) return;
    const before = dates[index - 1];
    passage.dates.push({
      date,
      rangeStart: before?.link === 'range' ? before : undefined,
      rangeEnd: date.link === 'range' ? dates[index + 1] : undefined,
    });
  });
  passage.quantities.push(...quantities.filter((each) => quoted(each) && !isPriceUnit(each, piece, money)));
  passage.numbers.push(...bareNumbers(rest, quote));
  const fates = fatesOf(rooms, piece, rest);
  rooms.forEach((room, index) => {
    if (!quoted(room)) return;
    const fate = fates[index] ?? null;
    const sign = fate === 'released' ? -1 : fate === 'added' ? 1 : differenceAt(room, piece, rest);
    passage.differences.push({ of: 'rooms', sign });
    passage.rooms.push({
      type: room.type && piece.slice(room.type.start, room.type.end),
      count: room.count,
      fate,
    });
  });
  for (const nights of quantities.filter((each) => each.kind === 'nights' && quoted(each)))
    passage.differences.push({ of: 'nights', sign: differenceAt(nights, piece, rest) });
  passage.money.push(...money.filter(quoted));
  const inQuote = {
    ...line,
    rooms: rooms.filter(quoted),
    quantities: quantities.filter(quoted),
    rest: ' '.repeat(Math.max(0, quote.start)) + rest.slice(Math.max(0, quote.start), quote.end),
  };
  const each = inQuote.rooms.filter((room) => isOneEach(room, piece));
  passage.oneEach.push(...each.flatMap((room) => guestsCounted(inQuote, room) ?? []));
  passage.rest += `${rest.slice(Math.max(0, quote.start), quote.end)}|`;
}
