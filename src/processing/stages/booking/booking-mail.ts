import { type BookingMail, MOST_REQUESTS } from '../../../booking/context/booking-context.js';
import { copyKeys } from '../../../booking/threads/copy-keys.js';
import { linkKeys } from '../../../booking/threads/link-keys.js';
import { checkedRequests } from '../facts/outputs.js';
import type { StageContext } from '../stage.js';

export function bookingMailOf(context: StageContext): BookingMail {
  const intake = context.outputOf('intake');
  const headers = context.outputOf('mime_decoding');
  const { from, automatic, unread, parts } = context.outputOf('material_assembly');
  const requests = checkedRequests(context);
  return {
    hotel: context.run.hotel,
    sha256: context.run.source.sha256,
    subject: headers.subject,
    today: intake.today,
    writtenAt: intake.mail_time_source === 'first_upload' ? null : intake.mail_time,
    receivedAt: intake.received_at,
    links: linkKeys(headers),
    copyKeys: copyKeys(headers, parts, requests),
    requests: requests.slice(0, MOST_REQUESTS),
    requestsLeftOut: Math.max(0, requests.length - MOST_REQUESTS),
    from,
    automatic,
    unread,
  };
}
