// What a follow-up says is to become of the rooms that it names. In a new booking the same words only turn a room down.
import { differenceAt } from './differences.js';
import { NUMBER } from './numbers.js';
import { anyOf, cue, pattern, raw, type Span, textAfter, textBefore } from './patterns.js';
import type { RoomMention } from './rooms.js';

/** `excepted` rooms are all that is to be left: "cancel everything but the suite". */
export type Fate = 'released' | 'kept' | 'excepted' | 'added';

const WHICH = raw`(?:(?:only|just|both|all|the|our|my|his|her|their|those|these|that|(?:${NUMBER}\s)?of|(?:leader|guide|driver)'s)\s){0,4}`;
const NOT_WANTED = raw`(?:no longer|(?:wo|do|does|sha)n't|(?:will|shall|do|does) not) (?:be )?(?:need|requir|want|us)(?:e|es|s|ing)?`;
const GIVES_UP = anyOf(
  raw`cancel(?:l?ing)?, cxl, releas(?:e|ing), rls, remov(?:e|ing), drop(?:ping)?, delete, scratch, scrap, lose, forget(?: about)?,
   (?:giv(?:e|ing)|hand(?:ing)?) (?:up|back), (?:take|knock|strike|cross) (?:off|out), (?:do|but) without, no need(?: for| of)?, ${NOT_WANTED}`,
  '(?:取消|[退去删撤减]掉|退订|删除|释[放出]|不再?需要)(?:其中的?|[那这])?, ยกเลิก(?:เฉพาะ)?, ตัด, ขอคืน',
);
const RELEASED_BEFORE = pattern(
  raw`${GIVES_UP}\s?${WHICH}$|(?:not|n't)\scancel\sthe\s(?:whole|entire)\s[a-z]+,\s(?:just|only)\s${WHICH}$`,
);
/** "Take the single off", "let the suite go". */
const SPLIT_VERB = pattern(
  raw`${anyOf('(?:take|knock|strike|cross|hand|give|let)(?:s|ing)?, can have, taking, giving')}\s${WHICH}$`,
);
const PARTICLE = /^\s(?:(?:off|out)(?:\s(?:of\s)?(?:(?:the|our|my|this)\s[a-z]+|░+))?|back(?:\sto\syou)?|go)/;
/** Anything else may narrow it: "the twin for the last night", "the suite upgrade". */
const ENDS_THERE = pattern(
  raw`^(?:\s?(?:${anyOf(
    'only, please, pls, after all, now, any more, already, as well, too, then, for us, (?:from|on|in|under|of) (?:(?:the|our|my|this) )?(?:(?:booking|reservation|order|group)(?: ░+)?|░+)',
    'ออก, ทั้ง(?:หมด)?, ด้วย, นะ, ค่ะ, คะ, ครับ, 即可, 就[好行], 吧',
  )})){0,3}\s?(?:$|[,.;!?。、-]|${anyOf('and, but, so, as, because, since', '\\sแล้ว, \\sเก็บ, \\sส่วน, \\sเนื่อง')})`,
);
const IS_DENIED = pattern(
  raw`${anyOf("not, [a-z]+n't, never, if, should, may, might, whether", '不[要用需能可], [勿别], 如果?, 若, 可能, อย่า, ไม่(?:ต้อง)?, ถ้า, หาก')}[^,;。]{0,24}$`,
);
const RELEASED_AFTER = pattern(
  raw`^(?:\s(?:on|in|under|for)\s░+)?\s${anyOf(
    raw`(?:is|are|(?:has|have) been|(?:can|should|is to|are to) be) (?:now )?(?:cancell?ed|released|dropped|removed), can go, (?:is|are) surplus,
     (?:is|are) (?:no longer|not) (?:needed|required), (?:will|shall) (?:no longer|not) be (?:needed|required)`,
  )}|^(?:[那这]间|就|都|也|全部|一并|[请麻烦帮我忙们予]|可以|先|确定){0,5}(?:取消|[退放拿]掉|退订|释[放出]|不需?要了|不用留?了|用不[到上着]了)(?![\u4e00-\u9fff░](?<![了吧即就]))|^(?:のほう)?(?:(?:のみ|だけ|分)[はを]?|[はをも])(?:すべて|全て|全室)?(?:不要(?:に|と|です)|外して|お返し|お?取り?消し|キャンセル(?:し|で|を?お願))|^(?:ไม่(?:เอา|ใช้|ต้องการ)แล้ว|ยกเลิกได้)`,
);
const NEITHER = /neither\s(?:of\sthe\s)?$/;
/** 双床房少一间 and 三人间去掉一间 put the verb between the type and its count. */
const FEWER = pattern(raw`^(?:少|[去退减撤]掉|取消)(?=░)`);

