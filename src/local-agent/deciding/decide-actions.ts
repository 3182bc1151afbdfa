import { isNewOrderKey, planRequests, type Step } from '../../booking/planning/plan.js';
import type { BookingAction, BookingAnswer } from '../../booking/questions/actions.js';
import type { BookingData } from '../../booking/questions/question-data.js';

/** One action for each request. What the facts leave open stays null. */
export function decideActions({ requests, orders, hotel }: BookingData): BookingAnswer {
  return { actions: planRequests(requests, orders, hotel.room_types).map(toAction) };
}

function toAction(step: Step): BookingAction {
  const { type, index, target, after } = step;
  return {
    type,
    request: index,
    order: target && !isNewOrderKey(target.key) ? target.key : null,
    reference: after.reference,
    arrival_date: after.arrival_date,
    departure_date: after.departure_date,
    rooms: after.rooms,
    reason: reasonFor(step),
  };
}

function reasonFor({ type, target, candidates }: Step): string {
  if (type === 'new_booking') return 'The mail asks for a new booking.';
  if (type === 'inquiry') return 'The mail only enquires, so nothing is booked.';
  if (type === 'no_action') return 'The mail asks for nothing.';
  if (target) return 'Exactly one Order fits the request.';
  return candidates.length === 0
    ? 'No Order fits the request.'
    : `${candidates.length} Orders fit the request.`;
}
