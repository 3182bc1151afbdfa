import type { RunEntity } from '../processing/runs/run.entity.js';
import { timesOf } from '../processing/runs/stage-states.js';
import type { ReplayRun } from './find-replay.js';
import type { ReplaySummaryDto, RerunDto, RunHeadDto } from './replay.dto.js';

export function runHeadOf(run: RunEntity): RunHeadDto {
  return {
    replay_id: run.replay_id,
    processing_run_id: run.id,
    hotel_id: run.hotel_id,
    status: run.status,
    complete: run.finished_at !== null,
    ...timesOf(run.started_at, run.finished_at),
    diagnosis: run.diagnosis,
  };
}

export function rerunOf({ rerun }: RunEntity): RerunDto | null {
  if (!rerun) return null;
  const { of_replay_id, from_uploaded_log, from_stage, agents } = rerun;
  return { of_replay_id, from_uploaded_log, from_stage, agents };
}

export function summaryOf(replay: ReplayRun): ReplaySummaryDto {
  return {
    ...runHeadOf(replay),
    filename: replay.filename,
    subject: replay.subject,
    sender: replay.sender,
    failing_stage: replay.failing_stage,
    rerun: rerunOf(replay),
    created_at: replay.created_at.toISOString(),
    expires_at: replay.retain_until.toISOString(),
  };
}
