import { randomUUID } from 'node:crypto';
import type { JsonValue } from '../../platform/json.js';
import { type EncodedPayload, encodePayload } from '../payload.js';
import type { SlotName } from '../slot-name.js';
import type { ReplaySafety } from '../vocabulary.js';

export interface SlotWrite extends SlotName {
  /** Without one, the write is a deletion. */
  value?: JsonValue;
  runId?: string;
  /** `safe` by default. */
  replaySafety?: ReplaySafety;
}

export interface NewMutation extends SlotName, EncodedPayload {
  id: string;
  runId: string | null;
  replaySafety: ReplaySafety;
}

/** The log breaks ties in time by id, so the ids of one commit rise in the order of its writes. */
export function mutationsOf(writes: SlotWrite[]): NewMutation[] {
  const ids = writes.map(() => randomUUID()).sort();
  return writes.map(({ namespace, slot, value, runId, replaySafety }, index) => ({
    id: ids[index] as string,
    namespace,
    slot,
    runId: runId ?? null,
    replaySafety: replaySafety ?? 'safe',
    ...encodePayload(value),
  }));
}
