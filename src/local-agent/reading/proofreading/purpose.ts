// Dates and rooms alone are no request: a guest who wants an invoice or a taxi names them too.
import { cue, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import { MASS_MAIL } from '../requests/shape-cues.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import { findIntents, type IntentCue } from '../statements/intents.js';
import { type Check, givesValues, type Sentence, valuesOf } from './proof.js';

const NOT_NOW_BEFORE =
  /(?:(?:(?:was|were) (?:going|about|hoping|planning)|tried|trying|wanted|meant|failed|unable) to |(?<!\b(?:i|we) )will |should (?:i|we) |why [a-z' ]*|已经?)$/;
const NOT_NOW_AFTER =
  /^(?:済|した(?!い|く)|して[いお][るまり]|[^。]{0,80}ไว้แล้ว|\s(?:early|now|(?:an?|the|us an?)\s(?:taxi|table|spa|car|van|massage|transfer|tour|cab)\b))/;
const BOOKED_ALREADY = cue('', '予约(?:済|した(?![いく])), 订了(?=░)');
const OTHER_ERRAND = cue(
  'invoice for, receipt, visa letter, taxi, table for, spa, inspect, offer you, my booking, our stay, found (?:another|a|somewhere), (?<!the )book, reserve',
  '已经?预?订, (?<!来)订了, 予约(?:済|した(?![いく])), ไว้แล้ว',
);

function asksForRooms(sentence: Sentence): boolean {
  const { rest } = sentence.scan;
  const isMeant = ({ type, weight, start, end }: IntentCue): boolean => {
    const verb = start + Math.max(0, rest.slice(start, end).search(/book|reserve/));
    const isNear = weight >= WEIGHT.heading || givesValues(sentence);
    return (
      type === 'new_booking' &&
      isNear &&
      !NOT_NOW_BEFORE.test(textBefore(rest, verb)) &&
      !NOT_NOW_AFTER.test(textAfter(rest, end, 90))
    );
  };
  return findIntents(rest).some(isMeant) && !BOOKED_ALREADY.test(rest);
}

const notAsked: Check = {
  note: 'The mail names a stay, and may be about something else than booking it.',
  whenAll: ['new_booking'],
  find(proof) {
    const isProse = proof.sentences
      .filter(givesValues)
      .every(({ kind, label }) => kind === 'prose' && !label);
    if (!isProse || [...proof.subject, ...proof.sentences].some(asksForRooms)) return undefined;
    return proof.sentences.find(({ scan }) => OTHER_ERRAND.test(scan.rest));
  },
};

const NOT_FIRM = cue(
  'pencil(?: [a-z]+)? in, wait list (?:us|me|them|░), on option, provided (?:the|we|you|they|it|our|my|his|her|their), subj to(?! av), (?:your )?sister (?:hotel|property)',
  '仮(?:予约|押さえ), 没有?最终确[定认], 如果?没有[^。]{0,12}就(?:不[要订用]|算了), ยังไม่(?:คอนเฟิร์ม|ยืนยัน)',
);

const notFirm: Check = {
  note: 'The booking may not be firm, or not for this hotel.',
  whenAny: ['new_booking'],
  find: (proof) => proof.sentences.find((each) => givesValues(each) && NOT_FIRM.test(each.scan.rest)),
};

const MONEY_WORD = cue(
  'pa(?:y|id)[a-z]*, prepa[a-z]+, deposit, balance, remit[a-z]+, funds, invoice, bank, slip, swift, receipt, money, mt103',
  '款, 金, 费, 账, 水单, 支付, 付清, 电汇, 振り?込, 支払, เงิน, ค่า, มัดจำ, ชำระ, สลิป',
);
const NOT_PAID = cue(
  'rejected, declined, bounced, failed, came back, ^(?:have|did|had) (?:we|i), (?:please|pls|you) send (?:me |us )?(?:the|a) (?:payment|remittance) (?:slip|advice|notice)',
  '退回, 失败, (?:付款|汇款)通知[单书]?发给我, できませんでした, ไม่สำเร็จ',
);

const noPayment: Check = {
  note: 'The mail may report no payment.',
  whenAny: ['payment_notice'],
  find(proof) {
    const namesMoney = [...proof.subject, ...proof.sentences].some(
      ({ scan }) => scan.money.length > 0 || MONEY_WORD.test(scan.rest),
    );
    return proof.sentences.find(({ scan }) => !namesMoney || NOT_PAID.test(scan.rest));
  },
};

const LOOKS_BACK = cue(
  "thank(?:s| you) for (?:[a-z]+ing|the), you(?: have|'ve) [a-z]+ed, (?:not|n't|never) (?:ask|request), any (?:news|update), (?:my|our) (?:earlier )?request to",
  '已经(?:帮.{0,4})?[续加改延], 谢谢帮, の件、?ありがとう, ขอบคุณที่',
);
const ASKS_NOW = cue(
  'please, pls, kindly, (?:can|could) you, now, but',
  '请, 烦, 再, お願い, ください, ขอ(?!บ), รบกวน',
);

const doneAlready: Check = {
  note: 'The mail may speak of an earlier change, and ask for none.',
  whenAll: ['amend_booking'],
  find(proof) {
    const telling = proof.sentences.filter(givesValues);
    const isPast = ({ scan: { rest } }: Sentence): boolean => LOOKS_BACK.test(rest) && !ASKS_NOW.test(rest);
    return telling.every(isPast) ? telling[0] : undefined;
  },
};

const QUALIFIES = cue(
  "(?:below|attached|following|this|it),? but, except, ignore, disregard, (?:do not|don't) (?:do|action|process), elsewhere, spam, half of, did you (?:ever )?(?:get|receive)",
  '但是?(?:日期|房|改), 忽略, 不[用要]处理, 無視',
);

const coverNote: Check = {
  note: 'The covering note may change or withdraw what it hands on.',
  find({ sentences, requests }) {
    const isHandedOn = requests.some(({ evidence, facts }) =>
      [evidence, ...facts.map((fact) => fact.evidence)].some((each) =>
        /^(?:forwarded|attachment)/.test(each?.part ?? ''),
      ),
    );
    return isHandedOn
      ? sentences.find(({ part, scan }) => part.kind === 'body' && QUALIFIES.test(scan.rest))
      : undefined;
  },
};

const OTHER_PAPER =
  /^\W{0,4}(?:(?:tax |pro.?forma )?invoice|pro.?forma|receipt|quotation|your (?:booking|reservation) is confirmed)\b[^a-z]*$/;

const otherPaper: Check = {
  note: 'The mail has the title of a paper that books nothing.',
  whenAll: ['new_booking'],
  find: (proof) =>
    ![...proof.subject, ...proof.sentences].some(asksForRooms)
      ? [...proof.subject, ...proof.sentences.slice(0, 1)].find(({ scan }) => OTHER_PAPER.test(scan.rest))
      : undefined,
};

const massMail: Check = {
  note: 'The mail looks like a newsletter, and names no guest and no reference.',
  whenAll: ['new_booking'],
  find: ({ sentences, facts }) =>
    valuesOf(facts, 'reference', 'guest_name').length === 0 &&
    !sentences.filter(givesValues).some(asksForRooms)
      ? sentences.find(({ scan }) => MASS_MAIL.test(scan.rest))
      : undefined,
};

const OF_OWN_BOOKING = cue(
  '(?:off|from|out of|to|onto) (?:my|our) (?:existing |current )?(?:booking|reservation)(?! (?:team|desk|dep|system|office))',
);

const changeForBooking: Check = {
  note: 'The mail may change a booking that exists, and not ask for a new one.',
  whenAll: ['new_booking'],
  find: ({ sentences }) =>
    sentences.find(({ scan }) => scan.rooms.length > 0 && OF_OWN_BOOKING.test(scan.rest)),
};

const ASKS_PRICE = cue(
  `(?<!(?:your|per|as|the|to|please|kindly) )(?:quote(?! (?:the|our|this))|quotation|estimate|proposals?|tariff), rf[pq], avbl, how much(?= \\W*$), best (?:nett?|rates?|price), (?:the|your) tariff, offer valid`,
  '(?<![按照据的露知])(?:价格|报价)(?![已按照:为是]), 房[况态], 有房, 核算, (?<!お)見積(?!.{0,6}(?:ありがと|通り|どおり)), ขอ(?:เรท|ราคา)',
);

const onlyPricing: Check = {
  note: 'The mail speaks of prices or vacancies, and does not ask to book.',
  whenAll: ['new_booking'],
  find({ subject, sentences }) {
    const all = [...subject, ...sentences];
    const asks = ({ scan }: Sentence): boolean =>
      findIntents(scan.rest).some(({ type, weight }) => type === 'new_booking' && weight >= WEIGHT.heading);
    if (all.some((each) => asks(each) || each.scan.money.length > 0)) return undefined;
    return all.find(({ folded }) => ASKS_PRICE.test(folded));
  },
};

export const PURPOSE_CHECKS = [
  onlyPricing,
  massMail,
  changeForBooking,
  otherPaper,
  doneAlready,
  coverNote,
  notAsked,
  notFirm,
  noPayment,
];
