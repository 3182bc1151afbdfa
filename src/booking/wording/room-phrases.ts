// Finds the words that name a room type, by the trade's vocabulary and the hotel's own terms.
import type { RoomType } from '../../hotel-scope/hotel.js';
import { fold } from './fold.js';
import { NUMBER } from './numbers.js';
import { anyOf, matchesOf, pattern, raw, type Span, spanOf } from './patterns.js';
import { perTable } from './per-table.js';
import { termsOf, traitsOf, wordsFor } from './room-traits.js';
import { ANY_GRADE, ANY_KIND, OTHER_KINDS, QUALITIES, ROOM_NOUN, SUITE } from './room-vocabulary.js';

export type TypeFinder = (text: string) => Span[];

const IS_TRADE_WORD = pattern(`^${ANY_KIND}$`);
const BUILDING = `(?:${SUITE}|${OTHER_KINDS.villa}|${OTHER_KINDS.bungalow})`;
const THAI_NOUN = raw`(?:ห้อง(?:พัก)?(?:แบบ)?\s?)?`;
const NOUN_AFTER = raw`(?:[\s的の]?(?!ห้อง)${ROOM_NOUN}(?!\s?(?:x\s?)?[:]?\s?(?:no|type)))?`;
/** "Club floor", "garden wing". */
const PLACE = raw`(?:\s?${anyOf('floor, level, wing, view, category', '楼层, フロア, 棟')})?`;
/** Between the words of one type: "Double - Standard", "a king on the Club floor", "Deluxe (twin)". */
const JOINT = raw`(?:\s?[-,(、:・]?\s?|\s?(?:แบบ)?มี|\s(?:with|in|on)\s(?:an?\s|the\s)?)`;
const GAP = raw`(?:\.?\s?|\s?-\s?)`;
/** A form may give the beds a line of their own, below the grade. */
const BED_FIELD = raw`\s${anyOf('bed(?:ding)?(?: type)?', '床型, ベッド(?:タイプ)?')}\s?[:|]\s{0,8}`;
/** These name a room even without a noun, unlike "a standard" or "an executive". */
const RANK = `(?:${['superior', 'deluxe', 'premier'].map(wordsFor).join('|')})`;
const COUNT_FOLLOWS = raw`\s?[x*:]?\s?\d`;

export const roomTypeFinder = perTable(buildFinder);

const qualityWordsOf = perTable((roomTypes): RegExp =>
  pattern([ANY_GRADE, ...ownWordsOf(roomTypes).map(termSource)].join('|'), 'g'),
);

/** The words in folded text that can only be a room's quality, by the trade's vocabulary or the hotel's own. */
export function qualitiesIn(text: string, roomTypes: RoomType[]): Span[] {
  return matchesOf(qualityWordsOf(roomTypes), text).map(spanOf);
}

function buildFinder(roomTypes: RoomType[]): TypeFinder {
  const terms = roomTypes.flatMap(termsOf).sort((one, other) => other.length - one.length);
  // Of two that begin alike the longer must go first: "Twin Deluxe" before "twin", and "twin bedded" before "Twin".
  const isTrade = (term: string): boolean => IS_TRADE_WORD.test(fold(term));
  const own = terms.filter((term) => !isTrade(term)).map(termSource);
  const kind = `(?:${[...own, ANY_KIND, ...terms.filter(isTrade).map(termSource)].join('|')})`;
  const qualities = qualitiesOf(roomTypes);
  const phrase = pattern(qualities ? gradedPhrase(kind, qualities) : plainPhrase(kind, ANY_GRADE), 'g');
  // The whole phrase is too large a pattern to try on every line.
  const hint = pattern([kind, ANY_GRADE, qualities].filter(Boolean).join('|'));
  return (text) => (hint.test(text) ? matchesOf(phrase, text).map(spanOf) : []);
}

