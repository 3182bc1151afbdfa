import type { Transaction } from '../../platform/database/transaction.js';

/**
 * After floors were deleted from a locked session: removes their live heads, so that those slots resolve from the
 * branch's latest snapshot, and every value of theirs that no remaining snapshot holds.
 */
export async function pruneStateOfRemovedFloors(tx: Transaction, sessionId: string): Promise<void> {
  const orphaned = `mutation.session_id = $1 AND mutation.floor_id IS NOT NULL
    AND NOT EXISTS (SELECT FROM floors WHERE floors.id = mutation.floor_id)`;
  await Promise.all([
    tx.query(
      `DELETE FROM state_heads head USING state_slots slots, state_mutations mutation
       WHERE slots.session_id = $1 AND head.slot_id = slots.id AND mutation.id = head.mutation_id AND ${orphaned}`,
      [sessionId],
    ),
    tx.query(
      `DELETE FROM state_snapshot_changes change USING (
         SELECT slot_id, branch_id, committed_at,
           lead(committed_at, 1, 'infinity') OVER (PARTITION BY slot_id, branch_id ORDER BY committed_at) AS until
         FROM state_snapshot_changes JOIN state_slots slots ON slots.id = slot_id WHERE slots.session_id = $1
       ) span
       WHERE (change.slot_id, change.branch_id, change.committed_at) = (span.slot_id, span.branch_id, span.committed_at)
         AND NOT EXISTS (
           SELECT FROM floors WHERE floors.session_id = $1 AND floors.branch_id = span.branch_id
             AND floors.committed_at >= span.committed_at AND floors.committed_at < span.until)`,
      [sessionId],
    ),
    tx.query(
      `DELETE FROM state_mutations mutation
       WHERE ${orphaned} AND NOT EXISTS (SELECT FROM state_snapshot_changes WHERE mutation_id = mutation.id)`,
      [sessionId],
    ),
  ]);
}
