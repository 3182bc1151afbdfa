import type { Transaction } from '../../platform/database/transaction.js';
import type { JsonValue } from '../../platform/json.js';
import type { HostFloor } from '../host/host.js';
import type { Viewer } from '../host/viewer.js';
import { GAME_STATE } from '../namespaces/game-state.js';
import { decodePayload } from '../payload.js';
import { bySlotName } from '../slot-name.js';
import { liveRecords } from './live-records.js';
import { snapshotRecords } from './snapshot-records.js';
import { bySlot } from './views.js';

export type TurnState = Record<string, Record<string, JsonValue>>;

/**
 * What the agent is told: the branch's live heads over the parent floor's snapshot. `game_state` is left out,
 * as it only repeats the last reply, even one that this turn replaces.
 */
export async function stateForTurn(
  tx: Transaction,
  viewer: Viewer,
  { sessionId, branchId, parent }: { sessionId: string; branchId: string; parent: HostFloor | null },
): Promise<TurnState> {
  const [inherited, live] = await Promise.all([
    parent ? snapshotRecords(tx, parent, { withValues: true }) : [],
    liveRecords(tx, viewer, { sessionId, branchId, withValues: true }),
  ]);
  const effective = bySlot([...inherited, ...live.records.filter(({ source }) => source === 'live_head')]);
  const namespaces = new Map<string, [string, JsonValue][]>();
  for (const { namespace, slot, present, payload } of [...effective.values()].sort(bySlotName)) {
    if (!present || namespace === GAME_STATE.namespace) continue;
    const slots = namespaces.get(namespace) ?? [];
    namespaces.set(namespace, slots);
    slots.push([slot, decodePayload(payload).value]);
  }
  // `fromEntries` keeps a slot named `__proto__`, which an assignment would not.
  return Object.fromEntries(
    [...namespaces].map(([namespace, slots]) => [namespace, Object.fromEntries(slots)]),
  );
}
