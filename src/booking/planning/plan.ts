// What a mail's facts come to, given the sender's Orders. The rules hold every agent's actions to this.
import type { RoomType } from '../../hotel-scope/hotel.js';
import { type Booking, overlaps } from '../orders/booking.js';
import type { ActionType, MailRequest } from '../questions/facts.js';
import type { KnownOrder } from '../questions/question-data.js';
import { amendRooms, isRelease } from './amend-rooms.js';
import { changedBooking, statedBooking } from './apply-request.js';
import { findTargets } from './find-target.js';
import { guestsDiffer, sameReference } from './identity.js';
import { StatedRequest } from './stated-request.js';

/** One request, worked out. */
export interface Step {
  /** The request's index. */
  index: number;
  type: ActionType;
  stated: StatedRequest;
  /** The Orders that a change can be for. */
  candidates: KnownOrder[];
  /** The only candidate, with the changes of the mail's earlier steps. */
  target: KnownOrder | null;
  /** The key of the Order that the step makes or is about. */
  orderKey: string | null;
  after: Booking;
}

export const CHANGE_TYPES: ActionType[] = [
  'amend_booking',
  'cancel_booking',
  'rooming_list',
  'payment_notice',
];
export const TASK_TYPES: ActionType[] = ['new_booking', ...CHANGE_TYPES];

export function planRequests(requests: MailRequest[], orders: KnownOrder[], roomTypes: RoomType[]): Step[] {
  const standing = new Map(orders.map((order) => [order.key, order]));
  return requests.map((request, index) => {
    const step = planRequest(StatedRequest.of(request, roomTypes), index, [...standing.values()]);
    if (step.orderKey !== null) {
      const order = step.target ?? { key: step.orderKey, in_thread: true, under_review: false };
      standing.set(step.orderKey, { ...order, ...step.after });
    }
    return step;
  });
}

/** Whether the key is that of an Order which the mail itself makes. */
export function isNewOrderKey(key: string): boolean {
  return key.startsWith('new-');
}

function planRequest(stated: StatedRequest, index: number, orders: KnownOrder[]): Step {
  const { type } = stated.request;
  const candidates = CHANGE_TYPES.includes(type) ? findTargets(stated, orders) : [];
  const target = (candidates.length === 1 && candidates[0]) || null;
  const step = { index, type, stated, candidates, target };
  if (target) {
    const change = stated.about(target.rooms);
    const meant = type === 'cancel_booking' && leavesRooms(change, target) ? 'amend_booking' : type;
    const after = changedBooking(meant, change, target);
    return { ...step, type: meant, stated: change, orderKey: target.key, after };
  }

  const after = statedBooking(stated);
  if (type !== 'new_booking') return { ...step, orderKey: null, after };
  const reference = isLeftOver(stated, after, orders) ? null : after.reference;
  return { ...step, orderKey: `new-${index + 1}`, after: { ...after, reference } };
}

/** "Cancel the single" ends a booking of one single, and changes any other. The mail alone cannot tell which. */
function leavesRooms({ rooms }: StatedRequest, order: Booking): boolean {
  return rooms.length > 0 && rooms.every(isRelease) && amendRooms(order.rooms, rooms).rooms.length > 0;
}

/** A reply that asks for another booking still carries the old one's reference in its subject and history. */
function isLeftOver(stated: StatedRequest, booking: Booking, orders: KnownOrder[]): boolean {
  if (!/^(?:subject|quoted)/.test(stated.fact('reference')?.evidence.part ?? '')) return false;
  const earlier = orders.filter((order) => !isNewOrderKey(order.key) && sameReference(order, booking));
  const isAnother = (order: KnownOrder): boolean =>
    order.in_thread && !order.under_review && (guestsDiffer(order, booking) || !overlaps(order, booking));
  return earlier.length > 0 && earlier.every(isAnother);
}
