import type { FactField } from '../../../booking/questions/facts.js';
import { fold } from '../../../booking/wording/fold.js';
import { amountOf, amountsIn } from '../../../booking/wording/money.js';
import type { MoneyMention } from '../../../booking/wording/money.js';
import { byStart, cue, matchesOf, pattern, raw, spanOf } from '../../../booking/wording/patterns.js';
import { mealPlanIn, PER_PERSON } from '../../../booking/wording/terms.js';
import { withoutStruck } from '../../../booking/wording/struck.js';
import type { MaterialPart } from '../../../mail/material.js';
import { evidenceOf } from '../layout/clause.js';
import type { Clause } from '../layout/clause.js';
import { namesAfterLabel, namesInField, titledNames } from './names.js';
import type { SaidRoom, ScannedClause, Statement } from './statement.js';

type Detail = Statement['details'][number];

const MAX_TERM_LENGTH = 120;

const NOT_THE_PRICE = cue(
  'budget, up to, under, below, max(?:imum)?, around, about, deposit, penalty, fee',
  '预算, 以内, 左右, [定订押]金, มัดจำ',
);
const EXTRA = cue(
  'extra bed, transfer, pick up, dinner, supplement, surcharge, extras',
  '加床, 接[送机], 晚宴',
);
const TOTAL = cue(
  'total, altogether, in all, (?:comes|amounts) to, ttl, sum(?! of), order value',
  '总[价额计费], 合计, 共计?, รวม(?!อาหาร), ยอดสุทธิ',
);
const NIGHTLY = cue(
  'rates?, price, (?:per|a|/) (?:room|night|nt|rm), nightly, prpn, at(?= $), nett?(?= $), @',
  '房价, 单价, 价格, 每[晚间], /[晚间], 协议价, 料金, 1泊, คืนละ, ต่อคืน, ราคา',
);

const PER_NIGHT = cue('(?:per|a|/) (?:night|nt)', '每晚, /晚, (?:คืน|ห้อง)ละ, ต่อคืน');

const RATE_DIGITS = raw`(?<![\d,.])\d{1,3},?\d{3}(?!\d|[,./]\d)`;
const AFTER_TYPE = pattern(raw`(?<=░\s?)${RATE_DIGITS}`, 'g');
const BARE_RATE = pattern(
  raw`(?<=(?:@|rate(?: of| is|:)?|nett?|(?:ttl|total)(?: due)?:?|房价|协议价|每晚)\s?)${RATE_DIGITS}(?!\s?(?:h|lt))|${RATE_DIGITS}(?=\s?(?:nett?\s?)?(?:(?:per\s|/\s?)(?:room|rm|night|nt|晚|间)|prpn))`,
  'g',
);

/** Names, meals, prices and terms. */
export function detailsOf(clause: ScannedClause, rooms: SaidRoom[]): Detail[] {
  const { label, text, scan } = clause;
  const fact = (field: FactField, value: string): Detail => ({
    field,
    value,
    room_line: null,
    evidence: clause.evidenceAt(),
  });
  const value = label ? text.slice(text.indexOf(':') + 1).trim() : '';
  const term = { hotel: 'hotel_name', payer: 'payer', guarantee: 'guarantee' } as const;
  if (label === 'hotel' || label === 'payer' || label === 'guarantee') {
    return value.length <= MAX_TERM_LENGTH && !value.includes('[struck') ? [fact(term[label], value)] : [];
  }
  if (label === 'name' || (label === 'guests' && scan.quantities.length === 0)) {
    return namesInField(value).map((name) => fact('guest_name', name));
  }
  const meal = mealPlanIn(scan.rest);
  const isQuoted = meal !== null && mealPlanIn(fold(clause.evidenceAt().quote)) === meal;
  return [
    ...titledNames(clause).map((match) => ({
      ...fact('guest_name', match[0]),
      evidence: clause.evidenceAt(spanOf(match)),
    })),
    ...namesAfterLabel(clause).map((name) => fact('guest_name', name)),
    ...(isQuoted ? [fact('meal_plan', meal)] : []),
    ...pricesOf(clause, rooms),
  ];
}

