import type { ActionType, FactField } from '../../../booking/questions/facts.js';
import { cue } from '../../../booking/wording/patterns.js';
import type { QuantityKind } from '../../../booking/wording/quantities.js';
import { BREAK } from '../layout/clause.js';
import type { Detail, SaidQuantity, Statement } from '../statements/statement.js';
import { soleTypeOf, wordCount } from './draft.js';
import type { Findings } from './findings.js';
import type { LineKeys } from './room-lines.js';

type Name = Statement['likelyNames'][number];

const PRICES: FactField[] = ['rate', 'rate_basis', 'extras', 'total'];

/** Head counts. A smaller number elsewhere in the mail is about some of the guests, so the largest stands. */
export function readGuests(statements: Statement[], found: Findings): void {
  const rooms = found.roomTotal;
  const largest = (kind: QuantityKind): SaidQuantity | undefined =>
    statements
      .flatMap(({ quantities }) => {
        const own = quantities.filter((each) => each.kind === kind && each.age !== 'old');
        return own.map((each) => ({
          ...each,
          value: each.perRoom && own.length === 1 && rooms > 0 ? each.value * rooms : each.value,
        }));
      })
      .reduce<SaidQuantity | undefined>(
        (best, each) => (best && best.value >= each.value ? best : each),
        undefined,
      );
  const [adults, guests, children, beds] = [
    largest('adults'),
    largest('guests'),
    largest('children'),
    largest('extra_beds'),
  ];
  const grown = adults ?? guests;
  if (grown) found.fact('adults', grown.value, grown.evidence);
  // "3 guests, one of them a child" has counted the child already.
  if (children && (adults || !guests)) found.fact('children', children.value, children.evidence);
  if (beds) found.fact('extra_beds', beds.value, beds.evidence);
  for (const { kind, value, evidence } of statements.flatMap(({ quantities }) => quantities)) {
    if (kind === 'child_age') found.fact('child_age', value, evidence);
  }
}

const COMES_OR_GOES = cue(
  'join(?:s|ing|ed)?, (?:dropped|pulled) out, withdr[a-z]+, cancell?ed, signed up, more, fewer, less, (?:cannot|can.t|not|won.t) (?:be )?(?:come|coming|join|travel|make)[a-z]*',
  '退团, 不[去来参], 没下来, 掉了, [多少加减]了?(?=░), 收了, 取消, 不参加, キャンセル, 增员, 増员, ถอนตัว, ไม่(?:ได้)?(?:ไป|มา), เพิ่ม',
);

/** In "two guests have dropped out", the number is not the party's. */
export function withoutComersAndGoers(statements: Statement[]): Statement[] {
  const isParty = ({ kind, isWhole }: SaidQuantity): boolean =>
    isWhole || !/adults|guests|children/.test(kind);
  return statements.map((each) =>
    COMES_OR_GOES.test(each.rest) ? { ...each, quantities: each.quantities.filter(isParty) } : each,
  );
}

/** Each guest once. Names count as guests, so a list in an attachment replaces the names that the body repeats. */
export function readNames(type: ActionType, statements: Statement[], found: Findings): void {
  const labelled = ({ details }: Statement): Name[] => details.filter(({ field }) => field === 'guest_name');
  const rows = statements.filter(({ kind }) => kind === 'row').flatMap(labelled);
  const listed = type === 'rooming_list' && rows.length === 0 ? listedNames(statements) : [];
  const names = [rows, listed, statements.flatMap(labelled)].find((each) => each.length > 0) ?? [];
  // "Mr Vale" is the "Mr Tom Vale" of another sentence.
  const seen = new Set(
    names.flatMap(({ value }) => {
      const [, title, surname] =
        /^(?:(Mrs?|Ms|Miss|Dr)\.? |(?!Mrs?\b|Ms\b|Miss\b|Dr\b)).* (\S+)$/.exec(value) ?? [];
      const isOnlyOne = !title && names.length === 2;
      return (isOnlyOne ? ['Mr', 'Ms', 'Dr'] : [title]).map((each) => `${each} ${surname}`);
    }),
  );
  for (const { value, evidence } of names) {
    if (!seen.has(value.replace('.', ''))) found.fact('guest_name', value, evidence);
    seen.add(value.replace('.', ''));
  }
}

