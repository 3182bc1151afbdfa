// Changes that only the booking's own dates can turn into dates: "arrive a day earlier", "postpone by a week".
import { NUMBER, numberOf } from './numbers.js';
import { anyOf, cue, pattern, raw } from './patterns.js';
import type { Stay } from './settle-dates.js';
import { SAME_LENGTH } from './terms.js';

/** The days by which each end of a stay moves, negative for earlier. */
export type Shift = Partial<Record<keyof Stay, number>>;

const AMOUNT = raw`(?:exactly\s)?(?<!(?:or|to|或|至)\s?|[-~])(?<n>${NUMBER}|${anyOf('an?')})\s?(?:(?<weeks>${anyOf('weeks?', '周, 个?星期')})|${anyOf('days?, nights?', '天')})`;
const GAP = '.{0,48}';
/** "Move it forward" and "move it back" go either way, so neither is here. */
const MOVES: [direction: 1 | -1, words: RegExp][] = [
  [1, pattern(raw`${AMOUNT}\slater`)],
  [-1, pattern(raw`${AMOUNT}\s(?:earlier|early|sooner)`)],
  [1, pattern(raw`(?:postpone|defer|delay|push${GAP}\sback)${GAP}\sby\s${AMOUNT}`)],
  [-1, pattern(raw`(?:bring|brought)${GAP}\sforward${GAP}\sby\s${AMOUNT}`)],
  [1, pattern(raw`(?:推迟|延后|顺延|往?后[推延挪移])${AMOUNT}`)],
  [-1, pattern(raw`(?:提[前早]|往前[提挪移])${AMOUNT}`)],
];
const DROPS_NIGHT =
  /(?:cancel|drop|remove|release)\s(?:only\s|just\s)?the\s(?:(?<first>first)|last|final)\snight\b/;
const ARRIVAL = cue('arriv[a-z]+, check(?:ing)? in', '入住, 抵达, 到店');
const DEPARTURE = cue('leav(?:e|es|ing), depart[a-z]*, check(?:ing)? out', '退房, 离店');
const WHOLE_STAY = cue(
  'postponed?, defer(?:red)?, stay, booking, reservation, dates, everything',
  '整体, 行程, 订单',
);
/** The shift is in doubt, is one guest's, is of something else, or is only half of the change. */
const NOT_MEANT = cue(
  `not, [a-z]+n't, may, might, if(?! possible), or, about, around, mrs?, ms, miss, dr, he, she, friend, colleague,
   flights?, invoice, payment, deposit, list, transfer, than (?:the |their )?(?:arrival|departure), add, instead`,
  '不(?!变), 可能, 如果, 或, 航班, 名单, 先生, 女士',
);
const PHRASE_END = /[,;。]|\.\s|\s(?:and|but)\s/;

/** The shift that a folded sentence states. */
export function shiftIn(sentence: string): Shift {
  if (NOT_MEANT.test(sentence)) return {};
  const shift = sentence
    .split(PHRASE_END)
    .reduce<Shift>((all, phrase) => ({ ...all, ...shiftInPhrase(phrase) }), {});
  const keepsLength = shift.arrival !== undefined && SAME_LENGTH.test(sentence);
  return keepsLength ? { departure: shift.arrival, ...shift } : shift;
}

function shiftInPhrase(phrase: string): Shift {
  const dropped = DROPS_NIGHT.exec(phrase);
  if (dropped) return dropped.groups?.first ? { arrival: 1 } : { departure: -1 };
  const [days] = MOVES.flatMap(([direction, words]) => {
    const amount = words.exec(phrase)?.groups;
    return amount ? [direction * numberOf(amount.n ?? '') * (amount.weeks ? 7 : 1)] : [];
  });
  if (days === undefined) return {};
  const [arrives, departs] = [ARRIVAL.test(phrase), DEPARTURE.test(phrase)];
  if (arrives !== departs) return arrives ? { arrival: days } : { departure: days };
  return !arrives && WHOLE_STAY.test(phrase) ? { arrival: days, departure: days } : {};
}
