// Changes that say how many rooms come or go, and leave the rest to the Order.
import type { SaidRoom } from '../statements/statement.js';
import type { Findings } from './findings.js';
import type { LineKeys, RoomLine } from './room-lines.js';

type Exchange = [given: SaidRoom, taken: SaidRoom];

/** "Add 2 twins, 6 twins in all": the sum goes with the difference, and the planner holds both to the Order. */
export function writeDifferences(all: SaidRoom[], soleType: SaidRoom['type'], found: Findings): LineKeys {
  const exchanges = exchangesIn(all);
  const exchanged = new Set(exchanges.flat());
  const areAllTyped = all.every(({ type, restates }) => type !== null || restates);
  const counted = all.filter(
    (room) => room.type && room.count && room.change === 0 && !room.implied && !exchanged.has(room),
  );
  const byType = (rooms: SaidRoom[]): Map<string | undefined, SaidRoom> =>
    new Map(rooms.map((room) => [room.type?.key, room]));
  const sums = byType(counted.filter(({ age }) => age !== 'old'));
  const held = byType(counted.filter(({ age, isPart }) => age === 'old' && !isPart));
  const keys = all
    .filter(({ change }) => change !== 0)
    .map((room, index) => {
      const type = room.type ?? soleType;
      if (type) found.fact('room_type', type.words, type.evidence, index + 1);
      writeDifference(room, areAllTyped, index + 1, found);
      const [before, sum] = [held.get(type?.key), sums.get(type?.key)];
      if (before?.count) found.fact('previous_room_count', before.count, before.evidence, index + 1);
      if (sum?.count && room.count !== null) found.fact('room_count', sum.count, sum.evidence, index + 1);
      return type?.key;
    });
  return [...keys, ...exchanges.map((each, index) => writeExchange(each, keys.length + index + 1, found))];
}

function writeDifference(room: SaidRoom, areAllTyped: boolean, line: number, found: Findings): void {
  const { type, count, change, evidence, isAll } = room;
  // A number that no room has claimed may be this one's.
  const isBare = type !== null && change < 0 && areAllTyped;
  if (count !== null) found.fact('rooms_added', count * change, evidence, line);
  else if (isBare && isAll) found.fact('room_count', 0, evidence, line);
  else if (isBare && !/[a-z]/i.test(type.words)) {
    // 取消单人间 does not say whether there are several, so it holds only where there is one.
    found.fact('rooms_added', -1, evidence, line);
    found.fact('previous_room_count', 1, evidence, line);
  } else found.doubt('rooms_added', 'missing', 'The mail does not say how many rooms.', evidence);
}

/** In one sentence, counted rooms and what they become. */
function exchangesIn(rooms: SaidRoom[]): Exchange[] {
  const differing = new Set(rooms.filter(({ change }) => change !== 0).map(({ type }) => type?.key));
  // "Twins 10 -> 8", where no difference says the same.
  const isRecounted = ({ type }: SaidRoom): boolean => !differing.has(undefined) && !differing.has(type?.key);
  return rooms.flatMap((given, index): Exchange[] => {
    const taken = rooms[index + 1];
    const isPair =
      given.age === 'old' &&
      given.count !== null &&
      taken?.age === 'new' &&
      taken.evidence.quote === given.evidence.quote;
    return isPair && given.type && taken.type && (given.type.key !== taken.type.key || isRecounted(given))
      ? [[given, taken]]
      : [];
  });
}

function writeExchange([given, taken]: Exchange, line: number, found: Findings): string | undefined {
  for (const [prefix, { type, count, evidence }] of [
    ['previous_', given],
    ['', taken],
  ] as const) {
    if (type) found.fact(`${prefix}room_type`, type.words, type.evidence, line);
    if (count !== null) found.fact(`${prefix}room_count`, count, evidence, line);
  }
  return taken.type?.key;
}

/** Beside a new total, a type's only difference serves to check it. */
export function writeChecks(totals: RoomLine[], differences: SaidRoom[], found: Findings): void {
  const only = new Map<string, SaidRoom | null>();
  for (const room of differences)
    if (room.type) only.set(room.type.key, only.has(room.type.key) ? null : room);
  totals.forEach(({ type }, index) => {
    const own = type && only.get(type.key);
    if (own?.count) found.fact('rooms_added', own.count * own.change, own.evidence, index + 1);
  });
}
