import { Module } from '@nestjs/common';
import { BookingModule } from '../../../booking/booking.module.js';
import { BookingAgentStage } from './booking-agent.stage.js';
import { BookingValidationStage } from './booking-validation.stage.js';
import { ContextAssemblyStage } from './context-assembly.stage.js';
import { TaskCreationStage } from './task-creation.stage.js';
import { ThreadResolutionStage } from './thread-resolution.stage.js';

export const BOOKING_STAGES = [
  ThreadResolutionStage,
  ContextAssemblyStage,
  BookingAgentStage,
  BookingValidationStage,
  TaskCreationStage,
];

@Module({ imports: [BookingModule], providers: BOOKING_STAGES, exports: BOOKING_STAGES })
export class BookingStagesModule {}
