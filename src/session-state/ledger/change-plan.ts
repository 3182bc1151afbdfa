// What a set of writes does to slots, live heads, the snapshot and the quotas. No I/O.
import { randomUUID } from 'node:crypto';
import { ABSENT_PAYLOAD, recordBytes } from '../payload.js';
import { slotKey, type SlotName } from '../slot-name.js';
import type { NewMutation } from './mutation.js';
import type { SlotStanding, StoredValue } from './standing.js';
import { UsageByNamespace } from './usage.js';

export interface Pointer {
  slotId: string;
  /** Null points at nothing: a head is removed, and a snapshot has no value. */
  mutationId: string | null;
}

export interface ChangePlan {
  newSlots: (SlotName & { id: string })[];
  heads: Pointer[];
  snapshotChanges: Pointer[];
  headGrowth: UsageByNamespace;
  snapshotCharge: UsageByNamespace;
}

/** What the snapshot takes for a slot that is not written. A direct write makes no snapshot. */
export type SnapshotBasis = 'none' | 'live_heads' | 'parent_only';

export function planChange(
  standings: SlotStanding[],
  builtInSlots: SlotName[],
  mutations: NewMutation[],
  basis: SnapshotBasis,
): ChangePlan {
  const known = new Set(standings.map(slotKey));
  const wanted = new Map([...builtInSlots, ...mutations].map((name) => [slotKey(name), name]));
  const newSlots = [...wanted].filter(([key]) => !known.has(key)).map(([, name]) => blankSlot(name));
  const lastWrites = new Map(mutations.map((mutation) => [slotKey(mutation), mutation]));
  const plan: ChangePlan = {
    newSlots,
    heads: [],
    snapshotChanges: [],
    headGrowth: new UsageByNamespace(),
    snapshotCharge: new UsageByNamespace(),
  };

  for (const slot of [...standings, ...newSlots]) {
    const written = lastWrites.get(slotKey(slot));
    if (written) moveHead(plan, slot, written);
    // A head that the snapshot passes over would hide the snapshot from readers of the branch.
    else if (basis === 'parent_only' && slot.head && slot.head.id !== slot.inherited?.id)
      moveHead(plan, slot, null);
    if (basis !== 'none') record(plan, slot, written ?? carriedOver(slot, basis));
  }
  return plan;
}

function blankSlot({ namespace, slot }: SlotName): SlotStanding {
  const id = randomUUID();
  return { id, namespace, slot, head: null, headIsNewer: false, inherited: null, lastRecordedId: null };
}

function carriedOver(slot: SlotStanding, basis: SnapshotBasis): StoredValue | null {
  return basis === 'live_heads' && slot.head && slot.headIsNewer ? slot.head : slot.inherited;
}

function moveHead(plan: ChangePlan, slot: SlotStanding, to: StoredValue | null): void {
  plan.heads.push({ slotId: slot.id, mutationId: to?.id ?? null });
  if (to) plan.headGrowth.add(slot.namespace, 1, recordBytes(slot, to.sizeBytes));
  if (slot.head) plan.headGrowth.add(slot.namespace, -1, -recordBytes(slot, slot.head.sizeBytes));
}

function record(plan: ChangePlan, slot: SlotStanding, value: StoredValue | null): void {
  const mutationId = value?.id ?? null;
  if (mutationId !== slot.lastRecordedId) plan.snapshotChanges.push({ slotId: slot.id, mutationId });
  if (value && value.digest !== (slot.inherited ?? ABSENT_PAYLOAD).digest) {
    plan.snapshotCharge.add(slot.namespace, 1, recordBytes(slot, value.sizeBytes));
  }
}
