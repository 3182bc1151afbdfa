// Decides where one request ends and the next begins.
import { BREAK } from '../layout/clause.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Intent, SaidDate, SaidReference, Statement } from '../statements/statement.js';
import { hasRooms, hasStay, hasSubstance, maySameDay, ownIntent, strongest, wordCount } from './draft.js';
import type { Draft } from './draft.js';
import { ADDITION } from './linking-words.js';
import { rejoin } from './rejoin.js';

/** How far back the start of a request is looked for. */
const LOOK_BACK = 12;

export function groupStatements(statements: Statement[], inherited: Intent | null): Draft[] {
  const drafts: Draft[] = [];
  let open = new OpenDraft(inherited);
  for (const statement of statements) {
    if (open.conflictsWith(statement)) {
      const moved = open.statements.splice(open.boundaryBefore(statement));
      drafts.push({ statements: open.statements, inherited: open.inherited });
      open = new OpenDraft(handedOn(open, moved[0] ?? statement));
      for (const each of moved) open.add(each);
    }
    open.add(statement);
  }
  drafts.push({ statements: open.statements, inherited: open.inherited });
  return rejoin(withSharedPredicate(drafts));
}

/** In "AB-1 and AB-2 are cancelled", what is said of the last holds for those before it. */
function withSharedPredicate(drafts: Draft[]): Draft[] {
  let shared: Intent | null = null;
  return drafts
    .toReversed()
    .map((draft) => {
      const last = draft.statements.at(-1);
      const isBare =
        last !== undefined && last.references.length > 0 && wordCount(last.rest) <= 1 && !ownIntent([last]);
      const result = isBare && shared && !draft.inherited ? { ...draft, inherited: shared } : draft;
      const [first] = draft.statements;
      const continues = first?.break === BREAK.cut && first.rest.trimStart().startsWith('░');
      shared = continues ? (ownIntent([first]) ?? (isBare ? shared : null)) : null;
      return result;
    })
    .toReversed();
}

/** The intent that the next request has, unless it states its own. */
function handedOn({ statements, inherited }: Draft, next: Statement): Intent | null {
  // A row's own action says nothing about the next row.
  const lead = ownIntent(statements.filter(({ kind }) => kind !== 'row'));
  if (!lead) return inherited;
  if (lead.weight < WEIGHT.heading) {
    const endsCancelling = inherited?.type === 'cancel_booking' && lead.type === 'amend_booking';
    return endsCancelling ? null : (inherited ?? (lead.type === 'new_booking' ? lead : null));
  }
  // "Cancel AB-1" is about AB-1. It reaches another booking only in the same sentence, or by "also".
  const isNamed = statements.some(
    ({ intents, references }) => intents.includes(lead) && references.length > 0,
  );
  const reaches = next.break === BREAK.cut || ADDITION.test(next.rest) || wordCount(next.rest) === 0;
  return lead.type === 'cancel_booking' && isNamed && !reaches ? null : lead;
}

/** A request under way, with the slots that a second request would fill differently. */
class OpenDraft {
  readonly statements: Statement[] = [];
  private intent: Intent | null = null;
  private hasSubstance = false;
  private hasStay = false;
  private roomsCameFirst = false;
  private readonly references = new Map<number, string>();
  private readonly ends = new Map<SaidDate['end'], SaidDate>();
  /** Index of the last statement that filled a slot. */
  private lastFilled = -1;

  constructor(readonly inherited: Intent | null) {}

  add(statement: Statement): void {
    const ends = stayEnds(statement);
    this.statements.push(statement);
    this.intent = strongest([this.intent, ...statement.intents]);
    this.hasSubstance ||= hasSubstance([statement]);
    this.hasStay ||= hasStay([statement]);
    for (const { rank, value } of statement.references) {
      if (!this.references.has(rank)) this.references.set(rank, value);
    }
    for (const date of ends) if (!this.ends.has(date.end)) this.ends.set(date.end, date);
    this.roomsCameFirst ||= statement.rooms.length > 0 && !this.hasStay;
    if (ends.length > 0 || (statement.references.length > 0 && this.ends.size === 0)) {
      this.lastFilled = this.statements.length - 1;
    }
  }

  conflictsWith(statement: Statement): boolean {
    return (
      this.namesAnotherBooking(statement) ||
      this.asksSomethingElse(statement) ||
      this.namesAnotherStay(statement)
    );
  }

