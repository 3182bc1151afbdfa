import { Injectable } from '@nestjs/common';
import type { DecodedMail } from '../../../mail/decoding/decoded-mail.js';
import { MailReader } from '../../../mail/mail-reader.js';
import { CodedError } from '../../../platform/errors/errors.js';
import type { StageContext } from '../stage.js';

/** Decodes a run's mail once for all its stages. A worker that takes the run over decodes it again. */
@Injectable()
export class DecodedMails {
  private readonly byRun = new WeakMap<StageContext, Promise<DecodedMail>>();

  constructor(private readonly reader: MailReader) {}

  of(context: StageContext): Promise<DecodedMail> {
    const mail = this.byRun.get(context) ?? this.decode(context);
    this.byRun.set(context, mail);
    return mail;
  }

  /** The files can be large, and the agents' stages take long. */
  release(context: StageContext): void {
    this.byRun.delete(context);
  }

  private async decode(context: StageContext): Promise<DecodedMail> {
    const bytes = await context.rawMail();
    return this.reader.decode(bytes, context.signal).catch((error: unknown) => {
      if (context.signal.aborted || !(error instanceof CodedError)) throw error;
      throw new CodedError(error.code, `The mail was not decoded: ${error.message}`);
    });
  }
}
