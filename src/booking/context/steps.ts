import { planRequests, type Step } from '../planning/plan.js';
import type { BookingMail, SeenOrder } from './booking-context.js';

/** The mail's requests, worked out against its sender's own Orders. */
export function stepsOf(mail: BookingMail, orders: SeenOrder[]): Step[] {
  const own = orders.filter((order) => order.own);
  return planRequests(mail.requests, own, mail.hotel.tables.room_types);
}

/** The stored Order that the step is about, as it was before the mail. */
export function seenTarget(step: Step, orders: SeenOrder[]): SeenOrder | undefined {
  return orders.find((order) => order.key === step.orderKey);
}
