import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { AuditTrail } from '../audit/audit-trail.js';
import { Audited, CurrentAudit } from '../audit/audited.js';
import { ApiData, ApiErrors } from '../platform/http/api-docs.js';
import { type Page, PageMeta } from '../platform/http/paging.js';
import { UuidPipe } from '../platform/http/validation.pipe.js';
import { Access } from './access.js';
import { ApiKeyDto, ApiKeyQuery, CreatedApiKeyDto, NewApiKeyDto } from './api-key.dto.js';
import { ApiKeysService } from './api-keys.service.js';

@ApiTags('Admin')
@Access({ permission: 'SYSTEM_ADMIN' })
@Controller('api/admin/api-keys')
export class ApiKeysController {
  constructor(private readonly keys: ApiKeysService) {}

  @Post()
  @Audited('api_key.create')
  @ApiOperation({
    summary: 'Create an API key',
    description: 'Copy `data.key` now: it is never shown again.',
  })
  @ApiData(CreatedApiKeyDto, { status: 201 })
  async create(
    @Body() body: NewApiKeyDto,
    @CurrentAudit() audit: AuditTrail,
  ): Promise<{ data: CreatedApiKeyDto }> {
    return { data: await this.keys.create(body, audit) };
  }

  @Get()
  @ApiOperation({ summary: 'List API keys, newest first' })
  @ApiData([ApiKeyDto], { meta: PageMeta })
  list(@Query() query: ApiKeyQuery): Promise<Page<ApiKeyDto>> {
    return this.keys.list(query);
  }

  @Delete(':id')
  @Audited('api_key.revoke', 'id')
  @ApiOperation({ summary: 'Revoke an API key', description: 'It stops working on every instance at once.' })
  @ApiData(ApiKeyDto)
  @ApiErrors({ 404: ['not_found'] })
  async revoke(
    @Param('id', UuidPipe) id: string,
    @CurrentAudit() audit: AuditTrail,
  ): Promise<{ data: ApiKeyDto }> {
    return { data: await this.keys.revoke(id, audit) };
  }
}
