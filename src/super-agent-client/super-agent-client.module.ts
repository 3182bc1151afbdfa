import { Module } from '@nestjs/common';
import { ProviderJournalModule } from '../provider-journal/provider-journal.module.js';
import { SuperAgentClient } from './super-agent-client.js';

@Module({ imports: [ProviderJournalModule], providers: [SuperAgentClient], exports: [SuperAgentClient] })
export class SuperAgentClientModule {}
