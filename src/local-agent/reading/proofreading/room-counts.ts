import { NUMBER } from '../../../booking/wording/numbers.js';
import {
  anyOf,
  cue,
  pattern,
  raw,
  spanOf,
  textAfter,
  textBefore,
} from '../../../booking/wording/patterns.js';
import { isSetAside, phraseAt } from '../statements/phrases.js';
import {
  type Check,
  codesOf,
  givesRooms,
  givesValues,
  kindsBooked,
  type Proof,
  type Sentence,
  valuesOf,
} from './proof.js';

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
  whenAll: ['new_booking'],
  find: (proof) => proof.sentences.find((sentence) => !givesValues(sentence) && asksForMore(sentence)),
};

const EACH = cue(
  'each(?! (?:night|day|morning|stay|group|departure|time)), every(?:one|body), apiece, per (?:person|guest|couple)',
  '各, 每[人位家户对], 一[人家户对]一, ずつ, それぞれ, คนละ',
);

const FOR_EACH = cue(
  'for each (?:of|family|couple|group|team), per (?:family|couple|group|team)',
  '每[家户组]',
);

const bothOfOne: Check = {
  note: 'The mail speaks of both rooms, and the booking has one.',
  whenAll: ['new_booking'],
  find: (proof) =>
    roomTotal(proof) === 1
      ? proof.sentences.find(({ folded }) => /\bboth (?:of )?(?:[a-z]+ ){0,2}rooms\b/.test(folded))
      : undefined,
};

const roomEach: Check = {
  note: 'The rooms may be for each guest or party, and not for all.',
  whenAll: ['new_booking'],
  find(proof) {
    return proof.sentences.filter(givesRooms).find((sentence) =>
      sentence.scan.rooms.some((room) => {
        const { start, end } = phraseAt(sentence.scan.rest, room);
        const isAlone =
          sentence.scan.rooms.filter((other) => other.start >= start && other.start < end).length === 1;
        // 大床房、三人房各一间 is one of each type.
        const isEach =
          isAlone &&
          sentence.scan.rooms[sentence.scan.rooms.indexOf(room) - 1]?.end !== room.start - 1 &&
          sentence.scan.money.length === 0 &&
          EACH.test(sentence.folded.slice(start, end));
        const booked = proof.booked.get(codesOf(room, sentence, proof));
        const isForEach =
          proof.requests.length === 1 &&
          booked === room.count &&
          FOR_EACH.test(sentence.folded.slice(start, end));
        return isForEach || (isEach && booked === 1);
      }),
    );
  },
};

/** "A suite with a king bed", "what would an upgrade to a suite cost?" */
const IN_PASSING = /░ with $|upgrade to $/;

const otherRooms: Check = {
  note: 'The mail names rooms that are not in the booking.',
  whenAll: ['new_booking'],
  find(proof) {
    const { booked } = proof;
    const total = roomTotal(proof);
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
          sentence.ageAt(room) !== 'old'
        );
      }),
    );
  },
};

const STAFF_ROOM = pattern(
  raw`^[^░]{0,2}(?:░[^░]{0,4}){0,2}?(?:\+|and|plus|[另再外]?加|和|及|と|และ)\s?(?:(?:${NUMBER}|an?)\s?[间个]?)?${anyOf('foc(?! [a-z]), (?:t/?l|tour leader|guide|driver) (?:room|rm)', '(?:司陪|导游|领队|司机)房, 添乗員用?の?部屋')}`,
);
const OF_THOSE = /(?:incl(?:uding|\.)?|of which|among them|(?<=░ )with) $/;

const unclearSum: Check = {
  note: 'It is not clear whether some rooms come on top of the others.',
  whenAll: ['new_booking'],
  find: (proof) =>
    proof.sentences.filter(givesRooms).find(({ folded, scan: { rooms, rest } }) =>
      rooms.some((room, index) => {
        const isSome =
          OF_THOSE.test(textBefore(rest, room.start)) ||
          /of (?:which|them|these)/.test(folded.slice(room.start, room.end));
        const isOfOthers =
          isSome &&
          room.type !== null &&
          !room.implied &&
          room.count !== null &&
          !/bed/.test(folded.slice(room.start, room.end)) &&
          rooms.slice(0, index).some(({ type }) => type);
        const isLast = index === rooms.length - 1;
        return isOfOthers || (isLast && STAFF_ROOM.test(textAfter(rest, room.end).replace(/░+/g, '░')));
      }),
    ),
};

