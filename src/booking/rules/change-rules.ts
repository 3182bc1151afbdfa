// Rules for a request that is about an existing Order.
import { isDeepStrictEqual } from 'node:util';
import { seenTarget } from '../context/steps.js';
import {
  type Booking,
  bookingOf,
  describeBooking,
  describeRooms,
  nightCount,
  roomCount,
} from '../orders/booking.js';
import { guestsDiffer, sameReference } from '../planning/identity.js';
import { CHANGE_TYPES, type Step } from '../planning/plan.js';
import type { FactField } from '../questions/facts.js';
import {
  advises,
  blocks,
  findingsOr,
  NO_TARGET,
  notChecked,
  passed,
  type RequestRule,
  type Verdict,
} from './rule.js';

const singleTarget: RequestRule = {
  name: 'single_target_order',
  appliesTo: CHANGE_TYPES,
  check({ candidates, target, stated }) {
    const source = stated.fact('reference');
    if (candidates.length > 1)
      return blocks('order_ambiguous', `${candidates.length} Orders fit the request.`, source);
    if (!target) {
      const clue = source ? `the reference ${source.value}` : "the mail's thread or guests";
      return blocks('order_not_found', `No Order of this sender fits ${clue}.`, source);
    }
    return target.state === 'cancelled'
      ? blocks('order_cancelled', `The Order is cancelled already: ${describeBooking(target)}.`, source)
      : passed(`One Order fits: ${describeBooking(target)}.`);
  },
};

const senderOwnsOrder: RequestRule = {
  name: 'sender_owns_order',
  appliesTo: CHANGE_TYPES,
  check(step, { mail, context }) {
    if (step.target) {
      const { sender = mail.from } = seenTarget(step, context.orders) ?? {};
      if (mail.from === null) return blocks('sender_not_owner', 'The mail has no sender.');
      if (sender?.toLowerCase() === mail.from.toLowerCase()) return passed('The sender made the booking.');
      return context.agency === null
        ? advises('sender_differs', `The booking came from ${sender}, at the same domain.`)
        : passed(`The booking and the mail both come from ${context.agency}.`);
    }
    const foreign = context.orders.some(
      (order) => !order.own && (order.in_thread || sameReference(order, step.stated)),
    );
    return foreign && step.candidates.length === 0
      ? blocks('sender_not_owner', 'The Order with this reference or thread belongs to another sender.')
      : NO_TARGET;
  },
};

const oldValuesMatch: RequestRule = {
  name: 'old_values_match',
  appliesTo: CHANGE_TYPES,
  check(step) {
    const { target } = step;
    if (!target) return NO_TARGET;
    const claims = [...dateClaims(step, target), ...roomClaims(step, target)];
    const wrong = claims
      .filter(({ holds }) => !holds)
      .map(({ field, said }) =>
        blocks(
          'old_values_mismatch',
          `The mail says ${said}, but the Order is ${describeBooking(target)}.`,
          step.stated.fact(field),
        ),
      );
    const otherwise =
      claims.length > 0
        ? passed('What the mail says of the Order is so.')
        : notChecked('The mail repeats no value of the Order.');
    return findingsOr([...wrong, otherGuests(step, target)], otherwise);
  },
};

type Claim = { field: FactField; said: string; holds: boolean };

/** An amendment's plain dates are the new ones. Any other request's describe the Order. */
function dateClaims({ type, stated }: Step, order: Booking): Claim[] {
  const held: [FactField, string | number | null][] = [
    ['previous_arrival_date', order.arrival_date],
    ['previous_departure_date', order.departure_date],
    ['arrival_date', order.arrival_date],
    ['departure_date', order.departure_date],
    ['nights', nightCount(order)],
  ];
  return held
    .filter(([field]) => stated.fact(field) && (type !== 'amend_booking' || field.startsWith('previous_')))
    .map(([field, value]) => ({
      field,
      said: `${field} ${stated.text(field)}`,
      holds: stated.text(field) === String(value),
    }));
}

