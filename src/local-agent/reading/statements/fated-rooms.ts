import { NEITHER } from '../../../booking/wording/fate-vocabulary.js';
import { textAfter, textBefore } from '../../../booking/wording/patterns.js';
import { fatesOf } from '../../../booking/wording/room-fates.js';
import type { RoomMention } from '../../../booking/wording/rooms.js';
import { type CodesOf, describeRooms } from './said-rooms.js';
import type { SaidRoom, ScannedClause } from './statement.js';

const THE = /(?<!of\s)\b(?:the|my|our|both|all|those|these|that)\s$/;
const BOTH = /both\s(?:of\s)?(?:the\s)?$/;
const ALL_AFTER = /^(?:[和及与、]░+){0,4}(?:全部|は?(?:すべて|全て|全室)|ทั้งหมด)/;
const PLURAL = /[a-z]s$/;

/** Every room of a sentence, also one that it turns down or leaves alone, with what is to become of it. */
export function fatedRooms(clause: ScannedClause, codesOf: CodesOf): SaidRoom[] {
  const { rest } = clause.scan;
  const mentions = clause.scan.rooms.filter(({ type, implied }) => type !== null || !implied);
  const fates = fatesOf(mentions, clause.folded, rest);
  return describeRooms(mentions, clause, codesOf).map((room): SaidRoom => {
    const index = mentions.findIndex(({ start }) => start === room.start);
    const [mention, fate = null] = [mentions[index], fates[index]];
    const change = fate === 'released' ? -1 : fate === 'added' ? 1 : 0;
    return { ...room, ...(mention && extentOf(room, mention, clause)), fate, change, age: null };
  });
}

/** How many rooms the words mean, and whether they take those for all of the type. */
function extentOf(
  { count, isPart, type }: SaidRoom,
  { start, end }: RoomMention,
  { scan: { rest } }: ScannedClause,
): Pick<SaidRoom, 'count' | 'isAll' | 'isDefinite'> {
  const lead = textBefore(rest, start);
  const isPlural = PLURAL.test(type?.words.toLowerCase() ?? '');
  if (NEITHER.test(lead) || (isPlural && BOTH.test(lead)))
    return { count: 2, isAll: false, isDefinite: true };
  const isAll = ALL_AFTER.test(textAfter(rest, end)) || isPlural;
  return { count, isAll, isDefinite: !isPart && THE.test(lead) };
}
