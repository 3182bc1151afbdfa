import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors/errors.js';
import { readSession } from '../host/host-lookup.js';
import type { Viewer } from '../host/viewer.js';
import type { CountedPage } from '../http/counted-page.js';
import { NamespaceRegistry } from '../namespaces/namespace-registry.js';
import { recordBytes } from '../payload.js';
import { liveRecords } from '../reading/live-records.js';
import type { ResolvedDto } from '../reading/value.dto.js';
import { resolvedView } from '../reading/views.js';
import { bySlotName, type SlotName } from '../slot-name.js';
import { type MutationEntity, NamespaceEntity } from '../state.entities.js';
import { SLOT_POLICY } from '../vocabulary.js';
import { listMutations, readMutation } from './mutation-log.js';
import type { BindingDto, HeadDto, MutationDetailDto, MutationDto } from './observation.dto.js';
import type { HeadQuery, LiveSlotQuery, MutationQuery } from './observation.queries.js';

const HEADS = `
  SELECT mutation.* FROM state_slots slots
  JOIN state_heads head ON head.slot_id = slots.id AND ($2::text IS NULL OR head.branch_id = $2)
  CROSS JOIN LATERAL (
    SELECT id, namespace, slot, branch_id, floor_id, present, size_bytes, created_at
    FROM state_mutations WHERE id = head.mutation_id LIMIT 1) mutation
  WHERE slots.session_id = $1 AND ($3::text IS NULL OR slots.namespace = $3)
  ORDER BY head.branch_id COLLATE "C"`;

@Injectable()
export class SessionObservationService {
  constructor(
    private readonly database: Database,
    private readonly registry: NamespaceRegistry,
  ) {}

  bindings(viewer: Viewer, sessionId: string): Promise<BindingDto[]> {
    return readSession(this.database, viewer, sessionId, async (tx, session) => {
      const rows = await tx.entities.findBy(NamespaceEntity, { session_id: session.id });
      return rows.sort((a, b) => (a.namespace < b.namespace ? -1 : 1)).map(bindingOf);
    });
  }

  mutations(viewer: Viewer, sessionId: string, query: MutationQuery): Promise<CountedPage<MutationDto>> {
    return readSession(this.database, viewer, sessionId, (tx, { id }) => listMutations(tx, id, query));
  }

  mutation(viewer: Viewer, sessionId: string, mutationId: string): Promise<MutationDetailDto> {
    return readSession(this.database, viewer, sessionId, (tx, { id }) => readMutation(tx, id, mutationId));
  }

  heads(viewer: Viewer, sessionId: string, query: HeadQuery): Promise<HeadDto[]> {
    return readSession(this.database, viewer, sessionId, async (tx, { id }) => {
      const rows = await tx.query<MutationEntity>(HEADS, [id, query.branch_id, query.state_namespace]);
      return rows.sort(bySlotName).map(headOf);
    });
  }

  liveSlot(viewer: Viewer, sessionId: string, name: SlotName, query: LiveSlotQuery): Promise<ResolvedDto> {
    const { branch_id: branchId, source_floor_id: sourceFloorId } = query;
    const request = { ...name, sessionId, branchId, sourceFloorId, withValues: true };
    return readSession(this.database, viewer, sessionId, async (tx, session) => {
      await this.registry.assertCanExist(tx, session, name);
      const [record] = (await liveRecords(tx, viewer, request)).records;
      if (!record || record.source === 'none') throw notFound('Live value');
      return resolvedView(request, name, record);
    });
  }
}

function bindingOf(row: NamespaceEntity): BindingDto {
  return {
    domain_id: row.id,
    account_id: row.account ?? `hotel:${row.hotel_id}`,
    manager_kind: 'session_state',
    host_type: 'session',
    host_id: row.session_id,
    state_namespace: row.namespace,
    require_caller_owner: true,
    allow_auto_create_collection: false,
    created_at: row.created_at.getTime(),
    updated_at: row.created_at.getTime(),
  };
}

function headOf(mutation: MutationEntity): HeadDto {
  return {
    state_namespace: mutation.namespace,
    slot: mutation.slot,
    branch_id: mutation.branch_id,
    ...SLOT_POLICY,
    present: mutation.present,
    source_floor_id: mutation.floor_id,
    last_mutation_id: mutation.id,
    updated_at: mutation.created_at.getTime(),
    payload_size_bytes: recordBytes(mutation, mutation.size_bytes),
  };
}
