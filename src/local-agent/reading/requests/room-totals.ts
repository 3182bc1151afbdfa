// Counts without a type ("Rooms: 3") go to types without a count. Any left over must agree with the sum.
import { fold } from '../../../booking/wording/fold.js';
import { THE_REST } from '../../../booking/wording/terms.js';
import type { SaidRoom } from '../statements/statement.js';
import type { Findings } from './findings.js';
import { lineOf, totalOf } from './room-lines.js';
import type { RoomLine } from './room-lines.js';

/** Unlike "one room on a high floor". */
const COUNT_FIELD = /^[^:：]{0,24}[:：]\s*[1１]\s*$/;
const LABELLED = /^[^:：]{0,24}[:：]/;

export function withTotals(lines: RoomLine[], said: SaidRoom[], found: Findings): RoomLine[] {
  const typed = said.filter(({ type }) => type);
  const untyped = said.filter(({ type }) => !type);
  const totals = untyped.filter(({ implied, isFurther }) => !implied || isFurther);
  const total = totals[0] ?? untyped[0];
  const [firstTyped] = typed;
  if (!firstTyped) return total ? [lineOf(total)] : [];

  const uncounted = uncountedTypes(lines, typed);
  const ownCounts = totals.filter(({ restates }) => !restates);
  const repeatsForm =
    lines.length === 0 &&
    typed.length > 1 &&
    ownCounts.length === typed.length &&
    typed.every(({ evidence }) => LABELLED.test(evidence.quote));
  const belongs = (count: SaidRoom, index: number): boolean =>
    LABELLED.test(count.evidence.quote) ||
    count.evidence.quote === uncounted[index]?.evidence.quote ||
    said.indexOf(count) > said.findIndex((room) => room === uncounted[index]);
  const arePaired = uncounted.length > 1 && ownCounts.length === uncounted.length && ownCounts.every(belongs);
  if (repeatsForm || (lines.length === 0 && arePaired)) {
    return (repeatsForm ? typed : uncounted).map((room, index) => lineOf(room, ownCounts[index]));
  }
  // In "2 rooms with a double bed", the article counts beds.
  const isOneType = typed.every(
    ({ type, implied, count, restates }) =>
      type?.key === firstTyped.type?.key &&
      (implied || count === null || (restates && count === 1 && /bed$/i.test(type?.words ?? ''))),
  );
  if (isOneType && (lines.length === 0 || totals.length > 0)) {
    const rival = totals.find(
      ({ count, isFurther, evidence }) =>
        count !== total?.count && (count !== 1 || isFurther || COUNT_FIELD.test(evidence.quote)),
    );
    if (rival)
      found.doubt('room_count', 'contradictory', 'The mail gives two numbers of rooms.', rival.evidence);
    return [lineOf(firstTyped, total)];
  }
  const rival = uncounted.length === 0 ? disagreeing(totals, said, totalOf(lines)) : undefined;
  if (rival)
    found.doubt(
      'room_count',
      'contradictory',
      'The rooms do not add up to the stated number.',
      rival.evidence,
    );
  return [...lines, ...uncounted.map((room) => lineOf(room, remainder(uncounted, total, lines)))];
}

/** What the total leaves for "the rest", where one sentence holds it all. */
function remainder(
  [room, other]: SaidRoom[],
  total: SaidRoom | undefined,
  lines: RoomLine[],
): SaidRoom | undefined {
  if (!room || other || !total?.count) return undefined;
  const { quote } = room.evidence;
  const isTogether =
    total.evidence.quote === quote && lines.every(({ count }) => count?.evidence.quote === quote);
  const count = total.count - totalOf(lines);
  return isTogether && count > 0 && THE_REST.test(fold(quote)) ? { ...room, count } : undefined;
}

/** Each type that is named as a room and never counted. */
function uncountedTypes(lines: RoomLine[], typed: SaidRoom[]): SaidRoom[] {
  const counted = new Set(lines.map(({ type }) => type?.key));
  const countedIn = new Set(lines.map(({ count }) => count?.evidence.quote));
  const named = typed.filter(
    ({ type, certain, evidence }) =>
      !counted.has(type?.key) && (certain || lines.length === 0 || countedIn.has(evidence.quote)),
  );
  return [...new Map(named.map((room) => [room.type?.key, room])).values()];
}

/** A smaller number in passing, after the rooms are named, is some of them: "one room on a high floor". */
function disagreeing(totals: SaidRoom[], said: SaidRoom[], sum: number): SaidRoom | undefined {
  const leading = new Set(
    said.slice(
      0,
      said.findIndex(({ type }) => type),
    ),
  );
  return totals.find((room) => {
    const inPassing =
      !leading.has(room) &&
      !room.restates &&
      !room.isFurther &&
      room.change === 0 &&
      !LABELLED.test(room.evidence.quote);
    return room.count !== sum && !(inPassing && (room.count ?? 0) < sum);
  });
}
