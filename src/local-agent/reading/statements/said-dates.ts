import type { CuedDate } from '../../../booking/wording/date-roles.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { cue } from '../../../booking/wording/patterns.js';
import { SAME_ROOMS } from './ditto.js';
import { OTHER_EVENT } from './event-vocabulary.js';
import { needsNoRoom } from './phrases.js';
import type { SaidDate, ScannedClause } from './statement.js';

const STAY_WORD = cue(
  'rooms?, nights?, stay(?:ing)?, with you, extend, book(?:ing)?, reserv[a-z]+, accommodation, dates?, actually, sorry, instead, meant?',
  '房, 住, 预订, 日期, 泊, 部屋, 予约, ห้อง, พัก, จอง',
);
const LENGTHENS = cue('extend(?:ed|ing)?, extension, shorten(?:ed)?', '续住, 延[长住泊], 缩短, ขยาย, พักต่อ');
const ADDS_FIRST_NIGHT =
  /add the night of ░+ (?:to|at) the (?:front|start|beginning)|░(?:から|より|の|に)前泊を?(?:追加|お)/;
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
const TURNS_AWAY = /,\s(?:and\s)?(?:then|after|before|when|since|as|because)\s.*/;
const FOLLOWS_FROM = cue('so, therefore, now', '所以, 因此');

/** What a clause is about, as far as that bears on its dates. */
interface Topic {
  clause: ScannedClause;
  /** It names rooms or nights. */
  namesStay: boolean;
  isPast: boolean;
  /** It is about an event, a journey or the past. */
  isElsewhere: boolean;
  isStayLike: boolean;
  /** Where it turns to something else: "…, and then we fly home". */
  turnsAt: number;
}

type Place = Pick<SaidDate, 'words' | 'end' | 'relevance'>;

/** Which end of the stay each date is, and how surely it is about the stay at all. */
export function saidDates(clause: ScannedClause): SaidDate[] {
  const { dates, rest } = clause.scan;
  if (dates.length === 0) return [];
  const topic = topicOf(clause);
  const places: Place[] = [];
  for (let index = 0; index < dates.length; index++) {
    const [date, next] = dates.slice(index, index + 2);
    if (!date) break;
    const opensRange = next !== undefined && isRange(date, next, clause);
    places.push(...(opensRange ? placeRange(date, next, topic) : placeDate(date, next, topic)));
    if (opensRange) index++;
  }
  return withInheritedEnds(
    places.map((place) => saidDate(place, clause)),
    rest,
  );
}

function topicOf(clause: ScannedClause): Topic {
  const { dates, rest } = clause.scan;
  const namesStay = namesRoomsOrNights(clause);
  const isPast = PAST.test(rest) && !ASKS.test(rest);
  const opening = rest.slice(0, dates[0]?.end) + rest.slice(dates[0]?.end).replace(TURNS_AWAY, '');
  const isLabelled = clause.label === 'arrival' || clause.label === 'departure';
  const isElsewhere =
    (!isLabelled && !namesStay && OTHER_EVENT.test(opening) && !RETURNS.test(rest)) || isPast;
  const standsAlone = rest.replace(/[^\p{L}]/gu, '').length < 16;
  const namesEnd = dates.some(({ cue }) => cue?.role === 'departure' && cue.strength !== 'slight');
  const isStayLike =
    !isElsewhere && clause.label !== 'date' && (namesStay || namesEnd || standsAlone || STAY_WORD.test(rest));
  return { clause, namesStay, isPast, isElsewhere, isStayLike, turnsAt: opening.length };
}

function namesRoomsOrNights({ scan: { rooms, quantities, rest } }: ScannedClause): boolean {
  return rooms.length > 0 || SAME_ROOMS.test(rest) || quantities.some(({ kind }) => kind === 'nights');
}

