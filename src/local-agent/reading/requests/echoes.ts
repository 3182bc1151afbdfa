// A total that is said twice is the same total. A difference that is said twice would count twice.
import type { SaidRoom, Statement } from '../statements/statement.js';
import { says } from './draft.js';
import type { Findings } from './findings.js';
import { ADDITION } from './linking-words.js';

/** More than any one change has, which keeps the work for a long list linear. */
const MOST_DIFFERENCES = 50;

/** Without the differences that the subject repeats. Where the text may repeat one, it says so. */
export function withoutEcho(statements: Statement[], found: Findings): Statement[] {
  const inText = statements.filter((each) => each.part.kind !== 'subject' && differencesOf(each).length > 0);
  if (inText.length === 0) return withoutSummary(statements, found);
  inText.slice(0, MOST_DIFFERENCES).forEach((each, index) => {
    const earlier = inText.slice(0, index).flatMap(differencesOf);
    const echo = differencesOf(each).find((room) => earlier.some((other) => areAlike(room, other)));
    if (echo && each.kind === 'prose' && !says([each], ADDITION))
      found.doubt(
        'rooms_added',
        'ambiguous',
        'This may be a further change or the same one again.',
        echo.evidence,
      );
  });
  const told = inText.flatMap(differencesOf);
  const net = told.reduce((sum, { change, count }) => sum + change * (count ?? 0), 0);
  return statements.map((each) => {
    if (each.part.kind !== 'subject') return each;
    const rival = differencesOf(each).find(
      (room) =>
        room.count !== null &&
        (room.count * room.change !== net || !told.some((other) => mayBeOneType(room, other))) &&
        !told.some((other) => areAlike(room, other)),
    );
    if (rival)
      found.doubt(
        'rooms_added',
        'contradictory',
        'The subject gives another change of rooms.',
        rival.evidence,
      );
    return { ...each, rooms: each.rooms.filter(({ change }) => change === 0) };
  });
}

/** "Twin to double" in the subject says less than the text does. */
function withoutSummary(statements: Statement[], found: Findings): Statement[] {
  const typesIn = (inSubject: boolean): NonNullable<SaidRoom['type']>[] =>
    statements.flatMap(({ part, rooms }) =>
      (part.kind === 'subject') === inSubject ? rooms.flatMap(({ type }) => type ?? []) : [],
    );
  const told = new Set(typesIn(false).map(({ key }) => key));
  const isTold = told.size > 0;
  const rival = isTold ? typesIn(true).find(({ key }) => !told.has(key)) : undefined;
  if (rival)
    found.doubt('room_type', 'contradictory', 'The subject names another room type.', rival.evidence);
  return statements.map((each) =>
    isTold && each.part.kind === 'subject'
      ? { ...each, rooms: each.rooms.filter(({ count }) => count !== null) }
      : each,
  );
}

function differencesOf({ rooms }: Statement): SaidRoom[] {
  return rooms.filter(({ change }) => change !== 0);
}

function mayBeOneType(one: SaidRoom, other: SaidRoom): boolean {
  return !one.type || !other.type || one.type.key === other.type.key;
}

function areAlike(one: SaidRoom, other: SaidRoom): boolean {
  return mayBeOneType(one, other) && one.change === other.change && one.count === other.count;
}
