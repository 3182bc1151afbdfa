// A room type's name is a few traits, which people put in any order and language: a kind, its beds, a grade, a view.
import type { RoomType } from '../../hotel-scope/hotel.js';
import { fold } from './fold.js';
import { anyOf, matchesOf, pattern } from './patterns.js';
import {
  NOT_A_ROOM,
  OTHER_KINDS,
  QUALITIES,
  ROOM_KINDS,
  ROOM_NOUN,
  SUITE,
  TRADE_CODES,
} from './room-vocabulary.js';
import type { TradeCode } from './room-vocabulary.js';

export interface Traits {
  /** The trade codes that the words for its beds can mean. */
  beds: Set<TradeCode>;
  /** Keys of `KINDS` and `QUALITIES`. */
  named: Set<string>;
  /** What is left, which only a hotel's table gives a meaning: "Panorama", 星空. */
  ownWords: Set<string>;
}

/** The kinds that are more than a room with certain beds. */
export const KINDS: Record<string, string> = { suite: SUITE, ...OTHER_KINDS };

const BEDS = ROOM_KINDS.filter(({ codes }) => codes.length > 0 && !codes.includes('STE'));
const BED = pattern(BEDS.map(({ words }) => `(${words})`).join('|'), 'g');
const WIDTHS = Object.entries({
  king: anyOf('kings?', 'キング, คิง'),
  queen: anyOf('queens?', 'クイーン, ควีน'),
});
const readerOf = ([name, words]: [string, string]): [string, RegExp] => [name, pattern(words, 'g')];
const WIDTH_READERS = WIDTHS.map(readerOf);
const KIND_READERS = Object.entries(KINDS).map(readerOf);
const QUALITY_READERS = Object.keys(QUALITIES).map((name) => readerOf([name, wordsFor(name)]));
const FILLER = pattern(
  `${ROOM_NOUN}|${anyOf('with, and, or, the, for, of, in, on, at, to, de, la, le, no, view, bed(?:ded|ding|s)?, style, type, floor, size', '楼层, フロア, ビュー, ベッド, タイプ, แบบ, 床型, [间室]')}`,
  'g',
);
const OWN_WORD = /[a-z]{2,}|[\u30a1-\u30fa\u30fc]{2,}|[\u4e00-\u9fff]{2,}|[\u0e01-\u0e4e]{3,}/g;

/** A pattern source for all the ways to name a quality. */
export function wordsFor(quality: string): string {
  const { plain, loose } = QUALITIES[quality] ?? {};
  return [plain, loose].filter(Boolean).join('|');
}

export function traitsIn(wording: string): Traits {
  const whole = fold(wording).replace(NOT_A_ROOM, ' ');
  const found = (readers: [string, RegExp][]): string[] =>
    readers.flatMap(([name, words]) => (whole.search(words) >= 0 ? [name] : []));
  const bedWords = matchesOf(BED, whole);
  const named = new Set([...found(WIDTH_READERS), ...found(KIND_READERS)]);
  let rest = whole;
  for (const [name, words] of QUALITY_READERS) {
    const left = rest.replace(words, ' ');
    if (left !== rest) named.add(name);
    rest = left;
  }
  rest = rest.replace(BED, ' ');
  for (const [, words] of [...KIND_READERS, ...WIDTH_READERS]) rest = rest.replace(words, ' ');
  return {
    beds: new Set(bedWords.flatMap((match) => BEDS.find((_, row) => match[row + 1])?.codes ?? [])),
    named,
    ownWords: new Set(rest.replace(FILLER, ' ').match(OWN_WORD)?.map(singular)),
  };
}

function singular(word: string): string {
  return word.replace(/(?<=[a-z]{2}[^s])s$/, '');
}

export function termsOf(type: RoomType): string[] {
  return [type.code, type.name, ...type.aliases].filter((term) => term.trim() !== '');
}

/** All that a type's code, name and aliases say of it. */
export function traitsOf(type: RoomType): Traits {
  // The code DB may stand for a Deluxe Balcony, and STD for a Studio.
  const isTelling = type.name === type.code || TRADE_CODES.some((code) => code === type.code);
  const terms = [type.name, ...type.aliases, ...(isTelling ? [type.code] : [])].map(traitsIn);
  const ownWords = [...terms, traitsIn(type.code)].flatMap((each) => [...each.ownWords]);
  // The alias 双人间 does not make a double a twin too.
  const plainBeds = terms.filter(({ beds }) => beds.size === 1);
  const bedTerms = plainBeds.length > 0 ? plainBeds : terms;
  return {
    beds: new Set(bedTerms.flatMap(({ beds }) => [...beds])),
    named: new Set(terms.flatMap(({ named }) => [...named])),
    ownWords: new Set(ownWords),
  };
}
