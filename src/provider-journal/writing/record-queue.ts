import { isUtf8 } from 'node:buffer';
import { sha256Hex } from '../../platform/hashing.js';
import { chainLink } from '../hash-chain.js';
import type { LinkedRecord, NewRecord } from '../journal-record.js';
import { headAfter, type ChainHead } from './attempt-rows.js';

const GROUP_RECORDS = 500;
const GROUP_BYTES = 1024 * 1024;

let clock = { ms: 0, iso: '' };

/** Many records arrive within one millisecond, and writing a time out costs as much as hashing a record. */
function isoNow(): string {
  const ms = Date.now();
  if (ms !== clock.ms) clock = { ms, iso: new Date(ms).toISOString() };
  return clock.iso;
}

/** An attempt's records between arrival and commit: numbered, hashed and chained as they come. */
export class RecordQueue {
  private waiting: LinkedRecord[] = [];
  private waitingBytes = 0;

  constructor(
    public committed: ChainHead,
    private readonly invocationId: string,
  ) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  /** How many whole groups are waiting, the one being written included. */
  get groups(): number {
    return Math.floor(Math.max(this.waiting.length / GROUP_RECORDS, this.waitingBytes / GROUP_BYTES));
  }

  add(record: NewRecord): number {
    const sequence = this.committed.record_count + this.waiting.length + 1;
    const linked: LinkedRecord = {
      record_type: record.record_type,
      attempt: this.committed.attempt,
      delivery_sequence: sequence,
      connection: record.connection,
      provider_event_id: record.provider_event_id,
      provider_event_type: record.provider_event_type,
      provider_time: record.provider_time,
      received_at: isoNow(),
      session_id: record.session_id,
      run_id: record.run_id,
      execution_id: this.committed.execution_id,
      invocation_id: this.invocationId,
      credential_masked: record.credential_masked,
      raw_encoding: isUtf8(record.content) ? 'utf8' : 'base64',
      content: record.content,
      content_sha256: sha256Hex(record.content),
      chain_sha256: '',
    };
    linked.chain_sha256 = chainLink((this.waiting.at(-1) ?? this.committed).chain_sha256, linked);
    this.waiting.push(linked);
    this.waitingBytes += record.content.length;
    return sequence;
  }

  /** The oldest records, up to a few groups' worth. They stay until `markCommitted`. */
  peek(): LinkedRecord[] {
    return this.waiting.slice(0, 4 * GROUP_RECORDS);
  }

  markCommitted(records: LinkedRecord[]): void {
    this.committed = headAfter(this.committed, records);
    this.waiting = this.waiting.slice(records.length);
    for (const { content } of records) this.waitingBytes -= content.length;
  }

  clear(): void {
    this.waiting = [];
    this.waitingBytes = 0;
  }
}
