import type { Signature } from '../platform/signing/ed25519.js';

export const JOURNAL_CONTRACT = 'agentbus-provider-response-journal';
export const JOURNAL_VERSION = 1;

export const ATTEMPT_OUTCOMES = ['running', 'succeeded', 'failed', 'cancelled', 'interrupted'] as const;
export type AttemptOutcome = (typeof ATTEMPT_OUTCOMES)[number];

/** Why an attempt was made. `repair` follows an answer that failed its schema, and starts a new invocation. */
export const ATTEMPT_REASONS = ['first', 'retry', 'repair', 'takeover'] as const;
export type AttemptReason = (typeof ATTEMPT_REASONS)[number];

export const CONNECTION_ENDINGS = [
  'complete',
  'cut',
  'idle',
  'stopped',
  'undecodable',
  'connect_failed',
  'connect_timeout',
] as const;
export type ConnectionEnding = (typeof CONNECTION_ENDINGS)[number];

/** One call of an attempt: with its records, all that is needed to play it again. */
export interface ConnectionReport {
  /** Null, like the status, when no response came. */
  connection: number | null;
  purpose: string;
  status: number | null;
  /** Only those that the client acts on; never a cookie. */
  headers: Record<string, string>;
  /** Null while it is open, and when its worker was lost. */
  ending: ConnectionEnding | null;
  detail: string | null;
}

export interface EvidenceCheck {
  name: string;
  met: boolean;
}

/** Events that the provider dropped, or may have, before they could be read. */
export interface StreamGap {
  kind: 'known' | 'possible';
  delivery_sequence: number;
  message: string;
}

export interface TokenUsage {
  prompt_tokens: number;
  completion_tokens: number;
  total_tokens: number;
}

export interface AttemptError {
  code: string;
  message: string;
  delivery_sequence: number | null;
}

/** What is known when an attempt starts. */
export interface AttemptHeading {
  invocation_id: string;
  reason: AttemptReason;
  agent: string;
  protocol: string;
  model: string | null;
  prompt_version: string;
  include_trace: boolean;
  /** Of the invocation's question. Nothing else of a request is stored. */
  request_fingerprint: string;
  /** Set when the bytes came from an earlier replay's journal, not from a provider. */
  replayed_from: { replay_id: string; execution_id: string } | null;
  /** The replayed bytes were an answer to another question than this one. */
  stale: boolean;
}

/** What is known so far; it is stored with each group of records. */
export interface AttemptProgress {
  local_agent: boolean;
  completion_evidence: EvidenceCheck[];
  gaps: StreamGap[];
  connections: ConnectionReport[];
  usage: TokenUsage | null;
}

export interface AttemptReport extends AttemptHeading, AttemptProgress {
  outcome: AttemptOutcome;
  error: AttemptError | null;
  started_at: string;
  finished_at: string | null;
  /** The next attempt was opened as this one was sealed, so a journal that ends here has lost it. */
  followed: boolean;
  /** The execution that this one is a copy of, for a reused stage. */
  reused_from: string | null;
}

export interface UnsealedAttempt extends AttemptReport {
  execution_id: string;
  attempt: number;
  record_count: number;
  /** That of its last record. */
  chain_sha256: string;
}

export interface ProviderAttempt extends UnsealedAttempt {
  /** Null while the attempt is running. */
  seal: Signature | null;
}

/** An execution as the lifecycle log shows it. All but `attempts` is derived from them. */
export interface ProviderExchange extends Pick<
  AttemptReport,
  'protocol' | 'model' | 'prompt_version' | 'include_trace' | 'request_fingerprint' | 'replayed_from'
> {
  contract: typeof JOURNAL_CONTRACT;
  version: typeof JOURNAL_VERSION;
  execution_id: string;
  record_count: number;
  /** That of the last attempt. */
  outcome: AttemptOutcome;
  local_agent: boolean;
  stale: boolean;
  attempts: ProviderAttempt[];
}

export function exchangeFrom(attempts: ProviderAttempt[]): ProviderExchange | null {
  const [first, last] = [attempts[0], attempts.at(-1)];
  if (first === undefined || last === undefined) return null;
  return {
    contract: JOURNAL_CONTRACT,
    version: JOURNAL_VERSION,
    execution_id: first.execution_id,
    record_count: attempts.reduce((sum, attempt) => sum + attempt.record_count, 0),
    outcome: last.outcome,
    protocol: last.protocol,
    model: last.model,
    prompt_version: last.prompt_version,
    include_trace: last.include_trace,
    request_fingerprint: first.request_fingerprint,
    local_agent: attempts.some((attempt) => attempt.local_agent),
    replayed_from: first.replayed_from,
    stale: attempts.some((attempt) => attempt.stale),
    attempts,
  };
}
