import { Module } from '@nestjs/common';
import { SourceMessageModule } from '../mail/source/source-message.module.js';
import { ProviderJournalModule } from '../provider-journal/provider-journal.module.js';
import { SuperAgentClientModule } from '../super-agent-client/super-agent-client.module.js';
import { ProcessingRuns } from './runs/processing-runs.js';
import { BOOKING_STAGES, BookingStagesModule } from './stages/booking/index.js';
import { FACT_STAGES } from './stages/facts/index.js';
import { MAIL_STAGES, MailStagesModule } from './stages/mail/index.js';
import type { Stage } from './stages/stage.js';
import { RunWatch } from './worker/run-watch.js';
import { RunWorker, STAGES } from './worker/run-worker.js';

@Module({
  imports: [
    MailStagesModule,
    BookingStagesModule,
    SourceMessageModule,
    SuperAgentClientModule,
    ProviderJournalModule,
  ],
  providers: [
    ...FACT_STAGES,
    {
      provide: STAGES,
      inject: [...MAIL_STAGES, ...FACT_STAGES, ...BOOKING_STAGES],
      useFactory: (...stages: Stage[]) => Object.fromEntries(stages.map((stage) => [stage.name, stage])),
    },
    ProcessingRuns,
    RunWatch,
    RunWorker,
  ],
  exports: [ProcessingRuns],
})
export class ProcessingModule {}
