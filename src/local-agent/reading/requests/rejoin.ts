// Puts back what only looked like a request of its own. Two stays in one request then show as a contradiction.
import type { ActionType } from '../../../booking/questions/facts.js';
import { cue } from '../../../booking/wording/patterns.js';
import { BREAK } from '../layout/clause.js';
import { DITTO, SAME_ROOMS } from '../statements/ditto.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Statement } from '../statements/statement.js';
import { hasRooms, hasStay, maySameDay, ownIntent, referenceOf, says, statesNewValue } from './draft.js';
import type { Draft } from './draft.js';
import { ADDITION, RECAP, SERIES, SEVERAL_BOOKINGS } from './linking-words.js';

const ALTERNATIVE = cue(
  'options?, alternative(?:ly)?, choice, plan b, otherwise, or',
  '方案, 备选, 或者, 候补, 第[一二12]希望',
);
/** A request's opening says what it is, so comparing with it keeps the work linear. */
const OPENING = 60;

export function rejoin(drafts: Draft[]): Draft[] {
  const kept: Draft[] = [];
  for (const draft of drafts) {
    const previous = kept.at(-1);
    if (!previous || standsAlone(draft, previous)) kept.push(draft);
    else for (const each of draft.statements) previous.statements.push(each);
  }
  return kept;
}

function standsAlone({ statements, inherited }: Draft, previous: Draft): boolean {
  const before = previous.statements.slice(0, OPENING);
  const reference = referenceOf(statements)?.value;
  const isKnown = before.some(({ references }) => references.some(({ value }) => value === reference));
  const own = ownIntent(statements);
  // A question with no stay of its own cannot take a booking's only reference away.
  const isAside =
    own?.type === 'inquiry' && !referenceOf(before) && !hasStay(statements) && !hasRooms(statements);
  if (reference !== undefined && !isKnown && !isAside) return true;
  const earlier = (ownIntent(before) ?? previous.inherited)?.type ?? 'new_booking';
  const isFirm = own !== null && (own.weight >= WEIGHT.heading || own.type === 'new_booking');
  const type = (isFirm ? own : inherited)?.type ?? earlier;
  if (type !== earlier) return isOtherRequest(type, earlier, statements, before);
  const isPreamble = !hasRooms(before) && !ownIntent(before) && !referenceOf(before);
  if (isPreamble && own?.weight === WEIGHT.request && !says(statements, SERIES)) return false;
  return isFurtherStay(statements, before, previous.statements.at(-1));
}

/** "Please book it" after an enquiry, or "names below" after a booking, is still the same request. */
function isOtherRequest(
  type: ActionType,
  earlier: ActionType,
  statements: Statement[],
  before: Statement[],
): boolean {
  switch (type) {
    case 'new_booking':
      return hasStay(statements) && (earlier !== 'inquiry' || !repeatsStay(statements, before));
    case 'inquiry':
      return hasStay(statements) && hasRooms(statements) && !repeatsStay(statements, before);
    case 'payment_notice':
      return (
        earlier !== 'new_booking' &&
        statements.some(({ details }) => details.some(({ field }) => field === 'amount_paid'))
      );
    case 'rooming_list':
      return (
        earlier === 'payment_notice' || (earlier === 'amend_booking' && (hasRooms(before) || hasStay(before)))
      );
    case 'amend_booking':
      return earlier === 'payment_notice' && statesNewValue(statements);
    case 'cancel_booking':
      return earlier === 'new_booking' && statements[0]?.part.kind === 'body';
    default:
      return false;
  }
}

/** A second stay is a second booking only where the layout or the wording says so. */
function isFurtherStay(statements: Statement[], before: Statement[], last: Statement | undefined): boolean {
  const [first] = statements;
  if (
    !first ||
    says(
      statements.filter((each) => hasStay([each])),
      ALTERNATIVE,
    )
  )
    return false;
  if (first.break === BREAK.cut || first.kind !== 'prose') return true;
  const looksAlike = (test: (each: Statement) => boolean): boolean =>
    first.break === BREAK.line && !!last && test(first) && test(last);
  if (
    looksAlike(({ rest }) => /^[^\p{L}]*░/u.test(rest)) ||
    looksAlike((each) => hasStay([each]) && hasRooms([each]))
  )
    return true;
  const repeatsRooms = says(statements, SAME_ROOMS) || says(statements, DITTO);
  if (repeatsRooms && (hasRooms(before) || says(before, DITTO)) && !says(statements, RECAP)) return true;
  const isForm = (some: Statement[]): boolean =>
    some.some((each) => each.isField && hasStay([each])) && hasRooms(some);
  const isAnnounced =
    says(statements, ADDITION) ||
    says(before.concat(statements), SEVERAL_BOOKINGS) ||
    statements.some(({ details }) => details.some(({ field }) => field === 'guest_name'));
  const isAskedFor =
    isAnnounced || ownIntent(statements)?.weight === WEIGHT.request || (isForm(statements) && isForm(before));
  const inSeries = says(before, SERIES) || says(statements, SERIES);
  return (
    (hasRooms(statements) && isAskedFor) || (inSeries && (isAnnounced || first.break !== BREAK.sentence))
  );
}

function repeatsStay(statements: Statement[], before: Statement[]): boolean {
  const earlier = before.flatMap(({ dates }) => dates);
  return statements.every(({ dates }) =>
    dates.every(({ words }) => earlier.some((each) => maySameDay(each.words, words))),
  );
}
