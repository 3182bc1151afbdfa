// Words that give the stay other nights than its dates do.
import { addDays } from '../../../booking/wording/calendar.js';
import { NUMBER, numberOf } from '../../../booking/wording/numbers.js';
import { anyOf, cue, matchesOf, pattern, raw, textBefore } from '../../../booking/wording/patterns.js';
import { isDay, isWeekdayAlone } from './stay-days.js';
import {
  type Check,
  givesStay,
  newStays,
  type Proof,
  nightsOf,
  type ReadStay,
  type Sentence,
  valuesOf,
} from './proof.js';

/** A check of a mail that asks for exactly one new stay. */
function ofOneStay(
  note: string,
  applies: (sentence: Sentence, stay: ReadStay, proof: Proof) => boolean,
): Check {
  return {
    note,
    find(proof) {
      const [stay, other] = newStays(proof);
      return stay && !other ? proof.sentences.find((sentence) => applies(sentence, stay, proof)) : undefined;
    },
  };
}

const A_WEEK = cue('(?:whole|full|entire) week, fortnight');
const OF_THE_HOTEL = cue('with you, your hotel');
const SHORTEST_WEEK = 5;
const DAYS = pattern(
  raw`(?<=[(,]\s?|for\s|[共计])(${NUMBER})\s?${anyOf('days(?= ?(?:[).,]|$))', '天(?=[),。]|$), 日間')}`,
);

const otherLength = ofOneStay('The mail describes a stay of another length.', (sentence, stay) => {
  const { rest } = sentence.scan;
  const days = givesStay(sentence) ? DAYS.exec(rest)?.[1] : undefined;
  if (days !== undefined) return ![0, 1].includes(numberOf(days) - nightsOf(stay));
  return (
    nightsOf(stay) < SHORTEST_WEEK && A_WEEK.test(rest) && (OF_THE_HOTEL.test(rest) || givesStay(sentence))
  );
});

const BEFORE_A_DAY = /^ (?:before (?:it|that|the|our)|prior|leading)\b/;

const countedBack = ofOneStay(
  'The nights may end on the day that was taken for the arrival.',
  ({ scan: { rest, quantities } }, _, { facts }) =>
    valuesOf(facts, 'departure_date').length === 0 &&
    quantities.some(({ kind, end }) => kind === 'nights' && BEFORE_A_DAY.test(rest.slice(end))),
);

const LAST_NIGHT = pattern(
  raw`${anyOf('(?:last|final) night', '最后一晚, 末晚, 最終泊, 最后の夜, คืนสุดท้าย')}(?:\s(?:is|on|being|the|in|at|hotel)|[\s:是为は])*$`,
);
const NIGHTS_OF = /nights (?:of|from) (?:the )?$/;

const lastNight = ofOneStay(
  'The last date may be the last night, and not the check-out.',
  ({ folded, scan: { dates, rest } }, stay, { facts }) =>
    dates.some((date) => {
      const lead = textBefore(folded, date.start);
      if (lead.endsWith('住到') && /^晚上?(?!退|[走离])/.test(folded.slice(date.end)))
        return isDay(date, stay.departure);
      if (LAST_NIGHT.test(lead)) return !isDay(date, addDays(stay.departure, -1)) && !isWeekdayAlone(date);
      return (
        date.link === 'range' &&
        NIGHTS_OF.test(lead) &&
        valuesOf(facts, 'nights').length === 0 &&
        !/check.?out|leav|depart/.test(rest)
      );
    }),
);

const REPEATS = cue(
  `(?:every|each) (?:other )?(?:week(?:end)?|month|[a-z]{3,6}day)(?<!everyday), weekly, monthly, fortnightly, (?:same|and|then) again(?= (?:in|on|a|the|for|next))`,
  '每(?:周|星期|个?月), 毎[週月], ทุก(?:สัปดาห์|เดือน)',
);

const repeated = ofOneStay(
  'The mail may ask for this stay more than once.',
  (sentence) =>
    givesStay(sentence) && REPEATS.test(sentence.folded) && !/bill|invoice|结/.test(sentence.scan.rest),
);

const WEEKDAY_HEADING = /\|\s*(?:mon|tue|wed|thu|fri|sat|sun)/g;
const SHORTEST_CALENDAR = 3;

const calendar = ofOneStay(
  'A table has a column for each day, and the stay is not all of them.',
  ({ folded, scan }, stay) => {
    const days = folded.includes('|')
      ? Math.max(scan.dates.length, matchesOf(WEEKDAY_HEADING, folded).length)
      : 0;
    return days >= SHORTEST_CALENDAR && ![0, 1].includes(days - nightsOf(stay));
  },
);

const listedNights = ofOneStay(
  'The mail lists other nights than it counts.',
  ({ scan: { dates } }, stay, { facts }) => {
    const isList = dates.length > 2 && dates.slice(0, -1).every(({ link }) => link === 'list');
    return isList && valuesOf(facts, 'departure_date').length === 0 && dates.length !== nightsOf(stay);
  },
);

export const NIGHT_CHECKS = [listedNights, calendar, otherLength, countedBack, lastNight, repeated];
