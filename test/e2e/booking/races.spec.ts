import { Client } from 'pg';
import { eventually } from '../../support/eventually.js';
import { upload } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';
import { AMENDMENT, BOOKING, bookingForm, CANCELLATION, type Desk, mail, openDesk } from './desk.js';

const service = useTestService();

/** Holds the hotel's lock until every run has read its context and waits to commit. */
async function atOnce(desk: Desk, mails: string[], meanwhile?: () => Promise<unknown>) {
  const holder = new Client({ connectionString: service.db.url });
  await holder.connect();
  const waiting = (count: number) =>
    eventually(async () => {
      const { rowCount } = await holder.query(
        `SELECT FROM pg_locks WHERE locktype = 'advisory' AND NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))`,
      );
      return rowCount === count;
    });
  await holder.query(`SELECT pg_advisory_lock(hashtextextended($1, 0))`, [`bookings/${desk.hotelId}/`]);
  const queuedFirst = meanwhile?.();
  if (meanwhile) await waiting(1);
  const ids = await Promise.all(mails.map((eml) => upload(desk.client, eml)));
  await waiting(mails.length + (meanwhile ? 1 : 0));
  await holder.end();
  await queuedFirst;
  return Promise.all(ids.map(desk.ended));
}

const statuses = (turns: { status: string }[]) => turns.map(({ status }) => status).sort();
const ONE_OF_EACH = ['awaiting_confirmation', 'needs_review'];

it('the same bytes at once leave one card to confirm, and one Order', async () => {
  const desk = await openDesk(service);
  const turns = await atOnce(desk, [BOOKING, BOOKING, BOOKING]);
  expect(statuses(turns)).toEqual(Array(3).fill('awaiting_confirmation'));
  expect((await Promise.all(turns.map(desk.cardStatus))).sort()).toEqual(['pending', 'replaced', 'replaced']);
  expect(await desk.data('/api/orders')).toHaveLength(1);
});

it.each([
  ['reference', [bookingForm({ id: 'one' }), bookingForm({ id: 'two' })]],
  [
    'guest',
    ['one', 'two'].map((id) =>
      bookingForm({ id, from: `${id}@example.com` }, { reference: '', guest: 'Ana Voss' }),
    ),
  ],
])('of two duplicates by %s, one goes to review', async (_, mails) => {
  const turns = await atOnce(await openDesk(service), mails);
  expect(turns.flatMap((turn) => turn.blocking)).toEqual(['context_moved', 'duplicate_booking']);
});

it('of two copies of one mail, one goes to review', async () => {
  const desk = await openDesk(service);
  await desk.replay(BOOKING);
  const payment = mail({ id: 'paid' }, 'We have transferred THB 5,000 for booking TR-1001.');
  const turns = await atOnce(desk, [payment, `Received: by mx2\r\n${payment}`]);
  expect(turns.flatMap((turn) => turn.blocking)).toEqual(['context_moved', 'duplicate_mail']);
});

it('of two bookings for the last rooms, one goes to review', async () => {
  const desk = await openDesk(service, {
    room_types: [{ code: 'TWN', name: 'Twin room', inventory: 3 }],
    rates: [],
  });
  const turns = await atOnce(desk, [BOOKING, bookingForm({ id: 'two' }, { reference: 'TR-2002' })]);
  expect(turns.flatMap((turn) => turn.blocking)).toEqual(['context_moved', 'not_available']);
});

it("bookings that share only dates, or another sender's reference, all pass", async () => {
  const mails = [
    BOOKING,
    bookingForm({ id: 'two' }, { reference: 'TR-2002' }),
    bookingForm({ id: 'three', from: 'desk@lotus-tours.example' }),
  ];
  expect(statuses(await atOnce(await openDesk(service), mails))).toEqual(
    Array(3).fill('awaiting_confirmation'),
  );
});

it('an amendment that comes with its booking goes to review', async () => {
  const turns = await atOnce(await openDesk(service), [BOOKING, AMENDMENT]);
  expect(turns.map(({ status }) => status)).toEqual(ONE_OF_EACH);
});

it('of two changes that reach one Order by different ways, the second goes to review until it is uploaded again', async () => {
  const desk = await openDesk(service);
  await desk.replay(BOOKING);
  const mails = [
    AMENDMENT,
    mail({ id: 'more', day: 12, after: ['booking'] }, 'Please amend the booking: add 1 more twin room.'),
  ];
  const turns = await atOnce(desk, mails);
  expect(statuses(turns)).toEqual(ONE_OF_EACH);

  const again = await desk.replay(mails[turns.findIndex(({ status }) => status === 'needs_review')]!);
  expect([again.status, again.trial]).toEqual(['awaiting_confirmation', false]);
  expect(again.task.booking).toMatchObject({ departure_date: '2027-03-17', rooms: [{ count: 3 }] });
});

it('a change whose Order is rejected while it runs goes to review', async () => {
  const desk = await openDesk(service);
  const booked = await desk.replay(BOOKING);
  const [cancelled] = await atOnce(desk, [CANCELLATION], () => desk.decide(booked, 'reject'));
  expect(cancelled.blocking).toEqual(expect.arrayContaining(['context_moved', 'order_not_found']));
});

it('a repeat whose card is confirmed while it runs becomes a trial', async () => {
  const desk = await openDesk(service);
  const booked = await desk.replay(BOOKING);
  const [again] = await atOnce(desk, [BOOKING], () => desk.decide(booked, 'confirm'));
  expect([again.status, again.trial_reason]).toEqual(['awaiting_confirmation', 'card_decided']);
});
