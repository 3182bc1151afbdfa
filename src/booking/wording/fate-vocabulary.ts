// Matched against the text before or after a room, in a line whose mentions are blanked out as ░.
import { NUMBER } from './numbers.js';
import { anyOf, cue, pattern, raw } from './patterns.js';

const WHICH = raw`(?:(?:only|just|both|all|the|our|my|his|her|their|those|these|that|(?:${NUMBER}\s)?of|(?:leader|guide|driver)'s)\s){0,4}`;
const NOT_WANTED = raw`(?:no longer|(?:wo|do|does|sha)n't|(?:will|shall|do|does) not) (?:be )?(?:need|requir|want|us)(?:e|es|s|ing)?`;
const GIVES_UP = anyOf(
  raw`cancel(?:l?ing)?, cxl, releas(?:e|ing), rls, remov(?:e|ing), drop(?:ping)?, delete, scratch, scrap, lose, forget(?: about)?,
   (?:giv(?:e|ing)|hand(?:ing)?) (?:up|back), (?:take|knock|strike|cross) (?:off|out), (?:do|but) without, no need(?: for| of)?, ${NOT_WANTED}`,
  '(?:取消|[退去删撤减]掉|退订|删除|释[放出]|不再?需要)(?:其中的?|[那这])?, ยกเลิก(?:เฉพาะ)?, ตัด, ขอคืน',
);
export const RELEASED_BEFORE = pattern(
  raw`${GIVES_UP}\s?${WHICH}$|(?:not|n't)\scancel\sthe\s(?:whole|entire)\s[a-z]+,\s(?:just|only)\s${WHICH}$`,
);
/** "Take the single off", "let the suite go". */
export const SPLIT_VERB = pattern(
  raw`${anyOf('(?:take|knock|strike|cross|hand|give|let)(?:s|ing)?, can have, taking, giving')}\s${WHICH}$`,
);
export const PARTICLE =
  /^\s(?:(?:off|out)(?:\s(?:of\s)?(?:(?:the|our|my|this)\s[a-z]+|░+))?|back(?:\sto\syou)?|go)/;
/** Anything else may narrow it: "the twin for the last night", "the suite upgrade". */
export const ENDS_THERE = pattern(
  raw`^(?:\s?(?:${anyOf(
    'only, please, pls, after all, now, any more, already, as well, too, then, for us, (?:from|on|in|under|of) (?:(?:the|our|my|this) )?(?:(?:booking|reservation|order|group)(?: ░+)?|░+)',
    'ออก, ทั้ง(?:หมด)?, ด้วย, นะ, ค่ะ, คะ, ครับ, 即可, 就[好行], 吧',
  )})){0,3}\s?(?:$|[,.;!?。、-]|${anyOf('and, but, so, as, because, since', '\\sแล้ว, \\sเก็บ, \\sส่วน, \\sเนื่อง')})`,
);
export const IS_DENIED = pattern(
  raw`${anyOf("not, [a-z]+n't, never, if, should, may, might, whether", '不[要用需能可], [勿别], 如果?, 若, 可能, อย่า, ไม่(?:ต้อง)?, ถ้า, หาก')}[^,;。]{0,24}$`,
);
export const RELEASED_AFTER = pattern(
  raw`^(?:\s(?:on|in|under|for)\s░+)?\s${anyOf(
    raw`(?:is|are|(?:has|have) been|(?:can|should|is to|are to) be) (?:now )?(?:cancell?ed|released|dropped|removed), can go, (?:is|are) surplus,
     (?:is|are) (?:no longer|not) (?:needed|required), (?:will|shall) (?:no longer|not) be (?:needed|required)`,
  )}|^(?:[那这]间|就|都|也|全部|一并|[请麻烦帮我忙们予]|可以|先|确定){0,5}(?:取消|[退放拿]掉|退订|释[放出]|不需?要了|不用留?了|用不[到上着]了)(?![\u4e00-\u9fff░](?<![了吧即就]))|^(?:のほう)?(?:(?:のみ|だけ|分)[はを]?|[はをも])(?:すべて|全て|全室)?(?:不要(?:に|と|です)|外して|お返し|お?取り?消し|キャンセル(?:し|で|を?お願))|^(?:ไม่(?:เอา|ใช้|ต้องการ)แล้ว|ยกเลิกได้)`,
);
export const NEITHER = /neither\s(?:of\sthe\s)?$/;
/** 双床房少一间 and 三人间去掉一间 put the verb between the type and its count. */
export const FEWER = pattern(raw`^(?:少|[去退减撤]掉|取消)(?=░)`);

export const KEPT_BEFORE = pattern(
  raw`(?:${anyOf(
    "keep(?:s|ing)?(?: holding)?, retain(?:ing)?, leav(?:e|ing), still (?:need|want|require), (?<=still coming and )need, stay(?:ing)? in, hang(?:ing)? on to, will use, balance, (?:do not|don't) (?:cancel|touch)",
    '保留, 只?留, เก็บ(?:ไว้)?(?:แค่|เฉพาะ)?',
  )})\s?${WHICH}$`,
);
export const KEPT_AFTER = pattern(
  raw`^(?:(?:\s?(?:and|&|[和及与と、]|กับ)\s?(?:the\s)?(?:dates|日期|日程|วัน(?:ที่)?เข้าพัก))?\s?(?:(?:is|are|all|both|still|will)\s|[都请帮我们仍则はも]|还是|ยัง(?:คง)?(?:ใช้|เอา|เข้าพัก)?){0,4})${anyOf(
    'unchanged, unaffected, not affected, (?:no|without) changes?, as (?:it is|they are|is|booked|planned|before), remains?, stays?, stands?, continues?, alone, fine, needed',
    '不[变动], 照[旧常], 维持, 保留, 如期, に泊ま, そのまま, 予定[ど通], に?[变変]更(?:は|なし), (?:เหมือน|ตาม(?:กำหนด)?|คง)?เดิม',
  )}`,
);
export const EXCEPTED_BEFORE = pattern(
  raw`(?:cancel|release|cxl)\s(?:everything|all(?:\s(?:the\s)?rooms)?)\s(?:except(?:\sfor)?|but|apart\sfrom|other\sthan)\s(?:(?:the|our|my)\s)?$`,
);
export const EXCEPTED_AFTER = pattern(
  '^(?:以外は?(?:すべて|全て)?、?(?:キャンセル|お?取り?消)|[之以]?外,?(?:其[余他它]的?(?:房间)?)?(?:都|全部)(?:取消|退掉))',
);
/** "Keep the suite, and cancel the rest". */
export const REST_GOES = cue(
  '(?:cancel|release|cxl) (?:all )?(?:the (?:rest|others|other rooms)|everything else)(?= (?:[,.]|please|$)), (?:the (?:rest|others|other rooms)|everything else) can (?:go|be (?:cancell?ed|released))',
  '其[余他它]的?(?:房间)?的?(?:都|全部|请){0,2}(?:取消|退掉|不要了), (?:残り|他|ほか)(?:の部屋)?は(?:すべて|全て)?(?:キャンセル|お?取り?消), (?:ห้องอื่นๆ?|ที่เหลือ)\\s?(?:ขอ)?ยกเลิก',
);
export const IN_THEIR_PLACE = cue('instead(?! of), in (?:its|their) place', '改订, 代わりに, แทน');

/** With no count before it, this is an exchange of all the rooms of a type. */
export const TURNED_INTO = /[改换][成为]/;

export const LISTED = pattern(raw`^(?:\s?(?:,|and|&|\+|or|[和及与と、も]|连同|以及|และ|กับ)\s?|\s)${WHICH}$`);