const KEPT_BEFORE = pattern(
  raw`(?:${anyOf(
    "keep(?:s|ing)?(?: holding)?, retain(?:ing)?, leav(?:e|ing), still (?:need|want|require), (?<=still coming and )need, stay(?:ing)? in, hang(?:ing)? on to, will use, balance, (?:do not|don't) (?:cancel|touch)",
    '保留, 只?留, เก็บ(?:ไว้)?(?:แค่|เฉพาะ)?',
  )})\s?${WHICH}$`,
);
const KEPT_AFTER = pattern(
  raw`^(?:(?:\s?(?:and|&|[和及与と、]|กับ)\s?(?:the\s)?(?:dates|日期|日程|วัน(?:ที่)?เข้าพัก))?\s?(?:(?:is|are|all|both|still|will)\s|[都请帮我们仍则はも]|还是|ยัง(?:คง)?(?:ใช้|เอา|เข้าพัก)?){0,4})${anyOf(
    'unchanged, unaffected, not affected, (?:no|without) changes?, as (?:it is|they are|is|booked|planned|before), remains?, stays?, stands?, continues?, alone, fine, needed',
    '不[变动], 照[旧常], 维持, 保留, 如期, に泊ま, そのまま, 予定[ど通], に?[变変]更(?:は|なし), (?:เหมือน|ตาม(?:กำหนด)?|คง)?เดิม',
  )}`,
);
const EXCEPTED_BEFORE = pattern(
  raw`(?:cancel|release|cxl)\s(?:everything|all(?:\s(?:the\s)?rooms)?)\s(?:except(?:\sfor)?|but|apart\sfrom|other\sthan)\s(?:(?:the|our|my)\s)?$|除了$`,
);
const EXCEPTED_AFTER = pattern(
  '^(?:以外は?(?:すべて|全て)?、?(?:キャンセル|お?取り?消)|[之以]?外,?(?:其[余他它]的?(?:房间)?)?(?:都|全部)(?:取消|退掉))',
);
/** "Keep the suite, and cancel the rest". */
export const REST_GOES = cue(
  '(?:cancel|release|cxl) (?:all )?(?:the (?:rest|others|other rooms)|everything else)(?= (?:[,.]|please|$)), (?:the (?:rest|others|other rooms)|everything else) can (?:go|be (?:cancell?ed|released))',
  '其[余他它]的?(?:房间)?的?(?:都|全部|请){0,2}(?:取消|退掉|不要了), (?:残り|他|ほか)(?:の部屋)?は(?:すべて|全て)?(?:キャンセル|お?取り?消), (?:ห้องอื่นๆ?|ที่เหลือ)\\s?(?:ขอ)?ยกเลิก',
);
const IN_THEIR_PLACE = cue('instead(?! of), in (?:its|their) place', '改订, 代わりに, แทน');

/** With no count before it, this is an exchange of all the rooms of a type. */
const TURNED_INTO = /[改换][成为]/;

const LISTED = pattern(raw`^(?:\s?(?:,|and|&|\+|or|[和及与と、も]|连同|以及|และ|กับ)\s?|\s)${WHICH}$`);

/** One for each of a line's rooms, in order. `rest` is the line with its mentions blanked out. */
export function fatesOf(rooms: RoomMention[], line: string, rest: string): (Fate | null)[] {
  const lists = listsOf(rooms, line, rest);
  const fates = lists.map((list) => fateOf(list, line, rest));
  return lists.flatMap((list, index) => {
    const released = fates[index - 1] === 'released' ? lists[index - 1]?.at(-1) : undefined;
    const since = released ? rest.slice(released.end) : '';
    const replaces = IN_THEIR_PLACE.test(since) || (released?.count && TURNED_INTO.test(since));
    const fate = fates[index] ?? (replaces ? 'added' : null);
    return list.map(() => (fate === 'kept' && REST_GOES.test(rest) ? 'excepted' : fate));
  });
}

/** Rooms that share a verb. After "cancel the twin,", a room with a verb of its own begins another list. */
function listsOf(rooms: RoomMention[], line: string, rest: string): RoomMention[][] {
  const lists: RoomMention[][] = [];
  for (const room of rooms) {
    const list = lists.at(-1) ?? [];
    const [first = room, last] = [list[0], list.at(-1)];
    const gap = last ? rest.slice(last.end, room.start) : '';
    const hasTwoVerbs =
      KEPT_AFTER.test(textAfter(rest, room.end)) && fateOf([first], line, rest.slice(0, first.end)) !== null;
    if (last && (FEWER.test(`${gap}░`) || (LISTED.test(gap) && !hasTwoVerbs))) list.push(room);
    else lists.push([room]);
  }
  return lists;
}

function fateOf(list: Span[], line: string, rest: string): Fate | null {
  const [first, second] = list;
  if (!first) return null;
  const [before, after] = [textBefore(rest, first.start, 80), textAfter(rest, (list.at(-1) ?? first).end)];
  if (EXCEPTED_AFTER.test(after) || (EXCEPTED_BEFORE.test(before) && ENDS_THERE.test(after)))
    return 'excepted';
  if (!NEITHER.test(before) && (KEPT_BEFORE.test(before) || KEPT_AFTER.test(after))) return 'kept';
  if ((second && FEWER.test(textAfter(rest, first.end))) || isReleased(before, after)) return 'released';
  return differenceAt(first, line, rest) > 0 ? 'added' : null;
}

function isReleased(before: string, after: string): boolean {
  const particle = PARTICLE.exec(after)?.[0] ?? '';
  const verb = RELEASED_BEFORE.exec(before) ?? (particle ? SPLIT_VERB.exec(before) : null);
  if (verb)
    return !IS_DENIED.test(before.slice(0, verb.index)) && ENDS_THERE.test(after.slice(particle.length));
  if (NEITHER.test(before)) return /^\s(?:is|are)\s(?:needed|required)/.test(after);
  return RELEASED_AFTER.test(after) && !IS_DENIED.test(before);
}
