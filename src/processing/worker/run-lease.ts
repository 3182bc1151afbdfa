import type { Hotel } from '../../hotel-scope/hotel.js';
import type { Database } from '../../platform/database/database.js';
import type { Scope, Transaction } from '../../platform/database/transaction.js';
import { Interrupted } from '../../platform/jobs/interrupted.js';
import { storableText } from '../../platform/text.js';
import type { RunEntity } from '../runs/run.entity.js';
import type { Snapshot } from '../runs/snapshot.entity.js';
import { insertSnapshots, type RunKey } from '../runs/snapshots.js';
import type { RunUnderWay, StageOutputs } from '../stages/stage.js';

/** Another worker has taken the run over, or it has ended. */
export class LeaseLost extends Interrupted {}

type ClaimedRow = RunEntity &
  Omit<Hotel, 'id'> & { sha256: string; size_bytes: number; first_received_at: Date };

const SAVE_DELAY_MS = 100;

const CLAIM = `
  WITH run AS (
    UPDATE processing_runs SET lease = lease + 1, status = 'running', started_at = coalesce(started_at, $2), build = $3
    WHERE id = $1 AND finished_at IS NULL RETURNING *)
  SELECT run.*, v.name, v.time_zone, v.version AS tables_version, v.tables, m.sha256, m.size_bytes, m.first_received_at
  FROM run
  JOIN hotel_versions v ON (v.hotel_id, v.version) = (run.hotel_id, run.hotel_version)
  JOIN source_messages m ON m.id = run.source_message_id`;

/** One worker's right to write to a run. Every write goes through `hold`. */
export class RunLease {
  readonly scope: Scope;
  readonly run: RunUnderWay;
  private readonly unsaved = new Set<Snapshot>();
  private saveTimer?: NodeJS.Timeout;

  private constructor(
    private readonly database: Database,
    readonly row: ClaimedRow,
  ) {
    const { name, time_zone, tables_version, tables } = row;
    this.scope = { hotelId: row.hotel_id };
    this.run = {
      id: row.id,
      replayId: row.replay_id,
      hotel: { id: row.hotel_id, name, time_zone, tables_version, tables },
      source: {
        id: row.source_message_id,
        sha256: row.sha256,
        sizeBytes: row.size_bytes,
        firstReceivedAt: row.first_received_at,
      },
      isRerun: row.rerun !== null,
      loggedOrders: row.rerun?.logged_orders,
    };
  }

  /** Ends every earlier lease. Undefined when the run has finished or is gone. */
  static async claim(database: Database, run: RunKey, build: string): Promise<RunLease | undefined> {
    const [row] = await database.query<ClaimedRow>({ hotelId: run.hotel_id }, CLAIM, [
      run.id,
      new Date(),
      build,
    ]);
    return row && new RunLease(database, row);
  }

  /** Locks the run until `tx` ends, or throws if it is no longer this worker's. */
  async hold(tx: Transaction): Promise<{ cancelRequested: boolean }> {
    const [held] = await tx.query<{ cancelRequested: boolean }>(
      `SELECT cancel_requested_at IS NOT NULL AS "cancelRequested" FROM processing_runs
       WHERE id = $1 AND lease = $2 AND finished_at IS NULL FOR NO KEY UPDATE`,
      [this.row.id, this.row.lease],
    );
    if (!held) throw new LeaseLost();
    return held;
  }

  /** Holds the run, and stores in `tx` the snapshots that are waiting. If the lease is lost, they roll back with it. */
  async holdAndSave(tx: Transaction): Promise<{ cancelRequested: boolean }> {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    const snapshots = [...this.unsaved];
    const decoded = snapshots.find(({ stage }) => stage === 'mime_decoding');
    tx.afterCommit(() => snapshots.forEach((snapshot) => this.unsaved.delete(snapshot)));
    const [held] = await Promise.all([
      this.hold(tx),
      snapshots.length > 0 && insertSnapshots(tx, this.row, snapshots),
      decoded && this.label(tx, decoded),
    ]);
    return held;
  }

  /** Quick stages share a commit: the snapshot goes with the run's next write, or by itself after a moment. */
  save(snapshot: Snapshot): void {
    this.unsaved.add(snapshot);
    // What fails here stays waiting, so the next write meets the fault again and reports it.
    this.saveTimer ??= setTimeout(() => void this.saveNow().catch(() => undefined), SAVE_DELAY_MS);
  }

  async saveNow(): Promise<void> {
    if (this.unsaved.size > 0) await this.database.transaction(this.scope, (tx) => this.holdAndSave(tx));
  }

  private async label(tx: Transaction, decoded: Snapshot): Promise<void> {
    const { subject, from } = decoded.output as StageOutputs['mime_decoding'];
    await tx.query(`UPDATE processing_runs SET subject = $2, sender = $3 WHERE id = $1`, [
      this.row.id,
      subject && storableText(subject, 500),
      from && storableText(from, 320),
    ]);
  }
}
