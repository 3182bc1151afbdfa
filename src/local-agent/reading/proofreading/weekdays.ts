// A weekday beside its date is a fact, which the rules check. These stand on their own.
import { weekdayOf } from '../../../booking/wording/calendar.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { phraseAt } from '../statements/phrases.js';
import { isOfSomethingElse } from './journeys.js';
import { type Check, givesStay, newStays } from './proof.js';
import { fallsOn, isWeekdayAlone } from './stay-days.js';

const otherRange: Check = {
  note: 'The weekdays that the mail gives for the stay are not those of its dates.',
  find(proof) {
    const ranges = newStays(proof).map(
      ({ arrival, departure }) => `${weekdayOf(arrival)}-${weekdayOf(departure)}`,
    );
    return proof.sentences
      .filter(
        (each) =>
          ranges.length > 0 &&
          (givesStay(each) || each.scan.quantities.some(({ kind }) => kind === 'nights')),
      )
      .find(({ scan: { dates } }) =>
        dates.some((date, index) => {
          const next = dates[index + 1];
          return (
            next &&
            date.link === 'range' &&
            isWeekdayAlone(date) &&
            !ranges.includes(`${date.weekday}-${next.weekday}`)
          );
        }),
      );
  },
};

const otherEnd: Check = {
  note: 'The weekday on which the guests come or leave is not that of its date.',
  find(proof) {
    const stays = newStays(proof);
    return proof.sentences.find(({ scan: { dates, rest } }) =>
      dates.filter(isWeekdayAlone).some((date) => {
        const end = date.cue?.strength === 'slight' ? undefined : date.cue?.role;
        if (stays.length === 0 || (end !== 'arrival' && end !== 'departure')) return false;
        return (
          !isOfSomethingElse(phraseAt(rest, date).words) &&
          !stays.some((stay) => weekdayOf(stay[end]) === date.weekday)
        );
      }),
    );
  },
};

const weekdaysAlone: Check = {
  note: 'The mail names a date, and the stay rests on weekdays alone.',
  find(proof) {
    const stays = newStays(proof);
    const telling = [...proof.subject, ...proof.sentences].filter(givesStay);
    if (stays.length === 0 || !telling.every(({ scan }) => scan.dates.every(isWeekdayAlone)))
      return undefined;
    return proof.sentences.find(({ scan }) =>
      scan.dates.some(
        (date) =>
          hasMonth(date) &&
          !date.loose &&
          date.cue?.role !== 'other' &&
          !stays.some((stay) => fallsOn(date, stay)),
      ),
    );
  },
};

export const WEEKDAY_CHECKS = [weekdaysAlone, otherRange, otherEnd];