function roomClaims({ type, stated }: Step, { rooms }: Booking): Claim[] {
  if (type === 'amend_booking') {
    return stated.rooms.flatMap(({ type: wanted, previousType, previousCount }): Claim[] => {
      if (previousType === null && previousCount === null) return [];
      const name = (previousType ?? wanted)?.name;
      const held = roomCount(rooms, name) || (previousType ? 0 : roomCount(rooms));
      const isExchange = previousType !== null && wanted !== null && wanted.name !== name;
      const holds =
        isExchange || previousCount === null ? held >= (previousCount ?? 1) : held === previousCount;
      return [
        {
          field: previousType ? 'previous_room_type' : 'previous_room_count',
          said: `it had ${previousCount ?? 'some'} ${name ?? 'rooms'}`,
          holds,
        },
      ];
    });
  }
  if (stated.rooms.length === 0) return [];
  const said = stated.rooms.map((line) => ({
    room_type: line.type?.name ?? null,
    count: line.count ?? line.added,
  }));
  const typed = said.filter(({ room_type }) => room_type !== null);
  const fits = typed.every(
    ({ room_type }) => Math.max(1, roomCount(said, room_type)) <= roomCount(rooms, room_type),
  );
  const isWhole = said.some(({ count }) => count !== null)
    ? roomCount(said) === roomCount(rooms)
    : rooms.every(
        (line) => roomCount(rooms, line.room_type) === roomCount(rooms) || typed.length === rooms.length,
      );
  // To cancel some of the rooms is an amendment.
  const holds = fits && (type === 'cancel_booking' ? isWhole : roomCount(said) <= roomCount(rooms));
  return [{ field: 'room_type', said: describeRooms(said), holds }];
}

/** A list or an amendment may bring new names. Otherwise they suggest that another booking is meant. */
function otherGuests({ type, stated, after }: Step, order: Booking): Verdict | null {
  if (type === 'rooming_list' || !guestsDiffer(stated, order)) return null;
  const onlyRenames = type === 'amend_booking' && describeBooking(after) === describeBooking(order);
  const addsRooms = stated.rooms.some(({ added }) => (added ?? 0) > 0);
  const finding = onlyRenames || addsRooms || sameReference(stated, order) ? advises : blocks;
  return finding('guests_differ', "None of the mail's guests is in the Order.", stated.fact('guest_name'));
}

const changesSomething: RequestRule = {
  name: 'changes_something',
  appliesTo: ['amend_booking'],
  check({ target, after }) {
    if (!target) return NO_TARGET;
    return isDeepStrictEqual(bookingOf(target), { ...after, reference: target.reference })
      ? blocks('nothing_changes', 'The mail asks for a change, but none of its facts changes the Order.')
      : passed(`The Order becomes ${describeBooking(after)}.`);
  },
};

const targetIsChecked: RequestRule = {
  name: 'order_not_in_review',
  appliesTo: ['amend_booking', 'rooming_list'],
  check({ target }) {
    if (!target) return NO_TARGET;
    return target.under_review
      ? blocks('order_in_review', "The Order's values come from a card that still has blocking issues.")
      : passed("The Order's values passed their checks, or were confirmed.");
  },
};

const notSuperseded: RequestRule = {
  name: 'not_superseded',
  appliesTo: ['amend_booking', 'cancel_booking', 'rooming_list'],
  check(step, { mail, context }) {
    if (!step.target) return NO_TARGET;
    const last = seenTarget(step, context.orders)?.written_at;
    if (!last || !mail.writtenAt) return notChecked('There are no two mail dates to compare.');
    return Date.parse(last) > Date.parse(mail.writtenAt)
      ? blocks('superseded', `The Order's newest revision comes from a later mail, of ${last}.`)
      : passed('No later mail has changed the Order.');
  },
};

export const CHANGE_RULES = [
  singleTarget,
  senderOwnsOrder,
  oldValuesMatch,
  changesSomething,
  targetIsChecked,
  notSuperseded,
];
