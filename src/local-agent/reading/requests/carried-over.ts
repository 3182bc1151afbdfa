import { DITTO, SAME_DATES, SAME_ROOMS } from '../statements/ditto.js';
import type { Statement } from '../statements/statement.js';
import { type Draft, hasRooms, hasStay, keeping, ownIntent, says } from './draft.js';
import { nightsIn } from './nights.js';

/** "The same dates as the Lees" need not mean the booking just before. */
const NAMES_WHICH =
  /same (?:[a-z]+ ){1,2}as (?!above)|と同じ|[和跟同][^,。上]{1,6}一样|เดียวกับ(?!(?:ด้าน|ข้าง)บน)/;

/** In a list of new bookings, "ditto" and "same dates" stand for the values of the one before. */
export function withValuesCarriedOver(drafts: Draft[]): Draft[] {
  const done: Draft[] = [];
  for (const draft of drafts) {
    const before = done.at(-1);
    const isClear = done.length === 1 || !says(draft.statements, NAMES_WHICH);
    const borrows = before && isClear && mayBeNew(before) && mayBeNew(draft);
    const lent = borrows ? lentBy(before.statements, draft.statements) : [];
    done.push({ ...draft, statements: draft.statements.concat(lent) });
  }
  return done;
}

function mayBeNew({ statements, inherited }: Draft): boolean {
  return ((ownIntent(statements) ?? inherited)?.type ?? 'new_booking') === 'new_booking';
}

function lentBy(lender: Statement[], own: Statement[]): Statement[] {
  const asksFor = (words: RegExp): boolean => says(own, words) || says(own, DITTO);
  const takesStay = asksFor(SAME_DATES) && !hasStay(own) && nightsIn(own).length === 0;
  const takesRooms =
    asksFor(SAME_ROOMS) && hasRooms(lender) && own.every(({ rooms }) => rooms.every(({ type }) => !type));
  return lender.flatMap((each) => [
    ...(takesStay && hasStay([each]) ? [keeping(each, 'dates')] : []),
    ...(takesStay && nightsIn([each]).length > 0 ? [{ ...keeping(each), quantities: nightsIn([each]) }] : []),
    ...(takesRooms && each.rooms.length > 0 ? [keeping(each, 'rooms')] : []),
  ]);
}
