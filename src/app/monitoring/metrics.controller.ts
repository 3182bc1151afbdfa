import { Controller, Get, Header, UseGuards } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Access } from '../../auth/access.js';
import { ApiErrors } from '../../platform/http/api-docs.js';
import { registry } from '../../platform/metrics.js';
import { MetricsGuard } from './metrics.guard.js';
import { MetricsService } from './metrics.service.js';

@ApiTags('Service')
@Access('public')
@UseGuards(MetricsGuard)
@Controller('metrics')
export class MetricsController {
  constructor(private readonly metrics: MetricsService) {}

  @Get()
  @Header('content-type', registry.contentType)
  @ApiOperation({
    summary: "Read this instance's Prometheus metrics",
    description:
      'Takes no API key. Where `METRICS_TOKEN` is set, and always in production, send that instead.',
  })
  @ApiOkResponse({ description: 'Success', content: { 'text/plain': { schema: { type: 'string' } } } })
  @ApiErrors({ 401: ['auth_required', 'auth_invalid_credentials'], 403: ['forbidden'] })
  read(): Promise<string> {
    return this.metrics.scrape();
  }
}
