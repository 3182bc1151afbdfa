import type { FactField } from '../../../booking/questions/facts.js';
import { fold } from '../../../booking/wording/fold.js';
import { amountOf, amountsIn } from '../../../booking/wording/money.js';
import type { MoneyMention } from '../../../booking/wording/money.js';
import { anyOf, byStart, cue, matchesOf, pattern, raw, spanOf } from '../../../booking/wording/patterns.js';
import { PER_PERSON } from '../../../booking/wording/terms.js';
import type { Detail, SaidRoom, ScannedClause } from './statement.js';

const NOT_THE_PRICE = cue(
  'budget, up to, under, below, max(?:imum)?, around, about, deposit, penalty, fee',
  '[预予]算, 以内, 左右, [定订押]金, มัดจำ',
);
const EXTRA = cue(
  'extra bed, transfer, pick up, dinner, supplement, surcharge, extras',
  '加床, 接[送机], 晚宴',
);
const TOTAL = cue(
  "total, altogether, in (?:all|sum), (?:comes|amounts) to, ttl, sum(?! of), (?:order )?value, cost(?= :), payable, (?:that's|that is|that makes|make that)(?= $)",
  '总[价额计费共], 房费(?=:), 合计, 共计?, รวม(?!อาหาร), ยอดสุทธิ',
);
const NIGHTLY = cue(
  'rates?, price, (?:per|a|/) (?:room|night|nt|rm), nightly, prpn, p/n, at(?= $), nett?(?= $), @',
  '[房单议约]价, 价格, 每[晚间], /[晚间], 料金, 1泊, คืนละ, ต่อคืน, ราคา, เรท',
);

const SUMS_UP = /(?:\sรวม|=|総额)\s?$/;
const PER_NIGHT = cue(
  '(?:per|a|the|for|/) (?:night|nt), per room(?= per), / n, p/n',
  '每晚, /(?:晚|间夜|คืน), (?<![住共])一晚, 1室1泊, (?:คืน|ห้อง)ละ, ต่อคืน',
);

const RATE_DIGITS = raw`(?<![\d,.])\d{1,3},?\d{3}(?!\d|[,.]\d|/\d(?!\d{3}))`;
const BESIDE_TYPE = pattern(
  raw`(?<=░\s?(?:at\s)?|[标单双三大][人床间]?)${RATE_DIGITS}|${RATE_DIGITS}(?=\sfor\s(?:the\s)?░)`,
  'g',
);
const LEADS_SUM = anyOf(
  'rate(?: of| is)?, price, quoted, nett?, (?:ttl|total)(?: due)?, (?:comes|amounts) to',
  '@, (?<=░ )=, [房议约]价, 每晚, [一总]共是?, ราคา, เรท, (?:คืน|ห้อง)ละ',
);
const FOLLOWS_SUM = anyOf('(?:per|a|/) (?:room|rm|night|nt), / n, x ░, prpn, in all, altogether', '/ [晚间]');
/** Too short to be a price, unless the words beside it can mean nothing else. */
const SHORT_RATE = raw`(?<=@\s?|rate\s(?:of|is)\s)[1-9]\d\d?(?:\.\d\d)?(?![\d%h]|[,.:]\d|\s?[ap]\.?m)|(?<![\d,.])[1-9]\d\d(?=\s(?:per|a)\s(?:room|night))`;
const BARE_RATE = pattern(
  raw`(?<=${LEADS_SUM}:?\s{0,4}(?:\d{4}/)*)${RATE_DIGITS}(?!\s?(?:h|lt))|${RATE_DIGITS}(?=\s?(?:nett?\s?)?${FOLLOWS_SUM})|${SHORT_RATE}`,
  'g',
);

const NIGHT_AND_PRICE = /^\s*░+\s?[:|]?\s+\d{1,2},\d{3}(?:\.\d\d)?\s*$/;

