import type { Hotel } from '../../hotel-scope/hotel.js';
import type { Material } from '../../mail/material.js';
import type { MailRequest } from '../questions/facts.js';
import type { KnownOrder } from '../questions/question-data.js';
import type { Thread } from '../threads/thread-state.js';

/** A mail's requests are compared with each other, which takes time by the square of their number. */
export const MOST_REQUESTS = 300;

/** What the earlier stages know of a mail. */
export interface BookingMail extends Pick<Material, 'from' | 'automatic' | 'unread'> {
  hotel: Hotel;
  sha256: string;
  subject: string | null;
  /** The mail's own date in the hotel's time zone. */
  today: string;
  /** ISO 8601 UTC. Null when its headers give no time. */
  writtenAt: string | null;
  /** ISO 8601 UTC, by the hotel's own mail server. */
  receivedAt?: string | null;
  /** From `linkKeys`. */
  links: string[];
  /** From `copyKeys`. None for a mail without a Message-ID. */
  copyKeys?: string[];
  /** At most `MOST_REQUESTS`. */
  requests: MailRequest[];
  requestsLeftOut: number;
}

/** The newest revision of an Order that has a bearing on the mail. */
export interface SeenOrder extends KnownOrder {
  order_id: string;
  revision_id: string;
  revision: number;
  /** The thread of the mail that made this revision. */
  session_id: string;
  /** Of the latest mail among its revisions, which need not be the last to come. Null when this one's has no date. */
  written_at: string | null;
  /** Of the mail that made the Order. */
  sender: string | null;
  /** Whether the Order belongs to this mail's sender, who may therefore change it. */
  own: boolean;
}

/** For each room type and night, the rooms that Orders hold, apart from those that the mail changes. */
export type RoomsHeld = Record<string, Record<string, number>>;

/** The hotel's books as they stood before the mail's first run. */
export interface BookingContext {
  thread: Thread | null;
  /** The sender's agency code. */
  agency: string | null;
  orders: SeenOrder[];
  /** False when more Orders match than a run reads. */
  all_orders_seen: boolean;
  rooms_held: RoomsHeld;
  /** Whether the same mail came earlier in other bytes. Null without a Message-ID; older stored runs lack it. */
  delivered_before?: boolean | null;
}
