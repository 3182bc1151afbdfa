// "A single each" is a number of rooms only where the same sentence counts the guests.
import { textAfter, textBefore } from './patterns.js';
import type { RoomMention } from './rooms.js';
import type { LineScan } from './scan-line.js';

const ONE_EACH_AFTER =
  /^\s(?:each|apiece|per (?:person|guest|couple|man|head|pax|crew)|for each)(?! (?:night|group|date|of these))|^ずつ/;
const ONE_EACH_BEFORE =
  /(?:each (?:needs?|wants?|requires?|in|with)\s|(?:their|her) own\s|每[人位家户]\S{0,2}|各[住要订]?|一人|คนละ\s?)$/;
const TITLE = /\b(?:mrs?|ms|miss|dr)\b/g;
const BY_PARTY = /couple|famil|每[家户]|两对|mr (?:and|&) mrs/;
const UNNAMED = /\b(?:me|myself|and i|wife|husband|colleagues?|assistant)\b/;
const A_PAIR = /(?:^|[.,]\s)(?:my )?[a-z]+ and i\s[^,]{0,20}░+ each|(?:^|[,。])我[和与跟][^,、们和同░]{1,4}各/;

export function isOneEach(room: RoomMention, folded: string): boolean {
  return (
    (room.count ?? 1) === 1 &&
    (ONE_EACH_AFTER.test(textAfter(folded, room.end)) || ONE_EACH_BEFORE.test(textBefore(folded, room.start)))
  );
}

/** The guests who are to have a room each. */
export function guestsCounted({ quantities, rest, rooms }: Pick<LineScan, 'quantities' | 'rest'> & { rooms: unknown[] }): number | null {
  if (BY_PARTY.test(rest)) return null;
  if (A_PAIR.test(rest)) return 2;
  const [heads, other] = quantities.filter(({ kind, value }) => ['adults', 'guests', 'children'].includes(kind) && value > 1);
  const named = rest.match(TITLE)?.length ?? 0;
  if (other || rooms.length > 1) return null;
  return heads?.value ?? (named > 1 && !UNNAMED.test(rest) ? named : null);
}
