// The statements that write to the journal's two tables.
import type { Scope, Transaction } from '../../platform/database/transaction.js';
import type { SigningKeys } from '../../platform/signing/signing-keys.js';
import { CHAIN_START, sealText } from '../hash-chain.js';
import type { LinkedRecord } from '../journal-record.js';
import type { AttemptHeading, AttemptReport } from '../provider-exchange.js';

/** A transaction, or single statements under a scope. */
export type Queries = Pick<Transaction, 'query'>;

/** One stage's, or one chat turn's, use of an agent. */
export interface Execution {
  id: string;
  /** The journal's owner: a hotel, or else an account. */
  scope: Scope;
  /** The run or floor. */
  subjectId: string;
  retainUntil: Date;
}

/** How far an attempt's records go. */
export interface ChainHead {
  execution_id: string;
  attempt: number;
  record_count: number;
  chain_sha256: string;
}

export interface AttemptUpdate {
  from: ChainHead;
  records: LinkedRecord[];
  report: AttemptReport;
  /** Given to seal the attempt. */
  sealWith?: SigningKeys;
}

export function openingReport(heading: AttemptHeading): AttemptReport {
  return {
    outcome: 'running',
    error: null,
    ...heading,
    started_at: new Date().toISOString(),
    finished_at: null,
    local_agent: false,
    completion_evidence: [],
    gaps: [],
    connections: [],
    usage: null,
    followed: false,
    reused_from: null,
  };
}

export async function insertAttempt(
  tx: Transaction,
  { id, scope, subjectId, retainUntil }: Execution,
  report: AttemptReport,
  reportIfNotFirst = report,
): Promise<{ head: ChainHead; report: AttemptReport }> {
  const { attempt } = await tx.queryOne<{ attempt: number }>(
    `INSERT INTO provider_attempts
       (execution_id, attempt, subject_id, hotel_id, account, retain_until, report, record_count, chain_sha256)
     SELECT $1, count(*) + 1, $2, $3, $4, $5, CASE count(*) WHEN 0 THEN $6::json ELSE $7::json END, 0, $8
     FROM provider_attempts WHERE execution_id = $1
     RETURNING attempt`,
    [
      id,
      subjectId,
      scope.hotelId ?? null,
      scope.hotelId ? null : scope.account,
      retainUntil,
      JSON.stringify(report),
      JSON.stringify(reportIfNotFirst),
      CHAIN_START,
    ],
  );
  return { head: firstHead(id, attempt), report: attempt === 1 ? report : reportIfNotFirst };
}

export function firstHead(executionId: string, attempt: number): ChainHead {
  return { execution_id: executionId, attempt, record_count: 0, chain_sha256: CHAIN_START };
}

export function headAfter(from: ChainHead, records: LinkedRecord[]): ChainHead {
  return {
    execution_id: from.execution_id,
    attempt: from.attempt,
    record_count: from.record_count + records.length,
    chain_sha256: records.at(-1)?.chain_sha256 ?? from.chain_sha256,
  };
}

// The contents travel as one binary parameter, which spares both sides the hex of a bytea array.
const UPDATE_ATTEMPT = `
  WITH head AS (
    UPDATE provider_attempts
    SET record_count = $4, chain_sha256 = $5, report = $6, signing_key_id = $7, signature = $8
    WHERE execution_id = $1 AND attempt = $2 AND record_count = $3 AND signature IS NULL
    RETURNING hotel_id, account
  ), appended AS (
    INSERT INTO provider_response_journal (execution_id, attempt, delivery_sequence, invocation_id, hotel_id,
      account, record_type, connection, provider_event_id, provider_event_type, provider_time, received_at,
      session_id, run_id, credential_masked, content_sha256, chain_sha256, raw_content)
    SELECT $1, $2, $3 + place, $9, hotel_id, account, type, connection, event_id, event_type, provider_time,
      to_timestamp(received_ms::float8 / 1000), session_id, run_id, masked, content_hash, chain_hash,
      substring($10::bytea FROM start FOR length)
    FROM head, unnest($11::text[], $12::int[], $13::text[], $14::text[], $15::text[], $16::int8[], $17::text[],
      $18::text[], $19::bool[], $20::text[], $21::text[], $22::int[], $23::int[]) WITH ORDINALITY
      AS record (type, connection, event_id, event_type, provider_time, received_ms, session_id, run_id, masked,
        content_hash, chain_hash, start, length, place)
  )
  SELECT FROM head`;

/** A JSON array differs from PostgreSQL's only in its brackets, unless it has escapes. The driver's way is slower. */
function arrayParameter(values: (string | number | boolean | null)[]): unknown {
  const json = JSON.stringify(values);
  return json.includes('\\') ? values : `{${json.slice(1, -1)}}`;
}

function columnsOf(records: LinkedRecord[]): unknown[] {
  let start = 1;
  let time = { iso: '', ms: 0 };
  const millisecondsOf = ({ received_at: iso }: LinkedRecord): number =>
    (time = iso === time.iso ? time : { iso, ms: Date.parse(iso) }).ms;
  const columns = [
    records.map((record) => record.record_type),
    records.map((record) => record.connection),
    records.map((record) => record.provider_event_id),
    records.map((record) => record.provider_event_type),
    records.map((record) => record.provider_time),
    records.map(millisecondsOf),
    records.map((record) => record.session_id),
    records.map((record) => record.run_id),
    records.map((record) => record.credential_masked),
    records.map((record) => record.content_sha256),
    records.map((record) => record.chain_sha256),
    records.map(({ content }) => (start += content.length) - content.length),
    records.map(({ content }) => content.length),
  ];
  return [Buffer.concat(records.map(({ content }) => content)), ...columns.map(arrayParameter)];
}

/** Appends records and moves the attempt's head in one statement. False if it is sealed, or is not at `from`. */
export async function updateAttempt(queries: Queries, update: AttemptUpdate): Promise<boolean> {
  const { from, records, report, sealWith } = update;
  const to = headAfter(from, records);
  const seal = sealWith?.sign(sealText({ ...report, ...to }));
  const updated = await queries.query(UPDATE_ATTEMPT, [
    from.execution_id,
    from.attempt,
    from.record_count,
    to.record_count,
    to.chain_sha256,
    JSON.stringify(report),
    seal?.key_id ?? null,
    seal?.value ?? null,
    report.invocation_id,
    ...columnsOf(records),
  ]);
  return updated.length > 0;
}

/** After an outage, tells whether an update whose answer was lost did commit. */
export async function wasApplied(
  queries: Queries,
  { from, records, report }: AttemptUpdate,
): Promise<boolean> {
  const rows = await queries.query(
    `SELECT FROM provider_attempts
     WHERE execution_id = $1 AND attempt = $2 AND chain_sha256 = $3 AND report::text = $4`,
    [from.execution_id, from.attempt, headAfter(from, records).chain_sha256, JSON.stringify(report)],
  );
  return rows.length > 0;
}
