import { isAscii } from 'node:buffer';
import msgreader, { type FieldsData } from '@kenjiuno/msgreader';
import iconv from 'iconv-lite';
import { LIMITS, limitExceeded, unreadable } from '../limits.js';
import { legacyCharsetOf } from '../text/decode-text.js';
import { mailFile, type DecodedMail } from './decoded-mail.js';
import { deliveryTimeOf, envelopeOf } from './envelope.js';
import { localMailDate, parseMailDate } from './mail-date.js';
import { parseHeaders, type Headers } from './mail-head.js';
import { outlookBodyPieces } from './outlook-body.js';

const MsgReader = msgreader.default;

/** The Windows code page of a non-Unicode file, by its language. */
const CODE_PAGE_OF_LOCALE: Record<number, number> = {
  1028: 950,
  1041: 932,
  1042: 949,
  1054: 874,
  2052: 936,
  3076: 950,
};
/** The subject and the body, where they are not Unicode. */
const ANSI_TEXT = /^(?:0037|1000|1013)001e$/i;
const THREAD_PROPERTIES = { 'in-reply-to': '1042', references: '1039' };

function open(bytes: Buffer, ansiEncoding: string): InstanceType<typeof MsgReader> {
  const reader = new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  reader.parserConfig = { ansiEncoding, includeRawProps: true };
  return reader;
}

/** `fields` were read as Latin-1, which keeps their bytes. The code page may be missing or wrong. */
function ansiEncodingOf(fields: FieldsData): string {
  const { messageCodepage, messageLocaleId = 0, internetCodepage, rawProps = [] } = fields;
  const codePages = [messageCodepage, CODE_PAGE_OF_LOCALE[messageLocaleId], internetCodepage];
  const declared = codePages.map((codePage) => `cp${codePage}`).find((name) => iconv.encodingExists(name));
  const texts = rawProps.filter(({ propertyTag = '' }) => ANSI_TEXT.test(propertyTag));
  const bytes = Buffer.from(texts.map(({ value }) => String(value)).join('\n'), 'latin1');
  return legacyCharsetOf(bytes, declared) ?? (isAscii(bytes) ? (declared ?? 'cp1252') : 'utf8');
}

/** A received mail keeps its headers. One saved from Sent Items has only Outlook's own fields. */
function headersOf(fields: FieldsData): Headers {
  const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
  const headers = parseHeaders(asBytes(fields.headers?.split(/\r?\n\r?\n/)[0] ?? ''));
  const fill = (name: string, value: unknown): void => {
    if (typeof value === 'string' && value && !headers.has(name)) headers.set(name, [asBytes(value)]);
  };
  const recipients = (type: string): string | undefined =>
    fields.recipients
      ?.flatMap((each) => (each.recipType === type ? (each.smtpAddress ?? each.email) : []))
      .join(', ');
  const sender = fields.senderSmtpAddress ?? fields.sentRepresentingSmtpAddress ?? fields.senderEmail;

  if (fields.subject) headers.delete('subject');
  fill('subject', fields.subject);
  fill('from', sender && `"${fields.senderName?.replaceAll('"', '') ?? ''}" <${sender}>`);
  fill('to', recipients('to'));
  fill('cc', recipients('cc'));
  fill('date', fields.clientSubmitTime);
  fill('message-id', fields.messageId);
  for (const [name, tag] of Object.entries(THREAD_PROPERTIES)) {
    fill(name, fields.rawProps?.find((property) => property.propertyTag?.startsWith(tag))?.value);
  }
  return headers;
}

export function decodeMsg(bytes: Buffer): DecodedMail {
  // The code page that the text is in is itself one of the fields.
  const reader = open(bytes, ansiEncodingOf(open(bytes, 'latin1').getFileData()));
  const fields = reader.getFileData();
  if (fields.error) throw unreadable('it is a damaged Outlook file');
  const attachments = fields.attachments ?? [];
  if (attachments.length > LIMITS.mimeParts)
    throw limitExceeded('the mail has', LIMITS.mimeParts, 'attachments');

  const headers = headersOf(fields);
  return {
    envelope: envelopeOf(headers, null),
    deliveryTime: deliveryTimeOf(headers) ?? parseMailDate(fields.messageDeliveryTime),
    body: outlookBodyPieces({
      plain: fields.body,
      html: fields.bodyHtml ?? fields.html,
      compressedRtf: fields.compressedRtf,
      codePage: `cp${fields.internetCodepage}`,
    }),
    files: attachments.map((attachment) => {
      // A link or an OLE object has no bytes. It stays in the list, as an empty file that was not read.
      const hasContent = attachment.innerMsgContent ?? attachment.dataId !== undefined;
      const { fileName, content } = hasContent
        ? reader.getAttachment(attachment)
        : { fileName: undefined, content: Buffer.alloc(0) };
      return mailFile(
        fileName ?? attachment.fileName ?? attachment.fileNameShort ?? attachment.name ?? '',
        content,
        {
          contentType: attachment.attachMimeTag,
          contentId: attachment.pidContentId,
          isInline: attachment.attachmentHidden === true,
        },
      );
    }),
    localDate: localMailDate(headers.get('date')?.[0]),
    unread: [],
  };
}
