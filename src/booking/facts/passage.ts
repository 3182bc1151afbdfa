import type { CuedDate } from '../wording/date-roles.js';
import type { MoneyMention } from '../wording/money.js';
import { overlaps } from '../wording/patterns.js';
import type { Span } from '../wording/patterns.js';
import type { Quantity } from '../wording/quantities.js';
import type { LineScanner } from '../wording/scan-line.js';

export interface QuotedDate {
  date: CuedDate;
  /** The other end, when the date is one end of a range. */
  rangeStart?: CuedDate;
  rangeEnd?: CuedDate;
}

export interface QuotedRoom {
  type: string | null;
  count: number | null;
}

/** What a quote says when it is read in its line, so that "2 twin" cut from "12 twin" still says twelve. */
export interface Passage {
  dates: QuotedDate[];
  quantities: Quantity[];
  rooms: QuotedRoom[];
  money: MoneyMention[];
  /** The quote's own text that no mention claims, such as the bare numbers of a table's row. */
  rest: string;
}

const CONTEXT = 200;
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

export function readPassage(text: string, place: Span, scan: LineScanner): Passage {
  const quote = wholeWords(text, place);
  const lead = text.slice(Math.max(0, quote.start - CONTEXT), quote.start);
  const from = quote.start - lead.length + lead.lastIndexOf('\n') + 1;
  const tail = text.slice(quote.end, quote.end + CONTEXT).split('\n', 1)[0] ?? '';
  const lines = text.slice(from, quote.end + tail.length);
  const passage: Passage = { dates: [], quantities: [], rooms: [], money: [], rest: '' };
  const read = (piece: string, offset: number): void => {
    const within = { start: quote.start - offset, end: quote.end - offset };
    if (overlaps(within, { start: 0, end: piece.length })) addPiece(passage, piece, within, scan);
  };
  // A line break may end a value or only wrap it, so the text is read both ways.
  for (const version of new Set([lines.replaceAll('\n', ' '), lines])) {
    let offset = from;
    for (const piece of version.split(/[|\n\t]/)) {
      read(piece, offset);
      offset += piece.length + 1;
    }
  }
  return passage;
}

function addPiece(passage: Passage, piece: string, quote: Span, scan: LineScanner): void {
  const { dates, quantities, rooms, money, rest } = scan(piece);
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
  passage.quantities.push(...quantities.filter(quoted));
  passage.money.push(...money.filter(quoted));
  for (const { type, count } of rooms.filter(quoted)) {
    passage.rooms.push({ type: type && piece.slice(type.start, type.end), count });
  }
  passage.rest += `${rest.slice(Math.max(0, quote.start), quote.end)}|`;
}
