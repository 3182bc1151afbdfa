import { BEFORE_COUNTED_TYPE, DATE_FORMS, DAY, dayOf, NOT_A_COUNT } from './date-forms.js';
import type { DayReading } from './date-forms.js';
import { MONTH, ORDINAL, RANGE_WORD, WEEKDAY, weekdayIn } from './date-vocabulary.js';
import { HAN_NUMBER } from './numbers.js';
import {
  anyOf,
  blankOut,
  byStart,
  matchesOf,
  pattern,
  raw,
  spanOf,
  textAfter,
  textBefore,
} from './patterns.js';
import type { Span } from './patterns.js';
import { yearOf } from './years.js';

export interface DateMention extends Span {
  /** More than one when the words are ambiguous. */
  readings: DayReading[];
  weekday: number | null;
  /** "Today", "the 15th" or "3.12": a date only where the words around it say so. */
  loose: boolean;
  /** How it is joined to the next date. */
  link: 'range' | 'list' | 'or' | null;
}

const LIST_WORD = anyOf('and', '[,、&+和及与と・], และ, กับ');
const OR_WORD = anyOf('or', '或者?, または, 又は, か, หรือ');
const JOIN = raw`(?:(?<range>${RANGE_WORD}|/)|(?<or>${OR_WORD})|(?:,\s?)?${LIST_WORD})`;
const LEAD_IN = raw`(?:(?:the|on|วันที่|ที่)\s?)?`;
const NAMED_DAY = raw`\(?${WEEKDAY}(?:・祝)?\)?`;

const DAY_BEFORE = pattern(
  raw`(?<![\d/:a-z]|\d\.|[a-z]-|#|(?<![a-z])(?:no|x)\.?\s?)(?<day>${DAY})\.?(?<gap>\s?(?:${NAMED_DAY}\s?)?${JOIN}\s?(?:${NAMED_DAY},?\s?)?${LEAD_IN})$`,
);
const DAY_AFTER = pattern(
  raw`^(?<gap>\s?(?:${NAMED_DAY}\s?)?${JOIN}\s?(?:${NAMED_DAY},?\s?)?${LEAD_IN})(?<day>${DAY}|${HAN_NUMBER}(?=[日号]))(?!/\d)(?:[日号]|${NOT_A_COUNT}|${BEFORE_COUNTED_TYPE})(?:,?\s?(?<year>20\d\d)(?!\d))?`,
);
const LINK = pattern(
  raw`^[\s░.,]{0,12}?(?:from\s|at\s)?[\s░]{0,12}${JOIN}\s{0,3}(?:[a-z]{2}\.,?\s|")?${LEAD_IN}$`,
);
const WEEKDAY_BEFORE = pattern(
  raw`${WEEKDAY}(?:\s(?:morning|afternoon|arvo|evening))?[.,]{0,2}\s?\(?${LEAD_IN}$`,
);
const WEEKDAY_AFTER = pattern(
  raw`^(?:\s?\(${WEEKDAY}(?:・祝|\.)?\)|,?\s\(?(?:which\sis\s|that\sis\s|that's\s)?a\s${WEEKDAY}|,?\s?${WEEKDAY}(?![.,]{0,2}\s?${LEAD_IN}[░a-z\d]))`,
);
const LONE_WEEKDAY = pattern(raw`(?!(?:sun|sat|wed|mon)\b)${WEEKDAY}`, 'g');
const MAY_HOLD_DATE = pattern(
  raw`[\d月天日号晚晩夜周]|day|to(?:night|morrow)|tmr|evening|星期|礼拜|วัน|นี้|${ORDINAL}`,
);
const MONTH_FIRST = pattern(raw`^(?:${MONTH}|\d{3}|[^月]{0,12}月|r\d|令和)`);
const YEAR_FIRST = /^\d{3,4}\s?[-/.]/;
const NUMBERED_THING = /(?:room|group|booking|option|day)\s?$/;
const OPENS_LIST = /(?:^|\d,|on|of|for|the|dates?:?|(?:arriv|depart)[a-z]+:?|nights:|ที่)\s?$/;
const BETWEEN = /between\s(?:the\s)?$/;

/** Every date in one folded line, in order. The short end of "12-15 March" is a mention of its own. */
export function findDates(line: string, today: string): DateMention[] {
  if (!MAY_HOLD_DATE.test(line)) return [];
  let rest = line;
  let dates: DateMention[] = [];
  const take = (found: DateMention[]): void => {
    if (found.length > 0) [rest, dates] = [blankOut(rest, found), dates.concat(found)];
  };
  for (const form of DATE_FORMS) {
    const found = matchesOf(form.pattern, rest).map((match) =>
      mention(spanOf(match), form.read(match.groups ?? {}, today), form.loose),
    );
    take(found.filter(({ readings }) => readings.length > 0));
  }
  for (const date of dates.filter(hasMonth)) take(shortEnds(date, line, rest, today));
  dates = withoutRestated(dates.sort(byStart), line);
  attachWeekdays(dates, rest);
  rest = blankOut(rest, dates);
  const noDay = [{ year: null, month: null, day: null }];
  take(
    matchesOf(LONE_WEEKDAY, rest).map((match) => ({
      ...mention(spanOf(match), noDay, true),
      weekday: weekdayIn(match[0]),
    })),
  );
  dates.sort(byStart);
  linkDates(dates, line);
  orderRangeEnds(dates, line);
  return withWeekdaysPaired(dates);
}

