import type { PoolClient, QueryResultRow } from 'pg';
import type { EntityManager } from 'typeorm';
import { sha256Hex } from '../hashing.js';

/** Whose rows a transaction may see. Row-level security hides all others. */
export interface Scope {
  hotelId?: string;
  account?: string;
  /** For housekeeping and administration, across all hotels and accounts. */
  everything?: true;
}

/** For tables that belong to no hotel or account, such as `api_keys`. */
export const NO_SCOPE: Scope = {};
export const EVERYTHING: Scope = { everything: true };

/** Without `save` and `remove`, which would open and commit a transaction of their own. */
export type Entities = Omit<EntityManager, 'save' | 'remove' | 'transaction' | 'getRepository'>;

const statementNames = new Map<string, string>();

/** What is sent on the connection before the current turn ends leaves in one write, which saves many system calls. */
export function gatherWrites({ connection: { stream } }: PoolClient): void {
  if (stream.writableCorked > 0) return;
  stream.cork();
  queueMicrotask(() => process.nextTick(() => stream.uncork()));
}

/** Statements are prepared once for each connection, so `sql` must be a constant, with all values in `params`. */
export async function runStatement<Row extends QueryResultRow>(
  client: PoolClient,
  sql: string,
  params: unknown[] = [],
): Promise<Row[]> {
  let name = statementNames.get(sql);
  if (name === undefined) {
    name = sha256Hex(sql).slice(0, 24);
    statementNames.set(sql, name);
  }
  gatherWrites(client);
  return (await client.query<Row>({ name, text: sql, values: params })).rows;
}

export class Transaction {
  readonly commitListeners: (() => void)[] = [];

  constructor(
    readonly scope: Scope,
    readonly entities: Entities,
    private readonly client: PoolClient,
  ) {}

  /** Connections are pipelined: queries that are started together share one round trip, and run in order. */
  query<Row extends QueryResultRow>(sql: string, params?: unknown[]): Promise<Row[]> {
    return runStatement<Row>(this.client, sql, params);
  }

  /** For a statement that always gives a row, such as a count or an INSERT with RETURNING. */
  async queryOne<Row extends QueryResultRow>(sql: string, params?: unknown[]): Promise<Row> {
    const [row] = await this.query<Row>(sql, params);
    if (row === undefined) throw new Error('The statement gave no row');
    return row;
  }

  afterCommit(listener: () => void): void {
    this.commitListeners.push(listener);
  }
}
