import type { BookingMail } from '../../../booking/context/booking-context.js';
import { linkKeys } from '../../../booking/threads/link-keys.js';
import { checkedRequests } from '../facts/outputs.js';
import type { StageContext } from '../stage.js';

export function bookingMailOf(context: StageContext): BookingMail {
  const intake = context.outputOf('intake');
  const headers = context.outputOf('mime_decoding');
  const { from, automatic, unread } = context.outputOf('material_assembly');
  return {
    hotel: context.run.hotel,
    sha256: context.run.source.sha256,
    subject: headers.subject,
    today: intake.today,
    writtenAt: intake.mail_time_source === 'first_upload' ? null : intake.mail_time,
    links: linkKeys(headers),
    requests: checkedRequests(context),
    from,
    automatic,
    unread,
  };
}
