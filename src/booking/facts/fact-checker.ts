import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RoomType } from '../../hotel-scope/hotel.js';
import type { Material } from '../../mail/material.js';
import type { Fact, FactField, MailRequest } from '../questions/facts.js';
import { dateContextOf } from '../wording/date-context.js';
import type { Span } from '../wording/patterns.js';
import { lineScanner } from '../wording/scan-line.js';
import type { LineScanner } from '../wording/scan-line.js';
import type { DateContext } from '../wording/settle-dates.js';
import { isHistory } from '../wording/subject.js';
import { addsUp, dateSupport } from './support/dates.js';
import type { StayEnd } from './support/dates.js';
import { readPassage, wholeWords } from './passage.js';
import type { Passage, QuotedDate } from './passage.js';
import { quoteFinder } from './quote-finder.js';
import type { FoldedPart, QuoteFinder } from './quote-finder.js';
import { requestFault } from './support/requests.js';
import type { RequestFault } from './support/requests.js';
import { type DateField, VALUE_SUPPORT } from './support/value-support.js';

export interface MailUnderCheck {
  material: Material;
  today: string;
  roomTypes: RoomType[];
}

export type FactFault =
  'quote_not_found' | 'value_not_in_quote' | 'ambiguous_date' | 'struck_out' | 'only_in_history';

const DATE_FIELDS: Record<DateField, { end: StayEnd; other: DateField }> = {
  arrival_date: { end: 'arrival', other: 'departure_date' },
  departure_date: { end: 'departure', other: 'arrival_date' },
  previous_arrival_date: { end: 'arrival', other: 'previous_departure_date' },
  previous_departure_date: { end: 'departure', other: 'previous_arrival_date' },
};
/** A rooming list has thousands of facts, and requests must be served meanwhile. */
const FACTS_PER_TURN = 100;
const STAY: FactField[] = ['arrival_date', 'departure_date', 'nights'];
const BOOKED: FactField[] = [...STAY, 'room_type', 'room_count'];

/** A request's facts, arranged for looking one up from another. */
interface Siblings {
  type: MailRequest['type'];
  first: Map<FactField, Fact>;
  typeOnLine: Map<string, string>;
  roomTotal: number;
}

/** Judges facts against the mail. It trusts no agent: a fact stands only if its quote is there and says so. */
export class FactChecker {
  private readonly find: QuoteFinder;
  private readonly scan: LineScanner;
  private readonly context: DateContext;
  private checked = 0;

  constructor(private readonly mail: MailUnderCheck) {
    this.find = quoteFinder(mail.material.parts);
    this.scan = lineScanner(mail.today, mail.roomTypes);
    this.context = dateContextOf(mail.material.parts, mail.today, this.scan);
  }

  /** The facts of one request that do not stand, each with the reason. */
  async faultsOf(request: MailRequest): Promise<Map<Fact, FactFault>> {
    const siblings = siblingsOf(request);
    const faults = new Map<Fact, FactFault>();
    for (const fact of request.facts) {
      const fault = this.faultOf(fact, siblings);
      if (fault) faults.set(fact, fault);
      if (++this.checked % FACTS_PER_TURN === 0) await nextTurn();
    }
    // Any one of arrival, departure and nights follows from the other two.
    const stay = STAY.map((field) => siblings.first.get(field));
    const [derived, ...more] = stay.filter((fact) => fact && faults.has(fact));
    const follows = more.length === 0 && addsUp(...stay.map((fact) => fact?.value));
    if (derived && follows && faults.get(derived) === 'value_not_in_quote' && !this.states(derived, stay)) {
      faults.delete(derived);
    }
    const asked = request.facts.filter((fact) => isAskedFor(request.type, fact.field) && !faults.has(fact));
    if (asked.every((fact) => this.isHistory(fact))) {
      for (const fact of asked) faults.set(fact, 'only_in_history');
    }
    return faults;
  }

  /** Why the request itself does not stand, if it does not. */
  requestFaultOf(request: MailRequest): RequestFault | null {
    return requestFault(request, this.find);
  }

