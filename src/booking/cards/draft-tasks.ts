import { randomUUID } from 'node:crypto';
import type { BookingContext, BookingMail } from '../context/booking-context.js';
import { seenTarget } from '../context/steps.js';
import { bookingOf, describeBooking, isConfirmable } from '../orders/booking.js';
import { type Step, TASK_TYPES } from '../planning/plan.js';
import type { ActionType } from '../questions/facts.js';
import { pricedRooms } from '../rules/price-rules.js';
import { priceOf } from '../rules/pricing.js';
import { BOOKS } from '../rules/rule.js';
import type { OrderPointer } from '../threads/thread-state.js';
import type { OrderTaskDto } from './task-card.dto.js';

const VERBS: Partial<Record<ActionType, string>> = {
  new_booking: 'Book',
  amend_booking: 'Change to',
  cancel_booking: 'Cancel',
  rooming_list: 'Put the names into',
  payment_notice: 'Look for the payment for',
};

export interface DraftOptions {
  trial: boolean;
  /** The Orders that the mail's earlier card made, by request. A repeat keeps their ids. */
  earlierOrders: Record<number, string>;
}

export interface Draft {
  tasks: OrderTaskDto[];
  /** Where each Order that the tasks are about stands afterwards. */
  pointers: OrderPointer[];
  complete: boolean;
}

/** One task for each request that needs a person. Its values are the checked facts', never an agent's. */
export function draftTasks(
  mail: BookingMail,
  context: BookingContext,
  steps: Step[],
  options: DraftOptions,
): Draft {
  const newId = (): string | null => (options.trial ? null : randomUUID());
  const pointers = new Map<string, OrderPointer>();

  const advance = (step: Step): OrderPointer | null => {
    if (step.orderKey === null) return null;
    const { order_id, revision_id, revision } = pointers.get(step.orderKey) ??
      seenTarget(step, context.orders) ?? {
        order_id: options.earlierOrders[step.index] ?? newId(),
        revision_id: null,
        revision: 0,
      };
    const pointer =
      step.type === 'payment_notice'
        ? { order_id, revision_id, revision }
        : { order_id, revision_id: newId(), revision: revision + 1 };
    pointers.set(step.orderKey, pointer);
    return pointer;
  };

  const needed = steps.filter(({ type }) => TASK_TYPES.includes(type));
  const tasks = needed.map((step) => toTask(step, advance(step), mail, context));
  const complete =
    needed.length > 0 && mail.requestsLeftOut === 0 && needed.every((step) => canBeCarriedOut(step, mail));
  return { tasks, pointers: [...pointers.values()], complete };
}

function toTask(
  step: Step,
  pointer: OrderPointer | null,
  mail: BookingMail,
  context: BookingContext,
): OrderTaskDto {
  const { type, index, after, target, stated } = step;
  const isPayment = type === 'payment_notice';
  const revised = isPayment ? null : pointer;
  return {
    id: randomUUID(),
    type,
    request: index,
    summary: `${VERBS[type]} ${describeBooking(after)}`,
    order_id: pointer?.order_id ?? null,
    revision_id: revised?.revision_id ?? null,
    revision: revised?.revision ?? null,
    booking: after,
    previous: target && bookingOf(target),
    price: BOOKS.includes(type) ? priceOf(pricedRooms(step, { mail, context })) : null,
    payment: isPayment ? { amount: stated.text('amount_paid'), currency: stated.text('currency') } : null,
  };
}

function canBeCarriedOut({ type, orderKey, after }: Step, { hotel }: BookingMail): boolean {
  if (orderKey === null) return false;
  if (type === 'cancel_booking' || type === 'payment_notice') return true;
  return after.state === 'booked' && isConfirmable(after, hotel.tables.room_types);
}
