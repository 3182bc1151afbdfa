// The facts of a release. What a word such as "the" takes for granted is an old value, which the rules hold against the Order.
import type { FactField } from '../../../booking/questions/facts.js';
import { REST_GOES } from '../../../booking/wording/fate-vocabulary.js';
import type { SaidRoom, Statement } from '../statements/statement.js';
import type { Findings } from './findings.js';
import type { LineKeys } from './room-lines.js';

type Line = Partial<Record<FactField, string | number | null>>;

export function releasesRooms(statements: Statement[]): boolean {
  return statements.some(({ rooms }) => rooms.some(({ fate }) => fate));
}

export function readReleases(statements: Statement[], found: Findings): LineKeys {
  const rooms = statements.flatMap((each) => each.rooms);
  const ofTheRest = statements.find(
    (each) => REST_GOES.test(each.rest) || each.rooms.some(({ fate }) => fate === 'excepted'),
  );
  rooms.forEach((room, index) => {
    for (const [field, value] of Object.entries(lineOf(room, ofTheRest !== undefined))) {
      if (value !== null) found.fact(field as FactField, value, room.evidence, index + 1);
    }
  });
  if (ofTheRest) found.fact('room_count', 0, ofTheRest.evidence, rooms.length + 1);
  return rooms.map(({ type }) => type?.key);
}

function lineOf({ type, fate, count: said, isAll, isDefinite }: SaidRoom, restGoes: boolean): Line {
  const room_type = type?.words ?? null;
  // 取消单人间 does not say whether there are several, so it holds only where there is one.
  const count = said ?? (isAll ? null : 1);
  const previous_room_count = said === null || isDefinite ? count : null;
  if (fate === 'added') return { room_type, rooms_added: count };
  if (fate === 'released') {
    return count === null
      ? { room_type, previous_room_type: room_type, room_count: 0 }
      : { room_type, previous_room_count, rooms_added: -count };
  }
  if (restGoes) return { room_type, previous_room_count, room_count: count };
  return said === null
    ? {}
    : { room_type, previous_room_type: room_type, previous_room_count: said, room_count: said };
}
