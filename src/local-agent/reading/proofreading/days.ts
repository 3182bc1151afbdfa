import { partsOf } from '../../../booking/wording/calendar.js';
import { statedOrder } from '../../../booking/wording/date-context.js';
import { fold } from '../../../booking/wording/fold.js';
import type { CuedDate } from '../../../booking/wording/date-roles.js';
import { MONTH, monthOf } from '../../../booking/wording/date-vocabulary.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { HAN_NUMBER, numberOf } from '../../../booking/wording/numbers.js';
import { anyOf, cue, matchesOf, pattern, raw, textBefore } from '../../../booking/wording/patterns.js';
import { yearOf } from '../../../booking/wording/years.js';
import { needsNoRoom, phraseAt } from '../statements/phrases.js';
import { isOfSomethingElse } from './journeys.js';
import {
  asksAnyOf,
  type Check,
  givesStay,
  givesValues,
  newStays,
  type Proof,
  type Sentence,
  valuesOf,
} from './proof.js';
import { isDay, isWeekdayAlone, liesWithin } from './stay-days.js';

const AT_THE_HOTEL = cue('with you, (?:your|the) hotel, stay(?:ing)?, rooms?', '住, 房, 泊, พัก');

function isEnd({ cue: words }: CuedDate): boolean {
  return words?.role === 'arrival' || words?.role === 'departure';
}

/** Whether the sentence offers this date as a day of the stay. */
function bearsOnStay(date: CuedDate, sentence: Sentence): boolean {
  const { dates, rest } = sentence.scan;
  const before = dates[dates.indexOf(date) - 1];
  const role = before?.link === 'range' && before.cue?.role === 'other' ? 'other' : date.cue?.role;
  if (isWeekdayAlone(date) || role === 'other' || sentence.ageAt(date) === 'old' || needsNoRoom(date, rest))
    return false;
  // 07.30 is an hour.
  if (date.loose && hasMonth(date) && !isEnd(date)) return false;
  const isNamedEnd = isEnd(date) && (date.cue?.strength !== 'slight' || AT_THE_HOTEL.test(rest));
  const words = givesStay(sentence) || date.cue?.strength === 'hotel' ? phraseAt(rest, date).words : rest;
  return (isNamedEnd || givesStay(sentence)) && !isOfSomethingElse(words);
}

function hasPlace(date: CuedDate, { scan: { dates }, ageAt }: Sentence, proof: Proof): boolean {
  const { stays } = proof;
  const read = valuesOf(
    proof.facts,
    'arrival_date',
    'departure_date',
    'previous_arrival_date',
    'previous_departure_date',
  );
  if ([...read, ...stays.map(({ departure }) => departure)].some((end) => isDay(date, end))) return true;
  if (valuesOf(proof.facts, 'arrival_day', 'departure_day').includes(String(date.readings[0]?.day)))
    return true;
  if (stays.some((stay) => liesWithin(date, stay)))
    return !isEnd(date) || date.link === 'range' || dates[dates.indexOf(date) - 1]?.link === 'range';
  // A change may name the booking by any of its days.
  return asksAnyOf(proof, 'amend_booking') && !isEnd(date) && ageAt(date) !== 'new';
}

const strayDay: Check = {
  note: 'Beside the dates of the stay stands a day that has no place in it.',
  whenAny: ['new_booking', 'amend_booking'],
  find: (proof) =>
    proof.sentences.find(
      (each) =>
        each.kind !== 'row' &&
        each.scan.dates.some((date) => bearsOnStay(date, each) && !hasPlace(date, each, proof)),
    ),
};

const unwantedNight: Check = {
  note: 'The mail wants no room on a night that the stay may hold.',
  whenAny: ['new_booking', 'amend_booking'],
  find(proof) {
    const { stays } = proof;
    const freed = valuesOf(proof.facts, 'departure_date', 'previous_arrival_date');
    return proof.sentences.find(({ scan: { dates, rest } }) =>
      dates.some((date, index) => {
        if (!needsNoRoom(date, rest) || dates[index - 1]?.link === 'range') return false;
        return stays.length > 0
          ? stays.some((stay) => isDay(date, stay.arrival) || liesWithin(date, stay))
          : !freed.some((day) => isDay(date, day));
      }),
    );
  },
};

