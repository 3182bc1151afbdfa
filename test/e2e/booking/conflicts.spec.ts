import { refusal } from '../../support/api-client.js';
import { useTestService } from '../../support/test-service.js';
import { BOOKING, bookingForm, CANCELLATION, mail, openDesk } from './desk.js';

const service = useTestService();

const CONFLICT = [409, 'card_conflicts'];
const APRIL = { arrival: '2 April 2027', departure: '5 April 2027' };
const TO_APRIL = 'Please amend booking TR-1001.\nNew check-in: 2 April 2027\nNew check-out: 5 April 2027';
const change = (id: string, text: string) => mail({ id, day: 12 }, text);
const twins = (count: number) => `Please change booking TR-1001 to ${count} twin rooms.`;
const other = (id: string) => bookingForm({ id }, { reference: `TR-200${id}` });

describe('with three twins to sell', () => {
  const open = () =>
    openDesk(service, { room_types: [{ code: 'TWN', name: 'Twin room', inventory: 3 }], rates: [] });

  it.each([twins(1), TO_APRIL])('"%s" frees no room until it is confirmed', async (text) => {
    const desk = await open();
    await desk.decide(await desk.replay(BOOKING), 'confirm');
    const amended = await desk.replay(change('less', text));
    const early = await desk.replay(other('1'));
    expect([amended.blocking, early.blocking]).toEqual([[], ['not_available']]);

    await desk.decide(amended, 'confirm');
    expect(await desk.firstDifference(early, await desk.replay(other('1')))).toBeNull();
    expect((await desk.replay(other('2'))).blocking).toEqual([]);
  });

  it('an Order holds the most of its pending states, and not their sum', async () => {
    const desk = await open();
    await desk.decide(await desk.replay(bookingForm({ id: 'booking' }, { rooms: '1 twin room' })), 'confirm');
    await desk.replay(change('up', twins(2)));
    await desk.replay(change('down', twins(1)));
    expect((await desk.replay(other('1'))).blocking).toEqual(['not_available']);
    const last = bookingForm({ id: 'last' }, { reference: 'TR-3003', rooms: '1 twin room' });
    expect((await desk.replay(last)).blocking).toEqual([]);
  });

  it('a card in review cannot take rooms that have gone since, unless it shows the shortage', async () => {
    const desk = await open();
    const doubtful = await desk.replay(bookingForm({ id: 'booking' }, { more: 'Nights: 4' }));
    const [taker, short] = [await desk.replay(other('1')), await desk.replay(other('2'))];
    const refused = await desk.decide(doubtful, 'confirm', { accept_issues: true });
    expect(refusal(refused)).toEqual(CONFLICT);
    expect(refused.body.error.details).toEqual([
      { code: 'not_available', message: '4 of 3 TWN would be taken on 2027-03-12.' },
    ]);

    expect((await desk.decide(short, 'confirm', { accept_issues: true })).status).toBe(200);
    expect((await desk.decide(taker, 'confirm')).status).toBe(200);
  });
});

describe('a booking that is sent again', () => {
  const ana = { reference: '', guest: 'Ms Ana Voss' };
  const bare = { reference: '' };
  const cancelInThread = mail({ id: 'end', after: ['booking'] }, 'Please cancel this booking.');

  it.each([
    ['reference', BOOKING, CANCELLATION, bookingForm({ id: 'again' })],
    ['reference, on other dates', BOOKING, CANCELLATION, bookingForm({ id: 'again' }, APRIL)],
    [
      'thread',
      bookingForm({ id: 'booking' }, bare),
      cancelInThread,
      bookingForm({ id: 'again', after: ['end'] }, bare),
    ],
    [
      'guest, who was to move',
      bookingForm({ id: 'booking' }, { guest: ana.guest }),
      change('move', TO_APRIL),
      bookingForm({ id: 'again', from: 'ana@example.com' }, ana),
    ],
  ])('by its %s is refused while the first one stands', async (_, first, makesWay, second) => {
    const desk = await openDesk(service);
    await desk.decide(await desk.replay(first), 'confirm');
    const [way, again] = [await desk.replay(makesWay), await desk.replay(second)];
    expect([way.status, again.status]).toEqual(Array(2).fill('awaiting_confirmation'));
    expect(refusal(await desk.decide(again, 'confirm'))).toEqual(CONFLICT);

    await desk.decide(way, 'reject');
    expect(refusal(await desk.decide(again, 'confirm', { accept_issues: true }))).toEqual(CONFLICT);
    expect(await desk.data('/api/orders?status=confirmed')).toHaveLength(1);
    expect((await desk.decide(again, 'confirm', { accept_conflicts: true })).status).toBe(200);
  });

  it('keeps the first one from being confirmed before its cancellation', async () => {
    const desk = await openDesk(service);
    const [first, cancelled] = [await desk.replay(BOOKING), await desk.replay(CANCELLATION)];
    const again = await desk.replay(bookingForm({ id: 'again' }));
    expect([again.status, (await desk.decide(again, 'confirm')).status]).toEqual([
      'awaiting_confirmation',
      200,
    ]);
    expect(refusal(await desk.decide(first, 'confirm'))).toEqual(CONFLICT);
    for (const turn of [cancelled, first]) expect((await desk.decide(turn, 'confirm')).status).toBe(200);
    expect(await desk.data('/api/orders?status=confirmed')).toMatchObject([{ id: again.task.order_id }]);
  });

  it('is confirmed only once when both cards are decided at once', async () => {
    const desk = await openDesk(service);
    const first = await desk.replay(BOOKING);
    await desk.replay(CANCELLATION);
    const turns = [first, await desk.replay(bookingForm({ id: 'again' }))];
    const answers = await Promise.all(turns.map((turn) => desk.decide(turn, 'confirm')));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});

it.each([
  ['an accepted duplicate', [BOOKING, bookingForm({ id: 'two' })]],
  [
    'a series',
    [{}, APRIL].map((stay, n) => bookingForm({ id: `${n}` }, { ...stay, rooms: '12 twin rooms' })),
  ],
  [
    'one more room in the thread',
    [BOOKING, bookingForm({ id: 'two', after: ['booking'] }, { reference: '', rooms: '1 twin room' })],
  ],
])('%s is no conflict, in either order', async (_, mails) => {
  for (const reversed of [false, true]) {
    const desk = await openDesk(service);
    const turns = [await desk.replay(mails[0]!), await desk.replay(mails[1]!)];
    for (const turn of reversed ? turns.toReversed() : turns)
      expect((await desk.decide(turn, 'confirm', { accept_issues: true })).status).toBe(200);
  }
});
