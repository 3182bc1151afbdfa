import { isDeepStrictEqual } from 'node:util';
import type { Issue } from '../../mail/findings.js';
import type { BookingContext, BookingMail } from '../context/booking-context.js';
import { seenTarget } from '../context/steps.js';
import type { BookingAction } from '../questions/actions.js';
import { isBlocking, review, type Review } from '../rules/review.js';

const MOVED: Issue = {
  code: 'context_moved',
  severity: 'blocking',
  message: 'The Orders changed while this mail was being read. Upload it again to have it read against them.',
};

/** Blocking issues when `later` gives the mail another target or a new fault; none when the change is harmless. */
export function driftIssues(
  mail: BookingMail,
  actions: BookingAction[],
  earlier: BookingContext,
  later: BookingContext,
): Issue[] {
  const books = ['orders', 'all_orders_seen', 'rooms_held', 'delivered_before'] as const;
  if (books.every((part) => isDeepStrictEqual(earlier[part], later[part]))) return [];
  const [before, after] = [review(mail, earlier, actions), review(mail, later, actions)];
  const known = new Set(before.checks.map(({ request, issue }) => `${request}/${issue}`));
  const freshCodes = after.checks
    .filter(({ request, issue }) => !known.has(`${request}/${issue}`))
    .map(({ issue }) => issue);
  const fresh = after.issues.filter((issue) => isBlocking(issue) && freshCodes.includes(issue.code));
  const sameTargets = isDeepStrictEqual(targetsOf(before, earlier), targetsOf(after, later));
  return sameTargets && fresh.length === 0 ? [] : [MOVED, ...fresh];
}

function targetsOf({ steps }: Review, { orders }: BookingContext): (string | undefined)[] {
  return steps.map((step) => seenTarget(step, orders)?.revision_id);
}
