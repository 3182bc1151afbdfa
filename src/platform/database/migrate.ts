import { readdirSync, readFileSync } from 'node:fs';
import { Logger, runMigrations as migrateJobQueue } from 'graphile-worker';
import { DataSource, MigrationExecutor, type MigrationInterface, type QueryRunner } from 'typeorm';
import { codeOf, messageOf, SetupError } from '../errors/errors.js';
import { projectPath } from '../project-files.js';

const OLDEST_POSTGRES = 15;

/** Brings the database up to date, and returns the migrations that it applied. Instances take turns. */
export async function migrate(url: string): Promise<string[]> {
  const dataSource = await connect(url);
  const runner = dataSource.createQueryRunner();
  try {
    await assertSupported(runner);
    await runner.query(`SELECT pg_advisory_lock(hashtext('agentbus migrations'))`);
    await migrateJobQueue({ connectionString: url, logger: new Logger(() => () => undefined) });
    // Under forced row security, a backfill without this would silently touch no row.
    await runner.query(`SET agentbus.everything = 'on'`);
    const executor = new MigrationExecutor(dataSource, runner);
    await assertNotNewer(executor, dataSource);
    return (await executor.executePendingMigrations()).map((migration) => migration.name);
  } catch (error) {
    if (codeOf(error) !== '42501') throw error;
    throw new SetupError(`The role in DATABASE_URL must own its database: ${messageOf(error)}.`);
  } finally {
    await runner.release();
    await dataSource.destroy();
  }
}

async function connect(url: string): Promise<DataSource> {
  const migrations = readdirSync(projectPath('migrations'))
    .filter((file) => file.endsWith('.sql'))
    .map(sqlMigration);
  try {
    return await new DataSource({
      type: 'postgres',
      url,
      migrations,
      installExtensions: false,
      connectTimeoutMS: 10_000,
    }).initialize();
  } catch (error) {
    throw new SetupError(
      `Cannot connect to PostgreSQL (${messageOf(error) || codeOf(error)}). Check DATABASE_URL.`,
    );
  }
}

function sqlMigration(file: string): new () => MigrationInterface {
  return class {
    // TypeORM orders migrations by the last 13 digits of their names.
    readonly name = `${file}@${String(parseInt(file, 10)).padStart(13, '0')}`;

    async up(runner: QueryRunner): Promise<void> {
      await runner.query(readFileSync(projectPath('migrations', file), 'utf8'));
    }

    down(): Promise<void> {
      return Promise.reject(new Error('Migrations only go forward; restore a backup to go back'));
    }
  };
}

async function assertSupported(runner: QueryRunner): Promise<void> {
  const [server] = (await runner.query(
    `SELECT current_setting('server_version_num')::int / 10000 AS major, getdatabaseencoding() AS encoding`,
  )) as [{ major: number; encoding: string }];
  if (server.major < OLDEST_POSTGRES) {
    throw new SetupError(`DATABASE_URL names PostgreSQL ${server.major}; use ${OLDEST_POSTGRES} or later.`);
  }
  // SQL_ASCII stores bytes as they come, so UTF-8 text survives it.
  if (!['UTF8', 'SQL_ASCII'].includes(server.encoding)) {
    throw new SetupError(
      `DATABASE_URL names a ${server.encoding} database; create one with ENCODING 'UTF8'.`,
    );
  }
}

async function assertNotNewer(executor: MigrationExecutor, dataSource: DataSource): Promise<void> {
  const known = new Set(dataSource.migrations.map((migration) => migration.name));
  const unknown = (await executor.getExecutedMigrations()).find((migration) => !known.has(migration.name));
  if (unknown) {
    throw new SetupError(`A later release has migrated this database (${unknown.name}). Run that release.`);
  }
}
