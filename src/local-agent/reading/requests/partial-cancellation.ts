import { cue, raw } from '../../../booking/wording/patterns.js';
import type { Statement } from '../statements/statement.js';
import { asksFor, hasStay, says } from './draft.js';

const PARTIAL = cue(
  raw`keep(?:ing)?, remain(?:s|ing)?, the (?:rest|others?), other rooms?, only, just, partial(?:ly)?, leaving, unchanged,
   (?<=░\s)(?:from|of|in|on) (?:(?:the|our|my|this) )?(?:booking|reservation|group|░+), of (?:the|our) ░+`,
  '其中, 其[余他它], 保留, 剩, 部分, 不变, 中的, のうち, のみ, 一部, 残り, เหลือ, บางส่วน',
);
export const WHOLE = cue('all, whole, entire, both', '全部, 整[个团单张笔], 全て, ทั้งหมด');
const ONE_NIGHT = cue(
  '(?:first|last|second|final) (?:night|░+), night of',
  '[第最][一后初]の?(?:一?晚|░), 头░, 取消前░, 那晚, 当晚, ░ แรก',
);
const LEAVES_THE_REST = cue(
  'keep (?:all )?the (?:rest|others?|remaining), (?:half|some) of the rooms, (?:colleagues?|others|wife|husband|everyone else) (?:is |are |will )?still, (?:rest|other (?:rooms?|guests?|nights?)) (?:remains?|stays?|is unchanged|are unchanged), rest of (?:the )?(?:group|grp|party|booking)',
  '其[余他它](?:人|客人|房间)(?:照常|保留|不变), 不是整[笔个团单], 另外░+照常',
);
export const CANCELS_IN_PART = cue(
  'part(?:ial|ially|ly)? (?:cancel[a-z]*|cxl), cancell?ed in part',
  '部分(?:房间)?(?:取消|退订), 一部(?:取り?消|キャンセル), ยกเลิก(?:ห้อง(?:พัก)?)?บาง(?:ส่วน|ห้อง)',
);
const CANCELS_ONE = /(?:cancel|cxl)\s(?:one\s|1\s?[a-z])/i;

/** Cancelling some of the rooms or nights is a change. */
export function isPartial(statements: Statement[]): boolean {
  const cancelling = statements.filter((each) => asksFor(each, 'cancel_booking'));
  if (says(cancelling, ONE_NIGHT) || says(statements, LEAVES_THE_REST) || says(statements, CANCELS_IN_PART))
    return true;
  if (says(cancelling, WHOLE)) return false;
  const alsoMoves =
    statements.some(({ dates }) => dates.some(({ age }) => age === 'new')) &&
    statements.some(({ dates }) => dates.some(({ age }) => age === 'old'));
  if (alsoMoves && cancelling.some(({ rooms }) => rooms.some(({ isDefinite }) => isDefinite))) return true;
  const releasesNights = cancelling.some(({ quantities }) => quantities.some(({ change }) => change < 0));
  const releases = statements.some(({ rooms }) => rooms.some(({ change }) => change < 0));
  const someOf = cancelling.some(({ rooms }) => rooms.some(({ isPart }) => isPart));
  // Nobody calls a booking's only room "one room", unless to describe it with its dates.
  const oneOf =
    !hasStay(statements) &&
    cancelling.some(({ rooms, evidence }) => rooms.length === 1 && CANCELS_ONE.test(evidence.quote));
  const keeps = statements.some(
    ({ rooms, rest }) => rooms.some(({ age }) => age === 'new') && PARTIAL.test(rest),
  );
  // "Cancel 2 twins. That makes 3 twins and a single."
  const rooms = statements.flatMap((each) => each.rooms).filter(({ type, count }) => type && count);
  const released = new Set(
    rooms.filter(({ change }) => change < 0).map(({ type, count }) => `${count} ${type?.key}`),
  );
  const namesOthers =
    releases && rooms.some(({ type, count, implied }) => !implied && !released.has(`${count} ${type?.key}`));
  return namesOthers || releasesNights || someOf || oneOf || keeps || (releases && says(statements, PARTIAL));
}
