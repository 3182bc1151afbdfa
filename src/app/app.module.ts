import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE, DiscoveryModule } from '@nestjs/core';
import { AuditModule } from '../audit/audit.module.js';
import { AuthGuard } from '../auth/auth.guard.js';
import { AuthModule } from '../auth/auth.module.js';
import { FeatureFlagGuard } from '../feature-flags/feature-flag.guard.js';
import { HotelGuard } from '../hotel-scope/hotel.guard.js';
import { HotelScopeModule } from '../hotel-scope/hotel-scope.module.js';
import { JsonBodyGuard } from '../platform/http/json-body.guard.js';
import { ValidationPipe } from '../platform/http/validation.pipe.js';
import { type Platform, PlatformModule } from '../platform/platform.module.js';
import { ReplayModule } from '../replay/replay.module.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { ErrorFilter } from './error.filter.js';
import { MonitoringModule } from './monitoring/monitoring.module.js';
import { PageController } from './page/page.controller.js';
import { SigningKeysController } from './signing-keys.controller.js';

/** The order is part of the HTTP contract. */
const GUARDS = [FeatureFlagGuard, AuthGuard, HotelGuard, JsonBodyGuard];

@Module({
  imports: [
    DiscoveryModule,
    MonitoringModule,
    AuditModule,
    AuthModule,
    HotelScopeModule,
    SessionsModule,
    ReplayModule,
  ],
  controllers: [SigningKeysController, PageController],
  providers: [
    ...GUARDS.map((guard) => ({ provide: APP_GUARD, useClass: guard })),
    { provide: APP_PIPE, useClass: ValidationPipe },
    { provide: APP_FILTER, useClass: ErrorFilter },
  ],
})
export class AppModule {
  static on(platform: Platform): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.of(platform)] };
  }
}
