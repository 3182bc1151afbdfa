// A card that answers half of a mail hides the other half.
import { addDays } from '../../../booking/wording/calendar.js';
import { fold } from '../../../booking/wording/fold.js';
import { NUMBER, numberOf } from '../../../booking/wording/numbers.js';
import { anyOf, cue, matchesOf, pattern, raw } from '../../../booking/wording/patterns.js';
import { isHistory } from '../../../booking/wording/subject.js';
import { DITTO, SAME_ROOMS } from '../statements/ditto.js';
import { mentionIntents } from '../statements/intents.js';
import { IS_KEPT } from '../statements/unchanged.js';
import {
  asksAnyOf,
  asksOnlyFor,
  type Check,
  namesIn,
  type Proof,
  type ReadStay,
  type Sentence,
  stayOf,
  valuesOf,
} from './proof.js';

/** Another booking may also be named as a model, or to tell the two apart. */
const ONLY_COMPARED = cue(
  'still (?:on|going|coming|travell?ing), separate(?:ly)? from, replaces?, duplicate of, but not, instead of, thanks? (?:you )?for, like, last (?:year|time|month)',
);
const BOOKINGS = pattern(
  raw`(?<!of\s(?:the|our|my)\s|under\s|第)(?![五十]一)(${NUMBER})\s?(?:${anyOf('(?:(?:new|separate|short|firm|more|guaranteed) ){0,2}(?:bookings|reservations|stays|groups|departures|files|fits?)', '[个笔张]?新?(?:订单|团(?![员友])|单(?![人间床元位])), (?<!路.)段, 件, รายการ')})`,
  'g',
);
const NO_PAYMENT = cue(
  'refund[a-z]*, fees?, charges?, penalty, difference, supplement, rates?, price, per, total, value, cost, extra, will, budget',
  '取消料, キャンセル料, ค่าธรรมเนียม, 退[款还], 差价, 费用, 手续费, 违约, 房价, 每晚, 返金, 料金, ราคา, คืนเงิน',
);

/** Codes of one sender's making differ only in their digits. */
function formOf(reference: string): string {
  return fold(reference)
    .replace(/\d/g, '0')
    .replace(/(?<=0)[a-z]$/, '');
}

/** The sentence's codes that look like a request's reference, and are none's. */
export function strayReferences({ scan, folded }: Sentence, { facts }: Proof): string[] {
  const known = valuesOf(facts, 'reference').map(fold);
  const forms = new Set(known.map(formOf));
  return scan.references
    .map(({ start, end }) => folded.slice(start, end))
    .filter((code) => forms.has(formOf(code)) && !known.includes(code));
}

const otherBooking: Check = {
  note: 'The mail names another booking, and it is not clear what it asks for that one.',
  find: (proof) =>
    proof.sentences.find(
      (sentence) =>
        strayReferences(sentence, proof).length > 0 &&
        ![IS_KEPT, ONLY_COMPARED].some((words) => words.test(fold(sentence.evidence.quote))),
    ),
};

const fewerThanAnnounced: Check = {
  note: 'The mail announces more bookings than were found in it.',
  whenAny: ['new_booking'],
  find: (proof) =>
    [...proof.subject, ...proof.sentences].find(({ scan: { rest } }) =>
      matchesOf(BOOKINGS, rest).some(
        ([, count = '']) => numberOf(count) > proof.requests.length && numberOf(count) < 20,
      ),
    ),
};

const unreadPayment: Check = {
  note: 'The mail names a sum, and may also report a payment.',
  find: (proof) =>
    asksAnyOf(proof, 'new_booking', 'payment_notice')
      ? undefined
      : proof.sentences.find(
          ({ scan, facts, kind }) =>
            kind !== 'row' &&
            scan.rooms.length === 0 &&
            /\p{L}/u.test(scan.rest) &&
            scan.money.length > 0 &&
            valuesOf(facts, 'rate', 'total', 'extras').length === 0 &&
            !NO_PAYMENT.test(scan.rest),
        ),
};

