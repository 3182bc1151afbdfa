import { Injectable } from '@nestjs/common';
import { MailReader } from '../../../mail/mail-reader.js';
import { readAttachments, type Attachments } from '../../../mail/read-attachments.js';
import { outputsOf, type Stage, type StageContext, type StageResult } from '../stage.js';
import { DecodedMails } from './decoded-mails.js';
import { unreadIssues } from './unread-issues.js';

@Injectable()
export class AttachmentExtractionStage implements Stage<'attachment_extraction'> {
  readonly name = 'attachment_extraction';

  constructor(
    private readonly mails: DecodedMails,
    private readonly reader: MailReader,
  ) {}

  async run(context: StageContext): Promise<StageResult<Attachments>> {
    const mail = await this.mails.of(context);
    this.mails.release(context);
    const output = await readAttachments(
      this.reader,
      mail,
      context.outputOf('body_extraction'),
      context.signal,
    );
    return {
      input: outputsOf('mime_decoding', 'body_extraction'),
      output,
      issues: unreadIssues(output.unread),
    };
  }
}
