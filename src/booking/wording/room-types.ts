import type { RoomType } from '../../hotel-scope/hotel.js';
import { fold, squeeze } from './fold.js';
import { blankOut, matchesOf, pattern, raw, spanOf } from './patterns.js';
import { NOT_A_ROOM, ROOM_GRADES, ROOM_KINDS, ROOM_NOUN, TRADE_CODES } from './room-vocabulary.js';
import type { TradeCode } from './room-vocabulary.js';

const KIND = pattern(ROOM_KINDS.map(({ words }) => `(${words})`).join('|'), 'g');
const GRADES = ROOM_GRADES.map((words) => pattern(words));
const FALSE_FRIEND = pattern(NOT_A_ROOM, 'g');
const NOUN = pattern(ROOM_NOUN, 'g');

const TRADE_TABLE: RoomType[] = TRADE_CODES.map((code) => ({
  code,
  name: code,
  aliases: [],
  max_guests: null,
}));

/** A rooming list names the same few room types thousands of times. */
const remembered = new WeakMap<RoomType[], Map<string, string[]>>();
const MOST_REMEMBERED = 1000;

/**
 * The codes that the words can mean: none, one, or several when they are ambiguous.
 * The hotel's codes, names and aliases come first, then the trade's vocabulary.
 */
export function matchRoomTypes(wording: string, roomTypes: RoomType[]): string[] {
  const table = roomTypes.length > 0 ? roomTypes : TRADE_TABLE;
  const known = remembered.get(table) ?? new Map<string, string[]>();
  if (known.size >= MOST_REMEMBERED) known.clear();
  const codes = known.get(wording) ?? codesMeant(wording, table);
  remembered.set(table, known.set(wording, codes));
  return [...codes];
}

function codesMeant(wording: string, table: RoomType[]): string[] {
  for (const keyOf of [squeeze, withoutNoun]) {
    const key = keyOf(wording);
    const named = table.filter((type) => key !== '' && termsOf(type).some((term) => keyOf(term) === key));
    if (named.length > 0) return named.map((type) => type.code);
  }
  const folded = fold(wording);
  const text = blankOut(folded, matchesOf(FALSE_FRIEND, folded).map(spanOf));
  return typesWithin(text, table).map((type) => type.code);
}

export function termsOf(type: RoomType): string[] {
  return [type.code, type.name, ...type.aliases].filter((term) => term.trim() !== '');
}

/** A pattern source for one of a hotel's own terms. */
export function termSource(term: string): string {
  const words = fold(term.trim())
    .replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
    .replace(/\s+/g, raw`[\s-]{0,3}`);
  return `${/^[a-z]/.test(words) ? '(?<![a-z])' : ''}${words}${/[a-z]$/.test(words) ? 's?(?![a-z])' : ''}`;
}

function withoutNoun(words: string): string {
  return squeeze(fold(words).replace(NOUN, '')).replace(/s$/, '');
}

function typesWithin(text: string, table: RoomType[]): RoomType[] {
  const own = longestTerm(text, table);
  const kinds = kindsIn(text);
  // "Twin or double" holds an alias and is still two kinds, so the rest of the words must agree with it.
  const ownKinds = new Set(kindsIn(own.words).flat());
  const agrees = kindsIn(text.replace(own.words, ' ')).every((codes) =>
    codes.some((code) => ownKinds.has(code)),
  );
  if (own.types.length > 0 && agrees) return narrowByGrade(text, own.types);
  if (kinds.some((codes) => codes.length === 0)) return [];
  // A suite's bed is a detail of the suite.
  const isSuite = kinds.flat().includes('STE') && !/\bor\b|[/或]/.test(text);
  const wanted = isSuite ? ['STE'] : kinds.flat();
  return narrowByGrade(
    text,
    table.filter((type) => wanted.includes(tradeCodeOf(type) ?? '')),
  );
}

function longestTerm(text: string, table: RoomType[]): { words: string; types: RoomType[] } {
  const found = table.flatMap((type) =>
    termsOf(type).map((term) => ({ type, words: new RegExp(termSource(term)).exec(text)?.[0] ?? '' })),
  );
  const words = found.reduce(
    (longest, each) => (each.words.length > longest.length ? each.words : longest),
    '',
  );
  const types = found.filter((each) => words !== '' && each.words === words).map((each) => each.type);
  return { words, types: [...new Set(types)] };
}

function kindsIn(text: string): TradeCode[][] {
  return matchesOf(KIND, text).map((match) => ROOM_KINDS.find((_, row) => match[row + 1])?.codes ?? []);
}

function tradeCodeOf(type: RoomType): TradeCode | undefined {
  for (const term of termsOf(type)) {
    const codes = kindsIn(fold(term)).flat();
    if (codes.includes('STE')) return 'STE';
    if (codes.length === 1) return codes[0];
  }
  return undefined;
}

/** A "deluxe twin" is the hotel's deluxe twin or its plain twin, and never its superior twin. */
function narrowByGrade(text: string, types: RoomType[]): RoomType[] {
  const asked = GRADES.filter((grade) => grade.test(text));
  if (asked.length === 0) return types;
  const graded = types.filter((type) => asked.some((grade) => grade.test(fold(termsOf(type).join(' ')))));
  return graded.length > 0
    ? graded
    : types.filter((type) => !GRADES.some((grade) => grade.test(fold(type.name))));
}
