import { type DecidedAction, describeRooms } from '../replays/decision.js';
import type { ExpectedAction, Label } from './labels.js';

export interface Answer {
  status: string;
  actions: DecidedAction[];
}

export interface Score {
  fully_right: boolean;
  /** A person was offered, as checked, something that the label does not allow. */
  wrong_booking: boolean;
}

export interface Tally {
  mails: number;
  fully_right: number;
  wrong_bookings: number;
}

export function score(label: Label, answer: Answer): Score {
  const right =
    answer.status === label.status && (!label.actions || sameActions(label.actions, answer.actions));
  if (answer.status !== 'awaiting_confirmation') return { fully_right: right, wrong_booking: false };
  // A missed or extra enquiry beside a right booking is a miss, but nobody can confirm anything wrong.
  const safe =
    label.status === answer.status &&
    sameActions(confirmable(label.actions ?? []), confirmable(answer.actions));
  return { fully_right: right, wrong_booking: !safe };
}

export function tally(scores: Score[]): Tally {
  return {
    mails: scores.length,
    fully_right: scores.filter((one) => one.fully_right).length,
    wrong_bookings: scores.filter((one) => one.wrong_booking).length,
  };
}

function confirmable<Action extends { type: string }>(actions: Action[]): Action[] {
  return actions.filter(({ type }) => type !== 'inquiry' && type !== 'no_action');
}

/** One to one, in any order. A loose label may fit several actions, so an earlier pairing can be moved. */
function sameActions(expected: ExpectedAction[], actual: DecidedAction[]): boolean {
  const paired = new Map<DecidedAction, ExpectedAction>();
  const pair = (wanted: ExpectedAction, tried: Set<DecidedAction>): boolean =>
    actual.some((action) => {
      if (tried.has(action) || !fits(wanted, action)) return false;
      const rival = paired.get(action);
      tried.add(action);
      if (rival && !pair(rival, tried)) return false;
      paired.set(action, wanted);
      return true;
    });
  return expected.length === actual.length && expected.every((wanted) => pair(wanted, new Set()));
}

function fits(expected: ExpectedAction, actual: DecidedAction): boolean {
  const agrees = (field: 'reference' | 'arrival_date' | 'departure_date'): boolean =>
    expected[field] === undefined || plain(expected[field]) === plain(actual[field]);
  return (
    expected.type === actual.type &&
    agrees('reference') &&
    agrees('arrival_date') &&
    agrees('departure_date') &&
    (!expected.rooms || describeRooms(expected.rooms) === describeRooms(actual.rooms))
  );
}

/** A reference in full-width or lower-case letters is the same reference. */
function plain(value: string | null): string | undefined {
  return value?.normalize('NFKC').toUpperCase();
}
