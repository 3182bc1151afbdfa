// A change of rooms often goes on to say what it leads to. That outcome is a check, and no further change.
import type { SaidRoom, Statement } from '../statements/statement.js';

/** "Change 1 twin to a double, which makes 2 twins and 1 double" becomes two differences and their sums. */
export function withOutcomeApart(statements: Statement[]): Statement[] {
  const typed = statements.flatMap(({ rooms }) => rooms).filter(({ type }) => type);
  const at = typed.findIndex(({ age }) => age === 'new');
  const [given, taken, outcome] = [typed[at - 1], typed[at], typed.slice(at + 1)];
  if (given?.age !== 'old' || !taken || !isExchange(given, taken) || !outcome.every(isPlainCount))
    return statements;
  const isOutcome = outcome.length > 1 || outcome[0]?.restates;
  if (!isOutcome || !outcome.some(({ type }) => type?.key === taken.type?.key)) return statements;
  const recast = (room: SaidRoom): SaidRoom => {
    if (room === given || room === taken) return { ...room, age: null, change: room === given ? -1 : 1 };
    return outcome.includes(room) ? { ...room, age: 'new', restates: false } : room;
  };
  return statements.map((each) => ({ ...each, rooms: each.rooms.map(recast) }));
}

function isExchange(given: SaidRoom, taken: SaidRoom): boolean {
  return given.count !== null && taken.count !== null && given.type?.key !== taken.type?.key;
}

function isPlainCount({ count, change, age, implied }: SaidRoom): boolean {
  return count !== null && change === 0 && age !== 'old' && !implied;
}

/** "Add a single, 4 rooms in all": beside a change of named types, a count with no type is of all the rooms. */
export function totalAfter(rooms: SaidRoom[]): SaidRoom | undefined {
  const typed = rooms.filter(({ type }) => type);
  const replaced = typed.find(({ age }) => age === 'old')?.type?.key;
  const isRelative = typed.some(
    ({ change, age, count, type }) =>
      count !== null && (change !== 0 || (replaced !== undefined && age === 'new' && type?.key !== replaced)),
  );
  return isRelative
    ? rooms.findLast((room) => !room.type && isPlainCount(room) && (room.restates || room.age === 'new'))
    : undefined;
}
