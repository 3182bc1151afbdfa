import { refusal } from '../../support/api-client.js';
import { getLog, rerun } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';
import { AMENDMENT, BOOKING, bookingForm, CANCELLATION, mail, openDesk, turnOf } from './desk.js';

const service = useTestService();

const MORE_ROOMS = mail({ id: 'more', day: 13 }, 'Please amend booking TR-1001: add 1 more twin room.');

it('lists a card by its run, replay or Order, as the log shows it', async () => {
  const desk = await openDesk(service);
  const turn = await desk.replay(BOOKING);
  await desk.replay(bookingForm({ id: 'other' }, { reference: 'TR-2002' }));
  for (const filter of [
    `processing_run_id=${turn.log.processing_run_id}`,
    `replay_id=${turn.id}`,
    `order_id=${turn.task.order_id}&status=pending`,
  ]) {
    expect(await desk.data(`/api/task-cards?${filter}`)).toMatchObject([
      { ...turn.card, status: 'pending', confirmable: true },
    ]);
  }
  expect(await desk.data('/api/orders?reference=tr1001&status=pending')).toMatchObject([
    { id: turn.task.order_id },
  ]);
  expect((await desk.client.get('/api/task-cards?limit=1')).body.meta.has_more).toBe(true);
});

it('confirms the Order, and leaves the log as it was', async () => {
  const desk = await openDesk(service);
  const turn = await desk.replay(BOOKING);
  const { text } = await getLog(desk.client, turn.id);
  const { body } = await desk.decide(turn, 'confirm', { reason: 'Checked by phone' });
  expect(body.data).toMatchObject({
    status: 'confirmed',
    confirmable: false,
    decided_by: 'desk',
    reason: 'Checked by phone',
  });
  expect((await getLog(desk.client, turn.id)).text).toBe(text);

  await desk.replay(AMENDMENT);
  expect(await desk.orderOf(turn)).toMatchObject({
    status: 'confirmed',
    departure_date: '2027-03-15',
    rooms: [{ room_type: 'TWN', count: 2 }],
    revisions: [{ status: 'confirmed' }, { status: 'pending', booking: { departure_date: '2027-03-17' } }],
  });
});

it('takes one decision of many at once, and audits them all', async () => {
  const desk = await openDesk(service);
  const turn = await desk.replay(BOOKING);
  const answers = await Promise.all(
    Array.from({ length: 8 }, (_, index) => desk.decide(turn, index % 2 ? 'confirm' : 'reject')),
  );
  const [winner, ...losers] = answers.toSorted((one, other) => one.status - other.status);
  expect(losers.map(refusal)).toEqual(Array(7).fill([409, 'card_already_decided']));
  expect(await desk.cardStatus(turn)).toBe(winner!.body.data.status);
  const audit = await service.admin.auditOf(turn.task_card_id);
  expect([audit.length, audit.filter(({ outcome }) => outcome === 'served').length]).toEqual([8, 1]);
});

it('refuses a replaced card and a trial', async () => {
  const desk = await openDesk(service);
  const [first, again] = [await desk.replay(BOOKING), await desk.replay(BOOKING)];
  const trial = turnOf(await rerun(desk.client, again.id));
  for (const decision of ['confirm', 'reject'] as const) {
    expect(refusal(await desk.decide(first, decision))).toEqual([409, 'card_replaced']);
    expect(refusal(await desk.decide(trial, decision))).toEqual([409, 'card_is_trial']);
  }
  expect((await desk.decide(again, 'confirm')).status).toBe(200);
});

it('confirms a card with blocking issues only when told to, and never one that lacks values', async () => {
  const desk = await openDesk(service);
  const underpriced = await desk.replay(
    bookingForm({ id: 'booking' }, { more: 'Rate: THB 900 per room per night' }),
  );
  expect(refusal(await desk.decide(underpriced, 'confirm'))).toEqual([409, 'card_has_blocking_issues']);
  expect((await desk.replay(AMENDMENT)).blocking).toEqual(['order_in_review']);
  expect((await desk.decide(underpriced, 'confirm', { accept_issues: true })).status).toBe(200);

  const dateless = await desk.replay(
    bookingForm({ id: 'dateless' }, { reference: 'TR-2002', departure: '' }),
  );
  expect(refusal(await desk.decide(dateless, 'confirm', { accept_issues: true }))).toEqual([
    409,
    'card_incomplete',
  ]);
  expect((await desk.decide(dateless, 'reject')).status).toBe(200);
  expect(await desk.data('/api/orders?status=withdrawn')).toMatchObject([{ id: dateless.task.order_id }]);
  expect(await desk.data('/api/orders?status=confirmed')).toMatchObject([{ id: underpriced.task.order_id }]);
});

