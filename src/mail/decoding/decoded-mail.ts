import { sha256Hex } from '../../platform/hashing.js';
import type { Material, UnreadMaterial } from '../material.js';
import { safeLine } from '../text/safe-text.js';

/** What the headers say, with card data masked. */
export interface Envelope {
  subject: string | null;
  from: string | null;
  from_name: string | null;
  reply_to: string | null;
  to: string[];
  cc: string[];
  /** ISO 8601 UTC, or null when the Date header is missing or broken. */
  date: string | null;
  message_id: string | null;
  in_reply_to: string | null;
  references: string[];
  automatic: Material['automatic'];
}

/** Not yet masked. */
export interface BodyPiece {
  type: 'plain' | 'html';
  text: string;
  /** Where the body comes in two versions, the one that this piece belongs to. */
  version: 'plain' | 'rich' | 'both';
}

export interface MailFile {
  filename: string;
  contentType: string;
  charset: string | null;
  contentId: string | null;
  /** Shown within the body, not offered as a download. */
  isInline: boolean;
  /** Its content has joined the mail's own body and files, as a winmail.dat's does. */
  isUnpacked: boolean;
  bytes: Buffer;
  sha256: string;
}

export interface DecodedMail {
  envelope: Envelope;
  /** When the receiving server took it, by that server's own header. */
  deliveryTime: string | null;
  body: BodyPiece[];
  files: MailFile[];
  /** The Date header by the sender's clock, as a forward gives it: `Mon, 11 Jan 2027 09:14 +0700`. */
  localDate?: string | null;
  unread: UnreadMaterial[];
}

const LONGEST_FILENAME = 255;

export function mailFile(filename: string, content: Uint8Array, details: Partial<MailFile> = {}): MailFile {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  return {
    charset: null,
    isInline: false,
    isUnpacked: false,
    ...details,
    filename: safeLine(filename).slice(0, LONGEST_FILENAME).toWellFormed() || 'unnamed',
    contentType: /^[a-z-]{1,20}\/[\w.+-]{1,100}$/.test(details.contentType ?? '')
      ? safeLine(details.contentType ?? '')
      : 'application/octet-stream',
    contentId: safeLine(details.contentId ?? '').replace(/^<|>$/g, '') || null,
    bytes,
    sha256: sha256Hex(bytes),
  };
}
