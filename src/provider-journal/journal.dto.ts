import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import type { Signature } from '../platform/signing/ed25519.js';
import { RECORD_TYPES, type JournalRecord, type RecordType } from './journal-record.js';
import * as wire from './provider-exchange.js';

const nullableText = (description?: string): PropertyDecorator =>
  ApiProperty({ type: String, nullable: true, description });
const nullable = (type: ApiPropertyOptions['type'] & object, description?: string): PropertyDecorator =>
  ApiProperty({ type, nullable: true, description } as ApiPropertyOptions);
const choice = (values: readonly string[], description?: string): PropertyDecorator =>
  ApiProperty({ type: String, enum: [...values], description });

export class JournalRecordDto implements JournalRecord {
  @choice(RECORD_TYPES) record_type!: RecordType;
  @ApiProperty({ example: 1 }) attempt!: number;
  @ApiProperty({ description: 'From 1 within the attempt, with no gaps' }) delivery_sequence!: number;
  @ApiProperty({ description: 'Which HTTP response of the attempt' }) connection!: number;
  @nullableText("The event's own SSE id") provider_event_id!: string | null;
  @nullableText('For a `trace` event, the type inside it') provider_event_type!: string | null;
  @nullableText() provider_time!: string | null;
  @ApiProperty({ format: 'date-time' }) received_at!: string;
  @nullableText("The provider's session or thread") session_id!: string | null;
  @nullableText("The provider's run") run_id!: string | null;
  @ApiProperty({ format: 'uuid' }) execution_id!: string;
  @ApiProperty({ format: 'uuid' }) invocation_id!: string;
  @ApiProperty({ description: 'One of our credentials was echoed, and replaced' })
  credential_masked!: boolean;
  @choice(['utf8', 'base64']) raw_encoding!: 'utf8' | 'base64';
  @ApiProperty({ example: 'event: end\ndata: {}\n\n' }) raw_content!: string;
  @ApiProperty({ description: 'Of the bytes' }) content_sha256!: string;
  @ApiProperty({ description: 'Covers this record and all before it in the attempt' }) chain_sha256!: string;
}

class ConnectionDto implements wire.ConnectionReport {
  @nullable(Number, 'Null when no response came') connection!: number | null;
  @choice(['session', 'stream', 'rejoin', 'snapshot', 'state', 'runs', 'cancel']) purpose!: string;
  @nullable(Number) status!: number | null;
  @ApiProperty({ type: 'object', additionalProperties: { type: 'string' } }) headers!: Record<string, string>;
  @ApiProperty({ type: String, enum: [...wire.CONNECTION_ENDINGS], nullable: true })
  ending!: wire.ConnectionEnding | null;
  @nullableText('Such as `ECONNREFUSED`') detail!: string | null;
}

class EvidenceCheckDto implements wire.EvidenceCheck {
  @ApiProperty({ example: 'run.completed' }) name!: string;
  @ApiProperty() met!: boolean;
}

class StreamGapDto implements wire.StreamGap {
  @choice(['known', 'possible']) kind!: 'known' | 'possible';
  @ApiProperty() delivery_sequence!: number;
  @ApiProperty() message!: string;
}

class AttemptUsageDto implements wire.TokenUsage {
  @ApiProperty() prompt_tokens!: number;
  @ApiProperty() completion_tokens!: number;
  @ApiProperty() total_tokens!: number;
}

class AttemptErrorDto implements wire.AttemptError {
  @ApiProperty({ example: 'SUPERAGENT_COMPLETION_MISSING' }) code!: string;
  @ApiProperty() message!: string;
  @nullable(Number) delivery_sequence!: number | null;
}

class RecordingSourceDto {
  @ApiProperty({ format: 'uuid' }) replay_id!: string;
  @ApiProperty({ format: 'uuid' }) execution_id!: string;
}

class SealDto implements Signature {
  @choice(['Ed25519']) algorithm!: 'Ed25519';
  @ApiProperty() key_id!: string;
  @ApiProperty({ description: 'Base64' }) value!: string;
}

class ExchangeFactsDto {
  @ApiProperty({ format: 'uuid' }) execution_id!: string;
  @ApiProperty() record_count!: number;
  @choice(wire.ATTEMPT_OUTCOMES) outcome!: wire.AttemptOutcome;
  @ApiProperty({ example: 'superagent' }) protocol!: string;
  @nullableText() model!: string | null;
  @ApiProperty({ example: 'parsing-v1' }) prompt_version!: string;
  @ApiProperty() include_trace!: boolean;
  @ApiProperty({ description: 'SHA-256 of the question' }) request_fingerprint!: string;
  @ApiProperty({ description: 'The rule-based local agent answered' }) local_agent!: boolean;
  @nullable(RecordingSourceDto, 'Set in a recorded re-run') replayed_from!: RecordingSourceDto | null;
  @ApiProperty({ description: 'The recording answered another question than this one' }) stale!: boolean;
}

export class ProviderAttemptDto extends ExchangeFactsDto implements wire.ProviderAttempt {
  @ApiProperty({ example: 1 }) attempt!: number;
  @ApiProperty({ format: 'uuid' }) invocation_id!: string;
  @choice(wire.ATTEMPT_REASONS) reason!: wire.AttemptReason;
  @ApiProperty({ example: 'parsing' }) agent!: string;
  @nullable(AttemptErrorDto) error!: AttemptErrorDto | null;
  @ApiProperty({ format: 'date-time' }) started_at!: string;
  @nullableText() finished_at!: string | null;
  @ApiProperty({ type: [EvidenceCheckDto] }) completion_evidence!: EvidenceCheckDto[];
  @ApiProperty({ type: [StreamGapDto] }) gaps!: StreamGapDto[];
  @ApiProperty({ type: [ConnectionDto] }) connections!: ConnectionDto[];
  @nullable(AttemptUsageDto) usage!: AttemptUsageDto | null;
  @ApiProperty({ description: 'Another attempt was opened as this one was sealed' }) followed!: boolean;
  @nullableText('For a reused stage, the execution that was copied') reused_from!: string | null;
  @ApiProperty({ description: 'That of its last record' }) chain_sha256!: string;
  @nullable(SealDto, 'Null while the attempt is running') seal!: SealDto | null;
}

export class ProviderExchangeDto extends ExchangeFactsDto implements wire.ProviderExchange {
  @choice([wire.JOURNAL_CONTRACT]) contract!: typeof wire.JOURNAL_CONTRACT;
  @ApiProperty({ type: Number, example: wire.JOURNAL_VERSION }) version!: typeof wire.JOURNAL_VERSION;
  @ApiProperty({ type: [ProviderAttemptDto] }) attempts!: ProviderAttemptDto[];
}
