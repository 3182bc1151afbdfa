// What each of the turn routes aims at, and where its floor goes.
import { randomUUID } from 'node:crypto';
import type { Transaction } from '../../platform/database/transaction.js';
import { ApiError } from '../../platform/errors/errors.js';
import { findSession } from '../../session-state/host/host-lookup.js';
import type { HostSession } from '../../session-state/host/host.js';
import { idParam, lookupParams, readable, type Viewer } from '../../session-state/host/viewer.js';
import { MAIN_BRANCH, newBranchId, preparedSourceId } from '../floors/branches.js';
import { findFloor, latestFloor } from '../floors/floor-lookup.js';
import type { FloorPlace } from '../floors/floor-rows.js';
import { assertOnTimeline, branchExists } from '../session-errors.js';
import type { FloorEntity, MessageEntity, RunType } from '../session.entities.js';
import type { EditDto, RespondDto } from './turn-request.dto.js';
import type { EditedTurnDto, RegeneratedTurnDto, TurnDto } from './turn-result.dto.js';

export interface Placement<Result> {
  floor: FloorPlace;
  parent: FloorEntity | null;
  input: string;
  /** The floor that the turn runs again, whose mutations must allow that. */
  replays?: FloorEntity;
  resultOf(turn: TurnDto): Result;
}

export interface TurnTarget<Result> {
  runType: RunType;
  session: HostSession;
  branchId: string;
  /** Called once the branch is locked. */
  place(tx: Transaction): Promise<Placement<Result>>;
}

export type TargetFinder<Result> = (tx: Transaction, viewer: Viewer) => Promise<TurnTarget<Result>>;

export function respondTarget(sessionId: string, request: RespondDto): TargetFinder<TurnDto> {
  const { branch_id: branchId, source_floor_id: sourceId, message: input } = request;
  return async (tx, viewer) => {
    const session = await findSession(tx, viewer, sessionId);
    const place = async (tx: Transaction): Promise<Placement<TurnDto>> => {
      const parent =
        (await latestFloor(tx, session.id, branchId)) ??
        (await forkSource(tx, session.id, branchId, sourceId));
      const floor = newFloor(branchId, parent ? parent.floor_no + 1 : 0, parent, parent?.id ?? null);
      return { floor, parent, input, resultOf: (turn) => turn };
    };
    return { runType: 'respond', session, branchId, place };
  };
}

export function regenerateTarget(sessionId: string): TargetFinder<RegeneratedTurnDto> {
  return async (tx, viewer) => {
    const session = await findSession(tx, viewer, sessionId);
    const place = async (tx: Transaction): Promise<Placement<RegeneratedTurnDto>> => {
      const old = await latestFloor(tx, session.id, MAIN_BRANCH);
      if (!old) throw new ApiError(404, 'no_floor_to_regenerate', 'The main branch has no committed floor');
      return {
        floor: newFloor(MAIN_BRANCH, old.floor_no, old, old.follows_floor_id),
        parent: old,
        input: await inputOf(tx, old),
        replays: old,
        resultOf: ({ floor_id, floor_no, generated_text, summaries, total_usage, final_state }) => {
          return {
            floor_id,
            floor_no,
            previous_floor_id: old.id,
            generated_text,
            summaries,
            total_usage,
            final_state,
          };
        },
      };
    };
    return { runType: 'regenerate_page', session, branchId: MAIN_BRANCH, place };
  };
}

export function retryTarget(floorId: string): TargetFinder<TurnDto> {
  return async (tx, viewer) => {
    const found = await findFloor(
      tx,
      viewer,
      floorId,
      () => new ApiError(404, 'floor_not_found', 'Floor not found'),
    );
    // A floor that is still generating holds its branch's lock, which would give a less exact refusal.
    if (found.state !== 'committed') assertOnTimeline(found);
    const place = async (tx: Transaction): Promise<Placement<TurnDto>> => {
      const floor = await findFloor(tx, viewer, found.id);
      assertOnTimeline(floor);
      const parent = floor.parent_floor_id ? await findFloor(tx, viewer, floor.parent_floor_id) : null;
      return { floor, parent, input: await inputOf(tx, floor), replays: floor, resultOf: (turn) => turn };
    };
    const session = await findSession(tx, viewer, found.session_id);
    return { runType: 'retry_turn', session, branchId: found.branch_id, place };
  };
}

export function editTarget(messageId: string, request: EditDto): TargetFinder<EditedTurnDto> {
  const { branch_id: branchId = newBranchId(), content: input } = request;
  return async (tx, viewer) => {
    const [row] = await tx.query<Pick<MessageEntity, 'id' | 'floor_id' | 'role' | 'hotel_id'>>(
      `SELECT id, floor_id, role, hotel_id FROM messages WHERE id = $1 AND (hotel_id = $2 OR account = $3)`,
      lookupParams(viewer, messageId),
    );
    const message = readable(viewer, row, () => new ApiError(404, 'message_not_found', 'Message not found'));
    const session = await findSession(tx, viewer, (await findFloor(tx, viewer, message.floor_id)).session_id);
    if (message.role !== 'user')
      throw new ApiError(400, 'invalid_message_role', 'Only a user message can be edited');
    const place = async (tx: Transaction): Promise<Placement<EditedTurnDto>> => {
      const edited = await findFloor(tx, viewer, message.floor_id);
      assertOnTimeline(edited);
      if (await latestFloor(tx, session.id, branchId)) throw branchExists();
      return {
        floor: newFloor(branchId, edited.floor_no + 1, edited, edited.follows_floor_id),
        parent: edited,
        input,
        replays: edited,
        resultOf: (turn) => ({ ...turn, source_floor_id: edited.id, source_message_id: message.id }),
      };
    };
    return { runType: 'edit_and_regenerate', session, branchId, place };
  };
}

function newFloor(
  branchId: string,
  floorNo: number,
  parent: FloorEntity | null,
  followsId: string | null,
): FloorPlace {
  return {
    id: randomUUID(),
    branch_id: branchId,
    floor_no: floorNo,
    parent_floor_id: parent?.id ?? null,
    follows_floor_id: followsId,
  };
}

async function forkSource(
  tx: Transaction,
  sessionId: string,
  branchId: string,
  namedId?: string,
): Promise<FloorEntity | null> {
  const sourceId = namedId ?? (await preparedSourceId(tx, sessionId, branchId));
  if (sourceId === undefined) return latestFloor(tx, sessionId, MAIN_BRANCH);
  const [source] = await tx.query<FloorEntity>(`SELECT * FROM floors WHERE id = $1 AND session_id = $2`, [
    idParam(sourceId),
    sessionId,
  ]);
  if (!source) throw new ApiError(404, 'source_floor_not_found', 'The session has no such source floor');
  assertOnTimeline(source);
  return source;
}

async function inputOf(tx: Transaction, floor: FloorEntity): Promise<string> {
  const sql = `SELECT content FROM messages WHERE floor_id = $1 AND role = 'user'`;
  return (await tx.queryOne<{ content: string }>(sql, [floor.id])).content;
}
