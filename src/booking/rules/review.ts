// Layer 6: every rule, on every request. Pure, so the same case always gets the same verdicts.
import type { Issue } from '../../mail/findings.js';
import type { BookingContext, BookingMail } from '../context/booking-context.js';
import { stepsOf } from '../context/steps.js';
import type { StayMentions } from '../facts/stay-mentions.js';
import type { Step } from '../planning/plan.js';
import type { BookingAction } from '../questions/actions.js';
import { AGENT_RULES, noActionInvented } from './agent-rules.js';
import { CHANGE_RULES } from './change-rules.js';
import { noDuplicate } from './duplicate-rule.js';
import { MAIL_RULES } from './mail-rules.js';
import { nothingOverlooked } from './omission-rule.js';
import { PRICE_RULES } from './price-rules.js';
import { ROOM_RULES } from './room-rules.js';
import { advises, type Case, type RequestRule, type Verdict } from './rule.js';
import { SELLING_RULES } from './selling-rules.js';
import { STAY_RULES } from './stay-rules.js';

export interface Check {
  rule: string;
  /** The request's index; null for a rule about the whole mail. */
  request: number | null;
  result: Verdict['result'];
  /** Of the issue that it raises, if any. */
  issue: string | null;
  message: string;
}

export interface Review {
  steps: Step[];
  checks: Check[];
  issues: Issue[];
}

const enquiryAnswered: RequestRule = {
  name: 'needs_no_reply',
  appliesTo: ['inquiry'],
  check: ({ stated }) =>
    advises(
      'reply_wanted',
      'The mail holds an enquiry, which books nothing and wants a reply.',
      stated.request,
    ),
};

const WHOLE_MAIL_RULES = [...MAIL_RULES, noActionInvented];
/** Last, so that a run's diagnosis names a more exact fault where there is one. */
const CLOSING_RULES = [nothingOverlooked];
const REQUEST_RULES = [
  ...AGENT_RULES,
  ...CHANGE_RULES,
  ...STAY_RULES,
  ...ROOM_RULES,
  ...SELLING_RULES,
  ...PRICE_RULES,
  noDuplicate,
  enquiryAnswered,
];

export function review(
  mail: BookingMail,
  context: BookingContext,
  actions: BookingAction[],
  mentions?: StayMentions,
): Review {
  const steps = stepsOf(mail, context.orders);
  const subject: Case = { mail, context, steps, actions, mentions };
  const verdicts = [
    ...WHOLE_MAIL_RULES.flatMap((rule) => labelled(rule.name, null, rule.check(subject))),
    ...steps.flatMap((step) =>
      REQUEST_RULES.filter((rule) => rule.appliesTo.includes(step.type)).flatMap((rule) =>
        labelled(rule.name, step.index, rule.check(step, subject)),
      ),
    ),
    ...CLOSING_RULES.flatMap((rule) => labelled(rule.name, null, rule.check(subject))),
  ];
  const prefix = (request: number | null): string =>
    request === null || steps.length === 1 ? '' : `Request ${request + 1}: `;
  return {
    steps,
    checks: verdicts.map(({ rule, request, result, issue, message }) => ({
      rule,
      request,
      result,
      issue: issue?.code ?? null,
      message,
    })),
    issues: verdicts.flatMap(({ issue, request, message }) =>
      issue ? [{ ...issue, message: prefix(request) + message }] : [],
    ),
  };
}

function labelled(
  rule: string,
  request: number | null,
  verdicts: Verdict | Verdict[],
): (Verdict & Pick<Check, 'rule' | 'request'>)[] {
  return [verdicts].flat().map((verdict) => ({ rule, request, ...verdict }));
}

export function isBlocking(issue: Issue): boolean {
  return issue.severity === 'blocking';
}
