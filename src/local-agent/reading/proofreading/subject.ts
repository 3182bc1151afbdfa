// A subject repeats the request in a few words, which makes it a second witness.
import { partsOf } from '../../../booking/wording/calendar.js';
import { MONTH, monthOf } from '../../../booking/wording/date-vocabulary.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { HAN_NUMBER, numberOf } from '../../../booking/wording/numbers.js';
import { matchesOf, pattern, raw } from '../../../booking/wording/patterns.js';
import { findIntents } from '../statements/intents.js';
import { OTHER_EVENT } from '../statements/event-vocabulary.js';
import { fallsOn } from './stay-days.js';
import { strayReferences } from './other-requests.js';
import { type Check, newStays } from './proof.js';

const ANY_MONTH = pattern(
  raw`(?<!(?:mrs?|ms|miss|dr)\.?\s)(?=[a-z])${MONTH}|(?<![\d个ヶか])(\d\d?|${HAN_NUMBER})月`,
  'g',
);

const otherDay: Check = {
  note: 'The subject names a day or a month outside the stay.',
  find(proof) {
    const stays = newStays(proof);
    const months = stays.flatMap(({ arrival, departure }) =>
      [arrival, departure].map((end) => partsOf(end).month),
    );
    const days = [...stays, { arrival: proof.today, departure: proof.today }];
    return proof.subject.find(({ scan: { dates, rest } }) => {
      if (stays.length === 0 || OTHER_EVENT.test(rest)) return false;
      const dated = dates.filter((date) => hasMonth(date) && date.cue?.role !== 'other');
      const named = matchesOf(ANY_MONTH, rest).map(([words, number]) =>
        number ? numberOf(number) : monthOf(words),
      );
      return (
        dated.some((date) => !days.some((stay) => fallsOn(date, stay))) ||
        (named.length > 0 && !named.some((month) => months.includes(month)))
      );
    });
  },
};

const otherReference: Check = {
  note: 'The subject gives another reference.',
  find: (proof) => proof.subject.find((sentence) => strayReferences(sentence, proof).length > 0),
};

const otherRequest: Check = {
  note: 'The subject asks for a cancellation, and the text does not.',
  whenAll: ['new_booking'],
  find: (proof) =>
    proof.subject.find(({ scan }) => findIntents(scan.rest).some(({ type }) => type === 'cancel_booking')),
};

export const SUBJECT_CHECKS = [otherDay, otherReference, otherRequest];