export function pricesOf(clause: ScannedClause, rooms: SaidRoom[]): Detail[] {
  const { label, scan, folded } = clause;
  // One number beside a type may be a flight or a postcode. Two are a price list.
  const besideTypes = bareRates(scan.rest, BESIDE_TYPE).filter(
    ({ amount, start }) =>
      amount.endsWith('0.00') && (scan.rooms.length > 0 || /[价标单双三大]/.test(folded.slice(0, start))),
  );
  const listed = besideTypes.length > 1 || (rooms.length > 0 && NIGHTLY.test(scan.rest)) ? besideTypes : [];
  const isOfNight = scan.dates.length === 1 && NIGHT_AND_PRICE.test(scan.rest);
  const isBare =
    (label === 'rate' || label === 'total' || isOfNight) &&
    scan.money.length + listed.length === 0 &&
    !/\d{3}\/\d{4}/.test(scan.rest);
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
    const followsType =
      sums.length > 1 &&
      NIGHTLY.test(scan.rest) &&
      scan.rooms.some(({ end, count }) => count === null && money.start - end === 1);
    const followsRate = lead === '/' || followsType;
    const field =
      listed.includes(money) || followsRate || isOfNight
        ? 'rate'
        : priceField(label ? `${label} ${lead}` : lead, tail);
    const fact = (name: FactField, value: string): Detail => ({
      field: name,
      value,
      room_line: null,
      evidence: clause.evidenceAt(money),
    });
    const roomKey = pricedRoom(rooms, lead, tail, sums.length > 1);
    const standsBesideType = field === 'amount_paid' && !/\p{L}/u.test(scan.rest);
    const [currency, otherCurrency] = money.currencies;
    return [
      { ...fact(field, money.amount), roomKey: field === 'rate' || standsBesideType ? roomKey : undefined },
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
  const current = rooms.some(({ age }) => age === 'new') ? rooms.filter(({ age }) => age !== 'old') : rooms;
  const types = current.flatMap(({ type }) => type ?? []);
  if (new Set(types.map(({ key }) => key)).size === 1) return types[0]?.key;
  const follows = /^\s?(?:\(|for\s)/.test(tail)
    ? types.find(({ words }) => tail.includes(fold(words)))
    : undefined;
  const placeOf = ({ words }: { words: string }): number => lead.lastIndexOf(fold(words));
  const nearest = types
    .filter((type) => placeOf(type) >= 0)
    .sort((one, other) => placeOf(other) - placeOf(one))[0];
  return amongPrices ? (follows ?? nearest)?.key : undefined;
}

/** A sum that is no price is kept as `amount_paid`, which only a payment notice uses. */
function priceField(lead: string, tail: string): FactField {
  if (NOT_THE_PRICE.test(lead.slice(-20)) || /^(?:前[后後]|左右|以[内下]|まで)/.test(tail))
    return 'amount_paid';
  if (/^\s?(?:altogether|in all|in total)/.test(tail) || SUMS_UP.test(lead)) return 'total';
  if (PER_NIGHT.test(lead.slice(-12).split(/[,;]/).at(-1) ?? '') || PER_NIGHT.test(tail.slice(0, 14)))
    return EXTRA.test(lead.slice(-24)) ? 'extras' : 'rate';
  if (/^\s?[x*]\s?\d\d?\s?(?:nights?|nts?|n\b|r(?:oo)?ms?|[晚泊间室]|คืน|ห้อง)/.test(tail) && !EXTRA.test(lead))
    return 'rate';
  if (/\sx\s$/.test(lead) && /^\s?=/.test(tail) && TOTAL.test(lead) && !EXTRA.test(lead)) return 'rate';
  if (TOTAL.test(lead) || /^\s?(?:(?:in )?total|for the (?:whole|entire|stay))/.test(tail)) return 'total';
  if (EXTRA.test(lead.slice(-24))) return 'extras';
  return NIGHTLY.test(lead.slice(-24)) || NIGHTLY.test(tail) ? 'rate' : 'amount_paid';
}
