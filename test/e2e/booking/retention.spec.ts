import { rerun } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';
import { AMENDMENT, BOOKING, type Desk, mail, openDesk, turnOf } from './desk.js';

const service = useTestService({ PURGE_INTERVAL_SECONDS: '1' });

const TABLES = [
  'thread_mails',
  'thread_links',
  'thread_turns',
  'task_cards',
  'order_tasks',
  'orders',
  'order_revisions',
  'order_keys',
  'sessions',
  'floors',
];

async function tablesWithRows({ hotelId }: Desk) {
  const sql = TABLES.map((table) => `SELECT '${table}' AS name FROM ${table} WHERE hotel_id = $1`).join(
    ' UNION ',
  );
  return (await service.db.sql(sql, [hotelId])).map(({ name }) => name).sort();
}

it('removes all that unconfirmed runs left, so that their mail is new again', async () => {
  const desk = await openDesk(service);
  const turns = [
    await desk.replay(BOOKING),
    await desk.replay(BOOKING),
    await desk.replay(AMENDMENT),
    await desk.replay(BOOKING),
  ];
  await desk.decide(turns[2], 'reject');
  expect(await tablesWithRows(desk)).toEqual(TABLES.toSorted());
  await desk.purge(...turns);
  expect(await tablesWithRows(desk)).toEqual([]);
  expect(await desk.replay(BOOKING)).toMatchObject({ status: 'awaiting_confirmation', trial: false });
});

it('reads an amendment that came before its booking anew, once its replays are purged or its id is new', async () => {
  for (const way of ['purge', 'new id']) {
    const desk = await openDesk(service);
    const early = await desk.replay(AMENDMENT);
    const booked = await desk.replay(BOOKING);
    const again = await desk.replay(AMENDMENT);
    expect([early.blocking, again.blocking]).toEqual([['order_not_found'], ['order_not_found']]);

    if (way === 'purge') await desk.purge(early, again);
    const anew = await desk.replay(way === 'purge' ? AMENDMENT : AMENDMENT.replace('<amendment@', '<anew@'));
    expect([anew.blocking, anew.trial, anew.task.order_id]).toEqual([[], false, booked.task.order_id]);
  }
});

it('reads the mail of a void card anew once its replay is purged', async () => {
  const desk = await openDesk(service);
  const more = mail({ id: 'more', day: 13 }, 'Please amend booking TR-1001: add 1 more twin room.');
  await desk.replay(BOOKING);
  const [amended, voided] = [await desk.replay(AMENDMENT), await desk.replay(more)];
  await desk.decide(amended, 'reject');
  await desk.purge(voided);
  expect((await desk.decide(await desk.replay(more), 'confirm')).body.data.tasks).toMatchObject([
    { booking: { departure_date: '2027-03-15', rooms: [{ count: 3 }] } },
  ]);
});

it('keeps a confirmed Order, its thread and its claim on the mail', async () => {
  const desk = await openDesk(service);
  const [booked, amended] = [await desk.replay(BOOKING), await desk.replay(AMENDMENT)];
  await desk.decide(booked, 'confirm');
  await desk.purge(booked, amended);
  expect(await desk.orderOf(booked)).toMatchObject({ status: 'confirmed', revisions: [{ revision: 1 }] });
  expect(await desk.replay(BOOKING)).toMatchObject({
    status: 'awaiting_confirmation',
    trial_reason: 'card_decided',
  });

  const cancelled = await desk.replay(mail({ id: 'end', after: ['booking'] }, 'Please cancel this booking.'));
  expect(cancelled.task).toMatchObject({
    order_id: booked.task.order_id,
    booking: { departure_date: '2027-03-15' },
  });
});

it('re-runs from a stored context whose Order and floor are gone', async () => {
  const desk = await openDesk(service);
  const [booked, amended] = [await desk.replay(BOOKING), await desk.replay(AMENDMENT)];
  await desk.purge(booked);
  const trial = turnOf(await rerun(desk.client, amended.id, { from_stage: 'booking_agent' }));
  expect([trial.status, trial.trial, trial.task.booking]).toEqual([
    'awaiting_confirmation',
    true,
    amended.task.booking,
  ]);

  await desk.purge(amended);
  const orphan = turnOf(await rerun(desk.client, trial.id, { from_stage: 'task_creation' }));
  expect([orphan.status, orphan.trial, await desk.data('/api/orders')]).toEqual([
    'awaiting_confirmation',
    true,
    [],
  ]);
});
