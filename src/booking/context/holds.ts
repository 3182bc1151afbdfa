import type { Transaction } from '../../platform/database/transaction.js';
import { type Booking, MAX_NIGHTS, roomsOn, type RoomNight } from '../orders/booking.js';
import { CONFIRMED, STANDING_REVISIONS } from './order-lookup.js';
import { type Viewpoint, viewpointParams } from './viewpoint.js';

/** The bookings that one Order may end up as, depending on how its cards are decided. */
export interface Hold {
  order_id: string;
  bookings: Booking[];
}

// The newest confirmed revision, and each pending one after it. A booking in review takes no room yet.
const HOLDS = `
  SELECT wanted.order_id, json_agg(state.booking) AS bookings FROM (
    SELECT DISTINCT order_id FROM order_revisions
    WHERE departure_date BETWEEN $4::date AND $5::date + ${MAX_NIGHTS} AND arrival_date <= $5 AND hotel_id = $1
      AND order_id <> ALL ($6::uuid[])
  ) wanted, LATERAL (
    SELECT DISTINCT ON (revision.tick) revision.tick, revision.cancelled, revision.booking,
      max(revision.tick) FILTER (WHERE ${CONFIRMED}) OVER () AS confirmed_tick
    FROM ${STANDING_REVISIONS} AND (${CONFIRMED} OR NOT card.blocked)
    ORDER BY revision.tick, revision.position DESC
  ) state
  WHERE NOT state.cancelled AND state.tick >= coalesce(state.confirmed_tick, 0)
  GROUP BY wanted.order_id`;

/** The Orders that may hold rooms on these nights. */
export function findHolds(
  tx: Transaction,
  from: Viewpoint,
  nights: string[],
  exceptOrderIds: string[],
): Promise<Hold[]> {
  const sorted = nights.toSorted();
  return tx.query<Hold>(HOLDS, [...viewpointParams(from), sorted[0], sorted.at(-1), exceptOrderIds]);
}

/** Each Order holds the most that it may come to, so a pending change frees nothing. */
export function roomsHeldOn(holds: Hold[], wanted: RoomNight): number {
  const mostOf = ({ bookings }: Hold): number =>
    bookings.reduce((most, booking) => Math.max(most, roomsOn(booking, wanted)), 0);
  return holds.reduce((sum, hold) => sum + mostOf(hold), 0);
}
