import type { Transaction } from '../../platform/database/transaction.js';
import { notFound } from '../../platform/errors/errors.js';
import { idParam } from '../host/viewer.js';
import { type CountedPage, countedPage } from '../http/counted-page.js';
import { decodePayload } from '../payload.js';
import type { MutationEntity } from '../state.entities.js';
import { SLOT_POLICY } from '../vocabulary.js';
import type { MutationDetailDto, MutationDto } from './observation.dto.js';
import type { MutationQuery } from './observation.queries.js';

const PREVIEW_CHARACTERS = 256;
const LAST_STORABLE_TIME = Date.UTC(9999, 0);

const MATCHING = `
  FROM state_mutations
  WHERE session_id = $1 AND created_at BETWEEN $2 AND $3
    AND ($4::text IS NULL OR branch_id = $4) AND ($5::text IS NULL OR status = $5)
    AND ($6::uuid IS NULL OR floor_id = $6) AND ($7::text IS NULL OR run_id = $7)
    AND ($8::text IS NULL OR slot = $8) AND ($9::text IS NULL OR namespace = $9)
    AND ($10::text IS NULL OR (floor_id IS NULL) = ($10 = 'direct')) AND ($11::text IS NULL OR replay_safety = $11)`;

// A SQL_ASCII database counts bytes, so it is asked for enough of them.
const SUMMARY = `id, session_id, branch_id, namespace, slot, floor_id, status, replay_safety, discard_reason, request_id,
  run_id, present, size_bytes, created_at, substr(payload, 1, ${4 * PREVIEW_CHARACTERS}) AS payload`;

export function listMutations(
  tx: Transaction,
  sessionId: string,
  query: MutationQuery,
): Promise<CountedPage<MutationDto>> {
  const { created_after = 0, created_before = LAST_STORABLE_TIME } = query;
  const params = [
    sessionId,
    ...[created_after, created_before].map((time) => new Date(Math.min(time, LAST_STORABLE_TIME))),
    query.branch_id,
    query.status,
    query.source_floor_id && idParam(query.source_floor_id),
    query.run_id,
    query.target_slot,
    query.state_namespace,
    query.write_mode,
    query.replay_safety,
  ];
  return countedPage(tx, { columns: SUMMARY, matching: MATCHING, params }, query, summaryOf);
}

export async function readMutation(
  tx: Transaction,
  sessionId: string,
  id: string,
): Promise<MutationDetailDto> {
  const [row] = await tx.query<MutationEntity>(
    `SELECT * FROM state_mutations WHERE id = $1 AND session_id = $2`,
    [idParam(id), sessionId],
  );
  if (!row) throw notFound('Mutation');
  return { ...summaryOf(row), payload: decodePayload(row.payload) };
}

function summaryOf(row: MutationEntity): MutationDto {
  const time = row.created_at.getTime();
  return {
    id: row.id,
    state_namespace: row.namespace,
    target_slot: row.slot,
    session_id: row.session_id,
    branch_id: row.branch_id,
    visibility_mode: SLOT_POLICY.visibility_mode,
    write_mode: row.floor_id ? 'commit_bound' : 'direct',
    status: row.status,
    replay_safety: row.replay_safety,
    source_floor_id: row.floor_id,
    source_snapshot_floor_id: row.floor_id,
    request_id: row.request_id,
    run_id: row.run_id,
    live_head_key: `live:${row.namespace}:${row.slot}:branch:${row.branch_id}`,
    discard_reason: row.discard_reason,
    blocked_reason: null,
    payload_size_bytes: row.size_bytes,
    payload_present: row.present,
    // Without the first half of a surrogate pair that the cut has split.
    payload_preview: row.payload.slice(0, PREVIEW_CHARACTERS).replace(/[\ud800-\udbff]$/, ''),
    created_at: time,
    updated_at: time,
    applied_at: row.status === 'applied' ? time : null,
  };
}
