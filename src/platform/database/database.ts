import { escapeLiteral, type PoolClient, type QueryResultRow } from 'pg';
import { DataSource, type DataSourceOptions, type QueryRunner } from 'typeorm';
import { DatabaseUnavailable, isOutage } from './outages.js';
import { PooledClient } from './pooled-client.js';
import { gatherWrites, runStatement, type Scope, Transaction } from './transaction.js';

export interface TransactionOptions {
  /** Read only, and every query sees the database as it was at the first. */
  snapshot?: boolean;
}

export interface Statement {
  sql: string;
  params?: unknown[];
}

export type EntityClasses = NonNullable<DataSourceOptions['entities']>;

/** The only way to the tables: every statement runs under a scope, which ends with its transaction. */
export class Database {
  private constructor(readonly dataSource: DataSource) {}

  static async connect(url: string, poolSize: number, entities: EntityClasses): Promise<Database> {
    const dataSource = new DataSource({
      type: 'postgres',
      url,
      entities,
      poolSize,
      applicationName: 'agentbus',
      installExtensions: false,
      connectTimeoutMS: 10_000,
      // The pool drops a broken idle connection by itself, and the next use reports the outage.
      poolErrorHandler: () => undefined,
      extra: {
        Client: PooledClient,
        pipeline: true,
        keepAlive: true,
        query_timeout: 60_000,
        idleTimeoutMillis: 60_000,
        // A frozen process must not keep its row locks for ever.
        idle_in_transaction_session_timeout: 30_000,
      },
    });
    return new Database(await dataSource.initialize());
  }

  /** Never wait for a provider inside `work`, and never open a second transaction there: both starve the pool. */
  transaction<Result>(
    scope: Scope,
    work: (tx: Transaction) => Promise<Result>,
    options: TransactionOptions = {},
  ): Promise<Result> {
    return this.withConnection(async (client, runner) => {
      const tx = new Transaction(scope, runner.manager, client);
      gatherWrites(client);
      const begun = client.query(beginStatement(scope, options));
      const worked = (async () => work(tx))();
      try {
        const [, result] = await Promise.all([begun, worked]);
        // PostgreSQL answers COMMIT with ROLLBACK when `work` swallowed a statement's error.
        if ((await client.query('COMMIT')).command !== 'COMMIT')
          throw new Error('The transaction was aborted');
        tx.commitListeners.forEach((listener) => listener());
        return result;
      } catch (error) {
        await Promise.allSettled([worked]);
        await client.query('ROLLBACK').catch(() => undefined);
        throw error;
      }
    });
  }

  /** One statement in a transaction of its own, in one round trip. `sql` must be a constant. */
  async query<Row extends QueryResultRow>(scope: Scope, sql: string, params?: unknown[]): Promise<Row[]> {
    if (Object.keys(scope).length === 0)
      return this.withConnection((client) => runStatement<Row>(client, sql, params));
    const [rows] = await this.queryAll<Row>(scope, [{ sql, params }]);
    return rows as Row[];
  }

  /** Several statements in one transaction, in one round trip. */
  queryAll<Row extends QueryResultRow>(scope: Scope, statements: Statement[]): Promise<Row[][]> {
    return this.withConnection(async (client) => {
      gatherWrites(client);
      const begun = client.query(beginStatement(scope, {}));
      const results = statements.map(({ sql, params }) => runStatement<Row>(client, sql, params));
      const sent = [begun, Promise.all(results), client.query('COMMIT')] as const;
      await Promise.allSettled(sent);
      return (await Promise.all(sent))[1];
    });
  }

  async close(): Promise<void> {
    await this.dataSource.destroy();
  }

  private async withConnection<Result>(
    use: (client: PoolClient, runner: QueryRunner) => Promise<Result>,
  ): Promise<Result> {
    const runner = this.dataSource.createQueryRunner();
    try {
      const client = (await runner.connect().catch((error: unknown) => {
        throw new DatabaseUnavailable(error);
      })) as PoolClient;
      return await use(client, runner);
    } catch (error) {
      throw isOutage(error) ? new DatabaseUnavailable(error) : error;
    } finally {
      await runner.release();
    }
  }
}

/** `SET LOCAL` takes no parameters, and is much cheaper than a SELECT of `set_config`. */
function beginStatement(scope: Scope, { snapshot }: TransactionOptions): string {
  let sql = snapshot ? 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY' : 'BEGIN';
  if (scope.hotelId) sql += `;SET LOCAL agentbus.hotel_id = ${escapeLiteral(scope.hotelId)}`;
  if (scope.account) sql += `;SET LOCAL agentbus.account = ${escapeLiteral(scope.account)}`;
  if (scope.everything) sql += `;SET LOCAL agentbus.everything = 'on'`;
  return sql;
}
