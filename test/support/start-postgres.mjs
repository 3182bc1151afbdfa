// Starts one private PostgreSQL for the whole run, with a migrated template that each test file clones.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

// Jest compiles what this file imports statically; the build is loaded as Node would load it.
const importBuilt = (path) =>
  new Function('url', 'return import(url)')(pathToFileURL(join('dist', path)).href);

export default async function startPostgres() {
  const { startPrivateCluster } = await importBuilt('platform/postgres/private-cluster.js');
  const { migrate } = await importBuilt('platform/database/migrate.js');
  const dataDir = mkdtempSync(join(tmpdir(), 'agentbus-test-'));
  const cluster = await startPrivateCluster(dataDir);
  await migrate(cluster.url);
  process.env.TEST_TEMPLATE_URL = cluster.url;
  process.env.TEST_SUPERUSER_URL = cluster.superuserUrl;
  globalThis.testPostgres = { cluster, dataDir };
}
