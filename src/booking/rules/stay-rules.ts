import { describeStay, MAX_NIGHTS, nightCount } from '../orders/booking.js';
import type { Step } from '../planning/plan.js';
import { WEEKDAYS, weekdayOf } from '../wording/calendar.js';
import {
  blocks,
  BOOKS,
  findingsOr,
  NO_STAY,
  NO_TARGET,
  notChecked,
  passed,
  type RequestRule,
} from './rule.js';

export function lacksTarget({ type, target }: Step): boolean {
  return type !== 'new_booking' && target === null;
}

/** "Please extend from 17 to 19 March" names the further nights. A stay that moves as a whole keeps its length. */
function mayBeExtension({ type, target, after, stated }: Step): boolean {
  if (type !== 'amend_booking' || !target || nightCount(after) === nightCount(target)) return false;
  const adjoins =
    after.arrival_date === target.departure_date || after.departure_date === target.arrival_date;
  return adjoins && !(stated.fact('previous_arrival_date') && stated.fact('previous_departure_date'));
}

const datesGiven: RequestRule = {
  name: 'dates_given',
  appliesTo: BOOKS,
  check(step) {
    if (lacksTarget(step)) return NO_TARGET;
    const { arrival_date, departure_date } = step.after;
    return findingsOr(
      [
        !arrival_date && blocks('dates_missing', 'The arrival date is not known.', { field: 'arrival_date' }),
        !departure_date &&
          blocks('dates_missing', 'The departure date is not known.', { field: 'departure_date' }),
        mayBeExtension(step) &&
          blocks(
            'dates_ambiguous',
            `${describeStay(step.after)} adjoins the Order's stay, and may be meant to lengthen it.`,
            step.stated.fact('arrival_date'),
          ),
      ],
      passed(`The stay is ${describeStay(step.after)}.`),
    );
  },
};

const departureAfterArrival: RequestRule = {
  name: 'departure_after_arrival',
  appliesTo: BOOKS,
  check({ after, stated, target }) {
    const nights = nightCount(after);
    if (nights === null) return NO_STAY;
    const source = stated.fact('departure_date') ?? stated.fact('arrival_date');
    if (nights > MAX_NIGHTS)
      return blocks('stay_too_long', `The stay has ${nights} nights; the limit is ${MAX_NIGHTS}.`, source);
    if (nights > 0) return passed(`The stay has ${nights} night(s).`);
    const isDayUse = stated.number('nights') === 0 || (target !== null && nightCount(target) === 0);
    return nights === 0 && isDayUse
      ? passed('The booking is for day use.')
      : blocks('departure_not_after_arrival', `The stay would be ${describeStay(after)}.`, source);
  },
};

const arrivalNotPast: RequestRule = {
  name: 'arrival_not_past',
  appliesTo: BOOKS,
  check({ after, stated, target }, { mail: { today } }) {
    if (after.arrival_date === null) return NO_STAY;
    // Thanks for a stay may repeat its days, which a missing year would then put into the next one.
    if ((target?.departure_date ?? today) < today)
      return blocks('stay_ended', `The Order's stay ended before the mail's date, ${today}.`);
    if (after.arrival_date >= today) return passed(`The arrival is not before the mail's date, ${today}.`);
    if (target?.arrival_date !== after.arrival_date) {
      const message = `The arrival, ${after.arrival_date}, is before the mail's date, ${today}.`;
      return blocks('arrival_in_past', message, stated.fact('arrival_date'));
    }
    return (after.departure_date ?? today) >= today
      ? passed('The stay has begun, and its arrival does not change.')
      : blocks('stay_ended', `The stay ends before the mail's date, ${today}.`);
  },
};

const nightsMatch: RequestRule = {
  name: 'nights_match_dates',
  appliesTo: BOOKS,
  check({ after, stated, target }) {
    const [nights, before] = [nightCount(after), target && nightCount(target)];
    const [said, added] = [stated.number('nights'), stated.number('nights_added')];
    if (said === null && added === null) return notChecked('The mail states no number of nights.');
    if (nights === null) return NO_STAY;
    if (said === null && before === null) return NO_TARGET;
    const mismatch = (words: string): string =>
      `The mail says ${words}, but ${describeStay(after)} is ${nights}.`;
    return findingsOr(
      [
        said !== null &&
          said !== nights &&
          blocks('nights_mismatch', mismatch(`${said} night(s)`), stated.fact('nights')),
        added !== null &&
          before !== null &&
          before + added !== nights &&
          blocks(
            'nights_mismatch',
            mismatch(`${added} night(s) more than ${before}`),
            stated.fact('nights_added'),
          ),
      ],
      passed(`The dates give the ${nights} night(s) that the mail states.`),
    );
  },
};

const weekdaysMatch: RequestRule = {
  name: 'weekdays_match_dates',
  appliesTo: BOOKS,
  check({ after, stated }) {
    const pairs = (['arrival', 'departure'] as const).flatMap((end) => {
      const [fact, date] = [stated.fact(`${end}_weekday`), after[`${end}_date`]];
      return fact && date ? [{ fact, date, weekday: WEEKDAYS[weekdayOf(date)] }] : [];
    });
    if (pairs.length === 0) return notChecked('The mail states no weekday beside a date.');
    return findingsOr(
      pairs
        .filter(({ fact, weekday }) => fact.value.toLowerCase() !== weekday)
        .map(({ fact, date, weekday }) =>
          blocks('weekday_mismatch', `The mail says ${fact.value}, but ${date} is a ${weekday}.`, fact),
        ),
      passed('The stated weekdays match.'),
    );
  },
};

export const STAY_RULES = [datesGiven, departureAfterArrival, arrivalNotPast, nightsMatch, weekdaysMatch];
