// "A single each" is a number of rooms only where the same sentence counts the guests.
import { NUMBER, numberOf } from './numbers.js';
import { pattern, raw, type Span, textAfter, textBefore } from './patterns.js';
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
  /(?:^\s*|\.\s)(?:[a-z]+ ){1,2}and i each\s|(?:^\s*|[.,]\s)(?:my )?[a-z]+ and i\s[^,]{0,20}░+ each|(?:^\s*|[,。])我[和与跟][^,、们和同░]{1,4}各/;
const ONE_GUEST = raw`(?:(?:mrs?|ms|miss|dr)\.?\s[a-z]+(?:\s[a-z]+)?)`;
const FOR_A_PAIR = new RegExp(raw`^ each for ${ONE_GUEST} and ${ONE_GUEST}(?=\.|$|,(?! and| mrs?| ms| dr))`);
const EACH_OF = pattern(
  raw`^ (?:for each of|each for) (?:the|our) (${NUMBER}) (?!night|day|date|stay|group)[a-z]+s\b(?! and)`,
);
const COUPLES = pattern(raw`(${NUMBER}) couples,? (?:who )?(?:need|want|would like|in|with)\s$`);

export function isOneEach(room: RoomMention, folded: string): boolean {
  return (
    (room.count ?? 1) === 1 &&
    (((ONE_EACH_AFTER.test(textAfter(folded, room.end)) ||
      folded.slice(room.start, room.end).includes('各')) &&
      !/(?:[房间床]|[\u30a1-\u30fc])[和及与同と、・]$/.test(textBefore(folded, room.start))) ||
      ONE_EACH_BEFORE.test(textBefore(folded, room.start)))
  );
}

/** The guests who are to have this room each. Beside other rooms, they must be counted in its own phrase. */
export function guestsCounted({ quantities, rest, rooms }: LineScan, room: Span): number | null {
  const counted =
    EACH_OF.exec(textAfter(rest, room.end))?.[1] ?? COUPLES.exec(textBefore(rest, room.start))?.[1];
  if (counted) return numberOf(counted);
  if (BY_PARTY.test(rest)) return null;
  if (A_PAIR.test(rest) || FOR_A_PAIR.test(textAfter(rest, room.end, 90))) return 2;
  const isNear = ({ end }: Span): boolean =>
    rooms.length === 1 || (end <= room.start && !/[,;░]/.test(rest.slice(end, room.start)));
  const [heads, other] = quantities.filter(
    (each) => ['adults', 'guests', 'children'].includes(each.kind) && each.value > 1 && isNear(each),
  );
  const named = rooms.length === 1 && !UNNAMED.test(rest) ? (rest.match(TITLE)?.length ?? 0) : 0;
  return other ? null : (heads?.value ?? (named > 1 ? named : null));
}
