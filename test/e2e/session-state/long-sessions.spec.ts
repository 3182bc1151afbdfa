import { Database } from '../../../src/platform/database/database.js';
import type { Transaction } from '../../../src/platform/database/transaction.js';
import { findFloorIn } from '../../../src/session-state/host/host-lookup.js';
import { standingOfAllSlots } from '../../../src/session-state/ledger/standing.js';
import { liveRecords } from '../../../src/session-state/reading/live-records.js';
import { snapshotRecords } from '../../../src/session-state/reading/snapshot-records.js';
import { put, useChatService } from '../../support/session-client.js';

const { service, newSession } = useChatService();
const viewer = { account: 'admin', mayReadThreads: false };

async function rowsReadSoFar(tx: Transaction) {
  const { rows } = await tx.queryOne<{ rows: number }>(
    `SELECT sum(seq_tup_read + idx_tup_fetch)::int AS rows FROM pg_stat_xact_user_tables
     WHERE relname IN ('state_mutations', 'state_snapshot_changes')`,
  );
  return rows;
}

function rowsReadAt(sessionId: string, floorId: string) {
  return service.app.get(Database).transaction(viewer, async (tx) => {
    // Tables this small would be scanned whole. What matters is that the indexes can be used.
    await tx.query(`SELECT set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`);
    const before = await rowsReadSoFar(tx);
    const floor = await findFloorIn(tx, sessionId, floorId);
    for (const sourceFloorId of [undefined, floorId])
      await liveRecords(tx, viewer, { sessionId, branchId: 'main', sourceFloorId, withValues: true });
    await snapshotRecords(tx, floor, { withValues: true });
    await standingOfAllSlots(tx, sessionId, 'main', floor);
    return (await rowsReadSoFar(tx)) - before;
  });
}

it('reads no more rows to resolve and to commit as floors are added', async () => {
  const session = await newSession();
  const play = async (floors: number) => {
    for (let step = 1; step < floors; step++) await session.turn([put('step', step)]);
    return rowsReadAt(session.id, (await session.turn([put('step', 0)])).floor_id);
  };
  const early = await play(2);

  expect(early).toBeGreaterThan(0);
  expect(await play(10)).toBe(early);
});
