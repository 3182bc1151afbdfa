// People say a request twice: in two languages, in a note and its form, in a closing summary. Where the two
// disagree, the reader sees two bookings, or twice the rooms.
import type { MailRequest } from '../../../booking/questions/facts.js';
import { partsOf } from '../../../booking/wording/calendar.js';
import { cue } from '../../../booking/wording/patterns.js';
import { differInScript } from '../../../booking/wording/scripts.js';
import { ADDITION, RECAP, SEVERAL_BOOKINGS } from '../requests/linking-words.js';
import {
  type Check,
  newStays,
  nightsOf,
  type Proof,
  readingOf,
  type Sentence,
  stayOf,
  valuesOf,
} from './proof.js';
import { isDay } from './stay-days.js';

/** `ADDITION` also holds "again" and "too", which a second telling uses as well. */
const ANNOUNCES_MORE = cue('another, second, separately, also (?:book|reserve|need)', '另[外一有], 第[二2]');

/** Those that count a request's rooms, one for each room line. */
function countingSentences({ facts }: MailRequest, { sentences }: Proof): Sentence[] {
  return facts
    .filter(({ field }) => field === 'room_count')
    .flatMap((fact) => sentences.find((sentence) => sentence.facts.includes(fact)) ?? []);
}

function isFormal({ kind, label, evidence, text }: Sentence): boolean {
  return kind === 'row' || label !== undefined || !evidence.quote.includes(text.trim());
}

/** Two bookings of one mail are told in the same way. */
function mayRetell(first: Sentence, second: Sentence, { sentences }: Proof): boolean {
  const between = sentences.slice(sentences.indexOf(first) + 1, sentences.indexOf(second) + 1);
  return (
    first !== second &&
    (between.some(({ scan }) => RECAP.test(scan.rest)) ||
      (!ADDITION.test(second.scan.rest) &&
        (first.part !== second.part ||
          isFormal(first) !== isFormal(second) ||
          differInScript(first.scan.rest, second.scan.rest))))
  );
}

/** One slip leaves the rooms as they were, and the length of the stay or one of its ends. */
function differByASlip(one: MailRequest, other: MailRequest, { roomTypes }: Proof): boolean {
  const [first, second] = [stayOf(one), stayOf(other)];
  if (!first || !second) return false;
  const [rooms, otherRooms] = [one, other].map((each) =>
    [...readingOf([each], roomTypes).booked].sort().join(),
  );
  const isAsLong = nightsOf(first) === nightsOf(second);
  return (
    rooms === otherRooms &&
    (isAsLong || first.arrival === second.arrival || first.departure === second.departure)
  );
}

const bookingTwice: Check = {
  note: 'The mail may give one booking twice, with different values.',
  whenAny: ['new_booking'],
  find(proof) {
    const bookings = proof.requests.filter(({ type }) => type === 'new_booking');
    const [one, other, third] = bookings;
    if (!one || !other || third || !differByASlip(one, other, proof)) return undefined;
    const announces = ({ scan: { rest } }: Sentence): boolean =>
      ANNOUNCES_MORE.test(rest) || SEVERAL_BOOKINGS.test(rest);
    if ([...proof.subject, ...proof.sentences].some(announces)) return undefined;
    const [[first], [second]] = [countingSentences(one, proof), countingSentences(other, proof)];
    const references = bookings.flatMap(({ facts }) => valuesOf(facts, 'reference'));
    // A closing summary may be cut off from the words that introduce it.
    const isPostscript = references.length < 2 && /^\W*p\.?s\b/.test(second?.folded ?? '');
    return first && second && (isPostscript || mayRetell(first, second, proof)) ? second : undefined;
  },
};

const roomsTwice: Check = {
  note: 'The mail may give its rooms twice, as different types.',
  whenAny: ['new_booking'],
  find(proof) {
    for (const request of proof.requests.filter(({ type }) => type === 'new_booking')) {
      const [first, ...others] = countingSentences(request, proof);
      const again = others.find(
        (each) =>
          first &&
          (first.scan.dates.length > 0 || (isFormal(first) !== isFormal(each) && each.kind === 'row')) &&
          mayRetell(first, each, proof),
      );
      if (again) return again;
    }
    return undefined;
  },
};

const otherYear: Check = {
  note: 'The mail gives a day of the stay in two years.',
  find(proof) {
    const ends = newStays(proof).flatMap(({ arrival, departure }) => [arrival, departure]);
    const thisYear = partsOf(proof.today).year;
    return [...proof.subject, ...proof.sentences].find(({ scan: { dates } }) =>
      dates.some((date) => {
        const year = date.readings[0]?.year ?? 0;
        const same = ends.filter((end) => isDay(date, end));
        const isOfStay = year >= thisYear && date.cue?.role !== 'other' && same.length > 0;
        return isOfStay && same.every((end) => partsOf(end).year !== year);
      }),
    );
  },
};

export const RESTATEMENT_CHECKS = [bookingTwice, roomsTwice, otherYear];
