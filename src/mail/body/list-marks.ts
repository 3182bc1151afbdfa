import { mentionsWriting } from './history-markers.js';

const MOST_ITEMS = 12;
const LONGEST_ITEM = 80;
const LONGEST_LONE_ITEM = 30;

/**
 * In a mail that answers nothing, people use `>` as a bullet. Such lines are few and short, and go on
 * from the author's own. `first` and `end` bound the marked lines.
 */
export function isBulletList(lines: string[], first: number, end: number): boolean {
  const items = lines.slice(first, end).filter((line) => line.trim());
  const isItem = (line: string): boolean =>
    /^ {0,3}[>＞] {0,8}[^\s>＞]/.test(line) && line.length <= LONGEST_ITEM;
  if (items.length > MOST_ITEMS || !items.every(isItem)) return false;
  const above = lines[first - 1]?.trim() ?? '';
  const lead = above || (lines[first - 2]?.trim() ?? '');
  if (!lead || mentionsWriting(lead)) return false;
  // A quotation can follow a word of thanks or a signature directly, but those hold no figure.
  if (/[:：]$/.test(lead) || /\d/.test(above)) return true;
  return items.length === 1 && items.join().length <= LONGEST_LONE_ITEM;
}
