import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { lockSession, readSession } from '../../session-state/host/host-lookup.js';
import { idParam, type Viewer } from '../../session-state/host/viewer.js';
import {
  type CountedPage,
  countedPage,
  type CountedPageMeta,
} from '../../session-state/http/counted-page.js';
import { assertNotThread, assertOnTimeline } from '../session-errors.js';
import type { FloorEntity, MessageEntity } from '../session.entities.js';
import { newBranchId, prepareBranch } from './branches.js';
import { findFloor } from './floor-lookup.js';
import { floorView, timelineView } from './floor-views.js';
import type {
  BranchDto,
  BranchQuery,
  FloorDto,
  FloorQuery,
  PreparedBranchDto,
  TimelineDto,
  TimelineQuery,
} from './floor.dto.js';

const FLOORS = `
  FROM floors
  WHERE session_id IN (
      SELECT id FROM sessions WHERE ($3::uuid IS NULL AND account = $1) OR (id = $3 AND (account = $1 OR hotel_id = $2)))
    AND ($4::text IS NULL OR branch_id = $4) AND ($5::text IS NULL OR state = $5)`;

const TIMELINE = `FROM floors WHERE session_id = $1 AND branch_id = $2 AND state = 'committed' AND superseded_at IS NULL`;

const BRANCHES = `
  FROM (
    SELECT DISTINCT ON (branch_id) branch_id, (count(*) OVER branch)::int AS floor_count, floor_no AS latest_floor_no,
      id AS latest_floor_id, state AS latest_state, max(updated_at) OVER branch AS updated_at
    FROM floors WHERE session_id = $1 AND superseded_at IS NULL
    WINDOW branch AS (PARTITION BY branch_id)
    ORDER BY branch_id, floor_no DESC, created_at DESC
  ) branches`;

type BranchRow = Omit<BranchDto, 'updated_at'> & { updated_at: Date };

@Injectable()
export class FloorsService {
  constructor(private readonly database: Database) {}

  list(viewer: Viewer, query: FloorQuery): Promise<CountedPage<FloorDto>> {
    const params = [
      viewer.account,
      viewer.mayReadThreads ? viewer.hotelId : null,
      query.session_id && idParam(query.session_id),
      query.branch_id,
      query.state,
    ];
    const listing = { columns: '*', matching: FLOORS, params };
    return this.database.transaction(viewer, (tx) => countedPage(tx, listing, query, floorView), {
      snapshot: true,
    });
  }

  read(viewer: Viewer, floorId: string): Promise<FloorDto> {
    return this.database.transaction(viewer, async (tx) => floorView(await findFloor(tx, viewer, floorId)));
  }

  timeline(
    viewer: Viewer,
    sessionId: string,
    query: TimelineQuery,
  ): Promise<{ data: TimelineDto; meta: CountedPageMeta }> {
    return readSession(this.database, viewer, sessionId, async (tx, { id }) => {
      const listing = { columns: '*', matching: TIMELINE, params: [id, query.branch_id] };
      const { data, meta } = await countedPage(tx, listing, query, (floor: FloorEntity) => floor);
      const messages = await tx.query<MessageEntity>(`SELECT * FROM messages WHERE floor_id = ANY ($1)`, [
        data.map((floor) => floor.id),
      ]);
      const floors = data.map((floor) =>
        timelineView(
          floor,
          messages.filter(({ floor_id }) => floor_id === floor.id),
        ),
      );
      return { data: { session_id: id, branch_id: query.branch_id, floors }, meta };
    });
  }

  branches(viewer: Viewer, sessionId: string, query: BranchQuery): Promise<CountedPage<BranchDto>> {
    return readSession(this.database, viewer, sessionId, (tx, { id }) =>
      countedPage(
        tx,
        { columns: '*', matching: BRANCHES, params: [id], tiesBy: 'branch_id' },
        query,
        (row: BranchRow) => ({
          ...row,
          updated_at: row.updated_at.getTime(),
        }),
      ),
    );
  }

  branchFrom(viewer: Viewer, floorId: string, branchId = newBranchId()): Promise<PreparedBranchDto> {
    return this.database.transaction(viewer, async (tx) => {
      const floor = await findFloor(tx, viewer, floorId);
      assertNotThread(floor);
      assertOnTimeline(floor);
      await prepareBranch(tx, await lockSession(tx, viewer, floor.session_id), branchId, floor.id);
      return {
        branch_id: branchId,
        source_floor_id: floor.id,
        source_floor_no: floor.floor_no,
        session_id: floor.session_id,
      };
    });
  }
}
