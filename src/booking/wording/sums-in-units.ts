// Sums that are written with their powers of ten: 1.3万, 8千4百, 两千八, หกพันห้าร้อย, 2.8k.
import { Decimal } from 'decimal.js';
import { numberOf, THAI_DIGIT } from './numbers.js';
import { matchesOf, pattern, raw } from './patterns.js';

const UNITS: Record<string, number> = {
  ...{ 万: 10_000, 千: 1000, 百: 100, 十: 10 },
  ...{ แสน: 100_000, หมื่น: 10_000, พัน: 1000, ร้อย: 100 },
  k: 1000,
};
const FIGURE = raw`(?:\d{1,4}(?:\.\d{1,3})?|[一二三四五六七八九两]|${THAI_DIGIT})`;
const LARGE = '(?:[万千]|แสน|หมื่น|พัน)';
const UNIT = `(?:${LARGE}|[百十]|ร้อย)`;

export const SUM_IN_UNITS = raw`(?<![\d.,一二三四五六七八九十两])(?:${FIGURE}\s?(?:${LARGE}|百|ร้อย)(?:零?\s?${FIGURE}\s?${UNIT}){0,3}(?:零?(?:\d,\d{3}|${FIGURE}))?|\d{1,3}(?:\.\d{1,2})?k(?![a-z\d]))`;

const TERM = pattern(raw`(?<zero>零)?\s?(?<figure>\d,\d{3}|${FIGURE})\s?(?<unit>${UNIT}|k)?`, 'g');

export function sumInUnits(words: string): Decimal {
  let [sum, lastUnit] = [new Decimal(0), 1];
  for (const { groups: { zero, figure = '', unit = '' } = {} } of matchesOf(TERM, words)) {
    // In 两千八 the last figure is of the next lower power.
    const isShort = !zero && !/\d\d|,/.test(figure);
    lastUnit = UNITS[unit] ?? (isShort ? lastUnit / 10 : 1);
    sum = sum.plus(
      new Decimal(/^\d/.test(figure) ? figure.replace(',', '') : numberOf(figure)).times(lastUnit),
    );
  }
  return sum;
}
