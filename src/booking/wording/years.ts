import { partsOf } from './calendar.js';
import { numberOf, spelledDigits } from './numbers.js';

const BUDDHIST_OFFSET = 543;
const MINGUO_OFFSET = 1911;
const REIWA_OFFSET = 2018;

/** The common-era year that the words mean, or null when they cannot be a year. */
export function yearOf(words: string, today: string): number | null {
  const thisYear = partsOf(today).year;
  if (/明|来|next|หน้า/.test(words)) return thisYear + 1;
  if (/今|this|นี้/.test(words)) return thisYear;
  if (/^(?:令和|r)/.test(words)) return REIWA_OFFSET + numberOf(words);
  const digits = /[十百]/.test(words) ? String(numberOf(words)) : spelledDigits(words);
  const year = Number(digits);
  if (digits.length === 4) return inRange(year > 2400 ? year - BUDDHIST_OFFSET : year, 1900, 2199);
  if (digits.length === 3) return inRange(year + MINGUO_OFFSET, 2011, 2111);
  if (digits.length !== 2) return null;
  // Two digits are a year only near today: otherwise "12 March 15 rooms" would be in 2015.
  const near = (candidate: number): number | null => inRange(candidate, thisYear - 2, thisYear + 5);
  return near(2000 + year) ?? near(2500 + year - BUDDHIST_OFFSET);
}

export function isBuddhistYear(words: string, year: number | null): boolean {
  return year !== null && words.endsWith(String(year + BUDDHIST_OFFSET).slice(2));
}

function inRange(year: number, first: number, last: number): number | null {
  return year >= first && year <= last ? year : null;
}
