// Adds up the rooms that one part of a mail names, telling a further room from the same room said twice.
import type { Evidence } from '../../../mail/findings.js';
import { BREAK } from '../layout/clause.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { SaidRoom, Statement } from '../statements/statement.js';
import type { Findings } from './findings.js';
import { ADDITION } from './linking-words.js';

export interface RoomLine {
  type: SaidRoom['type'];
  count: { value: number; evidence: Evidence } | null;
}

/** Rooms named together: in one sentence, or on the lines of one list. */
interface Run {
  statements: Statement[];
  rooms: SaidRoom[];
  followsClosely: boolean;
}

export function totalOf(lines: RoomLine[], key?: string): number {
  return lines.reduce(
    (total, { type, count }) => total + (key === undefined || type?.key === key ? (count?.value ?? 0) : 0),
    0,
  );
}

export function tallyRooms(
  statements: Statement[],
  wanted: (room: SaidRoom) => boolean,
  found: Findings,
): RoomLine[] {
  const runs = runsOf(statements, wanted);
  const all = runs.flatMap(({ rooms }) => rooms);
  const lines: RoomLine[] = [];
  for (const run of runs) addRun(lines, run, found);
  const counted = new Set(lines.map(({ type }) => type?.key));
  const besideCounted = new Set(lines.map(({ count }) => count?.evidence.quote));
  const named = all.filter(
    ({ type, certain, evidence }) =>
      type && !counted.has(type.key) && (certain || lines.length === 0 || besideCounted.has(evidence.quote)),
  );
  const uncounted = [...new Map(named.map((room) => [room.type?.key, room])).values()];
  const totals = all.filter(({ type }) => !type);
  return withTotals(lines, uncounted, totals, all, found);
}

