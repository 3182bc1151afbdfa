import { ApiProperty } from '@nestjs/swagger';
import type { Evidence, Issue } from '../../mail/findings.js';
import { BooleanField, EnumField, UuidField } from '../../platform/http/fields.js';
import { STAGE_NAMES, type StageName } from '../../processing/stage-names.js';
import { JournalRecordDto, ProviderExchangeDto } from '../../provider-journal/journal.dto.js';
import { TraceStep } from '../../super-agent-client/trace-outline.js';
import { RerunDto, RunHeadDto, StageStateDto } from '../replay.dto.js';
import { LOG_CONTRACT, type LogSignature } from './log-signature.js';

export class StageParams {
  @UuidField() id!: string;
  @EnumField(STAGE_NAMES) stage!: StageName;
}

export class StageQuery {
  @BooleanField({
    default: true,
    description: '`false` leaves `provider_response_journal` out; it is still verified',
  })
  journal!: boolean;
}

class StageEvidenceDto implements Evidence {
  @ApiProperty({ description: 'The `id` of a part in the output of `material_assembly`', example: 'body' })
  part!: string;
  @ApiProperty({ example: 'Check-in: 12 March 2027' }) quote!: string;
  @ApiProperty({ required: false, example: 'arrival_date' }) field?: string;
  @ApiProperty({ required: false, example: '2027-03-12' }) value?: string;
}

class StageIssueDto implements Issue {
  @ApiProperty() code!: string;
  @ApiProperty({ type: String, enum: ['blocking', 'advisory'] }) severity!: Issue['severity'];
  @ApiProperty() message!: string;
  @ApiProperty({ required: false }) field?: string;
  @ApiProperty({ required: false }) evidence?: StageEvidenceDto;
}

class StageErrorDto {
  @ApiProperty() code!: string;
  @ApiProperty() message!: string;
}

const PAYLOAD = { type: 'object', additionalProperties: true, nullable: true } as const;

export class EntryDto extends StageStateDto {
  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: 'The replay that a reused result is from',
  })
  reused_from!: string | null;

  @ApiProperty({
    ...PAYLOAD,
    description: '`outputs_of` names the earlier stages whose output this one read',
  })
  input!: object | null;

  @ApiProperty(PAYLOAD) output!: object | null;
  @ApiProperty({ type: [StageIssueDto] }) issues!: StageIssueDto[];
  @ApiProperty({ type: [StageEvidenceDto] }) evidence!: StageEvidenceDto[];
  @ApiProperty({ type: StageErrorDto, nullable: true }) error!: StageErrorDto | null;

  @ApiProperty({
    type: ProviderExchangeDto,
    required: false,
    nullable: true,
    description: 'Agent stages only',
  })
  provider_exchange?: ProviderExchangeDto | null;

  @ApiProperty({ type: [JournalRecordDto], required: false, description: 'Agent stages only' })
  provider_response_journal?: JournalRecordDto[];

  @ApiProperty({ type: [TraceStep] }) agent_trace!: TraceStep[];
}

class AgentProvenanceDto {
  @ApiProperty({ enum: STAGE_NAMES, enumName: 'StageName' }) stage!: StageName;
  @ApiProperty({ example: 'superagent' }) protocol!: string;
  @ApiProperty({ type: String, nullable: true }) model!: string | null;
  @ApiProperty({ example: 'parsing-v1' }) prompt_version!: string;
  @ApiProperty({ description: 'The bundled rule-based agent answered, not a language model' })
  local_agent!: boolean;
}

export class ProvenanceDto {
  @ApiProperty({ type: String, nullable: true, example: '1.0.0+5d41402abc4b' }) build!: string | null;
  @ApiProperty({ example: 1 }) hotel_tables_version!: number;
  @ApiProperty({ type: [AgentProvenanceDto] }) agents!: AgentProvenanceDto[];
  @ApiProperty({ type: RerunDto, nullable: true }) rerun!: RerunDto | null;
}

class LogSignatureDto implements LogSignature {
  @ApiProperty({ enum: ['Ed25519'] }) algorithm!: 'Ed25519';
  @ApiProperty({ description: 'One of GET /api/signing-keys' }) key_id!: string;
  @ApiProperty({ description: 'Of the answer without its last two lines' }) content_sha256!: string;
  @ApiProperty({ description: 'Base64, over the contract, a space, and `content_sha256`' }) value!: string;
}

export class LifecycleLogDto extends RunHeadDto {
  @ApiProperty({ enum: [LOG_CONTRACT] }) contract!: string;
  @ApiProperty() provenance!: ProvenanceDto;
  @ApiProperty({ type: [EntryDto] }) entries!: EntryDto[];
  @ApiProperty() signature!: LogSignatureDto;
}
