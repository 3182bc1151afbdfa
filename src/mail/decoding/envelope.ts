import { safeLine } from '../text/safe-text.js';
import type { Envelope } from './decoded-mail.js';
import { decodeRawBytes, decodeWords, mailboxesOf } from './header-text.js';
import { parseMailDate } from './mail-date.js';
import type { Headers } from './mail-head.js';

const AUTO_REPLY_SUBJECT =
  /^(?:automatic reply|auto(?:matic)?[ -]?(?:reply|response)|out of (?:the )?office(?: auto ?reply)?|自[动動](?:回[复覆復]|答[复覆]|応答|返信)|ตอบกลับอัตโนมัติ|การตอบกลับอัตโนมัติ)\s?[:：]/i;
const MOST_REFERENCES = 100;
const LONGEST_MESSAGE_ID = 500;

/** With their angle brackets, also where the sender left those off. */
function messageIdsOf(header: string): string[] {
  const ids =
    header.match(/<[^<>]+>/g) ?? header.split(/[\s,]+/).flatMap((id) => (id.includes('@') ? `<${id}>` : []));
  const usable = ids.filter((id) => id.length <= LONGEST_MESSAGE_ID).slice(-MOST_REFERENCES);
  return usable.map((id) => safeLine(id.replace(/\s/g, '')));
}

/** `Auto-Submitted: auto-generated` does not count: booking engines send real bookings with it. */
function automaticKind(
  header: (name: string) => string,
  from: string,
  subject: string,
): Envelope['automatic'] {
  const contentType = header('content-type');
  const isReport = /^multipart\/report/i.test(contentType);
  if (isReport && /disposition-notification/i.test(contentType)) return 'auto_reply';
  if (isReport || header('x-failed-recipients') || /^mailer-daemon@/i.test(from)) return 'bounce';
  const isAutoReply =
    /^auto-replied/i.test(header('auto-submitted')) ||
    /^auto[_-]reply/i.test(header('precedence')) ||
    /^(?!no|false)./i.test(header('x-autoreply') || header('x-autorespond')) ||
    AUTO_REPLY_SUBJECT.test(subject);
  return isAutoReply ? 'auto_reply' : null;
}

export function envelopeOf(headers: Headers, bodyCharset: string | null): Envelope {
  const header = (name: string): string => decodeRawBytes(headers.get(name)?.[0] ?? '', bodyCharset);
  const addresses = (name: string): string[] =>
    mailboxesOf(header(name)).map(({ address }) => safeLine(address));
  const [sender] = mailboxesOf(header('from'));
  const from = safeLine(sender?.address ?? '');
  const subject = safeLine(decodeWords(header('subject'), bodyCharset));
  return {
    subject: subject || null,
    from: from || null,
    from_name: safeLine(sender?.name ?? '') || null,
    reply_to: addresses('reply-to')[0] ?? null,
    to: addresses('to'),
    cc: addresses('cc'),
    date: parseMailDate(header('date')),
    message_id: messageIdsOf(header('message-id'))[0] ?? null,
    in_reply_to: messageIdsOf(header('in-reply-to'))[0] ?? null,
    references: messageIdsOf(header('references')),
    automatic: automaticKind(header, from, subject),
  };
}

/** The topmost Received header is the last server's, which is the hotel's own. */
export function deliveryTimeOf(headers: Headers): string | null {
  const stamps = (headers.get('received') ?? []).map((hop) =>
    parseMailDate(hop.slice(hop.lastIndexOf(';') + 1)),
  );
  return stamps.find(Boolean) ?? null;
}
