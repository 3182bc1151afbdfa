import { cue, spanOf, textBefore } from '../../../booking/wording/patterns.js';
import { agesIn } from '../statements/ages.js';
import { isSetAside, phraseAt } from '../statements/phrases.js';
import {
  asksOnlyFor,
  bookedRooms,
  type Check,
  codesOf,
  givesRooms,
  givesStay,
  type Sentence,
} from './proof.js';

const roomInPassing: Check = {
  note: 'A room type was taken from words that may turn it down.',
  find(proof) {
    if (!asksOnlyFor(proof, 'new_booking')) return undefined;
    const booked = bookedRooms(proof);
    const named = proof.sentences.flatMap((sentence) =>
      sentence.scan.rooms.map((room) => ({
        sentence,
        codes: codesOf(room, sentence, proof),
        isAside: isSetAside(room, sentence.scan.rest),
      })),
    );
    const wanted = new Set(named.filter(({ isAside }) => !isAside).map(({ codes }) => codes));
    return named.find(({ codes }) => booked.has(codes) && !wanted.has(codes))?.sentence;
  },
};

const FURTHER = cue(
  'also, too, as well, another, second, third, additional, extra, separate, own, more',
  '也, 另, 再[订要加], 还[要需], 多, も, 別に, 追加, อีก, เพิ่ม',
);
const ROOM_WORD = cue(
  '(?<!(?:meeting|function|conference|dining|living|luggage|the|our|my|both|all|same) )rooms?(?! (?:service|rate|type|charge|only|key|number|list)), accommodation, somewhere to (?:stay|sleep), place to (?:stay|sleep)',
  '(?<!分)[要订需加留个间]房(?![单代编号组部]), 住宿, 部屋[もを], ห้อง(?:พัก)?(?:เพิ่ม|อีก|ให้)',
);
const WANTS = cue(
  'needs?, wants?, requires?, like, book, reserve, add',
  '要, 订, 加, 安排, お願い, 必要, ขอ, จอง, ต้องการ',
);

const NO_BEDROOM = cue('meeting, function, conference, luggage', '会[议客], ประชุม');

function asksForMore(sentence: Sentence): boolean {
  const { rest, rooms } = sentence.scan;
  const named = ROOM_WORD.exec(rest);
  const room = rooms[0] ?? (named && spanOf(named));
  if (!room || rooms.some(({ type }) => type) || NO_BEDROOM.test(rest)) return false;
  const { start, end } = phraseAt(sentence.scan.rest, room);
  return (
    FURTHER.test(sentence.folded.slice(start, end)) &&
    WANTS.test(rest) &&
    !/\bno\b|n't|\bnot\b|不/.test(rest.slice(start, end))
  );
}

const furtherRoom: Check = {
  note: 'The mail may ask for a further room.',
  find: (proof) =>
    asksOnlyFor(proof, 'new_booking')
      ? proof.sentences.find(
          (sentence) => !givesStay(sentence) && !givesRooms(sentence) && asksForMore(sentence),
        )
      : undefined,
};

const EACH = cue(
  'each(?! (?:night|day|morning|stay|group|departure|time)), every(?:one|body), apiece, per (?:person|guest|couple)',
  '各, 每[人位家户对], 一人一, ずつ, それぞれ, คนละ',
);

const roomEach: Check = {
  note: 'One room was read where there may be one for each.',
  find(proof) {
    if (!asksOnlyFor(proof, 'new_booking')) return undefined;
    return proof.sentences.filter(givesRooms).find((sentence) =>
      sentence.scan.rooms.some((room) => {
        const { start, end } = phraseAt(sentence.scan.rest, room);
        const isAlone =
          sentence.scan.rooms.filter((other) => other.start >= start && other.start < end).length === 1;
        const isEach =
          isAlone && sentence.scan.money.length === 0 && EACH.test(sentence.folded.slice(start, end));
        return isEach && bookedRooms(proof).get(codesOf(room, sentence, proof)) === 1;
      }),
    );
  },
};

/** "A suite with a king bed", "what would an upgrade to a suite cost?" */
const IN_PASSING = /░ with $|upgrade to $/;

const otherRooms: Check = {
  note: 'The mail names rooms that are not in the booking.',
  find(proof) {
    if (!asksOnlyFor(proof, 'new_booking')) return undefined;
    const booked = bookedRooms(proof);
    const total = [...booked.values()].reduce((sum, count) => sum + count, 0);
    return proof.sentences.find((sentence) =>
      sentence.scan.rooms.some((room) => {
        const codes = codesOf(room, sentence, proof);
        const held = room.type ? (booked.get(codes) ?? 0) : total;
        return (
          sentence.kind === 'prose' &&
          !(room.implied && IN_PASSING.test(textBefore(sentence.scan.rest, room.start))) &&
          (codes !== '' || !room.type) &&
          (room.count ?? 0) > held &&
          !isSetAside(room, sentence.scan.rest) &&
          agesIn(sentence.folded, sentence.scan)(room) !== 'old'
        );
      }),
    );
  },
};

const NOT_INSISTED_ON = /\?|if |如|若|หาก|ถ้า|\[\s?\]|[☐□]/;

const otherBeds: Check = {
  note: 'The mail also names a kind of room or bed that is not in the booking.',
  find(proof) {
    if (!asksOnlyFor(proof, 'new_booking')) return undefined;
    const booked = [...bookedRooms(proof).keys()];
    if (!booked.every((codes) => codes === 'DBL' || codes === 'TWN')) return undefined;
    return proof.sentences.find((sentence) => {
      const { rooms, rest } = sentence.scan;
      return (
        !NOT_INSISTED_ON.test(rest) &&
        rooms.some((room) => {
          const codes = codesOf(room, sentence, proof);
          return (
            (codes === 'DBL' || codes === 'TWN') &&
            !booked.includes(codes) &&
            rooms.length === 1 &&
            room.count !== 0 &&
            !isSetAside(room, rest) &&
            agesIn(sentence.folded, sentence.scan)(room) !== 'old'
          );
        })
      );
    });
  },
};

export const ROOM_CHECKS = [otherBeds, roomInPassing, roomEach, otherRooms, furtherRoom];
