import type { ActionType, MailRequest } from '../../../booking/questions/facts.js';
import type { DateContext } from '../../../booking/wording/settle-dates.js';
import type { Statement } from '../statements/statement.js';
import { doubtAfterthoughts } from './afterthoughts.js';
import { withGuestsCounted } from './by-the-guest.js';
import { doubtCancellation, noteSingleRoom } from './cancellations.js';
import { referenceOf } from './draft.js';
import type { Draft } from './draft.js';
import { Findings } from './findings.js';
import {
  doubtMissing,
  doubtRoomNights,
  doubtTwoReferences,
  doubtUnaskedChange,
  doubtUnreadChange,
} from './gaps.js';
import { readDetails, readGuests, readNames, withoutComersAndGoers } from './particulars.js';
import { readReleases, releasesRooms } from './released-rooms.js';
import { isNarrative, typeOf } from './request-type.js';
import { readRoomChanges } from './room-changes.js';
import { noteListedTypes, readRooms } from './rooms.js';
import { readChangedStay, readStay } from './stay.js';
import { withoutSubtotals } from './subtotals.js';

export function composeRequest(
  draft: Draft,
  dates: DateContext,
  { type, evidence } = typeOf(draft),
): MailRequest {
  if (type === 'no_action') return { type, evidence, facts: [], doubts: [] };
  const statements = type === 'new_booking' ? withGuestsCounted(draft.statements) : draft.statements;
  const found = readFacts(type, statements, dates);
  // Elsewhere dates and rooms only describe a booking, and decide nothing if a reference names it.
  const valuesDecide =
    type === 'new_booking' ||
    type === 'amend_booking' ||
    (type === 'cancel_booking' && !found.has('reference'));
  // Two numbers of rooms in a cancellation may mean that some of them stay.
  const mayBePartial = type === 'cancel_booking' && found.doubts.some(({ field }) => field === 'room_count');
  if (!valuesDecide && !mayBePartial) found.doubts.length = 0;
  const hedges = statements.flatMap(({ doubts }) => doubts);
  if (type === 'new_booking') {
    for (const each of hedges) found.doubt(each.field, each.kind, each.note, each.evidence);
    if (!evidence && isNarrative(statements)) {
      found.doubt(null, 'ambiguous', 'The mail describes a stay, and does not ask to book it.');
    }
    doubtTwoReferences(statements, found);
    doubtAfterthoughts(statements, found);
    doubtRoomNights(statements, found);
    doubtMissing(found);
  } else if (type === 'amend_booking') {
    // To correct itself is what a change is for.
    for (const each of hedges.filter(({ kind }) => kind !== 'contradictory' || releasesRooms(statements))) {
      found.doubt(each.field, each.kind, each.note, each.evidence);
    }
    if (!evidence) doubtUnaskedChange(found);
    doubtUnreadChange(statements, found);
  } else if (type === 'cancel_booking') {
    if (releasesRooms(statements))
      for (const each of hedges) found.doubt(each.field, each.kind, each.note, each.evidence);
    else noteSingleRoom(statements, found);
    doubtCancellation(statements, found);
  }
  return { type, evidence, facts: found.facts, doubts: found.doubts };
}

function readFacts(type: ActionType, statements: Statement[], dates: DateContext): Findings {
  const found = new Findings();
  const looksBack = type !== 'new_booking' && type !== 'inquiry';
  // An older booking's reference, quoted below a new request, is not the new one's.
  const reference = referenceOf(statements.filter(({ part }) => looksBack || part.kind !== 'quoted'));
  if (reference) found.fact('reference', reference.value, reference.evidence);
  // The rows of a rooming list are about each guest, not about the booking.
  const ofBooking =
    type === 'rooming_list'
      ? statements.filter(({ kind, likelyNames }) => kind === 'prose' && likelyNames.length === 0)
      : type === 'payment_notice'
        ? statements.map(withoutPayDay)
        : statements;
  const [stayReader, usualReader] =
    type === 'amend_booking' ? [readChangedStay, readRoomChanges] : [readStay, readRooms];
  const roomReader = releasesRooms(statements) ? readReleases : usualReader;
  stayReader(ofBooking, { ...dates, looksBack }, found);
  const lineKeys = roomReader(ofBooking, found);
  if (type === 'rooming_list' && lineKeys.length === 0) noteListedTypes(statements, found);
  readGuests(type === 'amend_booking' ? withoutComersAndGoers(ofBooking) : ofBooking, found);
  readNames(type, statements, found);
  readDetails(type, withoutSubtotals(statements), lineKeys, found);
  return found;
}

/** A lone date in a payment notice is the day of the payment. */
function withoutPayDay(statement: Statement): Statement {
  return {
    ...statement,
    dates: statement.dates.filter(
      ({ end, relevance }, _, all) => end !== null && (relevance === 2 || all.length > 1),
    ),
  };
}