  private faultOf(fact: Fact, siblings: Siblings): FactFault | null {
    const quoted = this.find(fact.evidence);
    if (!quoted) return 'quote_not_found';
    const mayBeStruck = fact.field.startsWith('previous_') || siblings.type === 'cancel_booking';
    let fault: FactFault = 'quote_not_found';
    for (const written of quoted.placesOf(fact.evidence.quote)) {
      const { source, place } = quoted.at(written);
      const [live, whole] = [source.folded(false), source.folded(true)];
      const verdict = this.verdict(fact, live, place, siblings);
      if (verdict === 'supported') return null;
      const isStruck = live !== whole && this.verdict(fact, whole, place, siblings) === 'supported';
      if (isStruck && mayBeStruck) return null;
      if (isStruck) fault = 'struck_out';
      else if (verdict === 'ambiguous') fault = 'ambiguous_date';
      else if (fault === 'quote_not_found') fault = 'value_not_in_quote';
    }
    return fault;
  }

  private verdict(
    fact: Fact,
    part: FoldedPart,
    place: Span,
    siblings: Siblings,
  ): ReturnType<typeof dateSupport> {
    let read: Passage | undefined;
    const passage = (): Passage => (read ??= readPassage(part, place, this.scan));
    const { field } = fact;
    if (isDateField(field)) {
      const nights = siblings.first.get('nights');
      return dateSupport({
        end: DATE_FIELDS[field].end,
        value: fact.value,
        quoted: passage().dates,
        otherEnd: this.passageOf(siblings.first.get(DATE_FIELDS[field].other))?.dates ?? [],
        nights: nights && !this.faultOf(nights, siblings) ? Number(nights.value) : undefined,
        isChange: siblings.type === 'amend_booking',
        context: {
          ...this.context,
          looksBack: siblings.type !== 'new_booking' && siblings.type !== 'inquiry',
        },
      });
    }
    const { start, end } = wholeWords(part.text, place);
    const supported = VALUE_SUPPORT[field]({
      fact,
      words: part.text.slice(start, end),
      passage,
      roomType: siblings.typeOnLine.get(lineKey(fact)),
      roomTotal: siblings.roomTotal,
      roomTypes: this.mail.roomTypes,
      currency: siblings.first.get('currency')?.value.trim().toUpperCase(),
      isChange: siblings.type === 'amend_booking',
    });
    return supported ? 'supported' : 'unsupported';
  }

  /** Whether the fact's own quote gives another value for it, which no arithmetic may overrule. */
  private states(fact: Fact, stay: (Fact | undefined)[]): boolean {
    const passage = this.passageOf(fact);
    if (!passage) return false;
    if (fact.field === 'nights') return passage.quantities.some(({ kind }) => kind === 'nights');
    const other = this.passageOf(stay[fact.field === 'arrival_date' ? 1 : 0]);
    const said = (quoted: QuotedDate[]): string[] => quoted.map(({ date }) => JSON.stringify(date.readings));
    const dates = new Set([...said(passage.dates), ...said(other?.dates ?? [])]);
    return passage.dates.length > 0 && dates.size > 1;
  }

  private passageOf(fact: Fact | undefined): Passage | undefined {
    const quoted = fact && this.find(fact.evidence);
    const [written] = quoted?.placesOf(fact?.evidence.quote ?? '') ?? [];
    if (!quoted || !written) return undefined;
    const { source, place } = quoted.at(written);
    return readPassage(source.folded(fact.field.startsWith('previous_')), place, this.scan);
  }

  private isHistory(fact: Fact): boolean {
    const part = this.find(fact.evidence)?.part;
    return part !== undefined && isHistory(part);
  }
}

/** Whether the field is what such a request asks for, as against what only tells its booking from others. */
function isAskedFor(type: MailRequest['type'], field: FactField): boolean {
  if (type === 'new_booking') return BOOKED.includes(field);
  if (type === 'rooming_list') return field === 'guest_name';
  return type === 'amend_booking' && !/^(?:reference|hotel_name|previous_)/.test(field);
}

function isDateField(field: FactField): field is DateField {
  return field in DATE_FIELDS;
}

function lineKey({ field, room_line }: Fact): string {
  return `${field.startsWith('previous_') ? 'previous' : 'current'}:${room_line}`;
}

function siblingsOf({ type, facts }: MailRequest): Siblings {
  const types = facts.filter(({ field }) => field.endsWith('room_type'));
  const counts = facts.filter(({ field }) => field === 'room_count');
  return {
    type,
    first: new Map(facts.toReversed().map((fact) => [fact.field, fact])),
    typeOnLine: new Map(types.map((fact) => [lineKey(fact), fact.value])),
    roomTotal: counts.reduce((total, { value }) => total + Number(value), 0),
  };
}
