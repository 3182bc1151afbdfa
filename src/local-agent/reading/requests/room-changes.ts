import { cue } from '../../../booking/wording/patterns.js';
import { THE_ROOM } from '../../../booking/wording/terms.js';
import type { SaidRoom, Statement } from '../statements/statement.js';
import type { Findings } from './findings.js';
import { isBed, type LineKeys, type RoomLine, writeLines } from './room-lines.js';
import { withoutEcho } from './echoes.js';
import { writeChecks, writeDifferences } from './room-differences.js';
import { totalAfter, withFinalList, withExchangeAsCheck, withOutcomeApart } from './room-outcome.js';
import { tallyRooms } from './room-tally.js';

/** "One twin needs a cot" does not make the booking one twin. */
const ROOM_DETAIL = cue(
  'names?, smoking, floor, view, cot, needs?, should, must, near, with',
  '姓名, 名字, 无烟, 楼层',
);

const LENGTHENS = cue('extend(?:ed)?, ext, prolong, shorten(?:ed)?, stay on', '续住, 延[长住泊], 多住, พักต่อ');

/** The rooms of a change: what is new, what it replaces, and what is added or released. */
export function readRoomChanges(said: Statement[], found: Findings): LineKeys {
  const statements = withOutcomeApart(withExchangeAsCheck(withFinalList(withoutEcho(said, found))));
  const total = totalAfter(statements.flatMap(({ rooms }) => rooms));
  const lineKeys = readChangedLines(
    statements.map((each) => ({ ...each, rooms: each.rooms.filter((room) => room !== total) })),
    found,
  );
  const lines = found.facts.reduce((last, { room_line }) => Math.max(last, room_line ?? 0), 0);
  if (total?.count) found.fact('room_count', total.count, total.evidence, lines + 1);
  return lineKeys;
}

function readChangedLines(statements: Statement[], found: Findings): LineKeys {
  const all = statements.flatMap(({ rooms }) => rooms);
  const tally = tallier(statements, found);
  const types = new Map(all.flatMap(({ type }) => (type ? [[type.key, type] as const] : [])));
  const soleType = types.size === 1 ? ([...types.values()][0] ?? null) : null;
  const differences = all.filter(({ change }) => change !== 0);
  // In "one of the two rooms", it is the one that changes, and a total is of all the rooms.
  const hasPart = all.some(({ age, isPart }) => age === 'old' && isPart);
  const renewed = tally(
    ({ age, change, type, restates }) => age === 'new' && change === 0 && !(hasPart && restates && !type),
  );
  const settlesAll = differences.every(({ type }) =>
    renewed.some((line) => line.count && (line.type ?? soleType)?.key === (type ?? soleType)?.key),
  );
  if (!settlesAll) return writeDifferences(all, soleType, found);
  const old = tally(({ age, isPart, type }) => age === 'old' && (isPart || type !== null || !hasPart));
  const countsRooms =
    old.length > 0 || statements.some(lengthensRooms) || all.some(({ type, implied }) => !type && !implied);
  const isUnmarked = ({ type, age, change, count, implied }: SaidRoom): boolean =>
    (type !== null || !implied) &&
    age === null &&
    change === 0 &&
    (countsRooms || (count !== null && !implied));
  const unmarked = tally(isUnmarked);
  const current = renewed.length > 0 ? renewed : unmarked;
  if (old.length === 0 && current.length > 1 && current.some(({ count }) => !count))
    found.doubt('room_count', 'ambiguous', 'The mail names several room types, and not how many of each.');
  const isLengthened =
    found.has('nights_added', 'departure_date', 'departure_day', 'departure_moved') &&
    !found.has('arrival_date');
  // Rooms that are not asked for say which booking is meant, and so must be the Order's: "extend one twin".
  const describes =
    old.length + renewed.length === 0 &&
    (!all.some((room) => isUnmarked(room) && room.isAskedFor) ||
      (isLengthened && statements.some(lengthensRooms)));
  if (current.length > 0) writeLines(describes ? current : old, 'previous_', found);
  if (isLengthened && current.length === 0) noteOneRoom(statements, found);
  if (old.length === 0) writeChecks(current, differences, found);
  return writeLines(
    current.map((line) => ({ ...line, type: line.type ?? soleType })),
    '',
    found,
  );
}

/** Adds up the wanted rooms, without those that are named for a wish or as a reason. */
function tallier(
  statements: Statement[],
  found: Findings,
): (wanted: (room: SaidRoom) => boolean) => RoomLine[] {
  const aboutRooms = statements.filter(
    ({ rest, rooms }) =>
      !ROOM_DETAIL.test(rest) || rooms.some(({ age, count }) => age !== null || count !== 1),
  );
  // "They prefer separate beds" is the reason for a change, and no room in it.
  const namesRoom = statements.some(({ rooms }) => rooms.some((each) => each.type && !isBed(each)));
  const isReason = (room: SaidRoom): boolean => namesRoom && isBed(room) && room.age !== 'new';
  return (wanted) => tallyRooms(aboutRooms, (room) => wanted(room) && !isReason(room), found);
}

function lengthensRooms({ rooms, rest }: Statement): boolean {
  return rooms.length > 0 && LENGTHENS.test(rest);
}

/** "Extend Mr Roe's room" is about one room, which need not be the whole booking. */
function noteOneRoom(statements: Statement[], found: Findings): void {
  const single = statements.find(({ rest }) => LENGTHENS.test(rest) && THE_ROOM.test(rest));
  if (!single) return;
  found.fact('previous_room_count', 1, single.evidence, 1);
  found.fact('room_count', 1, single.evidence, 1);
}
