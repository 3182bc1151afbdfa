import { ApiProperty } from '@nestjs/swagger';
import { EnumField, JsonField, TextField } from '../platform/http/fields.js';
import type { JsonValue } from '../platform/json.js';
import type { HostSession } from '../session-state/host/host.js';
import { SortedPageQuery } from '../session-state/http/counted-page.js';
import { ApiTime } from '../session-state/http/state-fields.js';

const STATUSES = ['active', 'archived'] as const;
const KEPT = { optional: true, nullable: true, description: 'Kept for the client; it does not affect turns' };

export class SessionFieldsDto {
  @TextField({ optional: true, nullable: true, anyText: true, example: 'The northern quest' })
  title?: string | null;

  @EnumField(STATUSES, { optional: true, description: 'An archived session can be read, but not written' })
  status?: HostSession['status'];

  @JsonField({ ...KEPT, example: { client: 'desk-app' } }) metadata?: JsonValue;
  @TextField(KEPT) preset_id?: string | null;
  @TextField(KEPT) regex_profile_id?: string | null;
  @TextField(KEPT) worldbook_profile_id?: string | null;
  @TextField(KEPT) model_provider?: string | null;
  @TextField(KEPT) model_name?: string | null;
  @JsonField(KEPT) model_params?: JsonValue;
  @TextField(KEPT) prompt_mode?: string | null;
}

const ALWAYS_NULL = { type: Object, nullable: true, description: 'Always null' };

export class SessionDto extends SessionFieldsDto {
  @ApiProperty() id!: string;
  @ApiProperty(ALWAYS_NULL) character_binding!: null;
  @ApiProperty(ALWAYS_NULL) user_binding!: null;
  @ApiTime() created_at!: number;
  @ApiTime() updated_at!: number;
}

export class SessionQuery extends SortedPageQuery {
  @EnumField(STATUSES, { optional: true }) status?: HostSession['status'];
  @EnumField(['created_at', 'updated_at'], { default: 'created_at' }) sort_by!: string;
}
