// Flights have days of their own, which must still leave the guests at the hotel on every night.
import { addDays } from '../../../booking/wording/calendar.js';
import { cue } from '../../../booking/wording/patterns.js';
import { phraseAt } from '../statements/phrases.js';
import { OTHER_EVENT } from '../statements/event-vocabulary.js';
import { type Check, newStays } from './proof.js';
import { isDay, isWeekdayAlone, liesWithin } from './stay-days.js';

const SETS_OUT = cue(
  'leav(?:e|es|ing)(?= [a-z]{4}), depart(?:s|ing)? from, fl(?:y|ies|ying) (?:out of|from), etd, flt',
  '机票, 飞, 出发, 発, บิน',
);
const COMES_STRAIGHT = cue(
  '(?:straight|directly) to (?:you|(?:the|your) hotel), (?:you|(?:the|your) hotel) (?:the same|that) (?:day|evening|night), airport (?:to )?(?:hotel|htl)',
  '当[天晚日](?:入住|到店), 直接(?:打车|坐车)?[去到来回](?:贵|你们)?(?:酒店|饭店), 当晚就住, ホテルへ直行, ตรงไปโรงแรม',
);
const BEGINS_OR_ENDS_TRIP = cue(
  '(?:fl(?:y|ies|ying|ight)) (?:home|back), (?:return|outbound|homeward|inbound) flight, land(?:s|ing)?',
  '[回返]程, 落地, 回国, 帰国, 帰りの?便, บินกลับ, ขากลับ',
);

/** Whoever lands then has needed the room since the evening before. */
const SMALL_HOURS = /[0-5][:.]\d\d\s?(?:am)?\b(?<!\d\d[:.]\d\d)|midnight|凌晨|深夜/;

/** Whether the words around a date make it the day of a journey or an event. */
export function isOfSomethingElse(words: string): boolean {
  return OTHER_EVENT.test(words) || SETS_OUT.test(words);
}

const flightWithin: Check = {
  note: 'The guests land after the check-in, or fly home before the check-out.',
  find(proof) {
    const stays = newStays(proof);
    return proof.sentences
      .filter(
        ({ folded, scan }) => !SMALL_HOURS.test(folded) && !scan.dates.some(({ link }) => link === 'range'),
      )
      .find(({ scan: { dates, rest } }) =>
        dates.some(
          (date) =>
            BEGINS_OR_ENDS_TRIP.test(phraseAt(rest, date).words) &&
            stays.some((stay) => liesWithin(date, stay)),
        ),
      );
  },
};

const straightFromFlight: Check = {
  note: 'The guests come straight to the hotel on a day that is not the check-in.',
  find(proof) {
    const stays = newStays(proof);
    return proof.sentences.find(({ scan: { dates, rest } }) => {
      const words = stays.length > 0 ? COMES_STRAIGHT.exec(rest) : null;
      const days = dates.filter((each) => !isWeekdayAlone(each));
      const date = words && (days.findLast(({ end }) => end <= words.index) ?? days[0]);
      return date && !stays.some(({ arrival }) => isDay(date, arrival) || isDay(date, addDays(arrival, 1)));
    });
  },
};

export const JOURNEY_CHECKS = [flightWithin, straightFromFlight];
