import { Module } from '@nestjs/common';
import { BookingModule } from '../booking/booking.module.js';
import { SourceMessageModule } from '../mail/source/source-message.module.js';
import { ProcessingModule } from '../processing/processing.module.js';
import { ProviderJournalModule } from '../provider-journal/provider-journal.module.js';
import { ReplayComparer } from './compare/replay-comparer.js';
import { EvidenceController } from './log/evidence.controller.js';
import { EvidenceService } from './log/evidence.service.js';
import { ReplayStatusService } from './replay-status.service.js';
import { ReplayController } from './replay.controller.js';
import { ReplaysController } from './replays.controller.js';
import { Purge } from './retention/purge.js';
import { ReplayStopper } from './retention/replay-stopper.js';
import { ReplayStarter } from './upload/replay-starter.js';

@Module({
  imports: [ProcessingModule, BookingModule, SourceMessageModule, ProviderJournalModule],
  controllers: [ReplaysController, ReplayController, EvidenceController],
  providers: [ReplayStarter, ReplayStatusService, ReplayStopper, ReplayComparer, EvidenceService, Purge],
})
export class ReplayModule {}