function runsOf(statements: Statement[], wanted: (room: SaidRoom) => boolean): Run[] {
  const runs: Run[] = [];
  const seenRooms = new Set<string>();
  let [lastIndex, lastListed] = [-2, false];
  statements.forEach((statement, index) => {
    const sharesRoom = statement.roomNumber !== null && seenRooms.has(statement.roomNumber);
    const rooms = sharesRoom ? [] : joinedCells(statement).filter(wanted);
    if (rooms.length === 0) return;
    if (statement.roomNumber !== null) seenRooms.add(statement.roomNumber);
    const listed =
      statement.kind !== 'prose' ||
      /^\s?(?:░|(?:room|rm|房间)\s?#?\d)/.test(statement.rest) ||
      /^\s?(?:mrs?|ms)\b/.test(statement.rest);
    const last = runs.at(-1);
    if (last && listed && lastListed && (index - lastIndex <= 3 || statement.kind === 'row')) {
      last.statements.push(statement);
      last.rooms.push(...rooms);
    } else {
      runs.push({
        statements: [statement],
        rooms,
        followsClosely: index - lastIndex <= 2 && statement.break < BREAK.paragraph,
      });
    }
    [lastIndex, lastListed] = [index, listed];
  });
  return runs;
}

/** A row gives the type in one cell and the count in another. */
function joinedCells({ kind, rooms }: Statement): SaidRoom[] {
  if (kind !== 'row') return rooms;
  const live = rooms.filter(({ age }) => age !== 'old');
  const [typed, counts] = [live.filter(({ type }) => type), live.filter(({ type }) => !type)];
  const [type, count] = [typed[0], counts[0]];
  if (!type || !count || typed.length > 1 || type.count !== null) return rooms;
  return [
    ...rooms.filter(({ age }) => age === 'old'),
    { ...type, count: count.count, evidence: count.evidence },
  ];
}

function addRun(lines: RoomLine[], run: Run, found: Findings): void {
  const byType = new Map<string, SaidRoom[]>();
  for (const room of run.rooms) {
    if (
      !room.type ||
      room.count === null ||
      (room.implied && !room.certain && lines.length > 0 && !run.followsClosely)
    )
      continue;
    const group = byType.get(room.type.key) ?? [];
    byType.set(room.type.key, group);
    if (room.restates && group.every(({ implied }) => implied)) group.length = 0;
    if (group.length === 0 || !room.restates) group.push(room);
  }
  const [first] = run.statements;
  const adds =
    run.statements.some(({ rest }) => ADDITION.test(rest)) || run.rooms.some(({ change }) => change > 0);
  const asks = run.statements.some(({ intents }) => intents.some(({ type }) => type === 'new_booking'));
  const isFirst = lines.length === 0;
  for (const [key, group] of byType) {
    const own = withoutBreakdown(group).map(lineOf);
    const [known, now] = [totalOf(lines, key), totalOf(own)];
    const evidence = group[0]?.evidence;
    if (known === 0) {
      const belongs = isFirst || adds || asks || run.followsClosely || first?.kind !== 'prose';
      if (!belongs)
        found.doubt(
          'room_type',
          'contradictory',
          'The mail names another room type, and does not say that it is a further room.',
          evidence,
        );
      for (const line of own) lines.push(line);
    } else if (adds && !group[0]?.restates && !(group[0]?.implied && !asks)) {
      for (const line of own) lines.push(line);
    } else if (now !== known && !(now === 1 && !asks)) {
      found.doubt('room_count', 'contradictory', 'The mail gives two counts for one room type.', evidence);
    } else if (
      now === 1 &&
      first?.details.some(({ field }) => field === 'guest_name') &&
      first.intents.some(({ weight }) => weight === WEIGHT.request || weight === WEIGHT.hint)
    ) {
      found.doubt('room_count', 'ambiguous', 'This may be a further room or the same one.', evidence);
    }
  }
}

/** "3 twins (2 twins for guests, 1 twin for the guide)" is three. */
function withoutBreakdown(group: SaidRoom[]): SaidRoom[] {
  const [first, ...others] = group;
  const rest = others.reduce((total, { count }) => total + (count ?? 0), 0);
  return first &&
    others.length > 1 &&
    first.count === rest &&
    first.evidence.quote === others[0]?.evidence.quote
    ? [first]
    : group;
}

function lineOf({ type, count, evidence }: SaidRoom): RoomLine {
  return { type, count: count === null ? null : { value: count, evidence } };
}

/** Counts without a type ("Rooms: 3") go to types without a count; any left over must agree with the sum. */
function withTotals(
  lines: RoomLine[],
  uncounted: SaidRoom[],
  totals: SaidRoom[],
  all: SaidRoom[],
  found: Findings,
): RoomLine[] {
  const stated = totals.filter(({ implied, isFurther }) => !implied || isFurther);
  const [total] = stated.length > 0 ? stated : totals;
  const paired = (room: SaidRoom, count: SaidRoom | undefined): RoomLine => ({
    type: room.type,
    count: count ? lineOf(count).count : null,
  });
  if (
    uncounted.length > 1 &&
    lines.length === 0 &&
    stated.length >= uncounted.length &&
    stated.length <= uncounted.length + 1
  ) {
    const paid = stated.filter(({ restates }) => !restates);
    if (paid.length === uncounted.length) return uncounted.map((room, index) => paired(room, paid[index]));
  }
  const typed = all.filter(({ type }) => type);
  const isBed =
    lines.length === 1 &&
    stated.length > 0 &&
    typed.every(
      ({ type, implied, count }) => type?.key === lines[0]?.type?.key && (implied || count === null),
    );
  const [lone] = isBed ? typed : lines.length === 0 && uncounted.length === 1 ? uncounted : [];
  if (lone) {
    const rival = stated.find(({ count }) => count !== total?.count && (count !== 1 || typed.length > 1));
    if (rival)
      found.doubt('room_count', 'contradictory', 'The mail gives two numbers of rooms.', rival.evidence);
    return [paired(lone, total)];
  }
  if (typed.length === 0) return total ? [lineOf(total)] : [];
  const sum = totalOf(lines);
  const firstTyped = all.findIndex(({ type }) => type);
  const rival = stated.find((room) => {
    const isSubset =
      (room.count ?? 0) < sum &&
      !room.restates &&
      !room.isFurther &&
      room.change === 0 &&
      all.indexOf(room) > firstTyped &&
      !/^[^:]{0,24}:/.test(room.evidence.quote);
    return (
      room.count !== sum &&
      !isSubset &&
      !lines.some(
        ({ count }) =>
          count?.value === room.count && count.evidence.quote === room.evidence.quote && stated.length > 1,
      )
    );
  });
  if (rival && uncounted.length === 0)
    found.doubt(
      'room_count',
      'contradictory',
      'The rooms do not add up to the stated number.',
      rival.evidence,
    );
  return [...lines, ...uncounted.map(lineOf)];
}
