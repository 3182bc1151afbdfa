// One test for each field: does the quote, read in its place, say this value?
import type { FactField } from '../../questions/facts.js';
import { WEEKDAYS } from '../../wording/calendar.js';
import { weekdayIn } from '../../wording/date-vocabulary.js';
import { fold } from '../../wording/fold.js';
import { numbersIn } from '../../wording/numbers.js';
import type { QuantityKind } from '../../wording/quantities.js';
import { NO_HEAD_COUNT } from '../../wording/references.js';
import { type Shift, shiftIn } from '../../wording/shifts.js';
import { mealPlanIn, PER_PERSON, PER_ROOM } from '../../wording/terms.js';
import { inWholeWords, spacedSource } from '../whole-words.js';
import { counted, signFits, stated, sum, type Test, wholeNumber, written } from './claim.js';
import { amount, currency, price } from './money.js';
import { nights, nightsAdded } from './nights.js';
import { roomCount, roomType } from './rooms.js';

export type DateField = Extract<FactField, `${string}_date`>;

/** A name may be turned round ("ZHANG/SAN" as "San Zhang"), but each of its words must be there. */
const sameWords: Test = (claim) => {
  const tokens = fold(claim.fact.value)
    .split(/[\s/,.]+/)
    .filter(Boolean);
  const isThere =
    written(claim) || (tokens.length > 0 && tokens.every((token) => claim.words.includes(token)));
  return isThere && inWholeWords(claim.fact.value, claim.words);
};

/** Part of a code is another code. */
const wholeCode: Test = ({ fact, words }) => {
  const code = spacedSource(fact.value);
  return code !== null && new RegExp(`(?<![a-z\\d])${code}(?![a-z\\d]|[-/]${NO_HEAD_COUNT}\\d)`).test(words);
};

function heads(...kinds: QuantityKind[]): Test {
  return (claim) => {
    const value = wholeNumber(claim.fact);
    const values = stated(claim, ...kinds);
    const multiplied = PER_ROOM.test(claim.words) && values.some((each) => each * claim.roomTotal === value);
    const added = kinds.some((kind) => sum(stated(claim, kind)) === value);
    return counted(...kinds)(claim) || multiplied || added;
  };
}

function moved(end: keyof Shift): Test {
  return ({ fact, words }) => shiftIn(words)[end] === wholeNumber(fact);
}

const dayOfMonth: Test = ({ fact, passage }) =>
  passage().dates.some(({ date }) =>
    date.readings.some(({ month, day }) => month === null && day === wholeNumber(fact)),
  );

const weekday: Test = ({ fact, words, passage }) =>
  [weekdayIn(words), ...passage().dates.map(({ date }) => date.weekday)].includes(
    WEEKDAYS.indexOf(fold(fact.value)),
  );

export const VALUE_SUPPORT: Record<Exclude<FactField, DateField>, Test> = {
  reference: wholeCode,
  hotel_name: sameWords,
  guest_name: sameWords,
  payer: sameWords,
  guarantee: sameWords,
  arrival_weekday: weekday,
  departure_weekday: weekday,
  nights,
  nights_added: nightsAdded,
  arrival_moved: moved('arrival'),
  departure_moved: moved('departure'),
  arrival_day: dayOfMonth,
  departure_day: dayOfMonth,
  room_type: roomType,
  previous_room_type: roomType,
  room_count: roomCount,
  previous_room_count: roomCount,
  rooms_added: (claim) => roomCount(claim) && signFits(claim, 'rooms'),
  extra_beds: heads('extra_beds'),
  adults: heads('adults', 'guests'),
  children: heads('children'),
  child_age: (claim) => numbersIn(claim.words).includes(wholeNumber(claim.fact)),
  meal_plan: ({ fact, words }) => mealPlanIn(words) === fact.value.toUpperCase(),
  rate: price,
  extras: price,
  total: price,
  amount_paid: amount,
  rate_basis: ({ fact, words }) => fact.value === (PER_PERSON.test(words) ? 'per_person' : 'per_room'),
  currency,
};
