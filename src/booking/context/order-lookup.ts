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
      if (request.type === 'new_booking') return cluesOfBooking(booking);
      return [...referenceClues(booking), ...guestsWhoMayLead(booking, today)];
    });
}

/** They lead to the Orders that a new booking may duplicate. */
export function cluesOfBooking(booking: Booking): Clue[] {
  return [...referenceClues(booking), ...guestsWhoMayClash(booking)];
}

function referenceClues({ reference }: Booking): Clue[] {
  return reference === null ? [] : [{ key: keyOfReference(reference), from: '-infinity', to: 'infinity' }];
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

export const CONFIRMED = `(card.status = 'confirmed' AND card.closed_tick < $3)`;

/** The revisions of `wanted.order_id` that stood at the viewpoint, with their cards. */
export const STANDING_REVISIONS = `
  order_revisions revision JOIN task_cards card ON card.id = revision.card_id
  WHERE revision.order_id = wanted.order_id AND revision.tick < $3 AND card.mail_sha256 <> $2
    AND (card.status IN ('pending', 'confirmed') OR card.closed_tick >= $3)`;

function newestRevision(condition: string): string {
  return `
    SELECT revision.*, card.session_id, card.blocked AND NOT ${CONFIRMED} AS under_review,
      max(revision.written_at) OVER () AS last_written_at
    FROM ${STANDING_REVISIONS} AND ${condition}
    ORDER BY revision.tick DESC, revision.position DESC LIMIT 1`;
}

// The subqueries hide the arrays' lengths, or PostgreSQL would plan anew at each call, at 20 times the cost of running it.
const ordersWhere = (condition: string): string => `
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
  ) wanted, LATERAL (${newestRevision(condition)}) head
  ORDER BY head.tick, head.position LIMIT ${MOST_ORDERS_SEEN + 1}`;

type OrderFinder = (tx: Transaction, from: Viewpoint, clues: Clue[], ids: string[]) => Promise<OrderRow[]>;

function finderOf(sql: string): OrderFinder {
  return async (tx, from, clues, ids) => {
    if (clues.length + ids.length === 0) return [];
    const columns = (['key', 'from', 'to'] as const).map((column) => clues.map((clue) => clue[column]));
    return tx.query<OrderRow>(sql, [...viewpointParams(from), ...columns, ids]);
  };
}

/** The Orders that the clues or the ids lead to, oldest revision first. */
export const findOrders = finderOf(ordersWhere('true'));

/** The same, as far as a person has confirmed them. */
export const findConfirmedOrders = finderOf(ordersWhere(CONFIRMED));
