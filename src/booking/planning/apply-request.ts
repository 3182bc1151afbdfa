import { type Booking, bookingOf, mergeRooms, roomCount } from '../orders/booking.js';
import type { ActionType } from '../questions/facts.js';
import { amendDates, shift } from './amend-dates.js';
import { amendRooms } from './amend-rooms.js';
import { guestKey, guestKeys } from './identity.js';
import type { StatedRequest } from './stated-request.js';

/** The booking as the request alone gives it. */
export function statedBooking(stated: StatedRequest): Booking {
  const [arrival, departure] = [stated.text('arrival_date'), stated.text('departure_date')];
  const nights = stated.number('nights');
  const rooms = stated.rooms.filter((line) => line.type !== null || line.count !== null);
  return {
    state: 'booked',
    reference: stated.reference,
    arrival_date: arrival ?? shift(departure, nights === null ? null : -nights),
    departure_date: departure ?? shift(arrival, nights),
    rooms: mergeRooms(rooms.map(({ type, count }) => ({ room_type: type?.name ?? null, count }))),
    guest_names: stated.guest_names,
    adults: stated.number('adults'),
    children: stated.number('children'),
    child_ages: stated.all('child_age').map(Number),
    extra_beds: stated.number('extra_beds'),
    meal_plan: stated.text('meal_plan'),
    payer: stated.text('payer'),
    guarantee: stated.text('guarantee'),
  };
}

/** The Order's booking once the request is carried out. */
export function changedBooking(type: ActionType, stated: StatedRequest, order: Booking): Booking {
  const before = bookingOf(order);
  switch (type) {
    case 'amend_booking':
      return amended(stated, before);
    case 'cancel_booking':
      return { ...before, state: 'cancelled' };
    case 'rooming_list':
      return { ...before, guest_names: stated.guest_names };
    default:
      return before;
  }
}

function amended(stated: StatedRequest, before: Booking): Booking {
  const given = statedBooking(stated);
  const { rooms } = amendRooms(before.rooms, stated.rooms);
  const addsRooms = stated.rooms.some((line) => (line.added ?? 0) > 0);
  // The old head count was for the old number of rooms, and one beside added rooms may be for those alone.
  const keepsHeads = roomCount(rooms) === roomCount(before.rooms);
  const heads = (field: 'adults' | 'children'): number | null =>
    (addsRooms ? null : given[field]) ?? (keepsHeads ? before[field] : null);
  const addsGuests = addsRooms || (given.adults ?? 0) > (before.adults ?? Infinity);
  return {
    state: before.state,
    reference: before.reference ?? given.reference,
    ...amendDates(stated, before),
    rooms,
    guest_names: amendedNames(before, given, addsGuests),
    adults: heads('adults'),
    children: heads('children'),
    child_ages: given.child_ages.length > 0 || !keepsHeads ? given.child_ages : before.child_ages,
    extra_beds: given.extra_beds ?? before.extra_beds,
    meal_plan: given.meal_plan ?? before.meal_plan,
    payer: given.payer ?? before.payer,
    guarantee: given.guarantee ?? before.guarantee,
  };
}

/** Names that the Order already has only say which booking is meant. */
function amendedNames(before: Booking, given: Booking, addsGuests: boolean): string[] {
  const known = guestKeys(before);
  const fresh = given.guest_names.filter((name) => !known.has(guestKey(name) ?? ''));
  if (fresh.length === 0) return before.guest_names;
  const isWholeList = !addsGuests && given.guest_names.length >= before.guest_names.length;
  return isWholeList ? given.guest_names : [...before.guest_names, ...fresh];
}
