import { Module } from '@nestjs/common';
import { MailModule } from '../../../mail/mail.module.js';
import { AttachmentExtractionStage } from './attachment-extraction.stage.js';
import { BodyExtractionStage } from './body-extraction.stage.js';
import { DecodedMails } from './decoded-mails.js';
import { IntakeStage } from './intake.stage.js';
import { MaterialAssemblyStage } from './material-assembly.stage.js';
import { MimeDecodingStage } from './mime-decoding.stage.js';

export const MAIL_STAGES = [
  IntakeStage,
  MimeDecodingStage,
  BodyExtractionStage,
  AttachmentExtractionStage,
  MaterialAssemblyStage,
];

@Module({ imports: [MailModule], providers: [DecodedMails, ...MAIL_STAGES], exports: MAIL_STAGES })
export class MailStagesModule {}
