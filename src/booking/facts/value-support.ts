// One test for each field: does the quote, read in its place, say this value?
import { Decimal } from 'decimal.js';
import type { RoomType } from '../../hotel-scope/hotel.js';
import type { Fact, FactField } from '../questions/facts.js';
import { WEEKDAYS } from '../wording/calendar.js';
import { weekdayIn } from '../wording/date-vocabulary.js';
import { fold, squeeze } from '../wording/fold.js';
import { amountsIn, amountText, currenciesIn, currenciesOfSum } from '../wording/money.js';
import { numbersIn } from '../wording/numbers.js';
import { anyOf, cue, pattern } from '../wording/patterns.js';
import type { QuantityKind } from '../wording/quantities.js';
import { NO_HEAD_COUNT } from '../wording/references.js';
import { matchRoomTypes } from '../wording/room-types.js';
import { type Shift, shiftIn } from '../wording/shifts.js';
import { mealPlanIn, ONE_EACH, PER_PERSON, PER_ROOM, SAME_LENGTH, THE_ROOM } from '../wording/terms.js';
import type { Passage, QuotedRoom } from './passage.js';
import { inWholeWords, spacedSource } from './whole-words.js';

export interface Claim {
  fact: Fact;
  /** The quote as the mail has it: folded, and widened to whole words. */
  words: string;
  /** Read only when asked for, since a list of names needs no reading. */
  passage: () => Passage;
  /** The room type that shares this fact's room line. */
  roomType: string | undefined;
  /** All the rooms of the request, by which "2 adults each" is multiplied. */
  roomTotal: number;
  roomTypes: RoomType[];
  isChange: boolean;
  /** The request's currency. */
  currency: string | undefined;
}

type Test = (claim: Claim) => boolean;
export type DateField = Extract<FactField, `${string}_date`>;

const NIGHT_WORD = cue('(?:to)?nights?', '[晚晩泊夜], คืน');
/** A price's unit or a time of day. */
const NO_NIGHT_OF_STAY = pattern(
  anyOf(
    '(?:per|each|every|at|by|late|good) nights?, (?<=/ )nights?, night (?:flight|train|bus|market|porter|shift|arrival|time)',
    '[每/深半傍较很][晚晩夜泊], [晚晩夜][餐宴饭点到间市], (?:ต่อ|กลาง|เที่ยง|/)คืน, คืน(?:ละ|เงิน)',
  ),
  'g',
);
const ONE_NIGHT = cue(
  'tonight, (?:the|that|this|first|second|last|final|extra|additional|[a-z]+day) night',
  '[今明当那首头前][晚晩夜], [前后延]泊, 最[后终], คืน(?:นี้|นั้น|แรก|สุดท้าย)',
);
/** A sum even where the scanner takes it for a code, as in "total=22400.00". */
const PLAIN_SUM = /(?<![\d.,])\d{3,12}\.\d\d(?![.,]?\d)/g;
const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));
const DAY_WORD = cue('days?', '天, 日, วัน');
const PLURAL = /(?:room|twin|double|single|triple|suite)s(?![a-z])/;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const wholeNumber = ({ value }: Fact): number => (/^[-+]?\d{1,6}$/.test(value.trim()) ? Number(value) : NaN);

const written: Test = ({ fact, words }) =>
  squeeze(fact.value) !== '' && squeeze(words).includes(squeeze(fact.value));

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

function stated({ passage }: Claim, ...kinds: QuantityKind[]): number[] {
  return passage().quantities.flatMap(({ kind, value }) => (kinds.includes(kind) ? [value] : []));
}

/** A number with the right unit; failing any, a bare number, as in a table's cell. */
function counted(...kinds: QuantityKind[]): Test {
  return (claim) => {
    const value = Math.abs(wholeNumber(claim.fact));
    const values = stated(claim, ...kinds);
    return values.length > 0 ? values.includes(value) : claim.passage().numbers.includes(value);
  };
}

function heads(...kinds: QuantityKind[]): Test {
  return (claim) => {
    const value = wholeNumber(claim.fact);
    const values = stated(claim, ...kinds);
    const multiplied = PER_ROOM.test(claim.words) && values.some((each) => each * claim.roomTotal === value);
    const added = kinds.some((kind) => sum(stated(claim, kind)) === value);
    return counted(...kinds)(claim) || multiplied || added;
  };
}

/** "The nights of 12 and 13 March" are two, and "the last night" is one. */
const nights: Test = (claim) => {
  if (counted('nights')(claim)) return true;
  const { dates, money, rest } = claim.passage();
  const listed = dates.length;
  // "Rooms per night | 12 Mar | 13 Mar" heads a grid, and prices nothing.
  const isGrid = listed > 1 && claim.words.includes('|') && money.length === 0 && !/\d{3}/.test(rest);
  const words = isGrid ? claim.words : claim.words.replace(NO_NIGHT_OF_STAY, ' ');
  const unnumbered = stated(claim, 'nights').length === 0 && NIGHT_WORD.test(words);
  return (
    unnumbered &&
    (listed > 0 || ONE_NIGHT.test(words)) &&
    [1, listed || 1].includes(Math.abs(wholeNumber(claim.fact)))
  );
};

