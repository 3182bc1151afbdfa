import { ApiProperty } from '@nestjs/swagger';
import { EnumField, TextField, TimeField, UuidField } from '../platform/http/fields.js';
import { PageQuery } from '../platform/http/paging.js';
import { AUDIT_OUTCOMES, type AuditOutcome } from './audit-event.entity.js';

export class AuditEventQuery extends PageQuery {
  @TextField({ optional: true, description: 'Such as a replay id' }) resource_id?: string;
  @TextField({ optional: true, description: 'Such as `lifecycle_log.read`' }) action?: string;
  @EnumField(AUDIT_OUTCOMES, { optional: true }) outcome?: AuditOutcome;
  @TextField({ optional: true }) account?: string;
  @UuidField({ optional: true }) hotel_id?: string;
  @TextField({ optional: true }) request_id?: string;
  @TimeField({ optional: true, description: 'Inclusive' }) since?: string;
  @TimeField({ optional: true, description: 'Inclusive' }) until?: string;
}

export class AuditEventDto {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'lifecycle_log.read' }) action!: string;
  @ApiProperty({ enum: AUDIT_OUTCOMES }) outcome!: AuditOutcome;
  @ApiProperty({ type: String, nullable: true, example: null }) error_code!: string | null;
  @ApiProperty({ type: String, nullable: true }) resource_id!: string | null;
  @ApiProperty({ example: 'qa-team' }) account!: string;
  @ApiProperty({ description: "The API key's id, or `oidc:` and a token's subject" }) credential_id!: string;
  @ApiProperty({ type: String, format: 'uuid', nullable: true }) hotel_id!: string | null;
  @ApiProperty() request_id!: string;
  @ApiProperty({ format: 'date-time' }) occurred_at!: string;
}
