import type { Transaction } from '../../platform/database/transaction.js';
import { metrics } from '../../platform/metrics.js';
import { STAGE_NAMES, type StageName } from '../stage-names.js';
import type { RunEntity } from './run.entity.js';
import type { Snapshot } from './snapshot.entity.js';

export type RunKey = Pick<RunEntity, 'id' | 'hotel_id'>;

export function snapshotOf(
  stage: StageName,
  status: Snapshot['status'],
  fields: Partial<Snapshot> = {},
): Snapshot {
  return {
    stage,
    status,
    skip_reason: null,
    started_at: null,
    finished_at: null,
    input: null,
    output: null,
    issues: [],
    evidence: [],
    error: null,
    has_exchange: false,
    reused_from: null,
    ...fields,
  };
}

/** In the order of the stages. */
export async function readSnapshots(tx: Transaction, runId: string): Promise<Snapshot[]> {
  const rows = await tx.query<Snapshot>(`SELECT * FROM stage_snapshots WHERE run_id = $1`, [runId]);
  return rows.sort((a, b) => STAGE_NAMES.indexOf(a.stage) - STAGE_NAMES.indexOf(b.stage));
}

export async function insertSnapshots(tx: Transaction, run: RunKey, snapshots: Snapshot[]): Promise<void> {
  const json = (value: object | null): string | null => value && JSON.stringify(value);
  tx.afterCommit(() => snapshots.forEach(measure));
  await Promise.all(
    snapshots.map((snapshot) =>
      tx.query(
        `INSERT INTO stage_snapshots VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)`,
        [
          run.id,
          run.hotel_id,
          snapshot.stage,
          snapshot.status,
          snapshot.skip_reason,
          snapshot.started_at,
          snapshot.finished_at,
          json(snapshot.input),
          json(snapshot.output),
          json(snapshot.issues),
          json(snapshot.evidence),
          json(snapshot.error),
          snapshot.has_exchange,
          snapshot.reused_from,
        ],
      ),
    ),
  );
}

function measure({ stage, status, started_at, finished_at, reused_from }: Snapshot): void {
  if (!started_at || !finished_at || reused_from) return;
  metrics.stageDuration.observe({ stage, status }, (finished_at.getTime() - started_at.getTime()) / 1000);
}
