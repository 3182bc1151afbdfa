// The effective value of each slot on a branch. Ownership, the source floor and the values take one statement.
import type { QueryResultRow } from 'pg';
import { floorNotFound, sessionNotFound } from '../host/host-lookup.js';
import { idParam, lookupParams, readable, type Viewer } from '../host/viewer.js';
import type { ValueSource } from '../vocabulary.js';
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

/** `Database` with a scope, or a transaction. */
export interface Statements {
  query<Row extends QueryResultRow>(sql: string, params: unknown[]): Promise<Row[]>;
}

type Row = LiveRecord & { hotel_id: string | null; source_is_missing?: boolean };

export async function liveRecords(
  db: Statements,
  viewer: Viewer,
  request: LiveRequest,
): Promise<LiveRecords> {
  const { sessionId, branchId, namespace, slot, sourceFloorId, withValues } = request;
  const optional = [namespace, slot, sourceFloorId && idParam(sourceFloorId)].filter(Boolean);
  const rows = await db.query<Row>(statementFor(request), [
    ...lookupParams(viewer, sessionId),
    branchId,
    withValues,
    ...optional,
  ]);
  const { hotel_id, source_is_missing } = readable(viewer, rows[0], sessionNotFound);
  if (source_is_missing) throw floorNotFound();
  return { session: { hotel_id }, records: rows.filter((row) => row.slot !== null) };
}

const statements = new Map<string, string>();

/** One statement for each set of filters: with `$n IS NULL OR …`, PostgreSQL would plan every call anew. */
function statementFor({ namespace, slot, sourceFloorId }: LiveRequest): string {
  const filters = Object.entries({ namespace, slot, sourceFloorId }).flatMap(([name, value]) =>
    value ? name : [],
  );
  const statement = statements.get(filters.join()) ?? buildStatement(filters);
  statements.set(filters.join(), statement);
  return statement;
}

function buildStatement(filters: string[]): string {
  const param = (name: string): string => `$${6 + filters.indexOf(name)}`;
  const equal = (column: string): string =>
    filters.includes(column) ? `AND slots.${column} = ${param(column)}` : '';
  const withSource = (sql: string, otherwise = ''): string =>
    filters.includes('sourceFloorId') ? sql : otherwise;
  const inSource = withSource('slots.known_at <= source.committed_at', 'false');
  const source = (column: string): string => withSource(`source.${column}`, 'NULL');
  const choose = (fromSource: string, fromHead: string, fromLatest: string): string => `
    CASE WHEN ${inSource} THEN ${fromSource} WHEN head.mutation_id IS NOT NULL THEN ${fromHead} ELSE ${fromLatest} END`;

  // Every join on a slot is LATERAL with a LIMIT, so it stays an index probe whatever the statistics say.
  return `
    SELECT sessions.hotel_id, ${withSource('source.id IS NULL AS source_is_missing,')}
      slots.namespace, slots.slot, mutation.id AS mutation_id, present, digest, CASE WHEN $5 THEN payload END AS payload,
      ${choose(`'source_floor_snapshot'`, `'live_head'`, `CASE WHEN latest.id IS NULL THEN 'none' ELSE 'latest_branch_snapshot' END`)} AS source,
      ${choose(source('id'), 'mutation.floor_id', 'latest.id')} AS floor_id,
      ${choose(source('branch_id'), 'NULL', 'NULL')} AS branch_id,
      round(date_part('epoch', ${choose(source('committed_at'), 'mutation.created_at', 'latest.committed_at')}) * 1000) AS updated_at
    FROM sessions
    ${withSource(`LEFT JOIN LATERAL (
      SELECT * FROM floors WHERE id = ${param('sourceFloorId')} LIMIT 1) source ON source.session_id = sessions.id`)}
    LEFT JOIN state_slots slots ON slots.session_id = $1 ${equal('namespace')} ${equal('slot')}
    LEFT JOIN LATERAL (
      SELECT mutation_id FROM state_heads WHERE slot_id = slots.id AND branch_id = $4 LIMIT 1) head ON true
    LEFT JOIN LATERAL (
      SELECT id, committed_at FROM floors
      WHERE head.mutation_id IS NULL AND session_id = $1 AND branch_id = $4 AND state = 'committed' AND superseded_at IS NULL
      ORDER BY floor_no DESC LIMIT 1) latest ON slots.known_at <= latest.committed_at
    LEFT JOIN LATERAL (
      SELECT * FROM state_mutations WHERE id = ${choose(
        withSource(snapshotMutation('source.branch_id', 'source.committed_at'), 'NULL'),
        'head.mutation_id',
        snapshotMutation('$4', 'latest.committed_at'),
      )} LIMIT 1) mutation ON true
    WHERE sessions.id = $1 AND (sessions.hotel_id = $2 OR sessions.account = $3)`;
}
