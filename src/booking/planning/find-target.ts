import { overlaps } from '../orders/booking.js';
import type { KnownOrder } from '../questions/question-data.js';
import { guestsDiffer, sameReference, shareGuest } from './identity.js';
import type { StatedRequest } from './stated-request.js';

type Test = (order: KnownOrder) => boolean;

/** The Orders that a change can be for. It has a target only when exactly one is left. */
export function findTargets(stated: StatedRequest, orders: KnownOrder[]): KnownOrder[] {
  const found = candidates(stated, orders);
  const arrival = stated.text('previous_arrival_date') ?? stated.text('arrival_date');
  const departure = stated.text('previous_departure_date') ?? stated.text('departure_date');
  const preferences: Test[] = [
    (order) => arrival !== null && order.arrival_date === arrival,
    (order) => departure !== null && order.departure_date === departure,
    (order) => shareGuest(stated, order),
    (order) => order.state === 'booked',
    (order) => !found.some((other) => isDoubtfulCopy(order, other)),
  ];
  return preferences.reduce((left, prefer) => (left.some(prefer) ? left.filter(prefer) : left), found);
}

function candidates(stated: StatedRequest, orders: KnownOrder[]): KnownOrder[] {
  // An Order under another reference is another booking, even in the same thread.
  const mayBeMeant: Test = (order) => stated.reference === null || order.reference === null;
  const clues: Test[] = [
    (order) => sameReference(stated, order),
    (order) => mayBeMeant(order) && shareGuest(stated, order) && order.in_thread,
    (order) => mayBeMeant(order) && order.in_thread,
    (order) => mayBeMeant(order) && shareGuest(stated, order),
  ];
  return clues.map((clue) => orders.filter(clue)).find((found) => found.length > 0) ?? [];
}

/** A booking that was sent twice leaves a second Order in review, which must not hide the first. */
function isDoubtfulCopy(order: KnownOrder, original: KnownOrder): boolean {
  if (!order.under_review || original.under_review || guestsDiffer(order, original)) return false;
  if (order.reference !== null && !sameReference(order, original)) return false;
  return order.arrival_date === null || order.departure_date === null || overlaps(order, original);
}
