import type { BookingAnswer } from '../../../booking/questions/actions.js';

export interface BookingOutputs {
  thread_resolution: object;
  context_assembly: object;
  booking_agent: BookingAnswer;
  booking_validation: object;
  task_creation: {
    /** The status in which the run ends. */
    outcome: 'awaiting_confirmation' | 'needs_review' | 'no_action';
    /** Null for `no_action`. */
    task_card_id: string | null;
    trial: boolean;
  };
}
