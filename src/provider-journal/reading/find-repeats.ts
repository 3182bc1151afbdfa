import type { Queries } from '../writing/attempt-rows.js';
import type { RecordRow } from './record-rows.js';

// $4 is an object with the page's hashes as keys, which are found by binary search.
const FIRST_DELIVERIES = `
  SELECT content_sha256, min(delivery_sequence) AS sequence, min(connection) AS connection
  FROM provider_response_journal
  WHERE execution_id = $1 AND attempt = $2 AND delivery_sequence <= $3 AND $4::jsonb ? content_sha256
  GROUP BY content_sha256`;

type FirstDelivery = Pick<RecordRow, 'content_sha256' | 'connection'> & { sequence: number };

/** For each event among `rows` that was delivered before in its attempt, the sequence of that first delivery. */
export async function findRepeats(
  queries: Queries,
  executionId: string,
  rows: RecordRow[],
): Promise<Map<RecordRow, number>> {
  const repeats = new Map<RecordRow, number>();
  for (const attempt of new Set(rows.map((row) => row.attempt))) {
    const events = rows.filter((row) => row.attempt === attempt && row.record_type === 'SSE_EVENT');
    const hashes = Object.fromEntries(events.map((event) => [event.content_sha256, true]));
    const params = [executionId, attempt, events.at(-1)?.delivery_sequence ?? 0, hashes];
    const firsts = await queries.query<FirstDelivery>(FIRST_DELIVERIES, params);
    const firstByHash = new Map(firsts.map((first) => [first.content_sha256, first]));
    for (const event of events) {
      const first = firstByHash.get(event.content_sha256);
      if (first === undefined || first.sequence === event.delivery_sequence) continue;
      // Equal events with no id on one connection are the stream's own content, such as two equal deltas.
      if (event.provider_event_id !== null || first.connection < event.connection)
        repeats.set(event, first.sequence);
    }
  }
  return repeats;
}
