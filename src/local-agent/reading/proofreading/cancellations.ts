// Many things can be cancelled. A whole booking is, only where the verb has the booking for its object, or nothing.
import {
  anyOf,
  cue,
  matchesOf,
  pattern,
  raw,
  spanOf,
  textAfter,
  textBefore,
} from '../../../booking/wording/patterns.js';
import { phraseAt } from '../statements/phrases.js';
import { strayReferences } from './other-requests.js';
import { type Check, type Proof, type Sentence } from './proof.js';

const MAY_CANCEL = /cancel|cxl|annul|取り?消|キャンセル|退掉|ยกเลิก/;
const VERB = pattern(anyOf('cancel, cancell?ing, cxl', '取消, キャンセル, ยกเลิก'), 'g');
const BOOKING = anyOf(
  `bookings?, re[sz]erv[a-z]+, bkgs?, rsvn, resv, (?<!(?:meeting|function|conference) )rooms?, rms, stays?, trips?, tours?, groups?, grp, orders?, files?, blocks?, vouchers?, visit, series, departures?, accommodation, hotac,
   it, this, that, these, them, all, everything, both, above, below, following, lot, one, ref[a-z]*, entire, whole, allotment, holiday, party`,
  '预[订定], 订[单房], [团单房室间], 全[部て], 行程, 住宿, 宿泊, 予约, 手配, 部屋, 件, 旅行, 出张, 以下, 下[记列], 上记, すべて, จอง, ห้อง, ทั้ง, บุ๊, รายการ, กรุ๊ป, คณะ, ทริป, เดินทาง, เข้าพัก, ออเดอร์',
);
const IS_BOOKING = pattern(`${BOOKING}|░`);
/** The words that stand where each language puts the object. */
const OBJECT_AFTER = pattern(
  raw`^\s(?:the|our|my|his|her|their|an?)\s(?<words>(?:(?!(?:for|on|of|from|under|in|at|and|with|as|because)\s)[a-z░'-]+\s?){1,5})|^(?<han>(?![了吧啊哦哈掉并后确处手申通原理事的])[\u4e00-\u9fff]{2,8})|^(?<thai>(?!ค่ะ|คะ|ครับ|นะ|ด้วย|ให้|เลย|ไป|แล้ว|ได้|โดย|เนื่อง|เพราะ|ตาม|ของ|เลข|หมายเลข)[\u0e00-\u0e7f]{4,24})`,
);
const OBJECT_BEFORE = pattern(
  raw`的(?<words>(?![请麻帮])[\u4e00-\u9fff]{2,4}?)[请都也要]?$|(?<han>[\u30a0-\u30ff\u4e00-\u9fff]{2,8})[をは]$`,
);

export function hasVerb(rest: string): boolean {
  return rest.search(VERB) >= 0;
}

/** For each verb of cancelling in the sentence, whether its object is something else than a booking. */
function otherObjects({ scan: { rest } }: Sentence): boolean[] {
  return matchesOf(VERB, rest).map(({ 0: verb, index }) => {
    const found =
      OBJECT_AFTER.exec(textAfter(rest, index + verb.length)) ?? OBJECT_BEFORE.exec(textBefore(rest, index));
    const { words, han, thai } = found?.groups ?? {};
    const object = words ?? han ?? thai;
    return object !== undefined && !IS_BOOKING.test(object);
  });
}

const ofSomethingElse: Check = {
  note: 'What is cancelled may not be the booking.',
  whenAny: ['cancel_booking'],
  find(proof) {
    const cancelling = proof.sentences.filter(({ scan }) => hasVerb(scan.rest));
    return cancelling.flatMap(otherObjects).every(Boolean) ? cancelling[0] : undefined;
  },
};

const NOT_ASKED = cue(
  `(?:did|have|had) you cancel[a-z]*, who cancel[a-z]*, (?:wanted|meant|asked you|about|going to have) to cancel(?=.*(?:but|mistake|will confirm)), accidentally, by accident,
   changed (?:his|her|their|our|my) minds? (?:again|back), (?:said|says|told (?:me|us))(?=[^.]*cancell?ed[^.]*(?:wrong|not true|mistake))`,
  '是不是.{0,8}取消了, 谁取消, 本来想取消, 误操作, 間違えて.{0,12}キャンセル',
);

