import { fold } from '../fold.js';
import { anyOf, matchesOf } from '../patterns.js';

/** One step from a form as it is printed to what was filled in. It keeps the number of lines. */
export type FormStep = (lines: string[]) => string[];

/** The words with which a form offers its kinds of request. */
export const AN_ACTION = anyOf(
  'new(?: booking| reservation)?, book(?:ing)?, make, amend[a-z]*, amd, chg, chang(?:e|ing), modif[a-z]+, revis[a-z]+, cancel[a-z]*, cxl, cnl',
  '新[订增规]房?, 预[订定], [更修]改, [变変]更, [异異][动動], 取り?消し?, 撤销, キャンセル, จองใหม่, แก้ไข, เปลี่ยนแปลง, ยกเลิก',
);

/** Replaces what a global pattern finds in the folded line, and leaves the rest as it was written. */
export function rewrite(
  line: string,
  words: RegExp,
  replacement: string | ((written: string, groups: Partial<Record<string, string>>) => string),
): string {
  return matchesOf(words, fold(line)).reduceRight((text, { 0: found, index, groups = {} }) => {
    const end = index + found.length;
    const put = typeof replacement === 'string' ? replacement : replacement(line.slice(index, end), groups);
    return text.slice(0, index) + put + text.slice(end);
  }, line);
}
