import { Module } from '@nestjs/common';
import { ProviderJournal } from './provider-journal.js';

@Module({ providers: [ProviderJournal], exports: [ProviderJournal] })
export class ProviderJournalModule {}
