// Where a sentence ends, which is not at every full stop or at every line's end.
import { MONTH } from '../../../booking/wording/date-vocabulary.js';
import { fold } from '../../../booking/wording/fold.js';
import { matchesOf, pattern, raw, TAKEN } from '../../../booking/wording/patterns.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import { BULLET } from './clause.js';

const SENTENCE_END =
  /[。!?;]+\s*|(?<!\b(?:mrs?|ms|dr|no|nos|ref|arr|dep|approx|incl|jr|exec|std|dlx|tel|st|co|pax|rms?|nts?|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tues?|weds?|thu|thurs?|fri|sat|sun|[a-z])|[.\u0e00-\u0e7f])\.\s+(?=[^\d\s]|\d+\s[a-z])|(?<=ค่ะ|ครับ|นะคะ)\s+/g;
/** The full stops of "16. 3. 2027", "from 3. to 6. December" and "22. VII" end nothing. */
const WITHIN_DATE = pattern(
  raw`(?<=\d\.\s?\d\d?)\.\s+(?:[-~(]|\d|to\b|until|on\b|for\b)|(?<=(?<![\d,.:])[0-3]?\d)\.\s+(?:${MONTH}(?!\.?\s(?:\d\d?(?!\d)|(?:i|we|be|you)\b))|[ivx]{2,4}\b|(?:to|until|till|-)\s\d\d?\.)|(?<=20\d\d)\.\s[ivx]{1,4}\.\s\d|(?<=20\d\d\.\s[ivx]{1,4})\.\s\d`,
  'y',
);
/** A longer run without a full stop is cut, so that no reader's work grows with the length of a line. */
const MAX_SENTENCE = 1200;
/** A date or a count that a line's end has cut in two. */
const BROKEN_VALUE = pattern(
  raw`\d[年月]\n\d\d?[月日号]|[\u3040-\u9fff]\d\d?\n(?:部屋|[室间泊晚月号]|日(?![期程]))|[a-z,]\s${MONTH}\n\d\d?(?:st|nd|rd|th)?[\s,]+(?:and|for|to|until|20\d\d)\b|\s(?:for|into|book|need)\s\d\d?\n(?:nights|twins?|doubles?|singles?|rooms)\b`,
);
const WRAP_WIDTH = 56;
const LONGEST_WRAPPED = 130;

/** Whether a mail program, and not the writer, ended the line. */
export function wraps(line: string, next: string, scan: LineScanner): boolean {
  if (/ (?:of|the|on|from|until)$/.test(line.trimEnd()) && /^\s*[A-Za-z]+\b(?!\s?:)/.test(next)) return true;
  if (BROKEN_VALUE.test(fold(`${line.trimEnd().slice(-24)}\n${next.slice(0, 16)}`))) return true;
  if (
    line.length < WRAP_WIDTH ||
    line.length > LONGEST_WRAPPED ||
    /[.:!?。：！？]\s*$/.test(line) ||
    next.trim() === ''
  )
    return false;
  const isProse = (line.match(/ [a-z]{2}/g)?.length ?? 0) >= 4;
  return (
    isProse &&
    !endsBooking(line, next, scan) &&
    !BULLET.test(fold(next.slice(0, 12))) &&
    !/[|:]|\S\s{3}/.test(next.slice(0, 24).replace(/\d:\d/, ''))
  );
}

/** A line that holds a whole booking, above one that holds or begins another. */
function endsBooking(line: string, next: string, scan: LineScanner): boolean {
  const [own, other] = [scan(fold(line)), scan(fold(next))];
  const opensWithRoom = other.rooms[0]?.start === 0 && own.rest.trimEnd().endsWith(TAKEN);
  return (
    own.dates.length > 0 &&
    own.rooms.length > 0 &&
    other.rooms.length > 0 &&
    (other.dates.length > 0 || opensWithRoom)
  );
}

export function sentencesOf(line: string): string[] {
  const folded = fold(line);
  const isWithinDate = ({ index }: RegExpExecArray): boolean => {
    WITHIN_DATE.lastIndex = index;
    return WITHIN_DATE.test(folded);
  };
  const ends = matchesOf(SENTENCE_END, folded)
    .filter((match) => !isWithinDate(match))
    .map((match) => match.index + match[0].length);
  const sentences: string[] = [];
  let start = 0;
  for (const end of [...ends, line.length]) {
    while (start < end) {
      const longest = line.slice(start, Math.min(end, start + MAX_SENTENCE));
      const length =
        end - start > MAX_SENTENCE ? longest.lastIndexOf(', ') + 1 || longest.length : longest.length;
      if (longest.trim() !== '') sentences.push(longest.slice(0, length));
      start += length;
    }
  }
  return sentences;
}
