import type { RoomType } from '../../../hotel-scope/hotel.js';
import { squeeze } from '../../wording/fold.js';
import { REST_GOES } from '../../wording/fate-vocabulary.js';
import { matchRoomTypes } from '../../wording/room-types.js';
import { ONE_EACH, THE_REST, THE_ROOM } from '../../wording/terms.js';
import type { QuotedRoom } from '../passage.js';
import { type Claim, stated, sum, type Test, wholeNumber, written } from './claim.js';

const BOTH = /(?:both|neither)\s/;
const PLURAL = /(?:room|twin|double|single|triple|suite)s(?![a-z])/;

function sameType(one: string, other: string, roomTypes: RoomType[]): boolean {
  const codes = matchRoomTypes(one, roomTypes).join();
  return codes === ''
    ? squeeze(other).includes(squeeze(one))
    : codes === matchRoomTypes(other, roomTypes).join();
}

export const roomType: Test = (claim) => {
  const { fact, roomTypes } = claim;
  const named = claim.passage().rooms.flatMap(({ type }) => type ?? []);
  if (named.some((type) => sameType(fact.value, type, roomTypes))) return true;
  // The scanner knows the words for a code, and has passed these over: "double check", "Suite 400".
  const standsAlone = claim.passage().cells.some((cell) => squeeze(cell) === squeeze(fact.value));
  if (matchRoomTypes(fact.value, roomTypes).length > 0 && !standsAlone) return false;
  // "Suite" cut from "presidential suite", or "twin" from "twin or double", says less than the mail.
  return written(claim) && !named.some((type) => squeeze(type).includes(squeeze(fact.value)));
};

function holdsOne(code: string, roomTypes: RoomType[]): boolean {
  return code === 'SGL' || roomTypes.some((type) => type.code === code && type.max_guests === 1);
}

/** "Remove the doubles", or with no type, "cancel the rest". */
function releasesAll({ passage, words, roomType: type }: Claim): boolean {
  const { rooms, differences } = passage();
  if (type === undefined) return REST_GOES.test(words) || rooms.some(({ fate }) => fate === 'excepted');
  const isReleased = differences.some(({ of, sign }) => of === 'rooms' && sign < 0);
  return isReleased && rooms.some(({ count }) => count === null);
}

export const roomCount: Test = (claim) => {
  const value = Math.abs(wholeNumber(claim.fact));
  const { rooms, numbers } = claim.passage();
  if (value === 0 && releasesAll(claim)) return true;
  if (value === 2 && BOTH.test(claim.words) && rooms.some(({ fate }) => fate)) return true;
  const isOwn = ({ type }: QuotedRoom): boolean =>
    type !== null && (claim.roomType === undefined || sameType(claim.roomType, type, claim.roomTypes));
  const countsOf = (some: QuotedRoom[]): number[] => some.flatMap(({ count }) => count ?? []);
  const own = countsOf(rooms.filter(isOwn));
  if (own.includes(value) || (own.length > 1 && sum(own) === value)) return true;
  if (
    own.every((count) => count === 1) &&
    ONE_EACH.test(claim.words) &&
    [...claim.passage().oneEach, ...countsOf(rooms)].includes(value)
  )
    return true;
  const [total = 0] = countsOf(rooms.filter(({ type }) => type === null));
  const left = total - sum(countsOf(rooms.filter(({ type }) => type !== null)));
  if (own.length === 0 && value > 0 && value === left && THE_REST.test(claim.words)) return true;
  // In a change, "from 2 to 3 twins" and "1 of the 3 twins" leave one number bare.
  const { isChange } = claim;
  if (own.length > 0 && !isChange && !rooms.some((room) => isOwn(room) && room.count === null)) return false;
  const others = [...countsOf(rooms.filter(({ type }) => isChange || type === null)), ...numbers];
  // "Two of our staff" may count the singles that another sentence asks for.
  if (
    rooms.length === 0 &&
    stated(claim, 'adults', 'guests').includes(value) &&
    matchRoomTypes(claim.roomType ?? '', claim.roomTypes).some((code) => holdsOne(code, claim.roomTypes))
  )
    return true;
  if (others.includes(value) || (value === 1 && rooms.length === 0 && THE_ROOM.test(claim.words)))
    return true;
  const singular = rooms.filter(
    (room) => isOwn(room) && room.count === null && !PLURAL.test(room.type ?? ''),
  );
  return singular.length > 0 && [1, singular.length].includes(value);
};