/** The source for the words by which this hotel tells rooms of one kind apart. Empty if it does not. */
function qualitiesOf(roomTypes: RoomType[]): string {
  const traits = roomTypes.map(traitsOf);
  const known = Object.keys(QUALITIES).filter((name) => traits.some(({ named }) => named.has(name)));
  const sources = [...known.map(wordsFor), ...ownWordsOf(roomTypes).map(termSource)];
  return sources.length > 0 ? `(?:${sources.join('|')})` : '';
}

function ownWordsOf(roomTypes: RoomType[]): string[] {
  return [...new Set(roomTypes.flatMap((type) => [...traitsOf({ ...type, code: '' }).ownWords]))];
}

function termSource(term: string): string {
  const words = fold(term.trim())
    .replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
    .replace(/[\s-]+/g, raw`[\s-]{0,3}`);
  return `${/^[a-z]/.test(words) ? raw`(?<![a-z](?<!\dx))` : ''}${words}${/[a-z]$/.test(words) ? raw`s?(?!(?!x\s?\d)[a-z])` : ''}`;
}

/** "Deluxe twin room", "twin or double", "superior room". */
function plainPhrase(kind: string, grade: string, lead = raw`(?:${grade}${GAP}){0,3}`, tail = ''): string {
  const one = raw`${kind}(?:\s?${ANY_GRADE}(?!\s?${kind}))?(?:\s?${BUILDING})?(?:[\s-]?bed(?:ded)?(?![a-z]))?${NOUN_AFTER}`;
  const alternative = raw`(?:\s?(?:/|or|或者?|หรือ|または|with(?=\s(?:twin|two|2|separate)))\s?${lead}${one}(?!\s?[x*]?\s?\d))?`;
  const bedless = raw`(?:${grade}\s?${ROOM_NOUN}|(?<=ห้อง${lead})${grade})`;
  return raw`${THAI_NOUN}(?:${grade}(?:\s?${ROOM_NOUN})?${BED_FIELD})?${lead}(?:${one}${alternative}|${bedless})${tail}`;
}

/** Where a hotel has several types of one kind, their qualities stand on either side of it, or alone after a count. */
function gradedPhrase(kind: string, qualities: string): string {
  const grade = `(?:${ANY_GRADE}|${qualities})`;
  const bedsFollow = raw`\s?${ROOM_NOUN}(?:\swith\s(?:an?\s)?|\s?-?\s?|,\s?(?!${kind}${COUNT_FOLLOWS}))(?=${kind})`;
  const lead = raw`(?:${grade}${PLACE}(?:${bedsFollow}|${GAP}|[的の・]|付きの?|\s?(?:แบบ)?มี)){0,4}`;
  const startsNext = raw`(?:\s?${grade}){0,3}[\s的の]?(?:${kind}|${ROOM_NOUN})`;
  const beds = raw`\s?\((?:all\s|全部做?)?${ANY_KIND}(?:\sor\s${ANY_KIND})?(?:\sbed(?:s|ding)?)?\)`;
  const tail = raw`(?:${JOINT}${qualities}${PLACE}(?!${startsNext})|${beds}){0,3}`;
  const run = raw`${qualities}(?:[\s・]?${qualities}|${JOINT}${qualities}(?!${startsNext})|${beds}){0,3}`;
  const afterCount = raw`(?<=\d\s?[x*间]?\s?|(?:${NUMBER}|\ban?)\s(?=${RANK}))${run}(?=\s?(?:$|[,.;+&(░、。@]|and\b|for\b|from\b))`;
  const beforeCount = raw`${run}(?=[\sを]?(?:[x*]\s?\d|${NUMBER}\s?(?:[间室栋]|rooms?|ห้อง)))`;
  const ranked = raw`(?=${RANK}(?:[\s・]?${qualities}|${beds})|${qualities}\s${RANK})${run}`;
  return [plainPhrase(kind, grade, lead, tail), afterCount, beforeCount, ranked].join('|');
}