const paymentOfThread: Check = {
  note: 'Beside the new booking, the mail may report a payment for the booking of its thread.',
  whenAll: ['new_booking'],
  find({ parts, scan, facts, sentences }) {
    const subject = fold(parts.find((part) => part.kind === 'subject' && isHistory(part))?.text ?? '');
    const own = valuesOf(facts, 'reference').map(fold);
    const isOfAnother = scan(subject).references.some(
      ({ start, end }) => !own.includes(subject.slice(start, end)),
    );
    return isOfAnother
      ? sentences.find((each) => mentionIntents(each.scan).some(({ type }) => type === 'payment_notice'))
      : undefined;
  },
};

const SHORTEST_LIST = 4;

const unreadList: Check = {
  note: 'The mail names many guests, and may also be a rooming list.',
  find(proof) {
    if (asksAnyOf(proof, 'new_booking', 'rooming_list')) return undefined;
    const rows = proof.sentences.filter(({ kind, label }) => kind === 'row' && label === 'name');
    if (rows.length >= SHORTEST_LIST && asksOnlyFor(proof, 'amend_booking') && proof.requests.length === 1)
      return rows[0];
    let names = 0;
    return proof.sentences.find(
      (each) =>
        each.scan.rooms.length > 0 &&
        (names += namesIn(each).filter((name) => /[a-z]/.test(name)).length) >= 4,
    );
  },
};

const CODE = /(?<![a-z\d])[a-z]{2,6}[-/]?\d{4,}[a-z]?(?![a-z\d])/g;

const unreadReference: Check = {
  note: 'A code in the mail may be the reference of a booking that has none.',
  find({ requests, subject, sentences, facts }) {
    if (requests.every((request) => valuesOf(request.facts, 'reference').length > 0)) return undefined;
    const known = valuesOf(facts, 'reference').map(fold);
    const inSubject = subject.flatMap(({ folded }) => matchesOf(CODE, folded).map(([code]) => code));
    return sentences.find(({ folded, scan }) =>
      [
        ...scan.references.map(({ start, end }) => folded.slice(start, end)),
        ...inSubject.filter((code) => folded.includes(code)),
      ].some((code) => !known.includes(code)),
    );
  },
};

const sameStayTwice: Check = {
  note: 'Two stays overlap, and the mail names their rooms only once.',
  find({ requests, sentences }) {
    if (sentences.some(({ scan: { rest } }) => DITTO.test(rest) || SAME_ROOMS.test(rest))) return undefined;
    const lastStay = new Map<string, ReadStay>();
    for (const request of requests.filter(({ type }) => type === 'new_booking')) {
      const [stay, rooms] = [stayOf(request), request.facts.find(({ field }) => field === 'room_count')];
      if (!stay || !rooms) continue;
      const other = lastStay.get(rooms.evidence.quote);
      if (other && other.arrival < stay.departure && stay.arrival < other.departure)
        return sentences.find(({ facts, kind }) => kind !== 'row' && facts.includes(rooms));
      lastStay.set(rooms.evidence.quote, stay);
    }
    return undefined;
  },
};

const nightByNight: Check = {
  note: 'The same rooms are asked for on following days, which may be the nights of one stay.',
  find({ requests, sentences }) {
    const arrivals = requests.map(({ facts }) => facts.find(({ field }) => field === 'arrival_date'));
    const next = arrivals.find((fact, index) => {
      const [before, facts] = [arrivals[index - 1], requests[index]?.facts ?? []];
      return (
        fact &&
        before &&
        fact.value === addDays(before.value, 1) &&
        valuesOf(facts, 'reference', 'guest_name').length === 0
      );
    });
    return next && sentences.find(({ facts }) => facts.includes(next));
  },
};

export const REQUEST_CHECKS = [
  nightByNight,
  otherBooking,
  unreadReference,
  sameStayTwice,
  fewerThanAnnounced,
  unreadPayment,
  paymentOfThread,
  unreadList,
];
