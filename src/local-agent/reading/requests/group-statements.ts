// Decides where one request ends and the next begins.
import { cue } from '../../../booking/wording/patterns.js';
import { BREAK } from '../layout/clause.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Intent, SaidDate, SaidReference, Statement } from '../statements/statement.js';
import { hasRooms, hasStay, hasSubstance, maySameDay, ownIntent, referenceOf, strongest } from './draft.js';
import type { Draft } from './draft.js';

export const ADDITION = cue(
  'also, another, additional(?:ly)?, in addition, plus, as well, second, separate(?:ly)?, then, again, returns?, too',
  '另, 还[要需], 再, 以及, 第[二三2-9], 此外, 同时, また, さらに, 追加, อีก',
);
export const SERIES = cue(
  'series, each, every, same, per (?:group|departure)',
  '系列, 每[团批期], 各, 相同, 同上, 同じ',
);
/** How far back the start of a request is looked for. */
const LOOK_BACK = 12;

/** A request under way, with the slots that a second request would have to fill differently. */
class OpenDraft {
  readonly statements: Statement[] = [];
  intent: Intent | null = null;
  hasSubstance = false;
  private readonly references = new Map<number, SaidReference>();
  private readonly ends = new Map<SaidDate['end'], SaidDate>();
  /** Index of the last statement that filled a slot. */
  lastFilled = -1;

  constructor(readonly inherited: Intent | null) {}

  add(statement: Statement): void {
    this.statements.push(statement);
    this.intent = strongest([this.intent, ...statement.intents]);
    this.hasSubstance ||= hasSubstance([statement]);
    for (const each of statement.references)
      if (!this.references.has(each.rank)) this.references.set(each.rank, each);
    for (const each of stayEnds(statement)) if (!this.ends.has(each.end)) this.ends.set(each.end, each);
    if (stayEnds(statement).length > 0 || (statement.references.length > 0 && this.ends.size === 0)) {
      this.lastFilled = this.statements.length - 1;
    }
  }

  conflictsWith(statement: Statement): boolean {
    const type = (
      this.intent && this.intent.weight >= WEIGHT.heading ? this.intent : (this.inherited ?? this.intent)
    )?.type;
    const known = [...this.references.values()];
    const isOther = ({ value, rank }: SaidReference): boolean =>
      !known.some((each) => each.value === value) &&
      (this.references.has(rank) ||
        (known.length > 0 &&
          statement.break >= BREAK.cut &&
          (statement.break === BREAK.cut ||
            statement.intents.some(({ weight }) => weight >= WEIGHT.request))));
    if (statement.references.length > 0 && statement.references.every(isOther)) return true;
    if (statement.references.some((each) => each.rank === 0 && isOther(each))) return true;
    const asked = ownIntent([statement]);
    if (asked && type && asked.type !== type && this.hasSubstance && opensRequest(asked, statement))
      return true;
    if (type === 'amend_booking' || type === 'rooming_list') return false;
    return stayEnds(statement).some((date) => {
      const earlier = this.ends.get(date.end);
      return earlier !== undefined && !maySameDay(earlier.words, date.words);
    });
  }
}

function stayEnds({ dates, kind }: Statement): SaidDate[] {
  const listed = kind !== 'prose' && dates.length === 1;
  return dates.filter(
    ({ end, age, relevance }) => (end !== null || listed) && age !== 'old' && relevance > 0,
  );
}

function opensRequest(asked: Intent, statement: Statement): boolean {
  if (asked.type === 'no_action') return false;
  return (
    asked.weight >= WEIGHT.heading ||
    (asked.type === 'new_booking' && hasStay([statement]) && hasRooms([statement]))
  );
}

export function groupStatements(statements: Statement[], inherited: Intent | null): Draft[] {
  const drafts: Draft[] = [];
  let open = new OpenDraft(inherited);
  for (const statement of statements) {
    if (open.conflictsWith(statement)) {
      const moved = open.statements.splice(boundary(open, statement));
      drafts.push({ statements: open.statements, inherited: open.inherited });
      // A row's own action says nothing about the next row.
      const lead = ownIntent(open.statements.filter(({ kind }) => kind !== 'row'));
      open = new OpenDraft(lead && lead.weight >= WEIGHT.heading ? lead : open.inherited);
      for (const each of moved) open.add(each);
    }
    open.add(statement);
  }
  drafts.push({ statements: open.statements, inherited: open.inherited });
  return rejoin(drafts);
}

