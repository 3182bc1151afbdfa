import { validateFacts } from '../../../src/booking/facts/validate-facts.js';
import type { ActionType, FactField } from '../../../src/booking/questions/facts.js';
import { materialOf } from '../../support/material.js';

type Claim = [field: FactField, value: string, quote: string, part?: string];

function check(mail: string, claims: Claim[], type: ActionType = 'new_booking') {
  const facts = claims.map(([field, value, quote, part = 'body']) => ({
    field,
    value,
    room_line: field.includes('room') ? 1 : null,
    evidence: { part, quote },
  }));
  const request = { type, evidence: null, facts, doubts: [] };
  return validateFacts([request], { material: materialOf(mail), today: '2027-01-15', roomTypes: [] });
}

describe("a model's honest answer passes", () => {
  it.each<[string, string, Claim[]]>([
    [
      'other spacing and case',
      'Check-in:   12 March\n2027',
      [['arrival_date', '2027-03-12', 'check-in: 12 March 2027']],
    ],
    ['other character width', '３月１２日入住', [['arrival_date', '2027-03-12', '3月12日入住']]],
    ['a year inferred from today', 'from 5 Jan', [['arrival_date', '2028-01-05', '5 Jan']]],
    ['a year crossed', '28 Dec - 2 Jan', [['departure_date', '2028-01-02', '2 Jan']]],
    ['the short end of a range', '3月12日至15日', [['departure_date', '2027-03-15', '15日']]],
    ['a Buddhist year', 'เข้าพัก ๑๒ มี.ค. ๒๕๗๐', [['arrival_date', '2027-03-12', '๑๒ มี.ค. ๒๕๗๐']]],
    ['a relative date', 'arriving tomorrow', [['arrival_date', '2027-01-16', 'tomorrow']]],
    [
      'an article as a count',
      'a twin room',
      [
        ['room_type', 'twin', 'a twin room'],
        ['room_count', '1', 'a twin room'],
      ],
    ],
    [
      "the hotel's code for the mail's words",
      '两间标间',
      [
        ['room_type', 'TWN', '标间'],
        ['room_count', '2', '两间'],
      ],
    ],
    [
      'a count summed over two mentions',
      '1 twin for Al and 1 twin for Bo',
      [['room_count', '2', '1 twin for Al and 1 twin for Bo']],
    ],
    [
      'bare numbers in a row',
      'In | Nights | TWN\n2027-03-12 | 3 | 10',
      [
        ['nights', '3', '2027-03-12 | 3 | 10'],
        ['room_count', '10', '10'],
      ],
    ],
    [
      'a departure derived from nights',
      'from 12 March for three nights',
      [
        ['arrival_date', '2027-03-12', '12 March'],
        ['nights', '3', 'three nights'],
        ['departure_date', '2027-03-15', '12 March for three nights'],
      ],
    ],
    [
      'nights derived from dates',
      '12-15 March',
      [
        ['arrival_date', '2027-03-12', '12-15 March'],
        ['departure_date', '2027-03-15', '12-15 March'],
        ['nights', '3', '12-15 March'],
      ],
    ],
    [
      '05/06 settled by the nights',
      'In 05/06\nOut 08/06\n3 nights',
      [
        ['arrival_date', '2027-06-05', '05/06'],
        ['departure_date', '2027-06-08', '08/06'],
        ['nights', '3', '3 nights'],
      ],
    ],
    ['05/06 settled by the weekday', 'Saturday 05/06/2027', [['arrival_date', '2027-06-05', '05/06/2027']]],
    [
      'a European sum',
      'Total EUR 1.200,50',
      [
        ['total', '1200.50', '1.200,50'],
        ['currency', 'EUR', 'EUR 1.200,50'],
      ],
    ],
    ['a name turned round', 'ZHANG/SAN MR', [['guest_name', 'San Zhang', 'ZHANG/SAN MR']]],
    [
      'a date in another European language',
      'Anreise: 12. März 2027',
      [['arrival_date', '2027-03-12', '12. März 2027']],
    ],
    [
      'history beside new text',
      'Make it 3 twins.\n=== quoted\n12-15 March',
      [
        ['room_count', '3', '3 twins'],
        ['arrival_date', '2027-03-12', '12-15 March', 'quoted:1'],
      ],
    ],
  ])('%s', async (_, mail, claims) => {
    const { issues, requests } = await check(mail, claims);
    expect(issues).toEqual([]);
    expect(requests[0]?.facts).toHaveLength(claims.length);
  });

  it('an old value that is struck out', async () => {
    const claims: Claim[] = [
      ['previous_arrival_date', '2027-03-12', '12 March'],
      ['arrival_date', '2027-03-14', '[struck: 12 March] 14 March'],
    ];
    expect((await check('In: [struck: 12 March] 14 March', claims, 'amend_booking')).issues).toEqual([]);
  });
});

