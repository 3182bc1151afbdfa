import { Global, Module } from '@nestjs/common';
import { AuditEventsController } from './audit-events.controller.js';
import { AuditEventsService } from './audit-events.service.js';
import { AuditRecorder } from './audit-recorder.js';

@Global()
@Module({
  controllers: [AuditEventsController],
  providers: [AuditEventsService, AuditRecorder],
  exports: [AuditRecorder],
})
export class AuditModule {}
