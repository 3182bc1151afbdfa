import { setTimeout as sleep } from 'node:timers/promises';
import type { QueryResultRow } from 'pg';
import type { Database } from '../../platform/database/database.js';
import { DatabaseUnavailable } from '../../platform/database/outages.js';
import { NO_SCOPE } from '../../platform/database/transaction.js';

const DEADLINE_MS = 3000;

/** Probes and scrapers give up soon, so a database that hangs must count as one that is down. */
export async function probeQuery<Row extends QueryResultRow>(
  database: Database,
  sql: string,
): Promise<Row[]> {
  const rows = await Promise.race([
    database.query<Row>(NO_SCOPE, sql),
    sleep(DEADLINE_MS, null, { ref: false }),
  ]);
  if (!rows) throw new DatabaseUnavailable('no answer in time');
  return rows;
}
