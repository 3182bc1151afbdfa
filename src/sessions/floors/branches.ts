import { randomBytes } from 'node:crypto';
import type { Transaction } from '../../platform/database/transaction.js';
import { type LockedSession, ownerParams } from '../../session-state/host/host.js';
import { branchExists } from '../session-errors.js';
import { latestFloor } from './floor-lookup.js';

export const MAIN_BRANCH = 'main';

export function newBranchId(): string {
  return `branch-${randomBytes(4).toString('hex')}`;
}

/** Remembers where a branch will fork. It creates no floor and copies no state. */
export async function prepareBranch(
  tx: Transaction,
  session: LockedSession,
  branchId: string,
  sourceFloorId: string,
): Promise<void> {
  const [latest, added] = await Promise.all([
    latestFloor(tx, session.id, branchId),
    tx.query(
      `INSERT INTO prepared_branches (session_id, hotel_id, account, branch_id, source_floor_id)
       VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING branch_id`,
      [...ownerParams(session), branchId, sourceFloorId],
    ),
  ]);
  if (latest || added.length === 0) throw branchExists();
}

export async function preparedSourceId(
  tx: Transaction,
  sessionId: string,
  branchId: string,
): Promise<string | undefined> {
  const [prepared] = await tx.query<{ source_floor_id: string }>(
    `SELECT source_floor_id FROM prepared_branches WHERE session_id = $1 AND branch_id = $2`,
    [sessionId, branchId],
  );
  return prepared?.source_floor_id;
}