export function namesInCell({ text, quote = text }: Clause, part: MaterialPart): Detail[] {
  const names = namesInField(withoutStruck(text.slice(text.indexOf(':') + 1)).trim());
  return names.map((value) => ({
    field: 'guest_name',
    value,
    room_line: null,
    evidence: evidenceOf(part, quote),
  }));
}

function pricesOf(clause: ScannedClause, rooms: SaidRoom[]): Detail[] {
  const { label, scan, folded } = clause;
  const listed =
    /rate|tariff|prpn|nett?\b|night|[价晚]|เรท/.test(scan.rest) && rooms.length > 1
      ? bareRates(scan.rest, AFTER_TYPE)
      : [];
  const isBare = (label === 'rate' || label === 'total') && scan.money.length + listed.length === 0;
  const [bare] = isBare ? amountsIn(scan.rest) : [];
  const unnamed =
    bare && Number(bare) >= 100 ? [{ start: 0, end: folded.length, amount: bare, currencies: [] }] : [];
  const sums = [
    ...scan.money,
    ...([listed, unnamed].find((each) => each.length > 0) ?? bareRates(scan.rest, BARE_RATE)),
  ].sort(byStart);
  return sums.flatMap((money: MoneyMention, index) => {
    if (
      clause.ageAt(money) === 'old' ||
      folded.startsWith('old ') ||
      /^\s?(?:->|→)/.test(folded.slice(money.end))
    )
      return [];
    const lead = folded.slice(Math.max(sums[index - 1]?.end ?? 0, money.start - 40), money.start);
    const tail = /^[^,;，]{0,28}/.exec(folded.slice(money.end, sums[index + 1]?.start))?.[0] ?? '';
    const field = listed.includes(money) ? 'rate' : priceField(label ? `${label} ${lead}` : lead, tail);
    const fact = (name: FactField, value: string): Detail => ({
      field: name,
      value,
      room_line: null,
      evidence: clause.evidenceAt(money),
    });
    const roomKey = pricedRoom(rooms, lead, tail, sums.length > 1);
    const [currency, otherCurrency] = money.currencies;
    return [
      { ...fact(field, money.amount), roomKey: field === 'rate' ? roomKey : undefined },
      ...(currency && !otherCurrency ? [fact('currency', currency)] : []),
      ...(field === 'rate' && PER_PERSON.test(lead + tail) ? [fact('rate_basis', 'per_person')] : []),
    ];
  });
}

/** Shorthand leaves the currency out: "@2400", "2,700 net/night". */
function bareRates(rest: string, form: RegExp): MoneyMention[] {
  return matchesOf(form, rest).map((match) => ({
    ...spanOf(match),
    amount: amountOf(match[0]),
    currencies: [],
  }));
}

/** The one room type of the clause; among several prices, the type beside this one. */
function pricedRoom(rooms: SaidRoom[], lead: string, tail: string, amongPrices: boolean): string | undefined {
  const types = rooms.flatMap(({ type }) => type ?? []);
  if (new Set(types.map(({ key }) => key)).size === 1) return types[0]?.key;
  const follows = /^\s?(?:\(|for\s)/.test(tail)
    ? types.find(({ words }) => tail.includes(fold(words)))
    : undefined;
  return amongPrices
    ? (follows ?? types.findLast(({ words }) => lead.includes(fold(words))))?.key
    : undefined;
}

/** A sum that is no price is kept as `amount_paid`, which only a payment notice uses. */
function priceField(lead: string, tail: string): FactField {
  if (NOT_THE_PRICE.test(lead.slice(-20))) return 'amount_paid';
  if (/^\s?(?:altogether|in all|in total)/.test(tail)) return 'total';
  if (PER_NIGHT.test(lead.slice(-12)) || PER_NIGHT.test(tail.slice(0, 14)))
    return EXTRA.test(lead.slice(-24)) ? 'extras' : 'rate';
  if (TOTAL.test(lead) || /^\s?(?:(?:in )?total|for the (?:whole|entire|stay))/.test(tail)) return 'total';
  if (EXTRA.test(lead.slice(-24))) return 'extras';
  return NIGHTLY.test(lead.slice(-24)) || NIGHTLY.test(tail) ? 'rate' : 'amount_paid';
}
