// What becomes of a reading when the gist has another idea of what the mail is for. The gist counts words and cannot
// see a denial, so it decides only where the rules have found no cue, or have not made sense of theirs.
import type { ActionType, MailRequest } from '../../../booking/questions/facts.js';
import type { DateContext } from '../../../booking/wording/settle-dates.js';
import { isHistory } from '../../../booking/wording/subject.js';
import { asksFor, type Draft, hasStay, referenceOf, says, wordCount } from '../requests/draft.js';
import { governingIntent } from '../requests/governing-intent.js';
import { releasesRooms } from '../requests/released-rooms.js';
import { rereadAs } from '../requests/reread.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import { disarmsCue } from '../statements/intents.js';
import type { Statement } from '../statements/statement.js';
import type { Gist } from './gist.js';

const SURE = 0.9;
/** A cancellation has no values that the Order could contradict. */
const SURE_TO_CANCEL = 0.99;
const UNLIKELY = 0.15;
const RULED_OUT = 0.005;
const RULED_OUT_TO_CANCEL = 0.15;
const LIKELY_IDLE = 0.65;
const IDLE_DESPITE_HINT = 0.8;
const DECLINES = /(?:decided not to|won't|will not) (?:book|reserve)/;
const STATUS_WORDS = 3;

interface Reading {
  drafts: Draft[];
  requests: MailRequest[];
  dates: DateContext;
}

type Cue = ReturnType<typeof governingIntent>;

export function withSecondOpinion(reading: Reading, gist: Gist): MailRequest[] {
  const { drafts, requests } = reading;
  const cues = drafts.map(governingIntent);
  // "Do not book yet" and "this is only a sample" say outright that nothing is wanted.
  if (drafts.length === 0 || cues.some((cue) => cue?.weight === WEIGHT.overriding)) return requests;
  const tasks = requests.filter(({ type }) => type !== 'inquiry' && type !== 'no_action');
  return tasks.length === 0 ? recovered(reading, cues, gist) : corrected(reading, cues, tasks, gist);
}

/** A request that is taken for nothing is seen by nobody. */
function recovered(reading: Reading, cues: Cue[], gist: Gist): MailRequest[] {
  const { drafts, requests, dates } = reading;
  if (gist.likelihoodOf('no_action') > UNLIKELY || isDenied(reading, gist)) return requests;
  const cue = cues.find((each) => each && each.weight >= WEIGHT.heading);
  // A change is often put as a question, and is held against its Order. Nothing checks a new booking so.
  const isPoliteChange = cue?.type === 'inquiry' && gist.purpose === 'amend_booking' && namesOrder(reading);
  const mayDecide = !cue || isPoliteChange;
  // Below "still no reply", a forward is the request that was sent before.
  const isChaser = cue?.type === 'no_action' && cue.weight === WEIGHT.question && hasEnclosure(reading);
  const mayDoubt = !isChaser && isSure(gist) && (gist.purpose === 'new_booking' || namesOrder(reading));
  if (!mayDecide && !mayDoubt) return requests;
  const request = rereadAs(gist.purpose, drafts, dates);
  return [mayDecide && isSure(gist) ? request : doubted(request)];
}

function corrected(reading: Reading, cues: Cue[], tasks: MailRequest[], gist: Gist): MailRequest[] {
  const { drafts, requests, dates } = reading;
  const mayBeIdle = isLikelyIdle(reading, cues, tasks, gist);
  if (tasks.some(({ type }) => type === gist.purpose)) return mayBeIdle ? requests.map(doubted) : requests;
  // Whether giving up rooms is a change or a cancellation is for the Order to say.
  if (/amend|cancel/.test(gist.purpose) && releasesRooms(statementsOf(reading))) return requests;
  const [task, other] = tasks;
  // A mail that names no Order cannot be about one, and "please book" outweighs the mood of the rest.
  const asksOutright = cues.every((cue) => cue?.weight === WEIGHT.request);
  const booksFirmly = tasks.every(({ type, doubts }) => type === 'new_booking' && doubts.length === 0);
  if (booksFirmly && (gist.purpose === 'no_action' ? asksOutright : !namesOrder(reading))) return requests;
  if (task && !other && isSure(gist) && mayBeReplaced(task, reading, gist))
    return [rereadAs(gist.purpose, drafts, dates)];
  // Under "please cancel the attached", most of the words are those of the booking.
  const isRuledOut = ({ type, evidence }: MailRequest): boolean =>
    gist.likelihoodOf(type) <=
      (type === 'cancel_booking' && bookingsNamed(reading) < 2 ? RULED_OUT_TO_CANCEL : RULED_OUT) &&
    !(hasEnclosure(reading) && evidence?.part === 'body') &&
    !isStatusOfForm(type, reading);
  return mayBeIdle || tasks.every(isRuledOut) ? requests.map(doubted) : requests;
}

/** Dates and rooms that no word asks for outright are as often an enquiry. "We would like" counts for something. */
function isLikelyIdle(reading: Reading, cues: Cue[], tasks: MailRequest[], gist: Gist): boolean {
  const isUnasked =
    tasks.every(({ type }) => type === 'new_booking') &&
    cues.every((cue) => (cue?.weight ?? 0) < WEIGHT.heading);
  const isHinted = statementsOf(reading).some((each) => hasStay([each]) && asksFor(each, 'new_booking'));
  // The rules have taken such a question for an aside, and it alone would sway the gist.
  if (isHinted && statementsOf(reading).some((each) => asksFor(each, 'inquiry') && !hasStay([each])))
    return false;
  return isUnasked && gist.likelihoodOf('no_action') >= (isHinted ? IDLE_DESPITE_HINT : LIKELY_IDLE);
}

/** A form is mostly the words of the booking, whatever the one word at its head asks. */
function isStatusOfForm(type: ActionType, reading: Reading): boolean {
  const statements = statementsOf(reading);
  const states = (each: Statement): boolean =>
    each.part.kind !== 'subject' &&
    asksFor(each, type, WEIGHT.question) &&
    wordCount(each.rest) <= STATUS_WORDS;
  return (
    type === 'cancel_booking' &&
    statements.filter(({ isField }) => isField).length > 2 &&
    statements.some(states)
  );
}

function mayBeReplaced({ type, evidence, doubts }: MailRequest, reading: Reading, gist: Gist): boolean {
  if (bookingsNamed(reading) > 1 || isDenied(reading, gist)) return false;
  const [isCued, isClear] = [evidence !== null, doubts.length === 0];
  switch (gist.purpose) {
    case 'cancel_booking':
      return !isCued && (type !== 'new_booking' || !isClear);
    case 'no_action':
      return !isCued || (!isClear && (type === 'new_booking' || !namesOrder(reading)));
    default:
      // A form asks for a stay without any cue.
      return !isClear || (!isCued && type !== 'new_booking');
  }
}

function statementsOf({ drafts }: Reading): Statement[] {
  return drafts.flatMap(({ statements }) => statements);
}

function hasEnclosure(reading: Reading): boolean {
  return statementsOf(reading).some(({ part }) => /forwarded|attachment/.test(part.kind));
}

function bookingsNamed({ drafts }: Reading): number {
  return new Set(drafts.flatMap(({ statements }) => referenceOf(statements)?.value ?? [])).size;
}

function namesOrder(reading: Reading): boolean {
  const statements = statementsOf(reading);
  return referenceOf(statements) !== null || statements.some(({ part }) => isHistory(part));
}

function isSure(gist: Gist): boolean {
  return gist.likelihoodOf(gist.purpose) >= (gist.purpose === 'cancel_booking' ? SURE_TO_CANCEL : SURE);
}

/** A change also says what does not change, so a denial there shows nothing, unless it is all that the mail says. */
function isDenied(reading: Reading, { purpose }: Gist): boolean {
  const statements = statementsOf(reading);
  const denies = (type: ActionType): boolean => statements.some(({ rest }) => disarmsCue(rest, type));
  if (purpose === 'new_booking' && says(statements, DECLINES)) return true;
  if (purpose !== 'amend_booking') return denies(purpose);
  return (
    denies('cancel_booking') &&
    statements.every(({ dates, rooms, quantities }) => dates.length + rooms.length + quantities.length === 0)
  );
}

function doubted(request: MailRequest): MailRequest {
  const note = 'The wording as a whole leaves in doubt what the mail asks for.';
  return request.doubts.length > 0
    ? request
    : { ...request, doubts: [{ field: null, kind: 'ambiguous', note, evidence: request.evidence }] };
}