/** In "Friday to Monday, 13-16 August", the Monday is the 16th. */
function withWeekdaysPaired(dates: DateMention[]): DateMention[] {
  return dates.filter((lone, index) => {
    const [first, last] = dates.slice(index + 1, index + 3);
    const opensRange = lone.link === 'range' && lone.readings[0]?.day === null && first?.link === 'range';
    if (!opensRange || first.weekday === null || last?.weekday !== null) return true;
    last.weekday = first.weekday;
    Object.assign(first, { start: lone.start, weekday: lone.weekday });
    return false;
  });
}

/** After 2027.04.02, the 04.05 that ends the range has its month first too. */
function orderRangeEnds(dates: DateMention[], line: string): void {
  dates.forEach((date, index) => {
    const before = dates[index - 1];
    if (before?.link === 'range' && YEAR_FIRST.test(line.slice(before.start, before.end)))
      keepOrder(date, 'mdy');
  });
}

export function hasMonth(date: DateMention): boolean {
  return date.readings.some(({ month }) => month !== null);
}

function mention(span: Span, readings: DayReading[], loose = false): DateMention {
  return { ...span, readings, weekday: null, loose, link: null };
}

/** Bare days that lean on this date for their month: before "15 March", or after "March 12". */
function shortEnds(date: DateMention, line: string, rest: string, today: string): DateMention[] {
  const words = line.slice(date.start, date.end);
  const numeric = date.readings.some(({ order }) => order);
  const monthFirst = !numeric && MONTH_FIRST.test(words);
  const ends: DateMention[] = [];
  const add = (start: number, dayWords: string, length = dayWords.length): void => {
    ends.push(
      mention(
        { start, end: start + length },
        [{ year: null, month: null, day: dayOf(dayWords) }],
        date.loose,
      ),
    );
  };
  for (let edge = date.start; !monthFirst && ends.length < 31;) {
    const match = DAY_BEFORE.exec(textBefore(rest, edge));
    if (!match?.groups?.day || !isDay(match.groups.day)) break;
    const lead = textBefore(rest, edge - match[0].length, 12);
    const gap = match.groups.gap ?? '';
    // "Room 1 - 15 March" and "twin 2, 15 March" hold one date each.
    if (gap.startsWith(' - ') && NUMBERED_THING.test(lead) && dayOf(match.groups.day) < 6) break;
    if (gap.trim() === ',' && !OPENS_LIST.test(lead)) break;
    edge -= match[0].length;
    add(edge, match.groups.day);
  }
  if (ends.length > 0) {
    keepOrder(date, 'dmy');
    return ends;
  }
  for (let edge = date.end; ends.length < 31;) {
    const match = DAY_AFTER.exec(textAfter(rest, edge));
    const { day, gap = '', year, range } = match?.groups ?? {};
    if (!match || !day || !isDay(day) || !(monthFirst || (numeric && range))) break;
    add(edge + gap.length, day, match[0].length - gap.length);
    edge += match[0].length;
    if (year)
      date.readings = date.readings.map((reading) => ({
        ...reading,
        year: reading.year ?? yearOf(year, today),
      }));
    keepOrder(date, 'mdy');
  }
  return ends;
}

function isDay(words: string): boolean {
  return dayOf(words) >= 1 && dayOf(words) <= 31;
}

function keepOrder(date: DateMention, order: DayReading['order']): void {
  const kept = date.readings.filter((reading) => reading.order === order);
  if (kept.length > 0) date.readings = kept;
}

/** "Next Monday (17 May)" is one date. */
function withoutRestated(dates: DateMention[], line: string): DateMention[] {
  return dates.filter((date, index) => {
    const next = dates[index + 1];
    const weekday = weekdayIn(line.slice(date.start, date.end));
    if (!date.loose || weekday === null || !next || line.slice(date.end, next.start).trim() !== '(')
      return true;
    Object.assign(next, { start: date.start, weekday });
    return false;
  });
}

/** A weekday joins the date that it stands beside, and the date's span grows to hold it. */
function attachWeekdays(dates: DateMention[], rest: string): void {
  let taken = 0;
  for (const date of dates) {
    const before = WEEKDAY_BEFORE.exec(rest.slice(Math.max(taken, date.start - 30), date.start))?.[0];
    const after = WEEKDAY_AFTER.exec(textAfter(rest, date.end, 32))?.[0];
    if (before) date.start -= before.length;
    else if (after) date.end += after.length;
    if (before ?? after) date.weekday = weekdayIn(before ?? after ?? '');
    taken = date.end;
  }
}

function linkDates(dates: DateMention[], line: string): void {
  dates.forEach((date, index) => {
    const next = dates[index + 1];
    const groups = next && next.start - date.end < 40 && LINK.exec(line.slice(date.end, next.start))?.groups;
    if (!groups) return;
    const isRange = groups.range !== undefined || BETWEEN.test(textBefore(line, date.start, 12));
    date.link = isRange ? 'range' : groups.or ? 'or' : 'list';
  });
}
