// Where a day that the mail names lies in a stay. The mention may lack its month and year.
import { partsOf } from '../../../booking/wording/calendar.js';
import type { CuedDate } from '../../../booking/wording/date-roles.js';
import type { ReadStay } from './proof.js';

export function isWeekdayAlone({ readings }: CuedDate): boolean {
  return (readings[0]?.day ?? null) === null;
}

export function isDay({ readings }: CuedDate, isoDate: string): boolean {
  const { month, day } = partsOf(isoDate);
  return readings.some((each) => each.day === day && (each.month ?? month) === month);
}

/** After the arrival and before the departure. */
export function liesWithin({ readings }: CuedDate, { arrival, departure }: ReadStay): boolean {
  return [arrival, departure].some((end) =>
    readings.some(({ month, day }) => {
      const [mm, dd] = [month ?? partsOf(end).month, day].map((each) => String(each).padStart(2, '0'));
      const date = `${end.slice(0, 4)}-${mm}-${dd}`;
      return day !== null && arrival < date && date < departure;
    }),
  );
}

export function fallsOn(date: CuedDate, stay: ReadStay): boolean {
  return isDay(date, stay.arrival) || isDay(date, stay.departure) || liesWithin(date, stay);
}
