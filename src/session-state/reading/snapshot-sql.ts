/**
 * SQL for the id of the mutation that a branch's snapshot at a time holds for `slots.id`, or null.
 * It is one index probe, however many floors there are.
 */
export function snapshotMutation(branch: string, time: string): string {
  return `(
    SELECT change.mutation_id FROM state_snapshot_changes change
    WHERE change.slot_id = slots.id AND change.branch_id = ${branch} AND change.committed_at <= ${time}
    ORDER BY change.committed_at DESC LIMIT 1)`;
}
