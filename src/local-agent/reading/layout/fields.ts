import { AN_ACTION } from '../../../booking/wording/forms/rewrite.js';
import { fold } from '../../../booking/wording/fold.js';
import { NUMBER } from '../../../booking/wording/numbers.js';
import { cue, matchesOf, pattern, raw } from '../../../booking/wording/patterns.js';
import { ROOM_KIND } from '../../../booking/wording/room-vocabulary.js';
import { ageOfLabel } from '../statements/ages.js';
import { type Clause, MAX_QUOTE } from './clause.js';
import { labelOf, wordingOf } from '../../../booking/wording/labels.js';
import type { Label } from '../../../booking/wording/labels.js';

const SEPARATOR =
  /\s?(?::(?!\d\d(?!\d))|[】〕=\t]|\.{3,}|…+|\s-\s|\s\s|(?<!struck[^\]]{0,60})\])(?:[\s:.…]|(?<=:)-(?!\d))*/;
/** "Number of rooms 2" needs no colon. */
const BEFORE_NUMBER = /(?<=(?:rooms|nights|qty|quantity|adults|pax|数))\s(?=\d{1,3}\s*$)/;
/** A label that is really a sentence keeps its words, since they say what the mail wants. */
const SENTENCE = cue(
  'please, pls, kindly, we, i, need, cancel(?:led)?, amend, change, add, book, reserve, extend, release, additional, extra, following',
  '请, 取消, 加订, 增加, 追加, 需要, 如下, ขอ',
);
const IS_ACTION = pattern(raw`^\s*${AN_ACTION}\s*$`);
/** "Seven rooms altogether:" says a number, which a label would lose. */
const COUNTS = pattern(raw`${NUMBER}\s?(?:rooms|nights|[间晚])`);
const A_COUNT = /^(?:x\s?\d\d?|\d\d?\s?(?:rooms?|[间室]|ห้อง))$/;
const NEXT_FIELD =
  /(?<=[^\s:：])(?:[;；,，]\s?|\s{2,8}|\u3000|\s\/\s)(?=(?<label>[^\s\d;；,，:：=][^\d;；,，:：=]{0,24})[:：=])/g;

/** A value under a label, reworded as `label: value` so that one set of readers serves forms and tables. */
export function fieldClause(named: Label, labelWords: string, value: string, line: string): Clause {
  // "Type" may be that of the request.
  const label = named === 'room_type' && IS_ACTION.test(fold(value)) ? 'action' : named;
  const age = ageOfLabel(fold(labelWords));
  const quote = line.length <= MAX_QUOTE ? line.trim() : value.trim().slice(0, MAX_QUOTE);
  const basis =
    (label === 'adults' || label === 'guests') &&
    /per room/.test(fold(labelWords)) &&
    /^\s*\d+\s*$/.test(value)
      ? ' per room'
      : '';
  return { text: `${age ? `${age} ` : ''}${wordingOf(label)}${basis}: ${value.trim()}`, quote, label };
}

/** The line as a field, when it begins with a known label. */
export function asField(line: string): Clause | null {
  const body = line.trimStart();
  const opening = fold(body.slice(0, 140));
  const separator = SEPARATOR.exec(opening) ?? BEFORE_NUMBER.exec(opening);
  if (!separator || body.startsWith('[struck')) return null;
  const words = body.slice(0, separator.index);
  const value = body.slice(separator.index + separator[0].length);
  const isDirected = !/^\s?:/.test(separator[0]) && /^\d/.test(value);
  const label = fieldLabel(words) ?? (isDirected ? directionOf(words.trim()) : null);
  return label && value.trim() !== '' && value.length <= MAX_QUOTE
    ? fieldClause(label, words, value, line)
    : null;
}

/** A line's fields, when it begins with one: `Guest: Ann Roe; Arrival: 12 March`. */
export function fieldsOf(line: string): Clause[] | null {
  if (!asField(line)) return null;
  const starts = matchesOf(NEXT_FIELD, line)
    .filter((match) => fieldLabel(match.groups?.label ?? ''))
    .map(({ index }) => index);
  const pieces = [0, ...starts].map((start, index) =>
    line.slice(start, starts[index]).replace(/^[;；,，/\s]+/, ''),
  );
  return pieces.map((piece) => asField(piece) ?? { text: piece });
}

export function fieldLabel(words: string): Label | null {
  const label = labelOf(words);
  return label && !SENTENCE.test(fold(words)) && !ROOM_KIND.test(fold(words)) && !COUNTS.test(fold(words))
    ? label
    : null;
}

/** "From" and "To" are dates in a table, though in a form they are people. */
export function directionOf(words: string): Label | null {
  const folded = fold(words);
  return folded === 'from' ? 'arrival' : folded === 'to' ? 'departure' : null;
}

/** A web page puts a label above its value in one cell, whose lines arrive joined by semicolons. */
function unstacked(cell: string): string[] {
  const lines = cell.split(/; | ¦ /);
  const labels = lines.flatMap((each, index) =>
    each.length <= 32 && !/\d/.test(each) && index < lines.length - 1 && fieldLabel(each) ? [index] : [],
  );
  if (labels[0] !== 0) return [cell];
  return labels.flatMap((at, index) => [lines[at] ?? '', lines.slice(at + 1, labels[index + 1]).join('; ')]);
}

/** Two fields that are lined up with spaces: `CHECK-IN   12MAR27      NIGHTS   03`. */
export function spacedFields(line: string): Clause[] | null {
  const cells = line.trim().split(/\s{2,}/);
  const areFields =
    cells.length === 4 &&
    cells.every((cell, index) => (index % 2 === 0) === (!/[\d:]/.test(cell) && fieldLabel(cell) !== null));
  return areFields ? pairedCells(cells, line) : null;
}

/** `Room type | Twin | 2 rooms` has one value. */
function withCountJoined(row: string[]): string[] {
  const [words = '', type, count = ''] = row;
  const isCounted = row.length === 3 && /^room/.test(fieldLabel(words) ?? '') && A_COUNT.test(fold(count));
  return isCounted ? [words, `${type} ${count}`] : row;
}

/** A row that is no table's: `label | value | label | value`. */
export function pairedCells(row: string[], line: string): Clause[] {
  const isNumbered = row.length === 3 && /^\d\d?$/.test(row[0] ?? '') && !/\d/.test(row[1] ?? '');
  const cells = withCountJoined(isNumbered ? row.slice(1) : row).flatMap(unstacked);
  const clauses: Clause[] = [];
  for (let index = 0; index < cells.length; index++) {
    const [cell = '', value = ''] = cells.slice(index, index + 2);
    const label =
      value.trim() === '' ? null : (fieldLabel(cell) ?? (/^\d/.test(value) ? directionOf(cell) : null));
    if (label) clauses.push(fieldClause(label, cell, value, line));
    else if (cells.length === 2 && index === 0)
      return [{ text: `${cell}: ${value}`, quote: line.slice(0, MAX_QUOTE) }];
    else if (cell.trim() !== '') clauses.push(asField(cell) ?? { text: cell });
    if (label) index++;
  }
  return clauses.some(({ label }) => label) ? clauses : [{ text: line }];
}
