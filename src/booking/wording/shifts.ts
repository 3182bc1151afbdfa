// Changes that only the booking's own dates can turn into dates: "arrive a day earlier", "postpone by a week".
import { NUMBER, numberOf } from './numbers.js';
import { anyOf, cue, pattern, raw } from './patterns.js';
import type { Stay } from './settle-dates.js';
import { SAME_LENGTH } from './terms.js';

/** The days by which each end of a stay moves, negative for earlier. */
export type Shift = Partial<Record<keyof Stay, number>>;

const AMOUNT = raw`(?:exactly\s)?(?<!(?:or|to|或|至)\s?|[-~])(?<n>${NUMBER}|${anyOf('an?')})\s?(?:(?<weeks>${anyOf('weeks?', '周间?, 个?星期, สัปดาห์, อาทิตย์')})|${anyOf('days?, nights?', '天, 日, วัน')})`;
const GAP = '.{0,48}';
/** "Move it forward" and "move it back" go either way, so neither is here. */
const MOVES: [direction: 1 | -1, words: RegExp][] = [
  [1, pattern(raw`${AMOUNT}\slater`)],
  [-1, pattern(raw`${AMOUNT}\s(?:earlier|early|sooner)`)],
  [1, pattern(raw`(?:postpone|defer|delay|push${GAP}\sback)${GAP}\sby\s${AMOUNT}`)],
  [-1, pattern(raw`(?:bring|brought)${GAP}\sforward${GAP}\sby\s${AMOUNT}`)],
  [1, pattern(raw`(?:推迟|延后|顺延|往?后[推延挪移]|晚[走到来](?=\S天))${AMOUNT}`)],
  [-1, pattern(raw`(?:提[前早]|往前[提挪移])${AMOUNT}`)],
  [1, pattern(raw`(?<![\d月])${AMOUNT}(?:ずつ)?(?:遅[れらく]|[后後]ろ[に倒]|繰り下げ)`)],
  [-1, pattern(raw`(?<![\d月])${AMOUNT}(?:ずつ)?(?:早[くめま]|前倒し|繰り上げ)`)],
  [1, pattern(raw`(?:ช้าลง|ออกไป(?:อีก)?)\s?${AMOUNT}`)],
  [-1, pattern(raw`เร็วขึ้น\s?${AMOUNT}`)],
];
const NIGHTS = raw`(?:(?<n>${NUMBER})|an?|another)?\s?(?:(?:more|extra|additional)\s)?(?:nights?|晚|泊|คืน)`;
const DROPS = raw`(?:(?:cancel|drop|remove|release|take off|(?:no longer|won't|will not|don't|do not) (?:need|require))\s(?:only\s|just\s)?the\s|取消|退掉)`;
const IS_DROPPED = '(?:不住|不要|请?取消|[をは]キャンセル)';
const AT_THE_START = raw`(?:(?:at|to)\sthe\s(?:start|beginning|front)|in\sfront)`;
/** Nights that are added or dropped at one end. */
const EDGES: [end: keyof Stay, direction: 1 | -1, words: RegExp][] = [
  ['arrival', 1, pattern(raw`${DROPS}(?:first\s|第(?=一)|[头前])${NIGHTS}`)],
  ['arrival', 1, pattern(raw`(?:第(?=一)|[头前]|最初の)${NIGHTS}${IS_DROPPED}`)],
  ['arrival', 1, pattern(raw`(?:cancel|drop|remove)\s${NIGHTS}\s${AT_THE_START}`)],
  ['arrival', 1, pattern(raw`(?:ลด|ยกเลิก|ตัด)\s?${NIGHTS}แรก`)],
  ['departure', -1, pattern(raw`${DROPS}(?:last\s|final\s|最后)${NIGHTS}`)],
  ['departure', -1, pattern(raw`最后の?${NIGHTS}${IS_DROPPED}`)],
  ['arrival', -1, pattern(raw`(?:add|need|like|tack)\s${NIGHTS}\s(?:on\s)?${AT_THE_START}`)],
  ['arrival', -1, pattern(raw`(?:前面|往前|提前)再?(?:加住?|多住)${NIGHTS}`)],
  ['arrival', -1, pattern(raw`前に${NIGHTS}を?追加`)],
  ['arrival', -1, pattern(raw`เพิ่ม\s?${NIGHTS}\s?ก่อนหน้า`)],
  ['arrival', -1, pattern(raw`${NIGHTS}の前泊を?追加`)],
  ['arrival', -1, pattern(raw`前泊を?(?:${NIGHTS})?追加`)],
];
const AT_EACH_END = pattern(
  raw`(?:(?:add|need|like|by)\s(?=.{0,24}\s(?:at|on|to)\s(?:each|either|both)\s(?:end|side))|前后各(?:加住?|多住|延))${NIGHTS}`,
);

