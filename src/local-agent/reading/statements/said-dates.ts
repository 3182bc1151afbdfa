import type { CuedDate } from '../../../booking/wording/date-roles.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { cue } from '../../../booking/wording/patterns.js';
import { needsNoRoom } from './phrases.js';
import type { SaidDate, ScannedClause } from './statement.js';

/** Things that have dates of their own. */
export const OTHER_EVENT = cue(
  `flights?, fly(?:ing)?, campaign, contract(?= [.:]), floors?, posn, land(?:s|ing)?, airport, pick up, transfer, dinner, lunch, breakfast, meeting, conference, congress, seminar, wedding, event,
   exhibition, fair, festival, spa, excursion, cruise, ferry, train, office, holiday, promo(?:tion)?, offer, sale, deposit, payment, balance, invoice, visa, list, reply, spoke, call,
   in between, diving, trek(?:king)?, islands?, koh, resort, lodge, inn, symposium, summit, forum, beach, workshop, tickets?, deal, inbd, outbd, vsl, vessel, ship, std, sta, graduation, birthday, (?:other|another|different) hotel`,
  '航班, 签的(?:协议|合同), [进出]港, 飞机, 先飞, 帰国, 休息, 工厂, 接机, 送机, 接送, 会议, 展会, 晚宴, 用餐, 婚礼, [放休]假, 假期, 定金, 订金, 付款, 名单, 回复, 去程, 回程, 展览, 展期, 度假村, 那段, 展示会, 学会, 别の?ホテル, 出张で, อบรม, ปริญญา, งานแต่ง, フライト, 便, 休业, 休業, เที่ยวบิน, สนามบิน, สัมมนา, ประชุม, มัดจำ',
);
const STAY_WORD = cue(
  'rooms?, nights?, stay(?:ing)?, with you, extend, book(?:ing)?, reserv[a-z]+, accommodation, dates?, actually, sorry, instead, meant?',
  '房, 住, 预订, 日期, 泊, 部屋, 予约, ห้อง, พัก, จอง',
);
const LENGTHENS = cue('extend(?:ed|ing)?, extension, shorten(?:ed)?', '续住, 延[长住泊], 缩短, ขยาย, พักต่อ');
const ADDS_FIRST_NIGHT = /add the night of ░+ (?:to|at) the (?:front|start|beginning)/;
const ASKS = cue('please, pls, kindly, like to, would like, want, need', '请, お願い');
const PAST = cue(
  'last (?:year|month|time|visit), stayed, (?:we|i) (?:were|was) (?:in|at|with) you[a-z]*',
  '去年, 上次, 昨年, 前回, คราวก่อน, ครั้งก่อน',
);
const RETURNS = cue(
  'again, (?:another|second) stay, back (?:with|to) you, back for, check in that',
  '再[住订], 回来住',
);
const PADDED_RANGE = /^\d\d\.\d\d\D+\d\d\.\d\d/;
const FOLLOWS_FROM = cue('so, therefore, now', '所以, 因此');

