import type { ActionType } from '../../../booking/questions/facts.js';
import { cue } from '../../../booking/wording/patterns.js';
import type { Evidence } from '../../../mail/findings.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Intent, Statement } from '../statements/statement.js';
import {
  asksFor,
  hasRooms,
  hasStay,
  listsNames,
  referenceOf,
  says,
  statesNewValue,
  wordCount,
} from './draft.js';
import { governingIntent } from './governing-intent.js';
import { nightsIn } from './nights.js';
import {
  isInReply,
  movesKnownStay,
  namesChange,
  namesCheckIn,
  namesRoom,
  namesTotal,
  renewsThread,
} from './named-values.js';
import { isPartial, WHOLE } from './partial-cancellation.js';
import { ASKS_PRICE } from './side-remarks.js';
import type { Draft } from './draft.js';

const COURTESY = cue(
  'noted, look(?:ing)? forward, see you, confirmed, as (?:booked|planned)',
  '收到, 期待, 已确认, 楽しみ',
);
const WANTS_ANSWER = cue('please, pls, kindly, could, can', '请, 烦, お願い, กรุณา, รบกวน, ขอ(?!บ|ง)');
const OWN_BOOKING = cue(
  '(?:my|our) (?:booking|reservation), same nights, on top of',
  'บุ๊[กค]กิ้งเดิม, การจองเดิม',
);
const ADDS_ROOMS = cue('(?:add|more|extra) rooms?', '加订?房, เพิ่มห้อง');
const WHOLE_ORDER = cue('(?:whole|entire) (?:booking|reservation|order|group|grp)', '整[单团]');
const CONFIRMS_FORM = cue('confirm(?: the)? availability');

/** What a draft asks for, and the words that show it. */
export function typeOf(draft: Draft): { type: ActionType; evidence: Evidence | null } {
  const { statements } = draft;
  const intent = governingIntent(draft);
  // A row that is struck out of a list of new bookings is not to be booked.
  if (intent?.type === 'new_booking' && isStruckRow(statements)) return { type: 'no_action', evidence: null };
  const type = intent ? weighed(intent, statements) : unannounced(statements);
  // Rooms, nights or money for a booking that exists, and no word that says what to do with them: a person must look.
  if (type === 'no_action' && intent?.type !== 'no_action' && countsForOrder(statements))
    return { type: 'amend_booking', evidence: null };
  const isUnasked =
    type === 'new_booking' &&
    intent !== null &&
    (intent.type === 'amend_booking' || isRemoteHint(intent, statements));
  return { type, evidence: isUnasked ? null : (intent?.evidence ?? null) };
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

function weighed(intent: Intent, statements: Statement[]): ActionType {
  const { type, weight } = intent;
  const [stay, rooms] = [hasStay(statements), hasRooms(statements)];
  const isFaint = weight <= WEIGHT.leaning;
  const isKnown = referenceOf(statements) !== null;
  const differs = statements.some((each) =>
    [...each.rooms, ...each.quantities].some(({ change }) => change !== 0),
  );
  const hasCue = (wanted: ActionType, atLeast: number): boolean =>
    statements.some((each) => asksFor(each, wanted, atLeast));
  switch (type) {
    case 'new_booking':
      if (
        (!stay && (differs || (isFaint && namesTotal(statements)))) ||
        (isFaint && (movesKnownStay(statements) || renewsThread(statements)))
      )
        return 'amend_booking';
      if (
        isKnown &&
        !namesRoom(statements) &&
        !rooms &&
        statements.some(({ dates }) => dates.some(({ age }) => age === 'new'))
      )
        return 'amend_booking';
      if (!stay && !(weight === WEIGHT.request && rooms && isKnown) && hasCue('inquiry', WEIGHT.question))
        return 'inquiry';
      return isFaint && !(stay && rooms) && !namesRoom(statements) && !namesCheckIn(statements)
        ? 'no_action'
        : type;
    case 'cancel_booking':
      return isPartial(statements) ? 'amend_booking' : type;
    case 'amend_booking': {
      if (hasCue('cancel_booking', WEIGHT.request) && (changesOnlyPlans(statements) || endsAll(statements)))
        return weighed({ ...intent, type: 'cancel_booking' }, statements);
      const hasOld = statements.some((each) =>
        [...each.dates, ...each.rooms].some(({ age }) => age === 'old'),
      );
      const isFresh =
        !hasOld &&
        !renewsThread(statements) &&
        (!isKnown || (!differs && hasCue('new_booking', WEIGHT.hint)));
      if (isFaint && stay && rooms && isFresh) return 'new_booking';
      const isIdle = !isKnown && !stay && !statesNewValue(statements) && !namesChange(statements);
      return isFaint && isIdle ? 'no_action' : type;
    }
    case 'inquiry':
      // A form with a reference that ends "please confirm availability" is a booking.
      return isFaint && stay && rooms && isKnown && says(statements, CONFIRMS_FORM) ? 'new_booking' : type;
    default:
      return type;
  }
}

/** "The meeting has been moved online. Please cancel": the change is only the reason. */
function changesOnlyPlans(statements: Statement[]): boolean {
  const changing = statements.filter(({ intents }) =>
    intents.some(({ type, weight }) => type === 'amend_booking' && weight === WEIGHT.request),
  );
  const isIdle =
    (!hasStay(changing) || says(changing, WHOLE)) && !namesChange(changing) && !statesNewValue(statements);
  return (
    isIdle &&
    (says(statements, WHOLE) ||
      (changing.length > 0 &&
        !says(changing, WANTS_ANSWER) &&
        !changing.some(({ intents }) => intents.length > 1)))
  );
}

/** "The suite is not needed, cancel the whole order". */
function endsAll(statements: Statement[]): boolean {
  const keepsSome = statements.some(
    ({ dates, rooms }) =>
      [...dates, ...rooms].some(({ age }) => age === 'new') || rooms.some(({ change }) => change > 0),
  );
  return (
    !keepsSome &&
    statements.some((each) => asksFor(each, 'cancel_booking', WEIGHT.request) && WHOLE_ORDER.test(each.rest))
  );
}

/** "I will book again some day" does not ask for the stay that another sentence tells of. */
function isRemoteHint(intent: Intent, statements: Statement[]): boolean {
  const hinting = statements.filter((each) => asksFor(each, 'new_booking'));
  return (
    intent.weight === WEIGHT.hint &&
    hinting.length > 0 &&
    !hasStay(hinting) &&
    !namesRoom(hinting) &&
    !hasRooms(hinting)
  );
}

function isStruckRow(statements: Statement[]): boolean {
  const dated = statements.filter(({ dates }) => dates.length > 0);
  return (
    dated.length > 0 &&
    dated.every(({ kind, dates }) => kind === 'row' && dates.every(({ age }) => age === 'old'))
  );
}

function countsForOrder(statements: Statement[]): boolean {
  const hasSum = ({ details }: Statement): boolean => details.some(({ field }) => field === 'amount_paid');
  const telling = statements.filter(
    (each) =>
      each.rooms.some(({ type }) => type) ||
      (hasStay([each]) && /we need/.test(each.rest)) ||
      ADDS_ROOMS.test(each.rest) ||
      nightsIn([each]).length > 0 ||
      hasSum(each),
  );
  const isKnown =
    referenceOf(statements) !== null ||
    says(statements, OWN_BOOKING) ||
    (isInReply(statements) && (says(telling, WANTS_ANSWER) || says(telling, /\bwe need\b/)));
  return isKnown && telling.length > 0 && !says(telling, COURTESY);
}
