import { ApiProperty } from '@nestjs/swagger';
import { TextField } from '../../platform/http/fields.js';
import { ApiInteger, NamespaceField } from '../http/state-fields.js';
import {
  REPLAY_SAFETIES,
  type ReplaySafety,
  VISIBILITY_MODES,
  type VisibilityMode,
  WRITE_MODES,
  type WriteMode,
} from '../vocabulary.js';

export class NewNamespaceDto {
  @NamespaceField({ description: '`game_state` and `game_state.*` are reserved' })
  namespace!: string;

  @NamespaceField({ description: 'A label; it does not restrict who writes', example: 'plugin' })
  logical_owner_type!: string;

  @TextField({ maxLength: 256, pattern: /^[a-z0-9@][a-z0-9._:@/-]*$/, example: 'quest-plugin' })
  logical_owner_id!: string;
}

class WriteCapabilitiesDto {
  @ApiProperty() client_writable!: boolean;
  @ApiProperty({ enum: WRITE_MODES, isArray: true }) allowed_write_modes!: readonly WriteMode[];
  @ApiProperty() supports_snapshot!: boolean;
  @ApiProperty() supports_diff!: boolean;
}

class SlotCapabilitiesDto extends WriteCapabilitiesDto {
  @ApiProperty() client_readable!: boolean;
}

export class SlotTemplateDto extends WriteCapabilitiesDto {
  @ApiProperty({ enum: VISIBILITY_MODES }) default_visibility_mode!: VisibilityMode;
  @ApiProperty({ enum: WRITE_MODES }) default_write_mode!: WriteMode;
  @ApiProperty({ enum: REPLAY_SAFETIES }) default_replay_safety!: ReplaySafety;
  @ApiProperty({ enum: ['system_default'] }) replay_policy_source!: 'system_default';
}

export class SlotDto {
  @ApiProperty({ example: 'companion' }) slot!: string;
  @ApiProperty({ enum: ['public_stable'] }) exposure_lifecycle!: 'public_stable';
  @ApiProperty({ enum: VISIBILITY_MODES }) visibility_mode!: VisibilityMode;
  @ApiProperty({ enum: WRITE_MODES }) default_write_mode!: WriteMode;
  @ApiProperty({ enum: REPLAY_SAFETIES }) default_replay_safety!: ReplaySafety;
  @ApiInteger(1) schema_version!: number;
  @ApiInteger(1_048_576, 'For the text `{"present":true,"value":…}`, in UTF-8') size_budget_bytes!: number;
  @ApiProperty() capabilities!: SlotCapabilitiesDto;
}

const CUSTOM_ONLY = { required: false, description: 'Only for a custom namespace' };

export class NamespaceDto {
  @ApiProperty({ example: 'quest_flags' }) namespace!: string;
  @ApiProperty({ enum: ['custom', 'built_in'] }) owner_kind!: 'custom' | 'built_in';
  @ApiProperty({ ...CUSTOM_ONLY, example: 'plugin' }) logical_owner_type?: string;
  @ApiProperty({ ...CUSTOM_ONLY, example: 'quest-plugin' }) logical_owner_id?: string;
  @ApiProperty(CUSTOM_ONLY) default_slot_template?: SlotTemplateDto;

  @ApiProperty({
    type: [SlotDto],
    description: 'A custom slot is listed from its first write or deletion on',
  })
  slots!: SlotDto[];
}
