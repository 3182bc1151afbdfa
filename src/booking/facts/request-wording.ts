// Plain wording that speaks against a request. It can refute an agent's reading, and never makes one.
import { NUMBER, numberOf } from '../wording/numbers.js';
import { anyOf, cue, matchesOf, pattern, raw, spanOf, textAfter, textBefore } from '../wording/patterns.js';

/** Not in the terms of a booking: "cancellation policy". */
const CANCEL = anyOf(
  '(?<!free )cancel[a-z]*(?![a-z]| (?:polic|fee|charge|terms|deadline)), cxld?, canx',
  '(?<!免费)取消(?!政策|条款|费), 撤销, 退订, キャンセル(?!料|ポリシー), 取り消[しさす], ยกเลิก',
);
/** "Do not book smoking rooms" is a wish about a booking. */
const BOOK = anyOf(
  raw`(?:book|reserve)(?!\s(?!any|it|them|th[eio]|yet|now|for|until)[a-z])`,
  '预[订定], จอง',
);

/** The usual words for each request that can be plainly denied. */
export const ACTS = {
  new_booking: pattern(BOOK, 'g'),
  cancel_booking: pattern(CANCEL, 'g'),
  payment_notice: pattern(
    anyOf('paid, sent, settled, transferred, remitted, wired', '付款, 支付, 汇款, 转账, โอน, ชำระ'),
    'g',
  ),
};

const DENIED_BEFORE = pattern(
  raw`(?:${anyOf(
    raw`(?<!why |(?:could|can|would|will) you )not, (?:do|does|did|have|has|is|are|was|were|wo|must|should)n'?t, never, no need`,
  )}(?:\s(?:to|be|been|need|wish|want|asking|you|yet|going|a)){0,4}\s|${anyOf('', '不[要用需必是], [勿未], (?<![分特个性级类区])别, 没有?, 无需, 暂不, 先不, อย่า(?:เพิ่ง)?, ห้าม, ไม่(?:ต้อง(?:การ)?|ได้)')})$`,
);
const DENIED_AFTER = pattern('^(?:[はを]?(?:しない|しません|せず|不要)|ではありません|ない)');

/** For each use of the words, whether it is denied: "please do not cancel". */
export function denials(words: RegExp, text: string): boolean[] {
  return matchesOf(words, text)
    .map(spanOf)
    .map(
      ({ start, end }) =>
        DENIED_BEFORE.test(textBefore(text, start)) || DENIED_AFTER.test(textAfter(text, end)),
    );
}

/** It holds for the whole mail, wherever it stands. */
export const BOOK_NOTHING_YET = cue(
  raw`(?:do not|don't|no need to) (?:book|reserve)(?: (?:anything|it|them|(?:any|the|these) rooms?))? (?:just )?(?:yet|for now), (?:do not|don't) (?:book|reserve) anything(?= (?:[.!]|$))`,
  '(?:暂时?|先)不[要用需]?(?:预[订定]|订房)(?=[,。!]|$), まだ予約しないで, อย่าเพิ่งจอง',
);

const CALLS_OFF_OTHERWISE = anyOf(
  raw`cx[a-z]*, ca?n[xl], storn[a-z]*, annul[a-z]*, anul[a-z]*, releas[a-z]+, rls, withdr[a-z]+, void, delete, remove, drop[a-z]*, kill, scrap[a-z]*, scrub[a-z]*, strike, disregard,
   off, go, free up, give (?:up|back), not?, cannot, [a-z]+n't, unable, f[ae]ll(?:en)? through`,
  '[撤退废不没无唔], 释[放出], 放掉, 取り[消や下], 中止, 見送, 白紙, ません, なく, คืนห้อง, ไม่, งด, 취소, отмен, аннул, hủy, huỷ',
);

/** A mail that calls a stay off has at least one such word, if only the denial in "will not come". */
export const CALLS_OFF = pattern(`${CANCEL}|${CALLS_OFF_OTHERWISE}`);

/** A notice of payment has at least one of these, or a sum. */
export const PAYS = cue(
  raw`(?:pre)?pa(?:id|y[a-z]*), transfer[a-z]*, remit[a-z]*, wired?, settle[a-z]*, deposit[a-z]*, funds, money, balance, invoice, receipt, slip, swift, bank, tt, mt103`,
  '[付汇款账钱], 水单, 振り?込, [入送]金, 支払, โอน, ชำระ, จ่าย, เงิน, สลิป',
);

const ROOMS = anyOf(
  'rooms?, rms?, nights?, singles?, doubles?, twins?, triples?, suites?, sgl, dbl, twn, trp',
);
const SOME_OF = pattern(
  raw`${CANCEL}\s(?:(?:only|just)\s)?(?:(?<some>${NUMBER})|some|half|part)\s(?:${ROOMS}\s){0,2}(?:out\s)?of\s(?:(?:the|our|my|these|those|their)\s)?(?:(?<all>${NUMBER})\s)?(?:[a-z]+\s){0,2}?${ROOMS}`,
);
const A_PART = pattern(
  raw`${CANCEL}\s(?:(?:only|just)\s)?the\s(?:first|second|last|final)\snight|取消其中的?${NUMBER}\s?[间晚]|其中的?${NUMBER}\s?[间晚][^,。]{0,8}取消|のうち${NUMBER}[室泊][^、。]{0,6}キャンセル`,
);

/** "Cancel 1 of the 2 twin rooms" is a change. */
export function cancelsPart(sentence: string): boolean {
  const share = SOME_OF.exec(sentence)?.groups;
  if (!share) return A_PART.test(sentence);
  return !share.some || !share.all || numberOf(share.some) !== numberOf(share.all);
}
