// Stored records as the wire shows them. No I/O.
import type { HostFloor } from '../host/host.js';
import { decodePayload } from '../payload.js';
import { slotKey, type SlotName } from '../slot-name.js';
import { type ChangeType, SLOT_POLICY } from '../vocabulary.js';
import type { LiveRecord, LiveRequest } from './live-records.js';
import type { SlotRecord } from './snapshot-records.js';
import type { DiffDto, ResolvedDto, SnapshotDto, SnapshotEntryDto } from './value.dto.js';

export function resolvedView(request: LiveRequest, name: SlotName, record?: LiveRecord): ResolvedDto {
  const found = record?.source === 'none' ? undefined : record;
  return {
    namespace: name.namespace,
    slot: name.slot,
    source: found?.source ?? 'none',
    ...SLOT_POLICY,
    ...decodePayload(found?.payload ?? null),
    session_id: request.sessionId,
    branch_id: found?.branch_id ?? request.branchId,
    floor_id: found ? found.floor_id : (request.sourceFloorId ?? null),
    source_mutation_ids: found?.mutation_id ? [found.mutation_id] : [],
    updated_at: found?.updated_at ?? null,
  };
}

export function snapshotEntry(floor: HostFloor, name: SlotName, record?: SlotRecord): SnapshotEntryDto {
  return {
    namespace: name.namespace,
    slot: name.slot,
    ...SLOT_POLICY,
    present: record?.present ?? false,
    session_id: floor.session_id,
    branch_id: floor.branch_id,
    floor_id: floor.id,
    source_mutation_ids: record?.mutation_id ? [record.mutation_id] : [],
    committed_at: record && floor.committed_at ? floor.committed_at.getTime() : null,
  };
}

export function snapshotView(floor: HostFloor, name: SlotName, record?: SlotRecord): SnapshotDto {
  return { ...snapshotEntry(floor, name, record), value: decodePayload(record?.payload ?? null).value };
}

export type DiffRecord = Omit<SlotRecord, 'size_bytes'> & { floor_id: string };

export function diffViews(
  slots: SlotName[],
  left: DiffRecord[],
  right: DiffRecord[],
  withValues: boolean,
): DiffDto[] {
  const [lefts, rights] = [bySlot(left), bySlot(right)];
  return slots.map(({ namespace, slot }) => {
    const [before, after] = [lefts, rights].map((side) => side.get(slotKey({ namespace, slot })));
    return {
      namespace,
      slot,
      change_type: changeBetween(before, after),
      left_floor_id: before?.floor_id ?? null,
      right_floor_id: after?.floor_id ?? null,
      left_present: before?.present ?? false,
      right_present: after?.present ?? false,
      ...(withValues && {
        left_value: decodePayload(before?.payload ?? null).value,
        right_value: decodePayload(after?.payload ?? null).value,
      }),
    };
  });
}

export function bySlot<Item extends SlotName>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [slotKey(item), item]));
}

function changeBetween(left?: DiffRecord, right?: DiffRecord): ChangeType {
  if (!left?.present) return right?.present ? 'added' : 'unchanged';
  if (!right?.present) return 'removed';
  return left.digest === right.digest ? 'unchanged' : 'changed';
}
