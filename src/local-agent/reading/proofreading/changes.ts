// A change or a cancellation is short, and all of it bears on the Order.
import { differenceAt } from '../../../booking/wording/differences.js';
import { cue, textBefore } from '../../../booking/wording/patterns.js';
import { agesIn } from '../statements/ages.js';
import { findIntents } from '../statements/intents.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import { phraseAt } from '../statements/phrases.js';
import { STANDS } from './other-requests.js';
import {
  asksAnyOf,
  asksOnlyFor,
  type Check,
  codesOf,
  codesOfWords,
  type Sentence,
  valuesOf,
} from './proof.js';

const SPARES = cue(
  'only, just the, keep(?:ing|s)?, remain(?:s|ing)?, the (?:rest|others?), still (?:need|want|com|travell?|requir)[a-z]*',
  '只[取退有要留], 仅, 保留, 其[余他它], 照[旧常], 不变, のみ, だけ, そのまま, 残り, เฉพาะ, เหมือนเดิม, ที่เหลือ, ยังเอา',
);
const OF_OTHER_THINGS = cue(
  'bookings?, reservations?, groups?, files?, departures?, deposit, credit, payment, fee, refund, touch, mind, agents?',
  '团, 单, 笔, [定订押]金, 款, 件, มัดจำ',
);
const WANTS_OTHER_DATES = cue(
  '(?:please|pls|kindly|you|to) (?:move|postpone|shift|reschedule|push)',
  '往[前后][推延挪], [帮烦请].{0,4}改, 改期, ずらし, ขอเลื่อน',
);

const GIVEN_UP = cue('reduce, released?, dropped, removed?, give (?:up|back), no longer');
/** "One of the two twins", "add a single to our six twins": these rooms are what the change starts from. */
const WHOLE_BEFORE = /(?:of|to) (?:the|our|my|their) $/;

function aboutNoOther({ scan, kind }: Sentence): boolean {
  return scan.references.length === 0 && kind !== 'row';
}

const lessThanAll: Check = {
  note: 'The cancellation may be for a part of the booking, or may be a change.',
  find: (proof) =>
    proof.requests.length === 1 && asksOnlyFor(proof, 'cancel_booking')
      ? proof.sentences.find((sentence) => {
          const { rest, rooms } = sentence.scan;
          const spares = SPARES.test(rest) && (rooms.length > 0 || /room|房|室|部屋|ห้อง/.test(rest));
          return (
            WANTS_OTHER_DATES.test(rest) || (spares && aboutNoOther(sentence) && !OF_OTHER_THINGS.test(rest))
          );
        })
      : undefined,
};

const idleRoom: Check = {
  note: 'The change names rooms, and it is not clear what becomes of them.',
  find(proof) {
    if (!asksOnlyFor(proof, 'amend_booking')) return undefined;
    const types = new Set(
      valuesOf(proof.facts, 'room_type', 'previous_room_type').map((words) => codesOfWords(words, proof)),
    );
    const counts = valuesOf(proof.facts, 'room_count', 'previous_room_count', 'rooms_added').map((count) =>
      Math.abs(Number(count)),
    );
    return proof.sentences.find((sentence) => {
      const { rooms, rest } = sentence.scan;
      const ageAt = agesIn(sentence.folded, sentence.scan);
      return (
        sentence.kind !== 'row' &&
        rooms.some((room) => {
          const { words } = phraseAt(rest, room);
          const isWhole =
            WHOLE_BEFORE.test(textBefore(rest, room.start)) || /^のうち/.test(rest.slice(room.end));
          const isRead =
            (isWhole && counts.length > 0) ||
            (types.has(codesOf(room, sentence, proof)) &&
              (room.count === null || room.implied || counts.includes(room.count)));
          const isActedOn =
            GIVEN_UP.test(words) ||
            ageAt(room) === 'new' ||
            findIntents(words).some(
              ({ type, weight }) =>
                (type === 'cancel_booking' && weight === WEIGHT.request) ||
                (type === 'amend_booking' && room.count !== null),
            );
          return room.type !== null && !isRead && isActedOn && ageAt(room) !== 'old' && !STANDS.test(words);
        })
      );
    });
  },
};

const idleDifference: Check = {
  note: 'The mail may also add or release rooms or nights.',
  find: (proof) =>
    asksAnyOf(proof, 'payment_notice', 'rooming_list') &&
    !asksAnyOf(proof, 'new_booking', 'amend_booking', 'cancel_booking')
      ? proof.sentences.find(({ folded, scan: { rooms, quantities, rest } }) =>
          [...rooms, ...quantities.filter(({ kind }) => kind === 'nights')].some(
            (each) => differenceAt(each, folded, rest) !== 0,
          ),
        )
      : undefined,
};

export const CHANGE_CHECKS = [idleDifference, lessThanAll, idleRoom];
