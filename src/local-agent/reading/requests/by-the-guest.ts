import { BY_THE_GUEST } from '../statements/hedges.js';
import type { Statement } from '../statements/statement.js';
import { isOfKind } from './room-lines.js';

/** "Two of our staff are coming. Please book a single for each of them": the party's only head count is the rooms'. */
export function withGuestsCounted(said: Statement[]): Statement[] {
  const statements = withoutOneEach(said);
  const [asking, other] = statements.filter(({ rooms }) => rooms.some(({ type }) => type));
  const room = asking?.rooms.length === 1 ? asking.rooms[0] : undefined;
  if (
    !asking ||
    other ||
    !room ||
    !isOfKind(room, 'SGL') ||
    !asking.doubts.some(({ note }) => note === BY_THE_GUEST)
  )
    return statements;
  const counts = statements
    .flatMap(({ quantities }) => quantities)
    .filter(({ kind }) => /adults|guests|children/.test(kind));
  const [heads] = counts;
  if (!heads || counts.some(({ value }) => value !== heads.value)) return statements;
  const rooms = [{ ...room, count: heads.value, implied: false, evidence: heads.evidence }];
  const doubts = asking.doubts.filter(({ note }) => note !== BY_THE_GUEST);
  return statements.map((each) => (each === asking ? { ...each, rooms, doubts } : each));
}

/** Where the rooms of one type are counted, "a room each" beside the names only shares them out. */
function withoutOneEach(statements: Statement[]): Statement[] {
  const rooms = statements.flatMap((each) => each.rooms);
  const types = new Set(rooms.flatMap(({ type }) => type?.key ?? []));
  if (types.size !== 1 || !rooms.some(({ count, implied }) => !implied && (count ?? 0) > 1))
    return statements;
  return statements.map((each) =>
    each.rooms.every(({ type }) => !type) && each.doubts.some(({ note }) => note === BY_THE_GUEST)
      ? { ...each, rooms: [], doubts: each.doubts.filter(({ note }) => note !== BY_THE_GUEST) }
      : each,
  );
}
