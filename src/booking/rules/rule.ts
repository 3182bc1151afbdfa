import type { Evidence, Issue } from '../../mail/findings.js';
import type { BookingContext, BookingMail } from '../context/booking-context.js';
import type { StayMentions } from '../facts/stay-mentions.js';
import type { Step } from '../planning/plan.js';
import type { BookingAction } from '../questions/actions.js';
import type { ActionType } from '../questions/facts.js';

/** All that a rule may look at. */
export interface Case {
  mail: BookingMail;
  context: BookingContext;
  steps: Step[];
  /** The Booking Agent's. They are checked, and never used. */
  actions: BookingAction[];
  /** Absent when only the Orders' part in the verdicts is wanted. */
  mentions?: StayMentions;
}

export interface Verdict {
  result: 'passed' | 'failed' | 'not_checked';
  message: string;
  issue?: Omit<Issue, 'message'>;
}

export interface MailRule {
  name: string;
  check(subject: Case): Verdict | Verdict[];
}

export interface RequestRule {
  name: string;
  appliesTo: readonly ActionType[];
  check(step: Step, subject: Case): Verdict | Verdict[];
}

/** The requests that set a booking's dates and rooms. */
export const BOOKS: ActionType[] = ['new_booking', 'amend_booking'];

/** A fact or a doubt. */
type Source = { field?: string | null; evidence?: Evidence | null };

function issueOf(code: string, severity: Issue['severity'], source: Source = {}): Verdict['issue'] {
  const { field, evidence } = source;
  return { code, severity, ...(field && { field }), ...(evidence && { evidence }) };
}

export function passed(message: string): Verdict {
  return { result: 'passed', message };
}

export function blocks(code: string, message: string, source?: Source): Verdict {
  return { result: 'failed', message, issue: issueOf(code, 'blocking', source) };
}

export function advises(code: string, message: string, source?: Source): Verdict {
  return { result: 'failed', message, issue: issueOf(code, 'advisory', source) };
}

/** The rule lacks its data. With a code, the card says so in an advisory issue. */
export function notChecked(message: string, code?: string): Verdict {
  return { result: 'not_checked', message, ...(code && { issue: issueOf(code, 'advisory') }) };
}

/** The findings, or `otherwise` when there are none. */
export function findingsOr(findings: (Verdict | false | null | undefined)[], otherwise: Verdict): Verdict[] {
  const found = findings.filter((finding) => !!finding);
  return found.length > 0 ? found : [otherwise];
}

export const NO_STAY = notChecked('The dates or the rooms are not settled.');
export const NO_TARGET = notChecked('There is no single Order to compare with.');
