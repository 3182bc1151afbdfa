// Where a mail leaves a value out, some other word can look like it: a street for a room type, a tour's length for the nights.
import type { FactField } from '../../../booking/questions/facts.js';
import { partsOf } from '../../../booking/wording/calendar.js';
import { MONTH, monthOf } from '../../../booking/wording/date-vocabulary.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { HAN_NUMBER, numberOf } from '../../../booking/wording/numbers.js';
import { cue, matchesOf, pattern, raw, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import type { RoomMention } from '../../../booking/wording/rooms.js';
import { wordCount } from '../requests/draft.js';
import { OTHER_EVENT } from '../statements/event-vocabulary.js';
import { type Check, codesOf, givesStay, type Proof, type Sentence, valuesOf } from './proof.js';
import { isWeekdayAlone } from './stay-days.js';

function gives({ facts }: Sentence, field: FactField): boolean {
  return valuesOf(facts, field).length > 0;
}

const IN_THE_PAST = cue(
  'last (?:year|time|visit), ago, spent, stayed',
  '去年, 上次, 住过, 昨年, 前回, ปีที่แล้ว, ครั้งก่อน',
);
const PAYS = cue('deposit, up front, prepa[a-z]+, pay', '[定订押]金, 预付, 前金, มัดจำ');
/** A Han month before a noun is part of a name: 三月町. */
const NAMED_MONTH = pattern(
  raw`(?<![a-z])(?=[a-z])(?<name>${MONTH})|(?:เดือน|ช่วง)\s?(?<thai>${MONTH})|(?<![\d个ヶか])(?<number>\d\d?|${HAN_NUMBER}(?=月(?:[份初中底末上下的来去到想要我入订预]|(?![\u4e00-\u9fff]))))月`,
  'g',
);
const THIS_OR_NEXT_MONTH = cue('(?:this|next) month', '[这本下]个?月, [今来]月, เดือน(?:นี้|หน้า)');
const TWO_MONTHS = pattern(`${MONTH} or ${MONTH}|月[^。]{0,6}(?:か|或|还是)\\d\\d?月`);

function monthsIn(rest: string): number[] {
  return matchesOf(NAMED_MONTH, rest).map(({ groups: { name, thai, number } = {} }) =>
    number ? numberOf(number) : monthOf(name ?? thai ?? ''),
  );
}

function namesMonth(sentence: Sentence, months: number[]): boolean {
  const { dates, rest } = sentence.scan;
  if (IN_THE_PAST.test(rest) || (PAYS.test(rest) && !givesStay(sentence))) return false;
  const named = [
    ...dates.flatMap(({ readings, cue: words }) =>
      words?.role === 'other' ? [] : readings.map(({ month }) => month),
    ),
    ...monthsIn(rest),
  ];
  return THIS_OR_NEXT_MONTH.test(rest) || named.some((month) => month !== null && months.includes(month));
}

const noMonth: Check = {
  note: 'The mail gives days and no month.',
  whenAll: ['new_booking'],
  find(proof) {
    const all = [...proof.subject, ...proof.sentences];
    const months = proof.stays.flatMap(({ arrival, departure }) =>
      [arrival, departure].map((end) => partsOf(end).month),
    );
    const isDated = all
      .filter(givesStay)
      .some(({ scan }) => scan.dates.some((date) => hasMonth(date) || date.weekday !== null));
    const isAnchored =
      all.some((each) => namesMonth(each, months)) && !all.some(({ scan }) => TWO_MONTHS.test(scan.rest));
    return isDated || isAnchored ? undefined : proof.sentences.find(givesStay);
  },
};

const SOME_WEEK = cue(
  'on a(?= ░), (?:the|that|whichever|which) week(?! after| commencing)',
  '[那该哪]一?周, の周, ของสัปดาห์(?!นี้|หน้า)',
);

const noWeek: Check = {
  note: 'The mail gives a weekday, and does not say of which week.',
  whenAll: ['new_booking'],
  find: (proof) =>
    proof.sentences
      .filter((each) => gives(each, 'arrival_date'))
      .find(
        (each) =>
          each.scan.dates.length > 0 &&
          each.scan.dates.every(isWeekdayAlone) &&
          (SOME_WEEK.test(each.scan.rest) || monthsIn(each.scan.rest).length > 0),
      ),
};

const BEFORE_OR_AFTER = cue(
  '(?:before|after) (?:that|this|you), afterwards, beforehand',
  '[之那]后[去到], その[前后]に',
);
const OF_A_TOUR = /[d天日]|วัน/;

const nightsOfSomethingElse: Check = {
  note: 'The only length that the mail gives may not be that of this stay.',
  whenAll: ['new_booking'],
  find(proof) {
    const [only, other] = [...proof.subject, ...proof.sentences].filter(({ scan }) =>
      scan.quantities.some(({ kind }) => kind === 'nights'),
    );
    if (!only || other || only.label || valuesOf(proof.facts, 'departure_date').length > 0) return undefined;
    const { dates, rooms, quantities, rest } = only.scan;
    const isTour =
      wordCount(rest) > 2 &&
      quantities.some(
        ({ kind, start, end }) => kind === 'nights' && OF_A_TOUR.test(only.folded.slice(start, end)),
      );
    return dates.length + rooms.length === 0 &&
      (isTour || [IN_THE_PAST, PAYS, BEFORE_OR_AFTER].some((words) => words.test(rest)))
      ? only
      : undefined;
  },
};

const OF_THE_STAY = cue(
  'stay[a-z]*, nights?, rooms?, book[a-z]*, reserv[a-z]+, dates?, need, for, on',
  '[住房订晚泊], 予约, 日程, 利用, 伺, ห้อง, พัก, จอง',
);
const ON_FROM_ELSEWHERE = /\b(?:home|back|out) from [a-z]/;

const dayOfSomethingElse: Check = {
  note: 'A day of the stay was taken from words that may be about something else.',
  whenAll: ['new_booking'],
  find: (proof) =>
    proof.sentences.find((sentence) => {
      const { dates, rooms, quantities, rest } = sentence.scan;
      const [date, other] = dates;
      if (
        !date ||
        other ||
        sentence.label ||
        rooms.length > 0 ||
        quantities.some(({ kind }) => kind === 'nights')
      )
        return false;
      if (gives(sentence, 'departure_date'))
        return (
          date.cue?.strength === 'travel' &&
          ON_FROM_ELSEWHERE.test(rest) &&
          OTHER_EVENT.test(rest) &&
          valuesOf(proof.facts, 'nights').length === 0
        );
      const isToday = valuesOf(sentence.facts, 'arrival_date').includes(proof.today);
      const isTold = wordCount(rest) > 1 && !OF_THE_STAY.test(rest);
      return gives(sentence, 'arrival_date') && date.cue === null && !date.loose && (isToday || isTold);
    }),
};

/** "Twin Elms Road", "TWIN CITIES TRAVEL", "Double Bay". */
const NAME_GOES_ON = /^ [A-Z][A-Za-z]{2,}(?: [A-Z][A-Za-z]+){0,2}(?=$|,)/;
const PLACE_OR_FIRM = cue(
  'road, rd, street, st, lane, avenue, ave, drive, close, way, bay, creek, falls, lakes?, hills?, travel, tours?, ltd, inc, llc, co',
);
/** Into a name, or in Japanese into another noun. */
const RUNS_ON = /^(?: [A-Z][a-z]{2,} [a-z]|の(?![方お部予禁喫])[\u4e00-\u9fff]{2})/;
const AFTER_A_NAME = /\b(?:Mrs?|Ms|Miss|Dr)\.? (?:[A-Z][a-z]+ )?$/;

function isPartOfName(room: RoomMention, { text, scan, kind, label }: Sentence): boolean {
  const type = room.type ?? room;
  const tail = NAME_GOES_ON.exec(textAfter(text, type.end))?.[0] ?? '';
  const isOtherCell = kind === 'row' && !label && !room.certain && /\p{L}{3}/u.test(scan.rest);
  return (
    isOtherCell ||
    (!room.certain && !label && RUNS_ON.test(textAfter(text, type.end))) ||
    PLACE_OR_FIRM.test(tail.toLowerCase()) ||
    (room.count === null &&
      AFTER_A_NAME.test(textBefore(text, type.start)) &&
      /^[A-Z][a-z]+$/.test(text.slice(type.start, type.end)) &&
      /^(?: and |[,.]|$)/.test(text.slice(type.end)))
  );
}

function mentionsOf(proof: Proof): { sentence: Sentence; codes: string; isName: boolean }[] {
  return proof.sentences.flatMap((sentence) =>
    sentence.scan.rooms
      .filter(({ type }) => type)
      .map((room) => ({
        sentence,
        codes: codesOf(room, sentence, proof),
        isName: isPartOfName(room, sentence),
      })),
  );
}

const typeInAName: Check = {
  note: 'What was taken for a room type may be part of a name.',
  whenAny: ['new_booking', 'amend_booking'],
  find(proof) {
    const mentions = mentionsOf(proof);
    const meant = new Set(mentions.filter(({ isName }) => !isName).map(({ codes }) => codes));
    return mentions.find(({ codes }) => proof.booked.has(codes) && !meant.has(codes))?.sentence;
  },
};

export const DECOY_CHECKS = [noMonth, noWeek, nightsOfSomethingElse, dayOfSomethingElse, typeInAName];
