// A system gives each room of a booking a block of lines, under a heading such as "Room 2 of 3".
import { fold } from '../../../booking/wording/fold.js';
import { anyOf, pattern, raw } from '../../../booking/wording/patterns.js';
import type { Statement } from '../statements/statement.js';
import { soleTypeOf } from './draft.js';

const HEADING = pattern(
  raw`^[^\p{L}\d]{0,12}(?:${anyOf('room(?: stay)?, rm, unit', '房间, 客[室房], お?部屋, ห้อง(?:พัก)?(?:ที่)?')}\s?#?\s?(\d\d?)(?:\s?(?:of|/|จาก)\s?\d\d?)?|第?(\d\d?)(?:室目|间房?(?<=第\d\d?间房?)))(?![\d\p{L}]|\s[a-z])`.replaceAll(
    raw`\p{L}`,
    raw`a-z\u0e00-\u9fff`,
  ),
);
/** A block's price stands within this many statements of its room. */
const LONGEST_BLOCK = 12;

function numberOf({ evidence, kind }: Statement): number {
  return kind === 'row'
    ? NaN
    : Number(
        HEADING.exec(fold(evidence.quote.slice(0, 40)))
          ?.slice(1)
          .find(Boolean),
      );
}

/** Each block is one room, and the rate in it is that room's. */
export function withRoomBlocks(statements: Statement[]): Statement[] {
  const starts: number[] = [];
  statements.forEach((each, index) => {
    if (numberOf(each) === starts.length + 1) starts.push(index);
  });
  if (starts.length === 0) return statements;
  // The last block is as long as the one before it.
  const [before, last = 0] = starts.length > 1 ? starts.slice(-2) : [];
  const end = before === undefined ? Infinity : 2 * last - before;
  const blocks = starts.map((start, index) =>
    statements.slice(start, Math.min(starts[index + 1] ?? end, start + LONGEST_BLOCK)),
  );
  const heads = blocks.map((block) => block.find(({ rooms }) => rooms.some(({ type }) => type)));
  const isOneRoom = (head: Statement | undefined, index: number): boolean =>
    !!head &&
    soleTypeOf(head) !== undefined &&
    !!blocks[index]?.every(({ rooms }) =>
      rooms.every(({ count, restates, change }) => change === 0 && (restates || (count ?? 1) === 1)),
    );
  if (!heads.every(isOneRoom)) return statements;
  const recast = new Map(
    blocks.flatMap((block, index) => block.map((each) => [each, inBlock(each, heads[index], block[0])])),
  );
  return statements.map((each) => recast.get(each) ?? each);
}

function inBlock(
  statement: Statement,
  head: Statement | undefined,
  heading: Statement | undefined,
): Statement {
  const roomKey = head && soleTypeOf(head);
  const details = statement.details.map((each) =>
    each.field === 'rate' ? { ...each, roomKey: each.roomKey ?? roomKey } : each,
  );
  const [room] = statement.rooms.filter(({ type }) => type);
  if (statement === head && room)
    return { ...statement, details, kind: 'item', rooms: [{ ...room, count: 1, implied: false }] };
  // What else a block says of its room is no further one.
  const isSame = ({ type, count }: Statement['rooms'][number]): boolean =>
    type ? type.key === roomKey && count === null : statement === heading || count === 1;
  return { ...statement, details, rooms: statement.rooms.filter((each) => !isSame(each)) };
}
