import { Injectable } from '@nestjs/common';
import { outputsOf, type Stage, type StageContext, type StageResult } from '../stage.js';
import { DecodedMails } from './decoded-mails.js';
import type { MailOutputs } from './outputs.js';
import { unreadIssues } from './unread-issues.js';

@Injectable()
export class MimeDecodingStage implements Stage<'mime_decoding'> {
  readonly name = 'mime_decoding';

  constructor(private readonly mails: DecodedMails) {}

  async run(context: StageContext): Promise<StageResult<MailOutputs['mime_decoding']>> {
    const { envelope, files, unread } = await this.mails.of(context);
    const attachments = files.map((file) => ({
      filename: file.filename,
      sha256: file.sha256,
      content_type: file.contentType,
      size_bytes: file.bytes.length,
      inline: file.isInline,
    }));
    return {
      input: outputsOf('intake'),
      output: { ...envelope, attachments, unread },
      issues: unreadIssues(unread),
    };
  }
}
