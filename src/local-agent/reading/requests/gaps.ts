// What a request needs and the reading has not found.
import type { FactField } from '../../../booking/questions/facts.js';
import { daysBetween } from '../../../booking/wording/calendar.js';
import { cue } from '../../../booking/wording/patterns.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Statement } from '../statements/statement.js';
import type { Findings } from './findings.js';

const DIFFERENCES: FactField[] = ['nights_added', 'arrival_moved', 'departure_moved'];
const NEW_ENDS: FactField[] = ['arrival_date', 'departure_date', 'arrival_day', 'departure_day'];
const STAY_FIELDS: FactField[] = [...NEW_ENDS, 'nights', ...DIFFERENCES];
const ROOM_FIELDS: FactField[] = ['room_type', 'room_count', 'rooms_added'];

const ABOUT_STAY = cue(
  'dates?, days?, weeks?, nights?, earlier, later, extend, shorten, postpone, reschedule, arrival, departure, upgrade',
  '日期, 天, 晚, 周, 提前, 推迟, 延, 续住, 房型, 日程, 泊, วัน, คืน',
);
const FOR_SOME_GUESTS = cue(
  'for (?:mrs?|ms)\\.? [a-z\\s]{2,30} only, the others, (?:other|remaining) (?:guests?|rooms?), rest of the (?:group|party)',
  '其[余他它](?:人|客人|房间)',
);
const DROPS_TYPE = /░不要了/;
/** A shift that only the Order's own dates could turn into a date. */
const UNDATED_SHIFT = cue(
  '(?:days?|weeks?|░) (?:earlier|later), (?:first|last|final) night, night of, by (?:a|one|two|\\d) (?:days?|weeks?)',
  '(?:提前|推迟|顺延|延后)[一两二三\\d][天周]',
);

export function doubtMissing(found: Findings): void {
  const datesInDoubt = found.doubts.some(({ field }) => field?.endsWith('_date'));
  const countOf = (wanted: FactField): number => found.facts.filter(({ field }) => field === wanted).length;
  const gaps: [isMissing: boolean, field: FactField, note: string][] = [
    [!datesInDoubt && !found.has('arrival_date'), 'arrival_date', 'The mail gives no arrival date.'],
    [
      !datesInDoubt && !found.has('departure_date', 'nights'),
      'departure_date',
      'The mail gives no departure date or nights.',
    ],
    [!found.has('room_type'), 'room_type', 'The mail names no room type.'],
    [
      countOf('room_count') < Math.max(1, countOf('room_type')),
      'room_count',
      'The mail does not say how many rooms.',
    ],
  ];
  for (const [isMissing, field, note] of gaps) if (isMissing) found.doubt(field, 'missing', note);
}

/** Room nights (间夜) are rooms times nights, so they check both. */
export function doubtRoomNights(statements: Statement[], found: Findings): void {
  const stated = statements
    .flatMap(({ quantities }) => quantities)
    .filter(({ kind }) => kind === 'room_nights');
  const [arrival, departure, nights] = (['arrival_date', 'departure_date', 'nights'] as const).map((field) =>
    found.value(field),
  );
  const length = arrival && departure ? daysBetween(arrival, departure) : Number(nights ?? 0);
  const expected = length * found.roomTotal;
  const sum = stated.reduce((total, { value }) => total + value, 0);
  if (sum > 0 && expected > 0 && sum !== expected && !stated.some(({ value }) => value === expected)) {
    found.doubt(
      'room_count',
      'contradictory',
      'The room nights are not the rooms times the nights.',
      stated[0]?.evidence,
    );
  }
}

/** A change that speaks of the stay and yields no new value has not been understood. */
export function doubtUnreadChange(statements: Statement[], found: Findings): void {
  const asking = statements.filter(
    ({ intents, part }) =>
      part.kind !== 'subject' &&
      intents.some(({ type }) => type === 'amend_booking' || type === 'cancel_booking'),
  );
  const readsRooms = found.has('rooms_added') || (found.has(...ROOM_FIELDS) && !onlyDescribesRooms(found));
  const readsNothing = !found.has(...STAY_FIELDS) && !readsRooms;
  const readsDate =
    (found.has('arrival_date') && found.has('departure_date')) ||
    statements.some(({ dates }) =>
      dates.some(({ age, end }) => age === 'new' || (end !== null && dates.length === 1)),
    );
  const unread = asking.find(({ rest, dates, rooms }) =>
    readsNothing
      ? ABOUT_STAY.test(rest) || dates.length + rooms.length > 0
      : UNDATED_SHIFT.test(rest) && !readsDate && !found.has(...DIFFERENCES),
  );
  const unplaced = found.has(...NEW_ENDS)
    ? undefined
    : statements.flatMap(({ dates }) => dates).find(({ age, relevance }) => age === 'new' && relevance > 0);
  // What is cancelled in part must come out as fewer rooms or nights, or as a new value.
  const shrinks =
    found.has('rooms_added', ...DIFFERENCES) ||
    statements.some((each) => [...each.dates, ...each.rooms].some(({ age }) => age === 'new'));
  const cancelled = shrinks
    ? undefined
    : asking.flatMap(({ intents }) => intents).find(({ type }) => type === 'cancel_booking');
  const forSome = found.has(...STAY_FIELDS)
    ? statements.find(
        ({ rest, rooms }) => FOR_SOME_GUESTS.test(rest) && rooms.every(({ change }) => change === 0),
      )
    : undefined;
  const dropped = found.has('rooms_added', 'room_count')
    ? undefined
    : statements.find(({ rest }) => DROPS_TYPE.test(rest));
  // A name or a head count in passing changes nothing, unless the mail asks for a change outright.
  const cues = asking.flatMap(({ intents }) => intents).filter(({ type }) => type === 'amend_booking');
  const hinted =
    readsNothing && cues.every(({ weight }) => weight < WEIGHT.request) && !found.has('extra_beds')
      ? cues[0]
      : undefined;
  const evidence = (unread?.intents[0] ?? unplaced ?? cancelled ?? forSome ?? dropped ?? hinted)?.evidence;
  if (evidence && found.doubts.length === 0) {
    found.doubt(null, 'ambiguous', 'The mail changes the stay, and the new value is not clear.', evidence);
  }
}

/** References side by side head the columns of a table that has not been recognised. */
export function doubtTwoReferences(statements: Statement[], found: Findings): void {
  const heads = statements.find(
    ({ references: [one, other], kind }) =>
      kind === 'item' && other !== undefined && one?.rank === other.rank && one.value !== other.value,
  );
  if (heads)
    found.doubt(
      'room_count',
      'ambiguous',
      'The mail may hold several bookings side by side.',
      heads.evidence,
    );
}

/** Its old rooms and its new ones are the same words. */
function onlyDescribesRooms(found: Findings): boolean {
  const valuesOf = (wanted: FactField): string =>
    found.facts.flatMap(({ field, value }) => (field === wanted ? [value] : [])).join();
  return (['room_type', 'room_count'] as const).every(
    (field) => valuesOf(`previous_${field}`) === valuesOf(field),
  );
}

/** With no word that asks for a change, only a new date or an old count beside a new one shows that it is one. */
export function doubtUnaskedChange(found: Findings): void {
  const before = found.value('previous_room_count');
  const changesRooms = before !== undefined && !onlyDescribesRooms(found);
  if (!found.has(...NEW_ENDS, 'arrival_moved', 'departure_moved') && !changesRooms)
    found.doubt(null, 'ambiguous', 'It is not clear what the mail asks for this booking.');
}
