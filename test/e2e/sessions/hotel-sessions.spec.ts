import { randomUUID } from 'node:crypto';
import { Database } from '../../../src/platform/database/database.js';
import { EVERYTHING, type Transaction } from '../../../src/platform/database/transaction.js';
import { BuiltInNamespaces } from '../../../src/session-state/namespaces/built-in-namespaces.js';
import { HotelSessions } from '../../../src/sessions/hotel-sessions.js';
import { entryOf, replayMail, sampleMail } from '../../support/replays.js';
import { dataOf, outcomeOf, SessionClient, valuesOf } from '../../support/session-client.js';
import { useTestService } from '../../support/test-service.js';

const DEBUG = 'SYSTEM_DEBUG_EML_RUN';
const service = useTestService();
let hotelId: string;
let threads: HotelSessions;

const inHotel = <T>(work: (tx: Transaction) => Promise<T>) =>
  service.app.get(Database).transaction({ hotelId }, work);
const newThread = () => inHotel((tx) => threads.create(tx, { title: 'Booking for March' }));
const stateAt = (floorId: string) => inHotel((tx) => threads.stateAt(tx, floorId, 'desk'));

async function commit(sessionId: string, parentFloorId: string | null, values: object, branchId = 'main') {
  const writes = Object.entries(values).map(([slot, value]) => ({ namespace: 'desk', slot, value }));
  const floor = {
    sessionId,
    branchId,
    parentFloorId,
    input: 'in\0',
    output: 'out',
    runId: randomUUID(),
    writes,
  };
  return (await inHotel((tx) => threads.commitFloor(tx, floor))).floorId;
}

beforeAll(async () => {
  hotelId = await service.admin.newHotel();
  threads = service.app.get(HotelSessions);
  service.app.get(BuiltInNamespaces).register({
    namespace: 'desk',
    sessions: 'hotel',
    slots: ['a', 'b'].map((slot) => ({ slot, sizeBudgetBytes: 1000 })),
  });
});

it("gives a floor its parent's state and its own writes, whatever the branch held before", async () => {
  const thread = await newThread();
  const first = await commit(thread, null, { a: [1] });
  const second = await commit(thread, first, { b: 'two' });
  const fork = await commit(thread, first, { a: 'forked' }, 'trial');
  const replacement = await commit(thread, first, {});

  expect(await stateAt(first)).toEqual({ a: [1] });
  expect(await stateAt(second)).toEqual({ a: [1], b: 'two' });
  expect(await stateAt(fork)).toEqual({ a: 'forked' });
  expect(await stateAt(replacement)).toEqual({ a: [1] });
  expect(await stateAt(await commit(thread, null, { b: null }))).toEqual({ b: null });
});

it("commits nothing when the caller's transaction fails", async () => {
  const sessionId = await newThread();
  const floor = { sessionId, branchId: 'main', parentFloorId: null, input: '', output: '', runId: 'run' };
  const failing = inHotel(async (tx) => {
    await threads.commitFloor(tx, { ...floor, writes: [{ namespace: 'desk', slot: 'a', value: 1 }] });
    throw new Error('The card could not be stored');
  });

  await expect(failing).rejects.toThrow('The card could not be stored');
  expect(await service.db.sql('SELECT FROM state_mutations WHERE session_id = $1', [sessionId])).toEqual([]);
  expect(await inHotel((tx) => threads.removeIfEmpty(tx, sessionId))).toBe(true);
});

it('keeps the state of later floors when earlier ones are purged, and nothing else of them', async () => {
  const thread = await newThread();
  const first = await commit(thread, null, { a: 'kept', b: 'overwritten' });
  const second = await commit(thread, first, { b: 'second' });
  const third = await commit(thread, second, { b: 'third' });
  const purge = (ids: string[]) =>
    service.app.get(Database).transaction(EVERYTHING, async (tx) => {
      await threads.removeFloors(tx, ids);
      return threads.removeIfEmpty(tx, thread);
    });

  expect(await purge([first, third])).toBe(false);
  expect(await stateAt(second)).toEqual({ a: 'kept', b: 'second' });
  const left = await service.db.sql('SELECT payload FROM state_mutations WHERE session_id = $1', [thread]);
  expect(left.map(({ payload }) => JSON.parse(payload).value).sort()).toEqual(['kept', 'second']);
  expect(await purge([second])).toBe(true);
});

