import { Module } from '@nestjs/common';
import { SourceMessages } from './source-messages.js';

@Module({ providers: [SourceMessages], exports: [SourceMessages] })
export class SourceMessageModule {}
