// A change leaves alone what it does not name, so an end of the stay that is passed over stays where it was.
import { addDays } from '../../../booking/wording/calendar.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { cue, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import { LOOK_BACK_DAYS } from '../../../booking/wording/settle-dates.js';
import { shiftIn } from '../../../booking/wording/shifts.js';
import { OTHER_EVENT } from '../statements/event-vocabulary.js';
import { END_IS_KEPT, IS_KEPT } from '../statements/unchanged.js';
import { phraseAt } from '../statements/phrases.js';
import { isOfSomethingElse } from './journeys.js';
import { type Check, givesStay, type Proof, valuesOf } from './proof.js';
import { fallsOn, isDay, liesWithin } from './stay-days.js';

function has({ facts }: Pick<Proof, 'facts'>, start: string): boolean {
  return facts.some(({ field }) => field.startsWith(start));
}

const MOVES_NIGHTS = cue(
  'the (?:first|last|final) (?:night|░+), (?:days?|weeks?|░) (?:earlier|later|sooner|longer|shorter), (?:forward|back) (?:by )?[a-z\\d]+ (?:days?|weeks?)',
  '[前后]延, 提[前早].?[天周], 推迟, 顺延, 前泊, 延泊, 後ろ倒し, 前倒し',
);
const AN_END = {
  arrival: cue('arriv[a-z]+, check in, c/i', '入住, チェックイン, เช็[คก]อิน'),
  departure: cue('depart[a-z]*, check out, c/o', '退房, 离店, チェックアウト, เช็[คก]เอา'),
};
const WHOLE_STAY = cue('stay, booking, trip, everything', '整[体个段], 行程, ご?旅行');

const idleEnd: Check = {
  note: 'The change moves an end of the stay that was not read.',
  whenAny: ['amend_booking'],
  find(proof) {
    const facts = proof.requests.flatMap((each) => (each.type === 'amend_booking' ? each.facts : []));
    const [arrives, departs] = [has({ facts }, 'arrival'), has({ facts }, 'departure')];
    const setsLength = facts.some(
      ({ field, value }) => field.startsWith('nights') && (value !== '0' || arrives),
    );
    if (setsLength || (arrives && departs)) return undefined;
    const unread = arrives ? AN_END.departure : departs ? AN_END.arrival : null;
    return proof.sentences.find(({ scan: { rest } }) =>
      rest.split(/[,;:。、]/).some((words) => {
        const isUnread = !unread || unread.test(words) || (WHOLE_STAY.test(words) && !words.includes('░'));
        return isUnread && MOVES_NIGHTS.test(words) && !IS_KEPT.test(words) && !OTHER_EVENT.test(words);
      }),
    );
  },
};

const idleShift: Check = {
  note: 'The change adds, drops or moves nights, and that was not read.',
  whenAny: ['amend_booking', 'cancel_booking'],
  find: (proof) =>
    proof.sentences.find(({ folded }) => {
      const { arrival, departure } = shiftIn(folded);
      const readsDeparture = has(proof, 'departure') || has(proof, 'nights');
      return (
        (arrival !== undefined && !has(proof, 'arrival')) || (departure !== undefined && !readsDeparture)
      );
    }),
};

const AT_THE_START = cue(
  'before, prior, front, start, beginning, pre, (?:arriv|com)[a-z]+ (?:earlier|later|sooner)',
  '(?<![之以目此提午])前(?![往台]), 之前[加再多补], 头, 首, 开始的, [早晚][到来], 最初, 初日, 到着が, แรก, ก่อน, ล่วงหน้า, ข้างหน้า, ช่วงต้น, เข้าช้า',
);

/** With no date to go by, nights come and go at the end of the stay. */
const otherEnd: Check = {
  note: 'The nights may change at the start of the stay, and not at its end.',
  whenAll: ['amend_booking'],
  find(proof) {
    const changesLength = valuesOf(proof.facts, 'nights', 'nights_added').some((nights) => nights !== '0');
    if (!changesLength || has(proof, 'arrival') || has(proof, 'departure')) return undefined;
    return proof.sentences.find(
      (sentence) =>
        END_IS_KEPT.departure.test(sentence.scan.rest) ||
        (givesStay(sentence) && AT_THE_START.test(sentence.scan.rest.replace(/as before/g, ''))),
    );
  },
};

