import type { ActionType, FactField } from '../../../booking/questions/facts.js';
import type { QuantityKind } from '../../../booking/wording/quantities.js';
import type { SaidQuantity, Statement } from '../statements/statement.js';
import type { Findings } from './findings.js';

const PRICES: FactField[] = ['rate', 'rate_basis', 'extras', 'total'];

/** Head counts. A smaller number elsewhere in the mail is about some of the guests, so the largest stands. */
export function readGuests(statements: Statement[], found: Findings): void {
  const rooms = found.facts.reduce(
    (total, { field, value }) => total + (field === 'room_count' ? Number(value) : 0),
    0,
  );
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
  for (const { kind, value, evidence } of children
    ? statements.flatMap(({ quantities }) => quantities)
    : []) {
    if (kind === 'child_age') found.fact('child_age', value, evidence);
  }
}

/** Names, prices and terms, each once. `lineKeys` ties a rate to the room type that it stands beside. */
export function readDetails(
  type: ActionType,
  statements: Statement[],
  lineKeys: (string | undefined)[],
  found: Findings,
): void {
  const seen = new Set<string>();
  const isPayment = type === 'payment_notice';
  for (const statement of statements) {
    const rowKey =
      statement.kind === 'row' && statement.rooms.filter((room) => room.type).length === 1
        ? statement.rooms.find((room) => room.type)?.type?.key
        : undefined;
    for (const { field: said, value, evidence, roomKey = rowKey } of statement.details) {
      const field = isPayment && said === 'total' ? 'amount_paid' : said;
      const isPrice = PRICES.includes(field);
      if (
        field === 'amount_paid' ? !isPayment : isPrice && type !== 'new_booking' && type !== 'amend_booking'
      )
        continue;
      // One row's total is not the booking's.
      if (field === 'total' && statement.kind === 'row' && lineKeys.length > 1) continue;
      const line = field === 'rate' && roomKey !== undefined ? lineKeys.indexOf(roomKey) + 1 : null;
      const slot = field === 'guest_name' ? value : `${field}:${line}`;
      if (line === 0 || seen.has(slot)) continue;
      seen.add(slot);
      found.fact(field, value, evidence, line);
    }
  }
}