/** The next request may have begun a few lines before the one that gave it away: at the strongest break. */
function boundary({ statements, lastFilled }: OpenDraft, next: Statement): number {
  const first = statements.find((each) => hasSubstance([each]));
  const roomsLead = first !== undefined && hasRooms([first]) && !hasStay([first]);
  const strength = (each: Statement): number => each.break + (roomsLead && hasRooms([each]) ? 0.5 : 0);
  const asksItself = next.intents.some(({ weight }) => weight >= WEIGHT.request) && next.break !== BREAK.line;
  let best = { index: statements.length, strength: strength(next) };
  for (
    let index = statements.length - 1;
    index > Math.max(lastFilled, statements.length - LOOK_BACK, 0);
    index--
  ) {
    const candidate = statements[index];
    if (!candidate || (asksItself && hasRooms([candidate]))) break;
    if (strength(candidate) > best.strength) best = { index, strength: strength(candidate) };
  }
  return best.index;
}

/** Puts back what only looked like a request of its own. Two stays in one request then show as a contradiction. */
function rejoin(drafts: Draft[]): Draft[] {
  const kept: Draft[] = [];
  for (const draft of drafts) {
    const previous = kept.at(-1);
    if (previous && !standsAlone(draft, previous))
      for (const each of draft.statements) previous.statements.push(each);
    else kept.push(draft);
  }
  return kept;
}

function standsAlone({ statements, inherited }: Draft, previous: Draft): boolean {
  const reference = referenceOf(statements)?.value;
  if (
    reference !== undefined &&
    !previous.statements.some(({ references }) => references.some(({ value }) => value === reference))
  ) {
    return true;
  }
  const own = ownIntent(statements);
  const earlier = (ownIntent(previous.statements) ?? previous.inherited)?.type ?? 'new_booking';
  const type =
    own && own.weight >= WEIGHT.heading
      ? own.type
      : own?.type === 'new_booking'
        ? own.type
        : (inherited?.type ?? earlier);
  if (type !== earlier) {
    if (type === 'inquiry' || type === 'new_booking')
      return (
        hasStay(statements) &&
        (type === 'inquiry'
          ? !repeatsStay(statements, previous)
          : earlier !== 'inquiry' || !repeatsStay(statements, previous))
      );
    if (type === 'payment_notice')
      return (
        earlier !== 'new_booking' &&
        statements.some(({ details }) => details.some(({ field }) => field === 'amount_paid'))
      );
    return type === 'cancel_booking' && earlier === 'new_booking' && own?.evidence.part === 'body';
  }
  const isPreamble =
    !hasRooms(previous.statements) && !ownIntent(previous.statements) && !referenceOf(previous.statements);
  if (isPreamble && own?.weight === WEIGHT.request) return false;
  const [first] = statements;
  const listed = first !== undefined && (first.break === BREAK.cut || first.kind !== 'prose');
  const announced = statements.some(
    ({ rest, details }) => ADDITION.test(rest) || details.some(({ field }) => field === 'guest_name'),
  );
  const inSeries = [...previous.statements.slice(0, LOOK_BACK), ...statements].some(({ rest }) =>
    SERIES.test(rest),
  );
  const bareLine =
    first?.break === BREAK.line &&
    /^[^\p{L}]*░/u.test(first.rest) &&
    /^[^\p{L}]*░/u.test(previous.statements.at(-1)?.rest ?? '');
  return (
    listed ||
    bareLine ||
    (hasRooms(statements) && (announced || own?.weight === WEIGHT.request)) ||
    (inSeries && hasStay(statements) && first?.break !== BREAK.sentence) ||
    (announced && inSeries)
  );
}

function repeatsStay(statements: Statement[], previous: Draft): boolean {
  const earlier = previous.statements.flatMap(({ dates }) => dates);
  return statements.every(({ dates }) =>
    dates.every(({ words }) => earlier.some((each) => maySameDay(each.words, words))),
  );
}
