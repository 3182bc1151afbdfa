import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type Config, CONFIG } from '../../platform/config/config.js';
import type { Transaction } from '../../platform/database/transaction.js';
import { ApiError } from '../../platform/errors/errors.js';
import { enqueue } from '../../platform/jobs/job-queue.js';
import { metrics } from '../../platform/metrics.js';
import { SigningKeys } from '../../platform/signing/signing-keys.js';
import type { ExportedAttempt } from '../../provider-journal/exported-exchange.js';
import { ProviderJournal } from '../../provider-journal/provider-journal.js';
import { STAGE_NAMES, type StageName, type WorkedStageName } from '../stage-names.js';
import { executionIdOf } from './agent-stages.js';
import { CANCELLED, endEarly, nextStage, type RunEnding } from './run-ending.js';
import type { Rerun, RunEntity } from './run.entity.js';
import { insertSnapshots, readSnapshots, type RunKey } from './snapshots.js';

export const PROCESS_RUN = 'process_run';

export interface NewRun {
  hotelId: string;
  replayId: string;
  sourceMessageId: string;
  rerun?: Rerun;
  /** For a re-run from an uploaded log. They are kept and purged with the new run. */
  exchanges?: { stage: StageName; attempts: ExportedAttempt[] }[];
}

/** Starts and ends runs, inside the caller's transaction. */
@Injectable()
export class ProcessingRuns {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly journal: ProviderJournal,
    private readonly signingKeys: SigningKeys,
  ) {}

  async create(
    tx: Transaction,
    { hotelId, replayId, sourceMessageId, rerun, exchanges = [] }: NewRun,
  ): Promise<RunEntity> {
    const now = new Date();
    const run = await tx.queryOne<RunEntity>(
      `INSERT INTO processing_runs
         (id, hotel_id, replay_id, source_message_id, rerun, created_at, retain_until, hotel_version, status, lease)
       SELECT $1, id, $3, $4, $5, $6, $7, current_version, 'queued', 0 FROM hotels WHERE id = $2
       RETURNING *`,
      [
        randomUUID(),
        hotelId,
        replayId,
        sourceMessageId,
        rerun && JSON.stringify(rerun),
        now,
        new Date(now.getTime() + this.config.REPLAY_RETENTION_SECONDS * 1000),
      ],
    );
    if (!rerun) return run;
    if (rerun.from_stage) await this.reuseStages(tx, run, rerun, rerun.from_stage);
    for (const { stage, attempts } of exchanges) {
      const id = executionIdOf(rerun.of_run_id, stage);
      await this.journal.importExecution(tx, attempts, {
        id,
        subjectId: run.id,
        retainUntil: run.retain_until,
      });
    }
    return run;
  }

  /** Call it last in the transaction. */
  queue(tx: Transaction, { id, hotel_id }: RunKey): Promise<void> {
    return enqueue(tx, hotel_id, PROCESS_RUN, { id, hotel_id });
  }

  /** A queued run ends here. A running one is ended by its worker, which first saves what the provider has sent. */
  async requestCancel(tx: Transaction, run: RunKey): Promise<void> {
    const [open] = await tx.query<Pick<RunEntity, 'status'>>(
      `UPDATE processing_runs SET cancel_requested_at = coalesce(cancel_requested_at, now())
       WHERE id = $1 AND finished_at IS NULL RETURNING status`,
      [run.id],
    );
    if (open?.status !== 'queued') return;
    await this.finish(tx, run, endEarly(nextStage(await readSnapshots(tx, run.id)) ?? 'intake', CANCELLED));
  }

  async endRetention(tx: Transaction, run: RunKey): Promise<void> {
    await tx.query(`UPDATE processing_runs SET retain_until = least(retain_until, now()) WHERE id = $1`, [
      run.id,
    ]);
  }

  /** The caller holds the run's row lock. Nothing that a log reads changes after this. */
  async finish(tx: Transaction, run: RunKey, { status, diagnosis, snapshots }: RunEnding): Promise<void> {
    tx.afterCommit(() => metrics.runs.inc({ status }));
    await Promise.all([
      insertSnapshots(tx, run, snapshots),
      tx.query(
        `UPDATE processing_runs SET status = $2, diagnosis = $3, failing_stage = $4, signing_key_id = $5,
           started_at = coalesce(started_at, $6), finished_at = $6
         WHERE id = $1`,
        [
          run.id,
          status,
          diagnosis && JSON.stringify(diagnosis),
          diagnosis?.stage,
          this.signingKeys.currentKeyId,
          new Date(),
        ],
      ),
    ]);
  }

  /** Copies rather than points, so the new log stays whole when the old replay is purged. */
  private async reuseStages(
    tx: Transaction,
    run: RunEntity,
    rerun: Rerun,
    from: WorkedStageName,
  ): Promise<void> {
    const earlier = (await readSnapshots(tx, rerun.of_run_id)).slice(0, STAGE_NAMES.indexOf(from));
    // A stage that chose to skip has times; one that was never reached has none.
    const unusable = earlier.find((snapshot) => snapshot.status === 'failed' || !snapshot.finished_at);
    if (unusable) {
      const message = `${unusable.stage} has no result to reuse. Re-run from ${unusable.stage} or an earlier stage.`;
      throw new ApiError(409, 'stage_not_reusable', message);
    }
    const marks = {
      reused_from: rerun.of_replay_id,
      started_at: run.created_at,
      finished_at: run.created_at,
    };
    await insertSnapshots(
      tx,
      run,
      earlier.map((snapshot) => ({ ...snapshot, ...marks })),
    );
    for (const { stage } of earlier.filter((snapshot) => snapshot.has_exchange)) {
      const copy = { id: executionIdOf(run.id, stage), subjectId: run.id, retainUntil: run.retain_until };
      await this.journal.copyExecution(tx, executionIdOf(rerun.of_run_id, stage), copy);
    }
    await tx.query(
      `UPDATE processing_runs SET (started_at, subject, sender) =
         (SELECT $3::timestamptz, subject, sender FROM processing_runs WHERE id = $2)
       WHERE id = $1`,
      [run.id, rerun.of_run_id, run.created_at],
    );
  }
}
