import { differenceAt } from '../../../booking/wording/differences.js';
import { squeeze } from '../../../booking/wording/fold.js';
import { NUMBER, numberOf } from '../../../booking/wording/numbers.js';
import { anyOf, cue, pattern, raw, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import { PER_ROOM } from '../../../booking/wording/terms.js';
import type { SaidQuantity, SaidRoom, ScannedClause } from './statement.js';

/** The hotel's codes that the words can mean. */
export type CodesOf = (words: string) => string[];

const LENGTHENS = /(?:extend|续住|延长)\s?$/;
const JOINS = /(?:and|plus|[&+和及加])\s?$/;
const NONE = /^\s?[:=]\s*(?:-|nil|none|n\/a|无)?\s*$/;
const DESCRIBES = /^\s?(?:[:(]|rates?|prices?|type|categor|bookings?|reservations?)/;
const CONTINUES = /^\s?(?:and|&|\+|,|、|和|及)\s?$/;
const PART_OF = pattern(raw`(${NUMBER})\s(?:out\s)?of\s(?:(?:the|our|my)\s)?$`);
const SUMS_UP = pattern(
  raw`(?:${anyOf('total(?:l?ing| of)?, in all, altogether, i\\.e\\.', '共计?, 合计, 总计, 计, รวม(?:ทั้งหมด)?')}[\s:a-z]{0,10}|░\s?[(/])$`,
);
const NUMBERED_ROOM = pattern(raw`^\s?(?:room|rm|房间|ห้องที่)\s?#?\s?\d{0,3}\s?[:(-]|(?:the|my|our)\s$`);
const A_FEE = /^(?:'s?|s')?\s?(?:deposit|charge|penalty|fee|prepay|free|rate|房费|分の)/;
const SHIFTED_BY = /(?:postpone|move|shift|push|bring|delay)[^,]*\sby\s$|(?:推迟|提前|顺延|延后)$/;
const FALLBACK = cue(
  raw`if (?:[a-z░]+\s){0,6}(?:not available|unavailable|sold out|full), if (?:not|no|none), otherwise, failing that`,
  '如果?(?:没有|无), 若(?:没有|无)',
);

export function saidQuantities(clause: ScannedClause): SaidQuantity[] {
  const { quantities, rest } = clause.scan;
  return quantities
    .filter(({ kind, end }) => kind !== 'nights' || !A_FEE.test(textAfter(rest, end)))
    .filter((each) => each.kind !== 'nights' || !SHIFTED_BY.test(textBefore(rest, each.start, 80)))
    .filter(
      ({ kind, start }) =>
        kind !== 'nights' || !(clause.scan.money.length > 0 && /^a\s/.test(clause.folded.slice(start))),
    )
    .map((quantity) => ({
      kind: quantity.kind,
      value: quantity.value,
      change: quantity.kind === 'nights' ? differenceAt(quantity, clause.folded, rest) : 0,
      perRoom: PER_ROOM.test(rest.slice(Math.max(0, quantity.start - 10), quantity.end + 12)),
      age: clause.ageAt(quantity),
      evidence: clause.evidenceAt(quantity),
    }));
}

export function saidRooms(clause: ScannedClause, codesOf: CodesOf): SaidRoom[] {
  const { rooms, rest } = clause.scan;
  if (rooms.length === 0) return [];
  // A second choice does not change what is asked for.
  const fallback = FALLBACK.exec(rest)?.index ?? Infinity;
  let previous = { end: 0, change: 0 };
  return rooms
    .filter(
      ({ start, end, count }) =>
        start < fallback && (count ?? (NONE.test(textAfter(rest, end)) ? 0 : 1)) !== 0,
    )
    .filter(({ certain }) => certain || clause.label !== 'name')
    .map((room) => {
      const lead = textBefore(rest, room.start);
      const part = PART_OF.exec(lead);
      const span = { start: room.start - (part?.[0].length ?? 0), end: room.end };
      const gap = previous.end === 0 ? '' : rest.slice(previous.end, room.start);
      const continues = CONTINUES.test(gap);
      const change =
        (LENGTHENS.test(lead) ? 0 : differenceAt(span, clause.folded, rest)) ||
        (continues ? previous.change : 0);
      previous = { end: room.end, change };
      const evidence = clause.evidenceAt(room);
      const words = room.type
        ? clause.text.slice(room.type.start, room.type.end).replace(/\s+/g, ' ').trim()
        : '';
      const isSingular =
        clause.label === undefined && /\sroom$/i.test(words) && !DESCRIBES.test(textAfter(rest, room.end));
      const isOne =
        room.count === null &&
        (NUMBERED_ROOM.test(lead) ||
          (isSingular && /(?:^|[a-z,-])\s?$/.test(lead) && /[a-z]{2}/.test(rest))) &&
        !/s$/i.test(words);
      const typeEvidence = clause.heading ? { ...evidence, quote: clause.heading } : evidence;
      return {
        type: room.type && { words, key: codesOf(words).join('/') || squeeze(words), evidence: typeEvidence },
        count: part ? numberOf(part[1] ?? '') : isOne ? 1 : room.count,
        implied: room.implied || isOne,
        certain: room.certain || clause.label !== undefined || (isOne && /\d/.test(lead)),
        change,
        isFurther: JOINS.test(gap),
        isPart: part !== null || /\sof\s(?:the|our)/.test(clause.folded.slice(room.start, room.end)),
        restates: SUMS_UP.test(lead) || /^\s?in (?:total|all)/.test(textAfter(rest, room.end)),
        age: change === 0 ? clause.ageAt(room) : null,
        evidence,
      };
    });
}
