import { NUMBER, numberOf } from '../../../booking/wording/numbers.js';
import {
  anyOf,
  cue,
  matchesOf,
  pattern,
  raw,
  textAfter,
  textBefore,
} from '../../../booking/wording/patterns.js';
import { type Check, givesRooms, givesStay, givesValues, valuesOf } from './proof.js';

/** A number with no noun of its own, or with a unit of the stay. */
const UNEXPLAINED = pattern(
  raw`(?<![\d.,:/-])${NUMBER}(?=\s?(?:$|[,;。]|\.(?!\d)|${anyOf('for, more, if, or(?! ░), (?<=(?:book|reserve) \\S{1,5} )x(?= ░), on, from, please, mornings, nights?, rooms?, rms?, beds? ?rooms', '[号泊室间晚], [至到或~]░, 部屋, 日[にでまか出走退离], คืน, ห้อง')}))`,
  'g',
);
const NUMBERS_SOMETHING_ELSE = cue(
  raw`(?:x|\+|#|no\.?|floor|room|rm|aged?|is|are|turns?|turning|terminal|gate|the|this|that|which|number|of|than|was|other|all|us|now|i/o)\s?$, \d\d? (?:and|&) $`,
  '(?:第|[张李王赵]|房间|ชั้น|大人|\\+)\\s?$',
);

const strayNumber: Check = {
  note: 'Beside the stay or the rooms stands a number that has no place in them.',
  whenAny: ['new_booking', 'amend_booking'],
  find(proof) {
    return proof.sentences
      .filter((sentence) => sentence.kind !== 'row' && givesValues(sentence))
      .find(({ scan: { rest } }) =>
        matchesOf(UNEXPLAINED, rest).some(
          ({ 0: words, index }) =>
            index > 1 &&
            !/^[^░]{0,24}:\s?$/.test(rest.slice(0, index)) &&
            words !== 'one' &&
            numberOf(words) <= 31 &&
            !NUMBERS_SOMETHING_ELSE.test(textBefore(rest, index)),
        ),
      );
  },
};

const NUMBER_AFTER =
  /^\s?[-:=(x*]?\s?\d\d?(?![\d%/+]|[.,:]\d|\s?[a-z\u0e00-\u0e7f\u3040-\u9fff]|[.)]\s?[a-z])/;

/** "Floor 2 twin 6" and "pax 10 June 17" can each be cut in two ways, and the wrong one leaves a number over. */
const numberLeftOver: Check = {
  note: 'A date or a room has a number on both sides of it.',
  whenAny: ['new_booking', 'amend_booking'],
  find: (proof) =>
    proof.sentences.filter(givesValues).find(({ scan: { dates, rooms, quantities, rest }, folded }) =>
      [...dates, ...rooms, ...quantities.filter(({ kind }) => kind !== 'children')].some(({ start, end }) => {
        const opensWithNumber = /^\d.*\D$/.test(folded.slice(start, end));
        const isUncounted = rooms.some((room) => room.start === start && room.type && room.count === null);
        return (opensWithNumber || isUncounted) && NUMBER_AFTER.test(textAfter(rest, end));
      }),
    ),
};

const DAY_BEFORE =
  /(?<![\d:.,/#+-]|[a-z]|^\W{0,3}(?=\d\d?[.)]\s))[0-3]?\d(?:st|nd|rd|th)?\.?\s?(?![日天泊名])[^\s\d░,;:|()]{1,4}\s?$/;
const DAY_AFTER = /^[.\s]{1,2}[0-3]?\d(?![\d:%]|[.,]\d)\s?(?:$|\()/;

/** In "13 au 16 May", the 16th is no arrival. */
const numberBesideDate: Check = {
  note: 'Beside a date stands a number that may be a day.',
  whenAny: ['new_booking', 'amend_booking'],
  find: (proof) =>
    proof.sentences
      .filter(givesStay)
      .find(({ scan: { dates, rest } }) =>
        dates.some(
          ({ start, end }) =>
            (dates.length === 1 && DAY_BEFORE.test(textBefore(rest, start))) ||
            DAY_AFTER.test(textAfter(rest, end)),
        ),
      ),
};

const MOST_ROOMS_UNSAID = 99;

const countOfSomethingElse: Check = {
  note: 'What was taken for the number of rooms may be a year or a room number.',
  whenAny: ['new_booking', 'amend_booking'],
  find(proof) {
    const years = proof.stays.map(({ departure }) => Number(departure.slice(2, 4)));
    const isVouchedFor = valuesOf(proof.facts, 'adults', 'total').length > 0;
    return proof.sentences.filter(givesRooms).find(({ scan: { rooms, dates }, folded }) =>
      rooms.some(({ count, start, end }) => {
        const words = folded.slice(start, end);
        if (isVouchedFor || count === null || !/^\d+\s?[^\s\dx*]+$/.test(words) || /[间室]|s$/.test(words))
          return false;
        return (
          count > MOST_ROOMS_UNSAID || (years.includes(count) && dates.some((date) => start - date.end === 1))
        );
      }),
    );
  },
};

export const NUMBER_CHECKS = [strayNumber, numberLeftOver, numberBesideDate, countOfSomethingElse];
