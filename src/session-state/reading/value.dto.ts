import { ApiProperty } from '@nestjs/swagger';
import type { JsonValue } from '../../platform/json.js';
import { ApiInteger, ApiNullableText, ApiTime, ApiValue } from '../http/state-fields.js';
import {
  CHANGE_TYPES,
  type ChangeType,
  VALUE_SOURCES,
  type ValueSource,
  VISIBILITY_MODES,
  type VisibilityMode,
} from '../vocabulary.js';

export class SlotStateDto {
  @ApiProperty({ example: 'companion' }) slot!: string;
  @ApiProperty({ enum: VISIBILITY_MODES }) visibility_mode!: VisibilityMode;
  @ApiInteger(1) schema_version!: number;
  @ApiProperty({ description: 'False when never written, or deleted. A written null is present' })
  present!: boolean;
  @ApiProperty({ example: 'main' }) branch_id!: string;
}

class SlotViewDto extends SlotStateDto {
  @ApiProperty({ example: 'quest_flags' }) namespace!: string;
  @ApiProperty() session_id!: string;
  @ApiProperty({ type: [String], description: 'The mutation that set it, if any' })
  source_mutation_ids!: string[];
}

export class ResolvedDto extends SlotViewDto {
  @ApiProperty({ enum: VALUE_SOURCES }) source!: ValueSource;
  @ApiValue() value!: JsonValue;
  @ApiNullableText("The snapshot's floor, or the floor that wrote the live head") floor_id!: string | null;
  @ApiTime({ nullable: true }) updated_at!: number | null;
}

export class SnapshotEntryDto extends SlotViewDto {
  @ApiProperty() floor_id!: string;
  @ApiTime({ nullable: true }) committed_at!: number | null;
}

export class SnapshotDto extends SnapshotEntryDto {
  @ApiValue() value!: JsonValue;
}

export class DiffDto {
  @ApiProperty({ example: 'quest_flags' }) namespace!: string;
  @ApiProperty({ example: 'companion' }) slot!: string;

  @ApiProperty({ enum: CHANGE_TYPES, description: '`added` is present only on the right' })
  change_type!: ChangeType;

  @ApiNullableText('Null when the side has no record of the slot') left_floor_id!: string | null;
  @ApiNullableText() right_floor_id!: string | null;
  @ApiProperty() left_present!: boolean;
  @ApiProperty() right_present!: boolean;
  @ApiValue({ required: false }) left_value?: JsonValue;
  @ApiValue({ required: false }) right_value?: JsonValue;
}
