// From the words of a date to a day in the calendar. The reader and the validator both settle dates here.
import { addDays, daysBetween, isoDate, partsOf, weekdayOf } from './calendar.js';
import type { DateOrder, DayReading } from './date-forms.js';
import type { DateMention } from './dates.js';

export type DateWords = Pick<DateMention, 'readings' | 'weekday'>;

/** What the rest of the mail says about how to read its dates. */
export interface DateContext {
  today: string;
  order: DateOrder | null;
  /** Dates elsewhere in the mail that can lend a month or a year. */
  anchors: string[];
  /** A change, a cancellation or a payment may be about a stay that has begun or ended. */
  looksBack: boolean;
}

export interface StayWords {
  arrival?: DateWords;
  departure?: DateWords;
  nights?: number;
}

export interface Stay {
  arrival: string | null;
  departure: string | null;
}

export const LOOK_BACK_DAYS = 60;
const ANCHOR_REACH_DAYS = 45;

/** Every stay that the words can mean: none when a date does not exist, several when nothing settles it. */
export function settleStay(words: StayWords, context: DateContext): Stay[] {
  const options = (words.arrival?.readings ?? [undefined]).flatMap((arrival) =>
    (words.departure?.readings ?? [undefined]).flatMap((departure) => {
      const stay = resolve(arrival, departure, words, context);
      return stay ? [{ ...stay, orders: [arrival?.order, departure?.order].filter(Boolean) }] : [];
    }),
  );
  type Option = (typeof options)[number];
  const nightsOf = ({ arrival, departure }: Stay): number | null =>
    arrival && departure ? daysBetween(arrival, departure) : null;
  const preferences: ((option: Option) => boolean)[] = [
    ({ orders }) => new Set(orders).size <= 1,
    (option) => nightsOf(option) === words.nights,
    ({ arrival, departure }) => fallsOn(arrival, words.arrival) && fallsOn(departure, words.departure),
    ({ orders }) => orders.every((order) => order === context.order),
    (option) => (nightsOf(option) ?? 0) >= 0,
    ({ arrival }) => context.looksBack || (arrival ?? context.today) >= context.today,
  ];
  const best = preferences.reduce(
    (left, prefer) => (left.some(prefer) ? left.filter(prefer) : left),
    options,
  );
  const distinct = new Map(
    best.map(({ arrival, departure }) => [`${arrival}/${departure}`, { arrival, departure }]),
  );
  return [...distinct.values()];
}

function fallsOn(date: string | null, words: DateWords | undefined): boolean {
  return date === null || !words || words.weekday === null || weekdayOf(date) === words.weekday;
}

function resolve(
  first: DayReading | undefined,
  last: DayReading | undefined,
  words: StayWords,
  context: DateContext,
): Stay | null {
  const [firstDay, lastDay] = [words.arrival?.weekday ?? null, words.departure?.weekday ?? null];
  if (!first || !last) {
    const only = first ?? last;
    const date = only ? alone(only, first ? firstDay : lastDay, context) : null;
    return date ? { arrival: first ? date : null, departure: last ? date : null } : null;
  }
  // The end that says more fixes the other, which is how 28 Dec - 2 Jan crosses a year.
  if (detail(last) > detail(first)) {
    const departure = alone(last, lastDay, context);
    const arrival = departure && beside(first, firstDay, departure, -1);
    return arrival ? { arrival, departure } : null;
  }
  const arrival = alone(first, firstDay, context);
  const departure = arrival && beside(last, lastDay, arrival, 1);
  return departure ? { arrival, departure } : null;
}

function detail({ year, month, day }: DayReading): number {
  return [year, month, day].filter((part) => part !== null).length;
}

function alone(reading: DayReading, weekday: number | null, context: DateContext): string | null {
  if (reading.year !== null) return occurrences(reading, weekday, context.today)[0] ?? null;
  const earliest =
    context.looksBack && reading.month !== null ? addDays(context.today, -LOOK_BACK_DAYS) : context.today;
  for (const anchor of reading.day === null ? [] : context.anchors) {
    const near = nearest(occurrences(reading, weekday, anchor), anchor);
    if (near && near >= earliest && Math.abs(daysBetween(anchor, near)) <= ANCHOR_REACH_DAYS) return near;
  }
  return occurrences(reading, weekday, context.today).find((date) => date >= earliest) ?? null;
}

/**
 * The other end of a stay. "15 March to 12 March" stays backwards, for a later check to refuse,
 * and does not become a stay of a year; only a range such as "30-2 April" rolls over.
 */
function beside(
  reading: DayReading,
  weekday: number | null,
  fixed: string,
  direction: 1 | -1,
): string | null {
  const dates = occurrences(reading, weekday, fixed);
  if (reading.month !== null) return nearest(dates, fixed) ?? null;
  const onward = dates.filter((date) => daysBetween(fixed, date) * direction > 0);
  const rolled = nearest(onward, fixed);
  const { year, month } = partsOf(fixed);
  const staysInMonth = reading.day !== null && (reading.day - partsOf(fixed).day) * direction >= 0;
  const isLong = rolled !== undefined && Math.abs(daysBetween(fixed, rolled)) > 20;
  return reading.day !== null && (staysInMonth || isLong)
    ? isoDate(year, month, reading.day)
    : (rolled ?? null);
}

/** The days near `around` that fit the reading, in order. */
function occurrences({ year, month, day }: DayReading, weekday: number | null, around: string): string[] {
  const centre = partsOf(around);
  if (day === null) {
    const fortnight = Array.from({ length: 15 }, (_, index) => addDays(around, index - 7));
    return fortnight.filter((date) => weekdayOf(date) === weekday);
  }
  const dates = (year === null ? [-1, 0, 1] : [0]).map((step) => {
    if (month !== null) return isoDate(year ?? centre.year + step, month, day);
    const months = centre.year * 12 + centre.month - 1 + step;
    return isoDate(Math.floor(months / 12), (months % 12) + 1, day);
  });
  return dates.filter((date) => date !== null);
}

function nearest(dates: string[], to: string): string | undefined {
  const distance = (date: string): number => Math.abs(daysBetween(to, date));
  return dates.toSorted((one, other) => distance(one) - distance(other))[0];
}