const NIGHT_OF = /night of (?:the )?$|คืนวันที่\s?$/;
const SLEEPS = cue('beds?, rooms?, sleep, stay', '泊ま, 住, นอน, พัก');

const nightOfLeaving: Check = {
  note: 'The mail wants a room on the night after the check-out.',
  find: (proof) =>
    proof.sentences.find(
      (sentence) =>
        !givesStay(sentence) &&
        SLEEPS.test(sentence.scan.rest) &&
        sentence.scan.dates.some(
          (date) =>
            (NIGHT_OF.test(textBefore(sentence.scan.rest, date.start)) ||
              sentence.scan.rest.startsWith('の夜も', date.end)) &&
            !needsNoRoom(date, sentence.scan.rest) &&
            newStays(proof).some(({ departure }) => isDay(date, departure)),
        ),
    ),
};

const A_YEAR =
  /令和\s?\d\d?(?=年)|(?<=民国\s?)1\d\d|(?<=(?:[พค]\.?ศ|\bb\.?e)\.?\s?)2[05]\d\d|(?<!\d)20\d\d(?=年)/g;

const twoYears: Check = {
  note: 'The mail gives the year in two calendars, and they differ.',
  find(proof) {
    const years = newStays(proof).flatMap(({ arrival, departure }) =>
      [arrival, departure].map((end) => partsOf(end).year),
    );
    return proof.sentences.filter(givesStay).find(({ folded }) => {
      const named = matchesOf(A_YEAR, folded).map(([words]) => yearOf(words, proof.today) ?? 0);
      const glossesYear = /^[^(]*20\d\d\s?\(/.test(folded);
      return (
        years.length > 0 &&
        named.some((year) => !years.includes(year) && (glossesYear || year >= partsOf(proof.today).year))
      );
    });
  },
};

const PART_OF_MONTH = pattern(
  raw`${anyOf('early, mid, late, (?:beginning|start|middle|end|half|week) of')}[\s-](?<name>${MONTH})|(?<![\d个])(?<number>\d\d?|${HAN_NUMBER})月份?の?(?:[上中下]旬|[初中底末])|(?:ต้น|กลาง|ปลาย)เดือน\s?(?<thai>${MONTH})`,
  'g',
);

const otherMonth: Check = {
  note: 'The stay is wanted in a part of another month than the one that was read.',
  find(proof) {
    const months = newStays(proof).flatMap(({ arrival, departure }) =>
      [arrival, departure].map((end) => partsOf(end).month),
    );
    return proof.sentences.find(
      (sentence) =>
        months.length > 0 &&
        givesValues(sentence) &&
        matchesOf(PART_OF_MONTH, sentence.scan.rest).some(
          ({ groups: { name, thai, number } = {} }) =>
            !months.includes(number ? numberOf(number) : monthOf(name ?? thai ?? '')),
        ),
    );
  },
};

const dayAndItsGloss: Check = {
  note: 'A day such as "tomorrow" is not the date beside it.',
  find: (proof) =>
    proof.sentences.filter(givesStay).find(({ scan: { dates, rest } }) =>
      dates.some(({ loose, readings: [day], end }, index) => {
        const next = dates[index + 1];
        const isGloss =
          loose &&
          day?.year &&
          next &&
          hasMonth(next) &&
          /^,? ?\(?$/.test(rest.slice(end, next.start)) &&
          next.cue?.role !== 'departure';
        return isGloss && !next.readings.some((each) => each.day === day.day);
      }),
    ),
};

const againstItsFormat: Check = {
  note: 'A date does not fit the format that the mail states for it.',
  find: (proof) =>
    proof.sentences.filter(givesStay).find(({ evidence, scan: { dates } }) => {
      const stated = statedOrder(fold(evidence.quote));
      return dates.some(({ readings }) => stated && readings.every(({ order }) => order && order !== stated));
    }),
};

export const DAY_CHECKS = [
  againstItsFormat,
  dayAndItsGloss,
  otherMonth,
  twoYears,
  strayDay,
  unwantedNight,
  nightOfLeaving,
];
