// How to reach a private cluster. It is kept beside the data, so that other commands can join a running one.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';

export interface ClusterRecord {
  password: string;
  superuserPassword: string;
  port: number;
  ownerPid: number;
}

const FILE = 'cluster.json';

export function readRecord(home: string): ClusterRecord | undefined {
  const file = join(home, FILE);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as ClusterRecord) : undefined;
}

export function writeRecord(home: string, record: ClusterRecord): void {
  const draft = join(home, `${FILE}.new`);
  writeFileSync(draft, JSON.stringify(record), { mode: 0o600, flush: true });
  renameSync(draft, join(home, FILE));
}

export function urlsOf({ password, superuserPassword, port }: ClusterRecord): {
  url: string;
  superuserUrl: string;
} {
  return {
    url: `postgres://agentbus:${password}@127.0.0.1:${port}/agentbus`,
    superuserUrl: `postgres://postgres:${superuserPassword}@127.0.0.1:${port}/postgres`,
  };
}

export async function asSuperuser(
  record: ClusterRecord,
  work: (client: Client) => Promise<unknown>,
): Promise<void> {
  const client = new Client({ connectionString: urlsOf(record).superuserUrl, connectionTimeoutMillis: 5000 });
  client.on('error', () => undefined);
  await client.connect();
  await work(client).finally(() => client.end());
}

export function answers(record: ClusterRecord): Promise<boolean> {
  return asSuperuser(record, (client) => client.query('SELECT')).then(
    () => true,
    () => false,
  );
}
