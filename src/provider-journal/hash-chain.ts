// docs/journal.md describes this method for people who check a log without this code.
import { sha256Hex } from '../platform/hashing.js';
import { isRecord } from '../platform/json.js';
import type { JournalRecord } from './journal-record.js';
import type { ProviderAttempt, UnsealedAttempt } from './provider-exchange.js';

/** What an attempt's first record is chained to. */
export const CHAIN_START = '0'.repeat(64);

/** The content enters through its hash, and every other field as it is. */
export function chainLink(
  previous: string,
  record: Omit<JournalRecord, 'raw_content' | 'chain_sha256'>,
): string {
  return sha256Hex(
    JSON.stringify([
      previous,
      record.execution_id,
      record.invocation_id,
      record.attempt,
      record.delivery_sequence,
      record.record_type,
      record.connection,
      record.provider_event_id,
      record.provider_event_type,
      record.provider_time,
      record.received_at,
      record.session_id,
      record.run_id,
      record.credential_masked,
      record.raw_encoding,
      record.content_sha256,
    ]),
  );
}

/** Why a record cannot be the one that follows the chain hash `previous`; null when it is. */
export function recordFault(previous: string, record: JournalRecord, content: Uint8Array): string | null {
  if (sha256Hex(content) !== record.content_sha256) return 'its content does not match its hash';
  return chainLink(previous, record) === record.chain_sha256 ? null : 'it does not continue the hash chain';
}

function withSortedKeys(_key: string, value: unknown): unknown {
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

/** What a seal signs: every other field of the attempt, as compact JSON with sorted keys. */
export function sealText(attempt: UnsealedAttempt | ProviderAttempt): string {
  return `agentbus-attempt-seal-v1\n${JSON.stringify({ ...attempt, seal: undefined }, withSortedKeys)}`;
}
