import { ApiError } from '../platform/errors/errors.js';
import { headOf } from './decoding/mail-head.js';
import { signatureOf } from './documents/file-signature.js';

export type MailFormat = 'eml' | 'msg';

const MSG_PROPERTY_STREAM = Buffer.from('__properties_version1.0', 'utf16le');

const NAMES = {
  pdf: 'a PDF',
  zip: 'a ZIP archive or an Office document',
  compound: 'an Office document',
  image: 'an image',
  rtf: 'an RTF document',
  tnef: 'a winmail.dat without its mail',
  packed: 'a compressed archive',
};

export function mailFormatOf(bytes: Buffer): MailFormat | null {
  if (signatureOf(bytes) === 'compound') return bytes.includes(MSG_PROPERTY_STREAM) ? 'msg' : null;
  return headOf(bytes) ? 'eml' : null;
}

/** Judges the headers alone: whatever is broken further in, it is still a mail. */
export function assertIsMail(bytes: Buffer): void {
  if (bytes.length === 0) throw new ApiError(400, 'empty_file', 'The file is empty');
  if (mailFormatOf(bytes)) return;
  const signature = signatureOf(bytes);
  const cause = signature
    ? `it is ${NAMES[signature]}`
    : 'it does not start with mail headers such as From and Subject';
  throw new ApiError(
    422,
    'not_a_mail',
    `The file is not a mail: ${cause}. Send an .eml or Outlook .msg file`,
  );
}
