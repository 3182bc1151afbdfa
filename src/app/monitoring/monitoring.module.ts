import { Module } from '@nestjs/common';
import { HealthController } from './health.controller.js';
import { MetricsController } from './metrics.controller.js';
import { MetricsService } from './metrics.service.js';
import { Readiness } from './readiness.js';

/** All that a worker without the API serves. */
export const MONITORING_ROUTES = ['/health/live', '/health/ready', '/metrics'];

@Module({ controllers: [HealthController, MetricsController], providers: [MetricsService, Readiness] })
export class MonitoringModule {}
