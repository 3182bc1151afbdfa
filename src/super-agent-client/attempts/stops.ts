// Failures that come from this side of the connection.
import { DatabaseUnavailable } from '../../platform/database/outages.js';
import { codeOf } from '../../platform/errors/errors.js';
import { AttemptClosed } from '../../provider-journal/journal-errors.js';
import type { AttemptVerdict } from '../../provider-journal/writing/attempt-writer.js';
import { AgentFailure } from '../agent-failure.js';

/** An abort is a cancel, unless its reason has the code `interrupted`, as when a worker shuts down. */
export function abortFailure(signal: AbortSignal): AgentFailure {
  return codeOf(signal.reason) === 'interrupted'
    ? new AgentFailure('SUPERAGENT_INTERRUPTED', 'The worker stopped before the attempt had ended.')
    : new AgentFailure('SUPERAGENT_CANCELLED', "The call was cancelled, and with it the provider's run.");
}

export function writeFailure(error: unknown): AgentFailure {
  if (error instanceof AttemptClosed) {
    return new AgentFailure('SUPERAGENT_INTERRUPTED', 'Another worker has taken the run over.');
  }
  const cause =
    error instanceof DatabaseUnavailable
      ? 'the database was away'
      : `error ${codeOf(error) ?? 'with no code'}`;
  const message = `The journal could not be written (${cause}), so the provider's answer was not used.`;
  return new AgentFailure('SUPERAGENT_JOURNAL_WRITE_FAILED', `${message} Check the database, then re-run.`);
}

export function verdictOf(failure: AgentFailure | null): AttemptVerdict {
  if (failure === null) return { outcome: 'succeeded', error: null };
  const { code, message, deliverySequence } = failure;
  const outcome =
    code === 'SUPERAGENT_CANCELLED'
      ? 'cancelled'
      : code === 'SUPERAGENT_INTERRUPTED'
        ? 'interrupted'
        : 'failed';
  return { outcome, error: { code, message, delivery_sequence: deliverySequence ?? null } };
}
