import type { Issue } from '../../mail/findings.js';
import type { Transaction } from '../../platform/database/transaction.js';
import type { TrialReason } from '../cards/task-card.dto.js';
import type { BookingContext, BookingMail } from '../context/booking-context.js';
import type { ContextLoader, LoadedContext } from '../context/context-loader.js';
import type { BookingAction } from '../questions/actions.js';
import type { MailPlace } from '../threads/thread-lookup.js';
import { lockMail, lockThreads, shareHotel } from './booking-locks.js';
import { driftIssues } from './context-drift.js';
import { type EarlierRuns, findEarlierRuns, reasonForTrial } from './earlier-runs.js';

/** A run that has reached the human boundary. */
export interface Turn {
  run: { id: string; replayId: string; sourceMessageId: string; isRerun: boolean };
  mail: BookingMail;
  /** What the Booking Agent and the rules were given. */
  seen: BookingContext;
  actions: BookingAction[];
  /** From every stage so far. */
  issues: Issue[];
}

/** Where the turn stands. It holds until the transaction ends. */
export interface Standing {
  place: MailPlace | null;
  earlier: EarlierRuns | null;
  context: BookingContext;
  trialReason: TrialReason | null;
  /** Blocking issues, when the books have moved since `seen`. */
  drift: Issue[];
}

/** Takes the turn's locks, and reads its context again under them. */
export async function settleTurn(tx: Transaction, loader: ContextLoader, turn: Turn): Promise<Standing> {
  const { run, mail, seen, actions } = turn;
  const [, { place, context, present }] = run.isRerun
    ? await Promise.all([shareHotel(tx, mail.hotel.id), loader.load(tx, mail)])
    : await Promise.all([lockMail(tx, mail), loadLocked(tx, loader, turn)]);
  const earlier = place && (await findEarlierRuns(tx, mail, place));
  // A repeat stays in its mail's thread, even if the mail that led it there has been purged.
  const thread = place && context.thread?.session_id !== place.session_id ? null : context.thread;

  // A re-run is judged on what it saw, which may have been purged since. Only its floor needs the present.
  if (run.isRerun) return { place, earlier, context: { ...seen, thread }, trialReason: 'rerun', drift: [] };
  const outdated = (): boolean => driftIssues(mail, actions, context, present).length > 0;
  return {
    place,
    earlier,
    context: { ...context, thread },
    trialReason: earlier && reasonForTrial(earlier, outdated),
    drift: driftIssues(mail, actions, seen, context),
  };
}

async function loadLocked(
  tx: Transaction,
  loader: ContextLoader,
  { mail, seen }: Turn,
): Promise<LoadedContext> {
  if (standsAlone(seen)) {
    const loaded = await loader.load(tx, mail);
    if (loaded.place === null && standsAlone(loaded.context)) return loaded;
  }
  return (await Promise.all([lockThreads(tx, mail.hotel.id), loader.load(tx, mail)]))[1];
}

function standsAlone({ thread, orders }: BookingContext): boolean {
  return thread === null && orders.length === 0;
}
