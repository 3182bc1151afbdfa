// The ledger's writes. Each is one statement, sent as soon as it is called, so that a commit pipelines them all.
import type { Transaction } from '../../platform/database/transaction.js';
import { type LockedSession, ownerParams } from '../host/host.js';
import type { ChangePlan, Pointer } from './change-plan.js';
import type { NewMutation } from './mutation.js';
import type { NamespaceUsage } from './usage.js';

export interface MutationOrigin {
  branchId: string;
  /** Null for a direct write. */
  floorId: string | null;
  requestId?: string;
}

export class LedgerRows {
  constructor(
    private readonly tx: Transaction,
    private readonly session: LockedSession,
    private readonly origin: MutationOrigin,
  ) {}

  async apply(mutations: NewMutation[], plan: ChangePlan): Promise<void> {
    await Promise.all([
      plan.newSlots.length > 0 && this.addSlots(plan.newSlots),
      this.log(mutations, null),
      this.moveHeads(plan.heads),
      plan.snapshotChanges.length > 0 && this.recordSnapshot(plan.snapshotChanges),
    ]);
  }

  log(mutations: NewMutation[], discardReason: string | null): Promise<unknown> {
    const { branchId, floorId, requestId } = this.origin;
    const status = discardReason === null ? 'applied' : 'discarded';
    return this.tx.query(
      `INSERT INTO state_mutations (session_id, hotel_id, account, created_at, branch_id, floor_id, request_id,
         status, discard_reason, id, namespace, slot, run_id, replay_safety, present, size_bytes, digest, payload)
       SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, * FROM json_to_recordset($10) AS mutation (id uuid, namespace text,
         slot text, "runId" text, "replaySafety" text, present boolean, "sizeBytes" integer, digest text, text text)`,
      this.params(branchId, floorId, requestId, status, discardReason, JSON.stringify(mutations)),
    );
  }

  bindBuiltIns(namespaces: string[]): Promise<unknown> {
    return this.tx.query(
      `INSERT INTO state_namespaces (id, session_id, hotel_id, account, created_at, namespace, used_items, used_bytes)
       SELECT gen_random_uuid(), $1, $2, $3, $4, unnest($5::text[]), 0, 0 ON CONFLICT DO NOTHING`,
      this.params(namespaces),
    );
  }

  async replaceCharges(earlier: NamespaceUsage[], charges: NamespaceUsage[]): Promise<void> {
    const { floorId } = this.origin;
    await Promise.all([
      earlier.length > 0 &&
        this.tx.query(`DELETE FROM state_snapshot_charges WHERE floor_id = $1`, [floorId]),
      charges.length > 0 &&
        this.tx.query(
          `INSERT INTO state_snapshot_charges (floor_id, hotel_id, account, namespace, items, bytes)
           SELECT $1, $2, $3, * FROM json_to_recordset($4) AS charge (namespace text, items integer, bytes bigint)`,
          [floorId, this.session.hotel_id, this.session.account, JSON.stringify(charges)],
        ),
    ]);
  }

  private addSlots(slots: ChangePlan['newSlots']): Promise<unknown> {
    return this.tx.query(
      `INSERT INTO state_slots (session_id, hotel_id, account, known_at, id, namespace, slot)
       SELECT $1, $2, $3, $4, * FROM json_to_recordset($5) AS slot (id uuid, namespace text, slot text)`,
      this.params(JSON.stringify(slots)),
    );
  }

  private async moveHeads(heads: Pointer[]): Promise<void> {
    const removed = heads.filter(({ mutationId }) => !mutationId).map(({ slotId }) => slotId);
    await Promise.all([
      this.tx.query(
        `INSERT INTO state_heads (hotel_id, account, branch_id, slot_id, mutation_id)
         SELECT $1, $2, $3, * FROM json_to_recordset($4) AS head ("slotId" uuid, "mutationId" uuid)
         WHERE "mutationId" IS NOT NULL
         ON CONFLICT (slot_id, branch_id) DO UPDATE SET mutation_id = excluded.mutation_id`,
        this.pointerParams(heads),
      ),
      removed.length > 0 &&
        this.tx.query(`DELETE FROM state_heads WHERE slot_id = ANY ($1) AND branch_id = $2`, [
          removed,
          this.origin.branchId,
        ]),
    ]);
  }

  private recordSnapshot(changes: Pointer[]): Promise<unknown> {
    return this.tx.query(
      `INSERT INTO state_snapshot_changes (hotel_id, account, branch_id, committed_at, slot_id, mutation_id)
       SELECT $1, $2, $3, $5, * FROM json_to_recordset($4) AS change ("slotId" uuid, "mutationId" uuid)`,
      [...this.pointerParams(changes), this.session.now],
    );
  }

  private params(...more: unknown[]): unknown[] {
    return [...ownerParams(this.session), this.session.now, ...more];
  }

  private pointerParams(pointers: Pointer[]): unknown[] {
    return [this.session.hotel_id, this.session.account, this.origin.branchId, JSON.stringify(pointers)];
  }
}
