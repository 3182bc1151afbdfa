import type { ActionType } from '../../../booking/questions/facts.js';
import { cue, raw } from '../../../booking/wording/patterns.js';
import type { Evidence } from '../../../mail/findings.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Intent, Statement } from '../statements/statement.js';
import {
  hasRooms,
  hasStay,
  hasSubstance,
  listsNames,
  ownIntent,
  referenceOf,
  says,
  strongest,
  wordCount,
} from './draft.js';
import { shiftOf } from './relative-dates.js';
import type { Draft } from './draft.js';

const PARTIAL = cue(
  raw`keep(?:ing)?, remain(?:s|ing)?, the (?:rest|others?), other rooms?, only, just, partial(?:ly)?, leaving, unchanged,
   (?<=░\s)(?:from|of|in|on) (?:(?:the|our|my|this) )?(?:booking|reservation|group|░+), of (?:the|our) ░+`,
  '其中, 其[余他它], 保留, 剩, 部分, 不变, 中的, のうち, のみ, 一部, 残り, เหลือ, บางส่วน',
);
const WHOLE = cue('all, whole, entire, both', '全部, 整[个团单], 全て, ทั้งหมด');
const ONE_NIGHT = cue('(?:first|last|second|final) night, night of', '[第最][一后]一?晚, 那晚, 当晚');
const LEAVES_THE_REST = cue(
  'keep the (?:rest|others?|remaining), (?:half|some) of the rooms, (?:colleagues?|others|wife|husband|everyone else) (?:is |are |will )?still, (?:rest|other (?:rooms?|guests?|nights?)) (?:remains?|stays?|is unchanged|are unchanged), rest of (?:the )?(?:group|grp|party|booking)',
  '其[余他它](?:人|客人|房间)(?:照常|保留|不变), 不是整[笔个团单]',
);
const LEFT_ALONE = cue(
  'unchanged, remains?, stays?(?= as), keep, not, stands, still',
  '不变, 保留, 照常, 不[要用], そのまま',
);
const ASKS_PRICE = cue('rates?, prices?, cost, tariffs?', '价, 多少, 料金, ราคา');
const ASKS_QUOTE = cue('quot[a-z]+, offer, [ei]nquir[a-z]+', '报价, 询价, 見積, เสนอราคา');
const ASKS_VACANCY = cue(
  'availab[a-z]+, vacanc[a-z]+, rooms?, space, how much, th(?:is|ese|at)',
  '房, 空, ว่าง',
);
const COURTESY = cue(
  'noted, look(?:ing)? forward, see you, confirmed, as (?:booked|planned)',
  '收到, 期待, 已确认, 楽しみ',
);
const WANTS_ANSWER = cue('please, pls, kindly, could, can', '请, 烦, お願い, กรุณา');
const ASKS_TO_ADD = cue('(?:please|pls|kindly|you|we) add', '请加');
const WANTS_ROOMS = cue(
  "(?:(?:would|i'd|we'd) (?:like|love)|need|want|require)(?= ░), (?<=░ )again",
  '(?:想要|需要)(?=░)',
);
const PAST_VISIT = cue('hosting, looking after, enjoyed, stayed');
const SERVICE = cue(
  'transfers?, taxi, car, driver, parking, breakfast, dinner, late check out, early check in, laundry, spa, pool, cot, luggage, bags?',
  '接[送机], 包车, 司机, 停车, 早餐, 延迟退房, 泳池, 行李, 婴儿床, 送迎, 朝食, レイト, รถ, อาหารเช้า',
);
const ABOUT_ROOMS = cue('rooms?, availab[a-z]+, includ[a-z]+', '房[间价], 含, 空, ห้อง');
const MASS_MAIL = cue(
  'unsubscribe, you subscribed, automated message',
  '取消订阅, 回复.退订, 电子报, 配信停止',
);
const CAUTION = cue('not a new, duplicate, twice', '重复, 不是新');
const CANCELS_ONE = /cancel\sone\s/i;
const CONFIRMS_FORM = cue('confirm(?: the)? availability');

/** What a draft asks for, and the words that show it. */
export function typeOf(draft: Draft): { type: ActionType; evidence: Evidence | null } {
  const { statements } = draft;
  if (says(statements, MASS_MAIL) && !referenceOf(statements) && !hasRooms(statements))
    return { type: 'no_action', evidence: null };
  const intent = governingIntent(draft);
  const type = intent ? weighed(intent, statements) : unannounced(statements);
  return { type, evidence: intent?.evidence ?? null };
}

