// Fields that take two lines.
import { fold } from '../../../booking/wording/fold.js';
import { numbersIn } from '../../../booking/wording/numbers.js';
import { ROOM_KIND } from '../../../booking/wording/room-vocabulary.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import { BULLET, MAX_QUOTE, readable } from './clause.js';
import type { Clause } from './clause.js';
import { asField, directionOf, fieldClause, fieldLabel } from './fields.js';

const MAX_LABEL = 60;
/** "Twin: Ann Roe". */
const LINE_OF_LIST = /^[^:：]{1,24}[:：]\s*\p{L}/u;

interface Stacked {
  clauses: Clause[];
  /** Of its last line. */
  index: number;
}

/** A room type alone on its line, with its count on the next. */
export function countBelow(lines: string[], index: number): Stacked | null {
  const [words = '', below = ''] = lines.slice(index, index + 2);
  const isType = words.length < MAX_LABEL / 2 && !/\d/.test(words);
  if (!/^\d\d?$/.test(below.trim()) || !isType || !ROOM_KIND.test(fold(words))) return null;
  const text = `${words.replace(/[:：]\s*$/, '')}: ${below.trim()}`;
  return { clauses: [{ text, quote: `${words}\n${below}` }], index: index + 1 };
}

/** "Room type: Deluxe" above "Bed type: King" is one room type. */
export function bedsBelow(lines: string[], index: number, scan: LineScanner): Stacked | null {
  const [line = '', below = ''] = lines.slice(index, index + 2);
  const field = /^\s*(?:bed|床型|ベッド)/i.test(below) ? asField(line) : null;
  if (field?.label !== 'room_type') return null;
  const text = `${field.text}\n${below.trim()}`;
  const [room, other] = scan(readable(text)).rooms;
  const isOne =
    room?.type && !other && room.type.start < field.text.length && room.type.end > field.text.length;
  return isOne
    ? { clauses: [{ ...field, text, quote: `${line}\n${below}`.trim() }], index: index + 1 }
    : null;
}

const TWO_CELLS = /^(\s*\S+(?: \S+)* {2,})(\S+(?: \S+)*)\s*$/;

/** Two labels, each lined up above its value. More of them head a table. */
export function pairBelow(lines: string[], index: number): Stacked | null {
  const [line = '', below = ''] = lines.slice(index, index + 2);
  const opensBlock = !/\p{L}/u.test(lines[index - 1] ?? '');
  const words =
    opensBlock && line.length <= MAX_LABEL && !/[\d:：]/.test(line)
      ? TWO_CELLS.exec(line)?.slice(1)
      : undefined;
  const values = words && below.length <= MAX_QUOTE ? TWO_CELLS.exec(below)?.slice(1) : undefined;
  if (!words || !values || words[0]?.length !== values[0]?.length) return null;
  const labels = words.map((each) => fieldLabel(each.trim()));
  // Otherwise each line is a field of its own.
  if (!labels[1] || fieldLabel(values[0]?.trim() ?? '')) return null;
  const clauses = values.map((value, column) => {
    const label = labels[column];
    return label ? fieldClause(label, words[column] ?? '', value, below) : { text: value };
  });
  return { clauses, index: index + 1 };
}

/** A label alone on its line, with its value on the next. */
export function valueBelow(lines: string[], index: number): Stacked | null {
  const words = lines[index] ?? '';
  const below = lines[index + 1]?.trim() ?? '';
  const label =
    words.length > MAX_LABEL || numbersIn(fold(words)).length > 0
      ? null
      : (fieldLabel(words) ?? (/^\d\d? ?[a-z/]/i.test(below) ? directionOf(words.trim()) : null));
  if (!label || /[:：】]\s*\S|\w\s{2,}\w/.test(words)) return null;
  const next = lines[index + 1]?.trim() === '' ? index + 2 : index + 1;
  const value = lines[next] ?? '';
  // "Dear Contact" is no label, and what follows it must not be passed over.
  const longest = label === 'ignored' ? 30 : 120;
  const isValue =
    value.trim() !== '' && value.length < longest && !/[|｜]/.test(value) && !BULLET.test(fold(value));
  const isLabel =
    asField(value) !== null ||
    LINE_OF_LIST.test(value) ||
    (!/\d/.test(value) && label !== 'room_type' && fieldLabel(value) !== null);
  if (!isValue || isLabel) return null;
  return {
    clauses: [fieldClause(label, words, value, lines.slice(index, next + 1).join('\n'))],
    index: next,
  };
}
