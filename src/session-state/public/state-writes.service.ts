import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { ApiError } from '../../platform/errors/errors.js';
import type { JsonValue } from '../../platform/json.js';
import { lockSession } from '../host/host-lookup.js';
import type { LockedSession } from '../host/host.js';
import type { Viewer } from '../host/viewer.js';
import type { IdempotencyKey } from '../idempotency/idempotency-key.js';
import { IdempotencyRecords } from '../idempotency/idempotency-records.js';
import { mutationsOf, type NewMutation } from '../ledger/mutation.js';
import { StateLedger } from '../ledger/state-ledger.js';
import { writeForbidden } from '../ledger/write-rules.js';
import { NamespaceRegistry } from '../namespaces/namespace-registry.js';
import type { NamespaceDto, NewNamespaceDto } from '../namespaces/namespace.dto.js';
import { liveRecords } from '../reading/live-records.js';
import type { ResolvedDto } from '../reading/value.dto.js';
import { resolvedView } from '../reading/views.js';
import type { DeleteValueDto } from './public-state.dto.js';

@Injectable()
export class StateWritesService {
  constructor(
    private readonly database: Database,
    private readonly registry: NamespaceRegistry,
    private readonly ledger: StateLedger,
    private readonly idempotency: IdempotencyRecords,
  ) {}

  register(
    viewer: Viewer,
    sessionId: string,
    request: NewNamespaceDto,
    key?: IdempotencyKey,
  ): Promise<NamespaceDto> {
    return this.change(viewer, sessionId, key, (tx, session) => this.registry.register(tx, session, request));
  }

  /** Without a value, it leaves a tombstone. */
  write(
    viewer: Viewer,
    sessionId: string,
    request: DeleteValueDto & { value?: JsonValue },
    key?: IdempotencyKey,
  ): Promise<ResolvedDto> {
    const { branch_id: branchId } = request;
    const [mutation] = mutationsOf([request]) as [NewMutation];
    return this.change(viewer, sessionId, key, async (tx, session) => {
      if (request.expected_mutation_id !== undefined) await assertUnmoved(tx, viewer, sessionId, request);
      await this.ledger.writeDirect(tx, session, {
        branchId,
        mutation,
        requestId: viewer.requestId,
      });
      return resolvedView({ sessionId: session.id, branchId, withValues: true }, mutation, {
        ...mutation,
        source: 'live_head',
        mutation_id: mutation.id,
        payload: mutation.text,
        floor_id: null,
        branch_id: branchId,
        updated_at: session.now.getTime(),
      });
    });
  }

  private change<Result>(
    viewer: Viewer,
    sessionId: string,
    key: IdempotencyKey | undefined,
    work: (tx: Transaction, session: LockedSession) => Promise<Result>,
  ): Promise<Result> {
    return this.database.transaction(viewer, async (tx) => {
      const session = await lockSession(tx, viewer, sessionId);
      if (session.hotel_id) throw writeForbidden('The state of a mail thread');
      return this.idempotency.once(tx, session, key, () => {
        if (session.status === 'active') return work(tx, session);
        throw new ApiError(409, 'session_state_host_archived', 'The session is archived');
      });
    });
  }
}

/** Compares with what `resolve` shows, which on a fork may be a value that it inherited. */
async function assertUnmoved(
  tx: Transaction,
  viewer: Viewer,
  sessionId: string,
  request: DeleteValueDto,
): Promise<void> {
  const { branch_id: branchId, namespace, slot } = request;
  const { records } = await liveRecords(tx, viewer, {
    sessionId,
    branchId,
    namespace,
    slot,
    withValues: false,
  });
  const current = records[0]?.mutation_id ?? null;
  if (current === request.expected_mutation_id) return;
  throw new ApiError(409, 'session_state_head_moved', 'The slot has changed since it was read', {
    current_mutation_id: current,
  });
}
