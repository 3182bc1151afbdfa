// Around its fields, a voucher has terms, office dates and advertising, full of dates and verbs that are not the booking's.
import { fold } from '../../../booking/wording/fold.js';
import { withLines } from '../../../booking/wording/forms/filled-in.js';
import { type Label, labelOf } from '../../../booking/wording/labels.js';
import { anyOf, cue, pattern, raw } from '../../../booking/wording/patterns.js';
import type { LineScan, LineScanner } from '../../../booking/wording/scan-line.js';
import type { MaterialPart } from '../../../mail/material.js';
import { likelihoodOfPrint } from '../gist/print.js';
import { asField, directionOf, fieldLabel } from '../layout/fields.js';
import { wordCount } from '../requests/draft.js';
import { findIntents } from '../statements/intents.js';

/** Where a person types into a form. */
export const REMARK = pattern(
  raw`^[^:|】]{0,16}${anyOf('remarks?, comments?, (?:special|guest) requests?, notes?, message', '备[注考], 留言, 要求, 要望, 通信欄, หมายเหตุ, คำขอ')}`,
);
const A_TOTAL = cue('total, net rate, collect from guest', '总[价额计金], 合计, รวม');
/** After a line's end or a sentence's. A line that a mail program has wrapped goes on. */
const UNIT_END =
  /(?<=\n)(?!(?<=[^\n]{56}[a-z,]\n)[a-z\d][^:|\n]{8})|(?<=[。！？])(?!\n)|(?<=(?:[a-zA-Z)]{3}|\d)[.!?] )(?=[A-Z*])|(?<= · )/;
const ONLY_A_NIGHT = /^(?:[\s|;:,.()¦░\d-]|泊?目|x|[a-z]{4,16}(?=\s\|))*$/;
const BARE_PRICE = /\d,?\d{3}|\d\.\d\d/;
const AFTER_LABEL = /[:：|｜】;\u3000]|\s\s|\.{3}/;
const CELLS = /[|｜]|\S\s{2,}(?=\S)/;
/** Offices also put their own dates and sums under these. */
const OTHER_LABELS: Label[] = ['ignored', 'date', 'payer', 'guarantee', 'confirmation'];
const PERSONAL = cue(
  'i, my, sorry, correction, instead, actually',
  '我(?![司社方们]), 抱歉, 更正, 订正, 申し訳, ขอโทษ',
);
const SOUNDS_OPEN = cue(
  'cancel[a-z]*, amend[a-z]*, chang[a-z]+, valid, if, may',
  '取消, 改, キャンセル, [变変]更, ยกเลิก',
);
const FEWEST_LABELS = 3;
const LONGEST_LABEL = 32;
const LONGEST_FIELDS = 200;
const FIELD_WORDS = 5;
const TITLE_WORDS = 3;
const LIKELY_PRINT = 0.65;
/** What a person has typed, or what holds a value of the booking, must be print beyond doubt. */
const SURELY_PRINT = 0.93;
/** An empty line would not end the table above it. */
const LEFT_OUT = '·';
const LONGEST_VOUCHER = 16_000;

/** The part without its small print, if it is a system's notice or gives a stay in fields. Each line stays at its number. */
export function withoutSmallPrint(part: MaterialPart, scan: LineScanner, isNotice: boolean): MaterialPart {
  if (part.kind === 'subject' || part.kind === 'quoted' || part.text.length > LONGEST_VOUCHER) return part;
  if (!isNotice && !isVoucher(part.text.split('\n'), scan)) return part;
  const hasTotal = part.text
    .split('\n')
    .map(fold)
    .some((line) => A_TOTAL.test(line) && BARE_PRICE.test(line));
  let inRemark = false;
  const units = part.text.split(UNIT_END).map((unit, index, all) => {
    if (isLabelOfBooking(fieldLabel(all[index - 1]?.trim() ?? ''))) return unit;
    const line = scan(fold(unit).replaceAll('\n', ' ').trimEnd());
    const isTyped = inRemark || REMARK.test(line.rest);
    inRemark = isTyped && (!unit.endsWith('\n') || /[:：]\s*$/.test(unit));
    const isLeftOut = isNightlyPrice(line) ? hasTotal : isPrint(unit, line, isTyped);
    return isLeftOut ? unit.replace(/[^\n]+/g, `${LEFT_OUT} `) : unit;
  });
  return withLines(part, units.join('').split('\n'));
}

/** It has a field or a column for the arrival, and others beside it. */
function isVoucher(lines: string[], scan: LineScanner): boolean {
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
    labels.has('arrival') || labels.has('dates') || lines.some((line) => opensWithStay(scan(fold(line))));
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
function isNightlyPrice({ dates, references, rooms, money, rest }: LineScan): boolean {
  if (dates.length === 0 || dates.length > 2 || references.length > 0 || rooms.some(({ type }) => type))
    return false;
  return (money.length > 0 || BARE_PRICE.test(rest)) && ONLY_A_NIGHT.test(rest);
}

function isLabelOfBooking(label: Label | null): boolean {
  return label !== null && !OTHER_LABELS.includes(label);
}

function labelOpening(unit: string): Label | null {
  const [words = '', value] = unit.split(AFTER_LABEL, 2);
  return value === undefined ? null : (fieldLabel(words.trim()) ?? directionOf(words.trim()));
}

/** A field, a row or a value of the booking stays, however much it looks like print. */
function isOfBooking(unit: string, line: LineScan): boolean {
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
    rooms.some(({ type, count, implied }) => type && count !== null && !implied) ||
    (money.length > 0 && A_TOTAL.test(rest)) ||
    (wordCount(rest) <= FIELD_WORDS && (opensWithStay(line) || wordCount(rest) === 0))
  );
}

/** Print that the reader would pass over anyway is left, in case it is none. */
function wouldMislead({ dates, quantities, money, rooms, rest }: LineScan): boolean {
  const asks = findIntents(rest).map(({ type }) => type);
  if (asks.includes('no_action') || asks.includes('inquiry')) return false;
  return (
    dates.length + quantities.length + money.length + rooms.length + asks.length > 0 || SOUNDS_OPEN.test(rest)
  );
}

function isPrint(unit: string, line: LineScan, isTyped: boolean): boolean {
  if (isOfBooking(unit, line) || !wouldMislead(line)) return false;
  const mayMatter =
    isTyped ||
    PERSONAL.test(line.rest) ||
    line.rooms.some(({ type }) => type) ||
    line.dates.some(({ cue: words }) => words && words.strength !== 'slight' && words.role !== 'other');
  return likelihoodOfPrint(unit) >= (mayMatter ? SURELY_PRINT : LIKELY_PRINT);
}
