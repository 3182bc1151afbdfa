import { BY_THE_GUEST } from '../statements/hedges.js';
import type { Statement } from '../statements/statement.js';
import { isOfKind } from './room-lines.js';

/** "Two of our staff are coming. Please book a single for each of them": the party's only head count is the rooms'. */
export function withGuestsCounted(statements: Statement[]): Statement[] {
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
