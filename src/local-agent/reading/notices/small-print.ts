// Around its fields, a voucher has terms, office dates and advertising, full of dates and verbs that are not the booking's.
import { fold } from '../../../booking/wording/fold.js';
import { withLines } from '../../../booking/wording/forms/filled-in.js';
import { anyOf, cue, pattern, raw } from '../../../booking/wording/patterns.js';
import type { LineScan, LineScanner } from '../../../booking/wording/scan-line.js';
import type { MaterialPart } from '../../../mail/material.js';
import { likelihoodOfPrint } from '../gist/print.js';
import { fieldLabel } from '../layout/fields.js';
import { findIntents } from '../statements/intents.js';
import {
  isLabelOfBooking,
  isNightlyPrice,
  isOfBooking,
  isPriceWorking,
  isVoucher,
  statesTotal,
} from './voucher-lines.js';

/** Where a person types into a form. */
export const REMARK = pattern(
  raw`^[^:|】]{0,16}${anyOf('remarks?, comments?, (?:special|guest) requests?, notes?, message', '备[注考], 留言, 客人填写, 连络事项, ข้อความ, (?<!如客人)要求, 要望, 通信欄, หมายเหตุ, คำขอ')}`,
);
/** After a line's end or a sentence's. A line that a mail program has wrapped goes on. */
const UNIT_END =
  /(?<=\n)(?!(?<=[^\n]{56}[a-z,]\n)[a-z\d][^:|\n]{8})|(?<=[。！？])(?!\n)|(?<=(?:[a-zA-Z)]{3}|\d)[.!?] )(?=[A-Z*])|(?<= · )/;
const PERSONAL = cue(
  'i, my, wife, husband, son, daughter, sorry, correction, instead, actually',
  '我(?![司社方们]), 抱歉, 更正, 订正, 申し訳, ขอโทษ',
);
const SOUNDS_OPEN = cue(
  'cancel[a-z]*, amend[a-z]*, chang[a-z]+, valid, if, may',
  '取消, 改, キャンセル, [变変]更, ยกเลิก',
);
/** What a person has typed must be print beyond doubt. */
const SURELY_PRINT = 0.93;
/** An office's own sums. */
const DEDUCTION = pattern(
  raw`^[\s*[【・-]{0,4}[^\d:|]{0,12}${anyOf('commission, of which, vat, payout', '佣金, 返佣, 平台服务费, 手数料, ค่าคอม, ภาษีมูลค่า, ก่อนภาษี')}`,
);
/** An empty line would not end the table above it. */
const LEFT_OUT = '·';
const LONGEST_VOUCHER = 16_000;

/** How likely a sentence must be print, to be left out. */
export interface Sieve {
  any: number;
  /** A shorter text has little print, and each of its sentences is likelier typed. */
  fewestLines: number;
  /** For one that names a room type or an end of a stay. */
  withValue: number;
}

const COARSE: Sieve = { any: 0.65, withValue: SURELY_PRINT, fewestLines: 0 };

/** Outside its fields and remarks, a system writes only print. */
export const SIEVES: Record<'voucher' | 'notice', [coarse: Sieve, fine: Sieve]> = {
  voucher: [COARSE, { any: 0.15, withValue: 0.5, fewestLines: 12 }],
  notice: [COARSE, { any: 0, withValue: 0.15, fewestLines: 0 }],
};

/** The part without its small print, if it is a system's notice or gives a stay in fields. Each line stays at its number. */
export function withoutSmallPrint(
  part: MaterialPart,
  scan: LineScanner,
  sieve: Sieve,
  isNotice: boolean,
): MaterialPart {
  if (part.kind === 'subject' || part.kind === 'quoted' || part.text.length > LONGEST_VOUCHER) return part;
  if (!isNotice && !isVoucher(part.text.split('\n'), scan)) return part;
  if (part.text.split(/\n+/).length < sieve.fewestLines) return part;
  const hasTotal = statesTotal(part.text);
  let inRemark = false;
  const units = part.text.split(UNIT_END).map((unit, index, all) => {
    if (isLabelOfBooking(fieldLabel(all[index - 1]?.trim() ?? ''))) return unit;
    const line = scan(fold(unit).replaceAll('\n', ' ').trimEnd());
    const isTyped = inRemark || REMARK.test(line.rest);
    inRemark = isTyped && (!unit.endsWith('\n') || /[:：]\s*$/.test(unit));
    const isLeftOut =
      isDeduction(line) ||
      (isNightlyPrice(line) || isPriceWorking(line) ? hasTotal : isPrint(unit, line, isTyped, sieve));
    return isLeftOut ? unit.replace(/[^\n]+/g, `${LEFT_OUT} `) : unit;
  });
  return withLines(part, units.join('').split('\n'));
}

function isDeduction({ rest, rooms, dates }: LineScan): boolean {
  return (
    DEDUCTION.test(rest) && rooms.length + dates.length === 0 && !statesTotal(rest.replaceAll('░', '0,000'))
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

function isPrint(unit: string, line: LineScan, isTyped: boolean, sieve: Sieve): boolean {
  if (isOfBooking(unit, line) || !wouldMislead(line)) return false;
  if (isTyped || PERSONAL.test(line.rest)) return likelihoodOfPrint(unit) >= SURELY_PRINT;
  const hasValue =
    line.rooms.some(({ type, implied }) => type || !implied) ||
    line.dates.some(({ cue: words }) => words && words.strength !== 'slight' && words.role !== 'other');
  return likelihoodOfPrint(unit) >= (hasValue ? sieve.withValue : sieve.any);
}
