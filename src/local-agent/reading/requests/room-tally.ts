// Adds up the rooms that a mail names, telling a further room from the same room said twice.
import { differInScript } from '../../../booking/wording/scripts.js';
import type { SaidRoom, Statement } from '../statements/statement.js';
import { asksFor, says } from './draft.js';
import type { Findings } from './findings.js';
import { ADDITION, RECAP } from './linking-words.js';
import { lineOf, totalOf } from './room-lines.js';
import type { RoomLine } from './room-lines.js';
import { roomRuns } from './room-runs.js';
import type { RoomRun } from './room-runs.js';
import { withTotals } from './room-totals.js';

export function tallyRooms(
  statements: Statement[],
  wanted: (room: SaidRoom) => boolean,
  found: Findings,
): RoomLine[] {
  const runs = roomRuns(statements, wanted);
  const lines: RoomLine[] = [];
  doubtOpening(runs, found);
  const known = new Map<string, number>();
  for (const run of runs) {
    const isFirst = lines.length === 0;
    const translates = differInScript(wordsOf(runs[0] ?? run), wordsOf(run));
    for (const [key, rooms] of countedByType(run, isFirst)) {
      const own = withoutBreakdown(rooms).map((room) => lineOf(room));
      if (translates && known.get(key) === totalOf(own)) continue;
      if (!isFirst && !areFurther(run, rooms, totalOf(own), known.get(key), found)) continue;
      known.set(key, (known.get(key) ?? 0) + totalOf(own));
      for (const line of own) lines.push(line);
    }
  }
  return withTotals(
    lines,
    runs.flatMap(({ rooms }) => rooms),
    found,
  );
}

function wordsOf({ statements }: RoomRun): string {
  return statements[0]?.rest ?? '';
}

/** A later sentence asks for its own rooms, so "the suite" before it may have been only a thought. */
function doubtOpening([first, second]: RoomRun[], found: Findings): void {
  const asks = ({ statements }: RoomRun): boolean => statements.some((each) => asksFor(each, 'new_booking'));
  const [room, other] = first?.rooms ?? [];
  if (!first || !second || !room?.isDefinite || other || asks(first) || !asks(second)) return;
  if (!second.rooms.some(({ type }) => type?.key === room.type?.key) && !says(second.statements, ADDITION))
    found.doubt(
      'room_type',
      'ambiguous',
      'The mail names a room type, and then asks for another.',
      room.evidence,
    );
}

function countedByType(run: RoomRun, isFirst: boolean): Map<string, SaidRoom[]> {
  const byType = new Map<string, SaidRoom[]>();
  for (const room of run.rooms) {
    const isPassing = room.implied && !room.certain && !isFirst && !run.followsClosely;
    if (!room.type || room.count === null || isPassing) continue;
    const earlier = byType.get(room.type.key);
    // "A single each, 2 singles in total": a total replaces an article, as any number does "the", and adds nothing to a number.
    if (
      !earlier ||
      earlier.every(
        ({ implied, isDefinite }) =>
          (room.restates && implied) || (isDefinite && !room.isFurther && !room.implied),
      )
    )
      byType.set(room.type.key, [room]);
    else if (!room.restates && !(room.isPart && room.change === 0 && room.age === null)) earlier.push(room);
  }
  return byType;
}

/** Whether a later run's rooms come on top of the `known` rooms of their type. Where that is unclear, it says so. */
function areFurther(
  run: RoomRun,
  [room]: SaidRoom[],
  count: number,
  known: number | undefined,
  found: Findings,
): boolean {
  const { statements, followsClosely } = run;
  const adds =
    (says(statements, ADDITION) && !says(statements, RECAP)) || run.rooms.some(({ change }) => change > 0);
  const asks = statements.some((each) => asksFor(each, 'new_booking'));
  const namesGuest = statements.some(
    ({ details, likelyNames }) =>
      likelyNames.length > 0 || details.some(({ field }) => field === 'guest_name'),
  );
  if (known === undefined) {
    if (
      !adds &&
      !asks &&
      (!followsClosely || room?.isDefinite) &&
      !namesGuest &&
      statements[0]?.kind === 'prose'
    ) {
      found.doubt(
        'room_type',
        'contradictory',
        'The mail names another room type, and not as a further room.',
        room?.evidence,
      );
    }
    return true;
  }
  if (adds && !room?.restates && (asks || !room?.implied)) return true;
  // "One twin needs a cot" is one of the twins.
  const isOneOfThem = count === 1 && (room?.isPart || !asks) && !(room?.age === 'new' && room.isAskedFor);
  if (count !== known && !isOneOfThem) {
    found.doubt(
      'room_count',
      'contradictory',
      'The mail gives two counts for one room type.',
      room?.evidence,
    );
  } else if (
    known === 1 &&
    !room?.isDefinite &&
    namesGuest &&
    (asks || followsClosely) &&
    !statements[0]?.isField
  ) {
    found.doubt('room_count', 'ambiguous', 'This may be a further room or the same one.', room?.evidence);
  }
  return false;
}

/** "3 twins (2 twins for guests, 1 twin for the guide)" is three. */
function withoutBreakdown(rooms: SaidRoom[]): SaidRoom[] {
  const [first, ...others] = rooms;
  if (!first || others.length < 2 || first.evidence.quote !== others[0]?.evidence.quote) return rooms;
  return first.count === totalOf(others.map((room) => lineOf(room))) ? [first] : rooms;
}
