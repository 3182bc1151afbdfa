// The mail beside its reading. It is cut up afresh, so that no choice of the reader's hides anything.
import type { ActionType, Fact, FactField, MailRequest } from '../../../booking/questions/facts.js';
import { addDays, daysBetween } from '../../../booking/wording/calendar.js';
import type { Span } from '../../../booking/wording/patterns.js';
import { matchRoomTypes, tradeCodesOf } from '../../../booking/wording/room-types.js';
import type { RoomMention } from '../../../booking/wording/rooms.js';
import type { LineScan, LineScanner } from '../../../booking/wording/scan-line.js';
import { withoutStruck } from '../../../booking/wording/struck.js';
import { isHistory } from '../../../booking/wording/subject.js';
import type { RoomType } from '../../../hotel-scope/hotel.js';
import type { Evidence } from '../../../mail/findings.js';
import type { MaterialPart } from '../../../mail/material.js';
import { type Clause, evidenceOf, MAX_QUOTE, type Passage, readable } from '../layout/clause.js';
import { passagesOf } from '../layout/passages.js';
import { agesIn } from '../statements/ages.js';
import { namesByShape } from '../statements/names.js';
import type { Age } from '../statements/statement.js';

/** A sentence, a field or a cell. */
export interface Sentence {
  part: MaterialPart;
  kind: Passage['kind'];
  label: Clause['label'];
  text: string;
  folded: string;
  scan: LineScan;
  ageAt: (span: Span) => Age;
  evidence: Evidence;
  /** The facts that rest on it. */
  facts: Fact[];
}

export interface Proof {
  today: string;
  roomTypes: RoomType[];
  parts: MaterialPart[];
  scan: LineScanner;
  /** Those that would make a card. */
  requests: MailRequest[];
  facts: Fact[];
  /** Of the requests that give theirs whole. */
  stays: ReadStay[];
  /** How many rooms they ask for, by the codes that their words can mean. */
  booked: Map<string, number>;
  /** Empty in a reply, whose subject speaks of an earlier mail. */
  subject: Sentence[];
  sentences: Sentence[];
}

/** Something in the mail that the reading does not account for. */
export interface Check {
  note: string;
  /** It applies only where all of the requests are of these types. */
  whenAll?: ActionType[];
  /** It applies only where some request is. */
  whenAny?: ActionType[];
  find(proof: Proof): Pick<Sentence, 'facts' | 'evidence'> | undefined;
}

export interface ReadStay {
  arrival: string;
  departure: string;
}

/** What does not fit in this is a list, whose rows the reader holds against each other. Checks may take its square. */
const MOST_CHARACTERS = 16_000;

/** The parts that say something new, in order, as far as they fit. */
export function partsToProofread(parts: MaterialPart[]): MaterialPart[] {
  let left = MOST_CHARACTERS;
  return parts.filter((part) => {
    if (isHistory(part) || part.text.length > left) return false;
    left -= part.text.length;
    return true;
  });
}

export function sentencesOf(part: MaterialPart, facts: Fact[], scan: LineScanner): Sentence[] {
  const own = facts.filter(({ evidence }) => evidence.part === part.id);
  return passagesOf(part, scan)
    .filter(({ inSignature }) => !inSignature)
    .flatMap(({ clauses, kind }) =>
      clauses
        .filter(({ label }) => label !== 'ignored')
        .map(({ text, quote = text, label }) => {
          const folded = withoutStruck(readable(text));
          const scanned = scan(folded);
          const evidence = evidenceOf(part, quote.slice(0, MAX_QUOTE));
          const resting = own.filter((fact) => quote.includes(fact.evidence.quote));
          return {
            part,
            kind,
            label,
            text,
            folded,
            scan: scanned,
            ageAt: agesIn(folded, scanned),
            evidence,
            facts: resting,
          };
        }),
    );
}

/** Only in Latin letters does a name show by its shape. */
export function namesIn(sentence: Sentence): string[] {
  return namesByShape(sentence).filter((name) => /^[A-Z]/.test(name));
}

export function valuesOf(facts: Fact[], ...fields: FactField[]): string[] {
  return facts.filter(({ field }) => fields.includes(field)).map(({ value }) => value);
}

export function codesOfWords(words: string, { roomTypes }: Pick<Proof, 'roomTypes'>): string {
  return matchRoomTypes(words, roomTypes).join();
}

export function wordsOf({ type }: RoomMention, { text }: Sentence): string {
  return type ? text.slice(type.start, type.end) : '';
}

/** "The twin", beside the booking's Deluxe Twins, is one of those. */
export function codesOf(room: RoomMention, sentence: Sentence, proof: Proof): string {
  const codes = matchRoomTypes(wordsOf(room, sentence), proof.roomTypes);
  const booked = codes.filter((code) => proof.booked.has(code));
  return (booked.length === 1 && tradeCodesOf(wordsOf(room, sentence)).length < 2 ? booked : codes).join();
}

/** The part of a proof that follows from its requests. */
export function readingOf(
  requests: MailRequest[],
  roomTypes: RoomType[],
): Pick<Proof, 'requests' | 'facts' | 'stays' | 'booked'> {
  return {
    requests,
    facts: requests.flatMap(({ facts }) => facts),
    stays: requests.flatMap((request) => stayOf(request) ?? []),
    booked: bookedRooms({ requests, roomTypes }),
  };
}

function bookedRooms(proof: Pick<Proof, 'requests' | 'roomTypes'>): Map<string, number> {
  const booked = new Map<string, number>();
  for (const { facts } of proof.requests) {
    const types = new Map(
      facts.filter(({ field }) => field === 'room_type').map((fact) => [fact.room_line, fact.value]),
    );
    for (const { value, room_line } of facts.filter(({ field }) => field === 'room_count')) {
      const codes = codesOfWords(types.get(room_line) ?? '', proof);
      booked.set(codes, (booked.get(codes) ?? 0) + Number(value));
    }
  }
  return booked;
}

/** What the rooms are in the trade's terms, since each hotel has codes of its own. */
export function kindsBooked({ facts }: Proof): string[] {
  return valuesOf(facts, 'room_type').map((words) => tradeCodesOf(words).join());
}

export function givesStay({ facts }: Sentence | Proof): boolean {
  return facts.some(({ field }) => /^(?:arrival|departure|nights)/.test(field));
}

export function givesRooms({ facts }: Sentence): boolean {
  return facts.some(({ field }) => field.startsWith('room'));
}

export function givesValues(sentence: Sentence): boolean {
  return givesStay(sentence) || givesRooms(sentence);
}

export function asksOnlyFor({ requests }: Proof, ...types: ActionType[]): boolean {
  return requests.every(({ type }) => types.includes(type));
}

export function asksAnyOf({ requests }: Proof, ...types: ActionType[]): boolean {
  return requests.some(({ type }) => types.includes(type));
}

export function nightsOf({ arrival, departure }: ReadStay): number {
  return daysBetween(arrival, departure);
}

/** Undefined unless the request gives it whole. */
export function stayOf({ facts }: MailRequest): ReadStay | undefined {
  const [arrival, stated, nights] = (['arrival_date', 'departure_date', 'nights'] as const).map(
    (field) => valuesOf(facts, field)[0],
  );
  const departure = stated ?? (arrival && nights ? addDays(arrival, Number(nights)) : undefined);
  return arrival && departure ? { arrival, departure } : undefined;
}

/** None unless the mail asks for nothing but new bookings. */
export function newStays(proof: Proof): ReadStay[] {
  return asksOnlyFor(proof, 'new_booking') ? proof.stays : [];
}
