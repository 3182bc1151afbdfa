// A change is short, and all of it bears on the Order.
import { differenceAt } from '../../../booking/wording/differences.js';
import { cue, textBefore } from '../../../booking/wording/patterns.js';
import type { RoomMention } from '../../../booking/wording/rooms.js';
import { findIntents, type IntentCue } from '../statements/intents.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import { phraseAt } from '../statements/phrases.js';
import { OTHER_EVENT } from '../statements/event-vocabulary.js';
import { STANDS } from './other-requests.js';
import {
  asksAnyOf,
  asksOnlyFor,
  type Check,
  codesOf,
  codesOfWords,
  givesRooms,
  type Proof,
  type Sentence,
  valuesOf,
} from './proof.js';

const DESCRIBED = cue(
  'still, same, ha(?:ve|s), hold, booked, with, total, makes?',
  '还是, 一样, 原, 已, 共, 现有, เดิม, รวม',
);
const GIVEN_UP = cue('reduce, released?, dropped, removed?, give (?:up|back), no longer');
/** "One of the two twins", "add a single to our six twins": these rooms are what the change starts from. */
const WHOLE_BEFORE = /(?:of|to) (?:the|our|my|their) $/;

/** The room types and the counts that the reading holds, old and new alike. */
interface ReadRooms {
  types: Set<string>;
  counts: number[];
}

function isRead(room: RoomMention, sentence: Sentence, { types, counts }: ReadRooms, proof: Proof): boolean {
  const { rest } = sentence.scan;
  const isWhole = WHOLE_BEFORE.test(textBefore(rest, room.start)) || rest.startsWith('のうち', room.end);
  const fitsCount = room.count === null || room.implied || counts.includes(room.count);
  return (isWhole && counts.length > 0) || (types.has(codesOf(room, sentence, proof)) && fitsCount);
}

function isActedOn(room: RoomMention, { scan: { rest }, ageAt, kind }: Sentence, read: ReadRooms): boolean {
  const { words } = phraseAt(rest, room);
  if (ageAt(room) === 'old' || STANDS.test(words)) return false;
  const standsBesideChange =
    read.counts.length > 0 && kind === 'prose' && !DESCRIBED.test(rest.slice(0, room.end + 24));
  const actsOnIt = ({ type, weight }: IntentCue): boolean =>
    (type === 'cancel_booking' && weight === WEIGHT.request) ||
    (type === 'amend_booking' && room.count !== null);
  return (
    GIVEN_UP.test(words) || ageAt(room) === 'new' || standsBesideChange || findIntents(words).some(actsOnIt)
  );
}

const idleRoom: Check = {
  note: 'The change names rooms, and it is not clear what becomes of them.',
  whenAll: ['amend_booking'],
  find(proof) {
    const types = valuesOf(proof.facts, 'room_type', 'previous_room_type');
    const counts = valuesOf(proof.facts, 'room_count', 'previous_room_count', 'rooms_added');
    const read: ReadRooms = {
      types: new Set(types.map((words) => codesOfWords(words, proof))),
      counts: counts.map((count) => Math.abs(Number(count))),
    };
    const isIdle = (room: RoomMention, sentence: Sentence): boolean =>
      room.type !== null && !isRead(room, sentence, read, proof) && isActedOn(room, sentence, read);
    return proof.sentences.find(
      (sentence) => sentence.kind !== 'row' && sentence.scan.rooms.some((room) => isIdle(room, sentence)),
    );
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

const MOVES_NIGHTS = cue(
  'the (?:first|last|final) (?:night|░+), (?:days?|weeks?|░) (?:earlier|later|sooner|longer|shorter), (?:forward|back) (?:by )?[a-z\\d]+ (?:days?|weeks?)',
  '[前后]延, 提[前早].?[天周], 推迟, 顺延, 前泊, 延泊, 後ろ倒し, 前倒し',
);
const AN_END = {
  arrival: cue('arriv[a-z]+, check in, c/i', '入住, チェックイン, เช็[คก]อิน'),
  departure: cue('depart[a-z]*, check out, c/o', '退房, 离店, チェックアウト, เช็[คก]เอา'),
};
const WHOLE_STAY = cue('stay, booking, trip, everything', '整[体个段], 行程, ご?旅行');

const idleEnd: Check = {
  note: 'The change moves an end of the stay that was not read.',
  whenAny: ['amend_booking'],
  find(proof) {
    const facts = proof.requests.flatMap((each) => (each.type === 'amend_booking' ? each.facts : []));
    const has = (start: string): boolean => facts.some(({ field }) => field.startsWith(start));
    const setsLength = facts.some(
      ({ field, value }) => field.startsWith('nights') && (value !== '0' || has('arrival')),
    );
    if (setsLength || (has('arrival') && has('departure'))) return undefined;
    const unread = has('arrival') ? AN_END.departure : has('departure') ? AN_END.arrival : null;
    return proof.sentences.find(({ scan: { rest } }) =>
      rest.split(/[,;:。、]/).some((words) => {
        const isUnread = !unread || unread.test(words) || (WHOLE_STAY.test(words) && !words.includes('░'));
        return isUnread && MOVES_NIGHTS.test(words) && !STANDS.test(words) && !OTHER_EVENT.test(words);
      }),
    );
  },
};

const typeTwice: Check = {
  note: 'The change gives two numbers for one room type.',
  find(proof) {
    for (const { type, facts } of proof.requests) {
      const linesWith = (field: string): Set<number | null> =>
        new Set(facts.filter((fact) => fact.field === field).map(({ room_line }) => room_line));
      const [added, exchanged] = [linesWith('rooms_added'), linesWith('previous_room_type')];
      const plain = facts.filter(
        ({ field, room_line }) => field === 'room_type' && !added.has(room_line) && !exchanged.has(room_line),
      );
      const codes = plain.map(({ value }) => codesOfWords(value, proof));
      const again = plain.find((_, index) => codes.indexOf(codes[index] ?? '') < index);
      if (type === 'amend_booking' && again)
        return proof.sentences.find((each) => each.facts.includes(again));
    }
    return undefined;
  },
};

const twoColumns: Check = {
  note: 'Two rooms stand in columns, and one may replace the other.',
  find: (proof) =>
    asksOnlyFor(proof, 'amend_booking') && valuesOf(proof.facts, 'previous_room_type').length === 0
      ? proof.sentences.find(
          ({
            scan: {
              rooms: [one, other],
              rest,
            },
          }) => one && other && /^\s{3,}$/.test(rest.slice(one.end, other.start)),
        )
      : undefined,
};

const A_WISH = cue(
  'breakfast, floor, smoking, view, connecting, adjoining, quiet',
  '早餐, [楼高低]层, 无烟, 连通, 禁烟, 朝食',
);

const roomsOfAWish: Check = {
  note: 'The rooms may be named for a wish, and not as their new number.',
  find: (proof) =>
    asksOnlyFor(proof, 'amend_booking') &&
    valuesOf(proof.facts, 'rooms_added', 'previous_room_count', 'previous_room_type').length === 0
      ? proof.sentences.filter(givesRooms).find(({ ageAt, scan, label }) => {
          const isUnmarked = scan.rooms.every((room) => ageAt(room) === null);
          return !label && scan.dates.length === 0 && isUnmarked && A_WISH.test(scan.rest);
        })
      : undefined,
};

export const CHANGE_CHECKS = [roomsOfAWish, twoColumns, idleEnd, typeTwice, idleDifference, idleRoom];
