import { addDays, partsOf, weekdayOf } from '../../../booking/wording/calendar.js';
import type { CuedDate } from '../../../booking/wording/date-roles.js';
import { MONTH } from '../../../booking/wording/date-vocabulary.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { cue, pattern } from '../../../booking/wording/patterns.js';
import { agesIn } from '../statements/ages.js';
import { OTHER_EVENT } from '../statements/said-dates.js';
import { needsNoRoom, phraseAt } from '../statements/phrases.js';
import { asksAnyOf, asksOnlyFor, type Check, givesStay, type ReadStay, staysOf, valuesOf } from './proof.js';

const SETS_OUT = cue(
  'leav(?:e|es|ing)(?= [a-z]{4}), depart(?:s|ing)? from, fl(?:y|ies|ying) (?:out of|from), etd, flt',
  '机票, 飞, 出发, 発, บิน',
);
const A_MONTH = pattern(`${MONTH}|月|month|เดือน`);
const COMES_STRAIGHT = cue(
  '(?:straight|directly) to (?:you|(?:the|your) hotel), (?:you|(?:the|your) hotel) (?:the same|that) (?:day|evening|night), airport (?:to )?(?:hotel|htl)',
  '当[天晚日](?:入住|到店), 直接[去到来回]贵?(?:酒店|饭店), ホテルへ直行, ตรงไปโรงแรม',
);
const TWO_MONTHS = pattern(`${MONTH} or ${MONTH}|月[^。]{0,6}(?:か|或|还是)\\d\\d?月`);
const AT_THE_HOTEL = cue('with you, (?:your|the) hotel, stay(?:ing)?, rooms?', '住, 房, 泊, พัก');
const BEGINS_OR_ENDS_TRIP = cue(
  '(?:fl(?:y|ies|ying|ight)) (?:home|back), (?:return|outbound|homeward|inbound) flight, land(?:s|ing)?',
  '[回返]程, 落地, 回国, 帰国, 帰りの?便, บินกลับ, ขากลับ',
);

export function isDay({ readings }: CuedDate, isoDate: string): boolean {
  const { month, day } = partsOf(isoDate);
  return readings.some((each) => each.day === day && (each.month ?? month) === month);
}

/** After the arrival and before the departure. */
export function liesWithin({ readings }: CuedDate, { arrival, departure }: ReadStay): boolean {
  return [arrival, departure].some((end) =>
    readings.some(({ month, day }) => {
      const [mm, dd] = [month ?? partsOf(end).month, day].map((each) => String(each).padStart(2, '0'));
      const date = `${end.slice(0, 4)}-${mm}-${dd}`;
      return day !== null && arrival < date && date < departure;
    }),
  );
}

export function fallsOn(date: CuedDate, stay: ReadStay): boolean {
  return isDay(date, stay.arrival) || isDay(date, stay.departure) || liesWithin(date, stay);
}

const strayDay: Check = {
  note: 'Beside the dates of the stay stands a day that has no place in it.',
  find(proof) {
    if (!asksAnyOf(proof, 'new_booking', 'amend_booking')) return undefined;
    const [stays, isChange] = [staysOf(proof), asksAnyOf(proof, 'amend_booking')];
    const dates = proof.facts.filter(({ field }) => field.endsWith('_date')).map(({ value }) => value);
    const ends = [...dates, ...stays.map(({ departure }) => departure)];
    const days = valuesOf(proof.facts, 'arrival_day', 'departure_day').map(Number);
    return proof.sentences
      .filter(({ kind }) => kind !== 'row')
      .find((sentence) => {
        const { dates: said } = sentence.scan;
        const ageAt = agesIn(sentence.folded, sentence.scan);
        return said.some((date, index) => {
          const day = date.readings[0]?.day ?? null;
          if (day === null || date.cue?.role === 'other' || ageAt(date) === 'old') return false;
          if (needsNoRoom(date, sentence.scan.rest)) return false;
          if (days.includes(day) || ends.some((end) => isDay(date, end))) return false;
          const isEnd = date.cue?.role === 'arrival' || date.cue?.role === 'departure';
          const isNamedEnd =
            isEnd && (date.cue?.strength !== 'slight' || AT_THE_HOTEL.test(sentence.scan.rest));
          if (!isNamedEnd && !givesStay(sentence)) return false;
          const isInside = stays.some((stay) => liesWithin(date, stay));
          // A change may name the booking by any of its days, and 07.30 is an hour.
          if (
            isInside
              ? !isEnd || date.link === 'range' || said[index - 1]?.link === 'range'
              : isChange && !isEnd && ageAt(date) !== 'new'
          )
            return false;
          if (date.loose && hasMonth(date) && !isEnd) return false;
          if (said[index - 1]?.link === 'range' && said[index - 1]?.cue?.role === 'other') return false;
          const words =
            givesStay(sentence) || date.cue?.strength === 'hotel'
              ? phraseAt(sentence.scan.rest, date).words
              : sentence.scan.rest;
          return !OTHER_EVENT.test(words) && !SETS_OUT.test(words);
        });
      });
  },
};

