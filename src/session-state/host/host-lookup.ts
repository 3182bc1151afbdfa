import type { Database } from '../../platform/database/database.js';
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

/** `read` sees the session as it was at one moment. */
export function readSession<Result>(
  database: Database,
  viewer: Viewer,
  id: string,
  read: (tx: Transaction, session: HostSession) => Promise<Result>,
): Promise<Result> {
  return database.transaction(viewer, async (tx) => read(tx, await findSession(tx, viewer, id)), {
    snapshot: true,
  });
}

export function readFloor<Result>(
  database: Database,
  viewer: Viewer,
  id: string,
  read: (tx: Transaction, floor: HostFloor, session: HostSession) => Promise<Result>,
): Promise<Result> {
  const work = async (tx: Transaction): Promise<Result> => {
    const [floor] = await tx.query<HostFloor>(
      `SELECT id, session_id, branch_id, committed_at FROM floors WHERE id = $1 AND (hotel_id = $2 OR account = $3)`,
      lookupParams(viewer, id),
    );
    if (!floor) throw floorNotFound();
    return read(tx, floor, await findSession(tx, viewer, floor.session_id));
  };
  return database.transaction(viewer, work, { snapshot: true });
}
