import { mergeRooms, roomCount } from '../orders/booking.js';
import type { RoomLine } from '../questions/actions.js';
import type { StatedRoom } from './stated-request.js';

export interface AmendedRooms {
  rooms: RoomLine[];
  /** False when the words could also mean other rooms than these. */
  isClear: boolean;
}

type Counts = Map<string | null, number>;

/** The rooms of a booking after a change. Only what the change names is changed. */
export function amendRooms(held: RoomLine[], stated: StatedRoom[]): AmendedRooms {
  if (stated.length === 0) return { rooms: held, isClear: true };
  const counts: Counts = new Map(held.map((line) => [line.room_type, roomCount(held, line.room_type)]));
  if (stated.some(releasesRest)) return keepOnly(counts, stated);
  if (restatesWhole(stated, counts)) {
    const rooms = stated.flatMap(({ type, count }) => (type ? [{ room_type: type.name, count }] : []));
    return { rooms: mergeRooms(rooms), isClear: true };
  }
  const lines = stated.map((line) => withPreviousType(line, counts));
  const isPlain = (line: StatedRoom): boolean => line.added === null && line.previousType === null;
  const relative = lines.filter((line) => !isPlain(line));
  // "Add a single, 4 rooms in all" and "release a twin, leaving 7" only check the outcome.
  const isTotal = (line: StatedRoom): boolean =>
    relative.length > 0 && isPlain(line) && line.type === null && line.previousCount === null;
  const outcomes = [
    restate(
      counts,
      lines.filter((line) => isPlain(line) && !isTotal(line)),
      relative,
    ),
    ...relative.map((line) =>
      line.previousType && line.type ? exchange(counts, line) : adjust(counts, line),
    ),
    ...lines
      .filter(isTotal)
      .map(
        ({ count }) =>
          count === total(counts) || relative.some(({ type }) => type && count === counts.get(type.name)),
      ),
  ];
  const rooms = [...counts]
    .filter(([, count]) => count !== 0)
    .map(([room_type, count]) => ({ room_type, count }));
  return { rooms, isClear: outcomes.every(Boolean) };
}

/** Whether a line does nothing but give rooms up. */
export function isRelease({ count, added }: StatedRoom): boolean {
  return added === null ? count === 0 : added < 0 && count === null;
}

function releasesRest({ type, previousType, count, added }: StatedRoom): boolean {
  return type === null && previousType === null && count === 0 && added === null;
}

/** "Keep the suite and cancel the rest". After fewer of a type than there are, "the rest" may be of that type alone. */
function keepOnly(counts: Counts, stated: StatedRoom[]): AmendedRooms {
  const kept = stated.filter((line) => !releasesRest(line));
  const rooms = kept.map(({ type, count }) => {
    const room_type = type?.name ?? soleType(counts) ?? null;
    return { room_type, count: count ?? counts.get(room_type) ?? null };
  });
  const isHeld = ({ room_type, count }: RoomLine): boolean => {
    const held = counts.get(room_type) ?? 0;
    return count === held || (counts.size === 1 && (count ?? 0) < held);
  };
  return {
    rooms: mergeRooms(rooms),
    isClear: rooms.every(isHeld) && kept.every(({ added }) => added === null),
  };
}

/** "Before: 4 singles and 1 twin. After: 6 singles" replaces all that the booking has. */
function restatesWhole(stated: StatedRoom[], counts: Counts): boolean {
  const before = stated.filter(({ previousType }) => previousType !== null);
  const names = new Set(before.map(({ previousType }) => previousType?.name));
  return (
    counts.size > 1 &&
    names.size === counts.size &&
    before.length === counts.size &&
    before.every(
      ({ previousType, previousCount }) => counts.get(previousType?.name ?? null) === previousCount,
    ) &&
    // Far fewer rooms are more likely an addition to the old ones than all that is left.
    2 * stated.reduce((sum, { count }) => sum + (count ?? 0), 0) >= total(counts) &&
    stated.every(({ type, count, added }) => added === null && (type === null) === (count === null))
  );
}