const ARRIVAL = cue(
  'arriv[a-z]+, arr, c/i, com(?:e|es|ing)(?! back| home), check(?:ing)? in, (?:fly|flies|flying|get|gets|getting) in, reach(?:es|ing)?',
  '入住, 抵达, 到店, 天[到来], 晚[到来], 到着, チェックイン, (?<![ァ-ン])イン, (?:เข้า|เช็[คก]อิน)(?=เร็ว|ช้า|และ|ออกไป)',
);
const DEPARTURE = cue(
  'leav(?:e|es|ing), depart[a-z]*, dep, c/o, check(?:ing)? out',
  '退房, 离店, 晚走, 天走, アウト, (?:ออก|กลับ|เอา[ท้]{0,2}[ทต]์)(?=เร็ว|ช้า|ออกไป)',
);
/** Its "and" ends no phrase. */
const BOTH_ENDS =
  /(?:arriv[a-z]+|check.?in) and (?:leav[a-z]+|depart[a-z]*|check.?out)(?= (?:both )?(?:an?|one|two|three|\d) )/;
const WHOLE_STAY = cue(
  'postponed?, defer(?:red)?, stay, booking, reservation, dates, everything, whole',
  '整[体团段], 全单, 行程, 订单, 日程全体',
);
/** The shift is in doubt, or is only half of the change. */
const NOT_MEANT = cue(
  `(?<!\\d(?:st|nd|rd|th)? (?:of )?)may(?! \\d), might, if(?! possible), or, about, around, add(?! (?:[a-z\\d]+ ){1,2}nights? (?:at the|to the|in front|(?:at|on|to) (?:each|either|both))), instead`,
  '可能, 如果, 或, [一两二三][两二三四][天晚周]',
);
/** The phrase denies the shift, or shifts something else. */
const NOT_THE_STAY = cue(
  `(?:not|[a-z]+n't)(?! need the (?:first|last|final)), flights?, invoice, payment, deposit, list, transfer, than (?:the |their )?(?:arrival|departure)`,
  '不(?![变住要]), 不要(?!了), 航班, 名单',
);
const PHRASE_END = /[,;。、]|\.\s|\s(?:and|but)\s/;

/** The shift that a folded sentence states. */
export function shiftIn(sentence: string): Shift {
  if (NOT_MEANT.test(sentence)) return {};
  const shift = sentence
    .replace(BOTH_ENDS, 'stay')
    .split(PHRASE_END)
    .reduce<Shift>((all, phrase) => ({ ...all, ...shiftInPhrase(phrase) }), {});
  const keepsLength = shift.arrival !== undefined && SAME_LENGTH.test(sentence);
  return keepsLength ? { departure: shift.arrival, ...shift } : shift;
}

function shiftInPhrase(phrase: string): Shift {
  if (NOT_THE_STAY.test(phrase)) return {};
  const added = AT_EACH_END.exec(phrase);
  if (added) return { arrival: -numberOf(added.groups?.n ?? ''), departure: numberOf(added.groups?.n ?? '') };
  for (const [end, direction, words] of EDGES) {
    const edge = words.exec(phrase);
    if (edge) return { [end]: direction * numberOf(edge.groups?.n ?? '') };
  }
  const [days] = MOVES.flatMap(([direction, words]) => {
    const amount = words.exec(phrase)?.groups;
    return amount ? [direction * numberOf(amount.n ?? '') * (amount.weeks ? 7 : 1)] : [];
  });
  if (days === undefined) return {};
  const [arrives, departs] = [ARRIVAL.test(phrase), DEPARTURE.test(phrase)];
  if (arrives !== departs) return arrives ? { arrival: days } : { departure: days };
  return (arrives ? /[都均各]|ともに|ทั้ง/.test(phrase) : WHOLE_STAY.test(phrase))
    ? { arrival: days, departure: days }
    : {};
}
