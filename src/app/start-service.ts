import { setTimeout as sleep } from 'node:timers/promises';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Config } from '../platform/config/config.js';
import { Database } from '../platform/database/database.js';
import { JobWorker } from '../platform/jobs/job-worker.js';
import { createLogger } from '../platform/logger.js';
import { createApp } from './create-app.js';
import { ENTITIES } from './entities.js';
import { prepareFirstUse } from './first-use.js';
import { startLocalAgentIfNeeded } from './local-agent-thread.js';
import { Readiness } from './monitoring/readiness.js';
import { openDatabase } from './open-database.js';
import { assertPortIsFree, assertRowSecurityBinds, loadSigningKeys, prepareDataDir } from './preflight.js';

export interface Service {
  app: NestFastifyApplication;
  /** Undefined when it does not listen. */
  url?: string;
  servesApi: boolean;
  usesLocalAgent: boolean;
  /** The local profile's key, when the settings gave none. */
  madeKey?: string;
  /** Drains requests and jobs, then stops the database if it is a private one. */
  stop(): Promise<void>;
}

export interface Roles {
  api: boolean;
  worker: boolean;
}

export async function startService(settings: Config, roles: Roles): Promise<Service> {
  const portSetting = roles.api ? 'PORT' : 'WORKER_PORT';
  await assertPortIsFree(settings, portSetting);
  prepareDataDir(settings);
  const signingKeys = loadSigningKeys(settings);
  const logger = createLogger(settings.LOG_LEVEL);

  const undo: (() => Promise<void>)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    const localAgent = await startLocalAgentIfNeeded(settings);
    undo.push(async () => localAgent?.stop());
    const server = await openDatabase(settings);
    undo.push(() => server.stop());
    const config: Config = { ...settings, ...localAgent?.settings, DATABASE_URL: server.url };
    const database = await Database.connect(server.url, config.DATABASE_POOL_SIZE, ENTITIES);
    undo.push(() => database.close());
    await assertRowSecurityBinds(database, config, logger);

    const app = await createApp({ config, logger, database, signingKeys }, roles);
    undo.push(() => drain(app, config.SHUTDOWN_GRACE_MS));
    const madeKey = await prepareFirstUse(app, config);
    if (roles.worker) app.get(JobWorker).start();
    const port = config[portSetting];
    if (port !== undefined) {
      await app.listen(port, config.HOST);
      undo.push(() => giveNotice(app, config.SHUTDOWN_NOTICE_MS));
    }
    return {
      app,
      url: port === undefined ? undefined : await app.getUrl(),
      servesApi: roles.api,
      usesLocalAgent: localAgent !== undefined,
      madeKey,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** A load balancer needs time to see the failing probe, and sends requests until it has. */
async function giveNotice(app: NestFastifyApplication, noticeMs: number): Promise<void> {
  app.get(Readiness).withdraw();
  await sleep(noticeMs);
}

async function drain(app: NestFastifyApplication, graceMs: number): Promise<void> {
  const server = app.getHttpServer();
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const cutOff = setTimeout(() => server.closeAllConnections(), graceMs);
  // Requests and jobs drain side by side, within the one grace period.
  await Promise.all([app.getHttpAdapter().close(), app.get(JobWorker).stop()]);
  clearInterval(sweep);
  clearTimeout(cutOff);
  await app.close();
}
