import { CHAIN_START } from '../hash-chain.js';
import { JournalUnavailable } from '../journal-errors.js';
import type { JournalPage, JournalPageRecordDto, JournalQuery } from '../journal-page.dto.js';
import type { ProviderAttempt } from '../provider-exchange.js';
import type { Queries } from '../writing/attempt-rows.js';
import { findRepeats } from './find-repeats.js';
import { badRecord, RECORD_COLUMNS, verifiedRecord, type RecordRow } from './record-rows.js';

const STREAM = /^(stream|rejoin)$/;
const PAGE_BYTES = 16 * 1024 * 1024;

/** Where a page's records are, and how many pass the filters in all and before the record to locate. */
interface Selection {
  attempts: number[];
  sequences: number[];
  total: number;
  before: number;
}

// Content may hold NUL and invalid UTF-8, so it is searched as bytes, and for letters in its escaped form.
const FILTER_RECORDS = `
  WITH passing AS MATERIALIZED (
    SELECT attempt, delivery_sequence FROM provider_response_journal
    WHERE execution_id = $1 AND ($2::int IS NULL OR attempt = $2) AND ($3::text IS NULL OR record_type = $3)
      AND (position($4::bytea IN raw_content) > 0 OR strpos(provider_event_type, convert_from($4, 'UTF8')) > 0
        OR ($5 AND strpos(lower(encode(raw_content, 'escape') COLLATE "C"), lower(encode($4, 'escape') COLLATE "C")) > 0))
  )
  SELECT coalesce(array_agg(attempt ORDER BY attempt, delivery_sequence), '{}') AS attempts,
    coalesce(array_agg(delivery_sequence ORDER BY attempt, delivery_sequence), '{}') AS sequences,
    (SELECT count(*)::int FROM passing) AS total,
    (SELECT count(*)::int FROM passing WHERE (attempt, delivery_sequence) < ($8, $9)) AS before
  FROM (SELECT * FROM passing ORDER BY attempt, delivery_sequence OFFSET $6 LIMIT $7) AS page`;

// Written as look-ups and not as joins: statistics lag behind a long stream, and a join's plan can then take seconds.
const PAGE_RECORDS = `
  SELECT ${RECORD_COLUMNS}, previous_chain, previous_connection FROM (
    SELECT record.*, previous.chain_sha256 AS previous_chain, previous.connection AS previous_connection,
      sum(octet_length(record.raw_content)) OVER (ORDER BY place) - octet_length(record.raw_content) AS bytes_before
    FROM unnest($2::int[], $3::int[]) WITH ORDINALITY AS wanted (number, sequence, place)
    CROSS JOIN LATERAL (SELECT * FROM provider_response_journal
      WHERE execution_id = $1 AND attempt = number AND delivery_sequence = sequence LIMIT 1) AS record
    LEFT JOIN LATERAL (SELECT chain_sha256, connection FROM provider_response_journal
      WHERE execution_id = $1 AND attempt = number AND delivery_sequence = sequence - 1 LIMIT 1) AS previous ON true
  ) AS page
  WHERE bytes_before < ${PAGE_BYTES} ORDER BY attempt, delivery_sequence`;

type PageRow = RecordRow & { previous_chain: string | null; previous_connection: number | null };

/** Sequences have no gaps, so with no filter on records the attempts' counts say where everything is. */
function selectByCounts(attempts: ProviderAttempt[], query: JournalQuery): Selection {
  const { offset, limit, locate_attempt: locateAttempt = 1, locate_sequence: locateSequence = 1 } = query;
  const selection: Selection = { attempts: [], sequences: [], total: 0, before: 0 };
  for (const { attempt, record_count: count } of attempts) {
    if ((query.attempt ?? attempt) !== attempt) continue;
    const last = Math.min(count, offset + limit - selection.total);
    for (let sequence = Math.max(1, offset - selection.total + 1); sequence <= last; sequence++) {
      selection.attempts.push(attempt);
      selection.sequences.push(sequence);
    }
    selection.total += count;
    if (attempt < locateAttempt) selection.before += count;
    if (attempt === locateAttempt) selection.before += Math.min(count, locateSequence - 1);
  }
  return selection;
}

async function selectByFilters(
  queries: Queries,
  executionId: string,
  query: JournalQuery,
): Promise<Selection> {
  const { search = '', offset, limit, locate_attempt: attempt = 1, locate_sequence: sequence = 1 } = query;
  const filters = [query.attempt, query.record_type, Buffer.from(search), /[a-z]/i.test(search)];
  const params = [executionId, ...filters, offset, limit, attempt, sequence];
  const [selection] = await queries.query<Selection>(FILTER_RECORDS, params);
  return selection ?? selectByCounts([], query);
}

function assertComplete(rows: PageRow[], { attempts, sequences }: Selection): void {
  const size = rows.reduce((sum, row) => sum + row.raw_content.length, 0);
  const due = size >= PAGE_BYTES ? sequences.slice(0, rows.length) : sequences;
  const missing = due.findIndex((sequence, index) => rows[index]?.delivery_sequence !== sequence);
  if (missing >= 0) throw badRecord(attempts[missing] ?? 0, sequences[missing] ?? 0, 'is missing');
}

/** Checks the seals, and each record shown against its hash and the record before it. Only a log checks all. */
export async function readPage(
  queries: Queries,
  executionId: string,
  attempts: ProviderAttempt[],
  query: JournalQuery,
): Promise<JournalPage> {
  const selection =
    query.search || query.record_type
      ? await selectByFilters(queries, executionId, query)
      : selectByCounts(attempts, query);
  const rows = await queries.query<PageRow>(PAGE_RECORDS, [
    executionId,
    selection.attempts,
    selection.sequences,
  ]);
  assertComplete(rows, selection);
  const repeats = await findRepeats(queries, executionId, rows);

  const data = rows.map((row): JournalPageRecordDto => {
    const attempt = attempts[row.attempt - 1];
    if (row.delivery_sequence === attempt?.record_count && row.chain_sha256 !== attempt.chain_sha256) {
      throw new JournalUnavailable(`the records of attempt ${row.attempt} are not those of its seal`);
    }
    const streams = attempt?.connections.filter(
      ({ purpose, status }) => status === 200 && STREAM.test(purpose),
    );
    return {
      ...verifiedRecord(row, executionId, row.previous_chain ?? CHAIN_START),
      repeat_of: repeats.get(row) ?? null,
      reconnect:
        row.connection !== row.previous_connection &&
        (streams ?? []).findIndex(({ connection }) => connection === row.connection) > 0,
    };
  });
  const { limit, offset } = query;
  const { total, before } = selection;
  const located = query.locate_sequence === undefined ? null : before;
  return {
    data,
    meta: { limit, offset, has_more: offset + data.length < total, total, located_offset: located },
  };
}
