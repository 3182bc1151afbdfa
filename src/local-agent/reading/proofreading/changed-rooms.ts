// A change is short, and every room that it names bears on the Order.
import { differenceAt } from '../../../booking/wording/differences.js';
import { cue, textBefore } from '../../../booking/wording/patterns.js';
import type { RoomMention } from '../../../booking/wording/rooms.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import { findIntents, type IntentCue } from '../statements/intents.js';
import { phraseAt } from '../statements/phrases.js';
import { IS_KEPT } from '../statements/unchanged.js';
import {
  asksAnyOf,
  type Check,
  codesOf,
  codesOfWords,
  givesRooms,
  type Proof,
  type Sentence,
  valuesOf,
} from './proof.js';

const DESCRIBED = cue(
  'still, same, (?<!rather |like to |could we |can we )ha(?:ve|s), hold, booked, (?<!replace )with, total, makes?',
  '还是, 一样, 原, 已, 共, 现有, เดิม, รวม',
);
const A_WISH = cue(
  'breakfast, floor, smoking, view, connecting, adjoining, quiet',
  '早餐, [楼高低]层, 无烟, 连通, 禁烟, 朝食',
);
const GIVEN_UP = cue(
  'reduce, released?, rls, dropped, removed?, give (?:up|back), no longer',
  '不需?要了, は不要, 释[放出], 退还, 返室, 减室',
);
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

function isActedOn(room: RoomMention, { scan: { rest, rooms }, ageAt, kind }: Sentence): boolean {
  const { words } = phraseAt(rest, room);
  if (ageAt(room) === 'old' || IS_KEPT.test(words)) return false;
  // In "her single should become a twin", the verb can be any.
  const standsBesideChange =
    (kind === 'prose' || /\p{L}/u.test(rest)) &&
    !DESCRIBED.test(rest.slice(0, room.end + 24)) &&
    !(rooms.length === 1 && A_WISH.test(words));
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
    // Beside a list of the rooms as they will be, the exchange that leads to it adds nothing.
    const hasLists = valuesOf(proof.facts, 'room_count').length > 1;
    const explains = (sentence: Sentence, { ageAt, scan: { rooms } } = sentence): boolean =>
      hasLists &&
      rooms.map(ageAt).join().endsWith('old,new') &&
      rooms.every((room) => read.types.has(codesOf(room, sentence, proof)));
    const isIdle = (room: RoomMention, sentence: Sentence): boolean =>
      !explains(sentence) &&
      room.type !== null &&
      !isRead(room, sentence, read, proof) &&
      isActedOn(room, sentence);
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
      ? proof.sentences.find(
          ({ folded, ageAt, scan: { rooms, quantities, rest } }) =>
            rooms.some((room) => GIVEN_UP.test(phraseAt(rest, room).words)) ||
            rooms.some((room) => ageAt(room) === 'new' && rooms.some((other) => other.start < room.start)) ||
            [...rooms, ...quantities.filter(({ kind }) => kind === 'nights')].some(
              (each) => differenceAt(each, folded, rest) !== 0,
            ),
        )
      : undefined,
};

const typeTwice: Check = {
  note: 'The change gives two numbers for one room type.',
  find(proof) {
    const again = proof.requests
      .filter(({ type }) => type === 'amend_booking')
      .flatMap(({ facts }) => {
        const added = new Set(
          facts.filter(({ field }) => field === 'rooms_added').map(({ room_line }) => room_line),
        );
        const types = facts.filter(
          ({ field, room_line }) => field.endsWith('room_type') && !added.has(room_line),
        );
        const keys = types.map(({ field, value }) => `${field} ${codesOfWords(value, proof)}`);
        return types.filter((_, index) => keys.indexOf(keys[index] ?? '') < index);
      });
    return proof.sentences.find(({ facts }) => again.some((fact) => facts.includes(fact)));
  },
};

const dashOrMinus: Check = {
  note: 'The dash before the rooms may be a minus.',
  whenAll: ['amend_booking'],
  find: (proof) =>
    proof.sentences.find(
      ({ kind, text, part, scan }) =>
        kind === 'item' &&
        scan.rooms[0]?.start === 0 &&
        ['-', '－'].some((dash) => part.text.includes(dash + text)),
    ),
};

const twoColumns: Check = {
  note: 'Two rooms stand in columns, and one may replace the other.',
  whenAll: ['amend_booking'],
  find: (proof) =>
    valuesOf(proof.facts, 'previous_room_type').length === 0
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

const roomsOfAWish: Check = {
  note: 'The rooms may be named for a wish, and not as their new number.',
  whenAll: ['amend_booking'],
  find: (proof) =>
    valuesOf(proof.facts, 'rooms_added', 'previous_room_count', 'previous_room_type').length === 0
      ? proof.sentences.filter(givesRooms).find(({ ageAt, scan, label }) => {
          const isUnmarked = scan.rooms.every((room) => ageAt(room) === null);
          return !label && scan.dates.length === 0 && isUnmarked && A_WISH.test(scan.rest);
        })
      : undefined,
};

const takenBack: Check = {
  note: 'The mail may take its change of rooms back.',
  whenAny: ['amend_booking', 'cancel_booking'],
  find(proof) {
    const changed = valuesOf(proof.facts, 'room_type').map((words) => codesOfWords(words, proof));
    const others =
      valuesOf(proof.facts, 'rooms_added').length > 0
        ? proof.sentences.filter((each) => !givesRooms(each))
        : [];
    return others.find((sentence) =>
      sentence.scan.rooms.some(
        (room) =>
          textBefore(sentence.scan.rest, room.start).endsWith('not the ') &&
          changed.includes(codesOf(room, sentence, proof)),
      ),
    );
  },
};

export const CHANGED_ROOM_CHECKS = [
  takenBack,
  roomsOfAWish,
  twoColumns,
  typeTwice,
  dashOrMinus,
  idleDifference,
  idleRoom,
];
