import {
  type Booking,
  describeBooking,
  describeRooms,
  describeStay,
  nightCount,
  roomCount,
} from '../orders/booking.js';
import { shift } from '../planning/amend-dates.js';
import { isRelease } from '../planning/amend-rooms.js';
import { guestsDiffer, sameReference, shareGuest } from '../planning/identity.js';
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

export const oldValuesMatch: RequestRule = {
  name: 'old_values_match',
  appliesTo: CHANGE_TYPES,
  check(step) {
    const { target } = step;
    if (!target) return NO_TARGET;
    const claims = [...dateClaims(step, target), ...shiftClaims(step, target), ...roomClaims(step, target)];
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
    return findingsOr(
      [...wrong, otherGuests(step, target), someGuestsOnly(step, target), someRoomsOnly(step, target)],
      otherwise,
    );
  },
};

type Claim = { field: FactField; said: string; holds: boolean };

/** An amendment's plain dates are the new ones. Any other request's describe the Order. */
function dateClaims({ type, stated, after }: Step, order: Booking): Claim[] {
  // In "one more night, check-out 20 March", the lone date may be the departure as it is or as it will be.
  const spellsOut =
    stated.fact('nights_added') &&
    !stated.fact('previous_arrival_date') &&
    !stated.fact('departure_date') &&
    stated.text('previous_departure_date') === after.departure_date;
  const held: [FactField, string | number | null][] = [
    ['previous_arrival_date', order.arrival_date],
    ['previous_departure_date', (spellsOut ? after : order).departure_date],
    ['arrival_date', order.arrival_date],
    ['departure_date', order.departure_date],
    ['nights', nightCount(order)],
  ];
  // In "add a single for one night", the nights are that room's, and one stay cannot have two lengths.
  const areOfAddedRooms =
    (stated.number('rooms_added') ?? 0) > 0 &&
    !stated.fact('arrival_date') &&
    !stated.fact('departure_date') &&
    stated.fact('nights')?.evidence.quote === stated.fact('rooms_added')?.evidence.quote;
  const describes = (field: FactField): boolean =>
    type !== 'amend_booking' || field.startsWith('previous_') || (field === 'nights' && areOfAddedRooms);
  return held
    .filter(([field]) => stated.fact(field) && describes(field))
    .map(([field, value]) => ({
      field,
      said: `${field} ${stated.text(field)}`,
      holds: stated.text(field) === String(value),
    }));
}

/** "A week later, 15-19 April": where a change gives a shift and the date that it leads to, they must agree. */
function shiftClaims({ stated, after }: Step, order: Booking): Claim[] {
  return (['arrival', 'departure'] as const).flatMap((end) => {
    const [days, date] = [stated.number(`${end}_moved`), stated.text(`${end}_date`)];
    if (days === null || date === null) return [];
    const said = `the ${end} moves by ${days} day(s) to ${date}`;
    return [
      { field: `${end}_moved`, said, holds: shift(order[`${end}_date`], days) === after[`${end}_date`] },
    ];
  });
}

function roomClaims({ type, stated }: Step, { rooms }: Booking): Claim[] {
  if (type === 'amend_booking' || (type === 'cancel_booking' && stated.rooms.every(isRelease))) {
    return stated.rooms.flatMap(({ type: wanted, previousType, previousCount }): Claim[] => {
      if (previousType === null && previousCount === null) return [];
      const name = (previousType ?? wanted)?.name;
      const held = roomCount(rooms, name) || (previousType ? 0 : roomCount(rooms));
      const isExchange =
        wanted !== null && (previousType ? wanted.name !== name : roomCount(rooms, name) === 0);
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
    : rooms.every((line) => typed.some(({ room_type }) => room_type === line.room_type));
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

/** "Extend the 2 doubles" says nothing of the single, and the Order has one stay for all of its rooms. */
function someRoomsOnly({ type, stated, after }: Step, order: Booking): Verdict | null {
  const movesOnlyStay =
    describeStay(after) !== describeStay(order) && describeRooms(after.rooms) === describeRooms(order.rooms);
  const named = stated.rooms.flatMap(({ previousType }) => previousType?.name ?? []);
  if (type !== 'amend_booking' || !movesOnlyStay || named.length === 0) return null;
  if (order.rooms.every(({ room_type }) => named.includes(room_type ?? ''))) return null;
  const message = `The mail names only some of ${describeRooms(order.rooms)}, and the new dates may be for those alone.`;
  return blocks('rooms_ambiguous', message, stated.fact('previous_room_type'));
}

/** A booking goes by its first guest's name. Another guest's name may stand for that guest's room alone. */
function someGuestsOnly({ type, stated, after }: Step, order: Booking): Verdict | null {
  const movesStay = type === 'amend_booking' && describeStay(after) !== describeStay(order);
  if ((type !== 'cancel_booking' && !movesStay) || roomCount(order.rooms) < 2 || stated.rooms.length > 0)
    return null;
  const namesLeadGuest = shareGuest(stated, { guest_names: order.guest_names.slice(0, 1) });
  if (namesLeadGuest || !shareGuest(stated, order)) return null;
  const message = `The mail names only some guests of ${describeRooms(order.rooms)}, and may be about their rooms alone.`;
  return blocks('rooms_ambiguous', message, stated.fact('guest_name'));
}
