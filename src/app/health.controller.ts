import { setTimeout as sleep } from 'node:timers/promises';
import { Controller, Get } from '@nestjs/common';
import { ApiOperation, ApiProperty, ApiTags } from '@nestjs/swagger';
import { Access } from '../auth/access.js';
import { Database } from '../platform/database/database.js';
import { DatabaseUnavailable } from '../platform/database/outages.js';
import { NO_SCOPE } from '../platform/database/transaction.js';
import { ApiData, ApiErrors } from '../platform/http/api-docs.js';

const READY_DEADLINE_MS = 3000;

class HealthDto {
  @ApiProperty({ enum: ['ok'] }) status!: 'ok';
}

@ApiTags('Service')
@Access('public')
@Controller('health')
export class HealthController {
  constructor(private readonly database: Database) {}

  @Get('live')
  @ApiOperation({ summary: 'Tell whether the process is up' })
  @ApiData(HealthDto)
  live(): { data: HealthDto } {
    return { data: { status: 'ok' } };
  }

  @Get('ready')
  @ApiOperation({ summary: 'Tell whether the database answers' })
  @ApiData(HealthDto)
  @ApiErrors({ 503: ['database_unavailable'] })
  async ready(): Promise<{ data: HealthDto }> {
    const answer = await Promise.race([
      this.database.query(NO_SCOPE, 'SELECT'),
      sleep(READY_DEADLINE_MS, null, { ref: false }),
    ]);
    if (!answer) throw new DatabaseUnavailable('no answer in time');
    return { data: { status: 'ok' } };
  }
}
