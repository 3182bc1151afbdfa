import type { AgentSettings } from '../../platform/config/settings/agents.js';
import type { AttemptHeading, AttemptReason } from '../../provider-journal/provider-exchange.js';
import type { AgentFailure } from '../agent-failure.js';
import { backoffMs } from '../transport/backoff.js';
import type { Transport } from '../transport/transport.js';

export interface PlannedAttempt {
  reason: AttemptReason;
  waitMs: number;
  settings: AgentSettings;
  transport: Transport;
  /** Set in a recorded re-run. */
  recorded?: {
    source: NonNullable<AttemptHeading['replayed_from']>;
    fingerprint: string;
    /** What ended the old attempt from outside its bytes, such as a timeout; the bytes cannot repeat that. */
    stop: AgentFailure | null;
    verifyToEnd(): Promise<void>;
  };
}

/** Decides which attempts an execution makes. */
export interface AttemptPlan {
  first(): PlannedAttempt;
  /** What follows an attempt that failed so, or that succeeded (null); null when the execution is over. */
  after(failure: AgentFailure | null): PlannedAttempt | null;
}

/** Retries what can pass, and asks once more when an answer does not fit its schema. */
export class LivePlan implements AttemptPlan {
  private tries = 1;
  private hasRepaired = false;

  constructor(
    private readonly settings: AgentSettings,
    private readonly transport: Transport,
  ) {}

  first(): PlannedAttempt {
    return this.attempt('first', 0);
  }

  after(failure: AgentFailure | null): PlannedAttempt | null {
    if (failure?.code === 'SUPERAGENT_ANSWER_INVALID' && !this.hasRepaired) {
      this.hasRepaired = true;
      this.tries = 1;
      return this.attempt('repair', 0);
    }
    const { maxAttempts, maxRetryWaitMs, backoffMs: firstMs } = this.settings;
    const asked = failure?.retryAfterMs ?? 0;
    if (!failure?.canPass || this.tries >= maxAttempts || asked > maxRetryWaitMs) return null;
    return this.attempt('retry', Math.max(asked, backoffMs(firstMs, this.tries++)));
  }

  private attempt(reason: AttemptReason, waitMs: number): PlannedAttempt {
    return { reason, waitMs, settings: this.settings, transport: this.transport };
  }
}
