import { addDays, daysBetween, isIsoDate } from '../../wording/calendar.js';
import { settleStay } from '../../wording/settle-dates.js';
import type { DateContext, DateWords, Stay } from '../../wording/settle-dates.js';
import type { QuotedDate } from '../passage.js';

export type StayEnd = keyof Stay;

export interface DateClaim {
  end: StayEnd;
  value: string;
  quoted: QuotedDate[];
  /** The dates quoted for the stay's other end, and its stated nights: both can settle an ambiguous date. */
  otherEnd: QuotedDate[];
  nights: number | undefined;
  /** In a change, "from 12 March to 14 March" may be an old and a new arrival and not a range. */
  isChange: boolean;
  context: DateContext;
}

/** `ambiguous` when the value is one of several readings and nothing in the mail chooses between them. */
export function dateSupport(claim: DateClaim): 'supported' | 'ambiguous' | 'unsupported' {
  const readings = claim.quoted
    .filter((quoted) => canBe(claim, quoted))
    .flatMap((quoted) => readingsOf(claim, quoted));
  const fitting = readings.filter((dates) => dates.has(claim.value));
  if (fitting.length === 0) return 'unsupported';
  return fitting.some((dates) => dates.size === 1) ? 'supported' : 'ambiguous';
}

/** Whether an arrival, a departure and a number of nights describe one stay. */
export function addsUp(arrival = '', departure = '', nights = ''): boolean {
  const complete = isIsoDate(arrival) && isIsoDate(departure) && /^\d{1,4}$/.test(nights);
  return complete && daysBetween(arrival, departure) >= 0 && addDays(arrival, Number(nights)) === departure;
}

function canBe({ end, isChange }: DateClaim, { date, rangeStart, rangeEnd }: QuotedDate): boolean {
  if (isChange) return true;
  if (rangeStart ?? rangeEnd) return end === 'arrival' ? !!rangeEnd : !!rangeStart;
  const opposite = end === 'arrival' ? 'departure' : 'arrival';
  return date.cue?.strength !== 'hotel' || (date.cue.role !== opposite && date.cue.role !== 'other');
}

/** For each date that could be the other end of the stay, the days that this end can then be. */
function readingsOf(claim: DateClaim, { date, rangeStart, rangeEnd }: QuotedDate): Set<string | null>[] {
  const { end, nights, context } = claim;
  const settle = (as: StayEnd, other: DateWords | undefined): Set<string | null> => {
    const words =
      as === 'arrival' ? { arrival: date, departure: other } : { arrival: other, departure: date };
    return new Set(settleStay({ ...words, nights }, context).map((stay) => stay[as]));
  };
  const inRange = [rangeEnd && settle('arrival', rangeEnd), rangeStart && settle('departure', rangeStart)];
  const others = claim.otherEnd.filter((other) => other.date !== date).slice(0, 8);
  const paired =
    (rangeStart ?? rangeEnd) && !claim.isChange ? [] : others.map((other) => settle(end, other.date));
  const found = [...inRange, ...paired].flatMap((dates) => (dates?.size ? [dates] : []));
  return found.length > 0 && !claim.isChange ? found : [...found, settle(end, undefined)];
}
