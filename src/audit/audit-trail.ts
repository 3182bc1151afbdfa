import { randomUUID } from 'node:crypto';
import type { Database } from '../platform/database/database.js';
import type { Scope, Transaction } from '../platform/database/transaction.js';
import { ApiError } from '../platform/errors/errors.js';
import type { AuditOutcome } from './audit-event.entity.js';

export interface AuditedAct {
  action: string;
  /** One row is written for each; none gives one row without a resource. */
  resourceIds: string[];
  account: string;
  credentialId: string;
  hotelId?: string;
  requestId: string;
}

// The ids are fixed beforehand, so a second try after a commit of unknown fate cannot add a row.
const INSERT = `
  INSERT INTO audit_events
    (id, resource_id, action, outcome, error_code, account, credential_id, hotel_id, request_id, occurred_at)
  SELECT id, resource_id, $3, $4, $5, $6, $7, $8, $9, date_trunc('milliseconds', clock_timestamp())
  FROM unnest($1::uuid[], $2::text[]) AS event (id, resource_id)
  ON CONFLICT DO NOTHING`;

/** Records one request, once: whichever of the service, the interceptor and the error filter comes first. */
export class AuditTrail {
  private readonly rowIds: string[];
  private recorded = false;

  constructor(
    private readonly database: Database,
    private readonly act: AuditedAct,
  ) {
    this.rowIds = Array.from({ length: Math.max(1, act.resourceIds.length) }, () => randomUUID());
  }

  /** The least scope under which `commitWith` can write. */
  get scope(): Scope {
    return { account: this.act.account };
  }

  /** For a change: the row commits with it or not at all. `resourceId` names what the request created. */
  async commitWith(tx: Transaction, resourceId?: string): Promise<void> {
    const resourceIds = resourceId ? [resourceId] : this.act.resourceIds;
    await tx.query(INSERT, this.values(resourceIds, 'served', null)).catch(unavailable);
    tx.afterCommit(() => (this.recorded = true));
  }

  async record(outcome: AuditOutcome, errorCode: string | null = null): Promise<void> {
    if (this.recorded) return;
    await this.database
      .query(this.scope, INSERT, this.values(this.act.resourceIds, outcome, errorCode))
      .catch(unavailable);
    this.recorded = true;
  }

  private values(resourceIds: string[], outcome: AuditOutcome, errorCode: string | null): unknown[] {
    const { action, account, credentialId, hotelId, requestId } = this.act;
    return [this.rowIds, resourceIds, action, outcome, errorCode, account, credentialId, hotelId, requestId];
  }
}

function unavailable(cause: unknown): never {
  const error = new ApiError(
    503,
    'audit_unavailable',
    'The audit row could not be stored, so the request is refused',
  );
  error.cause = cause;
  throw error;
}
