import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { BookingRetention } from '../../booking/retention/booking-retention.js';
import { SourceMessages } from '../../mail/source/source-messages.js';
import { type Config, CONFIG } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import { EVERYTHING, type Transaction } from '../../platform/database/transaction.js';
import { JobWorker } from '../../platform/jobs/job-worker.js';
import { type Logger, LOGGER } from '../../platform/logger.js';
import { ProcessingRuns } from '../../processing/runs/processing-runs.js';
import type { RunKey } from '../../processing/runs/snapshots.js';
import { ProviderJournal } from '../../provider-journal/provider-journal.js';

const BATCH = 50;

/** Removes what has expired. A replay goes in one transaction, so a reader sees all of it or nothing. */
@Injectable()
export class Purge implements OnModuleInit {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly database: Database,
    private readonly worker: JobWorker,
    private readonly runs: ProcessingRuns,
    private readonly sources: SourceMessages,
    private readonly journal: ProviderJournal,
    private readonly bookings: BookingRetention,
  ) {}

  onModuleInit(): void {
    this.worker.every(this.config.PURGE_INTERVAL_SECONDS * 1000, 'purge', (stopping) => this.run(stopping));
  }

  async run(stopping?: AbortSignal): Promise<void> {
    const inBatches = async (batch: () => Promise<number>): Promise<void> => {
      while (!stopping?.aborted && (await batch()) > 0);
    };
    await this.cancelExpiredRuns();
    const hotels = await this.database.query<{ hotel_id: string }>(
      EVERYTHING,
      `SELECT DISTINCT hotel_id FROM processing_runs WHERE retain_until <= now() AND finished_at IS NOT NULL`,
    );
    for (const { hotel_id: hotelId } of hotels) {
      // One hotel's fault must not keep the others' data.
      await inBatches(() =>
        this.database.transaction({ hotelId }, (tx) => this.purgeReplays(tx, hotelId)),
      ).catch((err: unknown) => this.logger.error({ err, hotel_id: hotelId }, 'the purge failed'));
    }
    await inBatches(() =>
      this.database.transaction(EVERYTHING, (tx) => this.journal.purgeExpired(tx, BATCH)),
    );
    await inBatches(() =>
      this.database.transaction(EVERYTHING, (tx) => this.sources.removeAbandoned(tx, BATCH)),
    );
  }

  private async cancelExpiredRuns(): Promise<void> {
    const open = await this.database.query<RunKey>(
      EVERYTHING,
      `SELECT id, hotel_id FROM processing_runs
       WHERE retain_until <= now() AND finished_at IS NULL AND cancel_requested_at IS NULL LIMIT 1000`,
    );
    for (const run of open) {
      await this.database.transaction({ hotelId: run.hotel_id }, (tx) => this.runs.requestCancel(tx, run));
    }
  }

  private async purgeReplays(tx: Transaction, hotelId: string): Promise<number> {
    // Two purges of one mail's runs would each see the other's run, and both keep the mail.
    const turn = await tx.query(`SELECT WHERE pg_try_advisory_xact_lock(hashtext('purge'), hashtext($1))`, [
      hotelId,
    ]);
    if (turn.length === 0) return 0;
    const runs = await tx.query<{ id: string; source_message_id: string }>(
      `SELECT id, source_message_id FROM processing_runs
       WHERE hotel_id = $1 AND retain_until <= now() AND finished_at IS NOT NULL
       ORDER BY retain_until LIMIT $2 FOR UPDATE SKIP LOCKED`,
      [hotelId, BATCH],
    );
    if (runs.length === 0) return 0;

    const runIds = runs.map((run) => run.id);
    for (const id of runIds) {
      await this.journal.endRetention(tx, id);
      await this.journal.purgeSubject(tx, id);
    }
    // After the slow part, because it holds up the hotel's new cards until the commit.
    await this.bookings.forgetRuns(tx, runIds);
    await tx.query(`DELETE FROM processing_runs WHERE id = ANY ($1)`, [runIds]);
    await this.removeUnusedMail(
      tx,
      hotelId,
      runs.map((run) => run.source_message_id),
    );
    tx.afterCommit(() => this.logger.info({ hotel_id: hotelId, replays: runs.length }, 'purged'));
    return runs.length;
  }

  private async removeUnusedMail(tx: Transaction, hotelId: string, sourceIds: string[]): Promise<void> {
    await this.sources.lock(tx, sourceIds);
    const unused = await tx.query<{ id: string }>(
      `SELECT DISTINCT mail.id FROM unnest($1::uuid[]) AS mail (id)
       WHERE NOT EXISTS (SELECT FROM processing_runs WHERE source_message_id = mail.id)`,
      [sourceIds],
    );
    await this.sources.remove(
      tx,
      hotelId,
      unused.map((mail) => mail.id),
    );
  }
}
