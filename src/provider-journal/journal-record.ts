export const RECORD_TYPES = [
  'SESSION_RESPONSE',
  'SSE_EVENT',
  'SSE_FRAGMENT',
  'RUN_SNAPSHOT',
  'HTTP_ERROR_BODY',
  'FINAL_ANSWER',
] as const;
export type RecordType = (typeof RECORD_TYPES)[number];

/** A record as the lifecycle log shows it. */
export interface JournalRecord {
  record_type: RecordType;
  attempt: number;
  delivery_sequence: number;
  /** Which HTTP response of the attempt, from 1. */
  connection: number;
  provider_event_id: string | null;
  provider_event_type: string | null;
  provider_time: string | null;
  received_at: string;
  session_id: string | null;
  run_id: string | null;
  execution_id: string;
  invocation_id: string;
  credential_masked: boolean;
  raw_encoding: 'utf8' | 'base64';
  raw_content: string;
  content_sha256: string;
  chain_sha256: string;
}

/** What a writer is given. Its texts must hold no NUL and no lone surrogate; its content may be any bytes. */
export interface NewRecord extends Pick<
  JournalRecord,
  | 'record_type'
  | 'connection'
  | 'provider_event_id'
  | 'provider_event_type'
  | 'provider_time'
  | 'session_id'
  | 'run_id'
  | 'credential_masked'
> {
  content: Buffer;
}

/** A record on its way to the table. */
export interface LinkedRecord extends Omit<JournalRecord, 'raw_content'> {
  content: Buffer;
}

export function contentOf(record: Pick<JournalRecord, 'raw_content' | 'raw_encoding'>): Buffer {
  return Buffer.from(record.raw_content, record.raw_encoding);
}
