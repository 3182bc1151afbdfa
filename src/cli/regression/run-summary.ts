import { z } from 'zod';
import { bookingAnswer } from '../../booking/questions/actions.js';
import { CodedError } from '../../platform/errors/errors.js';
import { readLog } from '../logs/read-log.js';
import { type DecidedAction, decidedActions, describeActions } from '../replays/decision.js';

/** What a run decided. Wording, advisory issues and the way there may all change without changing it. */
export interface Decision {
  status: string;
  actions: DecidedAction[];
  /** The codes of its blocking issues and of the error that failed it. */
  obstacles: string[];
}

export interface RunSummary {
  replayId: string;
  startedAt: string;
  mailSha256: string | undefined;
  decision: Decision;
  /** A recorded answer was given to a question that has changed since. */
  stale: boolean;
}

const head = z.object({
  replay_id: z.string(),
  status: z.string(),
  complete: z.boolean(),
  started_at: z.string().nullable(),
});
const entries = z.array(
  z.object({
    stage: z.string(),
    output: z.looseObject({ sha256: z.string().optional(), actions: z.unknown().optional() }).nullable(),
    issues: z.array(z.object({ code: z.string(), severity: z.string() })),
    error: z.object({ code: z.string() }).nullable(),
    provider_exchange: z.object({ stale: z.boolean() }).nullish(),
  }),
);

export async function summariseLog(bytes: AsyncIterable<Buffer>): Promise<RunSummary> {
  const log = await readLog(bytes);
  const run = head.safeParse({ ...log.head }).data;
  const stages = entries.safeParse(log.entries.map(({ fields }) => ({ ...fields }))).data;
  const answer = bookingAnswer
    .nullable()
    .safeParse(stages?.find(({ stage }) => stage === 'booking_agent')?.output);
  if (!run || !stages || !answer.success) {
    throw new CodedError('not_a_log', 'The log has been edited. "agentbus verify" says where.');
  }
  if (!run.complete)
    throw new CodedError('replay_not_finished', 'The run had not ended. Take its log once it has.');
  const obstacles = stages.flatMap(({ issues, error }) => [
    ...issues.filter(({ severity }) => severity === 'blocking'),
    ...(error ? [error] : []),
  ]);
  return {
    replayId: run.replay_id,
    startedAt: run.started_at ?? '',
    mailSha256: stages[0]?.output?.sha256,
    stale: stages.some((stage) => stage.provider_exchange?.stale),
    decision: {
      status: run.status,
      actions: decidedActions(answer.data?.actions ?? []),
      obstacles: [...new Set(obstacles.map(({ code }) => code))].sort(),
    },
  };
}

/** One line for each part of the decision that changed; none when it is the same. */
export function decisionChanges(before: Decision, after: Decision): string[] {
  const [old, now] = [partsOf(before), partsOf(after)];
  return (['status', 'actions', 'obstacles'] as const)
    .filter((part) => old[part] !== now[part])
    .map((part) => `${part}: ${old[part]} -> ${now[part]}`);
}

function partsOf({ status, actions, obstacles }: Decision): Record<keyof Decision, string> {
  const inAnyOrder = actions.map((action) => describeActions([action])).sort();
  return { status, actions: inAnyOrder.join('; ') || 'none', obstacles: obstacles.join(', ') || 'none' };
}
