import { Module } from '@nestjs/common';
import { BuiltInNamespaces } from '../session-state/namespaces/built-in-namespaces.js';
import { SessionStateModule } from '../session-state/session-state.module.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { TaskCardsController } from './cards/task-cards.controller.js';
import { TaskCardsService } from './cards/task-cards.service.js';
import { ContextLoader } from './context/context-loader.js';
import { OrdersController } from './orders/orders.controller.js';
import { OrdersService } from './orders/orders.service.js';
import { BookingRetention } from './retention/booking-retention.js';
import { BOOKING_STATE } from './threads/thread-state.js';
import { TurnRecorder } from './turns/turn-recorder.js';

@Module({
  imports: [SessionsModule, SessionStateModule],
  controllers: [TaskCardsController, OrdersController],
  providers: [TaskCardsService, OrdersService, ContextLoader, TurnRecorder, BookingRetention],
  exports: [ContextLoader, TurnRecorder, BookingRetention],
})
export class BookingModule {
  constructor(namespaces: BuiltInNamespaces) {
    namespaces.register(BOOKING_STATE);
  }
}
