import type { Transaction } from '../../platform/database/transaction.js';
import { storableText } from '../../platform/text.js';
import type { BookingMail } from '../context/booking-context.js';
import { indexRevision } from '../orders/order-keys.js';
import type { CardContentDto, OrderTaskDto } from './task-card.dto.js';

const INSERT_CARD = `
  WITH card AS (
    INSERT INTO task_cards (id, hotel_id, run_id, replay_id, mail_sha256, session_id, status, blocked, content, tick, created_at)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, currval('booking_ticks'), now())
  )
  INSERT INTO order_tasks (id, hotel_id, card_id, position, order_id, content)
  SELECT id, $2, $1, position, order_id, content
  FROM unnest($10::uuid[], $11::integer[], $12::uuid[], $13::json[]) AS task (id, position, order_id, content)`;

const INSERT_REVISION = `
  WITH first AS (
    INSERT INTO orders (id, hotel_id, sender, created_at) SELECT $3, $2, $12, now() WHERE $5 = 1 ON CONFLICT DO NOTHING
  )
  INSERT INTO order_revisions
    (id, hotel_id, order_id, card_id, number, tick, position, cancelled, arrival_date, departure_date, booking, written_at)
  VALUES ($1, $2, $3, $4, $5, currval('booking_ticks'), $6, $7, $8, $9, $10, $11)`;

/**
 * Stores a card with its tasks and revisions, at the transaction's tick.
 * A suspected duplicate is not indexed until it is confirmed: its original is the one that later mail should find.
 */
export async function storeCard(
  tx: Transaction,
  mail: BookingMail,
  card: CardContentDto,
  duplicates: number[],
): Promise<void> {
  const { tasks, ...content } = card;
  const status = card.trial ? 'trial' : 'pending';
  await Promise.all([
    tx.query(INSERT_CARD, [
      ...[card.id, mail.hotel.id, card.processing_run_id, card.replay_id, mail.sha256, card.session_id],
      ...[status, card.outcome === 'needs_review', JSON.stringify(content)],
      ...(['id', 'request', 'order_id'] as const).map((column) => tasks.map((task) => task[column])),
      tasks.map((task) => JSON.stringify(task)),
    ]),
    ...tasks.flatMap((task) => storeRevision(tx, mail, card.id, task, !duplicates.includes(task.request))),
  ]);
}

function storeRevision(
  tx: Transaction,
  mail: BookingMail,
  cardId: string,
  task: OrderTaskDto,
  indexed: boolean,
): Promise<unknown>[] {
  const { revision_id: id, order_id, booking } = task;
  if (id === null || order_id === null) return [];
  const inserted = tx.query(INSERT_REVISION, [
    ...[id, mail.hotel.id, order_id, cardId, task.revision, task.request, booking.state === 'cancelled'],
    ...[booking.arrival_date, booking.departure_date, JSON.stringify(booking), mail.writtenAt],
    mail.from && storableText(mail.from, 320),
  ]);
  return indexed ? [inserted, indexRevision(tx, { id, order_id, booking })] : [inserted];
}
