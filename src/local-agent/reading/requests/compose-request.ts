import type { MailRequest } from '../../../booking/questions/facts.js';
import { cue } from '../../../booking/wording/patterns.js';
import type { DateContext } from '../../../booking/wording/settle-dates.js';
import type { Statement } from '../statements/statement.js';
import { referenceOf } from './draft.js';
import type { Draft } from './draft.js';
import { Findings } from './findings.js';
import { readDetails, readGuests, readNames } from './particulars.js';
import { isNarrative, typeOf } from './request-type.js';
import { readRoomChanges, readRooms } from './rooms.js';
import { readChangedStay, readStay } from './stay.js';

/** A change in these words that yields no new date, night or room has not been understood. */
const CHANGES_STAY = cue(
  'dates?, days?, weeks?, nights?, earlier, later, extend, shorten, postpone, reschedule, arrival, departure, upgrade, cancel(?! (?:the|our) [a-z]+)',
  '日期, 天, 晚, 周, 提前, 推迟, 延, 续住, 房型, 日程, 泊, วัน, คืน',
);

export function composeRequest(draft: Draft, dates: DateContext): MailRequest {
  const { type, evidence } = typeOf(draft);
  if (type === 'no_action') return { type, evidence, facts: [], doubts: [] };
  const { statements } = draft;
  const found = new Findings();
  const isNew = type === 'new_booking' || type === 'inquiry';
  // An older booking's reference, quoted below a new request, is not the new one's.
  const reference = referenceOf(statements.filter(({ part }) => !isNew || part.kind !== 'quoted'));
  if (reference) found.fact('reference', reference.value, reference.evidence);

  const aboutStay = type === 'rooming_list' ? statements.filter(({ kind }) => kind !== 'row') : statements;
  (type === 'amend_booking' ? readChangedStay : readStay)(aboutStay, { ...dates, looksBack: !isNew }, found);
  const lineKeys =
    type === 'amend_booking' ? readRoomChanges(statements, found) : readRooms(aboutStay, found);
  readGuests(aboutStay, found);
  readNames(type, statements, found);
  readDetails(type, statements, lineKeys, found);

  if (type !== 'new_booking' && type !== 'amend_booking') {
    // Here dates and rooms only describe a booking; they decide something only if no reference names it.
    const decides = type === 'cancel_booking' && !reference;
    return { type, evidence, facts: found.facts, doubts: decides ? found.doubts : [] };
  }
  // To correct itself is what a change is for.
  const hedges = statements
    .flatMap(({ doubts }) => doubts)
    .filter(({ kind }) => isNew || kind !== 'contradictory');
  for (const doubt of hedges) found.doubt(doubt.field, doubt.kind, doubt.note, doubt.evidence);
  if (type === 'new_booking' && !evidence && isNarrative(statements)) {
    found.doubt(null, 'ambiguous', 'The mail describes a stay, and does not ask to book it.');
  }
  if (type === 'new_booking') noteMissing(found);
  else noteUnreadChange(statements, found);
  return { type, evidence, facts: found.facts, doubts: found.doubts };
}

function noteMissing(found: Findings): void {
  const disputed = found.doubts.some(({ field }) => field?.endsWith('_date'));
  if (!found.has('arrival_date') && !disputed)
    found.doubt('arrival_date', 'missing', 'The mail gives no arrival date.');
  if (!found.has('departure_date', 'nights') && !disputed) {
    found.doubt(
      'departure_date',
      'missing',
      'The mail gives neither a departure date nor a number of nights.',
    );
  }
  const [types, counts] = ['room_type', 'room_count'].map(
    (name) => found.facts.filter(({ field }) => field === name).length,
  );
  if (!types) found.doubt('room_type', 'missing', 'The mail names no room type.');
  if (!counts || counts < (types ?? 0))
    found.doubt('room_count', 'missing', 'The mail does not say how many rooms.');
}

function noteUnreadChange(statements: Statement[], found: Findings): void {
  const understood = ({ dates, rooms, quantities }: Statement): boolean =>
    [...dates, ...rooms, ...quantities].some((each) => each.age !== 'old');
  const changes = statements.filter(
    ({ intents, part }) =>
      part.kind !== 'subject' &&
      intents.some(({ type }) => type === 'amend_booking' || type === 'cancel_booking'),
  );
  const newDate = statements
    .flatMap(({ dates }) => dates)
    .find(({ age, relevance }) => age === 'new' && relevance > 0);
  const unread =
    statements.some(understood) &&
    found.has(
      'arrival_date',
      'departure_date',
      'nights',
      'nights_added',
      'room_type',
      'room_count',
      'rooms_added',
    )
      ? changes.find(
          ({ rest, dates }) =>
            /\b(?:days?|weeks?) (?:earlier|later)|(?:first|last|final) night|night of/.test(rest) &&
            !newDate &&
            !found.has('nights_added') &&
            dates.length === 0,
        )
      : changes.find((each) => CHANGES_STAY.test(each.rest) || each.dates.length + each.rooms.length > 0);
  const evidence =
    unread?.intents[0]?.evidence ??
    (found.has('arrival_date', 'departure_date') ? undefined : newDate?.evidence);
  if (evidence && found.doubts.length === 0)
    found.doubt(null, 'ambiguous', 'The mail changes the stay, and the new value is not clear.', evidence);
}
