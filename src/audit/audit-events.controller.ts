import { Controller, Get, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Access } from '../auth/access.js';
import { ApiData } from '../platform/http/api-docs.js';
import { type Page, PageMeta } from '../platform/http/paging.js';
import { AuditEventDto, AuditEventQuery } from './audit-event.dto.js';
import { AuditEventsService } from './audit-events.service.js';

@ApiTags('Admin')
@Access({ permission: 'SYSTEM_ADMIN' })
@Controller('api/admin/audit-events')
export class AuditEventsController {
  constructor(private readonly events: AuditEventsService) {}

  @Get()
  @ApiOperation({ summary: 'Read the audit, newest first' })
  @ApiData([AuditEventDto], { meta: PageMeta })
  list(@Query() query: AuditEventQuery): Promise<Page<AuditEventDto>> {
    return this.events.list(query);
  }
}
