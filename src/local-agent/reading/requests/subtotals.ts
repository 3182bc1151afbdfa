// A voucher's sums add up to one another, which shows what each is better than their labels do.
import { Decimal } from 'decimal.js';
import type { Detail, Statement } from '../statements/statement.js';

const MOST_TOTALS = 50;

/** Without the sums that only lead up to the total. */
export function withoutSubtotals(statements: Statement[]): Statement[] {
  const relabelled = statements.map(withLineTotal);
  const totals = relabelled
    .flatMap(({ kind, details }) => (kind === 'row' ? [] : details.filter(({ field }) => field === 'total')))
    .slice(0, MOST_TOTALS);
  const whole = Decimal.max(0, ...totals.map(({ value }) => value));
  const parts = totals.filter(({ value }) => whole.greaterThan(value));
  if (parts.length < 2 || !Decimal.sum(...parts.map(({ value }) => value)).equals(whole)) return relabelled;
  return relabelled.map((each) => ({
    ...each,
    details: each.details.filter((detail) => !parts.includes(detail)),
  }));
}

/** In "Price: 5,600 (2 nights at 2,800)", the first sum is no rate. */
function withLineTotal(statement: Statement): Statement {
  const [one, other, third] = statement.details.filter(({ field }) => field === 'rate');
  const nights = statement.quantities.find(({ kind }) => kind === 'nights')?.value ?? 0;
  if (!one || !other || third || one.roomKey !== other.roomKey || nights < 2) return statement;
  const isProduct = (sum: Detail, rate: Detail): boolean =>
    new Decimal(rate.value).times(nights).equals(sum.value);
  const total = isProduct(one, other) ? one : isProduct(other, one) ? other : undefined;
  return {
    ...statement,
    details: statement.details.map((each) => (each === total ? { ...each, field: 'total' } : each)),
  };
}
