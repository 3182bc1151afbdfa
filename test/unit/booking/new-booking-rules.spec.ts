import type { Doubt, MailRequest } from '../../../src/booking/questions/facts.js';
import type { Rate } from '../../../src/hotel-scope/hotel.js';
import { booking, DEMO_TABLES, judge, request, rooms, type Setting } from './cases.js';

const doubt = (field: Doubt['field'], kind: Doubt['kind']): Doubt => ({
  field,
  kind,
  note: 'why',
  evidence: null,
});
const doubted = (...args: Parameters<typeof doubt>) => booking({}, undefined, [doubt(...args)]);

const rate = (fields: Partial<Rate>): Rate => ({
  ...DEMO_TABLES.rates.find(({ room_type }) => room_type === 'TWN')!,
  ...fields,
});
const SEASONS = [
  rate({ last_night: '2027-03-12', amount: '1000.10' }),
  rate({ first_night: '2027-03-13', amount: '2000.20' }),
];
const NO_TABLES = { room_types: [], rates: [], agencies: [], stop_sales: [], cancellation_deadline: null };
const stopSale = (first_night: string, agency: string | null = null) => ({
  tables: { stop_sales: [{ room_type: 'TWN', agency, first_night, last_night: first_night }] },
});
const inventory = (held: number): Setting => ({
  tables: { room_types: DEMO_TABLES.room_types.map((type) => ({ ...type, inventory: 5 })) },
  rooms_held: { TWN: { '2027-03-14': held } },
});
const unread = (may_matter: boolean) => [{ filename: 'scan.png', reason: 'an image', may_matter }];

type Row = [string, MailRequest | MailRequest[], Setting?];

