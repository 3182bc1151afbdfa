import { CodedError } from '../platform/errors/errors.js';

/** Each is explained in docs/providers.md. */
export const FAILURE_CODES = [
  'SUPERAGENT_NOT_CONFIGURED',
  'SUPERAGENT_CONNECT_FAILED',
  'SUPERAGENT_CONNECT_TIMEOUT',
  'SUPERAGENT_IDLE_TIMEOUT',
  'SUPERAGENT_TIMEOUT',
  'SUPERAGENT_CONNECTION_LOST',
  'SUPERAGENT_AUTH_REJECTED',
  'SUPERAGENT_RATE_LIMITED',
  'SUPERAGENT_QUOTA_EXHAUSTED',
  'SUPERAGENT_SERVER_ERROR',
  'SUPERAGENT_REQUEST_REJECTED',
  'SUPERAGENT_REDIRECT_REFUSED',
  'SUPERAGENT_UNEXPECTED_CONTENT',
  'SUPERAGENT_BAD_COMPRESSION',
  'SUPERAGENT_MALFORMED_EVENT',
  'SUPERAGENT_EVENT_TOO_LARGE',
  'SUPERAGENT_ATTEMPT_TOO_LARGE',
  'SUPERAGENT_STREAM_ERROR',
  'SUPERAGENT_RUN_FAILED',
  'SUPERAGENT_FINAL_ANSWER_MISSING',
  'SUPERAGENT_COMPLETION_MISSING',
  'SUPERAGENT_END_MISSING',
  'SUPERAGENT_ANSWER_CUT_SHORT',
  'SUPERAGENT_ANSWER_REFUSED',
  'SUPERAGENT_ANSWER_INVALID',
  'SUPERAGENT_JOURNAL_WRITE_FAILED',
  'SUPERAGENT_RECORDING_MISSING',
  'SUPERAGENT_CANCELLED',
  'SUPERAGENT_INTERRUPTED',
] as const;
export type FailureCode = (typeof FAILURE_CODES)[number];

interface Circumstances {
  attempt?: number;
  /** The record that shows the fault, or else the last one before it. */
  deliverySequence?: number;
  /** Whether trying again can help. */
  canPass?: boolean;
  retryAfterMs?: number;
}

export class AgentFailure extends CodedError {
  declare readonly code: FailureCode;
  readonly attempt?: number;
  readonly deliverySequence?: number;
  readonly canPass: boolean;
  readonly retryAfterMs?: number;

  constructor(code: FailureCode, message: string, circumstances: Circumstances = {}) {
    super(code, message);
    this.attempt = circumstances.attempt;
    this.deliverySequence = circumstances.deliverySequence;
    this.canPass = circumstances.canPass ?? false;
    this.retryAfterMs = circumstances.retryAfterMs;
  }

  with(changes: Circumstances & { message?: string }): AgentFailure {
    return new AgentFailure(this.code, changes.message ?? this.message, { ...this, ...changes });
  }
}