describe('through the session routes', () => {
  let sessionId: string;
  let floorId: string;
  const as = async (permissions: string[], hotels: string[]) =>
    new SessionClient(await service.admin.newCaller(randomUUID(), permissions, hotels), sessionId);
  const readsOf = (session: SessionClient) =>
    Promise.all(
      [
        ...['', '/timeline', '/state/resolve?branch_id=main', '/session-state/mutations'].map(session.get),
        ...['', '/session-state/snapshots/desk/a'].map((path) =>
          session.api.get(`/floors/${floorId}${path}`),
        ),
      ].map(async (answer) => (await answer).status),
    );

  beforeAll(async () => {
    sessionId = await newThread();
    const first = await commit(sessionId, null, { a: 'first' });
    await commit(sessionId, first, { a: 'replaced', b: 'replaced' });
    floorId = await commit(sessionId, first, {});
  });

  it("is read by any account that has the thread's hotel and the debug permission", async () => {
    const otherHotel = await service.admin.newHotel();
    const [reader, ofBoth] = [await as([DEBUG], [hotelId]), await as([DEBUG], [hotelId, otherHotel])];

    expect(await readsOf(reader)).toEqual(Array(6).fill(200));
    expect(await readsOf(ofBoth.through(ofBoth.api.withHeaders({ 'x-hotel-id': hotelId })))).toEqual(
      Array(6).fill(200),
    );
    expect(await readsOf(await as([], [hotelId]))).toEqual(Array(6).fill(403));
    expect(await readsOf(await as([DEBUG], [otherHotel]))).toEqual(Array(6).fill(404));
    expect(await reader.floors()).toHaveLength(3);
    expect(await (await as([], [hotelId])).floors()).toEqual([]);
    expect(valuesOf(await reader.read('/state/resolve?branch_id=main&namespace=desk'))).toEqual({
      a: 'first',
    });
    expect(await reader.timeline()).toMatchObject([
      { floor_no: 0 },
      { id: floorId, messages: [{ content: 'in\0' }, {}] },
    ]);
  });

  it('is read-only, and its namespaces are its own', async () => {
    const thread = await as([DEBUG], [hotelId]);
    const [{ messages }] = await thread.timeline();
    const changes = [
      thread.respond(),
      thread.post('/regenerate'),
      thread.api.patch(thread.path, { status: 'archived' }),
      ...['retry', 'branch'].map((action) => thread.api.post(`/floors/${floorId}/${action}`)),
      thread.api.post(`/messages/${messages[0].id}/edit-and-regenerate`, { content: 'Other' }),
    ];
    for (const change of changes) expect(await outcomeOf(change)).toEqual([409, 'session_read_only']);
    for (const change of [thread.register('mine'), thread.write('a', 1, { namespace: 'desk' })])
      expect(await outcomeOf(change)).toEqual([409, 'session_state_public_write_forbidden']);

    const namespacesOf = async (session: SessionClient) =>
      (await dataOf(session.get('/state/namespaces'))).map((row: any) => row.namespace);
    expect(await namespacesOf(thread)).toContain('desk');
    expect(await namespacesOf(await SessionClient.create(thread.api, { registered: false }))).toEqual([
      'game_state',
    ]);
  });
});

it("shows a real thread's booking_state at a floor", async () => {
  await replayMail(service.admin, sampleMail('new-booking.eml'));
  const log = await replayMail(service.admin, sampleMail('reply-1-amendment.eml'));
  const { session_id, floor_id } = entryOf(log, 'thread_resolution').output;
  const thread = new SessionClient(service.admin, session_id);
  const snapshot = await thread.read(`/state/floors/${floor_id}/snapshot?namespace=booking_state`);

  expect(valuesOf(snapshot)).not.toEqual({});
  expect((await thread.timeline()).map(({ floor_no }) => floor_no)).toEqual([0, 1]);
});
