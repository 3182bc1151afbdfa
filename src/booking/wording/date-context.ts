import type { MaterialPart } from '../../mail/material.js';
import { daysBetween } from './calendar.js';
import type { DateOrder } from './date-forms.js';
import type { CuedDate } from './date-roles.js';
import { hasMonth } from './dates.js';
import { MONTH, monthOf } from './date-vocabulary.js';
import { fold } from './fold.js';
import { filledIn } from './forms/filled-in.js';
import { HAN_NUMBER, numberOf } from './numbers.js';
import { matchesOf, pattern, raw } from './patterns.js';
import type { LineScanner } from './scan-line.js';
import { settleStay } from './settle-dates.js';
import type { DateContext } from './settle-dates.js';

const DAY_FIRST = /(?<![a-z])(?:dd?[/.-]mm?(?![a-z])|day[/ -]month|day first)|日\/月|วัน\/เดือน/;
const MONTH_FIRST = /(?<![a-z/.-])(?:mm?[/.-]dd?(?![a-z])|month[/ -]day|month first)|(?<!\/)月\/日/;
const LONE_MONTH = pattern(
  raw`(?:\b(?:in|for|this|next|during|of)\s|เดือน)(?<name>${MONTH})(?:\s(?<year>20\d\d))?(?!\.?\s?\d)|(?<number>(?<!\d)\d\d?|${HAN_NUMBER})月(?!\s?[\d一二三四五六七八九十])`,
  'g',
);
export const NEARLY_A_YEAR = 300;
const MAX_ANCHORS = 8;
/** A mail shows its habits early; a long list only repeats them. */
const SAMPLE_PER_PART = 4000;
const PARTS_SAMPLED = 6;

/** How this mail writes its dates: by its own statement, by its unambiguous dates, or by its language. */
export function dateContextOf(parts: MaterialPart[], today: string, scan: LineScanner): DateContext {
  const datesOf = (lines: string[]): CuedDate[] =>
    lines.flatMap((line) => (/\d/.test(line) ? scan(line).dates : []));
  // Quoted history was written by someone else, whose habits may differ.
  const own = openingLines(parts.filter(({ kind }) => kind !== 'quoted'));
  const quoted = openingLines(parts.filter(({ kind }) => kind === 'quoted'));
  const dates = datesOf(own);
  const text = own.join('\n');
  const order = statedOrder(text) ?? shownOrder(dates) ?? customaryOrder(text, dates);
  const context: DateContext = { today, order, anchors: [], looksBack: false };
  const anchors = [...dates, ...datesOf(quoted).filter(({ cue, link }) => cue ?? link)]
    .filter((date) => hasMonth(date) && !date.loose && date.cue?.role !== 'other')
    .slice(0, MAX_ANCHORS)
    .sort((one, other) => Number(hasYear(other)) - Number(hasYear(one)))
    .map((arrival) => settleStay({ arrival }, context))
    .flatMap(([stay, other]) => (stay?.arrival && !other && stay.arrival > today ? [stay.arrival] : []));
  // A day just gone, written without its year, comes out nearly a year ahead, and must not take the stay along.
  const near = anchors.filter((anchor) => daysBetween(today, anchor) < NEARLY_A_YEAR);
  const trusted = near.length > 0 && !dates.some(hasYear) ? near : anchors;
  return { ...context, anchors: [...trusted, ...monthsNamed(text, today)] };
}

/** "We come in April" lends its month to "the 12th". */
function monthsNamed(text: string, today: string): string[] {
  return matchesOf(LONE_MONTH, text)
    .slice(0, MAX_ANCHORS)
    .flatMap(({ groups: { name, number, year } = {} }) => {
      const reading = {
        year: year ? Number(year) : null,
        month: name ? monthOf(name) : numberOf(number ?? ''),
        day: 16,
      };
      const [stay] = settleStay(
        { arrival: { readings: [reading], weekday: null } },
        { today: `${today.slice(0, 8)}01`, order: null, anchors: [], looksBack: false },
      );
      return stay?.arrival ?? [];
    });
}

function openingLines(parts: MaterialPart[]): string[] {
  return parts
    .slice(0, PARTS_SAMPLED)
    .map(filledIn)
    .flatMap(({ text }) => {
      const lines = fold(text.slice(0, SAMPLE_PER_PART)).split('\n');
      return text.length > SAMPLE_PER_PART ? lines.slice(0, -1) : lines;
    });
}

function hasYear({ readings }: CuedDate): boolean {
  return readings.some(({ year }) => year !== null);
}

export function statedOrder(text: string): DateOrder | undefined {
  const [dayFirst, monthFirst] = [DAY_FIRST.test(text), MONTH_FIRST.test(text)];
  return dayFirst === monthFirst ? undefined : dayFirst ? 'dmy' : 'mdy';
}

function shownOrder(dates: CuedDate[]): DateOrder | undefined {
  const certain = dates.filter(({ readings, loose }) => readings.length === 1 && !loose);
  const orders = new Set(certain.flatMap(({ readings }) => readings[0]?.order ?? []));
  return orders.size === 1 ? [...orders][0] : undefined;
}

/** Thai is day first. Chinese and Japanese are month first, unless the year comes last or 05/06 is padded. */
function customaryOrder(text: string, dates: CuedDate[]): DateOrder | null {
  if (/[\u0e01-\u0e4e]{12}/.test(text)) return 'dmy';
  if (dates.some((date) => hasYear(date) && date.readings.length > 1)) return null;
  if (/[\u3041-\u3096]{2}/.test(text)) return 'mdy';
  return /[\u4e00-\u9fff]{3}/.test(text) && !/(?<![\d/])0\d\/\d/.test(text) ? 'mdy' : null;
}
