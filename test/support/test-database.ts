import { randomUUID } from 'node:crypto';
import { Client } from 'pg';

function withDatabase(url: string, name: string) {
  return Object.assign(new URL(url), { pathname: `/${name}` }).href;
}

export async function runSql(url: string, sql: string, params?: unknown[]): Promise<any[]> {
  const client = new Client({ connectionString: url });
  client.on('error', () => undefined);
  await client.connect();
  try {
    const result = await client.query(sql, params);
    return [result].flat().at(-1)!.rows;
  } finally {
    await client.end();
  }
}

export type TestDatabase = Awaited<ReturnType<typeof createTestDatabase>>;

/** A database of its own on the run's PostgreSQL: a clone of the migrated template, or an empty one. */
export async function createTestDatabase({ migrated = true } = {}) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const server = process.env.TEST_SUPERUSER_URL!;
  await runSql(
    server,
    `CREATE DATABASE ${name} OWNER agentbus TEMPLATE ${migrated ? 'agentbus' : 'template0'}`,
  );
  const superuserUrl = withDatabase(server, name);
  return {
    name,
    /** For the owner, whom row security binds. */
    url: withDatabase(process.env.TEST_TEMPLATE_URL!, name),
    superuserUrl,
    /** As superuser, so it sees every row. */
    sql: (sql: string, params?: unknown[]) => runSql(superuserUrl, sql, params),
    /** As superuser with the triggers off, as someone who rewrites the database would. */
    tamper: (sql: string) => runSql(superuserUrl, `SET session_replication_role = replica; ${sql}`),
    drop: () => runSql(server, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}
