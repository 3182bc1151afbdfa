import { squeeze } from '../../../booking/wording/fold.js';
import { NUMBER, numberOf } from '../../../booking/wording/numbers.js';
import { anyOf, cue, pattern, raw, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import type { Span } from '../../../booking/wording/patterns.js';
import { PER_ROOM } from '../../../booking/wording/terms.js';
import type { SaidQuantity, SaidRoom, ScannedClause } from './statement.js';

/** The hotel's codes that the words can mean. */
export type CodesOf = (words: string) => string[];

const GAINS = anyOf(
  raw`add(?:ing)?, plus, (?:extend|increas)[a-z]*[^,]{0,60}\s(?:by|for), extend(?: (?:the|my|our|his|her|their) (?:stay|booking))?, extension of`,
  '加订, 增订, 增加, 追加, 再加?订?, 加, 多[住订要]?, 续住?, 延[长住], เพิ่ม(?:ห้อง)?(?:อีก)?, (?:ต่อ)?อีก',
);
const LOSSES = anyOf(
  raw`cancel, cxl, release, remove, drop, (?:reduc|shorten|decreas|cut)[a-z]*[^,]{0,60}\sby, no longer need`,
  '取消(?:其中的?)?, 减少?, 减掉, 退掉?, 少[住订], 缩短, 释放, ยกเลิก, ลด',
);
const DIFFERENCE_BEFORE = pattern(
  raw`(?:(?<gain>${GAINS})|${LOSSES})[\s:]{0,3}(?:(?:only|just|the|our|another)\s){0,2}$`,
);
const GAIN_WITHIN = cue('more, extra, additional, another, further');
const LOSS_WITHIN = cue('fewer, less');
const DIFFERENCE_AFTER = pattern(
  raw`^\s?[をの分]?(?:(?<gain>${anyOf('more, longer, extra', '追加, 延长, 延泊, 増')})|${anyOf('fewer, less, shorter', 'のみキャンセル, 减, 短缩')})`,
);
const LENGTHENS = /(?:extend|续住|延长)\s?$/;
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

/** 1 or -1 when the mention is a difference ("add 2 twins", "1 night less"), else 0. */
function changeAt(span: Span, { folded, scan }: ScannedClause): number {
  const words = folded.slice(span.start, span.end);
  const before = DIFFERENCE_BEFORE.exec(textBefore(scan.rest, span.start, 80));
  const found = before ?? DIFFERENCE_AFTER.exec(textAfter(scan.rest, span.end));
  if (found) return found.groups?.gain ? 1 : -1;
  return GAIN_WITHIN.test(words) ? 1 : LOSS_WITHIN.test(words) ? -1 : 0;
}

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
      change: quantity.kind === 'nights' ? changeAt(quantity, clause) : 0,
      perRoom: PER_ROOM.test(rest.slice(Math.max(0, quantity.start - 10), quantity.end + 12)),
      age: clause.ageAt(quantity),
      evidence: clause.evidenceAt(quantity),
    }));
}

export function saidRooms(clause: ScannedClause, codesOf: CodesOf): SaidRoom[] {
  const { rooms, rest } = clause.scan;
  if (rooms.length === 0 || clause.label === 'name') return [];
  // A second choice does not change what is asked for.
  const fallback = FALLBACK.exec(rest)?.index ?? Infinity;
  let previous = { end: 0, change: 0 };
  return rooms
    .filter(({ start, count }) => start < fallback && count !== 0)
    .map((room) => {
      const lead = textBefore(rest, room.start);
      const part = PART_OF.exec(lead);
      const span = { start: room.start - (part?.[0].length ?? 0), end: room.end };
      const continues = CONTINUES.test(rest.slice(previous.end, room.start));
      const change = (LENGTHENS.test(lead) ? 0 : changeAt(span, clause)) || (continues ? previous.change : 0);
      previous = { end: room.end, change };
      const evidence = clause.evidenceAt(room);
      const words = room.type
        ? clause.text.slice(room.type.start, room.type.end).replace(/\s+/g, ' ').trim()
        : '';
      const isOne = room.count === null && NUMBERED_ROOM.test(lead) && !/s$/i.test(words);
      const typeEvidence = clause.heading ? { ...evidence, quote: clause.heading } : evidence;
      return {
        type: room.type && { words, key: codesOf(words).join('/') || squeeze(words), evidence: typeEvidence },
        count: part ? numberOf(part[1] ?? '') : isOne ? 1 : room.count,
        implied: room.implied || isOne,
        certain: room.certain || clause.label !== undefined || (isOne && /\d/.test(lead)),
        change,
        restates: SUMS_UP.test(lead),
        age: change === 0 ? clause.ageAt(room) : null,
        evidence,
      };
    });
}
