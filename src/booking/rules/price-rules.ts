import type { Decimal } from 'decimal.js';
import { nightsOf } from '../orders/booking.js';
import type { Step } from '../planning/plan.js';
import { formatMoney, Money, type PricedRooms, priceOf, priceRooms, sum } from './pricing.js';
import {
  advises,
  blocks,
  BOOKS,
  type Case,
  findingsOr,
  NO_STAY,
  notChecked,
  passed,
  type RequestRule,
  type Verdict,
} from './rule.js';

export function pricedRooms(step: Step, { mail, context }: Pick<Case, 'mail' | 'context'>): PricedRooms[] {
  return priceRooms(step.after, mail.hotel.tables.rates, context.agency);
}

/** The rate that the mail states for this room type, or for all. */
function statedRate({ stated }: Step, roomType: string): string | null {
  const line = stated.rooms.find(({ type }) => type === null || type.name === roomType);
  return line ? line.rate : stated.rateForAll;
}

function isPerPerson({ stated }: Step): boolean {
  return stated.text('rate_basis') === 'per_person';
}

/** What the mail's rate makes one night of these rooms cost. Null when it does not say. */
function statedNight(step: Step, line: PricedRooms, lines: PricedRooms[]): Decimal | null {
  const rate = statedRate(step, line.room_type);
  if (rate === null) return null;
  if (!isPerPerson(step)) return new Money(rate).times(line.count);
  const { adults, children } = step.after;
  return adults === null || children || lines.length > 1 ? null : new Money(rate).times(adults);
}

function inOtherCurrency({ stated }: Step, { rates }: PricedRooms): boolean {
  const currency = stated.text('currency')?.toUpperCase();
  return currency !== undefined && (rates ?? []).some((rate) => rate.currency !== currency);
}

const rateOnEveryNight: RequestRule = {
  name: 'rate_on_every_night',
  appliesTo: BOOKS,
  check(step, subject) {
    const lines = pricedRooms(step, subject);
    if (lines.length === 0) return NO_STAY;
    const price = priceOf(lines);
    return price
      ? passed(`At ${price.rate_codes.join(', ')} the rooms cost ${price.currency} ${price.total}.`)
      : notChecked("The hotel's tables give no price for this stay.", 'rate_not_in_tables');
  },
};

const rateMatches: RequestRule = {
  name: 'stated_rate_matches',
  appliesTo: BOOKS,
  check(step, subject) {
    if (!step.stated.fact('rate')) return notChecked('The mail states no rate.', 'rate_not_stated');
    const lines = pricedRooms(step, subject);
    const stated = lines.filter((line) => statedRate(step, line.room_type) !== null);
    return findingsOr(
      stated.map((line) => compareRate(step, line, lines)),
      NO_STAY,
    );
  },
};

function compareRate(step: Step, line: PricedRooms, lines: PricedRooms[]): Verdict {
  const said = `${statedRate(step, line.room_type)}${isPerPerson(step) ? ' a person' : ''} for ${line.room_type}`;
  const night = statedNight(step, line, lines);
  const unchecked = (why: string): Verdict =>
    notChecked(`The mail states ${said}, but ${why}.`, 'rate_not_checked');
  if (line.rates === null) return unchecked("the hotel's tables give no rate");
  if (inOtherCurrency(step, line))
    return unchecked(`the hotel's tables give no rate in ${step.stated.text('currency')}`);
  if (night === null) return unchecked('not how many pay it');
  const other = line.rates.find((rate) => !night.equals(new Money(rate.amount).times(line.count)));
  if (!other) return passed(`The stated ${said} is the hotel's rate.`);
  const message = `The mail states ${said}, but ${other.code} is ${other.currency} ${other.amount} a room.`;
  return blocks('rate_mismatch', message, step.stated.fact('rate'));
}

const totalMatches: RequestRule = {
  name: 'stated_total_matches',
  appliesTo: BOOKS,
  check(step, subject) {
    const fact = step.stated.fact('total');
    if (!fact) return notChecked('The mail states no total.');
    const lines = pricedRooms(step, subject);
    if (lines.length === 0) return NO_STAY;
    const costs = lines.flatMap((line) => costOf(step, line, lines) ?? []);
    if (costs.length < lines.length) {
      return notChecked(
        `The mail states a total of ${fact.value}, but there is no rate to check it by.`,
        'total_not_checked',
      );
    }
    const total = sum([...costs, step.stated.text('extras') ?? 0]);
    const worked = `rooms, nights and extras come to ${formatMoney(total, step.stated.text('currency'))}`;
    return total.equals(fact.value)
      ? passed(`As the mail states, ${worked}.`)
      : blocks('total_mismatch', `The mail states a total of ${fact.value}, but ${worked}.`, fact);
  },
};

/** At the mail's own rate where it states one, else at the hotel's. */
function costOf(step: Step, line: PricedRooms, lines: PricedRooms[]): Decimal | null {
  const night = statedNight(step, line, lines);
  if (night !== null) return night.times(nightsOf(step.after).length);
  if (line.rates === null || inOtherCurrency(step, line)) return null;
  return sum(line.rates.map((rate) => rate.amount)).times(line.count);
}

function given(field: 'reference' | 'payer' | 'guarantee'): RequestRule {
  return {
    name: `${field}_given`,
    appliesTo: ['new_booking'],
    check({ after, stated }) {
      if (after[field] !== null) return passed(`The mail gives the ${field}.`);
      const why = stated.fact(field)
        ? `The only ${field} is that of an earlier booking.`
        : `The mail gives no ${field}.`;
      return advises(`${field}_missing`, why, { field });
    },
  };
}

export const PRICE_RULES = [
  rateOnEveryNight,
  rateMatches,
  totalMatches,
  given('reference'),
  given('payer'),
  given('guarantee'),
];
