import { Client } from 'pg';

/** A frozen process or a lost host stops sending, and PostgreSQL then ends its session and frees its lock. */
const SILENCE_LIMIT_MS = 8000;

/** A session whose advisory lock tells the other workers that this one is alive. */
export class WorkerPresence {
  private readonly client: Client;
  private readonly loss = new AbortController();

  constructor(databaseUrl: string) {
    this.client = new Client({
      connectionString: databaseUrl,
      application_name: 'agentbus-presence',
      connectionTimeoutMillis: SILENCE_LIMIT_MS,
      query_timeout: SILENCE_LIMIT_MS,
    });
    this.client.on('error', (error) => this.loss.abort(error));
  }

  /** Aborts once others may have taken this worker's jobs. */
  get lost(): AbortSignal {
    return this.loss.signal;
  }

  async connect(): Promise<void> {
    await this.client.connect();
    await this.client.query(`SET idle_session_timeout = ${SILENCE_LIMIT_MS}`);
  }

  async announce(poolId: string): Promise<void> {
    await this.client.query('SELECT pg_advisory_lock(hashtextextended($1, 0))', [poolId]);
  }

  /** graphile-worker alone would leave a dead worker's jobs locked for four hours. */
  async freeJobsOfAbsentWorkers(ownPoolId: string): Promise<void> {
    await this.client.query(
      `WITH owners AS MATERIALIZED (SELECT DISTINCT locked_by FROM graphile_worker.jobs WHERE locked_by <> $1)
       SELECT graphile_worker.force_unlock_workers(ARRAY[locked_by])
       FROM owners WHERE pg_try_advisory_xact_lock(hashtextextended(locked_by, 0))`,
      [ownPoolId],
    );
  }

  async end(): Promise<void> {
    this.loss.abort();
    await this.client.end().catch(() => undefined);
  }
}
