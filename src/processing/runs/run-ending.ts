// How a run ends: its status, its diagnosis, and the snapshots that it still lacks.
import { STAGE_NAMES, WORKED_STAGE_NAMES, type WorkedStageName } from '../stage-names.js';
import { outputsOf, type StageOutputs } from '../stages/stage.js';
import type { Diagnosis, RunStatus } from './run.entity.js';
import type { Snapshot } from './snapshot.entity.js';
import { snapshotOf } from './snapshots.js';

export interface RunEnding {
  status: RunStatus;
  diagnosis: Diagnosis | null;
  snapshots: Snapshot[];
}

export type Stop = Omit<Diagnosis, 'stage'>;

export const CANCELLED: Stop = { code: 'cancelled', message: 'The replay was cancelled' };

export function nextStage(done: Pick<Snapshot, 'stage'>[]): WorkedStageName | undefined {
  return WORKED_STAGE_NAMES.find((stage) => !done.some((snapshot) => snapshot.stage === stage));
}

/** `done` ends with `task_creation`. */
export function endAtBoundary(done: Snapshot[], now: Date): RunEnding {
  const { outcome, task_card_id, trial } = done.at(-1)?.output as StageOutputs['task_creation'];
  const boundary =
    outcome === 'no_action'
      ? snapshotOf('human_confirmation', 'skipped', { skip_reason: 'The mail asks for nothing to confirm' })
      : snapshotOf('human_confirmation', 'waiting', {
          started_at: now,
          input: outputsOf('task_creation'),
          output: { task_card_id, trial },
        });
  return {
    status: outcome,
    diagnosis: outcome === 'needs_review' ? firstBlockingIssue(done) : null,
    snapshots: [boundary],
  };
}

function firstBlockingIssue(done: Snapshot[]): Diagnosis | null {
  for (const { stage, issues } of done) {
    const issue = issues.find(({ severity }) => severity === 'blocking');
    if (issue) return { stage, code: issue.code, message: issue.message };
  }
  return null;
}

/** `underWay` is what is known of the stage that was stopped; without it, that stage had not begun. */
export function endEarly(stage: WorkedStageName, stop: Stop, underWay?: Partial<Snapshot>): RunEnding {
  const cancelled = stop === CANCELLED;
  const skip_reason = cancelled ? CANCELLED.message : `${stage} failed`;
  const snapshots = STAGE_NAMES.slice(STAGE_NAMES.indexOf(stage), STAGE_NAMES.indexOf('pms_execution')).map(
    (name) =>
      name === stage && underWay
        ? snapshotOf(name, 'failed', { ...underWay, error: { code: stop.code, message: stop.message } })
        : snapshotOf(name, 'skipped', { skip_reason }),
  );
  return { status: cancelled ? 'cancelled' : 'failed', diagnosis: { stage, ...stop }, snapshots };
}