const nightsAdded: Test = (claim) =>
  nights(claim) ||
  (DAY_WORD.test(claim.words) &&
    Math.abs(wholeNumber(claim.fact)) === 1 &&
    numbersIn(claim.passage().rest).length === 0);

function moved(end: keyof Shift): Test {
  return ({ fact, words }) => shiftIn(words)[end] === wholeNumber(fact);
}

const dayOfMonth: Test = ({ fact, passage }) =>
  passage().dates.some(({ date }) =>
    date.readings.some(({ month, day }) => month === null && day === wholeNumber(fact)),
  );

/** "Release 2 twins" adds none. */
function signFits({ fact, passage }: Claim, of: 'rooms' | 'nights'): boolean {
  const signs = passage().differences.flatMap((each) =>
    each.of === of && each.sign !== 0 ? [each.sign] : [],
  );
  return signs.length === 0 || signs.includes(Math.sign(wholeNumber(fact)));
}

function sameType(one: string, other: string, roomTypes: RoomType[]): boolean {
  const codes = matchRoomTypes(one, roomTypes).join();
  return codes === ''
    ? squeeze(other).includes(squeeze(one))
    : codes === matchRoomTypes(other, roomTypes).join();
}

const roomType: Test = (claim) => {
  const { fact, roomTypes } = claim;
  const named = claim.passage().rooms.flatMap(({ type }) => type ?? []);
  if (named.some((type) => sameType(fact.value, type, roomTypes))) return true;
  // The scanner knows the words for a code, and has passed these over: "double check", "Suite 400".
  const standsAlone = claim.passage().cells.some((cell) => squeeze(cell) === squeeze(fact.value));
  if (matchRoomTypes(fact.value, roomTypes).length > 0 && !standsAlone) return false;
  // "Suite" cut from "presidential suite", or "twin" from "twin or double", says less than the mail.
  return written(claim) && !named.some((type) => squeeze(type).includes(squeeze(fact.value)));
};

function holdsOne(code: string, roomTypes: RoomType[]): boolean {
  return code === 'SGL' || roomTypes.some((type) => type.code === code && type.max_guests === 1);
}

const roomCount: Test = (claim) => {
  const value = Math.abs(wholeNumber(claim.fact));
  const { rooms, numbers } = claim.passage();
  const isOwn = ({ type }: QuotedRoom): boolean =>
    type !== null && (claim.roomType === undefined || sameType(claim.roomType, type, claim.roomTypes));
  const countsOf = (some: QuotedRoom[]): number[] => some.flatMap(({ count }) => count ?? []);
  const own = countsOf(rooms.filter(isOwn));
  if (own.includes(value) || (own.length > 1 && sum(own) === value)) return true;
  if (
    own.every((count) => count === 1) &&
    ONE_EACH.test(claim.words) &&
    [...claim.passage().oneEach, ...countsOf(rooms)].includes(value)
  )
    return true;
  // In a change, "from 2 to 3 twins" and "1 of the 3 twins" leave one number bare.
  const { isChange } = claim;
  if (own.length > 0 && !isChange && !rooms.some((room) => isOwn(room) && room.count === null)) return false;
  const others = [...countsOf(rooms.filter(({ type }) => isChange || type === null)), ...numbers];
  // "Two of our staff" may count the singles that another sentence asks for.
  if (
    rooms.length === 0 &&
    stated(claim, 'adults', 'guests').includes(value) &&
    matchRoomTypes(claim.roomType ?? '', claim.roomTypes).some((code) => holdsOne(code, claim.roomTypes))
  )
    return true;
  if (others.includes(value) || (value === 1 && rooms.length === 0 && THE_ROOM.test(claim.words)))
    return true;
  const singular = rooms.filter(
    (room) => isOwn(room) && room.count === null && !PLURAL.test(room.type ?? ''),
  );
  return singular.length > 0 && [1, singular.length].includes(value);
};

const amount: Test = ({ fact, words, passage }) => {
  if (!/^\d{1,12}(?:\.\d{1,3})?$/.test(fact.value)) return false;
  const amounts = [...passage().money.map((money) => money.amount), ...amountsIn(passage().rest)];
  const value = amountText(new Decimal(fact.value));
  return (
    amounts.includes(value) ||
    words.match(PLAIN_SUM)?.includes(value) === true ||
    (fact.field === 'extras' && Decimal.sum(0, ...amounts).equals(value))
  );
};

/** "16,800" cut from "USD 16,800" would be taken for a sum in the request's currency. */
const price: Test = (claim) => {
  const { fact, currency, passage } = claim;
  if (!amount(claim)) return false;
  if (currency === undefined || currenciesOfSum(fact.value, fold(fact.evidence.quote)).length > 0)
    return true;
  const sums = passage().money.filter((money) => Number(money.amount) === Number(fact.value));
  return sums.length === 0 || sums.some(({ currencies }) => currencies.includes(currency));
};

const currency: Test = ({ fact, words, passage }) => {
  const code = fact.value.trim().toUpperCase();
  const named = [...currenciesIn(words), ...passage().money.flatMap((money) => money.currencies)];
  return named.includes(code) || (CURRENCY_CODES.has(code) && inWholeWords(code, words));
};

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
  nights_added: (claim) =>
    claim.fact.value === '0'
      ? SAME_LENGTH.test(claim.words)
      : nightsAdded(claim) && signFits(claim, 'nights'),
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
