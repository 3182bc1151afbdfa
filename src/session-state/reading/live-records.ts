// The effective value of each slot on a branch. Ownership, the source floor and the values take one statement.
import { floorNotFound, sessionNotFound } from '../host/host-lookup.js';
import { idParam, lookupParams, readable, type Viewer } from '../host/viewer.js';
import type { ValueSource } from '../vocabulary.js';
import type { Reads } from './read-batches.js';
import type { RecordFilter, SlotRecord } from './snapshot-records.js';
import { snapshotMutation } from './snapshot-sql.js';

export interface LiveRequest extends RecordFilter {
  sessionId: string;
  branchId: string;
  sourceFloorId?: string;
}

export interface LiveRecord extends Omit<SlotRecord, 'size_bytes'> {
  source: ValueSource;
  /** Of the snapshot; or else of the turn that wrote the head, if one did. */
  floor_id: string | null;
  /** Of the source floor, if its snapshot is the source. */
  branch_id: string | null;
  updated_at: number | null;
}

export interface LiveRecords {
  session: { hotel_id: string | null };
  records: LiveRecord[];
}

// Not coalesce(): under row security, PostgreSQL does not use an index for a comparison with one.
const firstOf = (first: string, second: string): string =>
  `CASE WHEN ${first} IS NULL THEN ${second} ELSE ${first} END`;

const EFFECTIVE_MUTATION = firstOf(
  'head.mutation_id',
  snapshotMutation(firstOf('source.branch_id', '$4'), firstOf('source.committed_at', 'latest.committed_at')),
);

type Row = LiveRecord & { hotel_id: string | null; source_is_missing: boolean };

export async function liveRecords(db: Reads, viewer: Viewer, request: LiveRequest): Promise<LiveRecords> {
  const { sessionId, branchId, namespace, slot, sourceFloorId, withValues } = request;
  const params = [...lookupParams(viewer, sessionId), branchId, withValues];
  const param = (value?: string): string | undefined => value && `$${params.push(value)}`;
  const sql = statementFor(param(namespace), param(slot), param(sourceFloorId && idParam(sourceFloorId)));
  const rows = await db.query<Row>(sql, params);
  const { hotel_id, source_is_missing } = readable(viewer, rows[0], sessionNotFound);
  if (source_is_missing) throw floorNotFound();
  return { session: { hotel_id }, records: rows.filter((row) => row.slot !== null) };
}

/**
 * Takes the placeholders of the filters that are given; with `$n IS NULL OR …`, PostgreSQL would plan every call
 * anew. Each join on a slot is LATERAL with a LIMIT, which keeps it a probe for one row.
 */
function statementFor(namespace?: string, slot?: string, sourceId?: string): string {
  const isSource = sourceId ? `id = ${sourceId} AND session_id = $1` : 'false';
  return `
    SELECT sessions.hotel_id, slots.namespace, slots.slot,
      ${sourceId ? `NOT EXISTS (SELECT FROM floors WHERE ${isSource})` : 'false'} AS source_is_missing,
      CASE
        WHEN source.id IS NOT NULL THEN 'source_floor_snapshot'
        WHEN head.mutation_id IS NOT NULL THEN 'live_head'
        WHEN latest.id IS NOT NULL THEN 'latest_branch_snapshot'
        ELSE 'none'
      END AS source,
      coalesce(source.id, latest.id, mutation.floor_id) AS floor_id, source.branch_id,
      round(1000 * date_part('epoch', coalesce(source.committed_at, latest.committed_at, mutation.created_at))) AS updated_at,
      mutation.id AS mutation_id, present, digest, CASE WHEN $5 THEN payload END AS payload
    FROM sessions
    LEFT JOIN state_slots slots ON slots.session_id = $1
      ${namespace ? `AND slots.namespace = ${namespace}` : ''} ${slot ? `AND slots.slot = ${slot}` : ''}
    LEFT JOIN (SELECT id, branch_id, committed_at FROM floors WHERE ${isSource}) source ON slots.known_at <= source.committed_at
    LEFT JOIN LATERAL (
      SELECT mutation_id FROM state_heads WHERE source.id IS NULL AND slot_id = slots.id AND branch_id = $4 LIMIT 1
    ) head ON true
    LEFT JOIN LATERAL (
      SELECT id, committed_at FROM floors
      WHERE source.id IS NULL AND head.mutation_id IS NULL
        AND session_id = $1 AND branch_id = $4 AND state = 'committed' AND superseded_at IS NULL
      ORDER BY floor_no DESC LIMIT 1
    ) latest ON slots.known_at <= latest.committed_at
    LEFT JOIN LATERAL (
      SELECT * FROM state_mutations WHERE id = ${EFFECTIVE_MUTATION} LIMIT 1
    ) mutation ON true
    WHERE sessions.id = $1 AND (sessions.hotel_id = $2 OR sessions.account = $3)`;
}
