import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Issue } from '../../mail/findings.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { storableText } from '../../platform/text.js';
import { HotelSessions } from '../../sessions/hotel-sessions.js';
import { closeCards, takeTick } from '../cards/close-cards.js';
import { type Draft, draftTasks } from '../cards/draft-tasks.js';
import { storeCard } from '../cards/store-card.js';
import type { CardContentDto, TrialReason } from '../cards/task-card.dto.js';
import { ContextLoader } from '../context/context-loader.js';
import { stepsOf } from '../context/steps.js';
import type { Step } from '../planning/plan.js';
import { isDuplicate } from '../rules/duplicate-rule.js';
import { isBlocking } from '../rules/review.js';
import { storePlace, storeTurn } from '../threads/store-turn.js';
import {
  BOOKING_STATE,
  EMPTY_STATE,
  type ThreadHead,
  type ThreadState,
  withOrders,
} from '../threads/thread-state.js';
import { settleTurn, type Standing, type Turn } from './settle-turn.js';

export interface RecordedTurn extends ThreadHead {
  /** The status in which the run ends. */
  outcome: CardContentDto['outcome'] | 'no_action';
  /** Null for `no_action`. */
  task_card_id: string | null;
  trial: boolean;
  trial_reason: TrialReason | null;
  card: CardContentDto | null;
  state_before: ThreadState;
  state_after: ThreadState;
}

/** Ends a run at the human boundary: its floor, card, tasks and revisions, all in the caller's transaction. */
@Injectable()
export class TurnRecorder {
  constructor(
    private readonly loader: ContextLoader,
    private readonly sessions: HotelSessions,
  ) {}

  /** `issues` are those that only this last look at the books could find. */
  async record(tx: Transaction, turn: Turn): Promise<{ recorded: RecordedTurn; issues: Issue[] }> {
    const { mail, run, actions } = turn;
    const standing = await settleTurn(tx, this.loader, turn);
    const { place, earlier, context, trialReason } = standing;
    const trial = trialReason !== null;
    const title = mail.subject && storableText(mail.subject, 200);
    const sessionId =
      place?.session_id ?? context.thread?.session_id ?? (await this.sessions.create(tx, { title }));

    const steps = stepsOf(mail, context.orders);
    const draft = draftTasks(mail, context, steps, { trial, earlierOrders: earlier?.new_orders ?? {} });
    const card = cardOf(turn, standing, draft, sessionId);
    const before = context.thread?.state ?? EMPTY_STATE;
    const after = stateAfter(before, draft, steps, card);
    const branchId = place || trial ? `replay-${run.id}` : (context.thread?.branch_id ?? 'main');
    const { floorId } = await this.sessions.commitFloor(tx, {
      sessionId,
      branchId,
      parentFloorId: context.thread?.floor_id ?? null,
      input: title ?? '',
      output: storableText(draft.tasks.map((task) => task.summary).join('\n') || 'No task', 4000),
      runId: run.id,
      writes: Object.entries(after).map(([slot, value]) => ({
        namespace: BOOKING_STATE.namespace,
        slot,
        value,
      })),
    });

    const floor = { session_id: sessionId, floor_id: floorId, branch_id: branchId };
    const duplicates = steps.filter((step) => isDuplicate(step, { mail, context, steps, actions }));
    await Promise.all([
      takeTick(tx),
      storeTurn(tx, mail, run.id, floor, trial),
      !place && !trial && storePlace(tx, mail, sessionId),
      !trial && earlier?.card_id && closeCards(tx, [earlier.card_id], { status: 'replaced' }),
      card &&
        storeCard(
          tx,
          mail,
          card,
          duplicates.map(({ index }) => index),
        ),
    ]);
    const result = {
      outcome: card?.outcome ?? 'no_action',
      task_card_id: card?.id ?? null,
      trial,
      trial_reason: trialReason,
    } as const;
    return {
      recorded: { ...result, card, ...floor, state_before: before, state_after: after },
      issues: standing.drift,
    };
  }
}

function cardOf(
  turn: Turn,
  { drift, trialReason, earlier }: Standing,
  draft: Draft,
  sessionId: string,
): CardContentDto | null {
  const issues = [...turn.issues, ...drift];
  const blocking = issues.filter(isBlocking);
  if (draft.tasks.length === 0 && blocking.length === 0) return null;
  return {
    id: randomUUID(),
    processing_run_id: turn.run.id,
    replay_id: turn.run.replayId,
    source_message_id: turn.run.sourceMessageId,
    session_id: sessionId,
    subject: turn.mail.subject,
    sender: turn.mail.from,
    outcome: blocking.length > 0 ? 'needs_review' : 'awaiting_confirmation',
    complete: draft.complete,
    trial: trialReason !== null,
    trial_reason: trialReason,
    replaces_card_id: trialReason === null ? (earlier?.card_id ?? null) : null,
    issues: [...blocking, ...issues.filter((issue) => !isBlocking(issue))],
    tasks: draft.tasks,
  };
}

function stateAfter(
  before: ThreadState,
  draft: Draft,
  steps: Step[],
  card: CardContentDto | null,
): ThreadState {
  const actions = [...new Set(steps.map(({ type }) => type))];
  return {
    orders: withOrders(before.orders, draft.pointers),
    last_mail: { task_card_id: card?.id ?? null, outcome: card?.outcome ?? 'no_action', actions },
  };
}
