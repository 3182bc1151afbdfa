// A fact beside its quote, and the tests that several fields share.
import type { RoomType } from '../../../hotel-scope/hotel.js';
import type { Fact } from '../../questions/facts.js';
import { squeeze } from '../../wording/fold.js';
import type { QuantityKind } from '../../wording/quantities.js';
import type { Passage } from '../passage.js';

export interface Claim {
  fact: Fact;
  /** The quote as the mail has it: folded, and widened to whole words. */
  words: string;
  /** Read only when asked for, since a list of names needs no reading. */
  passage: () => Passage;
  /** The room type that shares this fact's room line. */
  roomType: string | undefined;
  /** All the rooms of the request, by which "2 adults each" is multiplied. */
  roomTotal: number;
  roomTypes: RoomType[];
  isChange: boolean;
  /** The request's currency. */
  currency: string | undefined;
}

export type Test = (claim: Claim) => boolean;

/** Two columns that spaces line up. */
const OLD_AND_NEW = /\d\s{2,}\d/;

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
export const wholeNumber = ({ value }: Fact): number =>
  /^[-+]?\d{1,6}$/.test(value.trim()) ? Number(value) : NaN;

export const written: Test = ({ fact, words }) =>
  squeeze(fact.value) !== '' && squeeze(words).includes(squeeze(fact.value));

export function stated({ passage }: Claim, ...kinds: QuantityKind[]): number[] {
  return passage().quantities.flatMap(({ kind, value }) => (kinds.includes(kind) ? [value] : []));
}

/** A number with the right unit; failing any, a bare number, as in a table's cell. */
export function counted(...kinds: QuantityKind[]): Test {
  return (claim) => {
    const value = Math.abs(wholeNumber(claim.fact));
    const values = stated(claim, ...kinds);
    const mayBeBare = values.length === 0 || (claim.isChange && OLD_AND_NEW.test(claim.words));
    return values.includes(value) || (mayBeBare && claim.passage().numbers.includes(value));
  };
}

/** "Release 2 twins" adds none. */
export function signFits({ fact, passage }: Claim, of: 'rooms' | 'nights'): boolean {
  const signs = passage().differences.flatMap((each) =>
    each.of === of && each.sign !== 0 ? [each.sign] : [],
  );
  return signs.length === 0 || signs.includes(Math.sign(wholeNumber(fact)));
}