const NAMES_THE_BOOKING = cue(
  '(?<!(?:start|begin|end|move) (?:the|our|my) )(?:book(?:ed|ing)|reserv[a-z]+|stay), still',
  '[预所原]订的?(?=░|$), 订的, ^那, 那(?=░), 予约, จอง',
);

const unplacedDate: Check = {
  note: 'The change names a date that is neither an old nor a new end of the stay.',
  whenAll: ['amend_booking'],
  find(proof) {
    const read = proof.facts.filter(({ field }) => field.endsWith('_date')).map(({ value }) => value);
    const lately = { arrival: addDays(proof.today, -LOOK_BACK_DAYS), departure: addDays(proof.today, 1) };
    const changesStay = givesStay(proof);
    return proof.sentences.find(
      (sentence) =>
        changesStay &&
        sentence.kind !== 'row' &&
        sentence.scan.dates.some(
          (date) =>
            hasMonth(date) &&
            !date.loose &&
            date.cue?.role !== 'other' &&
            sentence.ageAt(date) !== 'old' &&
            !read.some((day) => isDay(date, day)) &&
            !proof.stays.some((stay) => fallsOn(date, stay)) &&
            !liesWithin(date, lately) &&
            !isOfSomethingElse(phraseAt(sentence.scan.rest, date).words) &&
            !NAMES_THE_BOOKING.test(
              textBefore(sentence.scan.rest, date.start, 24) + textAfter(sentence.scan.rest, date.end, 8),
            ),
        ),
    );
  },
};

const ONE_END = cue(
  'check in, arrival, check out, departure, (?:first|last) day, drop, part',
  '初日, 到着[日が], 出[发発][日が], (?:入住|退房|离店)日',
);

const oldAndNewDay: Check = {
  note: 'The two dates may be the new stay, or the old and the new day of one end.',
  whenAll: ['amend_booking'],
  find: (proof) =>
    has(proof, 'previous') || has(proof, 'nights')
      ? undefined
      : proof.sentences.find(({ facts, label, scan: { dates, rest } }) => {
          const [first, second, third] = dates;
          const isStay = valuesOf(facts, 'arrival_date', 'departure_date').length === 2;
          if (
            !isStay ||
            label ||
            first?.link !== 'range' ||
            !second ||
            third ||
            second.cue?.strength === 'hotel'
          )
            return false;
          const lead = textBefore(rest, first.start);
          return ONE_END.test(lead) && !(AN_END.arrival.test(lead) && AN_END.departure.test(lead));
        }),
};

const GIVES_BACK = cue('back, cancel, cxl, release, drop', '取消, 不[要住], キャンセル, 不要, ยกเลิก');

const fromThenOn: Check = {
  note: 'The date may be the new arrival, or the first night that is given up.',
  whenAll: ['amend_booking'],
  find: (proof) =>
    has(proof, 'departure')
      ? undefined
      : proof.sentences.find(
          ({ facts, scan: { dates, rest } }) =>
            valuesOf(facts, 'arrival_date').length > 0 &&
            dates.some(
              (date) => date.cue?.strength === 'slight' && GIVES_BACK.test(phraseAt(rest, date).words),
            ),
        ),
};

const notUntil: Check = {
  note: 'The date after "not until" may be the arrival, and not the departure.',
  whenAll: ['amend_booking'],
  find: (proof) =>
    has(proof, 'arrival')
      ? undefined
      : proof.sentences.find(
          (each) =>
            givesStay(each) &&
            /(?:\bnot?|n't|cannot) (?!leav|check.?out|depart|be leav|go|fly)[^,.]{0,40}(?:until|till) ░/.test(
              each.scan.rest,
            ),
        ),
};

const NEW_DATES = cue(
  '(?<!no )(?:new|other|different) dates?, (?<!no )(?:change of dates?|dates? change)',
  '(?<![不未无])改期, 日程[変变]更(?!は|なし), เปลี่ยนวัน',
);

const noNewDates: Check = {
  note: 'The mail speaks of new dates, and gives none.',
  whenAll: ['amend_booking'],
  find: (proof) =>
    givesStay(proof)
      ? undefined
      : [...proof.subject, ...proof.sentences].find(({ scan, label }) => !label && NEW_DATES.test(scan.rest)),
};

export const CHANGED_STAY_CHECKS = [
  noNewDates,
  notUntil,
  fromThenOn,
  idleEnd,
  idleShift,
  otherEnd,
  unplacedDate,
  oldAndNewDay,
];
