// Cues that stand in a mail and are not what it is for.
import { cue } from '../../../booking/wording/patterns.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Intent, Statement } from '../statements/statement.js';
import { hasRooms, hasStay, hasSubstance } from './draft.js';

export const ASKS_PRICE = cue('rates?, prices?, cost, tariffs?, would come to', '价, 多少, 料金, ราคา');
const ASKS_QUOTE = cue('quot[a-z]+, offer, [ei]nquir[a-z]+', '报价, 询价, 見積, เสนอราคา');
const ASKS_VACANCY = cue(
  'availab[a-z]+, vacanc[a-z]+, rooms?, space, how much, th(?:is|ese|at)',
  '房, 空, ว่าง',
);
const WANTS_ROOMS = cue(
  "(?:(?:would|i'd|we'd) (?:like|love)|need|want|require)(?= ░), (?<=░ )again",
  '(?:想要|需要)(?=░)',
);
const PAST_VISIT = cue('hosting, looking after, enjoyed, stayed', 'お世話になりました');
const SERVICE = cue(
  'transfers?, taxi, car, driver, parking, breakfast, dinner, late check out, early check in, laundry, spa, pool, cot, luggage, bags?',
  '接[送机], 送机, 包车, 司机, 停车, 早餐, 延迟退房, 泳池, 行李, 婴儿床, 送迎, 朝食, レイト, รถ, อาหารเช้า',
);
const ABOUT_ROOMS = cue('rooms?, availab[a-z]+, includ[a-z]+', '房[间价], 含, 空, ห้อง');
const ABOUT_BOOKING = cue(
  'bookings?, reservations?, dates?, stay, amend[a-z]*',
  '预订, 订单, 日期, 予约, 日程, การจอง',
);
const PLEASE = cue('please, pls, kindly', '请, 烦');
const CAUTION = cue('not a new, duplicate, twice', '重复, 不是新');

/** The signs that a draft with a stay and rooms is a booking. */
interface Signs {
  isTitled: boolean;
  isForm: boolean;
  isWanted: boolean;
  /** A sentence that gives the stay or the rooms asks for them. */
  isAskedFor: boolean;
  /** The stay is a row of a table that the mail asks to book. */
  isListed: boolean;
  namesGuests: boolean;
}

/** "Do not book it twice" or "still waiting for the names" takes nothing from a change or a cancellation. */
export function withoutCautions(statements: Statement[]): Statement[] {
  const changes = ({ type, weight }: Intent): boolean =>
    weight === WEIGHT.request && (type === 'amend_booking' || type === 'cancel_booking');
  const differs = ({ rooms, quantities, rest }: Statement): boolean =>
    PLEASE.test(rest) && [...rooms, ...quantities].some(({ change }) => change !== 0);
  const renews = ({ isField, dates }: Statement): boolean =>
    isField && dates.some(({ age }) => age === 'new');
  if (!statements.some((each) => each.intents.some(changes) || differs(each) || renews(each)))
    return statements;
  const isIdle = ({ type, weight }: Intent, { rest }: Statement): boolean =>
    type === 'no_action' && (weight < WEIGHT.overriding || CAUTION.test(rest));
  return statements.map((each) => ({
    ...each,
    intents: each.intents.filter((intent) => !isIdle(intent, each)),
  }));
}

/** A booking may also ask about the shuttle, promise a list of guests, or thank for the last group. */
export function withoutSideRemarks(statements: Statement[], inherited: Intent | null): Statement[] {
  if (!hasStay(statements) || !hasRooms(statements)) return statements;
  const asking = [inherited, ...statements.flatMap(({ intents }) => intents)].filter(
    (each) => each?.type === 'new_booking',
  );
  const signs: Signs = {
    isTitled: asking.some((each) => each !== null && each.weight >= WEIGHT.heading),
    isForm: statements.some((each) => each.isField && hasStay([each])),
    isWanted: asking.length > 0,
    isAskedFor: statements.some(asksForStay),
    isListed:
      inherited?.type === 'new_booking' &&
      inherited.weight === WEIGHT.request &&
      statements.some((each) => each.kind === 'row' && hasStay([each])),
    namesGuests:
      statements.filter(
        ({ kind, rooms }) => kind === 'item' && rooms.length === 1 && rooms[0]?.count === null,
      ).length > 2 ||
      statements.some(
        ({ likelyNames, details }) =>
          likelyNames.length > 1 || details.some(({ field }) => field === 'guest_name'),
      ),
  };
  const wantsRooms = statements.some((each) => hasRooms([each]) && WANTS_ROOMS.test(each.rest));
  const isPleasantry = ({ type, weight }: Intent, each: Statement): boolean =>
    type === 'no_action' &&
    weight === WEIGHT.heading &&
    (wantsRooms || (PAST_VISIT.test(each.rest) && !hasSubstance([each])));
  return statements.map((each) => ({
    ...each,
    intents: each.intents.filter(
      (intent) =>
        !isPleasantry(intent, each) &&
        (hasSubstance([each]) ||
          (each.quantities.length > 0 && intent.type === 'amend_booking') ||
          !isSide(intent, each.rest, signs)),
    ),
  }));
}

function asksForStay(statement: Statement): boolean {
  const asks = statement.intents.some(
    ({ type, weight }) => type === 'new_booking' && weight === WEIGHT.request,
  );
  return (hasStay([statement]) || hasRooms([statement])) && (asks || WANTS_ROOMS.test(statement.rest));
}

function isSide({ type, weight }: Intent, words: string, signs: Signs): boolean {
  const { isTitled, isForm, isWanted, isAskedFor, isListed, namesGuests } = signs;
  switch (type) {
    case 'no_action':
      return (weight === WEIGHT.heading && (isTitled || isForm)) || (weight === WEIGHT.question && isListed);
    case 'inquiry':
      return (
        (weight < WEIGHT.overriding || (isListed && /\d月|others?/.test(words))) &&
        !ASKS_QUOTE.test(words) &&
        (isTitled || ((isForm || isWanted) && isPractical(words)))
      );
    case 'rooming_list':
      return isTitled || !namesGuests;
    case 'payment_notice':
      return isTitled || isAskedFor;
    case 'amend_booking':
      return (
        (isAskedFor || (isTitled && SERVICE.test(words)) || (isForm && weight === WEIGHT.leaning)) &&
        !ABOUT_BOOKING.test(words)
      );
    default:
      return false;
  }
}

function isPractical(question: string): boolean {
  return (
    (SERVICE.test(question) && !ABOUT_ROOMS.test(question)) ||
    !(ASKS_PRICE.test(question) || ASKS_VACANCY.test(question))
  );
}
