// A notice that cancels one room of several lists them all, each with its status.
import { cue } from '../../../booking/wording/patterns.js';
import { asksFor, soleTypeOf } from '../requests/draft.js';
import type { Statement } from '../statements/statement.js';

const STANDS = cue(
  'ok, confirmed, active, booked, kept, unchanged',
  '保留, 有效, 有効, 正常, 已确认, 继続, 継続, ยืนยัน, คงเดิม',
);

/** The notice as a change that releases the cancelled rooms. Null unless some are cancelled and all others stand. */
export function withRoomsReleased(statements: Statement[]): Statement[] | null {
  const lines = statements.filter((each) => each.kind !== 'prose' && soleTypeOf(each) !== undefined);
  const cancelled = new Set(lines.filter((each) => asksFor(each, 'cancel_booking')));
  const listed = new Set(lines);
  const kept = lines.filter((each) => !cancelled.has(each));
  if (cancelled.size === 0 || kept.length === 0 || !kept.every(({ rest }) => STANDS.test(rest))) return null;
  return statements.map((each) => {
    const typed = cancelled.has(each) ? each.rooms.find(({ type }) => type) : undefined;
    const counted = each.rooms.find(({ count }) => count !== null) ?? typed;
    const rooms =
      typed && counted
        ? [{ ...counted, type: typed.type, count: counted.count ?? 1, change: -1, age: null }]
        : [];
    const isOfLine = listed.has(each);
    return {
      ...each,
      intents: [],
      rooms,
      quantities: isOfLine ? [] : each.quantities,
      details: isOfLine ? [] : each.details,
    };
  });
}
