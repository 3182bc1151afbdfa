import type { Transaction } from '../../platform/database/transaction.js';
import type { CardStatus } from './task-card.dto.js';

export interface Closing {
  status: Exclude<CardStatus, 'pending' | 'trial'>;
  decidedBy?: string;
  reason?: string;
}

const CLOSE = `
  UPDATE task_cards SET status = $2, decided_by = $3, reason = $4, closed_at = now(), closed_tick = currval('booking_ticks')
  WHERE id = ANY ($1)`;

/** Gives the transaction its place in the hotel's history. It must hold its locks by now. */
export async function takeTick(tx: Transaction): Promise<void> {
  await tx.query(`SELECT nextval('booking_ticks')`);
}

/** At the transaction's tick. The database refuses a card that is not pending. */
export async function closeCards(
  tx: Transaction,
  ids: string[],
  { status, decidedBy, reason }: Closing,
): Promise<void> {
  if (ids.length > 0) await tx.query(CLOSE, [ids, status, decidedBy, reason]);
}
