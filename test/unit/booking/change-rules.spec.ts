import type { SeenOrder } from '../../../src/booking/context/booking-context.js';
import { describeRooms, describeStay } from '../../../src/booking/orders/booking.js';
import type { MailRequest } from '../../../src/booking/questions/facts.js';
import {
  booking,
  change,
  DEMO_TABLES,
  type Fields,
  judge,
  order,
  request,
  rooms,
  type Setting,
} from './cases.js';

const amend = (fields: Fields, lines: Fields[] = []) => change('amend_booking', fields, lines);
const cancel = (fields: Fields = {}, lines: Fields[] = []) => change('cancel_booking', fields, lines);
const MIXED = {
  rooms: [
    { room_type: 'TWN', count: 2 },
    { room_type: 'SGL', count: 1 },
  ],
};
const APRIL = { key: 'order-2', arrival_date: '2027-04-02', departure_date: '2027-04-05' };
const NO_REFERENCE = { reference: undefined };

describe('an amendment', () => {
  it.each<[Fields, string]>([
    [{ arrival_date: '2027-03-13' }, '2027-03-13 to 2027-03-15'],
    [{ departure_date: '2027-03-16', previous_departure_date: '2027-03-15' }, '2027-03-12 to 2027-03-16'],
    [{ nights: 5 }, '2027-03-12 to 2027-03-17'],
    [{ nights_added: -1 }, '2027-03-12 to 2027-03-14'],
    [{ arrival_date: '2027-03-11', nights_added: 1 }, '2027-03-11 to 2027-03-15'],
    [{ arrival_date: '2027-04-01', nights: 2 }, '2027-04-01 to 2027-04-03'],
  ])('with %j makes the stay %s and keeps the rooms', (fields, stay) => {
    const { after, blocking } = judge(amend(fields), { orders: [order()] });
    expect([describeStay(after), describeRooms(after.rooms), blocking]).toEqual([stay, '2 TWN', []]);
  });

  it.each<[Fields[], string, Partial<SeenOrder>?]>([
    [[{ room_count: 3 }], '3 TWN'],
    [[rooms('double')], '2 DBL'],
    [[{ rooms_added: -1 }], '1 TWN'],
    [[{ room_type: 'single', rooms_added: 1 }], '1 SGL + 2 TWN'],
    [[{ ...rooms('twin', 3), previous_room_count: 2 }], '3 TWN'],
    [[{ ...rooms('double', 1), previous_room_type: 'twin', previous_room_count: 1 }], '1 DBL + 1 TWN'],
    [[{ room_type: 'suite', previous_room_type: 'single' }], '1 STE + 2 TWN', MIXED],
    [[rooms('twin', 4)], '1 SGL + 4 TWN', MIXED],
    [[{ room_type: 'single', rooms_added: -1 }], '2 TWN', MIXED],
    [[rooms('twin', 1), rooms('double', 2)], '1 TWN + 2 DBL'],
  ])('with %j gives %s', (...[lines, expected, held]) => {
    const { after, blocking } = judge(amend({}, lines), { orders: [order(held)] });
    expect([describeRooms(after.rooms), blocking]).toEqual([expected, []]);
  });

  it.each<[number, string[]]>([
    [4, []],
    [5, ['rooms_ambiguous']],
  ])('checks a difference against a total of %d rooms', (total, codes) => {
    const lines = [{ room_type: 'single', rooms_added: 1 }, { room_count: total }];
    expect(judge(amend({}, lines), { orders: [order(MIXED)] }).blocking).toEqual(codes);
  });

  it.each<[string, string[]]>([
    ['2027-03-16', ['dates_ambiguous']],
    ['2027-03-18', []],
  ])('from the old departure to %s is a move only if the length is the same', (departure_date, codes) => {
    const moved = amend({ arrival_date: '2027-03-15', departure_date });
    expect(judge(moved, { orders: [order()] }).blocking).toEqual(codes);
  });

  it('cannot stand beside a cancellation of the same Order', () => {
    const requests = [amend({ nights_added: 1 }), cancel()];
    expect(judge(requests, { orders: [order()] }).blocking).toEqual(['order_ambiguous']);
  });

  it('drops a head count that was for more rooms', () => {
    const { after, blocking } = judge(amend({}, [{ rooms_added: -1 }]), { orders: [order({ adults: 4 })] });
    expect([after.adults, blocking]).toEqual([null, []]);
  });

  it('extends a stay that has begun, and keeps nights that have been closed since', () => {
    const stop_sales = [{ room_type: null, agency: null, first_night: null, last_night: '2027-03-14' }];
    const setting = { orders: [order()], mail: { today: '2027-03-13' }, tables: { stop_sales } };
    expect(judge(amend({ nights_added: 1 }), setting).blocking).toEqual([]);
    expect(judge(amend({}, [{ rooms_added: 1 }]), setting).blocking).toEqual(['stop_sale']);
  });
});

