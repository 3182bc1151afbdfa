import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors/errors.js';
import { readFloor } from '../host/host-lookup.js';
import type { Viewer } from '../host/viewer.js';
import { NamespaceRegistry } from '../namespaces/namespace-registry.js';
import { ABSENT_PAYLOAD, recordBytes } from '../payload.js';
import { againstOf, diffSides } from '../reading/diff.js';
import { snapshotRecords } from '../reading/snapshot-records.js';
import type { DiffDto, SnapshotDto } from '../reading/value.dto.js';
import { diffViews, snapshotEntry, snapshotView } from '../reading/views.js';
import { replayBlockers } from '../replay-gate.js';
import type { SlotName } from '../slot-name.js';
import type { ReplaySafetyDto, SnapshotSummaryDto } from './observation.dto.js';
import type { FloorDiffQuery } from './observation.queries.js';

/** Unlike the public routes, these show hidden built-in slots too. */
@Injectable()
export class FloorObservationService {
  constructor(
    private readonly database: Database,
    private readonly registry: NamespaceRegistry,
  ) {}

  snapshots(viewer: Viewer, floorId: string, namespace?: string): Promise<SnapshotSummaryDto[]> {
    return readFloor(this.database, viewer, floorId, async (tx, floor) => {
      const records = await snapshotRecords(tx, floor, { namespace, withValues: false });
      return records.map((record) => ({
        ...snapshotEntry(floor, record, record),
        payload_size_bytes: recordBytes(record, record.size_bytes ?? ABSENT_PAYLOAD.sizeBytes),
      }));
    });
  }

  snapshot(viewer: Viewer, floorId: string, name: SlotName): Promise<SnapshotDto> {
    return readFloor(this.database, viewer, floorId, async (tx, floor, session) => {
      await this.registry.assertCanExist(tx, session, name);
      const [record] = await snapshotRecords(tx, floor, { ...name, withValues: true });
      if (!record) throw notFound('Snapshot');
      return snapshotView(floor, name, record);
    });
  }

  replaySafety(viewer: Viewer, floorId: string, confirmedIds: string[]): Promise<ReplaySafetyDto> {
    return readFloor(this.database, viewer, floorId, async (tx, floor) => {
      const blockers = await replayBlockers(tx, floor.id, confirmedIds);
      return { allowed: blockers.length === 0, blockers };
    });
  }

  diff(viewer: Viewer, floorId: string, query: FloorDiffQuery): Promise<DiffDto[]> {
    const against = againstOf(query);
    const withValues = !/^(false|0|)$/i.test(query.include_values);
    const filter = { namespace: query.state_namespace, withValues };
    return readFloor(this.database, viewer, floorId, async (tx, floor, session) => {
      const { own, other } = await diffSides(tx, viewer, floor, against, filter);
      const slots = await this.registry.slotsOf(tx, session, filter);
      // Between two floors, the wire contract has this route's sides the other way round from the public one's.
      const [left, right] = 'floorId' in against ? [own, other] : [other, own];
      return diffViews(slots, left, right, withValues);
    });
  }
}
