import type { ActionType } from '../../../booking/questions/facts.js';
import { fold } from '../../../booking/wording/fold.js';
import { cue } from '../../../booking/wording/patterns.js';
import { BARE_RANK } from '../../../booking/wording/references.js';
import type { DateWords } from '../../../booking/wording/settle-dates.js';
import { type Shift, shiftIn } from '../../../booking/wording/shifts.js';
import { withoutStruck } from '../../../booking/wording/struck.js';
import type { Intent, SaidReference, Statement } from '../statements/statement.js';

/** The statements that make up one request. */
export interface Draft {
  statements: Statement[];
  /** What it is, when its own statements do not say: the intent of the text that introduces it. */
  inherited: Intent | null;
}

/** Between cues of equal weight: "cancel and rebook" of one booking is a change, and names may come with a booking. */
const PRECEDENCE: ActionType[] = [
  'amend_booking',
  'cancel_booking',
  'new_booking',
  'rooming_list',
  'payment_notice',
  'inquiry',
  'no_action',
];

export function strongest(intents: (Intent | null)[]): Intent | null {
  const beats = (one: Intent, other: Intent): boolean =>
    one.weight === other.weight
      ? PRECEDENCE.indexOf(one.type) < PRECEDENCE.indexOf(other.type)
      : one.weight > other.weight;
  return intents.reduce((best, intent) => (intent && (!best || beats(intent, best)) ? intent : best), null);
}

export function ownIntent(statements: Statement[]): Intent | null {
  return strongest(statements.flatMap(({ intents }) => intents));
}

export function referenceOf(statements: Statement[]): SaidReference | null {
  const all = statements.flatMap(({ references }) => references);
  const best = all.reduce<SaidReference | null>(
    (one, each) => (!one || each.rank < one.rank ? each : one),
    null,
  );
  if (best?.rank !== BARE_RANK) return best;
  // Of several codes with no label, the subject repeats the booking's.
  const titled = all.find(({ evidence }) => evidence.part === 'subject');
  const same = all.filter(({ value }) => value === titled?.value);
  if (same.every((each) => each === titled)) return best;
  return same.find(({ rank }) => rank === BARE_RANK) ?? best;
}

export function hasStay(statements: Statement[]): boolean {
  return statements.some(({ dates }) => dates.some(({ relevance }) => relevance > 0));
}

export function hasRooms(statements: Statement[]): boolean {
  const rooms = statements.flatMap((each) => each.rooms);
  return rooms.some(({ type }) => type) && rooms.some(({ count }) => count !== null);
}

export function hasSubstance(statements: Statement[]): boolean {
  return hasStay(statements) || hasRooms(statements) || referenceOf(statements) !== null;
}

/** The key of the one room type that a statement names. */
export function soleTypeOf({ rooms }: Statement): string | undefined {
  const [key, other] = new Set(rooms.flatMap(({ type }) => type?.key ?? []));
  return other === undefined ? key : undefined;
}

export function listsNames(statements: Statement[]): boolean {
  return statements.some(
    ({ kind, details }) => kind === 'row' && details.some(({ field }) => field === 'guest_name'),
  );
}

type Slot =
  'intents' | 'references' | 'dates' | 'quantities' | 'rooms' | 'details' | 'likelyNames' | 'doubts';

/** The statement with nothing left in it but one kind of thing, to lend to another request. */
export function keeping(statement: Statement, slot?: Slot): Statement {
  const emptied = {
    intents: [],
    references: [],
    dates: [],
    quantities: [],
    rooms: [],
    fatedRooms: [],
    details: [],
    likelyNames: [],
    doubts: [],
  };
  return { ...statement, ...emptied, ...(slot && { [slot]: statement[slot] }) };
}

export function asksFor({ intents }: Statement, wanted: ActionType, atLeast = 0): boolean {
  return intents.some(({ type, weight }) => type === wanted && weight >= atLeast);
}

export function says(statements: Statement[], words: RegExp): boolean {
  return statements.some(({ rest }) => words.test(rest));
}

/** Whether two wordings can be the same day: they agree in all that both of them say. */
export function maySameDay(one: DateWords, other: DateWords): boolean {
  const agree = (a: number | null, b: number | null): boolean => a === null || b === null || a === b;
  return one.readings.some((a) =>
    other.readings.some(
      (b) =>
        agree(a.year, b.year) &&
        agree(a.month, b.month) &&
        agree(a.day, b.day) &&
        ((a.day !== null && b.day !== null) || agree(one.weekday, other.weekday)),
    ),
  );
}

export function wordCount(text: string): number {
  return text.match(/[a-z]{2,}|[\u3040-\u9fff]{2}|[\u0e00-\u0e7f]{5}/g)?.length ?? 0;
}

const ONE_GUEST = cue('mrs?, ms, miss, dr, he, she, friend, colleague', '先生, 女士, 様, คุณ');

/** Whoever it is said of. */
export function anyShiftOf({ evidence }: Statement): Shift {
  return shiftIn(withoutStruck(fold(evidence.quote)));
}

/** One guest's shift need not be the booking's. */
export function shiftOf(statement: Statement): Shift {
  return ONE_GUEST.test(fold(statement.evidence.quote)) ? {} : anyShiftOf(statement);
}

export function shiftsStay(statement: Statement): boolean {
  return Object.keys(shiftOf(statement)).length > 0;
}

export function differsInRooms(statements: Statement[]): boolean {
  return statements.some(({ rooms }) => rooms.some(({ change }) => change !== 0));
}

export function statesNewValue(statements: Statement[]): boolean {
  return statements.some(
    ({ dates, rooms, quantities }) =>
      [...dates, ...rooms, ...quantities].some(({ age }) => age === 'new') ||
      [...rooms, ...quantities].some(({ change }) => change !== 0),
  );
}