function governingIntent({ statements, inherited }: Draft): Intent | null {
  const own = ownIntent(withoutCautions(withoutSideRemarks(statements, inherited)));
  const changesOrder = inherited?.type === 'amend_booking' || inherited?.type === 'cancel_booking';
  // An enclosed form keeps its title, "Booking request", also when the mail cancels or changes it.
  const isOverruled = own?.evidence.part !== 'body' && changesOrder;
  const isTitle = own?.weight === WEIGHT.heading && own.type !== 'no_action' && !isOverruled;
  if (own && (isTitle || own.weight >= WEIGHT.question)) return own;
  if (
    own?.type === 'amend_booking' &&
    inherited?.type === 'cancel_booking' &&
    inherited.evidence.part === 'body' &&
    own.evidence.part === 'body' &&
    statesNewValue(statements)
  )
    return own;
  // "Cancel A. B stays as it is": a booking that is only talked about is not cancelled with the other.
  const talksOf = statements.find(({ references, part }) => references.length > 0 && part.kind === 'body');
  const isAside =
    talksOf !== undefined &&
    inherited?.type === 'cancel_booking' &&
    inherited.evidence.part === 'body' &&
    (LEFT_ALONE.test(talksOf.rest) || (talksOf.kind === 'prose' && wordCount(talksOf.rest) > 3));
  return isAside ? { ...inherited, type: 'no_action' } : strongest([own, inherited]);
}

/** "Do not book it twice" beside a change or a cancellation takes nothing from it. */
function withoutCautions(statements: Statement[]): Statement[] {
  const changes = ({ type, weight }: Intent): boolean =>
    weight === WEIGHT.request && (type === 'amend_booking' || type === 'cancel_booking');
  if (!statements.some(({ intents }) => intents.some(changes))) return statements;
  return statements.map((each) =>
    CAUTION.test(each.rest) ? { ...each, intents: each.intents.filter(changes) } : each,
  );
}

/** A booking form may also ask about the shuttle, list the guests, or thank for the last group. */
function withoutSideRemarks(statements: Statement[], inherited: Intent | null): Statement[] {
  if (!hasStay(statements) || !hasRooms(statements)) return statements;
  const cues = [inherited, ...statements.flatMap(({ intents }) => intents)];
  const isTitled = cues.some((each) => each?.type === 'new_booking' && each.weight >= WEIGHT.heading);
  const isWanted = cues.some((each) => each?.type === 'new_booking');
  const isForm = statements.some((each) => each.isField && hasStay([each]));
  const isSide = ({ type, weight }: Intent, { rest }: Statement): boolean => {
    if (type === 'no_action') return weight === WEIGHT.heading && (isTitled || isForm);
    const isPractical =
      isTitled || ((isForm || isWanted) && !ASKS_PRICE.test(rest) && !ASKS_VACANCY.test(rest));
    const isAboutService = SERVICE.test(rest) && !ABOUT_ROOMS.test(rest);
    if (type === 'inquiry')
      return (
        (isPractical || (isAboutService && (isForm || isWanted))) &&
        weight < WEIGHT.overriding &&
        !ASKS_QUOTE.test(rest)
      );
    // A list that is only promised is no request.
    if (type === 'rooming_list')
      return (
        isTitled ||
        !statements.some(
          ({ likelyNames, details }) =>
            likelyNames.length > 1 || details.some(({ field }) => field === 'guest_name'),
        )
      );
    return isTitled && type === 'payment_notice';
  };
  const wantsRooms = statements.some((each) => hasRooms([each]) && WANTS_ROOMS.test(each.rest));
  const isPleasantry = ({ type, weight }: Intent, each: Statement): boolean =>
    type === 'no_action' &&
    weight === WEIGHT.heading &&
    (wantsRooms || (PAST_VISIT.test(each.rest) && !hasSubstance([each])));
  return statements.map((each) => ({
    ...each,
    intents: each.intents.filter(
      (intent) => !isPleasantry(intent, each) && (hasSubstance([each]) || !isSide(intent, each)),
    ),
  }));
}

/** Whole sentences that ask for nothing, unlike a form or shorthand, which need no "please". */
export function isNarrative(statements: Statement[]): boolean {
  const wordy = ({ rest, isField, kind }: Statement): boolean =>
    !isField && kind === 'prose' && wordCount(rest) > 6;
  return statements.some((each) => hasStay([each]) && wordy(each)) && !says(statements, WANTS_ANSWER);
}

