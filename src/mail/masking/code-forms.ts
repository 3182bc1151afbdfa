import { DIGIT } from './card-numbers.js';

// How a security code, and the expiry date beside it, are written. Sources of regular expressions.

export const MASK = '***';

export const CODE = `(?<!${DIGIT}|[/／])(?:${DIGIT}{3,4}|${DIGIT}(?: ${DIGIT}){2,3})(?!${DIGIT}|[/／.-]${DIGIT}|年)`;

/** A comment follows the cell that it is about. */
export const NOTE = '\\[note: [^\\]\\n]{1,200}\\]';

export const CURRENCY = 'thb|baht|usd|cny|rmb|jpy|eur|元|円|บาท';
export const NO_CURRENCY = `(?! ?(?:${CURRENCY}))`;
const MONTH = `(?:[0０]?[1-9１-９]|[1１][0-2０-２])`;
const YEAR = `(?:[2２][05０５]${DIGIT}{2}|[2-4２-４]${DIGIT})`;
const MONTH_NAME =
  '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?|[ก-๎]{1,3}\\.[ก-ฮ]\\.|[ก-๎]{2,8}(?:คม|ยน|พันธ์)';

/** 12/28, 1228, 12 28, 2028-12, 2028-12-31, Dec 2028, 2028年12月, 12月/28年. */
export const EXPIRY = `(?:${[
  `(?=${DIGIT}{4})${YEAR}-${MONTH}-${DIGIT}{2}`,
  `${DIGIT}{1,2} ?[/／.|-] ?(?:${DIGIT}{4}|${DIGIT}{2})`,
  `(?:[0０][1-9１-９]|[1１][0-2０-２]) ?${YEAR}`,
  `(?=${DIGIT}{4})${YEAR} ?[/／.-] ?${MONTH}`,
  `(?:${MONTH_NAME})[ ,/'’-]{0,3}${YEAR}`,
  `${YEAR} ?[年년][ /／]{0,3}${MONTH} ?[月월]`,
  `${MONTH} ?[月월][ /／]{0,3}${YEAR} ?[年년]?`,
].join('|')})(?<!${DIGIT}(?=${DIGIT}))`;
