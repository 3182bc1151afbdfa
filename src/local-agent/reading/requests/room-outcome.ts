// A change of rooms often goes on to say what it leads to. That outcome is a check, and no further change.
import { cue } from '../../../booking/wording/patterns.js';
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

const FINAL = cue('final(?:ly)?', '最终(?:用房|房数)?[是为]?, 残る, ファイナル, สรุป');

export function givesFinal({ kind, rest, rooms }: Statement): boolean {
  return kind !== 'row' && FINAL.test(rest) && rooms.some((room) => room.type && isPlainCount(room));
}

/** After a difference, "final: 7 twins and 2 doubles" is what the booking comes to. */
export function withFinalList(statements: Statement[]): Statement[] {
  if (!statements.some(({ rooms }) => rooms.some(({ change, age }) => change !== 0 || age === 'old')))
    return statements;
  return statements.map((each) => {
    const from = givesFinal(each) ? each.rest.search(FINAL) : -1;
    const isFinal = (room: SaidRoom): boolean =>
      from >= 0 && room.start > from && room.type !== null && isPlainCount(room);
    return { ...each, rooms: each.rooms.map((room) => (isFinal(room) ? { ...room, age: 'new' } : room)) };
  });
}

/** Beside a list of the rooms as they will be, an exchange is two differences that must lead to it. */
export function withExchangeAsCheck(statements: Statement[]): Statement[] {
  const agesOf = ({ rooms }: Statement): string => [...new Set(rooms.map(({ age }) => age))].join();
  const outcome = statements.findLast(
    (each) =>
      agesOf(each) === 'new' && each.rooms.filter((room) => room.type && isPlainCount(room)).length > 1,
  );
  const listed = new Set(outcome?.rooms.map(({ type }) => type?.key));
  const explains = (each: Statement): boolean =>
    agesOf(each).endsWith('old,new') &&
    each !== outcome &&
    each.kind === 'prose' &&
    !each.isField &&
    each.rooms.every(({ type }) => type && listed.has(type.key));
  return statements.map((each) => (explains(each) ? { ...each, rooms: asDifferences(each.rooms) } : each));
}

function asDifferences(rooms: SaidRoom[]): SaidRoom[] {
  const [given, taken, other] = rooms.filter(({ change }) => change === 0);
  if (!given?.count || !taken || other) return [];
  return [
    ...rooms.filter(({ change }) => change !== 0),
    { ...given, age: null, change: -1 },
    { ...taken, age: null, change: 1, count: taken.count ?? given.count },
  ];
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