/** Numbered lines are surely the list; plain lines are, unless they stand alone like a signature. */
function listedNames(statements: Statement[]): Name[] {
  const named = statements.filter(
    ({ likelyNames, part, inSignature }) => likelyNames.length > 0 && part.kind !== 'subject' && !inSignature,
  );
  const numbered = named.filter(
    ({ kind, rest }) => kind !== 'prose' || /^\s?(?:room|rm|房间|░|\d)/.test(rest),
  );
  const items = named.filter(({ kind }) => kind !== 'prose');
  if (items.length > 2) return items.flatMap(({ likelyNames }) => likelyNames);
  const closing = named.findIndex(
    (each, index) => index > 0 && each.part.kind === 'body' && each.break >= BREAK.paragraph,
  );
  const plain = closing < 0 ? named : named.slice(0, closing);
  // A lone name on the last line is the writer's.
  const isSignature =
    plain.length === 1 &&
    plain[0] === statements.findLast(({ part }) => part.kind === 'body') &&
    wordCount(plain[0]?.rest ?? '') < 3;
  return (numbered.length > 0 || isSignature ? numbered : plain).flatMap(({ likelyNames }) => likelyNames);
}

/** Prices and terms, each once. `lineKeys` ties a rate to the room type that it stands beside. */
export function readDetails(
  type: ActionType,
  statements: Statement[],
  lineKeys: LineKeys,
  found: Findings,
): void {
  const seen = new Set<string>();
  const hasOwnTotal = statements.some(
    ({ kind, details }) => kind !== 'row' && details.some(({ field }) => field === 'total'),
  );
  const hasTotalField = statements.some(
    ({ isField, kind, details }) =>
      isField && kind !== 'row' && details.some(({ field }) => field === 'total'),
  );
  const isPayment = type === 'payment_notice';
  for (const statement of statements) {
    const rowKey = statement.kind === 'row' ? soleTypeOf(statement) : undefined;
    for (const { field: said, value, evidence, roomKey: ownKey } of withRatesInOrder(statement, lineKeys)) {
      // With no total to break down, a bare sum beside a room type is its rate.
      const isRate = type === 'new_booking' && said === 'amount_paid' && ownKey !== undefined && !hasOwnTotal;
      const field = isPayment && said === 'total' ? 'amount_paid' : isRate ? 'rate' : said;
      const roomKey = ownKey ?? rowKey;
      const isPrice = PRICES.includes(field);
      if (
        field === 'amount_paid' ? !isPayment : isPrice && type !== 'new_booking' && type !== 'amend_booking'
      )
        continue;
      // One row's total is not the booking's.
      if (field === 'total' && statement.kind === 'row' && (lineKeys.length > 1 || hasOwnTotal)) continue;
      // Above a form's total, "3 x 2,800 = 8,400" is one line's.
      if (field === 'total' && hasTotalField && !statement.isField) continue;
      const line = field === 'rate' && roomKey !== undefined ? lineKeys.indexOf(roomKey) + 1 : null;
      if (field === 'guest_name') continue;
      const slot = `${field}:${line}`;
      if (line === 0 || seen.has(slot)) continue;
      seen.add(slot);
      found.fact(field, value, evidence, line);
    }
  }
}

/** "2 TWN 1 TRP @2400/3100": as many rates as room types follow their order. */
function withRatesInOrder(statement: Statement, lineKeys: LineKeys): Detail[] {
  const { details, kind } = statement;
  if (kind === 'row' && soleTypeOf(statement)) return details;
  const rates = details.filter(({ field }) => field === 'rate');
  if (rates.length < 2 || rates.length !== lineKeys.length || rates.every(({ roomKey }) => roomKey))
    return details;
  return details.map((each) =>
    each.field === 'rate' ? { ...each, roomKey: lineKeys[rates.indexOf(each)] } : each,
  );
}
