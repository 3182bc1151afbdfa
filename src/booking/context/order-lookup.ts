import type { Transaction } from '../../platform/database/transaction.js';
import { type Booking, MAX_NIGHTS, nightsOf } from '../orders/booking.js';
import { keyOfReference, keysOfGuests } from '../orders/order-keys.js';
import { statedBooking } from '../planning/apply-request.js';
import { TASK_TYPES } from '../planning/plan.js';
import { StatedRequest } from '../planning/stated-request.js';
import { addDays } from '../wording/calendar.js';
import type { BookingMail } from './booking-context.js';
import { type Viewpoint, viewpointParams } from './viewpoint.js';

export const MOST_ORDERS_SEEN = 400;

/** A payment or a late change may be about a stay that has ended. */
const LOOK_BACK_DAYS = 90;
const LEADING_GUESTS = 20;

/** A key, and the dates that an Order found by it must touch. */
export interface Clue {
  key: string;
  from: string;
  to: string;
}

export interface OrderRow {
  order_id: string;
  revision_id: string;
  revision: number;
  session_id: string;
  written_at: Date | null;
  sender: string | null;
  under_review: boolean;
  booking: Booking;
}

export function cluesOf({ requests, hotel, today }: BookingMail): Clue[] {
  return requests
    .filter(({ type }) => TASK_TYPES.includes(type))
    .flatMap((request) => {
      const booking = statedBooking(StatedRequest.of(request, hotel.tables.room_types));
      const guests =
        request.type === 'new_booking' ? guestsWhoMayClash(booking) : guestsWhoMayLead(booking, today);
      if (booking.reference === null) return guests;
      return [{ key: keyOfReference(booking.reference), from: '-infinity', to: 'infinity' }, ...guests];
    });
}

/** Any guest of a new booking can make it a duplicate, but only on its own nights. */
function guestsWhoMayClash(booking: Booking): Clue[] {
  const nights = nightsOf(booking);
  const [from, to] = [nights[0], nights.at(-1)];
  return from && to ? keysOfGuests(booking).map((key) => ({ key, from, to })) : [];
}

/** A few names are enough to lead a change to its Order, whose dates it may not know. */
function guestsWhoMayLead(booking: Booking, today: string): Clue[] {
  const first = { ...booking, guest_names: booking.guest_names.slice(0, LEADING_GUESTS) };
  return keysOfGuests(first).map((key) => ({ key, from: addDays(today, -LOOK_BACK_DAYS), to: 'infinity' }));
}

const CONFIRMED = `(card.status = 'confirmed' AND card.closed_tick < $3)`;

/** The newest revision of `wanted.order_id` that stood at the viewpoint and meets the condition. */
function newestRevision(condition: string): string {
  return `
    SELECT revision.*, card.session_id, card.blocked AND NOT ${CONFIRMED} AS under_review,
      max(revision.written_at) OVER () AS last_written_at
    FROM order_revisions revision JOIN task_cards card ON card.id = revision.card_id
    WHERE revision.order_id = wanted.order_id AND revision.tick < $3 AND card.mail_sha256 <> $2
      AND (card.status IN ('pending', 'confirmed') OR card.closed_tick >= $3) AND ${condition}
    ORDER BY revision.tick DESC, revision.position DESC LIMIT 1`;
}

// The subqueries hide the arrays' lengths, or PostgreSQL would plan anew at each call, at 20 times the cost of running it.
const ORDERS = `
  SELECT head.order_id, head.id AS revision_id, head.number AS revision, head.session_id,
    CASE WHEN head.written_at IS NOT NULL THEN head.last_written_at END AS written_at,
    head.under_review, head.booking, (SELECT sender FROM orders WHERE id = head.order_id)
  FROM (
    SELECT found.order_id
    FROM unnest((SELECT $4::text[]), (SELECT $5::date[]), (SELECT $6::date[])) AS clue (key, first, last), LATERAL (
      SELECT DISTINCT order_id FROM order_keys
      WHERE key = clue.key AND hotel_id = $1 AND tick < $3 AND arrival_date <= clue.last
        AND departure_date BETWEEN clue.first AND clue.last + ${MAX_NIGHTS}
    ) found
    UNION SELECT unnest((SELECT $7::uuid[]))
  ) wanted, LATERAL (${newestRevision('true')}) head
  ORDER BY head.tick, head.position LIMIT ${MOST_ORDERS_SEEN + 1}`;

/** The Orders that the clues or the ids lead to, oldest revision first. */
export async function findOrders(
  tx: Transaction,
  from: Viewpoint,
  clues: Clue[],
  ids: string[],
): Promise<OrderRow[]> {
  if (clues.length + ids.length === 0) return [];
  const columns = (['key', 'from', 'to'] as const).map((column) => clues.map((clue) => clue[column]));
  return tx.query<OrderRow>(ORDERS, [...viewpointParams(from), ...columns, ids]);
}

// A booking in review takes no room yet, and a cancellation frees none until it is confirmed.
const HOLDS = `
  SELECT head.booking FROM (
    SELECT DISTINCT order_id FROM order_revisions
    WHERE departure_date BETWEEN $4::date AND $5::date + ${MAX_NIGHTS} AND arrival_date <= $5 AND hotel_id = $1
      AND order_id <> ALL ($6::uuid[])
  ) wanted, LATERAL (${newestRevision(`(${CONFIRMED} OR NOT (card.blocked OR revision.cancelled))`)}) head
  WHERE NOT head.cancelled`;

/** The bookings that may hold rooms on these nights. */
export async function findHolds(
  tx: Transaction,
  from: Viewpoint,
  nights: string[],
  exceptOrderIds: string[],
): Promise<Booking[]> {
  const sorted = nights.toSorted();
  const params = [...viewpointParams(from), sorted[0], sorted.at(-1), exceptOrderIds];
  return (await tx.query<{ booking: Booking }>(HOLDS, params)).map(({ booking }) => booking);
}
