import { Controller, Get } from '@nestjs/common';
import { ApiOperation, ApiProperty, ApiTags } from '@nestjs/swagger';
import { Access } from '../../auth/access.js';
import { ApiData, ApiErrors } from '../../platform/http/api-docs.js';
import { Readiness } from './readiness.js';

class HealthDto {
  @ApiProperty({ enum: ['ok'] }) status!: 'ok';
}

@ApiTags('Service')
@Access('public')
@Controller('health')
export class HealthController {
  constructor(private readonly readiness: Readiness) {}

  @Get('live')
  @ApiOperation({ summary: 'Tell whether the process is up' })
  @ApiData(HealthDto)
  live(): { data: HealthDto } {
    return { data: { status: 'ok' } };
  }

  @Get('ready')
  @ApiOperation({ summary: 'Tell whether the database answers and the process takes new work' })
  @ApiData(HealthDto)
  @ApiErrors({ 503: ['database_unavailable', 'shutting_down'] })
  async ready(): Promise<{ data: HealthDto }> {
    await this.readiness.assertReady();
    return { data: { status: 'ok' } };
  }
}