function placeRange(first: CuedDate, last: CuedDate, { clause, namesStay, isElsewhere }: Topic): Place[] {
  const areBare = [first, last].every(({ loose, cue }) => loose && !cue);
  const mayBeNumbers =
    areBare && !namesStay && !PADDED_RANGE.test(clause.folded.slice(first.start, last.end));
  const isTerm = first.cue?.role === 'other' && !(namesStay && clause.scan.dates.length === 2);
  if (mayBeNumbers || isTerm) return [];
  const relevance = first.cue?.strength === 'hotel' ? 2 : isElsewhere ? 0 : namesStay ? 2 : 1;
  return [
    { words: first, end: 'arrival', relevance },
    { words: last, end: 'departure', relevance },
  ];
}

function placeDate(words: CuedDate, next: CuedDate | undefined, topic: Topic): Place[] {
  const role = words.cue?.role;
  if (role === 'arrival' || role === 'departure') {
    const mayBeNumber = words.loose && words.cue?.strength === 'slight' && !topic.isStayLike;
    return mayBeNumber ? [] : [{ words, end: role, relevance: relevanceOfEnd(words, topic) }];
  }
  if (role === 'stay' && words.link === null && next?.cue?.role === 'departure')
    return [{ words, end: 'arrival', relevance: 2 }];
  if (role === 'other' || (words.loose && !isLooseStayDate(words, topic.clause))) return [];
  return [{ words, end: null, relevance: role === 'stay' ? 2 : topic.isStayLike ? 1 : 0 }];
}

function relevanceOfEnd(date: CuedDate, topic: Topic): SaidDate['relevance'] {
  if (date.cue?.strength === 'hotel') return 2;
  if (!topic.isElsewhere && date.start <= topic.turnsAt) return 1;
  // In "the meeting is off, so he arrives on 16 March", the date is not the meeting's.
  const { rest } = topic.clause.scan;
  return !topic.isPast && isGuestsJourney(date, rest) && FOLLOWS_FROM.test(rest.slice(0, date.start)) ? 1 : 0;
}

function isGuestsJourney(date: CuedDate, rest: string): boolean {
  return date.cue?.strength === 'travel' && !OTHER_EVENT.test(phraseAround(date, rest));
}

function saidDate({ words, end, relevance }: Place, clause: ScannedClause): SaidDate {
  const { rest } = clause.scan;
  const said = { words, age: clause.ageAt(words), evidence: clause.evidenceAt(words) };
  if (needsNoRoom(words, rest)) return { ...said, end: null, relevance: 0 };
  const isNewStay =
    relevance === 0 &&
    said.age === 'new' &&
    (STAY_WORD.test(rest.slice(0, words.start)) || isGuestsJourney(words, rest));
  return { ...said, end, relevance: isNewStay ? 1 : relevance };
}

function phraseAround({ start, end }: CuedDate, rest: string): string {
  return rest.slice(0, start).replace(/^.*(?:[,:]| and | so )/, '') + rest.slice(end).replace(/[,:].*$/, '');
}

function isRange(date: CuedDate, next: CuedDate, clause: ScannedClause): boolean {
  return date.link === 'range' && clause.ageAt(date) === clause.ageAt(next);
}

/** "Tomorrow" or "the 15th" with no cue: a stay date only beside rooms or nights, or as a new value. */
function isLooseStayDate(date: CuedDate, clause: ScannedClause): boolean {
  const { dates, rest } = clause.scan;
  const isDay = date.readings.some(({ day }) => day !== null);
  const isOrdinal = isDay && !hasMonth(date);
  return (
    clause.ageAt(date) !== null ||
    date.cue?.role === 'stay' ||
    (isDay && namesRoomsOrNights(clause)) ||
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
    return said.map((date) => ({ ...date, end: 'arrival', age: 'new', relevance: 2 }));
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

export function isCheckInOrOut({ words, end }: SaidDate): boolean {
  return end !== null && words.cue?.strength === 'hotel' && words.cue.role === end;
}
