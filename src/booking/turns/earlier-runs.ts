import type { Transaction } from '../../platform/database/transaction.js';
import type { CardStatus, TrialReason } from '../cards/task-card.dto.js';
import type { BookingMail } from '../context/booking-context.js';
import type { MailPlace } from '../threads/thread-lookup.js';

/** What the earlier runs of a mail have left. */
export interface EarlierRuns {
  /** Null when they made no card. */
  card_id: string | null;
  status: CardStatus | null;
  /** The Orders that the card made, by the index of their request. */
  new_orders: Record<number, string> | null;
  built_on: boolean;
}

const EARLIER_RUNS = `
  SELECT card.id AS card_id, card.status,
    (SELECT json_object_agg(position, order_id) FROM order_revisions WHERE card_id = card.id AND number = 1) AS new_orders,
    EXISTS (SELECT FROM thread_turns WHERE session_id = $3 AND tick > $4 AND mail_sha256 <> $2)
    OR EXISTS (
      SELECT FROM order_tasks own
      JOIN order_tasks task ON task.order_id = own.order_id
      JOIN task_cards later ON later.id = task.card_id
      WHERE own.card_id = card.id AND later.tick > card.tick AND later.status IN ('pending', 'confirmed')
    ) AS built_on
  FROM (SELECT) mail LEFT JOIN task_cards card
    ON card.hotel_id = $1 AND card.mail_sha256 = $2 AND card.status NOT IN ('replaced', 'trial')`;

export function findEarlierRuns(tx: Transaction, mail: BookingMail, place: MailPlace): Promise<EarlierRuns> {
  return tx.queryOne<EarlierRuns>(EARLIER_RUNS, [mail.hotel.id, mail.sha256, place.session_id, place.tick]);
}

/** Why a repeat may not replace its card. `outdated` says whether it would come out otherwise today. */
export function reasonForTrial(
  { status, built_on }: EarlierRuns,
  outdated: () => boolean,
): TrialReason | null {
  if (status === 'confirmed' || status === 'rejected') return 'card_decided';
  if (built_on) return 'built_on';
  return status === 'void' || outdated() ? 'orders_changed' : null;
}
