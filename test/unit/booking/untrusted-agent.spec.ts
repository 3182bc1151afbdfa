import fc from 'fast-check';
import { isComplete } from '../../../src/booking/orders/booking.js';
import type { BookingAction } from '../../../src/booking/questions/actions.js';
import { ACTION_TYPES, FACT_FIELDS, type FactField } from '../../../src/booking/questions/facts.js';
import { booking, change, judge, order, request } from './cases.js';

const altered = (fields: Partial<BookingAction>) => (actions: BookingAction[]) => [
  { ...actions[0]!, ...fields },
];

describe.each([
  ['a booking', booking(), []],
  ['an amendment', change('amend_booking', { nights: 2 }), [order()]],
  ['a cancellation', change('cancel_booking'), [order()]],
])('the action for %s', (_, asked, orders) => {
  it.each<Partial<BookingAction>>([
    { arrival_date: '2027-03-11' },
    { departure_date: '2027-03-19' },
    { reference: 'AB-101' },
    { order: 'order-9' },
    { rooms: [{ room_type: 'TWN', count: 3 }] },
    { rooms: [{ room_type: 'STE', count: 2 }] },
    {
      rooms: [
        { room_type: 'TWN', count: 2 },
        { room_type: 'SGL', count: 1 },
      ],
    },
  ])('may not have %j', (fields) => {
    expect(judge(asked, { orders, agent: altered(fields) }).blocking).toEqual(['action_unsupported']);
  });

  it('may not be dropped, retyped, repeated or joined by an invented one', () => {
    const blocking = (agent: (actions: BookingAction[]) => BookingAction[]) =>
      judge(asked, { orders, agent }).blocking;
    expect(blocking(altered({ type: 'no_action', request: 7 }))).toEqual(['request_dropped']);
    expect(blocking(altered({ type: 'inquiry' }))).toEqual(['request_retyped']);
    expect(blocking((actions) => [...actions, ...actions])).toEqual(['request_retyped']);
    expect(blocking((actions) => [...actions, { ...actions[0]!, request: -1 }])).toEqual(['action_invented']);
  });

  it('may split a room type over two lines, and respell the reference', () => {
    const rooms = [1, 1].map((count) => ({ room_type: 'TWN', count }));
    expect(judge(asked, { orders, agent: altered({ rooms, reference: 'ab100' }) }).blocking).toEqual([]);
  });
});

it('an enquiry cannot be turned into a booking', () => {
  expect(judge(request('inquiry'), { agent: altered({ type: 'new_booking' }) }).blocking).toEqual([
    'request_retyped',
  ]);
});

it("the agent is shown no id, no clock time and no other sender's Order", () => {
  const { question } = judge(booking(), { orders: [order(), order({ key: 'other-1', own: false })] });
  expect(question.orders.map(({ key }) => key)).toEqual(['order-1']);
  expect(JSON.stringify(question)).not.toMatch(/-id|\d\d:\d\d/);
});

it('whatever the facts, the rules give a verdict, and a booking that passes is whole', () => {
  const value = fc.constantFrom(
    ...[
      '2027-03-12',
      '2027-03-15',
      '2027-02-30',
      '9999-12-31',
      '0001-01-01',
      '0',
      '1',
      '2',
      '-1',
      '99999',
      '1e9',
    ],
    ...['2800.00', 'twin', 'SGL', 'AB-100', '', '\0', '__proto__'],
  );
  const fields = fc.dictionary(fc.constantFrom(...(Object.keys(FACT_FIELDS) as FactField[])), value, {
    maxKeys: 3,
  });
  const asked = fc.oneof(
    fields.map((given) => booking(given)),
    fc
      .tuple(fc.constantFrom(...ACTION_TYPES), fields, fc.array(fields, { maxLength: 2 }))
      .map((args) => change(...args)),
  );
  let passed = 0;
  fc.assert(
    fc.property(asked, (each) => {
      const { blocking, after } = judge(each, { orders: each.type === 'new_booking' ? [] : [order()] });
      if (blocking.length > 0 || !['new_booking', 'amend_booking'].includes(each.type)) return;
      passed++;
      expect(isComplete(after)).toBe(true);
    }),
    { seed: 5, numRuns: 500 },
  );
  expect(passed).toBeGreaterThan(30);
});