describe('a change', () => {
  it.each<[string, MailRequest, SeenOrder[], string]>([
    ['its reference, however written', cancel({ reference: 'ａｂ 100' }), [order()], 'order-1'],
    ['its reference, from a colleague', cancel(), [order({ sender: 'ops@travel.example' })], 'order-1'],
    ['its thread', cancel(NO_REFERENCE), [order({ in_thread: true })], 'order-1'],
    [
      'its guest',
      cancel({ ...NO_REFERENCE, guest_name: 'VOSS/ANA MS' }),
      [order({ guest_names: ['Ana Voss'] })],
      'order-1',
    ],
    [
      'its reference before its thread',
      cancel(),
      [order({ reference: 'CD-7', in_thread: true }), order(APRIL)],
      'order-2',
    ],
    ['its dates, in a series', cancel({ arrival_date: '2027-04-02' }), [order(), order(APRIL)], 'order-2'],
    [
      'the original, not its copy in review',
      cancel(),
      [order({ under_review: true }), order({ key: 'order-2' })],
      'order-2',
    ],
  ])('finds its Order by %s', (_, asked, orders, key) => {
    const { actions, blocking } = judge(asked, { orders });
    expect([actions[0]!.order, blocking]).toEqual([key, []]);
  });

  it.each<[string[], string, MailRequest, SeenOrder[]]>([
    [['order_not_found'], 'no Order', cancel(), []],
    [['order_not_found'], 'a payment for no Order', change('payment_notice'), []],
    [
      ['order_not_found'],
      'another reference in its thread',
      cancel({ reference: 'CD-7' }),
      [order({ in_thread: true })],
    ],
    [
      ['order_not_found', 'sender_not_owner'],
      "a stranger's Order",
      cancel(),
      [order({ own: false, in_thread: true })],
    ],
    [['order_ambiguous'], 'a series and no date', cancel(), [order(), order(APRIL)]],
    [
      ['order_ambiguous'],
      'a second stay in review',
      cancel(),
      [order(), order({ ...APRIL, under_review: true })],
    ],
    [
      ['sender_not_owner'],
      "a neighbour who knows only the guest's name",
      cancel({ ...NO_REFERENCE, guest_name: 'Ana Voss' }),
      [order({ sender: 'ana@travel.example', guest_names: ['Ana Voss'] })],
    ],
    [
      ['rooms_ambiguous'],
      'one guest of two rooms',
      cancel({ guest_name: 'Ben Ito' }),
      [order({ guest_names: ['Ana Voss', 'Ben Ito'] })],
    ],
    [['order_cancelled'], 'a cancelled Order', cancel(), [order({ state: 'cancelled' })]],
    [['old_values_mismatch'], 'other dates', cancel({ arrival_date: '2027-03-13' }), [order()]],
    [['old_values_mismatch'], 'some of the nights', cancel({ nights: 1 }), [order()]],
    [['old_values_mismatch'], 'some of the rooms', cancel({}, [rooms('twin', 1)]), [order()]],
    [['old_values_mismatch'], 'one of the room types', cancel({}, [rooms('single')]), [order(MIXED)]],
    [
      ['old_values_mismatch'],
      'a wrong old date',
      amend({ previous_arrival_date: '2027-03-11', arrival_date: '2027-03-13' }),
      [order()],
    ],
    [
      ['old_values_mismatch'],
      'a wrong old count',
      amend({}, [{ previous_room_count: 3, room_count: 4 }]),
      [order()],
    ],
    [
      ['old_values_mismatch'],
      'a list with more rooms',
      change('rooming_list', { guest_name: 'Ana Voss' }, [rooms('twin', 3)]),
      [order()],
    ],
    [
      ['guests_differ'],
      'another guest',
      cancel({ ...NO_REFERENCE, guest_name: 'Ben Ito' }),
      [order({ in_thread: true, guest_names: ['Ana Voss'] })],
    ],
    [
      ['rooms_ambiguous'],
      'a count for mixed rooms',
      amend({ nights: 2 }, [{ room_count: 4 }]),
      [order(MIXED)],
    ],
    [['rooms_ambiguous'], 'one double for two twins', amend({}, [rooms('double', 1)]), [order()]],
    [['room_count_impossible'], 'more released than held', amend({}, [{ rooms_added: -3 }]), [order()]],
    [['too_many_guests'], 'singles for four', amend({}, [rooms('single')]), [order({ adults: 4 })]],
    [
      ['departure_not_after_arrival'],
      'an arrival past the departure',
      amend({ arrival_date: '2027-03-20' }),
      [order()],
    ],
    [
      ['stay_ended'],
      'a stay that is over',
      amend({ arrival_date: '2028-01-04', nights: 3 }),
      [order({ arrival_date: '2027-01-04', departure_date: '2027-01-07' })],
    ],
    [
      ['old_values_mismatch'],
      'a room for other nights than the stay',
      amend({ nights: 1 }, [{ room_type: 'single', rooms_added: 1 }]),
      [order()],
    ],
    [
      ['rooms_ambiguous'],
      'a later departure for a guest who does not lead the party',
      amend({ nights_added: 1, guest_name: 'Ben Ito' }),
      [order({ guest_names: ['Ana Voss', 'Ben Ito'] })],
    ],
    [['nothing_changes'], 'no new value', amend({ arrival_date: '2027-03-12' }), [order()]],
    [['order_in_review'], 'unchecked values', amend({ nights: 2 }), [order({ under_review: true })]],
    [
      ['superseded'],
      'a later mail',
      amend({ nights: 2 }),
      [order({ written_at: '2027-01-12T00:00:00.000Z' })],
    ],
    [['names_missing'], 'a list of placeholders', change('rooming_list', { guest_name: 'TBA' }), [order()]],
  ])('raises %j for %s', (codes, _, asked, orders) => {
    expect(judge(asked, { orders }).blocking).toEqual(codes);
  });

  it('does not let an old value stand in for one that is missing', () => {
    const doubts = [
      { field: 'departure_date', kind: 'missing', note: 'none given', evidence: null } as const,
    ];
    const asked = change('amend_booking', { arrival_date: '2027-03-13' }, [], doubts);
    expect(judge(asked, { orders: [order()] }).blocking).toEqual(['missing_value']);
  });

  it("does not let one room line's number stand in for another's", () => {
    const doubts = [{ field: 'rooms_added', kind: 'missing', note: 'none given', evidence: null } as const];
    const lines = [{ room_type: 'twin' }, { room_type: 'single', rooms_added: 1 }];
    expect(judge(change('amend_booking', {}, lines, doubts), { orders: [order()] }).blocking).toEqual([
      'missing_value',
    ]);
  });

  it.each([
    [[], 'bank_slip_0322.jpg', { amount_paid: '5000.00' }],
    [['unread_material'], 'bank_slip_0322.jpg', {}],
    [['unread_material'], 'scan.jpg', { amount_paid: '5000.00' }],
  ])('raises %j for a payment notice with an unread %s and %j', (blocking, filename, fields) => {
    const mail = { unread: [{ filename, reason: 'an image', may_matter: true }] };
    const judged = judge(change('payment_notice', fields), { orders: [order()], mail });
    expect([judged.blocking, judged.advisory.includes('unread_slip')]).toEqual([
      blocking,
      blocking.length === 0,
    ]);
  });

  it('sees the earlier requests of its own mail', () => {
    const { after, blocking } = judge([
      booking(),
      request('rooming_list', { guest_name: ['Ana Voss', 'Ben Ito'] }),
    ]);
    expect([after.guest_names, describeRooms(after.rooms), blocking]).toEqual([
      ['Ana Voss', 'Ben Ito'],
      '2 TWN',
      [],
    ]);
  });
});

