import { differenceAt } from '../../../booking/wording/differences.js';
import { pattern, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import { isOneEach } from '../../../booking/wording/one-each.js';
import type { Quantity } from '../../../booking/wording/quantities.js';
import { PER_ROOM } from '../../../booking/wording/terms.js';
import { isPutAsWhole } from './amounts.js';
import type { SaidQuantity, ScannedClause } from './statement.js';

const A_FEE = /^(?:'s?|s')?\s?(?:deposit|charge|penalty|fee|prepay|free|rate|房费|分の)/;
const A_JOURNEY = /^\s?(?:tour|trip|itinerary|programme|package|cruise|团|行程)/;
const AN_ITINERARY = pattern('(?:曼芭|芭[提堤]雅|普吉岛?|泰国|清迈|线路:?|thailand|pattaya)[^,░]{0,4}$');
const AT_ONE_END =
  /(?:(?:cancel|drop|remove|release|take off|need|require) (?:only |just )?the (?:first|last|final) |最[后初]の?|头|取消前|前泊を?|前に|前后各(?:加住?|多住|延)|(?:前面|往前|提前)再?(?:加住?|多住))$/;
const AT_THE_START =
  /^\s(?:(?:at|(?:on )?to) the (?:start|beginning|front)|in front|(?:at|on|to) (?:each|either|both) (?:end|side))|^\s?(?:แรก|ก่อนหน้า|の前泊)/;
const SHIFTED_BY = /(?:postpone|move|shift|push|bring|delay)[^,]*\sby\s$|(?:推迟|提前|顺延|延后)$/;

export function saidQuantities(clause: ScannedClause): SaidQuantity[] {
  const { quantities, rooms, rest } = clause.scan;
  return quantities
    .filter((quantity) => quantity.kind !== 'nights' || isLengthOfStay(quantity, clause))
    .map((quantity) => ({
      quantity,
      change: quantity.kind === 'nights' ? differenceAt(quantity, clause.folded, rest) : 0,
    }))
    .map(({ quantity, change }) => ({
      kind: quantity.kind,
      value: quantity.value,
      change,
      perRoom:
        !rooms.some((room) => isOneEach(room, clause.folded)) &&
        PER_ROOM.test(
          rest.slice(Math.max(0, quantity.start - 10), quantity.start) +
            clause.folded.slice(quantity.start, quantity.end) +
            textAfter(rest, quantity.end, 12),
        ),
      isWhole: clause.label !== undefined || isPutAsWhole(quantity, rest),
      age: change === 0 ? clause.ageAt(quantity) : null,
      evidence: clause.evidenceAt(quantity),
    }));
}

/** Not "a 1 night deposit", "a 10-night tour", "THB 2,800 a night" or "postpone by 2 nights". */
function isLengthOfStay({ start, end }: Quantity, { folded, scan }: ScannedClause): boolean {
  const after = textAfter(scan.rest, end);
  const adjoinsMoney = scan.money.some(
    (money) => start - money.end === 0 || [0, 1].includes(money.start - end),
  );
  const isPrice =
    scan.money.length > 0 &&
    (folded.startsWith('a n', start) ||
      ((adjoinsMoney || folded.endsWith('1室', start)) && /^[1一][晚泊]/.test(folded.slice(start, end))));
  return !(
    isPrice ||
    // 1泊目 is the first night.
    after.startsWith('目') ||
    AT_ONE_END.test(textBefore(scan.rest, start)) ||
    AT_THE_START.test(after) ||
    A_FEE.test(after) ||
    after.startsWith(' later') ||
    (scan.dates.length > 0 && /^ (?:sooner|earlier)/.test(after)) ||
    A_JOURNEY.test(after) ||
    (/[天d]/.test(folded.slice(start, end)) && AN_ITINERARY.test(textBefore(scan.rest, start))) ||
    SHIFTED_BY.test(textBefore(scan.rest, start, 80))
  );
}
