// "Item | Old | New": each row is one field, before and after a change.
import { fold } from '../../../booking/wording/fold.js';
import { type Label, labelOf } from '../../../booking/wording/labels.js';
import { ROOM_KIND } from '../../../booking/wording/room-vocabulary.js';
import { ageOfLabel } from '../statements/ages.js';
import type { Age } from '../statements/statement.js';
import type { Clause } from './clause.js';
import { fieldClause } from './fields.js';

export interface Column {
  heading: string;
  label: Label | null;
  isRoomType: boolean;
  /** Of all its values. */
  age: Age;
}

const A_NOTE = /^(?:notes?|remarks?|reason|comments?|备[注考]|说明)$/;
const ITEMS = /item|field|chang|detail/;
const COMPARES = /^(?:booked|held)\/(?:required|needed|requested)$/;

/** Which of the two value columns is the old one and which the new. Null for any other table. */
function agesOf(columns: Column[]): string[] | null {
  if (columns.length < 3 || columns.length > 4) return null;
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
  const values = cells.slice(0, 2);
  if (ROOM_KIND.test(fold(item)))
    return values.flatMap((count, index) =>
      /[1-9]/.test(count) ? [{ text: `${ages[index]}: ${item} x ${count}`, quote }] : [],
    );
  const label = labelOf(item.replace(/^\[x\]/i, ''));
  return label && values.map((cell, index) => fieldClause(label, ages[index] ?? '', cell, line));
}
