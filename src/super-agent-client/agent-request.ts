import type { AgentName } from '../platform/config/settings/agents.js';
import type { Transaction } from '../platform/database/transaction.js';
import type { TokenUsage } from '../provider-journal/provider-exchange.js';
import type { Execution } from '../provider-journal/writing/attempt-rows.js';
import type { AgentQuestion } from './agent-question.js';

export interface AgentRequest<Answer> {
  agent: AgentName;
  question: AgentQuestion<Answer>;
  /** Asking again with the same id, after a takeover, continues its attempts' numbering. */
  execution: Execution;
  /** Cancels the provider's run. What has arrived is committed and sealed before the call rejects. */
  signal: AbortSignal;
  /** Runs in the transaction that opens each attempt, and throws if this worker has lost the run. */
  guard?: (tx: Transaction) => Promise<void>;
  onText?: (delta: string) => void;
  /** Plays an earlier execution's records in place of calling the provider. A null id was never recorded. */
  recording?: { executionId: string | null; replayId: string };
}

export interface AgentReply<Answer> {
  answer: Answer;
  /** Null when the provider reported none. */
  usage: TokenUsage | null;
}
