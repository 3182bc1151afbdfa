import { entryOf, rerun } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';
import { AMENDMENT, BOOKING, bookingForm, CANCELLATION, mail, openDesk, turnOf } from './desk.js';

const service = useTestService();

const BY_HEADERS = [
  BOOKING,
  mail(
    { id: 'amendment', day: 12, after: ['booking', 'hotel-reply'] },
    'Please amend the booking.',
    'New check-out: 17 March 2027',
  ),
  mail({ id: 'cancellation', day: 14, after: ['amendment'] }, 'Please cancel this booking.'),
];
const BY_REFERENCE = [BOOKING, AMENDMENT, CANCELLATION];
const withInventory = (inventory: number) => ({
  room_types: [{ code: 'TWN', name: 'Twin room', inventory }],
  rates: [],
});

describe.each([
  ['headers', BY_HEADERS],
  ['reference', BY_REFERENCE],
])('a booking, its amendment and its cancellation, tied by %s alone', (_, mails) => {
  it.each([true, false])(
    'meet one Order, and each replays the same (cards confirmed: %s)',
    async (confirmed) => {
      const desk = await openDesk(service);
      const turns = [];
      for (const eml of mails) {
        turns.push(await desk.replay(eml));
        if (confirmed) expect((await desk.decide(turns.at(-1), 'confirm')).status).toBe(200);
      }
      const [{ session_id, task }] = turns;
      expect(
        turns.map((turn) => [turn.status, turn.session_id, turn.task.order_id, turn.task.revision]),
      ).toEqual([1, 2, 3].map((revision) => ['awaiting_confirmation', session_id, task.order_id, revision]));
      expect(turns[2].task.booking).toMatchObject({
        state: 'cancelled',
        arrival_date: '2027-03-12',
        departure_date: '2027-03-17',
      });
      expect(turns[2].state_before).toEqual(turns[1].state_after);
      const order = await desk.orderOf(turns[0]);
      expect(order.status).toBe(confirmed ? 'cancelled' : 'pending');

      const reasons = [];
      for (const [index, eml] of mails.entries()) {
        const again = await desk.replay(eml);
        expect(await desk.firstDifference(turns[index], again)).toBeNull();
        reasons.push(again.trial_reason);
      }
      expect(reasons).toEqual(confirmed ? Array(3).fill('card_decided') : ['built_on', 'built_on', null]);
      expect(await desk.data('/api/task-cards?status=pending')).toHaveLength(confirmed ? 0 : 3);
      if (confirmed) expect(await desk.orderOf(turns[0])).toEqual(order);
      expect(await desk.data('/api/orders')).toHaveLength(1);
    },
  );
});

it("keeps the thread's state in its session, as pointers", async () => {
  const desk = await openDesk(service);
  const { floor_id, task } = await desk.replay(BOOKING);
  const snapshot = await desk.data(`/floors/${floor_id}/session-state/snapshots/booking_state/orders`);
  expect(snapshot.value).toEqual([{ order_id: task.order_id, revision_id: task.revision_id, revision: 1 }]);
});

it('forks a branch for a repeat, and goes on from the card that replaced the first', async () => {
  const desk = await openDesk(service);
  const [first, again] = [await desk.replay(BOOKING), await desk.replay(BOOKING)];
  expect(again.branch_id).not.toBe(first.branch_id);
  expect(again.card).toMatchObject({ replaces_card_id: first.task_card_id, session_id: first.session_id });
  expect(again.task.order_id).toBe(first.task.order_id);

  const amended = await desk.replay(BY_HEADERS[1]!);
  expect([amended.status, amended.branch_id]).toEqual(['awaiting_confirmation', again.branch_id]);
  expect(amended.state_before.orders[0].revision_id).toBe(again.task.revision_id);
});

it('makes every re-run a trial, which asks the agent the same question', async () => {
  const desk = await openDesk(service);
  await desk.replay(BOOKING);
  const amended = await desk.replay(AMENDMENT);
  await desk.replay(CANCELLATION);
  const order = await desk.orderOf(amended);

  const trial = turnOf(await rerun(desk.client, amended.id, { agents: 'recorded' }));
  expect([trial.status, trial.trial_reason]).toEqual(['awaiting_confirmation', 'rerun']);
  expect(await desk.firstDifference(amended, trial)).toBeNull();
  const fingerprints = [amended, trial].map(
    ({ log }) => entryOf(log, 'booking_agent').provider_exchange.request_fingerprint,
  );
  expect(fingerprints).toEqual([expect.any(String), fingerprints[0]]);
  expect(await desk.orderOf(amended)).toEqual(order);
});

it('finds a duplicate in another thread, and still finds it on a repeat after the original is rejected', async () => {
  const desk = await openDesk(service);
  const original = await desk.replay(bookingForm({ id: 'one' }, { guest: 'Ms Ana Voss' }));
  const copy = bookingForm(
    { id: 'two', from: 'ana@example.com' },
    { reference: '', guest: 'Ana Voss', arrival: '14 March 2027' },
  );
  const duplicate = await desk.replay(copy);
  expect([original.blocking, duplicate.blocking]).toEqual([[], ['duplicate_booking']]);

  await desk.decide(original, 'reject');
  expect(await desk.firstDifference(duplicate, await desk.replay(copy))).toBeNull();
  expect((await desk.replay(bookingForm({ id: 'three' }, { guest: 'Ms Ana Voss' }))).blocking).toEqual([]);
});

