// A mail also names rooms that it does not ask for.
import { cue, raw, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import type { RoomMention } from '../../../booking/wording/rooms.js';
import { isSetAside } from './phrases.js';
import type { ScannedClause } from './statement.js';

/** A room's mention, with the words on both sides of it. */
interface Named {
  room: RoomMention;
  before: string;
  after: string;
  clause: ScannedClause;
}

export const DEFINITE = /\b(?:the|my|y?our|t?his|her)\s(?:(?:leader|guide|driver)'s\s)?$/;
export const STAYS_AS_IT_IS =
  /^(?:[与和及、░]|日期|\sand\s)*\s?(?:都?照旧|保留$|保留[。,]|都?不[变动]|はそのまま|(?:คง|เหมือน)เดิม|(?:is |are |stays? |remains? )?(?:unchanged|as (?:is|before|booked))|keeps? (?:the )?same)/;
const FALLBACK = cue(
  raw`if (?:[a-z░]+\s){0,6}(?:not available|unavailable|sold out|full), if (?:not|no|none), otherwise, failing that`,
  '如果?(?:没有|无), 若(?:没有|无)',
);
const LEFT_BLANK =
  /^\s?[:=]\s*(?:-|\/|nil|none|n\/a|无)?\s*$|^\s?:\s?n\/a\s|^\s?\/\s?[间室]|^\??[\s.]{2,}(?:-|nil|none|no)\s*$|^\s?\(\s{1,4}\)[间室]|^\s?_{2,}(?![_\d])/;
const COMPARED =
  /^\s(?:is|are|was|would be)\s(?:cheaper|dearer|too|more expensive|a (?:bit|little)|out of|beyond|not (?:needed|necessary|required))\b/;
const HOPED_FOR =
  /(?:(?:free|complimentary) upgrade to (?:an?|the)?\s?|(?:免费|[如若][^,]{0,6})升级[到为至]?|無料アップグレード.{0,4})$/;
const UNWANTED = /^(?:就?不[用需]?要了|不需要|は不要)/;
const CANCELS = /cancel|cxl|取消|不要了|ยกเลิก|キャンセル/;

export function wantedRooms(rooms: RoomMention[], clause: ScannedClause): RoomMention[] {
  const { rest } = clause.scan;
  if (rooms.length === 0) return [];
  const secondChoice = FALLBACK.exec(rest)?.index ?? Infinity;
  const isChange = rooms.some((room) => clause.ageAt(room) !== null) || CANCELS.test(rest);
  return rooms.filter((room) => {
    const named = { room, clause, before: textBefore(rest, room.start), after: textAfter(rest, room.end) };
    const isPassedOver =
      room.start >= secondChoice ||
      isLeftEmpty(named) ||
      staysAsItIs(named) ||
      isWeighedUp(named) ||
      isDeclined(named) ||
      (!isChange && isOnlyTalkedAbout(named)) ||
      isSurname(named);
    return !isPassedOver;
  });
}

/** A form's line with no count or a zero. */
function isLeftEmpty({ room: { count }, after }: Named): boolean {
  return count === 0 || (count === null && LEFT_BLANK.test(after));
}

function staysAsItIs({ room, before, after, clause }: Named): boolean {
  const tellsNothingNew = room.count === null || room.type === null || clause.ageAt(room) === 'old';
  return (
    (tellsNothingNew && STAYS_AS_IT_IS.test(after)) ||
    /(?:维持|保持)$/.test(before) ||
    /^(?:维持|保持)/.test(after)
  );
}

/** "The suite is more than we need, so two twins", "a triple is too small". */
function isWeighedUp({ room, before, after, clause: { scan } }: Named): boolean {
  if (COMPARED.test(after) || (room.count === null && HOPED_FOR.test(before))) return true;
  if (
    room.count !== null ||
    !DEFINITE.test(before) ||
    !/^(?:'s|\s(?:is|was|seems|looks|sounds))\s(?!for\b)/.test(after)
  )
    return false;
  const next = scan.rooms[scan.rooms.indexOf(room) + 1];
  return next !== undefined && /\bso\b/.test(scan.rest.slice(room.end, next.start));
}

/** With a count, 不要了 releases rooms that are booked. */
function isDeclined({ room: { count }, after, clause }: Named): boolean {
  return (
    UNWANTED.test(after) &&
    !((count !== null || clause.scan.rooms.length === 1) && /^(?:不需?要了|は不要と)/.test(after))
  );
}

function isOnlyTalkedAbout({ room, clause: { label, scan } }: Named): boolean {
  return room.count === null && room.type !== null && label === undefined && isSetAside(room, scan.rest);
}

/** A guest may be called King. */
function isSurname({ room, clause }: Named): boolean {
  return clause.label === 'name' && !room.certain;
}
