import { NUMBER, numberOf } from '../../../booking/wording/numbers.js';
import { anyOf, cue, matchesOf, pattern, raw, textBefore } from '../../../booking/wording/patterns.js';
import { type Check, givesValues } from './proof.js';

/** A number with no noun of its own, or with a unit of the stay. */
const UNEXPLAINED = pattern(
  raw`(?<![\d.,:/-])${NUMBER}(?=\s?(?:$|[,;。]|\.(?!\d)|${anyOf('for, more, if, or(?! ░), (?<=(?:book|reserve) \\S{1,5} )x(?= ░), on, from, please, mornings, nights?, rooms?, rms?, beds? ?rooms', '[号泊室间晚], [至到或~]░, 部屋, 日[にでまか出走退离], คืน, ห้อง')}))`,
  'g',
);
const NUMBERS_SOMETHING_ELSE = cue(
  raw`(?:x|\+|#|no\.?|floor|room|rm|aged?|is|are|turns?|turning|terminal|gate|the|this|that|which|number|of|than|was|other|all|now|i/o)\s?$, \d\d? (?:and|&) $`,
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

export const NUMBER_CHECKS = [strayNumber];
