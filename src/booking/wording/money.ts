import { Decimal } from 'decimal.js';
import { anyOf, blankOut, byStart, matchesOf, pattern, raw, spanOf } from './patterns.js';
import type { Span } from './patterns.js';
import { SUM_IN_UNITS, sumInUnits } from './sums-in-units.js';

export interface MoneyMention extends Span {
  amount: string;
  /** More than one for a sign that several currencies share. */
  currencies: string[];
}

type Currency = [codes: string[], words: string];

/** Currencies with three decimals, in which 45.125 is no 45 thousand. "Sdn Bhd" is a company. */
const IN_THOUSANDTHS: Currency[] = ['KWD', 'BHD', 'OMR', 'JOD', 'TND', 'LYD'].map((code) => [
  [code],
  anyOf(raw`(?<!sdn\.? )${code.toLowerCase()}`),
]);

const CURRENCIES: Currency[] = [
  [['THB'], anyOf('thb, bahts?, bht', '฿, บาท, 泰?铢, バーツ')],
  [['USD'], anyOf(raw`usd, us dollars?`, raw`us\$, 美[元金]`)],
  [['EUR'], anyOf('eur, euros?', '€, 欧元')],
  [['GBP'], anyOf('gbp, pounds', '£')],
  [['JPY'], anyOf('jpy, yen', '円, 日[元圆]')],
  [['TWD'], anyOf('twd, ntd', raw`nt\$, 新?台币`)],
  [['HKD'], anyOf('hkd', raw`hk\$, 港[币元]`)],
  [['SGD'], anyOf('sgd', raw`(?<![a-z])s\$`)],
  [['AUD'], anyOf('aud', raw`(?<![a-z])a\$`)],
  [['CNY'], anyOf('cny, rmb, yuan', '人民币')],
  [['KRW'], anyOf('krw', '₩, 韩元, 韓元, ウォン')],
  [['INR'], anyOf('inr, rupees', '₹')],
  [['VND'], anyOf('vnd', '₫')],
  [['PHP'], anyOf('php', '₱')],
  [['MYR'], anyOf('myr, ringgit')],
  ...['IDR', 'AED', 'CHF', 'CAD', 'NZD', 'MOP'].map((code): Currency => [[code], anyOf(code.toLowerCase())]),
  ...IN_THOUSANDTHS,
  [['CNY', 'JPY'], '¥'],
  [['CNY', 'TWD', 'HKD'], '(?<![西公纪])元'],
  [['USD', 'SGD', 'HKD', 'AUD', 'TWD', 'CAD', 'NZD'], anyOf('dollars?', raw`\$`)],
];

const CURRENCY = `(?:${CURRENCIES.map(([, words]) => words).join('|')})`;
const CURRENCY_TESTS = CURRENCIES.map(([codes, words]) => ({ codes, test: pattern(words) }));
const amountWith = (separators: string): string =>
  raw`(?:\d\d?(?:,\d\d){1,3},\d{3}|\d{1,3}(?:[${separators}]\d{3}){1,4}|\d{1,12})(?:[.,]\d{1,2})?(?!\d)`;
const AMOUNT = raw`(?<!\d[.,]?)${amountWith(",.'")}`;
/** "Of 3 600 THB", but not the count in "twin 2 600 THB". */
const SPACED = raw`(?<=(?:of|is|at|:)\s)\d{1,3}\s\d{3}(?!\d)`;
const FINE_CURRENCY = `(?:${IN_THOUSANDTHS.map(([, words]) => words).join('|')})`;
const FINE_AMOUNT = raw`(?<!\d[.,]?)(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})\.\d{3}(?![.,]?\d)`;
const MONEY = pattern(
  raw`(?<fineSign>${FINE_CURRENCY})\.?\s{0,2}(?<fineLed>${FINE_AMOUNT})|(?<fine>${FINE_AMOUNT})\s{0,2}(?<fineName>${FINE_CURRENCY})|` +
    raw`(?<sign>${CURRENCY})\.?\s{0,2}(?<led>${amountWith(",.' ")})|(?<amount>${SPACED}|${AMOUNT})(?:\.-)?\s{0,2}(?<name>${CURRENCY})(?!\s?\d{3}|\s?\d{1,3},\d{3})`,
  'g',
);
const HAS_UNIT = /[万千百]|แสน|หมื่น|พัน|ร้อย|\dk/;
/** With no currency, only the words beside it make a price of "2.8k" or 三千六. */
const BARE_IN_UNITS = raw`(?<=(?:每晚|价|คืนละ):?\s?)${SUM_IN_UNITS}|${SUM_IN_UNITS}(?=\s?(?:/\s?[晚间]|(?:a|per|/)\s?night|for\sthe\s))`;
const MONEY_IN_UNITS = pattern(
  raw`(?<sign>${CURRENCY})\s?(?<led>${SUM_IN_UNITS})|(?<sum>${SUM_IN_UNITS})\s?(?<name>${CURRENCY})|(?<bare>${BARE_IN_UNITS})`,
  'g',
);
const ANY_AMOUNT = pattern(AMOUNT, 'g');

/** Sums that name their currency, in folded text. */
export function findMoney(text: string): MoneyMention[] {
  const inUnits = (HAS_UNIT.test(text) ? matchesOf(MONEY_IN_UNITS, text) : []).map((match) => {
    const { sign, led, sum, name, bare } = match.groups ?? {};
    const amount = amountText(sumInUnits(led ?? sum ?? bare ?? ''));
    return { ...spanOf(match), amount, currencies: currenciesIn(sign ?? name ?? '') };
  });
  return [...inUnits, ...inDigits(blankOut(text, inUnits))].sort(byStart);
}

function inDigits(text: string): MoneyMention[] {
  return matchesOf(MONEY, text).map((match) => {
    const { sign, led, amount, name, fineSign, fineLed, fine = fineLed, fineName } = match.groups ?? {};
    return {
      ...spanOf(match),
      amount: fine ? amountText(new Decimal(fine.replaceAll(',', ''))) : amountOf(led ?? amount ?? ''),
      currencies: currenciesIn(sign ?? name ?? fineSign ?? fineName ?? ''),
    };
  });
}

export function amountsIn(text: string): string[] {
  return matchesOf(ANY_AMOUNT, text).map(([words]) => amountOf(words));
}

/** The codes that the first currency word in the table can mean. */
export function currenciesIn(text: string): string[] {
  return CURRENCY_TESTS.find(({ test }) => test.test(text))?.codes ?? [];
}

/** 1,200.50 and 1.200,50 are the same sum: a last group of one or two digits is the fraction. */
export function amountOf(words: string): string {
  const fraction = /[.,](\d{1,2})$/.exec(words);
  const whole = words.slice(0, fraction?.index).replace(/\D/g, '');
  return new Decimal(`${whole}.${fraction?.[1] ?? 0}`).toFixed(2);
}

/** The one form in which sums are compared: two decimals, or as many as it takes. */
export function amountText(amount: Decimal): string {
  return amount.toFixed(Math.max(2, amount.decimalPlaces()));
}

/** The codes that a quote gives this sum. Empty when it names no currency beside it. */
export function currenciesOfSum(amount: string, foldedQuote: string): string[] {
  return findMoney(foldedQuote).flatMap((money) =>
    Number(money.amount) === Number(amount) ? money.currencies : [],
  );
}
