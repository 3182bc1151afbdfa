// "A single each" is a number of rooms only where the same sentence counts the guests.
import { type Span, textAfter, textBefore } from './patterns.js';
import type { RoomMention } from './rooms.js';
import type { LineScan } from './scan-line.js';

const ONE_EACH_AFTER =
  /^\s(?:each|apiece|per (?:person|guest|couple|man|head|pax|crew)|for each)(?! (?:night|group|date|time|stay|of these))|^ずつ/;
const ONE_EACH_BEFORE =
  /(?:each (?:needs?|wants?|requires?|in|with)\s|(?:their|her) own\s|每[人位家户]\S{0,2}|各[住要订]?|一人|คนละ\s?)$/;
const TITLE = /\b(?:mrs?|ms|miss|dr)\b/g;
const BY_PARTY = /couple|famil|每[家户]|两对|mr (?:and|&) mrs/;
const UNNAMED = /\b(?:me|myself|and i|wife|husband|colleagues?|assistant)\b/;
const A_PAIR =
  /(?:^\s*|[.,]\s)(?:my )?[a-z]+ and i\s[^,]{0,20}░+ each|(?:^\s*|[,。])我[和与跟][^,、们和同░]{1,4}各/;

export function isOneEach(room: RoomMention, folded: string): boolean {
  return (
    (room.count ?? 1) === 1 &&
    (ONE_EACH_AFTER.test(textAfter(folded, room.end)) || ONE_EACH_BEFORE.test(textBefore(folded, room.start)))
  );
}

/** The guests who are to have this room each. Beside other rooms, they must be counted in its own phrase. */
export function guestsCounted({ quantities, rest, rooms }: LineScan, room: Span): number | null {
  if (BY_PARTY.test(rest)) return null;
  if (A_PAIR.test(rest)) return 2;
  const isNear = ({ end }: Span): boolean =>
    rooms.length === 1 || (end <= room.start && !/[,;░]/.test(rest.slice(end, room.start)));
  const [heads, other] = quantities.filter(
    (each) => ['adults', 'guests', 'children'].includes(each.kind) && each.value > 1 && isNear(each),
  );
  const named = rooms.length === 1 && !UNNAMED.test(rest) ? (rest.match(TITLE)?.length ?? 0) : 0;
  return other ? null : (heads?.value ?? (named > 1 ? named : null));
}
