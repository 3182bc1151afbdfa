import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { EVERYTHING } from '../../platform/database/transaction.js';
import { CANCELLED } from '../runs/run-ending.js';
import { LeaseLost, type RunLease } from './run-lease.js';

const CHECK_MS = 250;

/** Tells this process's runs that they were cancelled or taken over, on whichever instance that happened. */
@Injectable()
export class RunWatch {
  private readonly watched = new Map<RunLease, AbortController>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly database: Database) {}

  /** Aborts `controller` with `CANCELLED` or `LeaseLost`. Returns the function that ends the watch. */
  watch(lease: RunLease, controller: AbortController): () => void {
    this.watched.set(lease, controller);
    this.schedule();
    return () => this.watched.delete(lease);
  }

  private schedule(): void {
    if (this.timer || this.watched.size === 0) return;
    this.timer = setTimeout(() => {
      // An outage is the runs' own to notice; the watch just looks again.
      void this.check()
        .catch(() => undefined)
        .then(() => {
          this.timer = undefined;
          this.schedule();
        });
    }, CHECK_MS).unref();
  }

  private async check(): Promise<void> {
    const watched = [...this.watched];
    if (watched.length === 0) return;
    const rows = await this.database.query<{ id: string; lease: number; cancelled: boolean }>(
      EVERYTHING,
      `SELECT id, lease, cancel_requested_at IS NOT NULL AS cancelled FROM processing_runs WHERE id = ANY ($1)`,
      [watched.map(([lease]) => lease.row.id)],
    );
    const byId = new Map(rows.map((row) => [row.id, row]));
    for (const [{ row }, controller] of watched) {
      const current = byId.get(row.id);
      if (current?.lease !== row.lease) controller.abort(new LeaseLost());
      else if (current.cancelled) controller.abort(CANCELLED);
    }
  }
}