  /** The next request may have begun a few lines before the one that gave it away: at the strongest break. */
  boundaryBefore(next: Statement): number {
    if (ownIntent([next])?.type === 'payment_notice' && next.references.length === 0)
      return this.statements.length;
    const strength = (each: Statement): number =>
      each.break + (this.roomsCameFirst && each.rooms.length > 0 ? 0.5 : 0);
    const beginsHere = isRequest(next) && next.break !== BREAK.line;
    const earliest = Math.max(this.lastFilled + 1, this.statements.length - LOOK_BACK, 1);
    let best = { index: this.statements.length, strength: strength(next) };
    for (let index = this.statements.length - 1; index >= earliest; index--) {
      const candidate = this.statements[index];
      if (!candidate || (beginsHere && hasRooms([candidate]))) break;
      // Where each request opens with its rooms, it opens with the first line of them.
      const opensToo =
        this.roomsCameFirst && candidate.rooms.length > 0 && strength(candidate) === best.strength;
      if (opensToo || strength(candidate) > best.strength) best = { index, strength: strength(candidate) };
    }
    return best.index;
  }

  private get type(): Intent['type'] | undefined {
    const isFirm = this.intent !== null && this.intent.weight >= WEIGHT.heading;
    return (isFirm ? this.intent : (this.inherited ?? this.intent))?.type;
  }

  /** One booking can have a voucher number and a tour code, and never two of one kind. */
  private namesAnotherBooking(statement: Statement): boolean {
    const known = [...this.references.values()];
    const opens = statement.break === BREAK.cut || isRequest(statement) || statement.kind === 'row';
    const isOther = ({ value, rank }: SaidReference): boolean =>
      !known.includes(value) &&
      (this.references.has(rank) || (known.length > 0 && opens && statement.kind !== 'row'));
    const others = statement.references.filter(isOther);
    return (
      others.length > 0 &&
      (others.length === statement.references.length || others.some(({ rank }) => rank === 0))
    );
  }

  private asksSomethingElse(statement: Statement): boolean {
    const asked = ownIntent([statement]);
    const types = [asked?.type, this.intent?.type];
    if (types.includes('payment_notice') && types.includes('rooming_list')) return true;
    if (asked?.type === 'cancel_booking' && this.awaitsItsRequest(statement)) return false;
    if (!asked || !this.type || !this.hasSubstance || asked.type === this.type || asked.type === 'no_action')
      return false;
    const isWholeBooking = asked.type === 'new_booking' && hasStay([statement]) && hasRooms([statement]);
    return asked.weight >= WEIGHT.heading || isWholeBooking;
  }

  /** "AB-1: the plans have changed. Please cancel": so far the draft only names a booking. */
  private awaitsItsRequest({ references, break: opening }: Statement): boolean {
    const hasValues = this.statements
      .slice(-LOOK_BACK)
      .some((each) => each.dates.length + each.rooms.length > 0);
    const isOpen =
      this.intent === null || this.intent.type === 'amend_booking' || this.intent.weight < WEIGHT.heading;
    const endsItsLine =
      opening === BREAK.sentence &&
      !this.statements.at(-1)?.intents.length &&
      !!this.statements.at(-1)?.references.length;
    return references.length === 0 && this.references.size > 0 && (!hasValues || endsItsLine) && isOpen;
  }

  /** A change has old and new dates, and the guests of a list may have their own. */
  private namesAnotherStay(statement: Statement): boolean {
    if (this.type === 'amend_booking' || this.type === 'rooming_list') return false;
    return stayEnds(statement).some(({ end, words }) => {
      const earlier = this.ends.get(end);
      return earlier !== undefined && !maySameDay(earlier.words, words);
    });
  }
}

function isRequest({ intents }: Statement): boolean {
  return intents.some(({ weight }) => weight >= WEIGHT.request);
}

/** In a list, a line's only date is its stay, whatever end it is. */
function stayEnds({ dates, kind, references, rooms, details, break: opening }: Statement): SaidDate[] {
  const [only, other] = dates;
  if (only?.end === null && !other && opening === BREAK.cut && rooms.length > 0)
    return [{ ...only, end: 'arrival' }];
  const isNightlyPrice =
    rooms.length + references.length === 0 && details.some(({ field }) => field === 'rate');
  const isListed = !isNightlyPrice && (kind !== 'prose' || references.length > 0) && dates.length === 1;
  return dates.filter(
    ({ end, age, relevance }) => (end !== null || isListed) && age !== 'old' && relevance > 0,
  );
}
