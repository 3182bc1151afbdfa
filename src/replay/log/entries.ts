import type { RunEntity } from '../../processing/runs/run.entity.js';
import type { Snapshot } from '../../processing/runs/snapshot.entity.js';
import { type StageState, stageStates } from '../../processing/runs/stage-states.js';

/** A log entry, but for what comes from the journal. */
export type Entry = StageState &
  Pick<Snapshot, 'reused_from' | 'input' | 'output' | 'issues' | 'evidence' | 'error'>;

/** Always the fifteen stages, in order. */
export function entriesOf(run: RunEntity, snapshots: Snapshot[]): Entry[] {
  return stageStates(run, snapshots).map((state) => {
    const snapshot = snapshots.find(({ stage }) => stage === state.stage);
    return {
      ...state,
      reused_from: snapshot?.reused_from ?? null,
      input: snapshot?.input ?? null,
      output: snapshot?.output ?? null,
      issues: snapshot?.issues ?? [],
      evidence: snapshot?.evidence ?? [],
      error: snapshot?.error ?? null,
    };
  });
}
