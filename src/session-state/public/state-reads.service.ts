import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { validationError } from '../../platform/errors/errors.js';
import { findFloorIn, readSession } from '../host/host-lookup.js';
import type { HostSession } from '../host/host.js';
import type { Viewer } from '../host/viewer.js';
import { BuiltInNamespaces } from '../namespaces/built-in-namespaces.js';
import { NamespaceRegistry } from '../namespaces/namespace-registry.js';
import type { NamespaceDto } from '../namespaces/namespace.dto.js';
import { againstOf, diffSides } from '../reading/diff.js';
import { liveRecords } from '../reading/live-records.js';
import { ReadBatches } from '../reading/read-batches.js';
import { type RecordFilter, snapshotRecords } from '../reading/snapshot-records.js';
import type { DiffDto, ResolvedDto, SnapshotDto } from '../reading/value.dto.js';
import { bySlot, diffViews, resolvedView, snapshotView } from '../reading/views.js';
import { bySlotName, matches, type SlotFilter, slotKey, type SlotName } from '../slot-name.js';
import type { DiffQuery, ResolveQuery, SlotFilterQuery } from './public-state.dto.js';

/** Each list has one row for every public slot, with or without a value. */
@Injectable()
export class StateReadsService {
  constructor(
    private readonly database: Database,
    private readonly batches: ReadBatches,
    private readonly registry: NamespaceRegistry,
    private readonly builtIns: BuiltInNamespaces,
  ) {}

  namespaces(viewer: Viewer, sessionId: string): Promise<NamespaceDto[]> {
    return readSession(this.database, viewer, sessionId, (tx, session) =>
      this.registry.describe(tx, session),
    );
  }

  async resolve(viewer: Viewer, sessionId: string, query: ResolveQuery): Promise<ResolvedDto[]> {
    const filter = filterOf(query);
    const request = { ...filter, sessionId, branchId: query.branch_id, sourceFloorId: query.source_floor_id };
    const { session, records } = await liveRecords(this.batches.under(viewer), viewer, request);
    const unstored = this.builtIns.slotsMissingFrom(session, records).filter((name) => matches(filter, name));
    return [
      ...records.map((record) => resolvedView(request, record, record)),
      ...unstored.map((name) => resolvedView(request, name)),
    ]
      .filter((name) => this.builtIns.isPublic(session, name))
      .sort(bySlotName);
  }

  snapshot(
    viewer: Viewer,
    sessionId: string,
    floorId: string,
    query: SlotFilterQuery,
  ): Promise<SnapshotDto[]> {
    const filter = filterOf(query);
    return readSession(this.database, viewer, sessionId, async (tx, session) => {
      const floor = await findFloorIn(tx, session.id, floorId);
      const records = bySlot(await snapshotRecords(tx, floor, filter));
      const slots = await this.publicSlots(tx, session, filter);
      return slots.map((name) => snapshotView(floor, name, records.get(slotKey(name))));
    });
  }

  diff(viewer: Viewer, sessionId: string, query: DiffQuery): Promise<DiffDto[]> {
    const [filter, against] = [filterOf(query), againstOf(query)];
    return readSession(this.database, viewer, sessionId, async (tx, session) => {
      const floor = await findFloorIn(tx, session.id, query.floor_id);
      const { own, other } = await diffSides(tx, viewer, floor, against, filter);
      return diffViews(await this.publicSlots(tx, session, filter), other, own, true);
    });
  }

  private async publicSlots(tx: Transaction, session: HostSession, filter: SlotFilter): Promise<SlotName[]> {
    const slots = await this.registry.slotsOf(tx, session, filter);
    return slots.filter((name) => this.builtIns.isPublic(session, name));
  }
}

function filterOf({ namespace, slot }: SlotFilterQuery): RecordFilter {
  if (slot !== undefined && namespace === undefined) {
    throw validationError({ path: 'slot', code: 'needsNamespace', message: 'slot needs namespace' });
  }
  return { namespace, slot, withValues: true };
}
