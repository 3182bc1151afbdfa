// The ways to write one date. Each form takes its text away from the forms below it.
import { addDays, partsOf, weekdayOf } from './calendar.js';
import {
  MONTH,
  monthOf,
  ORDINAL,
  ordinalOf,
  RELATIVE_DAYS,
  ROMAN_MONTHS,
  WEEKDAY,
  weekdayIn,
} from './date-vocabulary.js';
import { HAN_NUMBER, numberOf } from './numbers.js';
import { anyOf, pattern, raw } from './patterns.js';
import { ANY_KIND, ROOM_NOUN } from './room-vocabulary.js';
import { isBuddhistYear, yearOf } from './years.js';

export type DateOrder = 'dmy' | 'mdy';

/** One way to read a date's words. What they leave out is null. */
export interface DayReading {
  year: number | null;
  month: number | null;
  day: number | null;
  /** Set when the reading depends on the order of two numbers, as in 05/06. */
  order?: DateOrder;
}

export interface DateForm {
  pattern: RegExp;
  read(groups: Partial<Record<string, string>>, today: string): DayReading[];
  /** A loose form is a date only where the words around it say so. */
  loose?: boolean;
}

const COUNTED = anyOf(
  'nights?, nts?, n, pax, adults?, ad[lt]?s?, chd, guests?, persons?, people, x, am, pm, hrs?, weeks?, d(?=\\d)',
  '[间晚晩泊名位人室大], [个ヶか]?月(?!曜), 周间, คืน, ท่าน, คน, (?:天|วัน)(?= \\d)',
);
/** Keeps a count, a time or the start of the next date from being read as part of this one. */
export const NOT_A_COUNT = raw`(?!\d|[:.]\d|,\d{3}(?!\d)|\s?(?:${COUNTED}|${ROOM_NOUN}|${ANY_KIND}))`;
/** After the dash of a range, a number before a type that has its own count is a day. */
export const BEFORE_COUNTED_TYPE = raw`(?=\s${ANY_KIND}(?:\s${ROOM_NOUN})?\s?(?:[-:=(*]|x)?\s?\d\d?(?:\s?(?:${ROOM_NOUN}|[间室])|\)|\s?(?:$|[,;+/])))`;
export const DAY = raw`(?:(?<!\d)[0-3]?\d(?!\d)(?:\s?(?:st|nd|rd|th|(?<=(?<!\d)1)er)(?![a-z]))?|${ORDINAL})`;

const LONG_YEAR = raw`(?:[\s,./-]{0,3}(?:of\s|de\s|(?:ปี|[พค]\.?ศ\.?)\s?){0,2}(?<year>(?:19|20|25)\d\d(?!\d)|(?:next|this)\syear|ปีหน้า|ปีนี้))`;
/** Before a room type, two digits are a year if they cling to the month, are Buddhist, or the type has its own count. */
const YEAR_BEFORE_TYPE = raw`(?:(?<=\S\d\d|[67]\d)(?=\s${ANY_KIND})|(?<=[67]\d)(?=\s?ห้อง|\sคืนละ)|${BEFORE_COUNTED_TYPE})`;
const SHORT_YEAR = raw`(?:(?:\s?'|[\s./-]|\s?ปี\s?)?(?<short>[23678]\d)(?!st|nd|rd|th|[\s-]?${MONTH}|/(?!\d\d?${MONTH}\d\d)\d)(?:${NOT_A_COUNT}|${YEAR_BEFORE_TYPE}))`;
const HAN = raw`(?:(?<!\d)\d{1,2}|${HAN_NUMBER})`;
const HAN_YEAR = raw`(?:(?<year>令和\s?(?:\d{1,2}|${HAN_NUMBER})|(?<![a-z])r\d{1,2}|(?<!\d)\d{2,4}|${HAN_NUMBER}|[明今来])\s?年的?\s?)`;
const ROMAN = `(?:${ROMAN_MONTHS.toReversed().join('|')})(?![a-z])`;
const MONTH_AND_DAY = raw`(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?!\d)`;
/** What may stand between the ends of 0413-0416. */
const TO_THE_END = raw`(?:\(.{1,3}\))?(?:\s?(?:in|入住?)[\s/~,-]{0,3}|\s?[~-]\s?)`;
const STARTS = raw`(?<![\d/]|\d\.|[a-z]-?(?<!(?<![a-z])(?:(?:check)?(?:in|out)|ci|co|arr|dep|on|to|from)-?))`;
const ENDS = raw`(?!\d|[/.]\d)`;

export function dayOf(words: string): number {
  return /^[a-z]/.test(words) ? ordinalOf(words) : numberOf(words);
}

