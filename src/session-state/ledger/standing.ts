import type { Transaction } from '../../platform/database/transaction.js';
import type { HostFloor } from '../host/host.js';
import { snapshotMutation } from '../reading/snapshot-sql.js';
import type { SlotName } from '../slot-name.js';

/** What a change needs to know of a stored mutation; never its value. */
export interface StoredValue {
  id: string;
  digest: string;
  sizeBytes: number;
}

/** Where a slot stands on a branch, just before a change. */
export interface SlotStanding extends SlotName {
  id: string;
  head: StoredValue | null;
  /** Whether the head was written after the parent floor's snapshot. */
  headIsNewer: boolean;
  /** In the parent floor's snapshot. */
  inherited: StoredValue | null;
  /** In the snapshot that the branch committed last, which after a retry is not the parent's. */
  lastRecordedId: string | null;
}

const stored = (mutation: string): string => `
  CASE WHEN ${mutation}.id IS NOT NULL
    THEN json_build_object('id', ${mutation}.id, 'digest', ${mutation}.digest, 'sizeBytes', ${mutation}.size_bytes) END`;

const HEAD = `(SELECT mutation_id FROM state_heads WHERE slot_id = slots.id AND branch_id = $2)`;

const ALL_SLOTS = `
  SELECT slots.id, slots.namespace, slots.slot, ${stored('head')} AS head, ${stored('inherited')} AS inherited,
    coalesce(head.created_at > $4, true) AS "headIsNewer",
    ${snapshotMutation('$2', `'infinity'`)} AS "lastRecordedId"
  FROM state_slots slots
  LEFT JOIN LATERAL (SELECT * FROM state_mutations WHERE id = ${HEAD} LIMIT 1) head ON true
  LEFT JOIN LATERAL (SELECT * FROM state_mutations WHERE id = ${snapshotMutation('$3', '$4')} LIMIT 1) inherited ON true
  WHERE slots.session_id = $1`;

const ONE_SLOT = `
  SELECT slots.id, slots.namespace, slots.slot, ${stored('head')} AS head,
    NULL AS inherited, true AS "headIsNewer", NULL AS "lastRecordedId"
  FROM state_slots slots
  LEFT JOIN LATERAL (SELECT * FROM state_mutations WHERE id = ${HEAD} LIMIT 1) head ON true
  WHERE slots.session_id = $1 AND slots.namespace = $3 AND slots.slot = $4`;

export function standingOfAllSlots(
  tx: Transaction,
  sessionId: string,
  branchId: string,
  parent: HostFloor | null,
): Promise<SlotStanding[]> {
  return tx.query(ALL_SLOTS, [sessionId, branchId, parent?.branch_id, parent?.committed_at]);
}

export function standingOfSlot(
  tx: Transaction,
  sessionId: string,
  branchId: string,
  { namespace, slot }: SlotName,
): Promise<SlotStanding[]> {
  return tx.query(ONE_SLOT, [sessionId, branchId, namespace, slot]);
}
