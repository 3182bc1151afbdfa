import type { Transaction } from '../../platform/database/transaction.js';
import { type Viewpoint, viewpointParams } from '../context/viewpoint.js';
import type { ThreadHead } from './thread-state.js';

/** Where a mail's first run put it. */
export interface MailPlace {
  tick: string;
  session_id: string;
}

const PLACE = `SELECT tick, session_id FROM thread_mails WHERE hotel_id = $1 AND sha256 = $2`;

function headOf(session: string, horizon: string): string {
  return `
    SELECT session_id, floor_id, branch_id FROM thread_turns
    WHERE session_id = ${session} AND hotel_id = $1 AND mail_sha256 <> $2 AND tick < ${horizon}
    ORDER BY tick DESC LIMIT 1`;
}

const HEAD_OF_SESSION = headOf('$4', '$3');

// A repeat finds the links that its first run found, whatever the horizon.
const FIRST_RUN = `first AS (SELECT least((SELECT tick FROM (${PLACE}) place), $3::bigint) AS horizon)`;

const HEAD_BY_LINKS = `
  WITH ${FIRST_RUN}
  SELECT head.* FROM first, unnest($4::text[]) WITH ORDINALITY AS cited (key, rank),
  LATERAL (
    SELECT session_id FROM thread_links
    WHERE key = cited.key AND hotel_id = $1 AND tick < first.horizon ORDER BY tick DESC LIMIT 1
  ) link,
  LATERAL (${headOf('link.session_id', 'first.horizon')}) head
  ORDER BY cited.rank LIMIT 1`;

const EARLIER_DELIVERY = `
  WITH ${FIRST_RUN}
  SELECT FROM first, unnest((SELECT $4::text[])) AS own (key), LATERAL (
    SELECT FROM thread_links WHERE key = own.key AND hotel_id = $1 AND tick < first.horizon LIMIT 1
  ) link`;

export async function findPlace(tx: Transaction, hotelId: string, sha256: string): Promise<MailPlace | null> {
  return (await tx.query<MailPlace>(PLACE, [hotelId, sha256]))[0] ?? null;
}

export async function headByLinks(
  tx: Pick<Transaction, 'query'>,
  from: Viewpoint,
  links: string[],
): Promise<ThreadHead | null> {
  return (await tx.query<ThreadHead>(HEAD_BY_LINKS, [...viewpointParams(from), links]))[0] ?? null;
}

export async function headOfSession(
  tx: Transaction,
  from: Viewpoint,
  sessionId: string,
): Promise<ThreadHead | null> {
  return (await tx.query<ThreadHead>(HEAD_OF_SESSION, [...viewpointParams(from), sessionId]))[0] ?? null;
}

/** Null when the mail has no keys to tell by. */
export async function wasDeliveredBefore(
  tx: Transaction,
  from: Viewpoint,
  copyKeys: string[] = [],
): Promise<boolean | null> {
  if (copyKeys.length === 0) return null;
  return (await tx.query(EARLIER_DELIVERY, [...viewpointParams(from), copyKeys])).length > 0;
}
