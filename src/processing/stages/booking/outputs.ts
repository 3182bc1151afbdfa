import type { BookingContext } from '../../../booking/context/booking-context.js';
import type { BookingAnswer } from '../../../booking/questions/actions.js';
import type { Check } from '../../../booking/rules/review.js';
import type { RecordedTurn } from '../../../booking/turns/turn-recorder.js';

export interface BookingOutputs {
  /** The thread that the headers lead to, and its floor before the mail. The ids are null when there is none. */
  thread_resolution: { found: boolean; session_id: string | null; floor_id: string | null };
  context_assembly: BookingContext & { repeat: boolean };
  booking_agent: BookingAnswer;
  booking_validation: { totals: Record<Check['result'], number>; checks: Check[] };
  task_creation: RecordedTurn;
}
