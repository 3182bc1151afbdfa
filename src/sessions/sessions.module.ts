import { Module } from '@nestjs/common';
import { ProviderJournalModule } from '../provider-journal/provider-journal.module.js';
import { SessionStateModule } from '../session-state/session-state.module.js';
import { SuperAgentClientModule } from '../super-agent-client/super-agent-client.module.js';
import { FloorsController } from './floors/floors.controller.js';
import { FloorsService } from './floors/floors.service.js';
import { HotelSessions } from './hotel-sessions.js';
import { TurnJournalController } from './journal/turn-journal.controller.js';
import { TurnJournalService } from './journal/turn-journal.service.js';
import { SessionsController } from './sessions.controller.js';
import { SessionsService } from './sessions.service.js';
import { ChatPrompts } from './turns/chat-prompts.js';
import { DryRunService } from './turns/dry-run.service.js';
import { TurnLocks } from './turns/turn-locks.js';
import { TurnRecords } from './turns/turn-records.js';
import { TurnRunner } from './turns/turn-runner.js';
import { TurnTransactions } from './turns/turn-transactions.js';
import { TurnsController } from './turns/turns.controller.js';

@Module({
  imports: [SessionStateModule, SuperAgentClientModule, ProviderJournalModule],
  controllers: [SessionsController, FloorsController, TurnsController, TurnJournalController],
  providers: [
    SessionsService,
    FloorsService,
    HotelSessions,
    TurnRunner,
    TurnTransactions,
    TurnRecords,
    TurnLocks,
    ChatPrompts,
    DryRunService,
    TurnJournalService,
  ],
  exports: [HotelSessions],
})
export class SessionsModule {}
