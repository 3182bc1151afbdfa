import { Injectable } from '@nestjs/common';
import type { Transaction } from '../../platform/database/transaction.js';
import type { HostFloor, HostSession, LockedSession } from '../host/host.js';
import { BuiltInNamespaces } from '../namespaces/built-in-namespaces.js';
import { type ChangePlan, planChange, type SnapshotBasis } from './change-plan.js';
import { LedgerRows, type MutationOrigin } from './ledger-rows.js';
import type { NewMutation } from './mutation.js';
import { type Growth, Quotas } from './quotas.js';
import { standingOfAllSlots, standingOfSlot } from './standing.js';
import { type NamespaceUsage, UsageByNamespace } from './usage.js';
import { WriteRules } from './write-rules.js';

export interface DirectChange {
  branchId: string;
  mutation: NewMutation;
  requestId?: string;
}

export interface FloorChange extends MutationOrigin {
  floorId: string;
  parent: HostFloor | null;
  basis: Exclude<SnapshotBasis, 'none'>;
  mutations: NewMutation[];
}

/** The only writer of mutations, live heads and snapshots. It works in its caller's transaction. */
@Injectable()
export class StateLedger {
  constructor(
    private readonly builtIns: BuiltInNamespaces,
    private readonly rules: WriteRules,
    private readonly quotas: Quotas,
  ) {}

  async writeDirect(tx: Transaction, session: LockedSession, change: DirectChange): Promise<void> {
    const { branchId, mutation, requestId } = change;
    const [standings] = await Promise.all([
      standingOfSlot(tx, session.id, branchId, mutation),
      this.rules.assertClientMayWrite(tx, session, [mutation]),
    ]);
    this.rules.assertWithinBudget(session, [mutation]);
    const plan = planChange(standings, [], [mutation], 'none');
    await Promise.all([
      new LedgerRows(tx, session, { branchId, floorId: null, requestId }).apply([mutation], plan),
      this.quotas.charge(tx, session, this.growthOf(session, [mutation], plan, [])),
    ]);
  }

  /** Refuses a client's turn writes before the agent is called. The commit checks the quotas again. */
  async assertAcceptable(tx: Transaction, session: HostSession, change: FloorChange): Promise<void> {
    if (change.mutations.length === 0) return;
    this.rules.assertBuiltInSlotsExist(session, change.mutations);
    await this.rules.assertClientMayWrite(tx, session, change.mutations);
    const { growth } = await this.planFloor(tx, session, change);
    await this.quotas.assertRoom(tx, session, growth);
  }

  /** Applies the writes and takes the floor's snapshot. The floor's `committed_at` must become `session.now`. */
  async commitFloor(tx: Transaction, session: LockedSession, change: FloorChange): Promise<void> {
    this.rules.assertBuiltInSlotsExist(session, change.mutations);
    const { plan, growth, earlierCharges } = await this.planFloor(tx, session, change);
    const rows = new LedgerRows(tx, session, change);
    await Promise.all([
      plan.newSlots.length > 0 && rows.bindBuiltIns(this.builtIns.of(session).map((each) => each.namespace)),
      rows.apply(change.mutations, plan),
      rows.replaceCharges(earlierCharges, this.customOnly(session, plan.snapshotCharge)),
      this.quotas.charge(tx, session, growth),
    ]);
  }

  /** Keeps the writes of a turn that failed to commit in the log, without any effect. */
  async discard(tx: Transaction, session: LockedSession, change: FloorChange, reason: string): Promise<void> {
    await new LedgerRows(tx, session, change).log(change.mutations, reason);
  }

  private async planFloor(
    tx: Transaction,
    session: HostSession,
    { branchId, floorId, parent, basis, mutations }: FloorChange,
  ): Promise<{ plan: ChangePlan; growth: Growth; earlierCharges: NamespaceUsage[] }> {
    this.rules.assertWithinBudget(session, mutations);
    const [standings, earlierCharges] = await Promise.all([
      standingOfAllSlots(tx, session.id, branchId, parent),
      tx.query<NamespaceUsage>(
        `SELECT namespace, items, bytes::float8 FROM state_snapshot_charges WHERE floor_id = $1`,
        [floorId],
      ),
    ]);
    const plan = planChange(standings, this.builtIns.slotsMissingFrom(session, standings), mutations, basis);
    return { plan, earlierCharges, growth: this.growthOf(session, mutations, plan, earlierCharges) };
  }

  private growthOf(
    session: HostSession,
    mutations: NewMutation[],
    { headGrowth, snapshotCharge }: ChangePlan,
    released: NamespaceUsage[],
  ): Growth {
    const growth = new UsageByNamespace();
    for (const { namespace, items, bytes } of [...headGrowth.list(), ...snapshotCharge.list()])
      growth.add(namespace, items, bytes);
    for (const { namespace, items, bytes } of released) growth.add(namespace, -items, -bytes);
    return {
      byNamespace: this.customOnly(session, growth),
      written: new Set(mutations.map(({ namespace }) => namespace)),
    };
  }

  private customOnly(session: HostSession, usage: UsageByNamespace): NamespaceUsage[] {
    return usage.list().filter(({ namespace }) => !this.builtIns.find(session, namespace));
  }
}
