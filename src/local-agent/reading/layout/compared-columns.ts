// "Item | Old | New": each row is one field, before and after a change.
import { fold } from '../../../booking/wording/fold.js';
import { type Label, labelOf } from '../../../booking/wording/labels.js';
import { cue } from '../../../booking/wording/patterns.js';
import { ROOM_KIND } from '../../../booking/wording/room-vocabulary.js';
import { ageOfLabel } from '../statements/ages.js';
import type { Age } from '../statements/statement.js';
import type { Clause } from './clause.js';
import { fieldClause } from './fields.js';

export interface Column {
  heading: string;
  label: Label | null;
  isRoomType: boolean;
  /** Its heading is a date. */
  isNight?: boolean;
  /** Of all its values. */
  age: Age;
}

const A_NOTE = /^(?:notes?|remarks?|reason|comments?|备[注考]|说明)$/;
const ITEMS = /item|field|chang|detail/;
const COMPARES = /^(?:booked|held)\/(?:required|needed|requested|final)$/;

const BEFORE = cue('held, holding, booked, original, current, before, was, old', '原, 前, 现有, เดิม');
const DIFFERENCE = cue(
  'cancel[a-z]*, cxl, release[d]?, change, diff[a-z]*, add[a-z]*',
  '取消, 释[放出], 增减, 増减, 退, キャンセル, ยกเลิก, \\+/-',
);
const AFTER = cue(
  'remain[a-z]*, balance, left, new, now, revised, after, keep',
  '保留, 剩, 余, 残, 后, 现, เหลือ, ใหม่',
);

/** "Held | Cancel | Remaining". */
function showsDifference(columns: Column[]): boolean {
  return (
    columns.length === 4 &&
    [BEFORE, DIFFERENCE, AFTER].every((words, index) => words.test(fold(columns[index + 1]?.heading ?? '')))
  );
}

/** Which of the two value columns is the old one and which the new. Null for any other table. */
function agesOf(columns: Column[]): string[] | null {
  if (columns.length < 3 || columns.length > 4) return null;
  if (showsDifference(columns)) return ['old', 'new'];
  const [first, second, note] = columns.slice(1).map(({ heading }) => fold(heading));
  if (note !== undefined && !A_NOTE.test(note)) return null;
  if (columns.slice(1, 3).some(({ label }) => label !== null && label !== 'rooms')) return null;
  const isOfChanges = `${first}/${second}` === 'from/to' && ITEMS.test(fold(columns[0]?.heading ?? ''));
  if (isOfChanges || COMPARES.test(`${first}/${second}`)) return ['old', 'new'];
  // Beside the previous values, the current ones are the new.
  const ages = [
    ageOfLabel(first ?? ''),
    /^current/.test(second ?? '') && /^prev/.test(first ?? '') ? 'new' : ageOfLabel(second ?? ''),
  ];
  return ages.includes('old') && ages.includes('new') ? ages.map(String) : null;
}

export function comparesAges(columns: Column[]): boolean {
  return agesOf(columns) !== null;
}

/** Null unless the row is a known field, or the counts of one room type. */
export function comparedClauses(
  [item = '', ...cells]: string[],
  columns: Column[],
  line: string,
): Clause[] | null {
  const ages = agesOf(columns);
  if (!ages) return null;
  const quote = line.trim();
  const values = showsDifference(columns) ? cells.filter((_, index) => index !== 1) : cells.slice(0, 2);
  if (ROOM_KIND.test(fold(item)))
    return values.flatMap((count, index) =>
      /[1-9]/.test(count) ? [{ text: `${ages[index]}: ${item} x ${count}`, quote }] : [],
    );
  const label = labelOf(item.replace(/^\[x\]/i, ''));
  return label && values.map((cell, index) => fieldClause(label, ages[index] ?? '', cell, line));
}
