import type { Transaction } from '../../platform/database/transaction.js';
import type { BookingMail } from '../context/booking-context.js';
import type { ThreadHead } from './thread-state.js';

const INSERT_TURN = `
  INSERT INTO thread_turns (run_id, hotel_id, mail_sha256, session_id, floor_id, branch_id, tick)
  VALUES ($1, $2, $3, $4, $5, $6, CASE WHEN NOT $7 THEN currval('booking_ticks') END)`;

const INSERT_MAIL = `
  WITH mail AS (
    INSERT INTO thread_mails (hotel_id, sha256, tick, session_id) VALUES ($1, $2, currval('booking_ticks'), $3)
  )
  INSERT INTO thread_links (hotel_id, mail_sha256, key, tick, session_id)
  SELECT $1, $2, key, currval('booking_ticks'), $3 FROM unnest($4::text[]) AS key`;

export async function storeTurn(
  tx: Transaction,
  mail: BookingMail,
  runId: string,
  floor: ThreadHead,
  trial: boolean,
): Promise<void> {
  const { session_id, floor_id, branch_id } = floor;
  await tx.query(INSERT_TURN, [runId, mail.hotel.id, mail.sha256, session_id, floor_id, branch_id, trial]);
}

/** Fixes the mail's place in history at the transaction's tick, and lets its replies and copies find it. */
export async function storePlace(tx: Transaction, mail: BookingMail, sessionId: string): Promise<void> {
  const keys = [...mail.links, ...(mail.copyKeys ?? [])];
  await tx.query(INSERT_MAIL, [mail.hotel.id, mail.sha256, sessionId, keys]);
}
