import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { type Config, CONFIG } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import { EVERYTHING, type Transaction } from '../../platform/database/transaction.js';
import { ApiError } from '../../platform/errors/errors.js';
import { JobWorker } from '../../platform/jobs/job-worker.js';
import { type HostSession, type LockedSession, ownerParams } from '../host/host.js';
import type { IdempotencyKey } from './idempotency-key.js';

const PURGE_BATCH = 1000;

/** A record commits with the change that it reports, so a failed request leaves its key free. */
@Injectable()
export class IdempotencyRecords implements OnModuleInit {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly database: Database,
    private readonly worker: JobWorker,
  ) {}

  onModuleInit(): void {
    this.worker.every(this.config.PURGE_INTERVAL_SECONDS * 1000, 'expire idempotency records', (stopping) =>
      this.purgeExpired(stopping),
    );
  }

  /** The session's lock keeps two requests with one key apart. */
  async once<Result>(
    tx: Transaction,
    session: LockedSession,
    key: IdempotencyKey | undefined,
    change: () => Promise<Result>,
  ): Promise<Result> {
    if (!key) return change();
    const earlier = await this.resultOf<Result>(tx, session, key);
    if (earlier !== undefined) return earlier;
    const result = await change();
    await this.remember(tx, session, key, result);
    return result;
  }

  async resultOf<Result>(
    tx: Transaction,
    session: HostSession,
    key: IdempotencyKey,
  ): Promise<Result | undefined> {
    const [record] = await tx.query<{ request_digest: string; result: Result }>(
      `SELECT request_digest, result FROM idempotency_records WHERE session_id = $1 AND key = $2 AND expires_at > now()`,
      [session.id, key.key],
    );
    if (record && record.request_digest !== key.requestDigest) throw keyReused();
    return record?.result;
  }

  async remember(
    tx: Transaction,
    session: LockedSession,
    key: IdempotencyKey,
    result: unknown,
  ): Promise<void> {
    const stored = await tx.query(
      `INSERT INTO idempotency_records AS record (session_id, hotel_id, account, key, request_digest, result, expires_at)
       VALUES ($1, $2, $3, $4, $5, $6, now() + make_interval(secs => $7))
       ON CONFLICT (session_id, key) DO UPDATE SET request_digest = $5, result = $6, expires_at = excluded.expires_at
         WHERE record.expires_at <= now()
       RETURNING key`,
      [
        ...ownerParams(session),
        key.key,
        key.requestDigest,
        JSON.stringify(result),
        this.config.IDEMPOTENCY_RETENTION_SECONDS,
      ],
    );
    if (stored.length === 0) throw keyReused();
  }

  private async purgeExpired(stopping: AbortSignal): Promise<void> {
    for (let purged = PURGE_BATCH; purged === PURGE_BATCH && !stopping.aborted;) {
      const rows = await this.database.query(
        EVERYTHING,
        `DELETE FROM idempotency_records WHERE (session_id, key) IN (
           SELECT session_id, key FROM idempotency_records WHERE expires_at <= now() LIMIT $1 FOR UPDATE SKIP LOCKED)
         RETURNING key`,
        [PURGE_BATCH],
      );
      purged = rows.length;
    }
  }
}

function keyReused(): ApiError {
  return new ApiError(409, 'idempotency_key_reused', 'This Idempotency-Key was used for a different request');
}