function named(groups: Partial<Record<string, string>>, today: string): DayReading[] {
  const { day = '', month = '' } = groups;
  const year = yearOf(groups.year ?? groups.short ?? '', today);
  return [
    { year, month: monthOf(month) || ROMAN_MONTHS.indexOf(month) + 1 || numberOf(month), day: dayOf(day) },
  ];
}

/** 27/8/2. A year that is further off is a day. */
function nearYearFirst(groups: Partial<Record<string, string>>, today: string): DayReading[] {
  return named(groups, today).filter(({ year }) => year !== null && year - partsOf(today).year <= 1);
}

function eitherOrder(groups: Partial<Record<string, string>>, today: string): DayReading[] {
  const { year: yearWords = '', mark } = groups;
  const [first, second] = [Number(groups.first), Number(groups.second)];
  const year = yearOf(yearWords, today);
  const leadingYear = yearWords.length === 2 && second <= 12 ? yearOf(String(first), today) : null;
  const yearFirst = leadingYear ? [{ year: leadingYear, month: second, day: Number(yearWords) }] : [];
  if (yearWords !== '' && year === null) return yearFirst;
  // In 2027, 27/7/30 is no day of 2030.
  if (leadingYear === partsOf(today).year && (year ?? 0) > leadingYear + 1) return yearFirst;
  const readings = [
    { year, month: second, day: first, order: 'dmy' as const },
    { year, month: first, day: second, order: 'mdy' as const },
  ].filter(({ month, day }) => month >= 1 && month <= 12 && day >= 1 && day <= 31);
  // Nobody writes the month first before a Buddhist year, or with dots before any year.
  const dayFirst = isBuddhistYear(yearWords, year) || (mark === '.' && year !== null);
  return dayFirst ? readings.slice(0, 1) : readings;
}

function namedWeekday(
  { which = '', weekday = '' }: Partial<Record<string, string>>,
  today: string,
): DayReading[] {
  const fromMonday = (day: number): number => (day + 6) % 7;
  const thisWeek = fromMonday(weekdayIn(weekday) ?? 0) - fromMonday(weekdayOf(today));
  const coming = thisWeek < 0 ? thisWeek + 7 : thisWeek;
  const weeksAhead = which.match(/下|来|week/g)?.length ?? 0;
  // "Next Friday" is this week's for some writers and next week's for others.
  const offsets =
    weeksAhead > 0
      ? [thisWeek + 7 * weeksAhead]
      : which.startsWith('next')
        ? [coming || 7, thisWeek + 7]
        : [coming];
  return [...new Set(offsets)].map((days) => partsOf(addDays(today, days)));
}

const form = (source: string, read: DateForm['read'], loose = false): DateForm => ({
  pattern: pattern(source, 'g'),
  read,
  loose,
});

