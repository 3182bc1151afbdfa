import { cue, TAKEN } from '../../../booking/wording/patterns.js';
import { qualitiesIn } from '../../../booking/wording/room-phrases.js';
import { hasFinerTypes, tradeCodesOf } from '../../../booking/wording/room-types.js';
import { findIntents } from '../statements/intents.js';
import { isSetAside } from '../statements/phrases.js';
import {
  type Check,
  codesOf,
  codesOfWords,
  givesRooms,
  givesStay,
  kindsBooked,
  type Sentence,
  valuesOf,
  wordsOf,
} from './proof.js';

const roomInPassing: Check = {
  note: 'A room type was taken from words that may turn it down.',
  whenAll: ['new_booking'],
  find(proof) {
    const { booked } = proof;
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

const NOT_INSISTED_ON = /\?|if |如|若|หาก|ถ้า/;

const ONE_BED = cue('(?:one|a) (?:big|large) bed', 'ベッド[1一][台つ]の, [须要]一张大床');

const otherBeds: Check = {
  note: 'The mail also names a kind of room or bed that is not in the booking.',
  whenAll: ['new_booking'],
  find(proof) {
    const booked = kindsBooked(proof);
    if (!booked.every((codes) => codes === 'DBL' || codes === 'TWN')) return undefined;
    return proof.sentences.find((sentence) => {
      const { rooms, rest } = sentence.scan;
      if (ONE_BED.test(sentence.folded) && !booked.includes('DBL') && !/\b(?:not|no)\b|不要/.test(rest))
        return true;
      return (
        !NOT_INSISTED_ON.test(rest) &&
        rooms.some((room) => {
          const codes = tradeCodesOf(wordsOf(room, sentence)).join();
          return (
            (codes === 'DBL' || codes === 'TWN') &&
            !booked.includes(codes) &&
            (rooms.length === 1 || sentence.folded.includes('separate beds')) &&
            room.count !== 0 &&
            !isSetAside(room, rest) &&
            sentence.ageAt(room) !== 'old'
          );
        })
      );
    });
  },
};

/** "We were torn between a twin and a double. Please book one double." */
const notInTheRequest: Check = {
  note: 'A room type is talked about, and the request itself leaves it out.',
  whenAll: ['new_booking'],
  find(proof) {
    const asks = (each: Sentence): boolean =>
      findIntents(each.scan.rest).some(({ type }) => type === 'new_booking');
    const request = proof.sentences.findIndex((each) => each.scan.rooms.length > 0 && asks(each));
    const later = proof.sentences.slice(request);
    const asked = new Set(later.flatMap((each) => each.scan.rooms.map((room) => codesOf(room, each, proof))));
    return proof.sentences.slice(0, Math.max(0, request)).find(
      (sentence) =>
        sentence.kind === 'prose' &&
        !sentence.label &&
        !givesStay(sentence) &&
        sentence.scan.rooms.some((room) => {
          const codes = codesOf(room, sentence, proof);
          return (room.implied || room.count === null) && proof.booked.has(codes) && !asked.has(codes);
        }),
    );
  },
};

/** "One Deluxe King. It has to be the one with the sea view." */
const strayQuality: Check = {
  note: "The mail names a grade or a view that makes another of the hotel's room types.",
  whenAny: ['new_booking', 'amend_booking'],
  find(proof) {
    const types = [...new Set(valuesOf(proof.facts, 'room_type'))];
    const makesAnother = (quality: string): boolean =>
      types.some((words) => {
        const codes = codesOfWords(`${words} ${quality}`, proof);
        return (
          codes !== '' &&
          !codes.split(',').some((code) => proof.booked.has(code) || code === codesOfWords(words, proof))
        );
      });
    return [...proof.subject, ...proof.sentences].find(({ scan: { rest } }) =>
      qualitiesIn(rest, proof.roomTypes).some(
        (span) =>
          makesAnother(rest.slice(span.start, span.end)) &&
          !isSetAside(span, rest) &&
          !NOT_INSISTED_ON.test(rest),
      ),
    );
  },
};

const HAS_BED = /rooms?[^,.░]{0,24}\b(?:has|have|with|contains?)\s(?:only\s|just\s)?$/;

/** "A twin, please. The room must have one king bed." */
const bedForRoom: Check = {
  note: 'The beds of a room may have been taken for a further room.',
  whenAll: ['new_booking'],
  find: (proof) =>
    proof.booked.size < 2
      ? undefined
      : proof.sentences.find((sentence) =>
          sentence.scan.rooms.some(
            (room) =>
              /beds?$/i.test(wordsOf(room, sentence)) &&
              HAS_BED.test(sentence.scan.rest.slice(0, room.start)) &&
              valuesOf(sentence.facts, 'room_type').includes(wordsOf(room, sentence)),
          ),
        ),
};

const UNREAD_BEFORE = /(?:[带有][\u4e00-\u9fff]{1,4}的|[\u30a1-\u30fc]{3,}(?:付きの?|の|[・\s])?)$/;
const UNREAD_AFTER = /^[・\s(]?(?!ツイン|チェック|タイプ)[\u30a1-\u30fc]{3}|^\s?(?:แบบ|ฝั่ง|วิว)/;

/** The hotel's own words are known only in the languages of its table. */
const unreadQuality: Check = {
  note: "Words beside the room type are not known, and may make it another of the hotel's types.",
  whenAny: ['new_booking', 'amend_booking'],
  find: (proof) =>
    proof.sentences.filter(givesRooms).find((sentence) =>
      sentence.scan.rooms.some((room) => {
        const { rest } = sentence.scan;
        const [before, after] = [sentence.folded.slice(0, room.type?.start), rest.slice(room.type?.end)];
        const isQualified =
          UNREAD_AFTER.test(after) ||
          (UNREAD_BEFORE.test(before) && !rest.slice(0, room.type?.start).endsWith(TAKEN));
        return isQualified && hasFinerTypes(codesOf(room, sentence, proof), proof.roomTypes);
      }),
    ),
};

const REFUSES =
  /(?:(?:not|n't) (?:want|need|book|order|choose) (?:the|an?) |wrong room[^.]{0,20}|不要|ไม่เอา)$/;

const refusedRoom: Check = {
  note: 'The mail also says that a room type of the booking is not wanted.',
  whenAll: ['new_booking'],
  find: (proof) =>
    proof.sentences.find((sentence) =>
      sentence.scan.rooms.some(
        (room) =>
          proof.booked.has(codesOf(room, sentence, proof)) &&
          REFUSES.test(sentence.scan.rest.slice(0, room.start)),
      ),
    ),
};

const HAS_NO_ROOM = /[:=|]\s*(?:[-/0]|nil|none|no|n\/a|无|なし)?\s*$|\d{3}|\d,\d/;

const lineLeftOut: Check = {
  note: 'A line among the rooms names a room type that is not in the booking.',
  whenAll: ['new_booking'],
  find: (proof) =>
    proof.sentences.find((sentence, index) => {
      const { rooms, rest, money } = sentence.scan;
      const [room, other] = rooms;
      const isListed =
        room &&
        !other &&
        (room.start === 0 ? /^\s?:/.test(rest.slice(room.end)) : /\s-\s$/.test(rest.slice(0, room.start)));
      const above = proof.sentences[index - 1];
      return (
        isListed &&
        above !== undefined &&
        givesRooms(above) &&
        room.count === null &&
        money.length === 0 &&
        !HAS_NO_ROOM.test(rest) &&
        !proof.booked.has(codesOf(room, sentence, proof))
      );
    }),
};

export const ROOM_TYPE_CHECKS = [
  lineLeftOut,
  refusedRoom,
  strayQuality,
  unreadQuality,
  bedForRoom,
  notInTheRequest,
  otherBeds,
  roomInPassing,
];
