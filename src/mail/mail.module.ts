import { Module } from '@nestjs/common';
import { MailReader } from './mail-reader.js';

@Module({ providers: [MailReader], exports: [MailReader] })
export class MailModule {}
