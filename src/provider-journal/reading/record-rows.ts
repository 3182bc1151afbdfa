import { isUtf8 } from 'node:buffer';
import { recordFault } from '../hash-chain.js';
import { JournalUnavailable } from '../journal-errors.js';
import type { JournalRecord } from '../journal-record.js';
import type { JournalRecordEntity } from '../journal.entity.js';

export interface RecordRow extends Omit<
  JournalRecordEntity,
  'execution_id' | 'hotel_id' | 'account' | 'received_at'
> {
  received_ms: number;
}

export const RECORD_COLUMNS = `attempt, delivery_sequence, invocation_id, record_type, connection,
  provider_event_id, provider_event_type, provider_time, date_part('epoch', received_at) * 1000 AS received_ms,
  session_id, run_id, credential_masked, content_sha256, chain_sha256, raw_content`;

let lastTime = { ms: NaN, iso: '' };

/** Neighbouring records mostly share their millisecond. A time that is none gives a text that fails the chain. */
function isoTime(ms: number): string {
  if (ms !== lastTime.ms) lastTime = { ms, iso: new Date(Math.round(ms)).toJSON() ?? '' };
  return lastTime.iso;
}

export function badRecord(attempt: number, sequence: number, fault: string): JournalUnavailable {
  return new JournalUnavailable(`record ${sequence} of attempt ${attempt} ${fault}`);
}

/** Throws unless the row is intact and follows the chain hash `previous`. */
export function verifiedRecord(row: RecordRow, executionId: string, previous: string): JournalRecord {
  const encoding = isUtf8(row.raw_content) ? 'utf8' : 'base64';
  const record: JournalRecord = {
    record_type: row.record_type,
    attempt: row.attempt,
    delivery_sequence: row.delivery_sequence,
    connection: row.connection,
    provider_event_id: row.provider_event_id,
    provider_event_type: row.provider_event_type,
    provider_time: row.provider_time,
    received_at: isoTime(row.received_ms),
    session_id: row.session_id,
    run_id: row.run_id,
    execution_id: executionId,
    invocation_id: row.invocation_id,
    credential_masked: row.credential_masked,
    raw_encoding: encoding,
    raw_content: row.raw_content.toString(encoding),
    content_sha256: row.content_sha256,
    chain_sha256: row.chain_sha256,
  };
  const fault = recordFault(previous, record, row.raw_content);
  if (fault !== null) throw badRecord(row.attempt, row.delivery_sequence, `was altered: ${fault}`);
  return record;
}