describe("a cancellation is judged in the hotel's time zone", () => {
  const deadlineAt = (today: string, writtenAt: string | null, agency: string | null = null) =>
    judge(cancel(), { orders: [order()], mail: { today, writtenAt }, agency, tables: DEMO_TABLES });

  it.each([
    ['2027-03-10', '2027-03-10T11:00:00.000Z', null, 'passed'],
    ['2027-03-10', '2027-03-10T11:01:00.000Z', null, 'failed'],
    ['2027-03-10', '2027-03-09T17:00:00.000Z', null, 'passed'],
    ['2027-03-06', '2027-03-06T00:00:00.000Z', 'LOTUS', 'failed'],
    ['2027-03-10', null, null, 'not_checked'],
  ])('on %s, at %s, for agency %s: %s, and never blocked', (today, writtenAt, agency, result) => {
    const { resultOf, blocking } = deadlineAt(today, writtenAt, agency);
    expect([resultOf('cancelled_in_time'), blocking]).toEqual([result, []]);
  });
});

describe('wording that can mean two things', () => {
  it('takes "one of the rooms" from the only type of the Order', () => {
    const { after, blocking } = judge(amend({}, [{ room_type: 'double', previous_room_count: 1 }]), {
      orders: [order()],
    });
    expect([describeRooms(after.rooms), blocking]).toEqual(['1 DBL + 1 TWN', []]);
  });

  it.each<[Fields, string[]]>([
    [rooms('twin', 3), ['rooms_ambiguous']],
    [{ ...rooms('twin', 4), previous_room_type: 'single' }, ['rooms_ambiguous']],
    [{ ...rooms('twin', 3), previous_room_type: 'single' }, []],
  ])('asks whether %j counts all the rooms: %j', (line, issues) => {
    expect(judge(amend({}, [line]), { orders: [order(MIXED)] }).blocking).toEqual(issues);
  });

  it.each([
    ['We need 4 twins', []],
    ['We only need 4 twins', ['rooms_ambiguous']],
    ['Rooms: 4 twins', ['rooms_ambiguous']],
  ])('asks whether %j drops the rooms that it does not name: %j', (quote, issues) => {
    const asked = amend({}, [rooms('twin', 4)]);
    const facts = asked.facts.map((fact) => ({ ...fact, evidence: { part: 'body', quote } }));
    expect(judge({ ...asked, facts }, { orders: [order(MIXED)] }).blocking).toEqual(issues);
  });

  it.each([
    [5, 6, '6 TWN', []],
    [5, 2, '7 TWN', []],
    [1, 2, '3 TWN', ['rooms_ambiguous']],
    [5, 4, '9 TWN', ['rooms_ambiguous']],
  ])('beside %i twins, makes one suite into %i twins: %s %j', (held, wanted, outcome, issues) => {
    const line = { ...rooms('twin', wanted), previous_room_type: 'suite', previous_room_count: 1 };
    const lines = [
      { room_type: 'STE', count: 1 },
      { room_type: 'TWN', count: held },
    ];
    const { after, blocking } = judge(amend({}, [line]), { orders: [order({ rooms: lines })] });
    expect([describeRooms(after.rooms), blocking]).toEqual([outcome, issues]);
  });

  it.each([
    ['2027-03-15', []],
    ['2027-03-16', []],
    ['2027-03-17', ['old_values_mismatch']],
  ])('holds the lone departure %s beside an added night to the old or the new one', (date, issues) => {
    expect(
      judge(amend({ nights_added: 1, previous_departure_date: date }), { orders: [order()] }).blocking,
    ).toEqual(issues);
  });

  it.each<[Fields, string[]]>([
    [{ arrival_moved: -1, arrival_date: '2027-03-11' }, []],
    [{ arrival_moved: -1, arrival_date: '2027-03-10' }, ['old_values_mismatch']],
    [{ nights_added: 2, departure_date: '2027-03-17' }, []],
    [{ nights_added: 2, departure_date: '2027-03-16' }, ['nights_mismatch']],
  ])('holds the difference in %j to its date', (fields, issues) => {
    expect(judge(amend(fields), { orders: [order()] }).blocking).toEqual(issues);
  });

  it('lets no mail cancel the booking that it makes', () => {
    expect(judge([booking(), cancel()]).blocking).toEqual(['order_ambiguous']);
  });

  it.each([
    [4, []],
    [15, ['too_many_guests']],
  ])('counts a third guest aged %i as the child that the age shows', (child_age, issues) => {
    expect(judge(booking({ adults: 3, child_age }, [rooms('double', 1)])).blocking).toEqual(issues);
  });
});

