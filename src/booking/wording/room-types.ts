// From a mail's words for a room to the hotel's codes.
import type { RoomType } from '../../hotel-scope/hotel.js';
import { fold, squeeze } from './fold.js';
import { pattern } from './patterns.js';
import { perTable } from './per-table.js';
import { KINDS, termsOf, type Traits, traitsIn, traitsOf } from './room-traits.js';
import { ROOM_NOUN, TRADE_CODES } from './room-vocabulary.js';

interface SoldType extends Traits {
  code: string;
  /** What words must say to name this type in full. */
  marks: string[];
}

interface Catalogue {
  types: SoldType[];
  /** The traits and own words by which the hotel names any of its types. */
  inUse: Set<string>;
  /** A rooming list names the same few room types thousands of times. */
  answers: Map<string, string[]>;
}

const NOUN = pattern(ROOM_NOUN, 'g');
const TRADE_TABLE: RoomType[] = TRADE_CODES.map((code) => ({
  code,
  name: code,
  aliases: [],
  max_guests: null,
}));
/** A hotel that lacks these has nothing like them. Any other quality may be a wish, or the sender's own word. */
const BINDING = new Set([...Object.keys(KINDS).filter((kind) => kind !== 'family'), 'presidential', 'royal']);
const WIDTHS = ['king', 'queen'];
const OFFERS_CHOICE = /\bor\b|[/或]|หรือ|または/;

const catalogueOf = perTable(buildCatalogue);
const MOST_REMEMBERED = 1000;

/**
 * The codes that the words can mean: none, one, or several when they are ambiguous.
 * The hotel's codes, names and aliases come first, then the types that have all that the words ask for.
 */
export function matchRoomTypes(wording: string, roomTypes: RoomType[]): string[] {
  const table = roomTypes.length > 0 ? roomTypes : TRADE_TABLE;
  const catalogue = catalogueOf(table);
  const { answers } = catalogue;
  if (answers.size >= MOST_REMEMBERED) answers.clear();
  const codes = answers.get(wording) ?? namedExactly(wording, table) ?? described(wording, catalogue);
  answers.set(wording, codes);
  return [...codes];
}

/** What the words mean in the trade, whatever the hotel calls it. */
export function tradeCodesOf(wording: string): string[] {
  return matchRoomTypes(wording, []);
}

/** Whether the hotel also sells this type with something more, as a "Deluxe Zen Room" beside its "Deluxe Room". */
export function hasFinerTypes(code: string, roomTypes: RoomType[]): boolean {
  const { types } = catalogueOf(roomTypes);
  const plain = types.find((type) => type.code === code);
  return types.some(
    (finer) =>
      plain &&
      finer.marks.length > plain.marks.length &&
      hasKind(finer, plain) &&
      hasBeds(finer, plain) &&
      isNamedInFull(plain, finer),
  );
}

function buildCatalogue(table: RoomType[]): Catalogue {
  const types = table.map((type): SoldType => {
    const traits = traitsOf(type);
    const marks = [...traits.named, ...(type.name === type.code ? [] : traitsIn(type.name).ownWords)];
    return { ...traits, code: type.code, marks: marks.filter((mark) => !WIDTHS.includes(mark)) };
  });
  return { types, inUse: new Set(types.flatMap(wordsOf)), answers: new Map() };
}

function wordsOf({ named, ownWords }: Traits): string[] {
  return [...named, ...ownWords];
}

function namedExactly(wording: string, table: RoomType[]): string[] | undefined {
  return [squeeze, withoutNoun]
    .map((keyOf) => {
      const key = keyOf(wording);
      return table.filter((type) => key !== '' && termsOf(type).some((term) => keyOf(term) === key));
    })
    .find((named) => named.length > 0)
    ?.map(({ code }) => code);
}

function withoutNoun(words: string): string {
  return squeeze(fold(words).replace(NOUN, '')).replace(/s$/, '');
}

function described(wording: string, catalogue: Catalogue): string[] {
  const choices = fold(wording).split(OFFERS_CHOICE);
  // "Twin or suite" is two types, where "twin suite" is one.
  const offersKind = choices.length > 1 && kindsOf(traitsIn(wording)).length > 0;
  const meant = (offersKind ? choices : []).map((choice) => fitting(choice, catalogue));
  const areSeveral = new Set(meant.filter((codes) => codes.length > 0).map(String)).size > 1;
  if (!areSeveral) return fitting(wording, catalogue);
  return catalogue.types.map(({ code }) => code).filter((code) => meant.flat().includes(code));
}

function fitting(wording: string, { types, inUse }: Catalogue): string[] {
  const said = traitsIn(wording);
  const asked = { ...said, ownWords: new Set([...said.ownWords].filter((word) => inUse.has(word))) };
  const candidates = types.filter(
    (type) => hasKind(type, asked) && hasBeds(type, asked) && hasQualities(type, asked, inUse),
  );
  const isPointedAt = (type: SoldType): boolean =>
    sharesBeds(type, asked) || wordsOf(type).some((word) => wordsOf(asked).includes(word));
  if (!candidates.some(isPointedAt)) return [];
  // "King, deluxe" is the Deluxe King, and not the Deluxe Sea View King.
  const whole = candidates.filter((type) => isNamedInFull(type, asked) && isPointedAt(type));
  return (whole.length > 0 && asked.beds.size < 2 ? whole : candidates).map(({ code }) => code);
}

function isNamedInFull({ marks }: SoldType, asked: Traits): boolean {
  return marks.every((mark) => wordsOf(asked).includes(mark));
}

function kindsOf({ named }: Traits): string[] {
  return [...named].filter((name) => name in KINDS);
}

/** Nobody gets a villa by asking for a king. */
function hasKind(type: SoldType, asked: Traits): boolean {
  return kindsOf(type).length === 0 || kindsOf(type).some((kind) => asked.named.has(kind));
}

function sharesBeds(type: SoldType, asked: Traits): boolean {
  return [...asked.beds].some((bed) => type.beds.has(bed));
}

/** A type that names no beds has the usual ones, and a suite has any. */
function hasBeds(type: SoldType, asked: Traits): boolean {
  const [width, askedWidth] = [type, asked].map(({ named }) => WIDTHS.filter((each) => named.has(each)));
  if (width?.length && askedWidth?.some((each) => !width.includes(each))) return false;
  if (asked.beds.size === 0 || sharesBeds(type, asked)) return true;
  return type.beds.size === 0 && (kindsOf(type).length > 0 || !asked.beds.has('TRP'));
}

/** A "deluxe twin" is the hotel's deluxe twin, or the plain twin of a hotel that has nothing deluxe. It is never its garden twin. */
function hasQualities(type: SoldType, asked: Traits, inUse: Set<string>): boolean {
  const lacking = wordsOf(asked).filter((word) => !wordsOf(type).includes(word) && !WIDTHS.includes(word));
  return lacking.every((word) => !inUse.has(word) && !BINDING.has(word) && isNamedInFull(type, asked));
}