/** With no cue at all, the shape of the mail decides. */
function unannounced(statements: Statement[]): ActionType {
  const [stay, rooms] = [hasStay(statements), hasRooms(statements)];
  const telling = statements.filter((each) => hasStay([each]) || each.rooms.length > 0);
  if (listsNames(statements) && !rooms) return 'rooming_list';
  const isPast = telling.every(({ dates, rooms }) => [...dates, ...rooms].every(({ age }) => age === 'old'));
  if (stay && isPast) return 'no_action';
  if (says(telling, COURTESY) && !says(statements, WANTS_ANSWER)) return 'no_action';
  if (
    telling.some(
      ({ rest, details }) => ASKS_PRICE.test(rest) && details.length === 0 && !/:|\d{3}|contract/.test(rest),
    )
  )
    return 'inquiry';
  if (says(telling, /[?吗]/) && !says(statements, WANTS_ANSWER)) return 'inquiry';
  if (movesKnownStay(statements)) return 'amend_booking';
  const anyDate = statements.some(({ dates }) => dates.length > 0);
  return (stay && namesRoom(statements)) || (rooms && anyDate) || namesCheckIn(statements)
    ? 'new_booking'
    : 'no_action';
}

function weighed({ type, weight }: Intent, statements: Statement[]): ActionType {
  const [stay, rooms] = [hasStay(statements), hasRooms(statements)];
  const isFaint = weight <= WEIGHT.leaning;
  const isKnown = referenceOf(statements) !== null;
  const differs = statements.some((each) =>
    [...each.rooms, ...each.quantities].some(({ change }) => change !== 0),
  );
  const hasCue = (wanted: ActionType, atLeast: number): boolean =>
    statements.some(({ intents }) => intents.some((each) => each.type === wanted && each.weight >= atLeast));
  switch (type) {
    case 'new_booking':
      if (
        (!stay && (differs || (isFaint && namesTotal(statements)))) ||
        (isFaint && movesKnownStay(statements))
      )
        return 'amend_booking';
      if (!stay && hasCue('inquiry', WEIGHT.question)) return 'inquiry';
      return isFaint && !(stay && rooms) && !namesRoom(statements) && !namesCheckIn(statements)
        ? 'no_action'
        : type;
    case 'cancel_booking':
      return isPartial(statements) ? 'amend_booking' : type;
    case 'amend_booking': {
      // "The meeting has been changed, so please cancel": the change is only the reason.
      if (
        hasCue('cancel_booking', WEIGHT.request) &&
        !statesNewValue(statements) &&
        !hasStay(statements) &&
        !namesChange(statements) &&
        says(statements, WHOLE)
      )
        return 'cancel_booking';
      const hasOld = statements.some((each) =>
        [...each.dates, ...each.rooms].some(({ age }) => age === 'old'),
      );
      const isFresh = !hasOld && (!isKnown || (!differs && hasCue('new_booking', WEIGHT.hint)));
      if (isFaint && stay && rooms && isFresh) return 'new_booking';
      const isIdle = !isKnown && !stay && !differs && !namesChange(statements);
      return isFaint && isIdle ? 'no_action' : type;
    }
    case 'inquiry':
      // A form with a reference that ends "please confirm availability" is a booking.
      return isFaint && stay && rooms && isKnown && says(statements, CONFIRMS_FORM) ? 'new_booking' : type;
    default:
      return type;
  }
}

function statesNewValue(statements: Statement[]): boolean {
  return statements.some(
    ({ dates, rooms, quantities }) =>
      [...dates, ...rooms, ...quantities].some(({ age }) => age === 'new') ||
      [...rooms, ...quantities].some(({ change }) => change !== 0),
  );
}

function namesRoom(statements: Statement[]): boolean {
  return statements.some(({ rooms }) => rooms.some(({ certain }) => certain));
}

function namesChange(statements: Statement[]): boolean {
  const shifts = statements.some((each) => Object.keys(shiftOf(each)).length > 0);
  return shifts || namesRoom(statements) || says(statements, ASKS_TO_ADD);
}

function namesTotal(statements: Statement[]): boolean {
  return statements.some(({ rooms }) => rooms.some(({ type, restates }) => type !== null && restates));
}

function namesCheckIn(statements: Statement[]): boolean {
  return statements.some(({ dates }) => dates.some(({ relevance, end }) => relevance === 2 && end !== null));
}

/** A reference, no rooms, and a sentence about arriving or leaving: "AB-1 will now check out on 14 March". */
function movesKnownStay(statements: Statement[]): boolean {
  const namesEnd = statements.some(
    ({ isField, dates }) => !isField && dates.some(({ end, relevance }) => end !== null && relevance > 0),
  );
  return namesEnd && referenceOf(statements) !== null && !namesRoom(statements);
}

/** Cancelling some of the rooms or nights is a change. */
function isPartial(statements: Statement[]): boolean {
  const cancelling = statements.filter(({ intents }) =>
    intents.some(({ type }) => type === 'cancel_booking'),
  );
  if (says(cancelling, ONE_NIGHT) || says(statements, LEAVES_THE_REST)) return true;
  if (says(cancelling, WHOLE)) return false;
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
  return releasesNights || someOf || oneOf || keeps || (releases && says(statements, PARTIAL));
}