describe('a cut-off of 7 days, two days before arrival,', () => {
  const setting = {
    orders: [order()],
    mail: { today: '2027-03-10' },
    tables: { rates: DEMO_TABLES.rates.map((rate) => ({ ...rate, cut_off_days: 7 })) },
  };

  it.each<[string, MailRequest, string]>([
    ['more rooms', amend({}, [{ room_type: 'twin', rooms_added: 10 }]), 'failed'],
    ['another type', amend({}, [{ ...rooms('double', 2), previous_room_type: 'twin' }]), 'failed'],
    ['an earlier arrival', amend({ arrival_date: '2027-03-11' }), 'failed'],
    ['a night in five days', amend({ nights_added: 1 }), 'failed'],
    ['a stay next month', amend({ arrival_date: '2027-04-01', nights: 3 }), 'passed'],
    ['fewer rooms', amend({}, [rooms('twin', 1)]), 'passed'],
    ['a meal plan', amend({ meal_plan: 'BB' }), 'passed'],
  ])('judges an amendment to %s', (_, amendment, result) => {
    const { resultOf, blocking } = judge(amendment, setting);
    expect(resultOf('minimum_stay_and_cut_off')).toBe(result);
    expect(blocking).toEqual(result === 'failed' ? ['past_cut_off'] : []);
  });
});

