// A run takes pending cards as if they will be confirmed, and cannot see later mail. So a decision looks again.
import { currentHotel } from '../../../hotel-scope/hotels.service.js';
import type { Transaction } from '../../../platform/database/transaction.js';
import { PRESENT } from '../../context/viewpoint.js';
import type { TaskCardDto } from '../task-card.dto.js';
import type { Conflict, Outcome } from './conflict.js';
import { findDoubleBookings } from './double-bookings.js';
import { findShortages } from './shortages.js';

// An Order that has a later confirmed revision stays as it is.
const OUTCOMES = `
  SELECT own.order_id, orders.sender, own.booking, confirmed.tick IS NOT NULL AS was_confirmed
  FROM (
    SELECT DISTINCT ON (order_id) * FROM order_revisions WHERE card_id = $1 ORDER BY order_id, position DESC
  ) own JOIN orders ON orders.id = own.order_id, LATERAL (
    SELECT max(revision.tick) AS tick FROM order_revisions revision JOIN task_cards card ON card.id = revision.card_id
    WHERE revision.order_id = own.order_id AND card.status = 'confirmed'
  ) confirmed
  WHERE own.tick > coalesce(confirmed.tick, 0) ORDER BY own.position`;

/** The caller holds the hotel's lock. */
export async function findConflicts(
  tx: Transaction,
  hotelId: string,
  card: TaskCardDto,
): Promise<Conflict[]> {
  const [{ tables }, outcomes] = await Promise.all([
    currentHotel(tx, hotelId),
    tx.query<Outcome>(OUTCOMES, [card.id]),
  ]);
  const now = { hotelId, mailSha256: '', horizon: PRESENT };
  const found = await Promise.all([
    findDoubleBookings(tx, now, card, outcomes, tables.agencies),
    findShortages(tx, now, card, outcomes, tables.room_types),
  ]);
  return found.flat();
}
