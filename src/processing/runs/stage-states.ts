import { STAGE_LAYERS, STAGE_NAMES, type StageName } from '../stage-names.js';
import { nextStage } from './run-ending.js';
import type { RunEntity } from './run.entity.js';
import type { Snapshot } from './snapshot.entity.js';

export const STAGE_STATUSES = [
  'pending',
  'running',
  'succeeded',
  'failed',
  'skipped',
  'waiting',
  'reserved',
] as const;

export interface Times {
  started_at: string | null;
  finished_at: string | null;
  duration_ms: number | null;
}

export interface StageState extends Times {
  stage: StageName;
  layer: number;
  status: (typeof STAGE_STATUSES)[number];
  skip_reason: string | null;
  reused: boolean;
}

export type SnapshotState = Pick<
  Snapshot,
  'stage' | 'status' | 'skip_reason' | 'started_at' | 'finished_at' | 'reused_from'
>;

export function timesOf(started: Date | null, finished: Date | null): Times {
  return {
    started_at: started?.toISOString() ?? null,
    finished_at: finished?.toISOString() ?? null,
    duration_ms: started && finished && Math.max(0, finished.getTime() - started.getTime()),
  };
}

/** Only stages that have ended are stored. Of a running run, the first one missing is under way. */
export function stageStates(
  run: Pick<RunEntity, 'status' | 'started_at'>,
  snapshots: SnapshotState[],
): StageState[] {
  const running = run.status === 'running' ? nextStage(snapshots) : undefined;
  let lastEnd = run.started_at;
  return STAGE_NAMES.map((stage) => {
    const snapshot = snapshots.find((candidate) => candidate.stage === stage);
    lastEnd = snapshot?.finished_at ?? lastEnd;
    return {
      stage,
      layer: STAGE_LAYERS[stage],
      status:
        stage === 'pms_execution'
          ? 'reserved'
          : stage === running
            ? 'running'
            : (snapshot?.status ?? 'pending'),
      skip_reason: snapshot?.skip_reason ?? null,
      reused: Boolean(snapshot?.reused_from),
      ...timesOf(stage === running ? lastEnd : (snapshot?.started_at ?? null), snapshot?.finished_at ?? null),
    };
  });
}
