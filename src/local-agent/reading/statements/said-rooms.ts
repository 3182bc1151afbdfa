import { differenceAt } from '../../../booking/wording/differences.js';
import { squeeze } from '../../../booking/wording/fold.js';
import { NUMBER, numberOf } from '../../../booking/wording/numbers.js';
import { anyOf, pattern, raw, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import type { RoomMention } from '../../../booking/wording/rooms.js';
import { guestsCounted, isOneEach } from '../../../booking/wording/one-each.js';
import { asksForNumber } from './amounts.js';
import type { SaidRoom, ScannedClause } from './statement.js';
import { DEFINITE, STAYS_AS_IT_IS, wantedRooms } from './wanted-rooms.js';

/** The hotel's codes that the words can mean. */
export type CodesOf = (words: string) => string[];

const PART_OF = pattern(raw`(${NUMBER})\s(?:out\s)?of\s(?:(?:the|our|my)\s)?$`);
const SUMS_UP = pattern(
  raw`(?:${anyOf(raw`total(?:l?ing| of)?, in all, altogether, i\.e\., so(?= $), (?:that|which) (?:is|makes|leaves|gives(?: us)?)`, '即(?=$), 也就是(?=$), (?:以上|上述|全部|所有)的?(?=$), 总[房间]?数(?:还是|一样|仍[是为]?|是|为)?, 共计?, 合计, 总计, 计, รวม(?:ทั้งหมด|เป็น)?')}(?:[\s:a-z]{0,10}|\sus\swith\s)|░\s?[(/])$`,
);
const IN_TOTAL = /^\s?(?:in (?:total|all)|altogether|all up)/;
const ROOM_HEADING = pattern(
  raw`^(?:\s?(?:room|rm|房间|ห้องที่)\s?#?\s?\d{0,3}){1,2}[\s.]{0,30}(?:[:(|-]|(?<=\d),)|^\s?(?:(?:room|rm|unit|客室|房间|ห้องที่)\s?\d\d?(?:\sof\s\d\d?)?|第\d\d?房)(?:\s\s|\u3000|\s?[:|]|\s$)|^\s?(?:\d\d?|░+)室?目[\s:|]`,
);
/** "Change room 2 from a double to a twin" is about one room. */
const NUMBERED_ROOM =
  /(?:room \d\d?|第[\d一二三四五]+[房间]|\d室目|ห้องที่ \d\d?)\s?(?:from|由|从|の|を|จาก)\s?$/;
const UNCOUNTED = /^\s?\(?\s*[间室](?![\u4e00-\u9fff])/;
const GUESTS_OWN =
  /^(?:mr (?:&|and) )?(?:mrs?|ms|dr)\.?(?: (?!group|party|family)[a-z]+){1,2}(?: (?:and|&) (?:mrs?|ms|dr)\.?(?: [a-z]+){1,2})? - $/;
const DESCRIBES = /^\s?(?:[:(]|rates?|prices?|type|categor|bookings?|reservations?)/;
const LISTED_AFTER = /^\s?(?:and|[&+,、和及加])\s?$/;
const JOINED_AFTER = /(?:and|plus|[&+和及加])\s?$/;
const IN_BRACKETS = /░\s?\((?:░(?:[░\s/,、+]|and)*)?$/;
/** A name that no reader knows, between a room and the next count. */
const NEXT_ITEM = /^\s?[+&、]\s?[\p{L}\p{M} ]{2,16}$/u;
/** A room for the group's staff comes on top of the guests' rooms. */
const FOR_STAFF = /(?:司陪|导游|司机|领队)房?:?$/;
const CHANGES_COUNT =
  /^(?:[再由从要请需在那先]|还(?!是)|调整|还是|仍是?|只[留要需]|原来的?|的基础上|[增追]?加订?|增|减少?|释[放出]|取消|退掉?|[去撤]掉|少|改|[为到至成]|を|から|จาก|เหลือ|\s|from|to|by|(?:on|in|for|under) ░+|go(?:es)? (?:up|down)|全部で|合计){1,7}$/;
const ENDS_PHRASE = /^\s?(?:$|[,.;]|and\s|from\s░)/;
const SOME_OF = /^(?:的?其中的?|[中里]的|里面的?|[当之]中|のうち),?$/;
const BECOMES = /^\s?(?:-?>|=>|[→⇒]|to|から|只[留要需]|[改增减调][加少整]?[为到至成])\s?$/;
const LENGTHENED =
  /(?:(?:ext(?:end)?|prolong)(?:[^,]*\sfor)?(?:\s(?:only|just|the|our|my|his|her|their))*|续住?|延[长住]?)\s?$/;

export function saidRooms(clause: ScannedClause, codesOf: CodesOf): SaidRoom[] {
  return describeRooms(wantedRooms(withoutDoubles(clause, codesOf), clause), clause, codesOf);
}

export function describeRooms(rooms: RoomMention[], clause: ScannedClause, codesOf: CodesOf): SaidRoom[] {
  const { rest } = clause.scan;
  let previous: { end: number; change: number; key?: string; sumsUp: boolean } | undefined;
  return withTypesLent(rooms, rest).map((room) => {
    const lead = textBefore(rest, room.start);
    const gap = previous ? rest.slice(previous.end, room.start) : '';
    const part = PART_OF.exec(lead);
    const span = { start: room.start - (part?.[0].length ?? 0), end: room.end };
    // In "add 1 twin and 1 single", both are added.
    const after = textAfter(rest, room.end);
    const isListed = LISTED_AFTER.test(gap) && !STAYS_AS_IT_IS.test(after) && !IN_TOTAL.test(after);
    const inherited = isListed ? (previous?.change ?? 0) : 0;
    const isJoined =
      LENGTHENED.test(lead) || gap === '加' || (previous?.change === 0 && / plus $|[a-z] \+$/.test(gap));
    const change = (isJoined ? 0 : differenceAt(span, clause.folded, rest)) || inherited;
    const named = typeOf(room, clause, codesOf);
    // 两小床 TWN and 一大床的双人房 each name one kind of room twice.
    const translates =
      room.count === null && /^\s?的?$/.test(gap) && !!named?.key.split('/').includes(previous?.key ?? '');
    const type = named && translates ? { ...named, key: previous?.key ?? named.key } : named;
    // "2 doubles (DBL, one king bed)".
    const isGloss =
      type?.key === previous?.key && type !== null && room.count === 1 && /bed$/i.test(type.words);
    // "That is 1 suite and 2 twins" sums up to the end of its list.
    const isNextType =
      gap.trim() === '/' && room.count !== null && !!type && !!previous?.key && type.key !== previous.key;
    const sumsUp =
      (SUMS_UP.test(lead) && !isNextType) || (isListed && previous?.key !== undefined && previous.sumsUp);
    previous = { end: room.end, change, key: type?.key, sumsUp };
    const restates = translates || isGloss || sumsUp || IN_TOTAL.test(after);
    const isOne = room.count === null && isSingular(room, clause);
    const isEach = isOneEach(room, clause.folded);
    const guests = isEach ? guestsCounted(clause.scan, room) : null;
    return {
      start: room.start,
      type,
      count: guests ?? (part ? numberOf(part[1] ?? '') : isOne ? 1 : room.count),
      implied:
        guests === null &&
        (room.implied || isEach || (isOne && !/\d/.test(ROOM_HEADING.exec(lead)?.[0] ?? ''))),
      isDefinite: room.count === null && DEFINITE.test(lead),
      certain: room.certain || clause.label !== undefined || ROOM_HEADING.test(lead),
      change,
      isAskedFor: clause.label !== undefined || restates || asksForNumber(span, rest),
      isAll:
        room.count === null &&
        (DEFINITE.test(lead) || /(?:both|all)\s$/.test(lead)) &&
        ENDS_PHRASE.test(after),
      isBreakdown: IN_BRACKETS.test(lead),
      isFurther: JOINED_AFTER.test(gap) || (!named && NEXT_ITEM.test(gap)) || FOR_STAFF.test(lead),
      isPart:
        part !== null ||
        /其中的?$|のうち$/.test(lead) ||
        /\sof\s(?:the|our)/.test(clause.folded.slice(room.start, room.end)),
      restates,
      age: change === 0 ? clause.ageAt(room) : null,
      evidence: clause.evidenceAt(room),
    };
  });
}

/** "双床房 Twin × 2" names its type in two languages, and counts it once. */
function withoutDoubles(clause: ScannedClause, codesOf: CodesOf): RoomMention[] {
  const { rooms } = clause.scan;
  const keyOf = (room: RoomMention): string | undefined => typeOf(room, clause, codesOf)?.key;
  return rooms.filter((room, index) => {
    const next = rooms[index + 1];
    const adjoins =
      next?.type?.start === next?.start &&
      /^[\s/(]{0,3}$/.test(clause.scan.rest.slice(room.end, next?.start));
    return !(next && next.count !== null && room.count === null && adjoins && keyOf(room) === keyOf(next));
  });
}

/** In "标间再加2间" and "twins: from 7 rooms to 6 rooms", the counts that follow a type are that type's. */
function withTypesLent(rooms: RoomMention[], rest: string): RoomMention[] {
  const lent: RoomMention[] = [];
  let lender: RoomMention | undefined;
  rooms.forEach((room, index) => {
    const gap = rest.slice(rooms[index - 1]?.end, room.start);
    if (lender?.count && !room.type && SOME_OF.test(gap)) lent.splice(-1, 1, { ...room, type: lender.type });
    else if (
      lender &&
      !room.type &&
      !room.implied &&
      (lender.count === null ? CHANGES_COUNT : BECOMES).test(gap)
    ) {
      if (lent.at(-1) === lender && lender.count === null) lent.pop();
      lent.push({ ...room, type: lender.type });
    } else {
      lender = room.type ? room : undefined;
      lent.push(room);
    }
  });
  return lent;
}

/** "Room 1: twin", "the double" and "single room please" each name one room. "Room type: twin" does not. */
function isSingular({ type, start, end }: RoomMention, { folded, label, scan }: ScannedClause): boolean {
  const words = type ? folded.slice(type.start, type.end) : '';
  const lead = textBefore(scan.rest, start);
  const inSentence = label === undefined && /[a-z]{2}/.test(scan.rest) && /(?:^|[a-z,-])\s?$/.test(lead);
  const isNoun = inSentence && words.endsWith(' room') && !DESCRIBES.test(textAfter(scan.rest, end));
  return (
    !words.endsWith('s') &&
    !UNCOUNTED.test(textAfter(scan.rest, end)) &&
    (ROOM_HEADING.test(lead) ||
      NUMBERED_ROOM.test(lead) ||
      DEFINITE.test(lead) ||
      GUESTS_OWN.test(lead) ||
      isNoun)
  );
}

function typeOf({ type }: RoomMention, clause: ScannedClause, codesOf: CodesOf): SaidRoom['type'] {
  if (!type) return null;
  const words = clause.text.slice(type.start, type.end).replace(/\s+/g, ' ').trim();
  const evidence = clause.evidenceAt(type);
  return {
    words,
    key: codesOf(words).join('/') || squeeze(words),
    evidence: { ...evidence, quote: clause.heading ?? evidence.quote },
  };
}
