import type { Agency } from '../../../hotel-scope/hotel.js';
import type { Transaction } from '../../../platform/database/transaction.js';
import { cluesOfBooking, findConfirmedOrders } from '../../context/order-lookup.js';
import { partyOf } from '../../context/senders.js';
import type { Viewpoint } from '../../context/viewpoint.js';
import { describeBooking } from '../../orders/booking.js';
import { DUPLICATE, reasonToSuspect, SERIES } from '../../rules/duplicate-rule.js';
import { DUPLICATE_MAIL } from '../../rules/mail-rules.js';
import type { CardContentDto, TaskCardDto } from '../task-card.dto.js';
import type { Conflict, Outcome } from './conflict.js';

/** The card that made an Order. */
interface Origin {
  order_id: string;
  tick: string;
  content: Pick<CardContentDto, 'issues' | 'session_id'>;
}

/** An Order whose first card has been purged has no origin. */
type Side = Pick<Outcome, 'sender' | 'booking'> & { origin?: Origin };

const IN_THREAD = `
  SELECT DISTINCT revision.order_id FROM thread_turns turn
  JOIN task_cards card ON card.run_id = turn.run_id AND card.status = 'confirmed'
  JOIN order_revisions revision ON revision.card_id = card.id
  WHERE turn.session_id = $1 AND turn.tick IS NOT NULL`;

const ORIGINS = `
  SELECT revision.order_id, card.tick, card.content
  FROM order_revisions revision JOIN task_cards card ON card.id = revision.card_id
  WHERE revision.order_id = ANY ($1) AND revision.number = 1 AND card.status <> 'replaced'`;

/** Where an Order that the card confirms for the first time is the same booking as a confirmed one. */
export async function findDoubleBookings(
  tx: Transaction,
  now: Viewpoint,
  card: TaskCardDto,
  outcomes: Outcome[],
  agencies: Agency[],
): Promise<Conflict[]> {
  const fresh = outcomes.filter(({ was_confirmed, booking }) => !was_confirmed && booking.state === 'booked');
  if (fresh.length === 0) return [];
  const clues = fresh.flatMap(({ booking }) => cluesOfBooking(booking));
  const inThread = await tx.query<{ order_id: string }>(IN_THREAD, [card.session_id]);
  const changed = idsOf(outcomes);
  const others = (await findConfirmedOrders(tx, now, clues, idsOf(inThread))).filter(
    ({ order_id, booking }) => booking.state === 'booked' && !changed.includes(order_id),
  );
  if (others.length === 0) return [];

  const rows = await tx.query<Origin>(ORIGINS, [idsOf([...fresh, ...others])]);
  const origins = new Map(rows.map((origin) => [origin.order_id, origin]));
  return others.flatMap((other): Conflict[] => {
    const side = { ...other, origin: origins.get(other.order_id) };
    const reason = fresh
      .map((own) => unseenReason({ ...own, origin: origins.get(own.order_id) }, side, agencies))
      .find(Boolean);
    if (!reason) return [];
    const message = `The Order ${other.order_id} ${reason} is confirmed: ${describeBooking(other.booking)}.`;
    return [{ code: DUPLICATE, message }];
  });
}

function idsOf(orders: { order_id: string }[]): string[] {
  return orders.map(({ order_id }) => order_id);
}

/** Judges the later Order against the earlier, as its run did. A duplicate that its card shows is the person's to accept. */
function unseenReason(one: Side, other: Side, agencies: Agency[]): string | null {
  const tickOf = ({ origin }: Side): bigint => BigInt(origin?.tick ?? 0);
  const [earlier, later] = tickOf(one) < tickOf(other) ? [one, other] : [other, one];
  const shown = later.origin?.content.issues.map(({ code }) => code) ?? [];
  if (shown.includes(DUPLICATE) || shown.includes(DUPLICATE_MAIL)) return null;
  const thread = later.origin?.content.session_id;
  const order = {
    ...earlier.booking,
    own: partyOf(earlier.sender, agencies) === partyOf(later.sender, agencies),
    in_thread: thread !== undefined && thread === earlier.origin?.content.session_id,
  };
  return reasonToSuspect(order, later.booking, shown.includes(SERIES));
}
