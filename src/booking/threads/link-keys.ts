import { sha256Hex } from '../../platform/hashing.js';

const MOST_REFERENCES = 12;

export interface ThreadHeaders {
  message_id: string | null;
  in_reply_to: string | null;
  references: string[];
}

/** The message ids that can lead to a mail's thread, the most telling first, and hashed. */
export function linkKeys({ message_id, in_reply_to, references }: ThreadHeaders): string[] {
  const ids = [in_reply_to, ...references.slice(-MOST_REFERENCES).reverse(), references[0], message_id];
  const bare = ids.map((id) => id?.replace(/[<>\s]/g, '') ?? '').filter((id) => id !== '');
  return [...new Set(bare)].map((id) => sha256Hex(id).slice(0, 32));
}
