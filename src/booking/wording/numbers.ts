import { anyOf, matchesOf, pattern, raw } from './patterns.js';

const ENGLISH_UNITS = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen ' +
  'sixteen seventeen eighteen nineteen'
).split(' ');
const ENGLISH_TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const HAN_DIGITS = '零一二三四五六七八九';
const THAI_DIGITS = 'ศูนย์ หนึ่ง สอง สาม สี่ ห้า หก เจ็ด แปด เก้า'.split(' ');

const WORD_VALUES = new Map<string, number>([
  ...ENGLISH_UNITS.map((word, value): [string, number] => [word, value]),
  ...ENGLISH_TENS.map((word, index): [string, number] => [word, 20 + index * 10]),
  ...[...HAN_DIGITS].map((word, value): [string, number] => [word, value]),
  ...THAI_DIGITS.map((word, value): [string, number] => [word, value]),
  ...Object.entries({ 〇: 0, 两: 2, 廿: 20, 卅: 30, เอ็ด: 1, ยี่: 2, dozen: 12, 'half a dozen': 6, pair: 2 }),
]);
const MULTIPLIERS = new Map(Object.entries({ 十: 10, 百: 100, สิบ: 10, hundred: 100 }));
const NUMBER_WORD = new RegExp(
  [...WORD_VALUES.keys(), ...MULTIPLIERS.keys()].sort((one, other) => other.length - one.length).join('|'),
  'g',
);

export const HAN_NUMBER = '[零〇一二三四五六七八九十廿卅百两]{1,5}';
const ENGLISH_NUMBER = anyOf(
  `(?:${ENGLISH_TENS.join('|')})(?: (?:${ENGLISH_UNITS.slice(1, 10).join('|')}))?, half a dozen, dozen, (?:a )?pair(?= of), ${ENGLISH_UNITS.slice(1).join(', ')}`,
);
export const THAI_DIGIT = `(?:${THAI_DIGITS.slice(1).join('|')})`;
const THAI_NUMBER = `(?:${THAI_DIGIT}|ยี่|สิบ|เอ็ด){1,3}(?![งม])`;
const DIGITS = raw`(?<!\d|\d\.|\d,(?=\d{3}(?!\d)))\d{1,4}(?:\.0(?!\d)|(?!\d|\.\d|,\d{3}(?!\d)))`;

/** A whole number in digits or words, also as "two (2)". It has no capturing group. */
export const NUMBER = raw`(?:(?:${DIGITS}|${ENGLISH_NUMBER})(?:\s?\((?:\d{1,3}|${ENGLISH_NUMBER}|${THAI_NUMBER}|${HAN_NUMBER})\))?|${HAN_NUMBER}(?:\(\d{1,3}\))?|${THAI_NUMBER})`;

const ANY_NUMBER = pattern(NUMBER, 'g');

/** The value of folded text that matches `NUMBER`. An article or "another" counts as one. */
export function numberOf(words: string): number {
  const digits = /\d+/.exec(words);
  if (digits) return Number(digits[0]);
  const parts = matchesOf(NUMBER_WORD, words).map(([word]) => word);
  if (parts.length === 0) return 1;
  let total = 0;
  let pending = 0;
  for (const part of parts) {
    const multiplier = MULTIPLIERS.get(part);
    if (multiplier) [total, pending] = [total + (pending || 1) * multiplier, 0];
    else pending += WORD_VALUES.get(part) ?? 0;
  }
  return total + pending;
}

export function numbersIn(text: string): number[] {
  return matchesOf(ANY_NUMBER, text).map(([words]) => numberOf(words));
}

/** A year spelled digit by digit, as in 二〇二七. */
export function spelledDigits(words: string): string {
  return words.replace(/\D/g, (digit) => String(WORD_VALUES.get(digit) ?? ''));
}