describe('a new booking', () => {
  it.each<Row>([
    ['with dates and rooms alone', booking({ reference: undefined })],
    ['with an arrival and nights', booking({ departure_date: undefined, nights: 3 })],
    ['with a departure and nights', booking({ arrival_date: undefined, nights: 3 })],
    ['for day use', booking({ departure_date: undefined, nights: 0 })],
    ['that arrives on the day of the mail', booking({ arrival_date: '2027-01-11' })],
    ['with the right weekdays', booking({ arrival_weekday: 'friday', departure_weekday: 'monday' })],
    ['with a child of no stated age who shares', booking({ adults: 2, children: 1 }, [rooms('DBL', 1)])],
    ['with a third adult on an extra bed', booking({ adults: 3, extra_beds: 1 }, [rooms('DBL', 1)])],
    ['at the public rate', booking({ rate: '2800', total: '16800.00', currency: 'THB' })],
    ["at its agency's rate", booking({ rate: '2400.00' }), { agency: 'LOTUS' }],
    [
      'at the public rate where its agency has none',
      booking({ rate: '6500' }, [rooms('suite', 1)]),
      { agency: 'LOTUS' },
    ],
    [
      'with a rate for each room type',
      booking({ total: '23400' }, [
        { ...rooms('TWN', 2), rate: 2800 },
        { ...rooms('SGL', 1), rate: 2200 },
      ]),
    ],
    [
      'with a rate for each person',
      booking({ adults: 4, rate: 1400, rate_basis: 'per_person', total: 16800 }),
    ],
    ['with extras in its total', booking({ extras: '0.30', total: '16800.30' })],
    ['with a total across two seasons', booking({ total: '10001.00' }), { tables: { rates: SEASONS } }],
    ['that leaves on the day of a stop-sale', booking(), stopSale('2027-03-15')],
    ["under another agency's stop-sale", booking(), stopSale('2027-03-13', 'LOTUS')],
    ['that takes the last rooms', booking(), inventory(3)],
    ['with an unread logo', booking(), { mail: { unread: unread(false) } }],
    ['whose missing date was recovered', doubted('arrival_date', 'missing')],
    ['with an unsure currency', doubted('currency', 'ambiguous')],
  ])('passes %s', (...[, requests, setting]) => {
    expect(judge(requests, setting).blocking).toEqual([]);
  });

  it.each<[string, ...Row]>([
    ['dates_missing', 'no departure', booking({ departure_date: undefined })],
    [
      'dates_missing',
      'a departure past the calendar',
      booking({ arrival_date: '9999-12-30', departure_date: undefined, nights: 9 }),
    ],
    ['departure_not_after_arrival', 'dates in the wrong order', booking({ departure_date: '2027-03-10' })],
    ['departure_not_after_arrival', 'one date twice', booking({ departure_date: '2027-03-12' })],
    ['stay_too_long', 'a wrong year', booking({ departure_date: '2028-03-15' })],
    ['arrival_in_past', 'an arrival before the mail', booking({ arrival_date: '2027-01-10' })],
    ['nights_mismatch', 'nights that the dates do not give', booking({ nights: 4 })],
    ['weekday_mismatch', 'a wrong weekday', booking({ arrival_weekday: 'saturday' })],
    ['impossible_value', 'a number that is none', booking({ nights: '2.5' })],
    ['contradictory_value', 'two arrivals', booking({ arrival_date: ['2027-03-12', '2027-03-13'] })],
    ['ambiguous_value', 'a date in doubt', doubted('arrival_date', 'ambiguous')],
    ['ambiguous_value', 'an intent in doubt', doubted(null, 'ambiguous')],
    ['rooms_missing', 'no rooms', booking({}, [])],
    ['rooms_missing', 'no count', booking({}, [rooms('twin')])],
    ['rooms_missing', 'no type', booking({}, [{ room_count: 2 }])],
    ['room_count_impossible', 'no twin beside two twins', booking({}, [rooms('twin', 2), rooms('twin', 0)])],
    ['room_type_unknown', 'a type that is not sold', booking({}, [rooms('Garden Loft', 1)])],
    ['room_type_ambiguous', 'a type with two meanings', booking({}, [rooms('双人间', 1)])],
    ['too_many_guests', 'five adults in two twins', booking({ adults: 5 })],
    [
      'too_many_guests',
      'a teenager without a bed',
      booking({ adults: 2, children: 1, child_age: 15 }, [rooms('DBL', 1)]),
    ],
    [
      'too_many_guests',
      'two names in a single',
      booking({ guest_name: ['Ana Voss', 'Ben Voss'] }, [rooms('SGL', 1)]),
    ],
    [
      'too_many_guests',
      'more extra beds than rooms',
      booking({ adults: 5, extra_beds: 3 }, [rooms('DBL', 1)]),
    ],
    ['rate_mismatch', "an agency's rate from a stranger", booking({ rate: '2400' })],
    [
      'rate_mismatch',
      'a rate that holds for one night only',
      booking({ rate: '1000.10' }),
      { tables: { rates: SEASONS } },
    ],
    ['total_mismatch', 'a total one satang out', booking({ total: '16800.01' })],
    [
      'total_mismatch',
      'a total that its own rate does not give',
      booking({ rate: 80, total: 240 }),
      { tables: NO_TABLES },
    ],
    ['minimum_stay', 'too short a stay', booking(), { tables: { rates: [rate({ min_nights: 4 })] } }],
    ['past_cut_off', 'too little notice', booking(), { tables: { rates: [rate({ cut_off_days: 61 })] } }],
    ['stop_sale', 'a closed night', booking(), stopSale('2027-03-14')],
    ['not_available', 'one room too many', booking(), inventory(4)],
    [
      'not_available',
      'one room too many in two bookings',
      [booking(), booking({ reference: 'AB-200' })],
      inventory(2),
    ],
    ['unread_material', 'a scan', booking(), { mail: { unread: unread(true) } }],
    ['automatic_mail', 'an auto-reply as its source', booking(), { mail: { automatic: 'auto_reply' } }],
    ['too_many_requests', 'more requests than were checked', booking(), { mail: { requestsLeftOut: 1 } }],
    ['too_many_orders', 'more matches than were read', booking(), { all_orders_seen: false }],
  ])('raises %s for %s', (...[code, , requests, setting]) => {
    expect(judge(requests, setting).blocking).toEqual([code]);
  });

  it('advises of what the mail and the tables do not give', () => {
    expect(
      judge(
        booking({ reference: undefined, adults: 2, children: 1, hotel_name: 'Other Inn' }),
      ).advisory.sort(),
    ).toEqual([
      'availability_not_checked',
      'child_ages_missing',
      'guarantee_missing',
      'hotel_name_differs',
      'names_missing',
      'payer_missing',
      'rate_not_stated',
      'reference_missing',
      'sender_unknown',
    ]);
  });

  it('is not checked, and never passed, where the hotel has no tables', () => {
    const { blocking, resultOf } = judge(booking({ adults: 9, rate: 5 }, [rooms('Garden Loft', 1)]), {
      tables: NO_TABLES,
    });
    const rules = [
      'room_types_known',
      'guests_fit',
      'rate_on_every_night',
      'stated_rate_matches',
      'minimum_stay_and_cut_off',
      'no_stop_sale',
      'rooms_available',
    ];
    expect(blocking).toEqual([]);
    expect(rules.map(resultOf)).toEqual(rules.map(() => 'not_checked'));
  });

  it('does not compare amounts in different currencies', () => {
    expect(judge(booking({ rate: 2800, currency: 'USD' })).resultOf('stated_rate_matches')).toBe(
      'not_checked',
    );
  });
});

describe('a mail that books nothing', () => {
  it('wants a reply to an enquiry, however vague its dates', () => {
    const { blocking, advisory } = judge(request('inquiry', {}, [], [doubt('arrival_date', 'ambiguous')]));
    expect([blocking, advisory]).toEqual([[], ['ambiguous_value', 'reply_wanted']]);
  });

  it('is blocked by unread material, unless a machine sent it', () => {
    const mail = { unread: unread(true) };
    expect(judge(request('no_action'), { mail }).blocking).toEqual(['unread_material']);
    expect(judge(request('no_action'), { mail: { ...mail, automatic: 'bounce' } }).blocking).toEqual([]);
  });
});
