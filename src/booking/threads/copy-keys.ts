import type { MaterialPart } from '../../mail/material.js';
import { sha256Hex } from '../../platform/hashing.js';
import type { MailRequest } from '../questions/facts.js';
import type { ThreadHeaders } from './link-keys.js';

export interface MailIdentity extends ThreadHeaders {
  from: string | null;
  attachments: { sha256: string }[];
}

/**
 * Two deliveries of one mail share at least one of these hashes. Test tools give many mails one Message-ID, so the
 * content counts too: the text, which an agent may read in two ways, or the requests, which survive a gateway's banner.
 */
export function copyKeys(mail: MailIdentity, parts: MaterialPart[], requests: MailRequest[]): string[] {
  if (mail.message_id === null) return [];
  const envelope = [mail.message_id, mail.in_reply_to, mail.from?.toLowerCase()];
  const text = [parts.map((part) => part.text), mail.attachments.map(({ sha256 }) => sha256)];
  return [text, requests.map(gistOf)].map((content) =>
    sha256Hex(JSON.stringify([envelope, content])).slice(0, 32),
  );
}

function gistOf({ type, facts }: MailRequest): string[] {
  return [type, ...facts.map(({ field, room_line, value }) => `${field}/${room_line}/${value}`).sort()];
}
