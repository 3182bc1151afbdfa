import { numbersIn } from '../../wording/numbers.js';
import { anyOf, cue, pattern } from '../../wording/patterns.js';
import { SAME_LENGTH } from '../../wording/terms.js';
import { counted, signFits, stated, type Test, wholeNumber } from './claim.js';

const NIGHT_WORD = cue('(?:to)?nights?', '[晚晩泊夜], คืน');
/** A price's unit or a time of day. */
const NO_NIGHT_OF_STAY = pattern(
  anyOf(
    '(?:per|each|every|at|by|late|good) nights?, (?<=/ )nights?, night (?:flight|train|bus|market|porter|shift|arrival|time)',
    '[每/深半傍较很][晚晩夜泊], [晚晩夜][餐宴饭点到间市], (?:ต่อ|กลาง|เที่ยง|/)คืน, คืน(?:ละ|เงิน)',
  ),
  'g',
);
const ONE_NIGHT = cue(
  'tonight, (?:the|that|this|first|second|last|final|extra|additional|[a-z]+day) night',
  '[今明当那首头前][晚晩夜], [前后延]泊, 最[后终], คืน(?:นี้|นั้น|แรก|สุดท้าย)',
);
const DAY_WORD = cue('days?', '天, 日, วัน');

/** "The nights of 12 and 13 March" are two, and "the last night" is one. */
export const nights: Test = (claim) => {
  if (counted('nights')(claim)) return true;
  const { dates, money, rest } = claim.passage();
  const listed = dates.length;
  // "Rooms per night | 12 Mar | 13 Mar" heads a grid, and prices nothing.
  const isGrid = listed > 1 && claim.words.includes('|') && money.length === 0 && !/\d{3}/.test(rest);
  const words = isGrid ? claim.words : claim.words.replace(NO_NIGHT_OF_STAY, ' ');
  const unnumbered = stated(claim, 'nights').length === 0 && NIGHT_WORD.test(words);
  return (
    unnumbered &&
    (listed > 0 || ONE_NIGHT.test(words)) &&
    [1, listed || 1].includes(Math.abs(wholeNumber(claim.fact)))
  );
};

/** "A day longer". */
const oneDay: Test = (claim) =>
  DAY_WORD.test(claim.words) &&
  Math.abs(wholeNumber(claim.fact)) === 1 &&
  numbersIn(claim.passage().rest).length === 0;

export const nightsAdded: Test = (claim) =>
  claim.fact.value === '0'
    ? SAME_LENGTH.test(claim.words)
    : (nights(claim) || oneDay(claim)) && signFits(claim, 'nights');
