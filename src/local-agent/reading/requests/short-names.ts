// A mail names a room type in full once, and then says "the twins".
import { tradeCodesOf } from '../../../booking/wording/room-types.js';
import type { CodesOf } from '../statements/said-rooms.js';
import type { SaidRoom, Statement } from '../statements/statement.js';
import type { Draft } from './draft.js';
import { isBed } from './room-lines.js';

type SaidType = NonNullable<SaidRoom['type']>;

/** More than any one booking has, which keeps the work for a long list linear. */
const MOST_TYPES = 20;

export function withShortNamesFilled(draft: Draft, codesOf: CodesOf): Draft {
  const types = draft.statements.flatMap(({ rooms }) => rooms.flatMap(({ type }) => type ?? []));
  const isExact = ({ words }: SaidType): boolean => codesOf(words).length === 1;
  if (types.every(isExact)) return draft;
  const exact = [...new Map(types.filter(isExact).map((type) => [type.key, type])).values()].slice(
    0,
    MOST_TYPES,
  );
  const isBedding = (room: SaidRoom): boolean =>
    (room.count === null || room.isBreakdown || isBed(room)) &&
    exact.some((type) => room.type && areBedsOf(room.type, type, codesOf));
  const filled = (room: SaidRoom, statement: Statement): SaidRoom => {
    const short = room.type;
    if (!short || isExact(short) || !onlyRefers(room, statement) || tradeCodesOf(short.words).length > 1)
      return room;
    const [meant, other] = exact.filter(({ key }) => codesOf(short.words).includes(key));
    return meant && !other ? { ...room, type: meant } : room;
  };
  const statements = draft.statements.map((each) => ({
    ...each,
    rooms: each.rooms.filter((room) => !isBedding(room)).map((room) => filled(room, each)),
  }));
  return { ...draft, statements };
}

/** A room with a count of its own may be a further one, of any type. */
function onlyRefers({ count, isDefinite, restates, change, age }: SaidRoom, { part }: Statement): boolean {
  return (
    age !== 'old' && (count === null || isDefinite || restates || change !== 0 || part.kind === 'subject')
  );
}

/** Where a "Deluxe Room" is made up as the guest wishes, "twin" names its beds and no room. */
function areBedsOf(beds: SaidType, { words, key }: SaidType, codesOf: CodesOf): boolean {
  const isBedWord =
    codesOf(beds.words).length === 0 && /^(?:DBL|TWN|,)+$/.test(tradeCodesOf(beds.words).join());
  return isBedWord && tradeCodesOf(words).length === 0 && codesOf(`${words} ${beds.words}`).join() === key;
}
