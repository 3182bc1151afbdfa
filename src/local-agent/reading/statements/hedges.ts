// Wording that leaves a stay undecided. The reader says so, and never picks a side.
import type { Doubt, FactField } from '../../../booking/questions/facts.js';
import { hasMonth } from '../../../booking/wording/dates.js';
import { NUMBER } from '../../../booking/wording/numbers.js';
import { anyOf, cue, pattern, raw, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import type { Span } from '../../../booking/wording/patterns.js';
import type { RoomMention } from '../../../booking/wording/rooms.js';
import type { ScannedClause } from './statement.js';

const ROUGHLY_BEFORE = pattern(
  raw`(?:${anyOf(
    raw`around, about, approx(?:imately|\.)?, roughly, maybe, perhaps, possibly, probably, either, up to, at least, tentatively, sometime,
 (?:week|weekend) (?:of|commencing), after`,
    '大[约概], (?<![予预])约, 可能, 也许, 暂定, 预计, 至少, 最多, ประมาณ, อาจจะ',
  )}\s?(?:on\s|the\s)?|(?<![\d░]|(?:room|no|group|booking|option)\s?)${NUMBER}(?:\s?(?:or|或者?|至|到|~|หรือ|か)\s?|-))$`,
);
const BETWEEN_COUNTS = pattern(raw`(?<!from\s)(?<![\d░])${NUMBER}\sto\s$`);
const ROUGHLY_AFTER = pattern(
  raw`^[\s(,]{0,3}(?:${anyOf(
    raw`or so, or thereabouts, tb[acd], to be confirmed, tentative, approx, or (?:maybe|possibly|perhaps|more|later|earlier)`,
    '左右, 前后, 待定, 暂定, 顷, 頃, ごろ, くらい, 程度',
  )}|(?:or|或者?|หรือ|または)\s?(?:for\s|the\s|on\s)?(?:░|${NUMBER}))`,
);
const UNDECIDED = pattern(
  [
    raw`${anyOf('dates?, check (?:in|out), arrival, departure, number of (?:rooms|nights), room (?:type|count), nights')}[\s:]{1,3}(?:(?:is|are|still|yet)\s){0,3}${anyOf(
      'tb[acd], to be (?:confirmed|advised|decided), not (?:yet )?(?:fixed|final|confirmed|decided|certain), (?:may|might|could) (?:still )?(?:change|shift|move), flexible, tentative, uncertain',
    )}`,
    anyOf(
      raw`not (?:yet )?(?:sure|decided) (?:yet )?(?:about |of |on )?(?:the )?(?:dates?|how many|how long|which|when|whether), (?:possibly|maybe|perhaps) (?:a (?:second|third|fourth)|another|(?:one|two|\d) more), (?:may|might) (?:stay|need|arrive|leave|extend|add)(?! (?:late|early|a late|an early|a cot|a taxi|a transfer))`,
      '(?:日期|时间|房型|房间?数量?|间数|天数|日程|泊数|室数)[还尚仍暂は]{0,2}(?:待定|未定|[没未不]有?确?定|可能)',
    ),
  ].join('|'),
);
const SECOND_THOUGHT = cue(
  raw`i meant?, (?:sorry|actually|no wait),? (?:make|it|that), scratch that, on second thoughts?, correction`,
  '[写说打]错, 更正, 不对, 订正',
);
const CONDITION = cue(
  raw`only if, provided that, on condition, as long as, if (?:the )?(?:rate|price) is, (?:subject to|pending) (?:(?:our|the|my|client'?s?|final|visa|management) ){0,3}(?:approval|visas?), except`,
  '前提是, 除了',
);

/** Some of the party keep other dates, which one stay cannot express. */
const SOME_GUESTS = cue(
  '(?:one|two|three|some|\\d) of (?:the|them|us|our|these), one (?:couple|guest|family), the others?, (?:for|only) (?:mrs?|ms)\\.? [a-z]+ only',
  '其中, 部分客人, のうち',
);
const OTHER_TIMING = cue(
  '(?:days?|nights?|░+) (?:earlier|later|early|longer), extend, (?:first|last) night',
  '[提早晚][前走到]?一天, 续住, 延泊',
);
const HARMLESS = anyOf(
  'cots?, cribs?, baby, parking, cars?, vans?, coach, bus, breakfasts?, dinners?, airport, transfers?, tour, tl, guides?, drivers?, foc, free, beds?, staff, for, of, on, in, with, is, will, seniors?, students?, teachers?, couples?, days?',
);
/** In a list of rooms, a counted thing that no reader knows may be another room. */
const UNKNOWN_ITEM = pattern(
  raw`^\s?(?:,|and|plus|[&+])\s?(?:and\s)?${NUMBER}\s?(?:x\s)?(?!${HARMLESS})[a-z]{3}`,
);
const ONE_EACH_AFTER =
  /^\s(?:each|apiece|per (?:person|guest|couple)|for each)(?! (?:night|group|date|of these))|^ずつ/;
const ONE_EACH_BEFORE = /(?:each (?:needs?|wants?|requires?|in|with)\s|每[人位]\S{0,2}|คนละ\s?)$/;
const AT_THE_START = cue(
  'at the (?:beginning|start|front), (?<=░\\s)(?:before|earlier|prior), first night',
  '提前, 前泊',
);
const SOME_NIGHTS = cue(
  '(?:first|second|last|final) (?:night|░+)(?! (?:deposit|charge))',
  '[第最][一二后]一?晚, 首晚, 初日, 最終日',
);
const MOVED_FROM = /(?:move|postpone|shift|reschedule)[^,]*\sfrom\s$/;
const TWO_NUMBERS = /[一二三四五六七八两][二三四五六七八九两](?!人)/;

export function hedgesIn(clause: ScannedClause): Doubt[] {
  const { dates, rooms, quantities, rest } = clause.scan;
  const doubt = (field: FactField | null, note: string, span?: Span): Doubt => ({
    field,
    kind: 'ambiguous',
    note,
    evidence: clause.evidenceAt(span),
  });
  const stayDates = dates.filter((date) => date.cue?.role !== 'other' && (!date.loose || date.cue));
  const nights = quantities.filter(({ kind }) => kind === 'nights');
  const isRough = (span: Span, isCount: boolean): boolean => {
    const lead = textBefore(rest, span.start, 24);
    const range = isCount && clause.ageAt(span) === null && BETWEEN_COUNTS.test(lead);
    const runTogether = isCount && TWO_NUMBERS.test(clause.folded.slice(span.start, span.end));
    return (
      range || runTogether || ROUGHLY_BEFORE.test(lead) || ROUGHLY_AFTER.test(textAfter(rest, span.end, 24))
    );
  };
  const doubts = [
    ...stayDates
      .filter((date) => isRough(date, false))
      .map((date) =>
        doubt(
          date.cue?.role === 'departure' ? 'departure_date' : 'arrival_date',
          'The date is not settled.',
          date,
        ),
      ),
    ...nights
      .filter((span) => isRough(span, true))
      .map((span) => doubt('nights', 'The number of nights is not settled.', span)),
    ...rooms
      .filter((span) => isRough(span, true))
      .map((span) => doubt('room_count', 'The rooms are not settled.', span)),
  ];
  const aboutStay = stayDates.length + nights.length + rooms.length > 0;
  if (
    SOME_GUESTS.test(clause.folded) &&
    (OTHER_TIMING.test(rest) ||
      stayDates.some((date) => date.cue?.role === 'departure' || date.cue?.role === 'arrival'))
  ) {
    doubts.push(doubt(null, 'Some of the guests keep other dates.'));
  }
  if (rooms.some(({ end }) => UNKNOWN_ITEM.test(textAfter(rest, end)))) {
    doubts.push(doubt('room_type', 'The list of rooms holds something that is no known room type.'));
  }
  const perGuest = ({ start, end, count }: RoomMention): boolean =>
    count === 1 &&
    (ONE_EACH_AFTER.test(textAfter(rest, end)) || ONE_EACH_BEFORE.test(textBefore(rest, start)));
  if (rooms.some(perGuest) && rooms.length === 1)
    doubts.push(doubt('room_count', 'The rooms are counted by the guest.'));
  if (nights.length > 0 && dates.length === 0 && AT_THE_START.test(rest)) {
    doubts.push(doubt('arrival_date', 'The nights change at the start of the stay, and no date says how.'));
  }
  if (rooms.length > 0 && SOME_NIGHTS.test(rest))
    doubts.push(doubt(null, 'Some of the rooms are for some of the nights.'));
  const [from, to] = dates;
  if (
    from &&
    to &&
    dates.length === 2 &&
    hasMonth(from) &&
    hasMonth(to) &&
    clause.ageAt(to) === null &&
    MOVED_FROM.test(textBefore(rest, from.start, 80))
  ) {
    doubts.push(
      doubt('arrival_date', 'The two dates may be the new stay, or the old and the new arrival.', from),
    );
  }
  if (UNDECIDED.test(rest)) doubts.push(doubt(null, 'The mail says that part of the stay is still open.'));
  if (CONDITION.test(rest) && (aboutStay || /book/.test(rest)))
    doubts.push(doubt(null, 'The request depends on a condition.'));
  if (
    SECOND_THOUGHT.test(rest) &&
    (aboutStay || dates.length > 0 || /\d/.test(rest)) &&
    ![...dates, ...rooms].some((span) => clause.ageAt(span) === 'old')
  ) {
    doubts.push({ ...doubt(null, 'The mail corrects itself.'), kind: 'contradictory' });
  }
  return doubts;
}
