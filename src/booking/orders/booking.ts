import type { RoomType } from '../../hotel-scope/hotel.js';
import type { RoomLine } from '../questions/actions.js';
import { addDays, daysBetween } from '../wording/calendar.js';

/** The longest stay that one Order can hold. */
export const MAX_NIGHTS = 366;

/** The values of one revision of an Order. What no mail has given is null or empty. */
export interface Booking {
  state: 'booked' | 'cancelled';
  reference: string | null;
  arrival_date: string | null;
  departure_date: string | null;
  rooms: RoomLine[];
  guest_names: string[];
  adults: number | null;
  children: number | null;
  child_ages: number[];
  extra_beds: number | null;
  meal_plan: string | null;
  payer: string | null;
  guarantee: string | null;
}

export type StayDates = Pick<Booking, 'arrival_date' | 'departure_date'>;

/** The booking's own fields, out of a value that has more. */
export function bookingOf(source: Booking): Booking {
  const { state, reference, arrival_date, departure_date, rooms, guest_names } = source;
  const { adults, children, child_ages, extra_beds, meal_plan, payer, guarantee } = source;
  const stay = { state, reference, arrival_date, departure_date, rooms, guest_names };
  return { ...stay, adults, children, child_ages, extra_beds, meal_plan, payer, guarantee };
}

export function nightCount({ arrival_date, departure_date }: StayDates): number | null {
  return arrival_date && departure_date ? daysBetween(arrival_date, departure_date) : null;
}

/** The dates on which the rooms are taken: one for day use, and none when the stay is unknown or impossible. */
export function nightsOf(stay: StayDates): string[] {
  const { arrival_date: arrival } = stay;
  const nights = nightCount(stay);
  if (arrival === null || nights === null || nights < 0 || nights > MAX_NIGHTS) return [];
  return Array.from({ length: Math.max(nights, 1) }, (_, night) => addDays(arrival, night));
}

/** Leaving on the day that the other stay begins is no overlap. */
export function overlaps(one: StayDates, other: StayDates): boolean {
  if (!one.arrival_date || !one.departure_date || !other.arrival_date || !other.departure_date) return false;
  if (one.arrival_date === other.arrival_date) return true;
  return one.arrival_date < other.departure_date && other.arrival_date < one.departure_date;
}

export function roomCount(rooms: RoomLine[], roomType?: string | null): number {
  const lines = roomType === undefined ? rooms : rooms.filter((line) => line.room_type === roomType);
  return lines.reduce((sum, line) => sum + (line.count ?? 0), 0);
}

export type RoomNight = { roomType: string; night: string };

export function roomsOn(booking: Booking | null, { roomType, night }: RoomNight): number {
  if (!booking?.arrival_date || !booking.departure_date || booking.state === 'cancelled') return 0;
  const stays =
    night === booking.arrival_date || (booking.arrival_date < night && night < booking.departure_date);
  return stays ? roomCount(booking.rooms, roomType) : 0;
}

/** One line for each room type. A count that is missing or not positive stays apart, for the rules to see. */
export function mergeRooms(rooms: RoomLine[]): RoomLine[] {
  const merged = new Map<string | number, RoomLine>();
  rooms.forEach(({ room_type, count }, index) => {
    const key = room_type !== null && count !== null && count > 0 ? room_type : index;
    const earlier = merged.get(key)?.count;
    merged.set(key, { room_type, count: earlier && count ? earlier + count : count });
  });
  return [...merged.values()];
}

/** Such as "1 SGL + 2 TWN". The same rooms give the same text, in whatever order they come. */
export function describeRooms(rooms: RoomLine[]): string {
  const lines = mergeRooms(rooms).map(({ room_type, count }) => `${count ?? '?'} ${room_type ?? '?'}`);
  return lines.sort().join(' + ') || 'no rooms';
}

export function describeStay({ arrival_date, departure_date }: StayDates): string {
  return `${arrival_date ?? '?'} to ${departure_date ?? '?'}`;
}

export function describeBooking(booking: Booking): string {
  const parts = [booking.reference, describeStay(booking), describeRooms(booking.rooms)];
  return parts.filter((part) => part !== null).join(', ');
}

/** Whether its dates and rooms are all there, and possible. */
export function isComplete(booking: Booking): boolean {
  const { rooms } = booking;
  const hasRooms = rooms.length > 0 && rooms.every((line) => line.room_type && (line.count ?? 0) > 0);
  return hasRooms && nightsOf(booking).length > 0;
}

/** Whether it has all that a confirmed Order needs. A hotel without a table sells any room type. */
export function isConfirmable(booking: Booking, sold: RoomType[]): boolean {
  const isSold = ({ room_type }: RoomLine): boolean => sold.some(({ code }) => code === room_type);
  return isComplete(booking) && (sold.length === 0 || booking.rooms.every(isSold));
}
