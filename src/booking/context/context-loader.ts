import { Injectable } from '@nestjs/common';
import type { Transaction } from '../../platform/database/transaction.js';
import { HotelSessions } from '../../sessions/hotel-sessions.js';
import { nightsOf, roomCount } from '../orders/booking.js';
import type { Step } from '../planning/plan.js';
import {
  findPlace,
  headByLinks,
  headOfSession,
  type MailPlace,
  wasDeliveredBefore,
} from '../threads/thread-lookup.js';
import { BOOKING_STATE, EMPTY_STATE, type Thread, type ThreadHead } from '../threads/thread-state.js';
import type { BookingContext, BookingMail, RoomsHeld, SeenOrder } from './booking-context.js';
import { findHolds, roomsHeldOn } from './holds.js';
import { cluesOf, findOrders, MOST_ORDERS_SEEN, type OrderRow } from './order-lookup.js';
import { agencyOf, partyOf } from './senders.js';
import { seenTarget, stepsOf } from './steps.js';
import { PRESENT, type Viewpoint } from './viewpoint.js';

export interface LoadedContext {
  /** Null unless the mail is a repeat. */
  place: MailPlace | null;
  /** As it stood before the mail's first run. */
  context: BookingContext;
  /** As it stands now, but for what the mail's own runs have left. */
  present: BookingContext;
}

@Injectable()
export class ContextLoader {
  constructor(private readonly sessions: HotelSessions) {}

  /** A mail that starts a thread needs one round trip. */
  async load(tx: Transaction, mail: BookingMail): Promise<LoadedContext> {
    const [place, present] = await Promise.all([
      findPlace(tx, mail.hotel.id, mail.sha256),
      this.before(tx, mail, PRESENT),
    ]);
    return { place, present, context: place ? await this.before(tx, mail, place.tick) : present };
  }

  private async before(tx: Transaction, mail: BookingMail, horizon: string): Promise<BookingContext> {
    const from = { hotelId: mail.hotel.id, mailSha256: mail.sha256, horizon };
    const clues = cluesOf(mail);
    const [head, byClues, delivered_before] = await Promise.all([
      headByLinks(tx, from, mail.links),
      findOrders(tx, from, clues, []),
      wasDeliveredBefore(tx, from, mail.copyKeys),
    ]);
    const linked = await this.threadAt(tx, head, 'headers');
    const inThread = linked?.state.orders.flatMap(({ order_id }) => order_id ?? []) ?? [];
    const rows = inThread.length > 0 ? await findOrders(tx, from, clues, inThread) : byClues;

    const orders = toSeenOrders(rows.slice(0, MOST_ORDERS_SEEN), inThread, mail);
    const steps = stepsOf(mail, orders);
    const targets = steps.flatMap((step) => seenTarget(step, orders) ?? []);
    const sessionId = linked ? undefined : targets[0]?.session_id;
    return {
      thread: sessionId ? await this.threadAt(tx, await headOfSession(tx, from, sessionId), 'order') : linked,
      agency: agencyOf(mail.from, mail.hotel.tables.agencies)?.code ?? null,
      orders,
      all_orders_seen: rows.length <= MOST_ORDERS_SEEN,
      rooms_held: await roomsHeld(tx, from, mail, steps, targets),
      delivered_before,
    };
  }

  private async threadAt(
    tx: Transaction,
    head: ThreadHead | null,
    found_by: Thread['found_by'],
  ): Promise<Thread | null> {
    if (!head) return null;
    const slots = await this.sessions.stateAt(tx, head.floor_id, BOOKING_STATE.namespace);
    return { ...head, found_by, state: { ...EMPTY_STATE, ...slots } };
  }
}

function toSeenOrders(rows: OrderRow[], inThread: string[], { from, hotel }: BookingMail): SeenOrder[] {
  const party = partyOf(from, hotel.tables.agencies);
  const counts = { order: 0, other: 0 };
  return rows.map(({ booking, written_at, ...row }) => {
    const own = partyOf(row.sender, hotel.tables.agencies) === party;
    const kind = own ? 'order' : 'other';
    return {
      key: `${kind}-${++counts[kind]}`,
      ...row,
      written_at: written_at?.toISOString() ?? null,
      own,
      in_thread: inThread.includes(row.order_id),
      ...booking,
    };
  });
}

/** Only for the room types with an inventory that the mail books, and only for its nights. */
async function roomsHeld(
  tx: Transaction,
  from: Viewpoint,
  mail: BookingMail,
  steps: Step[],
  targets: SeenOrder[],
): Promise<RoomsHeld> {
  const booking = steps.filter(({ type }) => type === 'new_booking' || type === 'amend_booking');
  const codes = mail.hotel.tables.room_types
    .filter(
      ({ code, inventory }) =>
        inventory !== null && booking.some(({ after }) => roomCount(after.rooms, code) > 0),
    )
    .map(({ code }) => code);
  const nights = codes.length > 0 ? [...new Set(booking.flatMap(({ after }) => nightsOf(after)))] : [];
  if (nights.length === 0) return {};

  const amended = targets.filter(({ key }) => booking.some((step) => step.orderKey === key));
  const holds = await findHolds(
    tx,
    from,
    nights,
    amended.map(({ order_id }) => order_id),
  );
  const held = (roomType: string, night: string): number => roomsHeldOn(holds, { roomType, night });
  return Object.fromEntries(
    codes.map((code) => [code, Object.fromEntries(nights.map((night) => [night, held(code, night)]))]),
  );
}
