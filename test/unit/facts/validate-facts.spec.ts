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
    ['a sum with three decimals', 'Rate: KWD 45.125', [['rate', '45.125', 'KWD 45.125']]],
    ['a currency that only its code names', 'CHF120', [['currency', 'CHF', 'CHF120']]],
    ['a name joined to its title', 'ZHANG/SANMR', [['guest_name', 'San Zhang', 'ZHANG/SANMR']]],
    ['a name without its space', 'LI XIAO MING', [['guest_name', 'Li Xiaoming', 'LI XIAO MING']]],
    ['one named night', 'for the night of 12 March', [['nights', '1', 'the night of 12 March']]],
    ['tonight', 'a room for tonight', [['nights', '1', 'tonight']]],
    ['a unit in another language', 'für 3 Nächte', [['nights', '3', '3 Nächte']]],
    ['a bare count', 'Twins again, please. Make it 4.', [['room_count', '4', 'Make it 4']]],
    [
      'a head count in a row of its own',
      'Room type | Twin | Twin\nAdults | 4 | 2',
      [['adults', '2', 'Adults | 4 | 2']],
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
    ['Ms Joanna Leeson', ['guest_name', 'Ann Lee', 'Ms Joanna Leeson']],
    ['Ms Joann Leeson', ['guest_name', 'Ann Lee', 'ann Lee']],
    ['THB 100', ['currency', 'T', 'THB 100']],
    ['100 per night', ['currency', 'PER', '100 per night']],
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

  it.each<[string, Claim]>([
    ['THB 2,800 per night', ['nights', '1', 'per night']],
    ['THB 2,800 per night', ['nights', '1', 'night']],
    ['THB 2,800 a night', ['nights', '1', 'a night']],
    ['They land on 12 March, late at night', ['nights', '1', '12 March, late at night']],
    ['每晚2800泰铢', ['nights', '1', '每晚']],
    ['Put them on floor 7 please', ['nights', '7', 'floor 7']],
    ['Put them on floor 7.', ['room_count', '7', '7']],
    ['Put them on the 7th floor', ['room_count', '7', '7th floor']],
    ['Tel ext. 14', ['room_count', '14', 'ext. 14']],
    ['We meet at Pier 4.', ['room_count', '4', 'Pier 4']],
    ['Name | Type | Floor\nAl | Twin | 7', ['nights', '7', '7']],
    ['Please double check the dates', ['room_type', 'double', 'double check']],
    ['Please double check the dates', ['room_type', 'double', 'double']],
    ['Lotus Tours, Suite 400, Silom Road', ['room_type', 'Suite', 'Suite 400']],
    ['Lotus Tours, Suite 400, Silom Road', ['room_type', 'Suite', 'Suite']],
    ['Western Tours', ['room_type', 'STE', 'Western']],
  ])('words that are about something else: %j as %j', async (mail, claim) => {
    expect((await check(mail, [claim])).issues).toMatchObject([
      { code: 'fact_value_not_in_quote', severity: 'blocking' },
    ]);
  });

  it.each<[ActionType, string, Claim[]]>([
    ['new_booking', 'Rate: THB 100', [['rate', '2800.00', 'THB 100']]],
    ['new_booking', 'Total: THB 600', [['total', '16800.00', 'THB 600']]],
    [
      'new_booking',
      'THB 2,800, in all USD 16,800',
      [
        ['currency', 'THB', 'THB 2,800'],
        ['total', '16800', '16,800'],
      ],
    ],
    ['new_booking', 'Adults: 9', [['adults', '4', 'Adults: 9']]],
    ['amend_booking', 'Children: 3', [['children', '1', 'Children: 3']]],
    ['amend_booking', 'It was 12 March', [['previous_arrival_date', '2027-03-13', '12 March']]],
    ['amend_booking', 'Change LT-2002', [['reference', 'LT-2002', 'Reference: LT-2002']]],
    ['amend_booking', 'Thanks!\n=== quoted\n5 twins?', [['room_count', '5', '5 twins', 'quoted:1']]],
    ['rooming_list', 'Thanks!\n=== quoted\nAl Fenn', [['guest_name', 'Al Fenn', 'Al Fenn', 'quoted:1']]],
  ])('blocks a %s that would escape a rule: %j', async (type, mail, claims) => {
    const field = claims.at(-1)?.[0];
    const { issues, requests } = await check(mail, claims, type);
    expect(issues).toMatchObject([{ severity: 'blocking', field }]);
    expect(requests[0]?.set_aside).toEqual([field]);
  });

  it("a table's number from another column", async () => {
    const mail = 'Arrival | Nights | Rooms\n2027-03-12 | 3 | 10';
    expect((await check(mail, [['room_count', '3', '2027-03-12 | 3 | 10']])).issues).toMatchObject([
      { field: 'room_count' },
    ]);
    expect((await check(mail, [['nights', '10', '10']])).issues).toMatchObject([{ field: 'nights' }]);
  });
});
