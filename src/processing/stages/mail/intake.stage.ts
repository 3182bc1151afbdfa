import { Injectable } from '@nestjs/common';
import { deliveryTimeOf } from '../../../mail/decoding/envelope.js';
import { parseMailDate } from '../../../mail/decoding/mail-date.js';
import { headOf } from '../../../mail/decoding/mail-head.js';
import type { Issue } from '../../../mail/findings.js';
import type { Stage, StageContext, StageResult } from '../stage.js';
import { DecodedMails } from './decoded-mails.js';
import type { MailOutputs } from './outputs.js';

type Intake = MailOutputs['intake'];

const dayFormats = new Map<string, Intl.DateTimeFormat>();

function dayIn(timeZone: string, time: string): string {
  // Swedish writes dates as ISO 8601 does.
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  dayFormats.set(timeZone, format);
  return format.format(new Date(time));
}

function dateIssues(source: Intake['mail_time_source']): Issue[] {
  if (source === 'date_header') return [];
  const instead = source === 'received_header' ? 'its time of delivery' : 'the time of its first upload';
  return [
    {
      code: 'mail_date_unusable',
      severity: 'advisory',
      message: `The mail has no usable Date header, so ${instead} counts`,
    },
  ];
}

/** Settles which day is "today" for the run, so that an old mail replays the same. */
@Injectable()
export class IntakeStage implements Stage<'intake'> {
  readonly name = 'intake';

  constructor(private readonly mails: DecodedMails) {}

  async run(context: StageContext): Promise<StageResult<Intake>> {
    const { source, hotel } = context.run;
    const { format, written, delivered } = await this.timesOf(context);
    const mail_time = written ?? delivered ?? source.firstReceivedAt.toISOString();
    const mail_time_source = written ? 'date_header' : delivered ? 'received_header' : 'first_upload';
    return {
      input: { source_message_id: source.id, time_zone: hotel.time_zone },
      output: {
        sha256: source.sha256,
        size_bytes: source.sizeBytes,
        format,
        mail_time,
        mail_time_source,
        today: dayIn(hotel.time_zone, mail_time),
        received_at: delivered,
      },
      issues: dateIssues(mail_time_source),
    };
  }

  /** Of an .eml only the headers are read, so that a fault further in is blamed on `mime_decoding`. */
  private async timesOf(
    context: StageContext,
  ): Promise<{ format: Intake['format']; written: string | null; delivered: string | null }> {
    const headers = headOf(await context.rawMail());
    if (headers)
      return {
        format: 'eml',
        written: parseMailDate(headers.get('date')?.[0]),
        delivered: deliveryTimeOf(headers),
      };
    const { envelope, deliveryTime } = await this.mails.of(context);
    return { format: 'msg', written: envelope.date, delivered: deliveryTime };
  }
}
