import { cue } from './patterns.js';

/** Earlier rows win: "no breakfast" holds the word for breakfast. */
const MEAL_PLANS: [code: string, words: RegExp][] = [
  [
    'RO',
    cue('ro, room only, (?:no|without|excluding) breakfast', '无早, 不含早, 素泊, 朝食なし, ไม่รวมอาหารเช้า'),
  ],
  ['FB', cue('fb, full board', '全膳, 3食')],
  ['HB', cue('hb, half board', '半膳, [2二]食, 早晚餐')],
  ['BB', cue('bb, b&b, abf, cbf, bf, breakfasts?', '[含单双]早, 早餐, 朝食, อาหารเช้า')],
];

export function mealPlanIn(text: string): string | null {
  return MEAL_PLANS.find(([, words]) => words.test(text))?.[0] ?? null;
}

export const SAME_LENGTH = cue(
  'same (?:(?:number|no\\.?) of (?:nights|nts)|length|duration|nights), (?:number of nights|length of stay|duration) (?:and (?:the )?[a-z]+ )?(?:is |are |stays? |remains? )?(?:unchanged|(?:the )?same)',
  '[晚天]数不变, 泊数(?:[・やと][^は。]{1,6})?[はも](?:そのまま|同じ|変わ), จำนวนคืน(?:เท่า)?เดิม',
);
/** One room, named without a type or a number. */
export const THE_ROOM = cue(
  "(?:the|his|her|my|[a-z]+'s) room(?! (?:booking|reservation|block))",
  '[那这]间(?![单双大标三套])',
);
/** "5 rooms, of which 2 twins, the rest doubles". */
export const THE_REST = cue('the (?:rest|others|remainder)', '其[余他], 剩[下余], 残り, ที่เหลือ');
/** "A single each": as many rooms as guests. */
export const ONE_EACH = cue('each, apiece, per (?:person|guest)', '每[人位], 各, 一人一, ずつ, คนละ');
export const PER_PERSON = cue(
  'per (?:person|pax|head|adult), pp, pppn, (?<=/ )(?:person|pax)',
  '每[人位], /[人位], お?[1一][名人]様?あたり, お[1一]人様, ต่อ(?:ท่าน|คน), (?:ท่าน|คน)ละ',
);
export const PER_ROOM = cue(
  'each, per room, a room, (?<=/ )(?:room|rm)',
  '每[间房](?!每?[晚夜]|一个[孩小儿]), /[间室], 各, [1一]室あたり, (?<!ราคา)ห้องละ, ต่อห้อง',
);
