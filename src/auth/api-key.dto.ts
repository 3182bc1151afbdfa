import { ApiProperty } from '@nestjs/swagger';
import { EnumField, TextField, UuidField } from '../platform/http/fields.js';
import { PageQuery } from '../platform/http/paging.js';
import { type Permission, PERMISSIONS } from './caller.js';

export class NewApiKeyDto {
  @TextField({ description: 'Keys of one account share its replays and sessions', example: 'qa-team' })
  account!: string;

  @EnumField(PERMISSIONS, { list: { max: 20 }, default: [], example: ['SYSTEM_DEBUG_EML_RUN'] })
  permissions!: Permission[];

  @UuidField({ list: { max: 1000 }, default: [], description: 'Ids from GET /api/admin/hotels' })
  hotel_ids!: string[];

  @TextField({ optional: true, description: 'A label for the list of keys', example: 'Nightly regression' })
  name?: string;
}

export class ApiKeyQuery extends PageQuery {
  @TextField({ optional: true })
  account?: string;
}

export class ApiKeyDto {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ type: String, nullable: true, example: 'Nightly regression' }) name!: string | null;
  @ApiProperty({ example: 'qa-team' }) account!: string;
  @ApiProperty({ enum: PERMISSIONS, isArray: true }) permissions!: Permission[];
  @ApiProperty({ type: [String], format: 'uuid' }) hotel_ids!: string[];
  @ApiProperty({ format: 'date-time' }) created_at!: string;
  @ApiProperty({ type: String, format: 'date-time', nullable: true }) revoked_at!: string | null;
}

export class CreatedApiKeyDto extends ApiKeyDto {
  @ApiProperty({ description: 'Shown only here; the server keeps its hash', example: 'abk_…' })
  key!: string;
}
