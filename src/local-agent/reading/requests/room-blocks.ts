// A system gives each room of a booking a block of lines, under a heading such as "Room 2 of 3".
import { fold } from '../../../booking/wording/fold.js';
import { anyOf, pattern, raw } from '../../../booking/wording/patterns.js';
import type { SaidRoom, Statement } from '../statements/statement.js';
import { soleTypeOf } from './draft.js';

const LETTERS = raw`a-z\u0e00-\u9fff`;
const ROOM = anyOf('room(?: stay)?, rm, unit', '房间, 客[室房], お?部屋, ห้อง(?:พัก)?(?:ที่)?');
const HEADING = pattern(
  raw`^[^${LETTERS}\d]{0,12}(?:${ROOM}\s?#?\s?(\d\d?)(?:\s?(?:of|/|จาก)\s?\d\d?)?|(\d\d?)室目|第(\d\d?)间房?)(?![\d${LETTERS}]|\s[a-z])`,
);
/** A block's price stands within this many statements of its room. */
const LONGEST_BLOCK = 12;

function headingNumber({ evidence, kind }: Statement): number {
  const numbers = kind === 'row' ? [] : HEADING.exec(fold(evidence.quote.slice(0, 40)))?.slice(1);
  return Number(numbers?.find(Boolean));
}

/** Each block is one room, and the rate in it is that room's. */
export function withRoomBlocks(statements: Statement[]): Statement[] {
  const starts: number[] = [];
  statements.forEach((each, index) => {
    if (headingNumber(each) === starts.length + 1) starts.push(index);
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
  const isSame = ({ type, count }: SaidRoom): boolean =>
    type ? type.key === roomKey && count === null : statement === heading || count === 1;
  return { ...statement, details, rooms: statement.rooms.filter((each) => !isSame(each)) };
}
