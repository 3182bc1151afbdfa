import type { FactField, MailRequest } from '../../../src/booking/questions/facts.js';
import { findMoney } from '../../../src/booking/wording/money.js';
import type { Rate } from '../../../src/hotel-scope/hotel.js';
import { booking, DEMO_TABLES, judge } from './cases.js';

type Sum = [field: FactField, value: string, quote: string];

/** 2 TWN for the three nights from 12 March. */
function bookingWith(...sums: Sum[]): MailRequest {
  const request = booking();
  const facts = sums.map(([field, value, quote]) => ({
    field,
    value,
    room_line: null,
    evidence: { part: 'body', quote },
  }));
  return { ...request, facts: [...request.facts, ...facts] };
}

const TWIN = DEMO_TABLES.rates.find(({ room_type }) => room_type === 'TWN')!;
const seasons = (first: Partial<Rate>, second: Partial<Rate>) => ({
  tables: {
    rates: [
      { ...TWIN, last_night: '2027-03-13', ...first },
      { ...TWIN, first_night: '2027-03-14', ...second },
    ],
  },
});

describe('sums in several currencies', () => {
  const inBaht: Sum[] = [
    ['rate', '2800', 'THB 2,800'],
    ['currency', 'THB', 'THB 2,800'],
  ];
  const mixed = seasons({ amount: '90.00', currency: 'EUR' }, { amount: '120.00', currency: 'USD' });

  it.each<[string, Sum[]]>([
    ['passed', [['total', '16800', 'Total: 16,800']]],
    ['failed', [['total', '16800', 'Total: USD 16,800']]],
    ['failed', [['total', '16800', 'Total: $16,800']]],
    ['not_checked', [['total', '480', 'Total: USD 480']]],
    [
      'not_checked',
      [
        ['extras', '20', 'USD 20'],
        ['total', '16820', 'THB 16,820'],
      ],
    ],
  ])('a total is %s beside a rate in baht: %j', (result, sums) => {
    expect(judge(bookingWith(...inBaht, ...sums)).resultOf('stated_total_matches')).toBe(result);
  });

  it("does not add up the tables' euros and dollars", () => {
    expect(judge(bookingWith(['total', '600', '600']), mixed).resultOf('stated_total_matches')).toBe(
      'not_checked',
    );
  });

  it('holds a rate to the nights that are priced in its currency', () => {
    expect(judge(bookingWith(['rate', '9', 'EUR 9']), mixed).blocking).toEqual(['rate_mismatch']);
    expect(judge(bookingWith(['rate', '90', 'EUR 90']), mixed).resultOf('stated_rate_matches')).toBe(
      'not_checked',
    );
  });
});

describe('a stay over two seasons', () => {
  const setting = seasons({ amount: '1000.00' }, { amount: '1500.00' });
  const both: Sum = ['rate', '1000', 'THB 1,000, then THB 1,500'];

  it.each<[string[], Sum[]]>([
    [[], [both, ['total', '7000', 'THB 7,000']]],
    [['total_mismatch'], [both, ['total', '6000', 'THB 6,000']]],
    [
      ['rate_mismatch'],
      [
        ['rate', '1000', 'THB 1,000'],
        ['total', '7000', 'THB 7,000'],
      ],
    ],
  ])('raises %j for %j', (codes, sums) => {
    expect(judge(bookingWith(...sums), setting).blocking).toEqual(codes);
  });
});

it('does not say that the mail states no rate when one was set aside', () => {
  const { checks } = judge({ ...booking(), set_aside: ['rate'] });
  expect(checks.find(({ rule }) => rule === 'stated_rate_matches')?.message).toContain('set aside');
});

it.each([
  ['kwd 45.125', '45.125'],
  ['1,045.500 bhd', '1045.50'],
  ['omr 1,200', '1200.00'],
  ['eur 45.125', '45125.00'],
  ['lotus sdn bhd 12 jalan ampang', undefined],
])('reads %j as %s', (text, amount) => {
  expect(findMoney(text)[0]?.amount).toBe(amount);
});