/** Which end of the stay each date is, and how surely it is about the stay at all. */
export function saidDates(clause: ScannedClause): SaidDate[] {
  const { dates, rooms, quantities, rest } = clause.scan;
  if (dates.length === 0) return [];
  const namesStay = rooms.length > 0 || quantities.some(({ kind }) => kind === 'nights');
  const isPast = PAST.test(rest) && !ASKS.test(rest);
  // What the sentence turns to after its first dates is not what they are about.
  const opening =
    rest.slice(0, dates[0]?.end) +
    rest.slice(dates[0]?.end).replace(/,\s(?:and\s)?(?:then|after|before|when|since|as|because)\s.*/, '');
  const isLabelled = clause.label === 'arrival' || clause.label === 'departure';
  const elsewhere = (!isLabelled && !namesStay && OTHER_EVENT.test(opening) && !RETURNS.test(rest)) || isPast;
  const standsAlone = rest.replace(/[^\p{L}]/gu, '').length < 16;
  const namesEnd = dates.some(({ cue }) => cue?.role === 'departure' && cue.strength !== 'slight');
  const stayLike =
    !elsewhere && clause.label !== 'date' && (namesStay || namesEnd || standsAlone || STAY_WORD.test(rest));
  const said: SaidDate[] = [];
  const add = (words: CuedDate, end: SaidDate['end'], relevance: SaidDate['relevance']): void => {
    const age = clause.ageAt(words);
    if (needsNoRoom(words, rest)) {
      said.push({ words, end: null, relevance: 0, age, evidence: clause.evidenceAt(words) });
      return;
    }
    const isNewStay =
      relevance === 0 &&
      age === 'new' &&
      (STAY_WORD.test(rest.slice(0, words.start)) ||
        (words.cue?.strength === 'travel' && !OTHER_EVENT.test(phraseAround(words, rest))));
    said.push({ words, end, relevance: isNewStay ? 1 : relevance, age, evidence: clause.evidenceAt(words) });
  };
  for (let index = 0; index < dates.length; index++) {
    const [date, next] = dates.slice(index, index + 2);
    if (!date) break;
    const role = date.cue?.role;
    if (next && isRange(date, next, clause)) {
      index++;
      const unlikely =
        date.loose &&
        next.loose &&
        !role &&
        !next.cue &&
        !namesStay &&
        !PADDED_RANGE.test(clause.folded.slice(date.start, next.end));
      if ((role === 'other' && !(namesStay && dates.length === 2)) || unlikely) continue;
      const relevance =
        elsewhere && date.cue?.strength !== 'hotel' ? 0 : namesStay || date.cue?.strength === 'hotel' ? 2 : 1;
      add(date, 'arrival', relevance);
      add(next, 'departure', relevance);
    } else if (role === 'arrival' || role === 'departure') {
      const strength = date.cue?.strength;
      if (date.loose && strength === 'slight' && !stayLike) continue;
      // In "the meeting is off, so he arrives on 16 March", the date is not the meeting's.
      const isApart = strength === 'travel' && !isPast && !OTHER_EVENT.test(phraseAround(date, rest));
      add(
        date,
        role,
        strength === 'hotel'
          ? 2
          : (elsewhere || date.start > opening.length) &&
              !(isApart && FOLLOWS_FROM.test(rest.slice(0, date.start)))
            ? 0
            : 1,
      );
    } else if (role === 'stay' && date.link === null && next?.cue?.role === 'departure') {
      add(date, 'arrival', 2);
    } else if (role !== 'other' && (!date.loose || isLooseStayDate(date, clause))) {
      add(date, null, role === 'stay' ? 2 : stayLike ? 1 : 0);
    }
  }
  return withInheritedEnds(said, rest);
}

function phraseAround({ start, end }: CuedDate, rest: string): string {
  return rest.slice(0, start).replace(/^.*(?:[,:]| and | so )/, '') + rest.slice(end).replace(/[,:].*$/, '');
}

function isRange(date: CuedDate, next: CuedDate, clause: ScannedClause): boolean {
  return date.link === 'range' && clause.ageAt(date) === clause.ageAt(next);
}

/** "Tomorrow" or "the 15th" with no cue: a stay date only beside rooms or nights, or as a new value. */
function isLooseStayDate(date: CuedDate, clause: ScannedClause): boolean {
  const { dates, rooms, quantities, rest } = clause.scan;
  const beside = rooms.length > 0 || quantities.some(({ kind }) => kind === 'nights');
  const isDay = date.readings.some(({ day }) => day !== null);
  const isOrdinal = isDay && !hasMonth(date);
  return (
    clause.ageAt(date) !== null ||
    date.cue?.role === 'stay' ||
    (isDay && beside) ||
    (isOrdinal &&
      (STAY_WORD.test(rest) || dates.some(({ cue }) => cue?.strength === 'hotel' && cue.role !== 'other')))
  );
}

/** In "check-out 16 March instead of 15 March", both are departures. */
function withInheritedEnds(said: SaidDate[], rest: string): SaidDate[] {
  const isSlight = (date: SaidDate): boolean =>
    date.end === null ||
    (date.words.cue?.strength === 'slight' && date.words.link !== 'range' && date.age !== null);
  if (said.length === 1 && ADDS_FIRST_NIGHT.test(rest))
    return said.map((date) => ({ ...date, end: 'arrival', age: 'new' }));
  if (LENGTHENS.test(rest) && said.length <= 2 && (said.length === 1 || said[0]?.age !== said[1]?.age)) {
    const named = said.find((date) => date.end && date.words.cue?.strength !== 'slight')?.end;
    const isTarget = (date: SaidDate): boolean => date.age !== null || date.end === 'departure';
    return said.map((date) =>
      isTarget(date) ? { ...date, end: named ?? 'departure', age: date.age ?? 'new', relevance: 2 } : date,
    );
  }
  said.forEach((date, index) => {
    const twin = [said[index - 1], said[index + 1]].find((other) => other?.end && other.age !== date.age);
    const inRange = said[index - 1]?.words.link === 'range' && said[index - 1]?.age === date.age;
    if (
      twin &&
      isSlight(date) &&
      !inRange &&
      twin.words.cue &&
      twin.words.cue.strength !== 'slight' &&
      date.age !== null
    ) {
      Object.assign(date, { end: twin.end, relevance: twin.relevance });
    }
  });
  return said;
}