const otherWeekdays: Check = {
  note: 'The weekdays that the mail gives for the stay are not those of its dates.',
  find(proof) {
    const stays = staysOf(proof);
    if (!asksOnlyFor(proof, 'new_booking')) return undefined;
    return proof.sentences.find((sentence) => {
      const { dates, quantities } = sentence.scan;
      const isAboutStay = givesStay(sentence) || quantities.some(({ kind }) => kind === 'nights');
      return dates.some((date, index) => {
        const next = dates[index + 1];
        if (!isAboutStay || date.link !== 'range' || date.readings[0]?.day !== null || !next) return false;
        return !stays.some(
          ({ arrival, departure }) =>
            weekdayOf(arrival) === date.weekday && weekdayOf(departure) === next.weekday,
        );
      });
    });
  },
};

const otherEndWeekday: Check = {
  note: 'The weekday on which the guests come or leave is not that of its date.',
  find(proof) {
    const stays = asksOnlyFor(proof, 'new_booking') ? staysOf(proof) : [];
    return proof.sentences.find(({ scan: { dates, rest } }) =>
      dates.some((date) => {
        const end = date.cue?.strength === 'slight' ? undefined : date.cue?.role;
        if (
          stays.length === 0 ||
          date.readings[0]?.day !== null ||
          (end !== 'arrival' && end !== 'departure')
        )
          return false;
        const { words } = phraseAt(rest, date);
        return (
          !OTHER_EVENT.test(words) &&
          !SETS_OUT.test(words) &&
          !stays.some((stay) => weekdayOf(stay[end]) === date.weekday)
        );
      }),
    );
  },
};

const flightWithin: Check = {
  note: 'The guests land after the check-in, or fly home before the check-out.',
  find(proof) {
    const stays = asksOnlyFor(proof, 'new_booking') ? staysOf(proof) : [];
    return proof.sentences.find((sentence) =>
      sentence.scan.dates.some(
        (date) =>
          BEGINS_OR_ENDS_TRIP.test(phraseAt(sentence.scan.rest, date).words) &&
          !sentence.scan.dates.some(({ link }) => link === 'range') &&
          stays.some((stay) => liesWithin(date, stay)) &&
          !/[0-5][:.]\d\d\s?(?:am)?\b(?<!\d\d[:.]\d\d)|midnight|凌晨|深夜/.test(sentence.folded),
      ),
    );
  },
};

const straightFromFlight: Check = {
  note: 'The guests come straight to the hotel on a day that is not the check-in.',
  find(proof) {
    const stays = asksOnlyFor(proof, 'new_booking') ? staysOf(proof) : [];
    return proof.sentences.find(({ scan: { dates, rest } }) => {
      const words = stays.length > 0 ? COMES_STRAIGHT.exec(rest) : null;
      const days = dates.filter(({ readings }) => readings[0]?.day);
      const date = words && (days.findLast(({ end }) => end <= words.index) ?? days[0]);
      return date && !stays.some(({ arrival }) => isDay(date, arrival) || isDay(date, addDays(arrival, 1)));
    });
  },
};

const unwantedNight: Check = {
  note: 'The mail wants no room on a night that the stay may hold.',
  find(proof) {
    if (!asksAnyOf(proof, 'new_booking', 'amend_booking')) return undefined;
    const stays = staysOf(proof);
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

const noMonth: Check = {
  note: 'The mail gives days and no month.',
  find(proof) {
    const dates = [...proof.subject, ...proof.sentences].flatMap(({ scan }) => scan.dates);
    const namesMonth = [...proof.subject, ...proof.sentences].some(({ scan }) => A_MONTH.test(scan.rest));
    const isAnchored =
      (namesMonth && !proof.sentences.some(({ scan }) => TWO_MONTHS.test(scan.rest))) ||
      dates.some((date) => hasMonth(date) || date.weekday !== null);
    return asksOnlyFor(proof, 'new_booking') && !isAnchored ? proof.sentences.find(givesStay) : undefined;
  },
};

const noDayOfStay: Check = {
  note: 'The mail names a date, and the stay rests on weekdays alone.',
  find(proof) {
    const stays = asksOnlyFor(proof, 'new_booking') ? staysOf(proof) : [];
    const restsOnWeekdays = proof.sentences
      .filter(givesStay)
      .every(({ scan }) => scan.dates.every(({ readings }) => readings[0]?.day === null));
    return stays.length > 0 && restsOnWeekdays && !proof.subject.some(givesStay)
      ? proof.sentences.find(({ scan }) =>
          scan.dates.some(
            (date) =>
              hasMonth(date) &&
              !date.loose &&
              date.cue?.role !== 'other' &&
              !stays.some((stay) => fallsOn(date, stay)),
          ),
        )
      : undefined;
  },
};

export const DAY_CHECKS = [
  noDayOfStay,
  strayDay,
  otherWeekdays,
  otherEndWeekday,
  flightWithin,
  straightFromFlight,
  unwantedNight,
  noMonth,
];
