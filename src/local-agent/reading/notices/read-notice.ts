// The title of a system's mail decides what it asks for, so its drafts are read as one request of that type.
import type { MailRequest } from '../../../booking/questions/facts.js';
import type { DateContext } from '../../../booking/wording/settle-dates.js';
import { composeRequest } from '../requests/compose-request.js';
import { type Draft, ownIntent, referenceOf } from '../requests/draft.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Statement } from '../statements/statement.js';
import { withRoomsReleased } from './room-status.js';
import { REMARK } from './small-print.js';
import type { Title } from './titles.js';

/** Null for a digest of several bookings, whose rows have their own say. */
export function readNotice(title: Title, drafts: Draft[], dates: DateContext): MailRequest | null {
  if (title.type === 'no_action') return { ...title, facts: [], doubts: [] };
  const references = new Set(drafts.flatMap(({ statements }) => referenceOf(statements)?.value ?? []));
  const said = drafts.flatMap((draft) => draft.statements);
  if (references.size !== 1 || ownIntent(said)?.weight === WEIGHT.overriding) return null;
  // What a guest has typed into a remark must not be lost under the title.
  const isTyped = ({ rest }: Statement): boolean => REMARK.test(rest);
  if (
    said.some(
      (each) =>
        isTyped(each) &&
        ['cancel_booking', 'amend_booking'].some(
          (type) =>
            type !== title.type &&
            each.intents.some((cue) => cue.type === type && cue.weight === WEIGHT.request),
        ),
    )
  )
    return null;
  const released = title.type === 'new_booking' ? null : withRoomsReleased(said);
  if (released)
    return composeRequest({ statements: released, inherited: null }, dates, {
      ...title,
      type: 'amend_booking',
    });
  const statements = said.map((each) => ({ ...each, intents: [] }));
  return composeRequest({ statements: withRoomsCounted(statements), inherited: null }, dates, title);
}

/** A system lists each room on a line of its own. It has shown them all if a count or a price vouches for them. */
function withRoomsCounted(statements: Statement[]): Statement[] {
  const rooms = statements.flatMap((each) => each.rooms);
  const listed = statements.filter(
    (each) => each.part.kind !== 'subject' && each.rooms.some(({ type }) => type),
  );
  const total = rooms.find(({ type, implied }) => !type && !implied)?.count;
  const isPriced = statements.some(({ details }) => details.some(({ field }) => field === 'total'));
  const isVouchedFor = total === undefined ? isPriced && listed.length === 1 : total === listed.length;
  const hasOwnCounts = listed.some(
    (each) => each.kind === 'row' && each.rooms.some(({ count }) => count !== null),
  );
  if (
    !isVouchedFor ||
    hasOwnCounts ||
    rooms.some(({ type, count, age }) => age === 'old' || (type && count !== null))
  )
    return statements;
  return statements.map((each) =>
    listed.includes(each)
      ? { ...each, kind: 'item', rooms: each.rooms.map((room) => (room.type ? { ...room, count: 1 } : room)) }
      : each,
  );
}
