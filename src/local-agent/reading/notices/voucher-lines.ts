// The lines of a voucher that show by their shape what they are.
import { fold } from '../../../booking/wording/fold.js';
import { type Label, labelOf } from '../../../booking/wording/labels.js';
import { anyOf, cue, pattern, raw } from '../../../booking/wording/patterns.js';
import type { LineScan, LineScanner } from '../../../booking/wording/scan-line.js';
import { asField, directionOf, fieldLabel } from '../layout/fields.js';
import { wordCount } from '../requests/draft.js';

const A_TOTAL = cue(
  'total, ttl, valuation, order value, net rate, collect from guest',
  '总[价额计金], 合[计共], รวม',
);
const ONLY_A_NIGHT = /^(?:[\s|;:,.()¦░\d-]|泊?目|x|[a-z]{4,16}(?=\s\|))*$/;
const PRICE_WORDS = pattern(
  raw`${anyOf('daily, nightly, base, rates?, prices?, (?:per )?(?:room|night), subtotal', '每[间晚日], 房价, /间, 小计, ต่อห้อง')}|\([^()]{0,30}\)|[·/]`,
  'g',
);
const SELLS = /░ left\b|\d in ░|仅剩░|残り░/;
const WORKING = /\sx\s[^=]{1,40}=\s?[\d░]/;
const BARE_PRICE = /\d,?\d{3}|\d\.\d\d/;
const AFTER_LABEL = /[:：|｜】;=\u3000]|\s\s|\.{3}/;
const CELLS = /[|｜]|\S\s{2,}(?=\S)/;
/** Offices also put their own dates and sums under these. */
const OTHER_LABELS: Label[] = ['ignored', 'date', 'payer', 'guarantee', 'confirmation'];
const FEWEST_LABELS = 3;
const LONGEST_LABEL = 32;
const LONGEST_FIELDS = 200;
const FIELD_WORDS = 5;
const TITLE_WORDS = 3;

export function statesTotal(text: string): boolean {
  return fold(text)
    .split('\n')
    .some((line) => (A_TOTAL.test(line) || WORKING.test(line)) && BARE_PRICE.test(line));
}

/** It has a field or a column for the arrival, and others beside it. */
export function isVoucher(lines: string[], scan: LineScanner): boolean {
  const labels = new Set(
    lines.flatMap((line) =>
      line
        .slice(0, LONGEST_FIELDS)
        .split(AFTER_LABEL)
        .map((cell) => labelOf(cell.trim())),
    ),
  );
  labels.delete(null);
  const givesStay =
    labels.has('arrival') ||
    labels.has('dates') ||
    lines
      .map((line) => scan(fold(line)))
      .some(
        (line) =>
          opensWithStay(line) ||
          line.dates.some(({ cue: words }) => words?.role === 'arrival' && words.strength === 'hotel'),
      );
  return givesStay && labels.size >= FEWEST_LABELS;
}

function opensWithStay({ dates: [first] }: LineScan): boolean {
  return (
    !!first?.cue &&
    first.cue.strength !== 'slight' &&
    first.cue.role !== 'other' &&
    first.start <= LONGEST_LABEL
  );
}

/** "12 March | THB 2,800": the total shows whether the rates are right. */
export function isNightlyPrice({ dates, references, rooms, money, rest }: LineScan): boolean {
  if (dates.length === 0 || references.length > 0 || rooms.some(({ type }) => type)) return false;
  return (money.length > 0 || BARE_PRICE.test(rest)) && ONLY_A_NIGHT.test(rest.replace(PRICE_WORDS, ''));
}

/** "2-5 March  4 nights x 2 units x 2,800 = 22,400" names the first and the last night. */
export function isPriceWorking({ dates, rooms, references, rest }: LineScan): boolean {
  return (
    dates.length > 0 &&
    references.length === 0 &&
    rooms.every(({ type }) => !type) &&
    WORKING.test(rest) &&
    wordCount(rest) <= TITLE_WORDS
  );
}

export function isLabelOfBooking(label: Label | null): boolean {
  return label !== null && !OTHER_LABELS.includes(label);
}

function labelOpening(unit: string): Label | null {
  const [words = '', value] = unit.split(AFTER_LABEL, 2);
  return value === undefined ? null : (fieldLabel(words.trim()) ?? directionOf(words.trim()));
}

/** A field, a row or a value of the booking stays, however much it looks like print. */
export function isOfBooking(unit: string, line: LineScan): boolean {
  const { references, rooms, money, dates, quantities, rest } = line;
  const isTitle =
    wordCount(rest) <= TITLE_WORDS &&
    dates.length + money.length + quantities.length === 0 &&
    !/[:|]/.test(rest);
  const label = asField(unit.trimEnd())?.label ?? labelOpening(unit);
  return (
    isTitle ||
    unit.split(CELLS).length > 2 ||
    (isLabelOfBooking(label) && !(label === 'rate' && dates.length > 0)) ||
    references.length > 0 ||
    rooms.some(({ type, count, implied }) => type && count !== null && !implied && !SELLS.test(rest)) ||
    (money.length > 0 && A_TOTAL.test(rest)) ||
    (wordCount(rest) <= FIELD_WORDS && (opensWithStay(line) || wordCount(rest) === 0))
  );
}
