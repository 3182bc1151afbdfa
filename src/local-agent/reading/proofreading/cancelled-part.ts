// A cancellation ends the whole booking, so any word for sparing some of it counts.
import { cue, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import { CANCELS } from '../statements/hedge-vocabulary.js';
import { hasVerb } from './cancellations.js';
import { asksOnlyFor, type Check, codesOf, type Sentence } from './proof.js';

const SPARES = cue(
  'only, just the, keep(?:ing|s)?, remain(?:s|ing)?, the (?:rest|others?), still (?:need|want|com|travell?|requir)[a-z]*',
  '只[取退有要留], 仅, 保留, 其[余他它], 照[旧常], 不变, のみ, だけ, そのまま, 残[りし], เก็บไว้, เฉพาะ, เหมือนเดิม, ที่เหลือ, ยังเอา',
);
const OF_OTHER_THINGS = cue(
  'bookings?, reservations?, groups?, files?, departures?, deposit, credit, payment, fee, refund, touch, mind, agents?',
  '团, 单, 笔, [定订押]金, 款, 件, มัดจำ',
);
const WANTS_OTHER_DATES = cue(
  '(?:please|pls|kindly|you|to) (?:move|postpone|shift|reschedule|push)',
  '往[前后][推延挪], [帮烦请].{0,4}改, (?<!不[用必要])改期, ずらし, ขอเลื่อน',
);

function aboutNoOther({ scan, kind }: Sentence): boolean {
  return scan.references.length === 0 && kind !== 'row';
}

const lessThanAll: Check = {
  note: 'The cancellation may be for a part of the booking, or may be a change.',
  find: (proof) =>
    proof.requests.length === 1 && asksOnlyFor(proof, 'cancel_booking')
      ? proof.sentences.find((sentence) => {
          const { rest, rooms } = sentence.scan;
          const spares = SPARES.test(rest) && (rooms.length > 0 || /room|房|那间|室|部屋|ห้อง/.test(rest));
          return (
            WANTS_OTHER_DATES.test(rest) || (spares && aboutNoOther(sentence) && !OF_OTHER_THINGS.test(rest))
          );
        })
      : undefined,
};

const FOR_A_PART = /cancel (?:mrs?|ms|miss|dr)\b[a-z .]{2,40} from |░\s(?:only|alone)\b/;

const forSome: Check = {
  note: 'The cancellation may be for some of the guests or nights.',
  whenAll: ['cancel_booking'],
  find: (proof) =>
    proof.sentences.find((sentence) => {
      const { rest, quantities, dates } = sentence.scan;
      const countsHeads = quantities.some(
        ({ kind, start, end }) =>
          kind !== 'nights' &&
          (CANCELS.test(textBefore(rest, start)) || /^[様分の]?を?キャンセル/.test(textAfter(rest, end))),
      );
      const part = hasVerb(rest) ? FOR_A_PART.exec(rest) : null;
      return (
        countsHeads ||
        (part !== null && (part[0].startsWith('cancel') || dates.some(({ end }) => end === part.index + 1)))
      );
    }),
};

const twoLots: Check = {
  note: 'The mail counts the rooms in two lots, and may cancel only one of them.',
  whenAll: ['cancel_booking'],
  find: (proof) =>
    proof.sentences.find((sentence) => {
      const counted = sentence.scan.rooms.filter(({ type, count }) => type && count);
      return (
        sentence.kind === 'prose' &&
        new Set(counted.map((room) => codesOf(room, sentence, proof))).size < counted.length
      );
    }),
};

const SOME_OF_IT = cue(
  'for those who, (?:that|this|one) (?:night|nt), rooms to cancel, some of',
  '几[位个人间], 部分, 当中, 作废(?=.*为准), 数名, ░のうち, より前, ที่เหลือ, (?:ประเภท|จำนวน)ที่ยกเลิก',
);
const CHANGES = cue('amend(?:ment|ed)?, modif[a-z]+, revis[a-z]+', '[更修]改, [变変]更, แก้ไข');

const underOtherTitle: Check = {
  note: 'The mail may change the booking, and not cancel it.',
  whenAll: ['cancel_booking'],
  find: (proof) =>
    proof.subject.find(
      ({ scan: { rest } }) => CHANGES.test(rest) && !hasVerb(rest) && !/cancel/.test(rest),
    ) ?? proof.sentences.find(({ scan: { rest } }) => proof.requests.length === 1 && SOME_OF_IT.test(rest)),
};

const ONLY_AMENDS = /^\P{L}*(?:amend(?:ment)?|change|modify|更改|修改|[变変]更|แก้ไข)\P{L}*$/u;

const twoActions: Check = {
  note: 'The form also asks for a change.',
  whenAll: ['cancel_booking'],
  find: (proof) => proof.sentences.find(({ scan }) => ONLY_AMENDS.test(scan.rest)),
};

export const CANCELLED_PART_CHECKS = [twoActions, lessThanAll, forSome, twoLots, underOtherTitle];
