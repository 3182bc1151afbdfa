import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startService } from '../../src/app/start-service.js';
import { loadConfig } from '../../src/platform/config/config.js';
import { ApiClient } from './api-client.js';
import { createTestDatabase } from './test-database.js';

export const ADMIN_KEY = 'test-admin-key-0123456789';

export type TestService = Awaited<ReturnType<typeof startTestService>>;

/** The whole service in this process, on its own database and port. `admin` has every permission and the demo hotel. */
export async function startTestService(settings: Record<string, string> = {}) {
  const db = await createTestDatabase();
  const dataDir = mkdtempSync(join(tmpdir(), 'agentbus-test-'));
  const env = {
    PORT: '0',
    DATA_DIR: dataDir,
    DATABASE_URL: db.url,
    BOOTSTRAP_API_KEY: ADMIN_KEY,
    LOG_LEVEL: process.env.TEST_LOG_LEVEL ?? 'silent',
    SHUTDOWN_GRACE_MS: '1000',
    ...settings,
  };
  const config = loadConfig(env);
  const service = await startService(config, { api: true, worker: config.RUN_WORKER });
  const url = service.url!;
  return {
    url,
    app: service.app,
    db,
    dataDir,
    /** The settings, for a second process on the same data. */
    env,
    admin: new ApiClient(url, ADMIN_KEY),
    anonymous: new ApiClient(url),
    async stop() {
      await service.stop();
      await db.drop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/** One service for the surrounding file or `describe`. Its fields can be used from `beforeAll` on. */
export function useTestService(
  settings: Record<string, string> | (() => Record<string, string>) = {},
): TestService {
  const service = {} as TestService;
  beforeAll(async () =>
    Object.assign(service, await startTestService(typeof settings === 'function' ? settings() : settings)),
  );
  afterAll(() => service.stop());
  return service;
}