it('lets later mail find a suspected duplicate once it is confirmed', async () => {
  const desk = await openDesk(service);
  await desk.replay(
    bookingForm({ id: 'one', from: 'ana@example.com' }, { reference: '', guest: 'Ana Voss' }),
  );
  const namesake = await desk.replay(bookingForm({ id: 'two' }, { guest: 'Ana Voss' }));
  await desk.decide(namesake, 'confirm', { accept_issues: true });
  const amended = await desk.replay(AMENDMENT);
  expect([namesake.blocking, amended.blocking, amended.task.order_id]).toEqual([
    ['duplicate_booking'],
    [],
    namesake.task.order_id,
  ]);
});

it('never rolls an Order back when cards are confirmed out of order', async () => {
  const desk = await openDesk(service);
  const [booked, amended] = [await desk.replay(BOOKING), await desk.replay(AMENDMENT)];
  expect((await desk.decide(amended, 'confirm')).status).toBe(200);
  expect(refusal(await desk.decide(booked, 'reject'))).toEqual([409, 'card_built_on']);
  expect((await desk.decide(booked, 'confirm')).status).toBe(200);
  expect(await desk.orderOf(booked)).toMatchObject({
    status: 'confirmed',
    revision: 2,
    departure_date: '2027-03-17',
  });
});

it("leaves a rejected card's values out of later mail", async () => {
  const desk = await openDesk(service);
  await desk.replay(BOOKING);
  await desk.decide(await desk.replay(AMENDMENT), 'reject');
  const { task } = await desk.replay(MORE_ROOMS);
  expect(task.booking).toMatchObject({
    departure_date: '2027-03-15',
    rooms: [{ room_type: 'TWN', count: 3 }],
  });
});

it("voids a card that carries a rejected card's values on, but not a cancellation", async () => {
  const desk = await openDesk(service);
  await desk.decide(await desk.replay(BOOKING), 'confirm');
  const [amended, more, cancelled] = [
    await desk.replay(AMENDMENT),
    await desk.replay(MORE_ROOMS),
    await desk.replay(CANCELLATION),
  ];
  await desk.decide(amended, 'reject');
  expect(refusal(await desk.decide(more, 'confirm'))).toEqual([409, 'card_void']);
  expect((await desk.replay(MORE_ROOMS)).trial).toBe(true);
  expect((await desk.decide(cancelled, 'confirm')).status).toBe(200);
  expect((await desk.orderOf(cancelled)).status).toBe('cancelled');
});

it('shows cards and Orders only to their hotel, and only with the permission', async () => {
  const [desk, other] = [await openDesk(service), await openDesk(service)];
  const turn = await desk.replay(BOOKING);
  expect((await other.replay(AMENDMENT)).blocking).toEqual(['order_not_found']);
  expect(refusal(await other.decide(turn, 'confirm'))).toEqual([404, 'not_found']);
  expect(refusal(await other.client.get(`/api/orders/${turn.task.order_id}`))).toEqual([404, 'not_found']);

  const key = await service.admin.post('/api/admin/api-keys', {
    account: 'tester',
    permissions: ['SYSTEM_DEBUG_EML_RUN'],
    hotel_ids: [desk.hotelId],
  });
  const answer = await service.anonymous.post(
    `/api/task-cards/${turn.task_card_id}/confirm`,
    {},
    { 'x-api-key': key.body.data.key },
  );
  expect(refusal(answer)).toEqual([403, 'forbidden']);
  expect(await desk.cardStatus(turn)).toBe('pending');
});

it('has the database itself guard revisions and decisions', async () => {
  const desk = await openDesk(service);
  await desk.decide(await desk.replay(BOOKING), 'confirm');
  for (const statement of [
    'UPDATE order_revisions SET number = 9',
    'DELETE FROM order_revisions',
    'UPDATE order_tasks SET position = 9',
    `UPDATE task_cards SET status = 'rejected'`,
    'DELETE FROM task_cards',
  ]) {
    await expect(service.db.sql(`${statement} WHERE hotel_id = $1`, [desk.hotelId])).rejects.toThrow(
      /is refused/,
    );
  }
});
