import type { Transaction } from '../../platform/database/transaction.js';
import { notFound } from '../../platform/errors/errors.js';
import type { HostFloor, HostSession, LockedSession } from './host.js';
import { idParam, lookupParams, readable, type Viewer } from './viewer.js';

export const sessionNotFound = (): Error => notFound('Session');
export const floorNotFound = (): Error => notFound('Floor');

export async function findSession(tx: Transaction, viewer: Viewer, id: string): Promise<HostSession> {
  const [session] = await tx.query<HostSession>(
    `SELECT id, hotel_id, account, status FROM sessions WHERE id = $1 AND (hotel_id = $2 OR account = $3)`,
    lookupParams(viewer, id),
  );
  return readable(viewer, session, sessionNotFound);
}

export async function lockSession(tx: Transaction, viewer: Viewer, id: string): Promise<LockedSession> {
  const [session] = await tx.query<LockedSession>(
    `UPDATE sessions
     SET clock = greatest(date_trunc('milliseconds', clock_timestamp()), clock + interval '1 millisecond')
     WHERE id = $1 AND (hotel_id = $2 OR account = $3)
     RETURNING id, hotel_id, account, status, clock AS now`,
    lookupParams(viewer, id),
  );
  return readable(viewer, session, sessionNotFound);
}

export async function findFloorIn(tx: Transaction, sessionId: string, id: string): Promise<HostFloor> {
  const [floor] = await tx.query<HostFloor>(
    `SELECT id, session_id, branch_id, committed_at FROM floors WHERE id = $1 AND session_id = $2`,
    [idParam(id), sessionId],
  );
  if (!floor) throw floorNotFound();
  return floor;
}

export async function findFloorAndSession(
  tx: Transaction,
  viewer: Viewer,
  id: string,
): Promise<{ floor: HostFloor; session: HostSession }> {
  const [floor] = await tx.query<HostFloor>(
    `SELECT id, session_id, branch_id, committed_at FROM floors WHERE id = $1 AND (hotel_id = $2 OR account = $3)`,
    lookupParams(viewer, id),
  );
  if (!floor) throw floorNotFound();
  return { floor, session: await findSession(tx, viewer, floor.session_id) };
}
