// "A single each" is a number of rooms only where the same sentence counts the guests.
import { textAfter, textBefore } from '../../../booking/wording/patterns.js';
import type { RoomMention } from '../../../booking/wording/rooms.js';
import type { LineScan } from '../../../booking/wording/scan-line.js';
import { ONE_EACH_AFTER, ONE_EACH_BEFORE } from './hedge-vocabulary.js';

const TITLE = /\b(?:mrs?|ms|miss|dr)\b/g;
const BY_PARTY = /couple|famil|每[家户]|mr (?:and|&) mrs/;
const UNNAMED = /\b(?:me|myself|and i|wife|husband|colleagues?|assistant)\b/;

export function isOneEach(room: RoomMention, rest: string): boolean {
  return (
    (room.count ?? 1) === 1 &&
    (ONE_EACH_AFTER.test(textAfter(rest, room.end)) || ONE_EACH_BEFORE.test(textBefore(rest, room.start)))
  );
}

export function guestsCounted({ quantities, rest }: LineScan): number | null {
  const [heads, other] = quantities.filter(({ kind }) => ['adults', 'guests', 'children'].includes(kind));
  const named = rest.match(TITLE)?.length ?? 0;
  if (other || BY_PARTY.test(rest)) return null;
  return heads?.value ?? (named > 1 && !UNNAMED.test(rest) ? named : null);
}
