import type { Booking } from '../../orders/booking.js';

/** What confirming a card would bring about, though its run could not show it. */
export interface Conflict {
  code: 'duplicate_booking' | 'not_available';
  message: string;
}

/** What confirming a card makes of one Order. */
export interface Outcome {
  order_id: string;
  sender: string | null;
  booking: Booking;
  was_confirmed: boolean;
}
