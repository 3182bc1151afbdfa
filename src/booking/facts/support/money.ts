import { Decimal } from 'decimal.js';
import { fold } from '../../wording/fold.js';
import { amountsIn, amountText, currenciesIn, currenciesOfSum } from '../../wording/money.js';
import { inWholeWords } from '../whole-words.js';
import type { Test } from './claim.js';

/** A sum even where the scanner takes it for a code, as in "total=22400.00". */
const PLAIN_SUM = /(?<![\d.,])\d{3,12}\.\d\d(?![.,]?\d)/g;
/** In pasted CSV, a comma parts two sums. */
const CSV_SUM = /(?<=^|,)[1-9]\d{3,11}(?=,|$)/g;
const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));

export const amount: Test = ({ fact, words, passage }) => {
  if (!/^\d{1,12}(?:\.\d{1,3})?$/.test(fact.value)) return false;
  const amounts = [...passage().money.map((money) => money.amount), ...amountsIn(passage().rest)];
  const value = amountText(new Decimal(fact.value));
  return (
    amounts.includes(value) ||
    words.match(PLAIN_SUM)?.includes(value) === true ||
    words.match(CSV_SUM)?.some((cell) => Number(cell) === Number(value)) === true ||
    (fact.field === 'extras' && Decimal.sum(0, ...amounts).equals(value))
  );
};

/** "16,800" cut from "USD 16,800" would be taken for a sum in the request's currency. */
export const price: Test = (claim) => {
  const { fact, currency, passage } = claim;
  if (!amount(claim)) return false;
  if (currency === undefined || currenciesOfSum(fact.value, fold(fact.evidence.quote)).length > 0)
    return true;
  const sums = passage().money.filter((money) => Number(money.amount) === Number(fact.value));
  return sums.length === 0 || sums.some(({ currencies }) => currencies.includes(currency));
};

export const currency: Test = ({ fact, words, passage }) => {
  const code = fact.value.trim().toUpperCase();
  const named = [...currenciesIn(words), ...passage().money.flatMap((money) => money.currencies)];
  return named.includes(code) || (CURRENCY_CODES.has(code) && inWholeWords(code, words));
};
