import { ENTITIES } from '../../../src/app/entities.js';
import { Database } from '../../../src/platform/database/database.js';
import { migrate } from '../../../src/platform/database/migrate.js';
import { createTestDatabase, type TestDatabase } from '../../support/test-database.js';

let db: TestDatabase;
beforeAll(async () => (db = await createTestDatabase({ migrated: false })));
afterAll(() => db.drop());

it('instances that start together apply each migration once', async () => {
  const applied = (await Promise.all([migrate(db.url), migrate(db.url), migrate(db.url)])).flat();
  expect(applied.length).toBeGreaterThan(0);
  expect(applied).toEqual((await db.sql('SELECT name FROM migrations ORDER BY id')).map((row) => row.name));
});

it('the entities map exactly the columns that the migrations make', async () => {
  await migrate(db.url);
  const columns = await db.sql(`
    SELECT concat_ws(' ', relname || '.' || attname, format_type(atttypid, null),
      CASE WHEN NOT attnotnull THEN 'null' END, CASE WHEN attnum = ANY (conkey) THEN 'key' END) AS line
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
    LEFT JOIN pg_constraint ON conrelid = pg_class.oid AND contype = 'p'
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname <> 'migrations'`);

  const database = await Database.connect(db.url, 1, ENTITIES);
  const { entityMetadatas, driver } = database.dataSource;
  const mapped = entityMetadatas.flatMap((entity) =>
    entity.columns.map((column) =>
      [
        `${entity.tableName}.${column.databaseName}`,
        driver.normalizeType(column) + (column.isArray ? '[]' : ''),
        column.isNullable && 'null',
        column.isPrimary && 'key',
      ]
        .filter(Boolean)
        .join(' '),
    ),
  );
  await database.close();
  expect(mapped.sort()).toEqual(columns.map((column) => column.line).sort());
});

it('row security is forced on every table but these, which belong to no hotel', async () => {
  await migrate(db.url);
  const open = await db.sql(`
    SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
      AND NOT (relrowsecurity AND relforcerowsecurity AND EXISTS (SELECT FROM pg_policy WHERE polrelid = pg_class.oid))
    ORDER BY 1`);
  expect(open.map((table) => table.relname)).toEqual(['api_keys', 'hotels', 'job_lanes', 'migrations']);
});

it('refuses a database that a later release has migrated', async () => {
  await migrate(db.url);
  await db.sql(`INSERT INTO migrations (timestamp, name) VALUES (9999, '9999-future.sql@0000000009999')`);
  await expect(migrate(db.url)).rejects.toThrow(/later release/);
});
