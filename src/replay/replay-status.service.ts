import { Injectable } from '@nestjs/common';
import type { HotelScope } from '../hotel-scope/hotel.guard.js';
import { Database } from '../platform/database/database.js';
import { type Page, pageOf } from '../platform/http/paging.js';
import { type SnapshotState, stageStates } from '../processing/runs/stage-states.js';
import { type ReplayRun, SELECT_REPLAYS } from './find-replay.js';
import type { ReplayDto, ReplayQuery, ReplaySummaryDto } from './replay.dto.js';
import { summaryOf } from './replay.mapper.js';

const LIST = `${SELECT_REPLAYS}
  AND run.retain_until > now()
  AND replay.created_at BETWEEN $3 AND $4
  AND ($5::text[] IS NULL OR run.status = ANY ($5))
  AND ($6::text IS NULL OR run.failing_stage = $6)
  AND ($7::text IS NULL OR strpos(lower(concat_ws(' ', run.subject, run.sender, replay.filename, replay.id)), lower($7)) > 0)
  ORDER BY replay.created_at DESC, replay.id DESC LIMIT $8 OFFSET $9`;

/** What pollers read: no stage data, and no audit row. */
@Injectable()
export class ReplayStatusService {
  constructor(private readonly database: Database) {}

  async list(scope: HotelScope, query: ReplayQuery): Promise<Page<ReplaySummaryDto>> {
    const rows = await this.database.query<ReplayRun>(scope, LIST, [
      scope.hotelId,
      scope.account,
      query.since ? new Date(query.since) : '-infinity',
      query.until ? new Date(query.until) : 'infinity',
      query.status?.length ? query.status : null,
      query.failing_stage,
      query.search,
      query.limit + 1,
      query.offset,
    ]);
    return pageOf(rows, query, summaryOf);
  }

  /** The run was read first, so its stages are never behind its status. */
  async withStages(replay: ReplayRun): Promise<ReplayDto> {
    const snapshots = await this.database.query<SnapshotState>(
      { hotelId: replay.hotel_id },
      `SELECT stage, status, skip_reason, started_at, finished_at, reused_from FROM stage_snapshots WHERE run_id = $1`,
      [replay.id],
    );
    return { ...summaryOf(replay), stages: stageStates(replay, snapshots) };
  }
}