const notAsked: Check = {
  note: 'The mail speaks of a cancellation, and may not ask for one.',
  whenAny: ['cancel_booking'],
  find: (proof) =>
    proof.sentences.find(
      ({ scan: { rest } }) => (hasVerb(rest) || /cancell?ed/.test(rest)) && NOT_ASKED.test(rest),
    ),
};

const STILL_WANTED = cue(
  `still (?:valid|stands?|on|coming|travell?ing|confirmed), (?:is|are) (?:guaranteed|confirmed), (?:definitely|still) keeping, keep(?= ░), (?<!(?:previous|old) )status:? confirmed, ^(?:action|status): (?:keep|confirmed), ^(?:keep|confirmed)$, (?:^|\\s\\s)active$, (?:request|cancell?ation)[^.]{0,40}withdrawn, (?<=attempt )failed, restore,
   (?:do not|don't|never|no) (?:cancel|cxl|act|accept|asked), please don't, rooms?:? no change`,
  `(?:房间?数?|订单|住宿)[^,。]{0,8}(?:不动|照[旧常原]|维持|有效|继续), (?<!无需|不[用必再])继续保留, 团照走, 不取消, 撤回, 勿释, 先别, 唔好(?!意思), 按错, 有効, 継続, 維持, 復活, 生かし, (?:部屋|名前)だけ, (?:取り?消し|キャンセル)[てはに]?(?:おりません|しない|なさら), 覚えはありません,
   ยังมีผล, อย่า(?!ง), คงไว้, ตามเดิม, ถอนคำขอ, ไม่เคยขอ`,
);
const ASKS_ABOUT_IT = cue(
  'when, how, (?:can|may|should|shall) (?:i|we), would cancel, on the point of',
  '要是, 多少钱.*了解, いつまで, 場合, たら(?!、?(?:ご|お)), つもり, 可能性, ときは, สมมติ, ก็ต่อเมื่อ, เงื่อนไขการ, กำลังคิด, มีโอกาส, เกือบ',
);
const A_SERVICE = cue(
  'transfers?, breakfast, dinner, meeting room, porterage, parking, spa, virtual card, early check in',
  '早餐, 晚宴, 会议室, 停车, 担保, 加购, 送迎, 夕食, 朝食, 駐车场, オプション, รถรับส่ง, อาหารเช้า, ดินเนอร์, สปา',
);
const THE_WHOLE = cue(
  'whole, entire, all, too, also, as well, including, (?:booking|reservation|rooms?) and',
  '整[单团笔], 一[并起], 连同, 全[室て], も, ทั้งหมด, ด้วย',
);

const stillWanted: Check = {
  note: 'The mail may want the booking to stand.',
  whenAll: ['cancel_booking'],
  find: (proof) =>
    proof.requests.length > 1
      ? undefined
      : proof.sentences.find((sentence) => {
          const { rest } = sentence.scan;
          if (
            strayReferences(sentence, proof).length > 0 ||
            /other|another|其[他余]|另|别の|他の|อื่น/.test(rest)
          )
            return false;
          const cancels = MAY_CANCEL.exec(rest);
          const phrase = cancels ? phraseAt(rest, spanOf(cancels)).words : '';
          return (
            STILL_WANTED.test(rest) ||
            (ASKS_ABOUT_IT.test(phrase) && isOnlyCancelling(sentence, proof)) ||
            (A_SERVICE.test(phrase) && !THE_WHOLE.test(rest))
          );
        }),
};

function isOnlyCancelling(sentence: Sentence, { sentences }: Proof): boolean {
  return sentences.every((each) => each === sentence || !MAY_CANCEL.test(each.scan.rest));
}

const TAKES_BACK = cue(
  "(?:ignore|disregard|scratch) (?:that|this|the above), (?:no|wait|actually),? keep it, (?<!(?:not|n't|be) )coming after all",
  '不用取消了, 还是保留',
);

const takenBack: Check = {
  note: 'The mail may take the cancellation back.',
  whenAny: ['cancel_booking'],
  find: (proof) => proof.sentences.find(({ scan }) => TAKES_BACK.test(scan.rest)),
};

export const CANCELLATION_CHECKS = [takenBack, ofSomethingElse, notAsked, stillWanted];