it('sends a change past a duplicate to the original', async () => {
  const desk = await openDesk(service);
  const original = await desk.replay(BOOKING);
  expect((await desk.replay(bookingForm({ id: 'chaser', after: ['booking'] }))).blocking).toEqual([
    'duplicate_booking',
  ]);
  const cancelled = await desk.replay(mail({ id: 'end', after: ['chaser'] }, 'Please cancel this booking.'));
  expect([cancelled.blocking, cancelled.task.order_id]).toEqual([[], original.task.order_id]);
});

it("keeps two agencies' references apart, and lets no stranger touch an Order", async () => {
  const desk = await openDesk(service);
  const ours = await desk.replay(BOOKING);
  const theirs = await desk.replay(bookingForm({ id: 'theirs', from: 'desk@lotus-tours.example' }));
  expect([theirs.blocking, theirs.task.price.total]).toEqual([[], '14400.00']);

  const stranger = await desk.replay(
    mail(
      { id: 'stranger', from: 'someone@example.com', after: ['booking'] },
      'Please cancel booking TR-1001.',
    ),
  );
  expect(stranger.blocking).toContain('sender_not_owner');
  expect([stranger.task.order_id, stranger.card.complete]).toEqual([null, false]);

  const amended = await desk.replay(AMENDMENT);
  expect([amended.blocking, amended.task.order_id]).toEqual([[], ours.task.order_id]);
});

it('books a second stay from a reply that still bears the old reference', async () => {
  const desk = await openDesk(service);
  const first = await desk.replay(BOOKING);
  const envelope = { id: 'another', subject: 'Re: Booking TR-1001', after: ['booking'] };
  const second = await desk.replay(
    bookingForm(envelope, { reference: '', arrival: '20 April 2027', departure: '22 April 2027' }),
  );
  expect([second.blocking, second.task.type, second.task.booking.reference]).toEqual([
    [],
    'new_booking',
    null,
  ]);
  expect((await desk.replay(CANCELLATION)).task.order_id).toBe(first.task.order_id);
});

it("counts other Orders against the inventory, as they stood at the mail's first run", async () => {
  const desk = await openDesk(service, withInventory(3));
  const first = await desk.replay(BOOKING);
  const tooMany = bookingForm(
    { id: 'two' },
    { reference: 'TR-2002', arrival: '14 March 2027', departure: '16 March 2027' },
  );
  expect((await desk.replay(tooMany)).blocking).toEqual(['not_available']);
  const last = await desk.replay(
    bookingForm({ id: 'three' }, { reference: 'TR-3003', rooms: '1 twin room' }),
  );
  expect(last.blocking).toEqual([]);
  expect(await desk.firstDifference(first, await desk.replay(BOOKING))).toBeNull();
  expect((await desk.replay(AMENDMENT)).blocking).toEqual([]);

  const cancelled = await desk.replay(CANCELLATION);
  expect((await desk.replay(bookingForm({ id: 'four' }, { reference: 'TR-4004' }))).blocking).toEqual([
    'not_available',
  ]);
  await desk.decide(cancelled, 'confirm');
  expect((await desk.replay(tooMany)).blocking).toEqual(['not_available']);
  expect((await desk.replay(bookingForm({ id: 'five' }, { reference: 'TR-5005' }))).blocking).toEqual([]);
});

it('makes no card for an enquiry', async () => {
  const desk = await openDesk(service);
  const turn = await desk.replay(
    mail(
      { id: 'enquiry' },
      'Do you have a twin room available from 12 to 15 March 2027, and what is the rate?',
    ),
  );
  expect([turn.status, turn.card, await desk.data('/api/task-cards')]).toEqual(['no_action', null, []]);
  expect(entryOf(turn.log, 'booking_validation').issues).toContainEqual(
    expect.objectContaining({ code: 'reply_wanted', severity: 'advisory' }),
  );
});

it('stores a mail with NUL in its subject, ids and names', async () => {
  const desk = await openDesk(service, withInventory(9));
  const turn = await desk.replay(
    bookingForm({ id: 'a\0b', subject: '=?utf-8?Q?a=00b?=' }, { guest: 'Ana\0 Voss' }),
  );
  expect((await desk.decide(turn, 'confirm')).body.data).toMatchObject(turn.card);
  expect((await desk.replay(AMENDMENT)).blocking).toEqual([]);
});

it.each([
  ['by mx.hotel.example; Wed, 10 Mar 2027 11:01:00 +0000', 'failed', '2027-03-10 18:01'],
  ['by mx.hotel.example; Tue, 9 Mar 2027 17:00:00 +0000', 'passed', '2027-03-10 00:00'],
  ['by mx.hotel.example', 'passed', '2027-01-14 09:00'],
])("judges a cancellation's deadline by its receipt %s", async (hop, result, time) => {
  const desk = await openDesk(service);
  await desk.replay(BOOKING);
  const { log } = await desk.replay(`Received: ${hop}\r\n${CANCELLATION}`);
  expect(entryOf(log, 'intake').output.today).toBe('2027-01-14');
  expect(entryOf(log, 'booking_validation').output.checks).toContainEqual(
    expect.objectContaining({ rule: 'cancelled_in_time', result, message: expect.stringContaining(time) }),
  );
});

it('finds a later mail behind an earlier one that came after it', async () => {
  const desk = await openDesk(service);
  const checkOut = (day: number) =>
    mail({ id: `day-${day}`, day }, 'Please amend booking TR-1001.', `New check-out: ${day + 4} March 2027`);
  for (const eml of [BOOKING, checkOut(20), checkOut(12)]) await desk.replay(eml);
  expect((await desk.replay(CANCELLATION)).blocking).toEqual(['superseded']);
});