export const DATE_FORMS: DateForm[] = [
  form(
    raw`${HAN_YEAR}?(?<month>${HAN})\s?月份?\s?(?<day>${HAN})(?!\d)(?:\s?[日号]|(?![间晚泊名位人室个批组团]))`,
    named,
  ),
  form(
    raw`(?<!\d|\d[/.])(?<year>(?:19|20|25)\d\d|1[01]\d|(?:令和|(?<![a-z])r)\d{1,2})\s?(?<mark>[-/.年])\s?(?<month>[01]?\d)\s?[-/.]\s?(?<day>[0-3]?\d)(?!\d)(?:日|(?<=\.\s?\d\d?)\.(?=\s?\())?`,
    named,
  ),
  form(raw`(?<!\d)(?<year>20\d\d)\s(?<month>0\d|1[0-2])\s(?<day>[0-3]\d)${NOT_A_COUNT}`, named),
  form(
    raw`(?<![\d/.-])'?(?<short>2\d)(?<mark>[/.])(?<month>[01]?\d)\k<mark>(?<day>[1-9])${ENDS}`,
    nearYearFirst,
  ),
  form(raw`(?<!\d)(?<year>20\d\d)[./-]\s?(?<month>${ROMAN})[./-]\s?(?<day>[0-3]?\d)(?!\d)`, named),
  form(
    raw`(?<!\d)(?<day>[0-3]?\d)(?:\.\s?|[/-])(?<month>${ROMAN})(?:[./-]?\s?(?<year>20\d\d)(?:\sr\.)?|[./-](?<short>\d\d)(?!\d)|(?<=[ivx]{2}))`,
    named,
  ),
  form(raw`(?<!\d)(?<year>20\d\d)[-/.](?<month>${MONTH})[-/.](?<day>${DAY})`, named),
  form(
    raw`(?!(?<=^|:\s)\d\d?\.\s${MONTH}\.?\s\d\d?(?!\d))(?<!\d[:.]|${MONTH}\.?\s(?=\d\d?[\s-]${MONTH}\.?\s\d\d?(?!\d)))(?<day>${DAY})(?:\s(?:day\sof|of|de)\s|"\s?|\s?เดือน\s?|[\s./-]{0,2})(?<month>${MONTH})(?!(?<=\smay)\s(?:be|have|not|i(?!/)|we|need|arrive)\b)(?:\.?${LONG_YEAR}|${SHORT_YEAR})?`,
    named,
  ),
  form(
    raw`(?<month>${MONTH})[\s./-]{0,2}(?:the\s)?(?<day>${DAY})(?!:\d)(?:${LONG_YEAR}|(?:,?\s?'|/)(?<short>\d\d)(?!\d))?`,
    named,
  ),
  form(
    raw`(?<![\d/]|\d\.)(?<first>\d\d?)\s?(?<mark>[-/.\\])\s?(?<second>\d\d?)\s?\k<mark>\s?'?(?<year>\d{4}|\d\d)(?!\d|/\d|\.\d{4})`,
    eitherOrder,
  ),
  form(
    raw`${STARTS}(?<first>\d\d?)\.\s(?<second>\d\d?)(?:\.(?=\s?(?:$|[-~(]|to\s|until\s|for\s))|(?=\s?\(${WEEKDAY}))`,
    eitherOrder,
  ),
  form(raw`${STARTS}(?<first>\d\d?)/(?<second>\d\d?)${ENDS}[日号]?`, eitherOrder),
  form(
    raw`${STARTS}(?<first>\d\d?)\.(?<second>\d\d?)${ENDS}(?!\s?(?:[ap]m|hrs?|น))[.日号]?`,
    eitherOrder,
    true,
  ),
  form(raw`${STARTS}(?<year>20\d\d)(?<month>0\d|1[0-2])(?<day>[0-3]\d)(?![\da-z])`, named, true),
  form(raw`${STARTS}(?<year>11[5-9])(?=${MONTH_AND_DAY})(?<month>\d\d)(?<day>\d\d)(?=\s?[入退])`, named),
  form(
    raw`${STARTS}(?<first>[0-3]\d)(?<second>[01]\d)(?<year>[0-3]\d)(?![\da-z-]|[.,]\d)`,
    eitherOrder,
    true,
  ),
  form(
    raw`(?:(?<![\da-z/.:-])(?=${MONTH_AND_DAY}${TO_THE_END}${MONTH_AND_DAY}(?![-/]\d|\s?(?:h|lt)))|(?<=(?<![\da-z/.:-])${MONTH_AND_DAY}${TO_THE_END})(?=${MONTH_AND_DAY}(?![-/]\d|\s?(?:h|lt))))(?<first>\d\d)(?<second>\d\d)`,
    eitherOrder,
    true,
  ),
  ...RELATIVE_DAYS.map(([words, days]) => form(words, (_, today) => [partsOf(addDays(today, days))], true)),
  form(
    raw`(?<which>${anyOf("next week(?:'s|,? on)?, next, this(?: coming)?, coming", '下下?个?, 本, 这个?, 来周の?, 今周の?')})\s?(?<weekday>${WEEKDAY})`,
    namedWeekday,
    true,
  ),
  form(raw`(?<which>下个?|来|本|这个|今)月的?の?(?<day>${HAN})[日号]`, ({ which = '', day = '' }, today) => {
    const month = (partsOf(today).month - (/[下来]/.test(which) ? 0 : 1)) % 12;
    return [{ year: null, month: month + 1, day: dayOf(day) }];
  }),
  form(
    raw`(?<![\d泊第前后早迟])(?!(?<=[\u4e00-\u9fff])${HAN_NUMBER}日$)(?<day>${HAN}(?=\s?[日号](?![车車馆间游目前内以楼线房遅团増]|自由行|行程|早[くめま]|延[ばび长]|ずれ|繰|[後后]ろ|前倒))|(?<=วัน(?:\S{3,8})?ที่\s?|เข้า\s(?=\d\d?\sออก)|\b(?:in|c/i|arr):?\s(?=\d\d?[\s/,-]{1,3}(?:out|c/o|dep)\b)|░[进入],?(?=\d\d?[出退离走]))\d\d?(?!\d)|(?<=░\s(?:to|until|till)\sthe\s)${ORDINAL}(?=[.,]|$)|[0-3]?\d(?:st|nd|rd|th)(?![a-z]|\s(?:floor|fl|stay|night|room|day|guest|person|child|bed|anniversary|birthday|wedding|annual|time|reminder|request|group|booking|ave|street)))(?:\s?[日号])?`,
    ({ day = '' }) =>
      dayOf(day) >= 1 && dayOf(day) <= 31 ? [{ year: null, month: null, day: dayOf(day) }] : [],
    true,
  ),
];
