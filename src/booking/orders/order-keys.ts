// Orders are found by hashes of their reference and their guests' names.
import { sha256Hex } from '../../platform/hashing.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { guestKeys, referenceKey } from '../planning/identity.js';
import type { Booking } from './booking.js';

export interface KeyedRevision {
  id: string;
  order_id: string;
  booking: Booking;
}

function hashed(kind: string, text: string): string {
  return sha256Hex(`${kind}:${text}`).slice(0, 32);
}

export function keyOfReference(reference: string): string {
  return hashed('reference', referenceKey(reference));
}

export function keysOfGuests(booking: Booking): string[] {
  return [...guestKeys(booking)].map((guest) => hashed('guest', guest));
}

const INSERT = `
  INSERT INTO order_keys (revision_id, key, hotel_id, order_id, arrival_date, departure_date, tick)
  SELECT $1, key, $2, $3, coalesce($4::date, '-infinity'), coalesce($5::date, 'infinity'), currval('booking_ticks')
  FROM unnest($6::text[]) AS key ON CONFLICT DO NOTHING`;

/** Makes the revision findable from the transaction's tick on. */
export async function indexRevision(
  tx: Transaction,
  { id, order_id, booking }: KeyedRevision,
): Promise<void> {
  const keys = [
    ...(booking.reference === null ? [] : [keyOfReference(booking.reference)]),
    ...keysOfGuests(booking),
  ];
  if (keys.length === 0) return;
  await tx.query(INSERT, [
    id,
    tx.scope.hotelId,
    order_id,
    booking.arrival_date,
    booking.departure_date,
    keys,
  ]);
}
