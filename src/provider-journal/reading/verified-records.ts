import { CHAIN_START } from '../hash-chain.js';
import { JournalUnavailable, unreadable } from '../journal-errors.js';
import type { JournalRecord } from '../journal-record.js';
import type { ProviderAttempt } from '../provider-exchange.js';
import type { Queries } from '../writing/attempt-rows.js';
import { badRecord, RECORD_COLUMNS, verifiedRecord, type RecordRow } from './record-rows.js';

const BATCH_RECORDS = 500;
const BATCH_BYTES = 2 * 1024 * 1024;

// A batch ends with the record that takes it past its size. The length of a large value is read without it.
const NEXT_RECORDS = `
  SELECT ${RECORD_COLUMNS} FROM (
    SELECT *, sum(octet_length(raw_content)) OVER (ORDER BY delivery_sequence ROWS UNBOUNDED PRECEDING)
      - octet_length(raw_content) AS bytes_before
    FROM provider_response_journal
    WHERE execution_id = $1 AND attempt = $2 AND delivery_sequence > $3 AND delivery_sequence <= $4
  ) AS next
  WHERE bytes_before < ${BATCH_BYTES} ORDER BY delivery_sequence`;

// $2 holds the attempts' counts. Each ORDER BY keeps its branch on the primary key, whatever the statistics say.
const STRAY_RECORD = `
  (SELECT attempt, delivery_sequence FROM provider_response_journal
   WHERE execution_id = $1 AND attempt < 1 ORDER BY 1, 2 LIMIT 1)
  UNION ALL
  (SELECT attempt, delivery_sequence FROM provider_response_journal
   WHERE execution_id = $1 AND attempt > cardinality($2::int[]) ORDER BY 1, 2 LIMIT 1)
  UNION ALL
  (SELECT stray.* FROM unnest($2::int[]) WITH ORDINALITY AS counted (records, number), LATERAL (
     (SELECT attempt, delivery_sequence FROM provider_response_journal
      WHERE execution_id = $1 AND attempt = number::int AND delivery_sequence < 1 ORDER BY 2 LIMIT 1)
     UNION ALL
     (SELECT attempt, delivery_sequence FROM provider_response_journal
      WHERE execution_id = $1 AND attempt = number::int AND delivery_sequence > records ORDER BY 2 LIMIT 1)) AS stray)
  LIMIT 1`;

/** Throws if the execution has a record that none of its attempts counts. The caller reads in one snapshot. */
export async function assertNoStrayRecord(
  queries: Queries,
  executionId: string,
  attempts: ProviderAttempt[],
): Promise<void> {
  const [stray] = await queries
    .query<RecordRow>(STRAY_RECORD, [executionId, attempts.map((attempt) => attempt.record_count)])
    .catch(unreadable);
  if (stray) throw badRecord(stray.attempt, stray.delivery_sequence, 'is counted by no attempt');
}

/** One attempt's records, in batches that are bounded in count and size. It throws at the first fault. */
export async function* verifiedRecords(
  queries: Queries,
  { execution_id: executionId, attempt, record_count: count, chain_sha256: head }: ProviderAttempt,
): AsyncGenerator<JournalRecord[]> {
  const fetchAfter = (sequence: number): Promise<RecordRow[]> => {
    const params = [executionId, attempt, sequence, Math.min(count, sequence + BATCH_RECORDS)];
    const rows = queries.query<RecordRow>(NEXT_RECORDS, params).catch(unreadable);
    // The reader may stop before it awaits a batch that was asked for ahead.
    rows.catch(() => undefined);
    return rows;
  };
  let chain = CHAIN_START;
  let sequence = 0;
  let coming = count > 0 ? fetchAfter(0) : null;
  while (coming !== null) {
    const rows: RecordRow[] = await coming;
    if (rows.length === 0) throw badRecord(attempt, sequence + 1, 'is missing');
    // The database fetches the next batch while this one is hashed.
    coming = sequence + rows.length < count ? fetchAfter(sequence + rows.length) : null;
    // Emptied, because the driver's result outlives the batch and would carry every row into the old heap.
    yield rows.splice(0).map((row) => {
      if (row.delivery_sequence !== ++sequence) throw badRecord(attempt, sequence, 'is missing');
      const record = verifiedRecord(row, executionId, chain);
      chain = record.chain_sha256;
      return record;
    });
  }
  if (chain !== head)
    throw new JournalUnavailable(`the records of attempt ${attempt} are not those of its seal`);
}