/** "Make one of the rooms a double" takes it from the only type that the booking has. */
function withPreviousType(line: StatedRoom, counts: Counts): StatedRoom {
  const name = soleType(counts);
  const takesSome =
    line.previousType === null && line.previousCount !== null && line.previousCount <= total(counts);
  return takesSome && name && line.type && line.type.name !== name
    ? { ...line, previousType: { ...line.type, name, codes: [name] } }
    : line;
}

function soleType(counts: Counts): string | null | undefined {
  return counts.size === 1 ? [...counts.keys()][0] : undefined;
}

function total(counts: Counts): number {
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

/** "3 twins", "make it 3 rooms", "a double instead". */
function restate(counts: Counts, lines: StatedRoom[], others: StatedRoom[]): boolean {
  const hasOtherChanges = others.length > 0;
  const [sole, before] = [soleType(counts), total(counts)];
  const wanted: Counts = new Map();
  for (const line of lines) {
    const type = line.type?.name ?? sole;
    if (type === undefined) return line.count === before && lines.length === 1;
    const count =
      line.count ?? counts.get(type) ?? (lines.length === 1 && sole !== undefined ? before : null);
    if (count === null) return false;
    wanted.set(type, (wanted.get(type) ?? 0) + count);
  }
  const bringsNewType = [...wanted.keys()].some((type) => !counts.has(type));
  const unnamed = [...counts.keys()].filter(
    (type) => !wanted.has(type) && !others.some((line) => (line.previousType ?? line.type)?.name === type),
  );
  const replaces = bringsNewType && unnamed.length > 0;
  if (replaces && !hasOtherChanges) unnamed.forEach((type) => counts.delete(type));
  wanted.forEach((count, type) => counts.set(type, count));
  // For 2 doubles and a single, "3 doubles" and "only 2 doubles" may be all of the rooms.
  const listsAll = lines.some(({ mayListAll, previousCount }) => mayListAll && previousCount === null);
  const mayBeAll = unnamed.length > 0 && !hasOtherChanges && (listsAll || total(wanted) === before);
  if (mayBeAll && !replaces) return false;
  // For 5 twins, "1 twin, 1 suite" is more likely an exchange than all that is left.
  if (bringsNewType && !hasOtherChanges && 2 * total(counts) <= before) return false;
  // With fewer rooms than before, "1 double" may as well mean one of them, or one more.
  return (
    !replaces || (!hasOtherChanges && total(counts) >= before && (sole !== undefined || lines.length > 1))
  );
}

/** "One more twin", "release 2 rooms", "from 2 twins to 3". */
function adjust(counts: Counts, line: StatedRoom): boolean {
  const type = (line.type ?? line.previousType)?.name ?? soleType(counts);
  if (type === undefined) return false;
  const before = counts.get(type) ?? 0;
  if (line.added === null) {
    counts.set(type, line.count ?? before);
    return line.count !== null;
  }
  counts.set(type, before + line.added);
  return line.count === null || line.count === before + line.added;
}

/** "Change 1 twin to a double". */
function exchange(counts: Counts, line: StatedRoom): boolean {
  const [from, to] = [line.previousType?.name ?? null, line.type?.name ?? null];
  if (from === to) return adjust(counts, line);
  const held = counts.get(from) ?? 0;
  const given = line.previousCount ?? Math.min(line.count ?? held, held);
  const [had, wanted] = [counts.get(to) ?? 0, line.count ?? given];
  // With twins already, "the double becomes 3 twins" may count those too. One room splits into two at most.
  const mayBeTotal =
    had > 0 &&
    wanted > given &&
    (line.previousCount === null || wanted === had + given || wanted > 2 * given);
  const isTotal = mayBeTotal && wanted === had + given && (line.previousCount === null || wanted > 2 * given);
  counts.set(from, held - given);
  counts.set(to, had + (isTotal ? given : wanted));
  // "Of the 5 twins, 1 becomes a suite" may have been read as five for one.
  const mayBePart = given > 2 * wanted || (given === held && given > 2 && given === 2 * wanted);
  return (
    line.added === null &&
    isTotal === mayBeTotal &&
    !mayBePart &&
    (line.previousCount !== null || given === held)
  );
}
