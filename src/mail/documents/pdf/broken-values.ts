// What the words themselves say about a line break within a cell.
import { maskCardNumbers } from '../../masking/card-numbers.js';

export const MOST_CARD_LINES = 5;

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?';
const YEAR = '(?:20[2-6]\\d|25[6-9]\\d)';
/** The end of one line and the start of the next. */
const BROKEN_DATE = new RegExp(
  [
    '\\d ?[年月]\\n\\d{1,2}(?: ?[月日]|$)',
    '\\d\\n[年月日](?![\\p{sc=Han}])',
    '\\d[-/.]\\d{0,2}[-/]?(?<=[-/])\\n\\d',
    `(?:${MONTH}(?: \\d{1,2}(?:st|nd|rd|th)?)?,?|\\d ?[ก-๛.]{3,10})\\n${YEAR}$`,
    `^\\d{1,2}(?:st|nd|rd|th)?\\n${MONTH}(?:,? ${YEAR})?$`,
  ].join('|'),
  'iu',
);
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]/u;
const WHOLE_DATE = new RegExp(
  `\\d[-/.]\\d{1,2}[-/.]\\d|^\\d{1,2}/\\d{1,2}$|月 ?\\d{1,2} ?日|\\d[ -]?${MONTH}(?![a-z])|\\b${MONTH} \\d{1,2}\\b`,
  'i',
);
const NEW_ENTRY = /^(?:(?:mrs?|ms|miss|mstr|dr)\b|[☐☑•]|\d{1,2}[.)] |[^\d:：]{2,24}[:：])/i;

export const breaksDate = (above: string, below: string): boolean =>
  BROKEN_DATE.test(`${above.slice(-24)}\n${below.slice(0, 24)}`);

const hasCard = (text: string): boolean => maskCardNumbers(text) !== text;

/** The lines as one, masked, when a card number runs from the first of them into the last. */
export function brokenCard(lines: string[]): string | null {
  const isNumber = (line: string, index: number): boolean =>
    /^\d/.test(line) && /[\d-]$/.test(lines[index] ?? '');
  if (lines.length < 2 || lines.length > MOST_CARD_LINES || !lines.slice(1).every(isNumber)) return null;
  // Round rates, one below the other.
  if (lines.length > 3 && lines.every((line) => line.endsWith('0'))) return null;
  // A number without spaces is cut anywhere.
  const gap = [' ', ''].find((each) => hasCard(lines.join(each)));
  if (gap === undefined || hasCard(lines.slice(1).join(gap)) || hasCard(lines.slice(0, -1).join(gap)))
    return null;
  return maskCardNumbers(lines.join(gap));
}

/** Counts, dates or the same words one below the other belong to several records. */
export function areRecords(above: string, below: string): boolean {
  const both = (pattern: RegExp): boolean => pattern.test(above) && pattern.test(below);
  const isRange = /(?:[-–~～至]|\bto)$/.test(above) || /^(?:[-–~～至]|to\b)/.test(below);
  return both(/^\d{1,2}$/) || (both(WHOLE_DATE) && !isRange) || (above === below && both(/\p{L}/u));
}

export function startsEntry(above: string, below: string): boolean {
  return /[:：]$/.test(above) || NEW_ENTRY.test(below);
}

/** The share of a line that must move down as one piece. */
export function firstWordShare(line: string): number {
  const [word = ''] = line.split(/(?<=-)| /, 1);
  const unspaced = word.search(UNSPACED);
  // A line does not start with a small kana or a stop, so the letter before one moves too.
  return Math.min(1, (unspaced < 0 || /\p{sc=Thai}/u.test(word) ? word.length : unspaced + 2) / line.length);
}

/** A word that is wider than its cell is cut anywhere. */
function isCutWord(above: string, below: string): boolean {
  if (/^\d+(?:[-/.]\d+){1,2}$/.test(above)) return /^[\d/.-]{1,3}$|^[-/.]\d+$/.test(below);
  return /[a-z]{4}$/i.test(above) && /^(?!in|no|of|to|on|at|by|or)[a-z]{1,2}$/.test(below);
}

function rejoinedPair(above: string, below: string): string {
  if (!above || !below) return above + below;
  const isTight =
    /\S[-/]$/.test(above) ||
    (UNSPACED.test(above.slice(-1)) && (UNSPACED.test(below.charAt(0)) || breaksDate(above, below)));
  return isTight || isCutWord(above, below) ? above + below : `${above} ${below}`;
}

export function rejoined(lines: string[]): string {
  return brokenCard(lines) ?? lines.reduce(rejoinedPair, '');
}
