// Rules for a request that is about an existing Order.
import { isDeepStrictEqual } from 'node:util';
import { seenTarget } from '../context/steps.js';
import { bookingOf, describeBooking } from '../orders/booking.js';
import { sameReference } from '../planning/identity.js';
import { isNewOrderKey, CHANGE_TYPES } from '../planning/plan.js';
import { oldValuesMatch } from './old-values-rule.js';
import { advises, blocks, NO_TARGET, notChecked, passed, type RequestRule } from './rule.js';

const singleTarget: RequestRule = {
  name: 'single_target_order',
  appliesTo: CHANGE_TYPES,
  check({ type, candidates, target, stated }, { steps, context }) {
    const source = stated.fact('reference');
    if (candidates.length > 1)
      return blocks('order_ambiguous', `${candidates.length} Orders fit the request.`, source);
    if (!target) {
      const clue = source ? `the reference ${source.value}` : "the mail's thread or guests";
      return blocks('order_not_found', `No Order of this sender fits ${clue}.`, source);
    }
    if ((type === 'cancel_booking' || type === 'amend_booking') && isNewOrderKey(target.key))
      return blocks('order_ambiguous', 'The mail changes or cancels the booking that it makes.', source);
    if (
      stated.request.type === 'cancel_booking' &&
      steps.some((step) => step.stated.request.type === 'amend_booking' && step.orderKey === target.key)
    )
      return blocks('order_ambiguous', 'The mail both changes and cancels this booking.', source);
    if (target.state === 'booked') {
      return context.all_orders_seen
        ? passed(`One Order fits: ${describeBooking(target)}.`)
        : notChecked('Not every Order that matches the mail was read.');
    }
    const state = target.under_review ? 'has a cancellation in review' : 'is cancelled already';
    return blocks('order_cancelled', `The Order ${state}: ${describeBooking(target)}.`, source);
  },
};

const senderOwnsOrder: RequestRule = {
  name: 'sender_owns_order',
  appliesTo: CHANGE_TYPES,
  check(step, { mail, context }) {
    if (step.target) {
      const { sender = mail.from } = seenTarget(step, context.orders) ?? {};
      if (mail.from === null) return blocks('sender_not_owner', 'The mail has no sender.');
      if (sender?.toLowerCase() === mail.from.toLowerCase()) return passed('The sender made the booking.');
      if (context.agency !== null)
        return passed(`The booking and the mail both come from ${context.agency}.`);
      // A domain may be a mail provider's, so a neighbour there must know more than the guest's name.
      const message = `The booking came from ${sender}, another address at the same domain.`;
      return step.target.in_thread || sameReference(step.target, step.stated)
        ? advises('sender_differs', message)
        : blocks('sender_not_owner', message);
    }
    const foreign = context.orders.some(
      (order) => !order.own && (order.in_thread || sameReference(order, step.stated)),
    );
    return foreign && step.candidates.length === 0
      ? blocks('sender_not_owner', 'The Order with this reference or thread belongs to another sender.')
      : NO_TARGET;
  },
};

const changesSomething: RequestRule = {
  name: 'changes_something',
  appliesTo: ['amend_booking'],
  check({ target, after }) {
    if (!target) return NO_TARGET;
    return isDeepStrictEqual(bookingOf(target), { ...after, reference: target.reference })
      ? blocks('nothing_changes', 'The mail asks for a change, but none of its facts changes the Order.')
      : passed(`The Order becomes ${describeBooking(after)}.`);
  },
};

const targetIsChecked: RequestRule = {
  name: 'order_not_in_review',
  appliesTo: ['amend_booking', 'rooming_list'],
  check({ target }) {
    if (!target) return NO_TARGET;
    return target.under_review
      ? blocks('order_in_review', "The Order's values come from a card that still has blocking issues.")
      : passed("The Order's values passed their checks, or were confirmed.");
  },
};

const notSuperseded: RequestRule = {
  name: 'not_superseded',
  appliesTo: ['amend_booking', 'cancel_booking', 'rooming_list'],
  check(step, { mail, context }) {
    if (!step.target) return NO_TARGET;
    const last = seenTarget(step, context.orders)?.written_at;
    if (!last || !mail.writtenAt) return notChecked('There are no two mail dates to compare.');
    return Date.parse(last) > Date.parse(mail.writtenAt)
      ? blocks('superseded', `A later mail, of ${last}, has changed the Order.`)
      : passed('No later mail has changed the Order.');
  },
};

export const CHANGE_RULES = [
  singleTarget,
  senderOwnsOrder,
  oldValuesMatch,
  changesSomething,
  targetIsChecked,
  notSuperseded,
];
