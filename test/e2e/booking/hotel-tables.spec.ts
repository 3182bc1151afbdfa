import { refusal } from '../../support/api-client.js';
import { entryOf } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';
import { BOOKING, bookingForm, openDesk } from './desk.js';

const service = useTestService();

const twin = { code: 'TWN', name: 'Twin room' };
const rate = { code: 'BAR', room_type: 'TWN', amount: '1000.50', currency: 'THB' };
const agency = (code: string) => ({ code, name: code, senders: ['@travel.example'] });

it.each([
  ['room_types.1.code', { room_types: [twin, { ...twin, code: 'twn' }] }],
  ['rates.0.room_type', { rates: [{ ...rate, room_type: 'DBL' }] }],
  ['rates.0.agency', { rates: [{ ...rate, agency: 'NONE' }] }],
  ['rates.0.amount', { rates: [{ ...rate, amount: 1000.5 }] }],
  ['rates.0.first_night', { rates: [{ ...rate, first_night: '2027-02-30' }] }],
  [
    'rates.1',
    {
      rates: [
        { ...rate, last_night: '2027-03-01' },
        { ...rate, first_night: '2027-03-01' },
      ],
    },
  ],
  ['agencies.1.senders.0', { agencies: [agency('A'), agency('B')] }],
  ['stop_sales.0.last_night', { stop_sales: [{ first_night: '2027-03-02', last_night: '2027-03-01' }] }],
  ['cancellation_deadline.time', { cancellation_deadline: { days_before_arrival: 1, time: '24:00' } }],
])('refuses tables with a fault at %s', async (path, tables) => {
  const answer = await service.admin.post('/api/admin/hotels', {
    name: 'Inn',
    time_zone: 'UTC',
    room_types: [twin],
    ...tables,
  });
  expect([...refusal(answer), answer.body.error.details[0].path]).toEqual([400, 'validation_error', path]);
});

it("checks a mail by the hotel's own codes, aliases and agency rates", async () => {
  const desk = await openDesk(service, {
    room_types: [{ code: 'GL', name: 'Garden Loft', aliases: ['loft'], max_guests: 2 }],
    agencies: [agency('TRAVEL')],
    rates: [{ ...rate, room_type: 'GL', agency: 'TRAVEL' }],
  });
  const { status, task } = await desk.replay(
    bookingForm({ id: 'loft' }, { rooms: '2 lofts', more: 'Total: THB 6,003.00' }),
  );
  expect([status, task.booking.rooms, task.price.total]).toEqual([
    'awaiting_confirmation',
    [{ room_type: 'GL', count: 2 }],
    '6003.00',
  ]);

  const change = await service.admin.patch(`/api/admin/hotels/${desk.hotelId}`, { agencies: [] });
  expect(refusal(change)).toEqual([400, 'validation_error']);
});

it('passes a clear booking for a hotel without tables, and says what it did not check', async () => {
  const desk = await openDesk(service, { room_types: [], rates: [], agencies: [] });
  const { status, log } = await desk.replay(BOOKING);
  expect(status).toBe('awaiting_confirmation');
  expect(entryOf(log, 'booking_validation').output.checks).toContainEqual(
    expect.objectContaining({ rule: 'room_types_known', result: 'not_checked' }),
  );
});
