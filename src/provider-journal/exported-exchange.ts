// An exchange as an exported log holds it. It comes from outside, so nothing about it is taken on trust.
import { z } from 'zod';
import { PROTOCOL_NAMES } from '../platform/config/settings/agents.js';
import { isStorableText } from '../platform/text.js';
import { CHAIN_START, recordFault } from './hash-chain.js';
import { contentOf, type JournalRecord, RECORD_TYPES } from './journal-record.js';
import { ATTEMPT_REASONS, CONNECTION_ENDINGS, type ProviderAttempt } from './provider-exchange.js';

export interface ExportedAttempt {
  attempt: ProviderAttempt;
  records: JournalRecord[];
}

const label = z.string().refine(isStorableText).nullable();
const count = z.int32().min(0);

const record = z.object({
  record_type: z.enum(RECORD_TYPES),
  attempt: count,
  delivery_sequence: count,
  connection: count,
  provider_event_id: label,
  provider_event_type: label,
  provider_time: label,
  received_at: z.iso.datetime({ precision: 3 }),
  session_id: label,
  run_id: label,
  execution_id: z.guid(),
  invocation_id: z.guid(),
  credential_masked: z.boolean(),
  raw_encoding: z.enum(['utf8', 'base64']),
  raw_content: z.string(),
  content_sha256: z.string(),
  chain_sha256: z.string(),
});

const connection = z.object({
  connection: count.nullable(),
  purpose: z.string(),
  status: count.nullable(),
  headers: z.record(z.string(), z.string()),
  ending: z.enum(CONNECTION_ENDINGS).nullable(),
  detail: z.string().nullable(),
});

/** What playing an attempt again relies on. */
const attempt = z.looseObject({
  attempt: count,
  invocation_id: z.guid(),
  reason: z.enum(ATTEMPT_REASONS),
  protocol: z.enum(PROTOCOL_NAMES),
  model: z.string().nullable(),
  include_trace: z.boolean(),
  request_fingerprint: z.string(),
  connections: z.array(connection),
  error: z.looseObject({ code: z.string(), message: z.string() }).nullable(),
  record_count: count,
  chain_sha256: z.string(),
});

/** Reads a log entry's `provider_exchange` and `provider_response_journal`, and checks hashes and chains. */
export const exportedExchange = z
  .object({
    provider_exchange: z.object({ attempts: z.array(attempt).max(1000) }).nullable(),
    provider_response_journal: z.array(record),
  })
  .transform((entry): ExportedAttempt[] =>
    (entry.provider_exchange?.attempts ?? []).map((exported) => ({
      attempt: exported as unknown as ProviderAttempt,
      records: entry.provider_response_journal.filter((candidate) => candidate.attempt === exported.attempt),
    })),
  )
  .superRefine((attempts, context) => {
    const message = attempts.map(faultOf).find((fault) => fault !== null);
    if (message) context.addIssue({ code: 'custom', message });
  });

function faultOf({
  attempt: { attempt: number, chain_sha256: head },
  records,
}: ExportedAttempt): string | null {
  let chain = CHAIN_START;
  for (const [index, candidate] of records.entries()) {
    const fault = recordFault(chain, candidate, contentOf(candidate));
    if (fault !== null) return `record ${index + 1} of attempt ${number} was altered: ${fault}`;
    chain = candidate.chain_sha256;
  }
  return chain === head ? null : `attempt ${number} has lost records`;
}
