import { ApiProperty } from '@nestjs/swagger';
import type { JsonValue } from '../../platform/json.js';
import { ApiInteger, ApiNullableText, ApiTime, ApiValue } from '../http/state-fields.js';
import { SlotStateDto, SnapshotEntryDto } from '../reading/value.dto.js';
import { BlockerDto } from '../replay-gate.js';
import {
  MUTATION_STATUSES,
  type MutationStatus,
  REPLAY_SAFETIES,
  type ReplaySafety,
  VISIBILITY_MODES,
  type VisibilityMode,
  WRITE_MODES,
  type WriteMode,
} from '../vocabulary.js';

export class BindingDto {
  @ApiProperty() domain_id!: string;
  @ApiProperty({ description: 'For a mail thread, `hotel:` and the id of its hotel' }) account_id!: string;
  @ApiProperty({ enum: ['session_state'] }) manager_kind!: 'session_state';
  @ApiProperty({ enum: ['session'] }) host_type!: 'session';
  @ApiProperty({ description: 'The session' }) host_id!: string;
  @ApiProperty({ example: 'quest_flags' }) state_namespace!: string;
  @ApiProperty({ example: true }) require_caller_owner!: boolean;
  @ApiProperty({ example: false }) allow_auto_create_collection!: boolean;
  @ApiTime() created_at!: number;
  @ApiTime() updated_at!: number;
}

export class MutationDto {
  @ApiProperty() id!: string;
  @ApiProperty({ example: 'quest_flags' }) state_namespace!: string;
  @ApiProperty({ example: 'companion' }) target_slot!: string;
  @ApiProperty() session_id!: string;
  @ApiProperty({ example: 'main' }) branch_id!: string;
  @ApiProperty({ enum: VISIBILITY_MODES }) visibility_mode!: VisibilityMode;
  @ApiProperty({ enum: WRITE_MODES }) write_mode!: WriteMode;
  @ApiProperty({ enum: MUTATION_STATUSES, example: 'applied' }) status!: MutationStatus;
  @ApiProperty({ enum: REPLAY_SAFETIES }) replay_safety!: ReplaySafety;
  @ApiNullableText("The turn's floor; null for a direct write") source_floor_id!: string | null;
  @ApiNullableText('The same floor') source_snapshot_floor_id!: string | null;
  @ApiNullableText('The `x-request-id` of the request that made it') request_id!: string | null;
  @ApiNullableText("Null for a client's write") run_id!: string | null;
  @ApiNullableText('`live:NAMESPACE:SLOT:branch:BRANCH`') live_head_key!: string | null;
  @ApiNullableText("The error code of the turn's failed commit") discard_reason!: string | null;
  @ApiNullableText() blocked_reason!: string | null;
  @ApiInteger(40, 'Of the text `{"present":…,"value":…}`, in UTF-8') payload_size_bytes!: number;
  @ApiProperty() payload_present!: boolean;

  @ApiProperty({
    description: 'The first 256 characters',
    example: '{"present":true,"value":{"mood":"ally"}}',
  })
  payload_preview!: string;

  @ApiTime() created_at!: number;
  @ApiTime() updated_at!: number;
  @ApiTime({ nullable: true }) applied_at!: number | null;
}

class PayloadDto {
  @ApiProperty() present!: boolean;
  @ApiValue() value!: JsonValue;
}

export class MutationDetailDto extends MutationDto {
  @ApiProperty() payload!: PayloadDto;
}

const RECORD_SIZE = 'Of the whole record, as the quotas count it';

export class HeadDto extends SlotStateDto {
  @ApiProperty({ example: 'quest_flags' }) state_namespace!: string;
  @ApiNullableText('Null after a direct write') source_floor_id!: string | null;
  @ApiProperty() last_mutation_id!: string;
  @ApiTime() updated_at!: number;
  @ApiInteger(100, RECORD_SIZE) payload_size_bytes!: number;
}

export class SnapshotSummaryDto extends SnapshotEntryDto {
  @ApiInteger(100, RECORD_SIZE) payload_size_bytes!: number;
}

export class ReplaySafetyDto {
  @ApiProperty() allowed!: boolean;
  @ApiProperty({ type: [BlockerDto] }) blockers!: BlockerDto[];
}
