// A price that did not become a fact has not been held to the hotel's rates.
import { Decimal } from 'decimal.js';
import type { MailRequest } from '../../../booking/questions/facts.js';
import { fold } from '../../../booking/wording/fold.js';
import { amountOf, amountText } from '../../../booking/wording/money.js';
import { cue, matchesOf } from '../../../booking/wording/patterns.js';
import { type Check, nightsOf, type Sentence, stayOf, valuesOf } from './proof.js';

const BARE_SUM =
  /(?<![\d,.#+-]|\d\s|\b(?:et[ad]|arr(?: abt)?|dep|htl)\s)(?:[1-9]\d{0,2},\d{3}|[1-9]\d{2,4}0)(?:\.00)?(?![\d-]|[,.]\d|\s?(?:h|lt?)\b)/g;
const PRICES = cue(
  'rates?, prices?, total, ttl, amount, cost, nett?, prpn, sum',
  '价, 总, 合计, 料金, เรท, ราคา',
);
const NOT_FOR_THE_ROOMS = cue(
  `deposit, advance, prepay[a-z]*, paid, transfer[a-z]*, budget, limit, cap, up to, under, max(?:imum)?, fees?, penalty, charges?, commission, tax(?:es)?, vat, extras?, supplement, surcharge,
   breakfast(?! incl), dinner, lunch, taxi, car, van, allowance, credit, cake, flowers, meeting, approx[a-z]*, about, last (?:year|time), capital`,
  '[定订押]金, 预算, 以内, 手续费, 佣金, 加床, 接[送机], 餐费, 约合, 上次, มัดจำ, งบ, เสริม',
);

function sumsIn({ kind, label, scan: { money, rest, rooms, dates } }: Sentence): string[] {
  const isPriceCell =
    label !== 'rate' &&
    /\d,\d{3}|^[1-9]\d\d?00$/.test(rest) &&
    (kind === 'row' || (dates.length === 1 && !/\p{L}/u.test(rest)));
  const bare =
    money.length > 0 || isPriceCell || rooms.some(({ count }) => count !== null) || PRICES.test(rest)
      ? matchesOf(BARE_SUM, rest)
      : [];
  return [...money.map(({ amount }) => amount), ...bare.map(([words]) => amountOf(words))].filter(
    (sum) => !/^(?:0|20[2-4]0|25[67]0)\.00$/.test(sum),
  );
}

/** The request's own sums, and what its rates make for a night, a room and a line. */
function accountedSums(request: MailRequest): { sums: Decimal[]; cost: Decimal } {
  const { facts } = request;
  const stay = stayOf(request);
  const nights = stay ? nightsOf(stay) : 0;
  const rates = facts.filter(({ field }) => field === 'rate');
  const lines = facts
    .filter(({ field }) => field === 'room_count')
    .flatMap(({ value: count, room_line: line }) => {
      const rate = rates.find(({ room_line }) => (room_line ?? line) === line);
      return rate ? [{ rate: new Decimal(rate.value), count: Number(count) }] : [];
    });
  const [total] = valuesOf(facts, 'total');
  const cost = total
    ? new Decimal(total)
    : Decimal.sum(0, ...lines.map(({ rate, count }) => rate.times(count * nights)));
  const worked = lines.flatMap(({ rate, count }) =>
    [count, nights, count * nights].map((times) => rate.times(times)),
  );
  const stated = valuesOf(facts, 'rate', 'extras').map((value) => new Decimal(value));
  const rooms = valuesOf(facts, 'room_count').reduce((sum, count) => sum + Number(count), 0);
  return { sums: [...stated, ...worked, cost, cost.dividedBy(rooms || 1)], cost };
}

const straySum: Check = {
  note: 'The mail names a sum that is neither its rate nor follows from it.',
  whenAll: ['new_booking'],
  find(proof) {
    const accounts = proof.requests.map(accountedSums);
    const known = new Set(
      [...accounts.flatMap(({ sums }) => sums), Decimal.sum(...accounts.map(({ cost }) => cost))].map(
        amountText,
      ),
    );
    const strayIn = (each: Sentence): string[] =>
      NOT_FOR_THE_ROOMS.test(each.scan.rest) ? [] : sumsIn(each).filter((sum) => !known.has(sum));
    // A voucher breaks its total down in many ways, and the rules hold that total to the hotel's rates.
    const [total] = proof.sentences.some(({ label }) => label) ? valuesOf(proof.facts, 'total') : [];
    return proof.sentences.find((each) => strayIn(each).some((sum) => Number(sum) > Number(total ?? 0)));
  },
};

const THE_WHOLE = cue(
  '(?:full|whole|entire|total) (?:amount|sum|cost|price), in full',
  '全[款额部]房?费?(?=[是为共:░]), ยอดเต็ม',
);

const partForWhole: Check = {
  note: 'The sum that the mail calls the whole price does not follow from its rate.',
  whenAll: ['new_booking'],
  find(proof) {
    const costs = proof.requests.map((request) => accountedSums(request).cost);
    const wholes = [...costs, Decimal.sum(...costs)].map(amountText);
    if (costs.some((cost) => cost.isZero())) return undefined;
    return proof.sentences.find((each) => {
      const sums = THE_WHOLE.test(each.scan.rest) ? sumsIn(each) : [];
      return (
        sums.length === 1 &&
        !wholes.includes(sums[0] ?? '') &&
        valuesOf(each.facts, 'rate', 'total').length === 0
      );
    });
  },
};

const otherSumInSubject: Check = {
  note: 'The subject names another sum than the text.',
  whenAll: ['payment_notice'],
  find({ subject, sentences }) {
    const said = sentences.flatMap(sumsIn);
    const known = [...said, amountText(Decimal.sum(0, ...said))];
    return said.length > 0
      ? subject.find(({ scan }) => scan.money.some(({ amount }) => !known.includes(amount)))
      : undefined;
  },
};

const otherSumOnSlip: Check = {
  note: 'The enclosed slip has another sum than the text.',
  whenAll: ['payment_notice'],
  find({ sentences }) {
    const said = sentences.filter(({ part }) => part.kind === 'body').flatMap(sumsIn);
    const slips = sentences.filter((each) => each.part.kind === 'attachment' && sumsIn(each).length > 0);
    const enclosed = slips.flatMap(sumsIn);
    const known = [...said, amountText(Decimal.sum(0, ...said))];
    const agrees = [...enclosed, amountText(Decimal.sum(0, ...enclosed))].some((sum) => known.includes(sum));
    return said.length > 0 && !agrees ? slips[0] : undefined;
  },
};

const BALANCE = cue('balance, outstanding, remaining', '[尾余]款, 余额, 残[金额], คงเหลือ');
const ALL_OF_IT = cue('total', '总[价额计], 総额, 合计, ทั้งหมด, ยอดรวม');

const wrongBalance: Check = {
  note: 'The payment and the balance do not come to the total.',
  whenAll: ['payment_notice', 'new_booking'],
  find({ sentences }) {
    const priced = sentences.filter(
      (each) => sumsIn(each).length > 0 && valuesOf(each.facts, 'rate').length === 0,
    );
    const [balance, total] = [BALANCE, ALL_OF_IT].map((words) =>
      priced.find(({ evidence }) => words.test(fold(evidence.quote))),
    );
    const sums = priced.flatMap(sumsIn);
    if (priced.length !== 3 || sums.length !== 3 || !balance || !total || balance === total) return undefined;
    return Decimal.sum(...sums).equals(Decimal.max(...sums).times(2)) ? undefined : balance;
  },
};

export const SUM_CHECKS = [straySum, partForWhole, otherSumInSubject, otherSumOnSlip, wrongBalance];
