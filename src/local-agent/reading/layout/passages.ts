import { MONTH } from '../../../booking/wording/date-vocabulary.js';
import { fold } from '../../../booking/wording/fold.js';
import { anyOf, matchesOf, pattern, raw, TAKEN } from '../../../booking/wording/patterns.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import type { MaterialPart } from '../../../mail/material.js';
import { BAR, CELL_BORDER, cellsOf, RULE } from './cells.js';
import { BREAK, BULLET, MAX_QUOTE } from './clause.js';
import type { Clause, Passage } from './clause.js';
import { comparesAges } from './compared-columns.js';
import { fieldsOf, pairedCells, spacedFields } from './fields.js';
import { nightGridAt } from './night-grids.js';
import { withoutRunningNumbers } from './running-numbers.js';
import { sideBySideAt } from './side-by-side.js';
import { type Table, tableHeadedBy } from './table-headings.js';
import { isOldRow, rowClauses, totalClauses } from './tables.js';
import { bedsBelow, countBelow, pairBelow, valueBelow } from './stacked-fields.js';

/** A number, a label and its value, or two labels with theirs. */
const TABBED_FIELDS = /^(?:\d\d?|[^\t\d]+\t[^\t]+)\t[^\t\d]+\t[^\t]+$/;
const NUMBERED = /[\da-h①-⑳一-龥]/;
const ITEM_HEADING = pattern(
  raw`^[\s*#【[-]{0,6}(?:${anyOf('booking, reservation, request, group, stay, item', '预订, 订单, 予约, 团')}\s?(?:no\.?|#)?\s?[\da-d一二三四五](?![\da-z-])|第[一二三四五\d][个批团笔单]|${anyOf('first, second, third')}\s(?:booking|stay|group))`,
);
const SIGN_OFF = pattern(
  raw`^\s{0,8}(?:--\s?|${anyOf(
    '(?:(?:thanks?(?: you)?|many thanks),? (?:and|&) )?(?:with )?(?:(?:best|kind|warm(?:est)?) )?(?:regards|rgds|wishes), (?:yours )?(?:sincerely|faithfully), brgds, cheers, sent from my [a-z]+',
    '此致, 顺[祝颂]商[祺安], 祝好, 敬具, ขอแสดงความนับถือ',
  )}[\s,.!]{0,3})$`,
);
const CLOSES = /^\s*(?:(?:many )?thank|(?:best|kind|warm)\b|regards|cheers|yours|谢谢|謝謝)/i;
export const POSTSCRIPT = pattern(raw`^\s*${anyOf(raw`p\.?\s?s`, raw`追[伸记], 又及, ป\.?ล`)}`);
/** What is added below the writer's name is no part of the signature. */
const AFTERTHOUGHT = pattern(
  raw`${POSTSCRIPT.source}|^\s*${anyOf(raw`n\.?b, sorry, oh, oops, actually, also, btw, update, edit, correction, one more thing`, '另[:外], 补充, 更正')}`,
);
const MAIL_HEADER = pattern(
  raw`^\s{0,4}(?:from|sent|to|cc|date|发件人|寄件者|收件[人者]|发送时间|抄送|差出人|送信日时|宛先|จาก|ถึง|ส่ง)\s?:(?<!^\s*(?:from|to)\s?:(?=\s*\d))`,
);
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

/** Cuts a part into sentences, fields and rows. */
export function passagesOf(part: MaterialPart, scan: LineScanner): Passage[] {
  const lines = part.text.split('\n');
  const listed = withoutRunningNumbers(lines);
  const passages: Passage[] = [];
  let table: Table | null = null;
  let pending: number = BREAK.item;
  let inSignature = false;
  const add = (clauses: Clause[], kind: Passage['kind'], atLeast: number): void => {
    passages.push({ part, clauses, kind, break: Math.max(pending, atLeast), inSignature });
    pending = 0;
  };
  for (let index = 0; index < lines.length; index++) {
    let line = lines[index] ?? '';
    const opening = fold(line.slice(0, 80));
    if (RULE.test(line)) {
      pending = Math.max(pending, BREAK.paragraph);
      continue;
    }
    if (part.kind === 'forwarded' && index < 10 && MAIL_HEADER.test(opening)) continue;
    if (AFTERTHOUGHT.test(opening)) inSignature = false;
    else if (SIGN_OFF.test(opening) && passages.length > 0) inSignature = true;

    const grid = nightGridAt(lines, index, scan);
    if (grid) {
      add(grid.clauses, 'item', BREAK.line);
      index = grid.lastLine;
      continue;
    }
    const comparing: Table | null = table && comparesAges(table.columns) ? table : null;
    const turned = comparing ? null : sideBySideAt(lines, index, scan);
    if (turned) {
      for (const column of turned.columns) add(column, 'row', BREAK.item);
      index = turned.lastLine;
      continue;
    }
    const totals = table && totalClauses(line, table);
    if (totals) {
      add(totals, 'item', BREAK.line);
      continue;
    }
    const compared: Clause[] | null = comparing && rowClauses(line, comparing);
    const header: Table | null = compared ? null : tableHeadedBy(line, lines[index - 1] ?? '', scan);
    const row: Clause[] | null =
      compared ?? (!header && table && !comparing ? rowClauses(line, table) : null);
    table = header ?? tableAfter(line, table, row !== null);
    if (header) continue;
    if (row) {
      add(row, 'row', BREAK.item);
      continue;
    }
    if (BAR.test(line) || TABBED_FIELDS.test(line)) {
      add(pairedCells(cellsOf(line, CELL_BORDER).filter(Boolean), line), 'item', BREAK.line);
      continue;
    }
    const entry = listed.get(index);
    if (entry !== undefined) {
      add([{ text: entry, quote: line.trim().slice(0, MAX_QUOTE) }], 'item', BREAK.line);
      continue;
    }
    const spaced = spacedFields(line);
    if (spaced) {
      add(spaced, 'item', BREAK.line);
      continue;
    }
    const below =
      countBelow(lines, index) ??
      bedsBelow(lines, index, scan) ??
      pairBelow(lines, index) ??
      valueBelow(lines, index);
    if (below) {
      add(below.clauses, 'prose', BREAK.line);
      index = below.index;
      continue;
    }
    const bullet = BULLET.exec(opening)?.[0] ?? '';
    const opensItem = NUMBERED.test(bullet) || ITEM_HEADING.test(opening);
    const lineBreak = opensItem ? BREAK.item : BREAK.line;
    const kind = bullet || opensItem ? 'item' : 'prose';
    const fields = fieldsOf(line.slice(bullet.length));
    if (fields) {
      add(fields, kind, lineBreak);
      continue;
    }
    while (wraps(lines[index] ?? '', lines[index + 1] ?? '', scan)) line += `\n${lines[++index]}`;
    sentencesOf(line.slice(bullet.length)).forEach((text, position) =>
      add([{ text }], kind, position === 0 ? lineBreak : BREAK.sentence),
    );
  }
  return passages;
}

/** A title between a table's rows does not end it; a row of another shape does. */
function tableAfter(line: string, table: Table | null, isRow: boolean): Table | null {
  if (table && isRow) return { ...table, isInterrupted: false, followsOldRow: isOldRow(line, table) };
  return table?.separator === CELL_BORDER && !BAR.test(line) && !CLOSES.test(line)
    ? { ...table, isInterrupted: true }
    : null;
}

/** Whether a mail program, and not the writer, ended the line. */
function wraps(line: string, next: string, scan: LineScanner): boolean {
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

function sentencesOf(line: string): string[] {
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
