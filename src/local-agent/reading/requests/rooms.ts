import { cue } from '../../../booking/wording/patterns.js';
import type { SaidRoom, Statement } from '../statements/statement.js';
import { hasRooms, hasStay } from './draft.js';
import type { Findings } from './findings.js';
import { totalOf } from './room-lines.js';
import type { RoomLine } from './room-lines.js';
import { tallyRooms } from './room-tally.js';

/** "One twin needs a cot" does not make the booking one twin. */
const ROOM_DETAIL = cue(
  'names?, smoking, floor, view, cot, needs?, should, must, near, with',
  '姓名, 名字, 无烟, 楼层',
);

const LOOKS_BACK = cue('[a-z]{3,}ed, had, was, were, saw, thought');

/** The rooms of a booking, which every part that names them must agree on. Returns each line's type key. */
export function readRooms(statements: Statement[], found: Findings): (string | undefined)[] {
  const isAskedFor = statements.some((each) => hasRooms([each]) && (asksToBook(each) || hasStay([each])));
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
  const isCounted = relevant.some(({ rooms }) =>
    rooms.some(({ count, implied }) => count !== null && !implied),
  );
  const lines = complete ?? (isCounted ? null : listed) ?? tallyRooms(relevant, isCurrent, found);
  const rival = complete && [...tallies, listed ?? []].find((other) => !agrees(other, complete));
  if (rival) {
    const evidence = rival[0]?.count?.evidence ?? rival[0]?.type?.evidence;
    found.doubt('room_count', 'contradictory', 'Two parts of the mail ask for different rooms.', evidence);
  }
  return writeLines(lines, '', found);
}

/** The rooms of a change: what is new, what it replaces, and what is added or released. */
export function readRoomChanges(statements: Statement[], found: Findings): (string | undefined)[] {
  const all = statements.flatMap(({ rooms }) => rooms);
  const aboutRooms = statements.filter(
    ({ rest, rooms }) =>
      !ROOM_DETAIL.test(rest) || rooms.some(({ age, count }) => age !== null || count !== 1),
  );
  // "They prefer separate beds" is the reason for a change, and no room in it.
  const namesRoom = all.some((each) => each.type && !isBed(each));
  const isReason = (room: SaidRoom): boolean => namesRoom && isBed(room) && room.age !== 'new';
  const tally = (wanted: (room: SaidRoom) => boolean): RoomLine[] =>
    tallyRooms(aboutRooms, (room) => wanted(room) && !isReason(room), found);
  const types = new Map(all.flatMap(({ type }) => (type ? [[type.key, type] as const] : [])));
  const soleType = types.size === 1 ? ([...types.values()][0] ?? null) : null;
  const differences = all.filter(({ change }) => change !== 0);
  const renewed = tally(({ age, change }) => age === 'new' && change === 0);
  const settlesAll = differences.every(({ type }) =>
    renewed.some((line) => line.count && (line.type ?? soleType)?.key === (type ?? soleType)?.key),
  );
  if (differences.length > 0 && !settlesAll) {
    return differences.map(({ type: own, count, change, evidence }, index) => {
      const type = own ?? soleType;
      if (type) found.fact('room_type', type.words, type.evidence, index + 1);
      if (count === null)
        found.doubt('rooms_added', 'missing', 'The mail does not say how many rooms.', evidence);
      else found.fact('rooms_added', count * change, evidence, index + 1);
      // "Add 2 twins, 6 twins in all": the planner holds the sum to the Order.
      const sum = all.findLast(
        (room) =>
          room.change === 0 &&
          room.count &&
          !room.implied &&
          room.age !== 'old' &&
          type &&
          room.type?.key === type.key,
      );
      if (sum?.count) found.fact('room_count', sum.count, sum.evidence, index + 1);
      return type?.key;
    });
  }
  // In "one of the two rooms", it is the one that changes.
  const hasPart = all.some(({ age, isPart }) => age === 'old' && isPart);
  const old = tally(({ age, isPart, type }) => age === 'old' && (isPart || type !== null || !hasPart));
  const countsRooms = old.length > 0 || all.some(({ type, implied }) => !type && !implied);
  const inPassing = tally(
    ({ type, age, change, count, implied }) =>
      (type !== null || !implied) &&
      age === null &&
      change === 0 &&
      (countsRooms || (count !== null && !implied)),
  );
  const current = renewed.length > 0 ? renewed : inPassing;
  if (old.length === 0 && current.length > 1 && current.some(({ count }) => !count))
    found.doubt('room_count', 'ambiguous', 'The mail names several room types, and not how many of each.');
  if (current.length > 0) writeLines(old, 'previous_', found);
  // Beside a new total, the difference only serves to check it.
  current.forEach(({ type }, index) => {
    const [own, other] = differences.filter((room) => room.type && room.type.key === type?.key);
    if (own?.count && !other && old.length === 0)
      found.fact('rooms_added', own.count * own.change, own.evidence, index + 1);
  });
  return writeLines(
    current.map((line) => ({ ...line, type: line.type ?? soleType })),
    '',
    found,
  );
}

function writeLines(lines: RoomLine[], prefix: '' | 'previous_', found: Findings): (string | undefined)[] {
  return lines.map(({ type, count }, index) => {
    if (type) found.fact(`${prefix}room_type`, type.words, type.evidence, index + 1);
    if (count) found.fact(`${prefix}room_count`, count.value, count.evidence, index + 1);
    return type?.key;
  });
}

/** "How much would a suite be?" asks for no suite. */
function isSideQuestion({ intents }: Statement): boolean {
  return (
    intents.some(({ type }) => type === 'inquiry') && !intents.some(({ type }) => type === 'new_booking')
  );
}

function doubtUntypedRow(statements: Statement[], found: Findings): void {
  const rows = statements.filter(({ kind, rooms }) => kind === 'row' && rooms.length > 0);
  const untyped = rows.filter(({ rooms }) => rooms.every(({ type }) => !type));
  if (untyped[0] && untyped.length < rows.length)
    found.doubt('room_type', 'ambiguous', 'A row of the table has no room type.', untyped[0].evidence);
}

function asksToBook({ intents }: Statement): boolean {
  return intents.some(({ type }) => type === 'new_booking');
}

/** "We looked at the suite", beside a sentence that asks for other rooms. */
function onlyMentions(statement: Statement): boolean {
  const { rooms, kind, rest } = statement;
  const isProse =
    kind === 'prose' && !statement.isField && rooms.length > 0 && rooms.every(({ isDefinite }) => isDefinite);
  return isProse && !asksToBook(statement) && !hasStay([statement]) && LOOKS_BACK.test(rest);
}

function isBed({ type, implied, count }: SaidRoom): boolean {
  return (implied || count === null) && /beds?$/i.test(type?.words ?? '');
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
  const showsSharing =
    typed.length === 1 ||
    typed.every(({ roomNumber }) => roomNumber !== null) ||
    rows.some((row) => names(row) > 1 || (names(row) === 1 && row.rooms.length === 0)) ||
    typed.every(({ rooms }) => rooms[0]?.type?.key === 'SGL');
  if (typed.length === 0 || !showsSharing || typed.some(({ rest }) => rest.includes('rooms:'))) return null;
  const rooms = new Map(typed.map((row) => [row.roomNumber ?? row, row.rooms[0]]));
  return [...rooms.values()].flatMap((room) =>
    room ? [{ type: room.type, count: { value: 1, evidence: room.evidence } }] : [],
  );
}
