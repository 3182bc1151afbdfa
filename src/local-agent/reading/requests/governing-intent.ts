// Chooses between a draft's own cues and the intent of the text that introduces it.
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Intent, Statement } from '../statements/statement.js';
import {
  differsInRooms,
  type Draft,
  listsNames,
  referenceOf,
  ownIntent,
  says,
  statesNewValue,
  strongest,
  wordCount,
} from './draft.js';
import { LEFT_ALONE } from './linking-words.js';
import { withoutCautions, withoutSideRemarks } from './side-remarks.js';

const AUTOMATIC = /^\W{0,2}(?:auto(?:matic)?.?(?:reply|response)|自[动動](?:回[复覆]|返信))/i;

export function governingIntent({ statements, inherited }: Draft): Intent | null {
  // An automatic reply may say anything about bookings.
  if (inherited?.type === 'no_action' && AUTOMATIC.test(inherited.evidence.quote)) return inherited;
  const own = ownIntent(withoutCautions(withoutSideRemarks(statements, inherited)));
  if (!own && inherited?.type === 'new_booking' && onlyStands(statements))
    return { ...inherited, type: 'no_action' };
  const changesOrder = inherited?.type === 'amend_booking' || inherited?.type === 'cancel_booking';
  // An enclosed form keeps its title, "Booking request", also when the mail cancels or changes it.
  const isOverruled = own?.evidence.part !== 'body' && changesOrder && !statements.some(hasOwnAction);
  const isTitle = own?.weight === WEIGHT.heading && own.type !== 'no_action' && !isOverruled;
  if (!inherited || (own && (isTitle || own.weight >= WEIGHT.question))) return own;
  // A mail that is titled for its list, its payment or a new booking may open with a change.
  const renewsKnown =
    own?.type === 'amend_booking' &&
    statesNewValue(statements) &&
    referenceOf(statements)?.evidence.part === 'body';
  if (renewsKnown && inherited.type === 'new_booking' && statements.every(({ rooms }) => rooms.length === 0))
    return own;
  const bringsOwnChange =
    own?.type === 'amend_booking' && differsInRooms(statements) && !listsNames(statements);
  if (bringsOwnChange && (inherited.type === 'rooming_list' || inherited.type === 'payment_notice'))
    return own;
  const naming = statements.find(({ references, part }) => references.length > 0 && part.kind === 'body');
  if (inherited.type === 'payment_notice' && naming && isSentence(naming) && naming.details.length === 0)
    return own;
  if (!changesOrder || inherited.evidence.part !== 'body') return strongest([own, inherited]);
  const renews = statesNewValue(statements);
  const isOwnChange = own?.type === 'amend_booking' && own.evidence.part === 'body' && renews;
  if (inherited.type === 'cancel_booking' && isOwnChange) return own;
  return (naming && talkedAbout(naming, inherited, renews)) ?? strongest([own, inherited]);
}

/** "Cancel A. B stays as it is": a booking that is only talked about does not share the fate of the one before it. */
function talkedAbout(naming: Statement, earlier: Intent, renews: boolean): Intent | null {
  const wasCancelled = earlier.type === 'cancel_booking';
  const hasValues = naming.dates.length + naming.rooms.length + naming.quantities.length > 0;
  if (LEFT_ALONE.test(naming.rest) && !renews && (wasCancelled || !hasValues))
    return { ...earlier, type: 'no_action' };
  if (!wasCancelled || !isSentence(naming)) return null;
  // With values of its own it may be changed, and must not be lost.
  return { ...earlier, type: hasValues ? 'amend_booking' : 'no_action', weight: WEIGHT.leaning };
}

/** "Do not cancel AB-1", after a new booking, asks for none. */
function onlyStands(statements: Statement[]): boolean {
  const naming = statements.filter(({ references }) => references.length > 0);
  return (
    says(naming, LEFT_ALONE) && statements.every(({ dates, rooms }) => dates.length + rooms.length === 0)
  );
}

function hasOwnAction({ kind, rest }: Statement): boolean {
  return kind === 'row' && rest.includes('action: ');
}

function isSentence({ kind, rest }: Statement): boolean {
  return kind === 'prose' && wordCount(rest) > 3;
}
