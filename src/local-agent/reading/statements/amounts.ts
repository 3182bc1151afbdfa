// In a change, "2 twins" may be all of the twins, two more or two fewer. Differences have many wordings, so a number
// is taken as the whole only where its words say so, or where nothing near it hints at a difference.
import { anyOf, cue, pattern, raw, type Span, textAfter } from '../../../booking/wording/patterns.js';
import { phraseAt } from './phrases.js';

const WHOLE = anyOf(
  'to(?: be)?, (?:only|just)(?: needs?| wants?| requires?)?, total(?:l?ing| of)?, ttl, mak(?:e|es|ing)(?: it| that| them| this)?, leav(?:es|ing)(?: us)?(?: with)?, keep(?:ing)?, remain(?:s|ing)?, becomes?, (?:should|will) (?:be|read), now(?: needs?| wants?| is| are)?, so, still, same, final, new, revised, after(?= :)',
  '(?<!订)[为到成至剩共计即], 最终(?:用房|房数)?是?, 残る, 只[要需住订留], 保留, 改[住订]?, 还是, 一样[住是]?, 残りは?, เป็น, เหลือ, รวม, แค่, ครบ, [→⇒>]',
);
const ASKED = anyOf(
  'needs?, wants?, requires?, required, like, book, reserve, confirm, hold, be, is, are',
  '[要需订住留是], 安排, 换, ขอ, ต้องการ, เอา',
);
const WHOLE_BEFORE = pattern(raw`${WHOLE}[\s:]*$`);
const ASKED_BEFORE = pattern(raw`${ASKED}[\s:]*$`);
const KEEPS_WHOLE = pattern(`${anyOf('keep(?:ing)?, leaving', '保留, [总一]共, 也就是, เหลือ')}(.{0,24})$`);
const WHOLE_AFTER = pattern(
  raw`^(?:[\s░+&、と]|and)*${anyOf('in (?:all|total), altogether, total, instead, only, iso', 'に(?:[变変]更|なり|して), となり, 就够')}`,
);
const ASKED_AFTER = pattern(raw`^\s?${anyOf('please, pls', '[でを]お愿い, 就[行好可], 即可')}`);
const HINTS_AT_DIFFERENCE = cue(
  `add[a-z]*, more, extra, further, another, also, too, as well, alongside, top, supplement[a-z]*, augment[a-z]*, tack, plus, includ[a-z]+, short, by, join[a-z]*,
   less, fewer, off, out, away, drop[a-z]*, remov[a-z]+, no longer, releas[a-z]+, rls, cancel[a-z]*, cxl, delet[a-z]+, giv(?:e|ing), without,
   ext(?:en[a-z]+)?, prolong[a-z]*, longer, shorte[a-z]+, earlier, later, sooner, early, before, after, ahead, prep[a-z]+, postpon[a-z]+,
   substitut[a-z]+, swap[a-z]*, exchang[a-z]+, trade, lieu, vice, replac[a-z]+, where`,
  raw`[加增多另再补添续延接减少退删掉去砍撤替代换], 还[得要需], 不[用要住需], 用不, 取消, 提[前早], 异动, 異動, [増足外抜], 後泊, 前泊, 短缩, 早[くめま], 遅, 长く, やめ, なく, 無し, さらに, もう, เพิ่ม, อีก, ลด, ตัด, ต่อ, เติม, ยกเลิก, แลก, แทน, ล่วงหน้า, (?<![░\d]\s?)[+-]░, ░\s?[+-]\d, 重复`,
);

/** The words that lead up to a number in its phrase, or to the list that it is in. */
function leadOf(number: Span, rest: string): string {
  const { start } = phraseAt(
    rest.slice(0, number.start).replace(/(?<=░\s?)[,、](?=\s?(?:░|$))/g, '+'),
    number,
  );
  return rest.slice(start, number.start).replace(/(?:░|\sand\s|\sและ|[\s+&/~,、和及と-])+$/, ' ');
}

/** "Make it 4 twins", "6 nights in all". */
export function isPutAsWhole(number: Span, rest: string): boolean {
  const lead = leadOf(number, rest);
  // "Keep 7 twins and the guide's single".
  const sinceKept = KEEPS_WHOLE.exec(lead)?.[1];
  return (
    WHOLE_BEFORE.test(lead) ||
    WHOLE_AFTER.test(textAfter(rest, number.end)) ||
    (sinceKept !== undefined && !hintsAtDifference(sinceKept.replaceAll('加░', '')))
  );
}

/** Whether a number is put as the one that is wanted, or stands alone as in shorthand. */
export function asksForNumber(number: Span, rest: string): boolean {
  const words = leadOf(number, rest).replace(/^.*:/, '');
  const after = textAfter(rest, number.end);
  const standsAlone = !/\p{L}/u.test(words) && !/^\s?(?!and\b)\p{L}/u.test(after);
  return standsAlone || isPutAsWhole(number, rest) || ASKED_BEFORE.test(words) || ASKED_AFTER.test(after);
}

export function hintsAtDifference(words: string): boolean {
  return HINTS_AT_DIFFERENCE.test(words.replace(/check.?out|退房|チェックアウト/g, ''));
}
