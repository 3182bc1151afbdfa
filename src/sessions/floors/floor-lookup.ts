import type { Transaction } from '../../platform/database/transaction.js';
import { floorNotFound } from '../../session-state/host/host-lookup.js';
import { lookupParams, readable, type Viewer } from '../../session-state/host/viewer.js';
import type { FloorEntity } from '../session.entities.js';

export async function findFloor(
  tx: Transaction,
  viewer: Viewer,
  id: string,
  missing = floorNotFound,
): Promise<FloorEntity> {
  const [floor] = await tx.query<FloorEntity>(
    `SELECT * FROM floors WHERE id = $1 AND (hotel_id = $2 OR account = $3)`,
    lookupParams(viewer, id),
  );
  return readable(viewer, floor, missing);
}

export async function latestFloor(
  tx: Transaction,
  sessionId: string,
  branchId: string,
): Promise<FloorEntity | null> {
  const [floor] = await tx.query<FloorEntity>(
    `SELECT * FROM floors WHERE session_id = $1 AND branch_id = $2 AND state = 'committed' AND superseded_at IS NULL
     ORDER BY floor_no DESC LIMIT 1`,
    [sessionId, branchId],
  );
  return floor ?? null;
}
