import { ApiProperty } from '@nestjs/swagger';
import type { JournalRecord } from '../provider-journal/journal-record.js';

/** A stretch of an attempt's journal: one record, or several in a row of one kind. */
export class TraceStep {
  @ApiProperty({ example: 1 }) attempt!: number;
  @ApiProperty({ description: 'Its first record' }) delivery_sequence!: number;
  @ApiProperty() last_delivery_sequence!: number;
  @ApiProperty({ description: 'Comments between its records are not counted' }) record_count!: number;
  @ApiProperty({ description: 'The event type, or else the record type', example: 'message.delta' })
  type!: string;
  @ApiProperty({ format: 'date-time', description: 'Of its first record' }) received_at!: string;
}

const MOST_STEPS = 200;
const KEPT_AT_THE_END = 20;
const MIXED = 'other events';
const OPENAI_PIECE =
  /"(reasoning(?:_content)?|content|refusal)":\s*"[^"]|"finish_reason":\s*"(\w+)"|"(usage)":\s*\{/;

/** All chat chunks have one type, so they are told apart by what they carry. */
function openAiStepType({ raw_content: content }: JournalRecord): string | null {
  const [, text, finishReason, usage] = OPENAI_PIECE.exec(content) ?? [];
  if (finishReason !== undefined) return `finish_reason: ${finishReason}`;
  return text?.replace('_content', '') ?? usage ?? null;
}

/** The log's `agent_trace`. However long the journal, it stays short: its middle is then merged into one step. */
export class TraceOutline {
  private readonly outline: TraceStep[] = [];

  constructor(private readonly protocol: string) {}

  add(record: JournalRecord): void {
    if (record.record_type === 'SSE_FRAGMENT') return;
    const { attempt, delivery_sequence: sequence } = record;
    const last = this.outline.at(-1);
    const type = this.typeOf(record);
    if (last?.attempt === attempt && last.type === type) {
      last.last_delivery_sequence = sequence;
      last.record_count++;
      return;
    }
    const step = { attempt, delivery_sequence: sequence, last_delivery_sequence: sequence, record_count: 1 };
    this.outline.push({ ...step, type, received_at: record.received_at });
    if (this.outline.length > MOST_STEPS) this.mergeMiddle();
  }

  steps(): TraceStep[] {
    return this.outline;
  }

  private typeOf(record: JournalRecord): string {
    const type = record.provider_event_type ?? record.record_type;
    const isChatChunk = this.protocol === 'openai' && record.record_type === 'SSE_EVENT' && type !== 'error';
    return (isChatChunk && openAiStepType(record)) || type;
  }

  /** A step never spans attempts, so each attempt keeps at least one. */
  private mergeMiddle(): void {
    const index = this.outline.length - KEPT_AT_THE_END - 1;
    const [into, step] = [this.outline[index - 1], this.outline[index]];
    if (into === undefined || step?.attempt !== into.attempt) return;
    into.type = MIXED;
    into.last_delivery_sequence = step.last_delivery_sequence;
    into.record_count += step.record_count;
    this.outline.splice(index, 1);
  }
}
