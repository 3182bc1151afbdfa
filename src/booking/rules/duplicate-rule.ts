import type { SeenOrder } from '../context/booking-context.js';
import {
  type Booking,
  describeBooking,
  describeRooms,
  describeStay,
  isComplete,
  isConfirmable,
  overlaps,
  roomCount,
} from '../orders/booking.js';
import { guestKeys, guestsDiffer, sameReference, shareFullName, shareGuest } from '../planning/identity.js';
import type { Step } from '../planning/plan.js';
import { advises, blocks, type Case, NO_STAY, notChecked, passed, type RequestRule } from './rule.js';

export const DUPLICATE = 'duplicate_booking';
export const SERIES = 'reference_shared';

const GROUP_ROOMS = 10;

export const noDuplicate: RequestRule = {
  name: 'no_duplicate',
  appliesTo: ['new_booking'],
  check(step, subject) {
    const { after } = step;
    const standing = standingOrders(subject);
    const sameCode = standing.filter((order) => order.own && sameReference(order, after));
    const siblings = subject.steps.filter((other) => other.type === 'new_booking' && other !== step);
    if (siblings.some((other) => other.index < step.index && isSameRequest(other.after, after))) {
      return blocks(DUPLICATE, 'The mail holds this booking twice.');
    }
    const isSeries = continuesSeries(after, sameCode, siblings);
    for (const order of standing) {
      const reason = reasonToSuspect(order, after, isSeries);
      // Another sender's reference and rooms are not for this card.
      const described = order.own ? describeBooking(order) : describeStay(order);
      if (reason) return blocks(DUPLICATE, `An Order ${reason} exists already: ${described}.`);
    }
    if (sameCode.length > 0) {
      return advises(
        SERIES,
        `Taken as part of a series: ${sameCode.length} Order(s) on other dates have this reference.`,
      );
    }
    if (!isComplete(after)) return NO_STAY;
    if (!subject.context.all_orders_seen)
      return notChecked('Not every Order that matches the mail was read.');
    return after.reference === null && guestKeys(after).size === 0
      ? notChecked('It has no reference and no guest by which to find an Order outside its thread.')
      : passed('No Order has its reference, or one of its guests on its dates.');
  },
};

export function isDuplicate(step: Step, subject: Case): boolean {
  if (!noDuplicate.appliesTo.includes(step.type)) return false;
  if (subject.context.delivered_before) return true;
  return [noDuplicate.check(step, subject)].flat().some(({ issue }) => issue?.code === DUPLICATE);
}

/** The Orders that hold a booking, or may once a person has decided. One that this mail cancels makes way. */
function standingOrders({ mail, context, steps }: Case): SeenOrder[] {
  const cancelled = steps.filter(({ type }) => type === 'cancel_booking').map(({ orderKey }) => orderKey);
  const mayStand = (order: SeenOrder): boolean =>
    order.under_review
      ? order.revision > 1 || isConfirmable(order, mail.hotel.tables.room_types)
      : order.state === 'booked';
  return context.orders.filter((order) => mayStand(order) && !cancelled.includes(order.key));
}

/** Why the booking may be the earlier Order over again. */
export function reasonToSuspect(
  order: Booking & Pick<SeenOrder, 'own' | 'in_thread'>,
  booking: Booking,
  isSeries: boolean,
): string | null {
  const together = overlaps(order, booking);
  if (order.own && sameReference(order, booking) && (together || !isSeries))
    return 'of this sender with this reference';
  const sameGuest = order.own ? shareGuest : shareFullName;
  if (together && sameGuest(order, booking)) return 'for the same guest on these dates';
  // A reply that repeats the thread's rooms and adds to them would book them a second time.
  const repeatsRooms = order.rooms.every(
    ({ room_type, count }) => roomCount(booking.rooms, room_type) >= (count ?? 0),
  );
  return order.own && order.in_thread && together && repeatsRooms && !toldApart(order, booking)
    ? 'for the same stay in this thread'
    : null;
}

function toldApart(one: Booking, other: Booking): boolean {
  const referencesDiffer = one.reference !== null && other.reference !== null && !sameReference(one, other);
  return referencesDiffer || guestsDiffer(one, other);
}

/** The same dates and rooms, and nothing that tells the two apart. */
function isSameRequest(one: Booking, other: Booking): boolean {
  if (one.arrival_date === null || describeStay(one) !== describeStay(other)) return false;
  return !toldApart(one, other) && describeRooms(one.rooms) === describeRooms(other.rooms);
}

/** A tour code covers many stays. A lone booking sent again with other dates is more likely a correction. */
function continuesSeries(booking: Booking, sameCode: Booking[], siblings: Step[]): boolean {
  const isGroup = ({ rooms }: Booking): boolean => roomCount(rooms) >= GROUP_ROOMS;
  const stays = [
    ...sameCode,
    ...siblings.map(({ after }) => after).filter((other) => sameReference(other, booking)),
  ];
  return new Set(stays.map(describeStay)).size > 1 || [booking, ...sameCode].every(isGroup);
}
