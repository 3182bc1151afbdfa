/* eslint-disable no-control-regex -- control characters are what is removed */
import { maskCardNumbers } from '../masking/card-numbers.js';
import { maskSecurityCodes } from '../masking/security-codes.js';
import { maskCorrectedCardNumbers, roundStruckCardMarks } from '../masking/struck-cards.js';

const LINE_BREAK = /\r\n?|[\v\f\x85\u2028\u2029]/g;
const INVISIBLE = /[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;

/** Text that PostgreSQL can store and a terminal can show, with LF line ends. */
export function cleanText(text: string): string {
  return text.replace(LINE_BREAK, '\n').replace(INVISIBLE, '').replaceAll('\xa0', ' ').toWellFormed();
}

/** Every string that leaves this module has passed through here. */
export function safeText(text: string): string {
  const withoutNumbers = maskCorrectedCardNumbers(maskCardNumbers(cleanText(text)));
  return roundStruckCardMarks(maskSecurityCodes(withoutNumbers));
}

export function safeLine(text: string): string {
  return safeText(text.replace(/[\t\n\r]+/g, ' ')).trim();
}

/** At most `length` characters, ending with a whole line where there is one, and never inside a number. */
export function cutText(text: string, length: number): string {
  if (text.length <= length) return text;
  const lineEnd = text.lastIndexOf('\n', length);
  if (lineEnd > length / 2) return text.slice(0, lineEnd);
  const tail = Math.max(0, length - 64);
  return (text.slice(0, tail) + text.slice(tail, length).replace(/[\p{Nd}\s.-]+$/u, '')).toWellFormed();
}
