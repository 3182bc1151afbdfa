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

/**
 * JSON values go a line each, an empty line for null. As an array, the driver would escape every quote,
 * which holds the event loop for a long list.
 */
const jsonLines = (parameter: number): string => `string_to_array($${parameter}::text, chr(10), '')::json[]`;

const INSERT = `
  INSERT INTO stage_snapshots (run_id, hotel_id, stage, status, skip_reason, started_at, finished_at, has_exchange,
    reused_from, input, output, issues, evidence, error)
  SELECT $1, $2, * FROM unnest($3::text[], $4::text[], $5::text[], $6::timestamptz[], $7::timestamptz[], $8::boolean[],
    $9::uuid[], ${[10, 11, 12, 13, 14].map(jsonLines).join(', ')})
  ON CONFLICT DO NOTHING RETURNING stage`;
const PLAIN_COLUMNS = [
  'stage',
  'status',
  'skip_reason',
  'started_at',
  'finished_at',
  'has_exchange',
  'reused_from',
] as const;
const JSON_COLUMNS = ['input', 'output', 'issues', 'evidence', 'error'] as const;

/** A stage that already has its snapshot keeps it. */
export async function insertSnapshots(tx: Transaction, run: RunKey, snapshots: Snapshot[]): Promise<void> {
  const inserted = await tx.query<Pick<Snapshot, 'stage'>>(INSERT, [
    run.id,
    run.hotel_id,
    ...PLAIN_COLUMNS.map((column) => snapshots.map((snapshot) => snapshot[column])),
    ...JSON_COLUMNS.map((column) =>
      snapshots.map((snapshot) => (snapshot[column] ? JSON.stringify(snapshot[column]) : '')).join('\n'),
    ),
  ]);
  const isNew = ({ stage }: Snapshot): boolean => inserted.some((row) => row.stage === stage);
  tx.afterCommit(() => snapshots.filter(isNew).forEach(measure));
}

function measure({ stage, status, started_at, finished_at, reused_from }: Snapshot): void {
  if (!started_at || !finished_at || reused_from) return;
  metrics.stageDuration.observe({ stage, status }, (finished_at.getTime() - started_at.getTime()) / 1000);
}
