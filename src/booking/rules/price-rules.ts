import type { Decimal } from 'decimal.js';
import type { Rate } from '../../hotel-scope/hotel.js';
import { nightsOf } from '../orders/booking.js';
import type { Step } from '../planning/plan.js';
import type { Fact } from '../questions/facts.js';
import { fold } from '../wording/fold.js';
import { currenciesOfSum, findMoney } from '../wording/money.js';
import {
  formatMoney,
  Money,
  type PricedRooms,
  priceOf,
  priceRooms,
  sharedCurrencies,
  sum,
} from './pricing.js';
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

/** The codes that a stated sum can be in: by its own quote, else by the request. Empty when the mail does not say. */
function currenciesOf({ stated }: Step, fact: Fact | undefined): string[] {
  const own = fact ? currenciesOfSum(fact.value, fold(fact.evidence.quote)) : [];
  const common = stated.text('currency')?.toUpperCase();
  if (common === undefined) return own;
  return own.length === 0 || own.includes(common) ? [common] : own;
}

function rateFact(step: Step, { room_type }: PricedRooms): Fact | undefined {
  const rate = statedRate(step, room_type);
  return step.stated.request.facts.find(({ field, value }) => field === 'rate' && value === rate);
}

/** Whether the stay has several seasons, and the stated rate is that of one of them. */
function isSeasonal(step: Step, { room_type, rates }: PricedRooms): boolean {
  const stated = statedRate(step, room_type);
  const fits = (rates ?? []).map(({ amount }) => stated !== null && new Money(amount).equals(stated));
  return !isPerPerson(step) && fits.includes(true) && fits.includes(false);
}

function namesEverySeason(step: Step, line: PricedRooms): boolean {
  const named = findMoney(fold(rateFact(step, line)?.evidence.quote ?? ''));
  return (line.rates ?? []).every((rate) =>
    named.some(({ amount }) => new Money(amount).equals(rate.amount)),
  );
}

/** Why a rule has no sum to check. */
function noSum({ stated }: Step, field: 'rate' | 'total', code?: string): Verdict {
  return stated.request.set_aside?.includes(field)
    ? notChecked(`The ${field} that the agent read was set aside.`)
    : notChecked(`The mail states no ${field}.`, code);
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
    if (!step.stated.fact('rate')) return noSum(step, 'rate', 'rate_not_stated');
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
  // A sign that several currencies share, such as $ or 元, is no reason to leave a rate unchecked.
  const currencies = currenciesOf(step, rateFact(step, line));
  const comparable = line.rates.filter(
    ({ currency }) => currencies.length !== 1 || currencies.includes(currency),
  );
  const inOtherCurrency = unchecked(
    `the hotel's tables do not give every night's rate in ${currencies.join()}`,
  );
  // However many share a room, they pay its rate in equal parts.
  const isOther = ({ amount }: Rate): boolean =>
    night === null
      ? !step.after.children && !new Money(amount).modulo(statedRate(step, line.room_type) ?? amount).isZero()
      : !night.equals(new Money(amount).times(line.count));
  const other = comparable.find(isOther);
  if (!other && night === null) return unchecked('not how many pay it');
  if (!other)
    return comparable.length < line.rates.length
      ? inOtherCurrency
      : passed(`The stated ${said} is the hotel's rate.`);
  if (isSeasonal(step, line) && namesEverySeason(step, line) && step.stated.fact('total'))
    return unchecked("also the other seasons' rates, so its total is checked in their place");
  const message = `The mail states ${said}, but ${other.code} is ${other.currency} ${other.amount} a room.`;
  return blocks('rate_mismatch', message, step.stated.fact('rate'));
}

const totalMatches: RequestRule = {
  name: 'stated_total_matches',
  appliesTo: BOOKS,
  check(step, subject) {
    const fact = step.stated.fact('total');
    if (!fact) return noSum(step, 'total');
    const lines = pricedRooms(step, subject);
    if (lines.length === 0) return NO_STAY;
    const costs = lines.flatMap((line) => costOf(step, line, lines) ?? []);
    const unchecked = (why: string): Verdict =>
      notChecked(`The mail states a total of ${fact.value}, but ${why}.`, 'total_not_checked');
    if (costs.length < lines.length) return unchecked('there is no rate to check it by');
    const extras = step.stated.fact('extras');
    const partsIn = [
      ...costs.flatMap(({ currencies }) => currencies),
      extras ? currenciesOf(step, extras) : [],
    ];
    const [workedIn, statedIn] = [sharedCurrencies(partsIn), currenciesOf(step, fact)];
    if (workedIn === null) return unchecked('its parts are in several currencies');
    const total = sum([...costs.map(({ amount }) => amount), extras?.value.trim() ?? 0]);
    const currency = workedIn.length === 1 ? workedIn.join() : null;
    const worked = `rooms, nights and extras come to ${formatMoney(total, currency)}`;
    if (sharedCurrencies([workedIn, statedIn]) === null) {
      // No exchange leaves a figure as it was, so one of the two currencies is a slip.
      const message = `The mail states its total in ${statedIn.join(' or ')}, but ${worked} in ${workedIn.join(' or ')}.`;
      return total.equals(fact.value)
        ? blocks('total_mismatch', message, fact)
        : notChecked(message, 'total_not_checked');
    }
    return total.equals(fact.value)
      ? passed(`As the mail states, ${worked}.`)
      : blocks('total_mismatch', `The mail states a total of ${fact.value}, but ${worked}.`, fact);
  },
};

interface Cost {
  amount: Decimal;
  /** For each sum in it, the codes that it can be in. */
  currencies: string[][];
}

/** At the mail's own rate where it states one for the whole stay, else at the hotel's. */
function costOf(step: Step, line: PricedRooms, lines: PricedRooms[]): Cost | null {
  const night = isSeasonal(step, line) ? null : statedNight(step, line, lines);
  if (night !== null) {
    const amount = night.times(nightsOf(step.after).length);
    return { amount, currencies: [currenciesOf(step, rateFact(step, line))] };
  }
  if (line.rates === null) return null;
  return {
    amount: sum(line.rates.map((rate) => rate.amount)).times(line.count),
    currencies: line.rates.map(({ currency }) => [currency]),
  };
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
