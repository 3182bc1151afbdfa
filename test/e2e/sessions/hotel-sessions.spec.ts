import { randomUUID } from 'node:crypto';
import { Database } from '../../../src/platform/database/database.js';
import { EVERYTHING, type Transaction } from '../../../src/platform/database/transaction.js';
import { BuiltInNamespaces } from '../../../src/session-state/namespaces/built-in-namespaces.js';
import { HotelSessions } from '../../../src/sessions/hotel-sessions.js';
import { useTestService } from '../../support/test-service.js';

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