const BARE_TOTAL = pattern(
  raw`^\W{0,4}${anyOf('total, ttl', '[合总]?计, 共计?, รวม')}[\s:=.|]+(\d{1,3})[\s.|]*$`,
);

/** A total of this many times the rooms counts the guests. */
const GUESTS_PER_ROOM = 1.5;

const otherTotal: Check = {
  note: 'The rooms do not add up to the total below them.',
  whenAll: ['new_booking'],
  find(proof) {
    const [rooms, heads] = [roomTotal(proof), valuesOf(proof.facts, 'adults').map(Number)];
    return proof.sentences.find(({ folded }, index) => {
      const total = Number(BARE_TOTAL.exec(folded)?.[1] ?? rooms);
      const above = proof.sentences[index - 1];
      return (
        total !== rooms &&
        total < rooms * GUESTS_PER_ROOM &&
        !heads.includes(total) &&
        above !== undefined &&
        givesRooms(above)
      );
    });
  },
};

const OWN_ROOMS = cue(
  "(?:separate|individual) rooms, own rooms?(?= each), (?:not|n't|no) (?:be |to )?shar(?:e|ing)(?= (?:a |the )?room|[.,]|$)",
  '部屋は[^。]{0,10}别々, (?<!不方便|不想|不用|不)分开住, 不[能可要]?[同合]住, แยกห้อง',
);

const oneForAll: Check = {
  note: 'The guests want rooms of their own, and the booking has one.',
  whenAll: ['new_booking'],
  find: (proof) =>
    roomTotal(proof) === 1 && !kindsBooked(proof).includes('SGL')
      ? proof.sentences.find(({ scan }) => OWN_ROOMS.test(scan.rest))
      : undefined,
};

function roomTotal({ booked }: Proof): number {
  return [...booked.values()].reduce((sum, count) => sum + count, 0);
}

const COUNTED_ITEM =
  /^\W{0,3}(?:\d\d?\s?[x*]\s?(\p{L}[\p{L}\p{M} ]{1,24})|(\p{L}[\p{L}\p{M} ]{1,24}?)(?:\sx|\s?\*)\s?\d\d?(?![.:]?\d))/u;
const NO_ROOM = cue(
  'e/?b, beds?, cots?, cribs?, abf, bb, breakfasts?, dinners?, lunch(?:es)?, meals?, transfers?, pick ups?, vans?, cars?, coach(?:es)?, bus(?:es)?, parking, pax, adults?, ad[tl]?s?, child(?:ren)?, chd, inf(?:ants?)?, nights?, nts?, t/?l, foc, guides?, drivers?',
  '[床餐车人童晚泊], 接[送机], 朝食, 夕食, 子供, ベッド, เตียง, อาหาร, รถ',
);

const unknownItem: Check = {
  note: 'A line among the rooms counts something that is no known room type.',
  whenAll: ['new_booking'],
  find: ({ sentences }) =>
    sentences.find(({ scan, facts, text }, index) => {
      const line = scan.rest.replace(/x/g, (letter, at: number) => (text.charAt(at) === '×' ? '*' : letter));
      const [, after, before] = COUNTED_ITEM.exec(line) ?? [];
      const words = after ?? before;
      const isAmongRooms = [sentences[index - 1], sentences[index + 1]].some(
        (each) => each && givesRooms(each),
      );
      return (
        words !== undefined &&
        isAmongRooms &&
        !NO_ROOM.test(words) &&
        !facts.some(({ field }) => field === 'guest_name')
      );
    }),
};

/** "01 SGL", "02 SGL", "03 SGL" are three singles or six. */
const numberedLines: Check = {
  note: 'What was taken for numbers of rooms may number the lines.',
  whenAll: ['new_booking'],
  find(proof) {
    const lines = proof.sentences.filter(
      (each) => givesRooms(each) && each.kind !== 'row' && !each.label && each.scan.rooms[0]?.start === 0,
    );
    const types = new Set(lines.flatMap((each) => each.scan.rooms.map((room) => codesOf(room, each, proof))));
    const areNumbered = lines.every(({ scan }, index) => scan.rooms[0]?.count === index + 1);
    return areNumbered && types.size < lines.length ? lines[1] : undefined;
  },
};

export const ROOM_COUNT_CHECKS = [
  numberedLines,
  unknownItem,
  otherTotal,
  oneForAll,
  bothOfOne,
  unclearSum,
  roomEach,
  otherRooms,
  furtherRoom,
];
