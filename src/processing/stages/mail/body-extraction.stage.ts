import { Injectable } from '@nestjs/common';
import type { Body } from '../../../mail/body/read-body.js';
import { MailReader } from '../../../mail/mail-reader.js';
import { outputsOf, type Stage, type StageContext, type StageResult } from '../stage.js';
import { DecodedMails } from './decoded-mails.js';
import { unreadIssues } from './unread-issues.js';

@Injectable()
export class BodyExtractionStage implements Stage<'body_extraction'> {
  readonly name = 'body_extraction';

  constructor(
    private readonly mails: DecodedMails,
    private readonly reader: MailReader,
  ) {}

  async run(context: StageContext): Promise<StageResult<Body>> {
    const body = await this.reader.readBody(await this.mails.of(context), context.signal);
    return { input: outputsOf('mime_decoding'), output: body, issues: unreadIssues(body.unread) };
  }
}
