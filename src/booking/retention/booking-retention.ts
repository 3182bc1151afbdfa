import { Injectable } from '@nestjs/common';
import type { Transaction } from '../../platform/database/transaction.js';
import { HotelSessions } from '../../sessions/hotel-sessions.js';
import type { ThreadTurnEntity } from '../threads/thread.entity.js';
import { lockHotels } from '../turns/booking-locks.js';

const HOTELS = `SELECT DISTINCT hotel_id FROM thread_turns WHERE run_id = ANY ($1)`;

const DELETE_TURNS = `
  DELETE FROM thread_turns turn WHERE run_id = ANY ($1)
    AND NOT EXISTS (SELECT FROM task_cards WHERE run_id = turn.run_id AND status = 'confirmed')
  RETURNING *`;

// The statement still sees the revisions that go with the cards.
const DELETE_CARDS = `
  WITH card AS (DELETE FROM task_cards WHERE run_id = ANY ($1) AND status <> 'confirmed' RETURNING id)
  SELECT DISTINCT order_id FROM order_revisions WHERE card_id IN (SELECT id FROM card)`;

const DELETE_EMPTY_ORDERS = `
  DELETE FROM orders WHERE id = ANY ($1) AND NOT EXISTS (SELECT FROM order_revisions WHERE order_id = orders.id)`;

const DELETE_UNUSED_MAILS = `
  DELETE FROM thread_mails mail USING unnest($1::uuid[], $2::text[]) AS gone (hotel_id, sha256)
  WHERE mail.hotel_id = gone.hotel_id AND mail.sha256 = gone.sha256 AND NOT EXISTS (
    SELECT FROM thread_turns WHERE mail_sha256 = mail.sha256 AND hotel_id = mail.hotel_id AND tick IS NOT NULL
  )`;

@Injectable()
export class BookingRetention {
  constructor(private readonly sessions: HotelSessions) {}

  /**
   * Removes what the runs left unconfirmed. A confirmed card stays, with its revisions and its floor, so that later
   * mail still finds the Order. The scope may be one hotel or everything.
   */
  async forgetRuns(tx: Transaction, runIds: string[]): Promise<void> {
    const hotels = await tx.query<{ hotel_id: string }>(HOTELS, [runIds]);
    if (hotels.length === 0) return;
    const [, turns, orders] = await Promise.all([
      lockHotels(
        tx,
        hotels.map(({ hotel_id }) => hotel_id),
      ),
      tx.query<ThreadTurnEntity>(DELETE_TURNS, [runIds]),
      tx.query<{ order_id: string }>(DELETE_CARDS, [runIds]),
    ]);
    await Promise.all([
      tx.query(DELETE_EMPTY_ORDERS, [orders.map(({ order_id }) => order_id)]),
      tx.query(DELETE_UNUSED_MAILS, [
        turns.map((turn) => turn.hotel_id),
        turns.map((turn) => turn.mail_sha256),
      ]),
      this.sessions.removeFloors(
        tx,
        turns.map((turn) => turn.floor_id),
      ),
    ]);
    const sessionIds = new Set(turns.map((turn) => turn.session_id));
    await Promise.all([...sessionIds].map((id) => this.sessions.removeIfEmpty(tx, id)));
  }
}
