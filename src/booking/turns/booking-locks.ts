// Unrelated mails commit side by side. Locks are always taken in this order: the hotel, keys, threads.
import type { Transaction } from '../../platform/database/transaction.js';
import type { BookingMail } from '../context/booking-context.js';
import { cluesOf } from '../context/order-lookup.js';

/** PostgreSQL's lock table is small, so a mail with more keys locks the whole hotel. */
const MOST_KEYS = 40;

const SHARED = `SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))`;
const EXCLUSIVE = `
  SELECT pg_advisory_xact_lock(id)
  FROM (SELECT DISTINCT hashtextextended(name, 0) AS id FROM unnest($1::text[]) AS name ORDER BY 1) sorted`;

function lockName(hotelId: string, key = ''): string {
  return `bookings/${hotelId}/${key}`;
}

/** For a decision or a purge: no run commits meanwhile. */
export async function lockHotels(tx: Transaction, hotelIds: string[]): Promise<void> {
  await tx.query(EXCLUSIVE, [hotelIds.map((id) => lockName(id))]);
}

/** For a run that changes no Order: what it reads is not purged meanwhile. */
export async function shareHotel(tx: Transaction, hotelId: string): Promise<void> {
  await tx.query(SHARED, [lockName(hotelId)]);
}

/** Shuts out every run that could find this mail, or that this mail could find. */
export async function lockMail(tx: Transaction, mail: BookingMail): Promise<void> {
  const { id, tables } = mail.hotel;
  const clues = cluesOf(mail).map(({ key }) => key);
  const takesRooms = mail.requests.some(({ type }) => type === 'new_booking' || type === 'amend_booking');
  const inventory =
    takesRooms && tables.room_types.some((type) => type.inventory !== null) ? ['inventory'] : [];
  const keys = [mail.sha256, ...mail.links, ...clues, ...inventory];
  if (keys.length > MOST_KEYS) return lockHotels(tx, [id]);
  await Promise.all([shareHotel(tx, id), tx.query(EXCLUSIVE, [keys.map((key) => lockName(id, key))])]);
}

/** For a mail that meets a stored thread or Order, which another mail may reach by other keys. */
export async function lockThreads(tx: Transaction, hotelId: string): Promise<void> {
  await tx.query(EXCLUSIVE, [[lockName(hotelId, 'threads')]]);
}
