// What each agent is shown. It holds no id or clock time, so the same mail always asks the same question.
import type { RoomType } from '../../hotel-scope/hotel.js';
import type { Material } from '../../mail/material.js';
import type { Booking } from '../orders/booking.js';
import type { FactField, MailRequest } from './facts.js';

interface HotelFacts {
  /** The mail's own date in the hotel's time zone. */
  today: string;
  hotel: { name: string; room_types: RoomType[] };
}

export interface ParsingData extends HotelFacts {
  task: 'parsing';
  mail: Material;
}

export interface RecoveryData extends HotelFacts {
  task: 'field_recovery';
  mail: Material;
  /** What the first reading found, so that a field is recovered for the right booking and room line. */
  requests: MailRequest[];
  missing: { request: number; fields: FactField[] }[];
}

/** An Order that the mail may be about, as it stood before the mail. */
export interface KnownOrder extends Booking {
  /** Names the Order within this question only: `order-1`, `order-2`. */
  key: string;
  /** In the thread that the mail's headers lead to. */
  in_thread: boolean;
  /** These values come from a card with blocking issues, which nobody has confirmed. */
  under_review: boolean;
}

export interface BookingData extends HotelFacts {
  task: 'booking';
  /** Only facts that passed `fact_validation`. */
  requests: MailRequest[];
  orders: KnownOrder[];
}

export type QuestionData = ParsingData | RecoveryData | BookingData;

/** A checked request as an agent sees it: in the Parsing Agent's own form. */
export function shownRequest({ type, evidence, facts, doubts }: MailRequest): MailRequest {
  return { type, evidence, facts, doubts };
}
