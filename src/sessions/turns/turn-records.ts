import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { type Config, CONFIG } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import { EVERYTHING, type Transaction } from '../../platform/database/transaction.js';
import { JobWorker } from '../../platform/jobs/job-worker.js';
import { ProviderJournal } from '../../provider-journal/provider-journal.js';
import { lockSession } from '../../session-state/host/host-lookup.js';
import type { LockedSession } from '../../session-state/host/host.js';
import type { TurnEntity } from '../session.entities.js';
import { lockLost } from './turn-errors.js';

const SWEEP_INTERVAL_MS = 2000;
const INTERRUPTED = 'generation_interrupted';

// pg_locks is read, not tried: taking a lock even for a moment could turn a real turn away.
const ABANDONED = `
  SELECT turns.id, turns.account, (SELECT session_id FROM floors WHERE id = turns.floor_id) AS session_id
  FROM turns WHERE status = 'running' AND lock_key NOT IN (
    SELECT (classid::bigint << 32) | objid::bigint FROM pg_locks
    WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))`;

/** A turn's row is its right to commit: whoever takes its branch over marks it failed first. */
@Injectable()
export class TurnRecords implements OnModuleInit {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly database: Database,
    private readonly journal: ProviderJournal,
    private readonly worker: JobWorker,
  ) {}

  onModuleInit(): void {
    this.worker.every(SWEEP_INTERVAL_MS, 'fail abandoned turns', () => this.failAbandoned());
  }

  /** The caller has just taken the lock, so a turn that still runs under it has lost it. */
  async takeOver(tx: Transaction, session: LockedSession, lockKey: string): Promise<void> {
    const sql = `SELECT id FROM turns WHERE lock_key = $1 AND status = 'running'`;
    const [abandoned] = await tx.query<{ id: string }>(sql, [lockKey]);
    if (abandoned) await this.fail(tx, session, abandoned.id, INTERRUPTED);
  }

  start(
    tx: Transaction,
    session: LockedSession,
    { floor_id, lock_key, run_type }: Pick<TurnEntity, 'floor_id' | 'lock_key' | 'run_type'>,
  ): Promise<TurnEntity> {
    const retainUntil = new Date(
      session.now.getTime() + this.config.SESSION_JOURNAL_RETENTION_SECONDS * 1000,
    );
    return tx.queryOne(
      `INSERT INTO turns (id, account, floor_id, lock_key, run_type, status, started_at, retain_until)
       VALUES (gen_random_uuid(), $1, $2, $3, $4, 'running', $5, $6) RETURNING *`,
      [session.account, floor_id, lock_key, run_type, session.now, retainUntil],
    );
  }

  async assertRunning(tx: Transaction, turnId: string): Promise<void> {
    const rows = await tx.query(`SELECT FROM turns WHERE id = $1 AND status = 'running' FOR SHARE`, [turnId]);
    if (rows.length === 0) throw lockLost();
  }

  async commit(tx: Transaction, session: LockedSession, turnId: string): Promise<void> {
    if (!(await finish(tx, session, turnId, null))) throw lockLost();
  }

  /** Does nothing to a turn that has ended. A floor that was being retried stays as it was. */
  async fail(tx: Transaction, session: LockedSession, turnId: string, errorCode: string): Promise<void> {
    const floorId = await finish(tx, session, turnId, errorCode);
    if (!floorId) return;
    await tx.query(
      `UPDATE floors SET state = 'failed', updated_at = $2 WHERE id = $1 AND state = 'generating'`,
      [floorId, session.now],
    );
    await this.journal.interruptOpenAttempts(tx, floorId);
  }

  private async failAbandoned(): Promise<void> {
    const turns = await this.database.query<{ id: string; account: string; session_id: string }>(
      EVERYTHING,
      ABANDONED,
    );
    for (const { id, account, session_id } of turns) {
      const owner = { account, mayReadThreads: false };
      await this.database.transaction(owner, async (tx) =>
        this.fail(tx, await lockSession(tx, owner, session_id), id, INTERRUPTED),
      );
    }
  }
}

/** The turn's floor, unless the turn had already ended. */
async function finish(
  tx: Transaction,
  session: LockedSession,
  turnId: string,
  errorCode: string | null,
): Promise<string | undefined> {
  const [turn] = await tx.query<{ floor_id: string }>(
    `UPDATE turns SET status = $2, error_code = $3, finished_at = $4 WHERE id = $1 AND status = 'running' RETURNING floor_id`,
    [turnId, errorCode === null ? 'committed' : 'failed', errorCode, session.now],
  );
  return turn?.floor_id;
}
