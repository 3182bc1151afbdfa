import { anyOf, cue, pattern, raw, textAfter, textBefore } from './patterns.js';
import type { Span } from './patterns.js';

const GAINS = anyOf(
  raw`(?<!after )add(?:ing|ed|itional|l)?, supplementary, tack(?: on)?, top up(?:[^,]{0,20} with)?, plus, (?<=\ba )further, also (?:book|reserve|need), (?:extend|prolong|increas)[a-z]*[^,]{0,60}\s(?:by|for), ext(?:end)?(?: (?:the|my|our|his|her|their|all|both) (?:stay|booking|rooms|rms))?, extension of`,
  '[加增补][订开房住], 新增, [补添], 增室, 増室, 增加, 追加, 再(?:加?订?|要|来|住|留), 另(?:需|订|要), 还[得需]?要, 接着住, 多留, 後泊を?, さらに, (?<!参|(?<!另)外)加, 多(?:[住订要]|出的?)?, 续住?, 延[长住]?, (?<!หลัง)เพิ่ม(?:ห้อง)?(?:อีก)?, (?:ต่อ)?อีก',
);
const LOSSES = anyOf(
  raw`cancel(?:l?ed)?, cxl, xxl?, (?:give|giving|hand|handing) back, release, rls, remove, drop, take (?:off|out|away), knock(?= ░+ off), delete, minus, (?:reduc|shorten|decreas|cut)[a-z]*[^,]{0,60}\sby, no longer (?:need(?:ed)?|required), less(?= $)`,
  '取消(?:其中的?)?, 减[少房室]?, [减退去删砍撤]掉, 退订, 先还, 删除, (?<!░)退, 少[住订要], 住少, 缩短, 释[放出], ยกเลิก, ลด, ตัด, (?<=ขอ)คืน',
);
const DIFFERENCE_BEFORE = pattern(
  raw`(?:(?<gain>${GAINS})|${LOSSES}(?:\s(?:both|all))?)(?:\s{0,3}|\s?:\s{0,24})(?:(?:only|just|the|our|his|her|their|another|other|remaining|unsold|unused|spare|surplus)\s){0,2}$`,
);
const GAIN_WITHIN = cue('more, extra, additional, another, further', 'อีก');
const LOSS_WITHIN = cue('fewer, less');
const DIFFERENCE_AFTER = pattern(
  raw`^\s?[をの分]?(?:(?<gain>${anyOf('more, longer, extra, on top, (?:as well|too)(?= for the same)', '追加, 延长(?![为到至]), 延ば, 足し, 长く, 延泊, 増(?!.?[为到至])')})|${anyOf('fewer, less, shorter, (?:can|may) (?:[a-z]+ly )?be (?:released|cancell?ed|dropped), (?:is|are) no longer (?:needed|required)', '[就都]?不(?:需?要|用)了, は不要と, (?:のみ|だけ)?を?(?:キャンセル|お?取り?消|返室|リリース|減室), 还?给(?:回|你们|贵|[酒饭]店), 请?(?:释[放出]|退还|退回), 请?取消(?!其中|░), 减(?!少?[为到至成]), 短缩')})`,
);

/** In อีก 2 ห้องคงเดิม, อีก is "the other" and not "more". */
const ARE_THE_OTHERS = /^(?:คง|เหมือน)เดิม/;
/** After a date, and not a room type, 退 is the check-out. */
const GIVES_BACK = /[间房床标]先?[退还]\s?$/;
/** "+2 twins" at the start of a phrase. Between two rooms, the sign only joins them. */
const SIGN = /(?:^\s*|[a-z)][:,.]\s|(?:pls|please)\s|░:\s|░\s?\/\s?|(?:[a-z]|-░+,?)\s(?=\+))([+-])$/;

/** 1 or -1 when a mention is a difference ("add 2 twins", "1 night less"), else 0. `rest` is the line with its mentions blanked out. */
export function differenceAt(span: Span, line: string, rest: string): number {
  if (GIVES_BACK.test(textBefore(line, span.start))) return -1;
  if (ARE_THE_OTHERS.test(textAfter(rest, span.end))) return 0;
  const words = line.slice(span.start, span.end);
  const before = DIFFERENCE_BEFORE.exec(textBefore(rest, span.start, 80));
  const found = before ?? DIFFERENCE_AFTER.exec(textAfter(rest, span.end));
  if (found) return found.groups?.gain ? 1 : -1;
  const sign = /^\d/.test(words) ? SIGN.exec(textBefore(rest, span.start))?.[1] : undefined;
  if (sign) return sign === '+' ? 1 : -1;
  return GAIN_WITHIN.test(words) ? 1 : LOSS_WITHIN.test(words) ? -1 : 0;
}
