import { cue, pattern } from '../../../booking/wording/patterns.js';
import { EMPTY_BOX } from '../../../booking/wording/terms.js';
import { findIntents } from '../statements/intents.js';
import { isSetAside } from '../statements/phrases.js';
import { type Check, codesOf, givesStay, type Sentence } from './proof.js';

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

const NOT_INSISTED_ON = pattern(`\\?|if |如|若|หาก|ถ้า|${EMPTY_BOX}`);

const ONE_BED = cue('(?:one|a) (?:big|large) bed', 'ベッド[1一][台つ]の, [须要]一张大床');

const otherBeds: Check = {
  note: 'The mail also names a kind of room or bed that is not in the booking.',
  whenAll: ['new_booking'],
  find(proof) {
    const booked = [...proof.booked.keys()];
    if (!booked.every((codes) => codes === 'DBL' || codes === 'TWN')) return undefined;
    return proof.sentences.find((sentence) => {
      const { rooms, rest } = sentence.scan;
      if (ONE_BED.test(sentence.folded) && !booked.includes('DBL') && !/\b(?:not|no)\b|不要/.test(rest))
        return true;
      return (
        !NOT_INSISTED_ON.test(rest) &&
        rooms.some((room) => {
          const codes = codesOf(room, sentence, proof);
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
    const request = proof.sentences.findIndex((each) => asks(each) && each.scan.rooms.length > 0);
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

export const ROOM_TYPE_CHECKS = [notInTheRequest, otherBeds, roomInPassing];
