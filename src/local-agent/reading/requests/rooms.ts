import { cue } from '../../../booking/wording/patterns.js';
import { tradeCodesOf } from '../../../booking/wording/room-types.js';
import type { SaidRoom, Statement } from '../statements/statement.js';
import { asksFor, hasRooms, hasStay } from './draft.js';
import type { Findings } from './findings.js';
import { isBed, isOfKind, totalOf, writeLines } from './room-lines.js';
import type { LineKeys, RoomLine } from './room-lines.js';
import { tallyRooms } from './room-tally.js';

const LOOKS_BACK = cue('[a-z]{3,}ed, had, was, were, saw, thought');

/** The rooms of a booking, which every part that names them must agree on. */
export function readRooms(statements: Statement[], found: Findings): LineKeys {
  const isAskedFor = statements.some(
    (each) => hasRooms([each]) && (asksFor(each, 'new_booking') || hasStay([each])),
  );
  const asked = statements.filter((each) => !isSideQuestion(each) && !(isAskedFor && onlyMentions(each)));
  const relevant = asked.some(({ rooms }) => rooms.some(({ type }) => type)) ? asked : statements;
  const byPart = new Map<string, Statement[]>();
  for (const statement of relevant) {
    const group = byPart.get(statement.part.id) ?? [];
    byPart.set(statement.part.id, group);
    group.push(statement);
  }
  // In "a suite with a king bed", the bed is no further room.
  const namesRoom = relevant.some(({ rooms }) => rooms.some((room) => room.type && !isBed(room)));
  const isCurrent = (room: SaidRoom): boolean => room.age !== 'old' && !(namesRoom && isBed(room));
  const tallies = [...byPart.values()]
    .map((group) => tallyRooms(group, isCurrent, found))
    .filter((lines) => lines.length > 0);
  doubtUntypedRow(relevant, found);
  const complete = tallies.find(isComplete);
  const listed = listedRooms(relevant);
  // A total that the rows come to is no count of its own.
  const isCounted = relevant.some(({ rooms }) =>
    rooms.some(
      ({ type, count, implied }) =>
        count !== null && !implied && (type !== null || count !== totalOf(listed ?? [])),
    ),
  );
  const lines = complete ?? (isCounted ? null : listed) ?? tallyRooms(relevant, isCurrent, found);
  const rival = complete && [...tallies, listed ?? []].find((other) => !agrees(other, complete));
  if (rival) {
    const evidence = rival[0]?.count?.evidence ?? rival[0]?.type?.evidence;
    found.doubt('room_count', 'contradictory', 'Two parts of the mail ask for different rooms.', evidence);
  }
  return writeLines(lines, '', found);
}

/** The types in a rooming list must be the Order's. How many of each it has is not always shown. */
export function noteListedTypes(statements: Statement[], found: Findings): void {
  const types = statements.flatMap(({ kind, rooms }) =>
    kind === 'row' ? rooms.flatMap(({ type }) => type ?? []) : [],
  );
  const distinct = new Map(
    types.filter(({ words }) => tradeCodesOf(words).length === 1).map((type) => [type.key, type]),
  );
  writeLines(
    [...distinct.values()].map((type) => ({ type, count: null })),
    '',
    found,
  );
}

/** "How much would a suite be?" asks for no suite. */
function isSideQuestion(statement: Statement): boolean {
  return asksFor(statement, 'inquiry') && !asksFor(statement, 'new_booking');
}

function doubtUntypedRow(statements: Statement[], found: Findings): void {
  const rows = statements.filter(({ kind, rooms }) => kind === 'row' && rooms.length > 0);
  const untyped = rows.filter(({ rooms }) => rooms.every(({ type }) => !type));
  if (untyped[0] && untyped.length < rows.length)
    found.doubt('room_type', 'ambiguous', 'A row of the table has no room type.', untyped[0].evidence);
}

/** "We looked at the suite", beside a sentence that asks for other rooms. */
function onlyMentions(statement: Statement): boolean {
  const { rooms, kind, rest } = statement;
  const isProse =
    kind === 'prose' && !statement.isField && rooms.length > 0 && rooms.every(({ isDefinite }) => isDefinite);
  return isProse && !asksFor(statement, 'new_booking') && !hasStay([statement]) && LOOKS_BACK.test(rest);
}

function isComplete(lines: RoomLine[]): boolean {
  return lines.every(({ type, count }) => type && count);
}

function agrees(lines: RoomLine[], chosen: RoomLine[]): boolean {
  const keys = new Set(lines.map(({ type }) => type?.key));
  return [...keys].every((key) => {
    const [own, other] = [totalOf(lines, key), totalOf(chosen, key)];
    return own === 0 ? other > 0 || key === undefined : own === other;
  });
}

/**
 * A list with a type on each row and no counts: a row is a room, if the list shows who shares.
 * One name on each of several twin rows may be one room or two.
 */
function listedRooms(statements: Statement[]): RoomLine[] | null {
  const rows = statements.filter(({ kind }) => kind === 'row');
  const typed = rows.filter(({ rooms }) => rooms.length === 1 && rooms[0]?.type && rooms[0].count === null);
  const names = ({ details }: Statement): number =>
    details.filter(({ field }) => field === 'guest_name').length;
  const suites = typed.filter(({ rooms }) => isOfKind(rooms[0], 'STE')).length;
  const showsSharing =
    (typed.length === 1 && typed.every((row) => names(row) + row.quantities.length > 0)) ||
    typed.every(({ roomNumber }) => roomNumber !== null) ||
    typed.every(({ quantities }) => quantities.some(({ kind, value }) => kind === 'adults' && value > 1)) ||
    rows.some((row) => names(row) > 1 || (names(row) === 1 && row.rooms.length === 0)) ||
    typed.every(({ rooms }) => isOfKind(rooms[0], 'SGL') || (isOfKind(rooms[0], 'STE') && suites === 1));
  if (typed.length === 0 || !showsSharing || typed.some(({ rest }) => rest.includes('rooms:'))) return null;
  const rooms = new Map(typed.map((row) => [row.roomNumber ?? row, row.rooms[0]]));
  return [...rooms.values()].flatMap((room) =>
    room ? [{ type: room.type, count: { value: 1, evidence: room.evidence } }] : [],
  );
}