describe('a check that was not made does not pass:', () => {
  const tables = {
    room_types: DEMO_TABLES.room_types.map((type) => ({ ...type, inventory: 5 })),
    rates: DEMO_TABLES.rates.filter(({ room_type }) => room_type === 'TWN'),
    stop_sales: [{ room_type: 'STE', agency: null, first_night: null, last_night: null }],
  };
  const inReview = { orders: [order({ under_review: true })] };

  it.each<[string, string, MailRequest, Setting?]>([
    ['minimum_stay_and_cut_off', 'a room with no rate', booking({}, [rooms('twin', 1), rooms('single', 1)])],
    ['minimum_stay_and_cut_off', 'rooms in review', amend({ meal_plan: 'BB' }), inReview],
    ['no_stop_sale', 'rooms in review', amend({ meal_plan: 'BB' }), inReview],
    ['rooms_available', 'rooms in review', amend({ meal_plan: 'BB' }), inReview],
    ['no_stop_sale', 'an unknown room type', booking({}, [rooms('igloo', 1)])],
    ['no_duplicate', 'no reference or guest', booking(NO_REFERENCE)],
    ['no_duplicate', 'unread Orders', booking(), { all_orders_seen: false }],
    ['single_target_order', 'unread Orders', cancel(), { orders: [order()], all_orders_seen: false }],
  ])('%s with %s', (...[rule, , asked, setting]) => {
    expect(judge(asked, { tables, ...setting }).resultOf(rule)).toBe('not_checked');
  });
});
