import type { NewRecord, RecordType } from '../../provider-journal/journal-record.js';
import { AgentFailure } from '../agent-failure.js';
import type { CredentialMask } from '../credentials/credential-mask.js';
import { printable } from '../printable.js';

export interface RecordSink {
  /** Returns the record's delivery sequence. */
  append(record: NewRecord): number;
  /** Resolves once the sink can take more. */
  room(): Promise<void>;
}

export interface SizeLimits {
  maxEventBytes: number;
  maxAttemptBytes: number;
}

/** What a protocol reads off an event for its record. */
export interface EventLabel {
  type: string;
  time: string | null;
}

/** Bytes as the journal keeps them, which is also all that the protocols get to see. */
export interface Content {
  bytes: Buffer;
  text: string;
  masked: boolean;
}

const LONGEST_LABEL = 1024;
const LONGEST_QUOTE = 200;

/** The one way into an attempt's journal: masks credentials, labels records and keeps count of the bytes. */
export class AttemptRecorder {
  sessionId: string | null = null;
  runId: string | null = null;
  lastSequence = 0;
  private receivedBytes = 0;

  constructor(
    private readonly sink: RecordSink,
    readonly mask: CredentialMask,
    private readonly limits: SizeLimits,
  ) {}

  content(bytes: Buffer, wereCutOff = false): Content {
    const text = bytes.toString();
    const masked = wereCutOff || this.mask.isIn(text) ? this.mask.bytes(bytes, wereCutOff) : null;
    return masked === null
      ? { bytes, text, masked: false }
      : { bytes: masked, text: masked.toString(), masked: true };
  }

  record(
    type: RecordType,
    connection: number,
    content: Content,
    event?: EventLabel & { id: string | null },
  ): number {
    this.lastSequence = this.sink.append({
      record_type: type,
      connection,
      provider_event_id: event?.id ? printable(event.id, LONGEST_LABEL) : null,
      provider_event_type: event === undefined ? null : this.label(event.type),
      provider_time: event?.time ?? null,
      session_id: this.sessionId,
      run_id: this.runId,
      content: content.bytes,
      credential_masked: content.masked,
    });
    return this.lastSequence;
  }

  /** For a value read out of JSON, where an escape may have hidden a credential from the mask. */
  label(text: string): string {
    return printable(this.mask.text(text), LONGEST_LABEL);
  }

  readonly quote = (text: string): string => {
    const opening = this.mask.text(text).slice(0, 10 * LONGEST_QUOTE);
    return `"${printable(opening.replace(/\s+/g, ' '), LONGEST_QUOTE)}"`;
  };

  /** Counts a chunk, given the size of the largest event or body that it belongs to. */
  breachOfLimits(chunkBytes: number, eventBytes: number): AgentFailure | null {
    const { maxEventBytes, maxAttemptBytes } = this.limits;
    this.receivedBytes += chunkBytes;
    if (eventBytes > maxEventBytes) {
      const message = `One event or body passed the limit of ${maxEventBytes} bytes (AGENT_MAX_EVENT_BYTES).`;
      return new AgentFailure('SUPERAGENT_EVENT_TOO_LARGE', `${message} What arrived is kept.`);
    }
    if (this.receivedBytes > maxAttemptBytes) {
      const message = `The attempt passed the limit of ${maxAttemptBytes} bytes (AGENT_MAX_ATTEMPT_BYTES).`;
      return new AgentFailure('SUPERAGENT_ATTEMPT_TOO_LARGE', `${message} What arrived is kept.`);
    }
    return null;
  }

  room(): Promise<void> {
    return this.sink.room();
  }
}
