import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { AuditTrail } from '../../audit/audit-trail.js';
import { Database } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors/errors.js';
import { ProcessingRuns } from '../../processing/runs/processing-runs.js';
import type { RunEntity } from '../../processing/runs/run.entity.js';
import type { ReplayRun } from '../find-replay.js';

const WAIT_FOR_WORKER_MS = 5000;

@Injectable()
export class ReplayStopper {
  constructor(
    private readonly database: Database,
    private readonly runs: ProcessingRuns,
  ) {}

  async cancel(replay: ReplayRun, audit: AuditTrail): Promise<ReplayRun> {
    if (replay.finished_at && replay.status !== 'cancelled') {
      throw new ApiError(409, 'replay_finished', `The run has already ended as ${replay.status}`);
    }
    await this.database.transaction({ ...audit.scope, hotelId: replay.hotel_id }, async (tx) => {
      await this.runs.requestCancel(tx, replay);
      await audit.commitWith(tx);
    });
    const deadline = Date.now() + WAIT_FOR_WORKER_MS;
    let current = await this.reload(replay);
    while (!current.finished_at && Date.now() < deadline)
      current = await sleep(50).then(() => this.reload(replay));
    return current;
  }

  async delete(replay: ReplayRun, audit: AuditTrail): Promise<ReplayRun> {
    await this.database.transaction({ ...audit.scope, hotelId: replay.hotel_id }, async (tx) => {
      await this.runs.requestCancel(tx, replay);
      await this.runs.endRetention(tx, replay);
      await audit.commitWith(tx);
    });
    return this.reload(replay);
  }

  private async reload(replay: ReplayRun): Promise<ReplayRun> {
    const sql = `SELECT * FROM processing_runs WHERE id = $1`;
    const [run] = await this.database.query<RunEntity>({ hotelId: replay.hotel_id }, sql, [replay.id]);
    return { ...replay, ...run };
  }
}
