import { squeeze } from '../../../booking/wording/fold.js';
import type { Statement } from '../statements/statement.js';

/** An itinerary lists each hotel of a tour. When one row names this hotel, rows that name another are not for it. */
export function withoutOtherHotels(statements: Statement[], hotelName: string): Statement[] {
  const hotelOf = ({ kind, details }: Statement): string | undefined =>
    kind === 'row' ? details.find(({ field }) => field === 'hotel_name')?.value : undefined;
  const isOwn = (name: string | undefined): boolean =>
    name !== undefined && squeeze(name).includes(squeeze(hotelName));
  if (!statements.map(hotelOf).some(isOwn)) return statements;
  return statements.filter((each) => hotelOf(each) === undefined || isOwn(hotelOf(each)));
}
