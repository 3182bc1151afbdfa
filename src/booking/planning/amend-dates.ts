import { nightCount, type StayDates } from '../orders/booking.js';
import { addDays, isIsoDate, partsOf } from '../wording/calendar.js';
import type { StatedRequest } from './stated-request.js';

/** Further from the Order's date, "the 16th" could be in either of two months. */
const DAY_REACH = 10;

/** The Order's dates once an amendment is carried out. */
export function amendDates(stated: StatedRequest, before: StayDates): StayDates {
  const named = namedDate(stated, 'arrival', before.arrival_date);
  const arrival = named === undefined ? before.arrival_date : named;
  const departure = namedDate(stated, 'departure', before.departure_date);
  if (departure !== undefined) return { arrival_date: arrival, departure_date: departure };
  const [added, oldNights] = [stated.number('nights_added'), nightCount(before)];
  const nights = added !== null && oldNights !== null ? oldNights + added : stated.number('nights');
  return {
    arrival_date: arrival,
    departure_date: nights === null ? before.departure_date : shift(arrival, nights),
  };
}

/** Undefined when the request leaves this end alone, and null when its words fit no date. */
function namedDate(
  stated: StatedRequest,
  end: 'arrival' | 'departure',
  old: string | null,
): string | null | undefined {
  const [date, day, moved] = [
    stated.text(`${end}_date`),
    stated.number(`${end}_day`),
    stated.number(`${end}_moved`),
  ];
  if (date !== null) return date;
  if (day === null) return moved === null ? undefined : shift(old, moved);
  const near = Array.from({ length: 2 * DAY_REACH + 1 }, (_, index) => shift(old, index - DAY_REACH));
  return near.find((each) => each !== null && partsOf(each).day === day) ?? null;
}

export function shift(date: string | null, days: number | null): string | null {
  const shifted = date === null || days === null ? null : addDays(date, days);
  return shifted !== null && isIsoDate(shifted) ? shifted : null;
}
