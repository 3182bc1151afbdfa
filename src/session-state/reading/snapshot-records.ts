import type { Transaction } from '../../platform/database/transaction.js';
import type { HostFloor } from '../host/host.js';
import { bySlotName, type SlotFilter, type SlotName } from '../slot-name.js';
import { snapshotMutation } from './snapshot-sql.js';

/** What a snapshot or a live head has of a slot. With no mutation, it records that the slot had no value. */
export interface SlotRecord extends SlotName {
  mutation_id: string | null;
  present: boolean | null;
  digest: string | null;
  size_bytes: number | null;
  /** Null too when values were not asked for. */
  payload: string | null;
}

export interface RecordFilter extends SlotFilter {
  withValues: boolean;
}

const SNAPSHOT = `
  SELECT slots.namespace, slots.slot, mutation.id AS mutation_id, present, digest, size_bytes,
    CASE WHEN $6 THEN payload END AS payload
  FROM state_slots slots
  LEFT JOIN LATERAL (SELECT * FROM state_mutations WHERE id = ${snapshotMutation('$2', '$3')} LIMIT 1) mutation ON true
  WHERE slots.session_id = $1 AND slots.known_at <= $3
    AND ($4::text IS NULL OR slots.namespace = $4) AND ($5::text IS NULL OR slots.slot = $5)`;

/** One record for each slot that was known when the floor committed, hidden ones too. */
export async function snapshotRecords(
  tx: Transaction,
  floor: HostFloor,
  { namespace, slot, withValues }: RecordFilter,
): Promise<SlotRecord[]> {
  const params = [floor.session_id, floor.branch_id, floor.committed_at, namespace, slot, withValues];
  return (await tx.query<SlotRecord>(SNAPSHOT, params)).sort(bySlotName);
}