describe("a model's invention is caught", () => {
  it.each<[string, string, string, Claim[]]>([
    [
      'an invented quote',
      'quote_not_found',
      'Please book a room',
      [['arrival_date', '2027-03-12', '12 March']],
    ],
    [
      'a quote from another part',
      'quote_not_found',
      '12 March',
      [['arrival_date', '2027-03-12', '12 March', 'subject']],
    ],
    [
      'a part that does not exist',
      'quote_not_found',
      '12 March',
      [['arrival_date', '2027-03-12', '12 March', 'attachment:9']],
    ],
    ['an empty quote', 'quote_not_found', '12 March', [['arrival_date', '2027-03-12', ' ']]],
    ['another day', 'value_not_in_quote', '12 March 2027', [['arrival_date', '2027-03-13', '12 March 2027']]],
    ['a wrong inferred year', 'value_not_in_quote', '12 March', [['arrival_date', '2028-03-12', '12 March']]],
    [
      'a year cut from the quote',
      'value_not_in_quote',
      '12 March 2028',
      [['arrival_date', '2027-03-12', '12 March']],
    ],
    [
      'the departure as the arrival',
      'value_not_in_quote',
      'Check-out: 15 March',
      [['arrival_date', '2027-03-15', '15 March']],
    ],
    [
      'the end of a range as its start',
      'value_not_in_quote',
      '12-15 March',
      [['arrival_date', '2027-03-15', '15 March']],
    ],
    [
      'a deadline as the arrival',
      'value_not_in_quote',
      'Deadline: 1 March',
      [['arrival_date', '2027-03-01', '1 March']],
    ],
    ['a digit cut from the quote', 'value_not_in_quote', '12 twin rooms', [['room_count', '2', '2 twin']]],
    [
      'nights as rooms',
      'value_not_in_quote',
      'twin rooms for 3 nights',
      [['room_count', '3', 'twin rooms for 3 nights']],
    ],
    ['one for a plural', 'value_not_in_quote', 'some twin rooms', [['room_count', '1', 'twin rooms']]],
    ['days as nights', 'value_not_in_quote', '4天3晚', [['nights', '4', '4天3晚']]],
    [
      "another type's count",
      'value_not_in_quote',
      '2 twins and 1 double',
      [
        ['room_type', 'twin', 'twins'],
        ['room_count', '1', '2 twins and 1 double'],
      ],
    ],
    ['another type', 'value_not_in_quote', '2 twins', [['room_type', 'DBL', '2 twins']]],
    ['one side of an ambiguous type', 'value_not_in_quote', '2间双人间', [['room_type', 'DBL', '双人间']]],
    ['a number that is no number', 'value_not_in_quote', '2 twins', [['room_count', 'two-ish', '2 twins']]],
    [
      'a derived departure that is wrong',
      'value_not_in_quote',
      '12 March, 3 nights',
      [
        ['arrival_date', '2027-03-12', '12 March'],
        ['nights', '3', '3 nights'],
        ['departure_date', '2027-03-16', '3 nights'],
      ],
    ],
    [
      'arithmetic that hides a contradiction',
      'value_not_in_quote',
      '12-16 March, 3 nights',
      [
        ['arrival_date', '2027-03-12', '12-16 March'],
        ['nights', '3', '3 nights'],
        ['departure_date', '2027-03-15', '12-16 March'],
      ],
    ],
    [
      '05/06 that nothing settles',
      'ambiguous_date',
      'arriving 05/06/2027',
      [['arrival_date', '2027-06-05', '05/06/2027']],
    ],
    [
      'a struck-out value',
      'struck_out',
      '[struck: 12 March] 14 March',
      [['arrival_date', '2027-03-12', '12 March']],
    ],
    [
      'a booking from history',
      'only_in_history',
      'Thanks!\n=== quoted\n12-15 March',
      [['arrival_date', '2027-03-12', '12-15 March', 'quoted:1']],
    ],
    [
      "a booking from a reply's subject",
      'only_in_history',
      'Subject: Re: 2 twins\nThanks!',
      [['room_count', '2', '2 twins', 'subject']],
    ],
  ])('%s', async (_, fault, mail, claims) => {
    const { issues, requests } = await check(mail, claims);
    expect(issues).toMatchObject([
      { code: `fact_${fault}`, severity: 'blocking', field: claims.at(-1)?.[0] },
    ]);
    expect(requests[0]?.facts).toHaveLength(claims.length - 1);
  });

  it.each<[string, Claim]>([
    ['Ref AB-1234', ['reference', 'AB-123', 'AB-123']],
    ['THB 2,800', ['rate', '2400.00', 'THB 2,800']],
    ['no breakfast', ['meal_plan', 'BB', 'no breakfast']],
    ['Mr Al Fenn', ['guest_name', 'Bo Gray', 'Mr Al Fenn']],
  ])('sets aside a detail that %j does not give, without blocking', async (mail, claim) => {
    const { issues, requests } = await check(mail, [claim]);
    expect(issues).toMatchObject([{ code: 'fact_value_not_in_quote', severity: 'advisory' }]);
    expect(requests[0]?.facts).toEqual([]);
  });

  it.each<[string, Claim]>([
    ['Please release 2 twins', ['rooms_added', '2', 'release 2 twins']],
    ['Please add 2 twins', ['rooms_added', '-2', 'add 2 twins']],
    ['Please shorten by 1 night', ['nights_added', '1', '1 night']],
  ])('a difference with the wrong sign: %s', async (mail, claim) => {
    expect((await check(mail, [claim], 'amend_booking')).issues).toMatchObject([{ severity: 'blocking' }]);
  });

  it("a table's number from another column", async () => {
    const mail = 'Arrival | Nights | Rooms\n2027-03-12 | 3 | 10';
    expect((await check(mail, [['room_count', '3', '2027-03-12 | 3 | 10']])).issues).toMatchObject([
      { field: 'room_count' },
    ]);
    expect((await check(mail, [['nights', '10', '10']])).issues).toMatchObject([{ field: 'nights' }]);
  });
});
