import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { escapeLiteral } from 'pg';
import { SetupError } from '../errors/errors.js';
import { freePort } from '../free-port.js';
import { projectPath } from '../project-files.js';
import { type Binaries, findBinaries } from './binaries.js';
import { type ClusterSite, LOG_FILE, spawnInCluster } from './cluster-command.js';
import {
  answers,
  asSuperuser,
  type ClusterRecord,
  readRecord,
  urlsOf,
  writeRecord,
} from './cluster-record.js';
import { handOver, type ServerUser, serverUser } from './server-user.js';
import { withStartLock } from './start-lock.js';

export interface PrivateCluster {
  /** For the role that owns the database. It is no superuser, so row security binds it. */
  url: string;
  superuserUrl: string;
  stop(): Promise<void>;
}

type BinariesChoice = (user: ServerUser, dataMajor?: number) => Binaries;

const START_DEADLINE_MS = 120_000;
const FAILED_STARTS_TOLERATED = 10;

/** Starts the PostgreSQL in `dataDir`, making it on first use, or joins it if another command is running it. */
export function startPrivateCluster(
  dataDir: string,
  chooseBinaries: BinariesChoice = findBinaries,
): Promise<PrivateCluster> {
  const home = join(dataDir, 'postgres');
  mkdirSync(home, { recursive: true, mode: 0o700 });
  return withStartLock(home, () => joinOrStart(home, chooseBinaries));
}

async function joinOrStart(home: string, chooseBinaries: BinariesChoice): Promise<PrivateCluster> {
  const earlier = readRecord(home);
  if (earlier && (await answers(earlier))) {
    if (isAlive(earlier.ownerPid)) return { ...urlsOf(earlier), stop: () => Promise.resolve() };
    stopOrphan(home);
  }

  const user = serverUser();
  const versionFile = join(home, 'data', 'PG_VERSION');
  const dataMajor = existsSync(versionFile) ? parseInt(readFileSync(versionFile, 'utf8'), 10) : undefined;
  const site: ClusterSite = { home, user, binaries: chooseBinaries(user, dataMajor) };
  const record: ClusterRecord = {
    password: earlier?.password ?? randomBytes(24).toString('hex'),
    superuserPassword: earlier?.superuserPassword ?? randomBytes(24).toString('hex'),
    port: await freePort(),
    ownerPid: process.pid,
  };
  writeRecord(home, record);
  if (dataMajor === undefined) await initialise(site, record);
  handOver(home, user);

  const stop = startWatchdog(site, record.port);
  try {
    await untilReady(home, record);
    await createOwnerAndDatabase(record);
  } catch (error) {
    await stop();
    throw error;
  }
  return { ...urlsOf(record), stop };
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Only for a server that has just accepted our password, so its pid file is current. */
function stopOrphan(home: string): void {
  try {
    process.kill(parseInt(readFileSync(join(home, 'data', 'postmaster.pid'), 'utf8'), 10), 'SIGINT');
  } catch {
    // Its watchdog was quicker.
  }
}

/** Works in a side folder, so that an interrupted first start leaves nothing half made. */
async function initialise(site: ClusterSite, record: ClusterRecord): Promise<void> {
  const passwordFile = join(site.home, 'password');
  rmSync(join(site.home, 'new'), { recursive: true, force: true });
  writeFileSync(passwordFile, record.superuserPassword, { mode: 0o600 });
  handOver(site.home, site.user);

  const options = ['--username=postgres', '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'];
  const initdb = spawnInCluster(site, 'initdb', (home) => [
    ...options,
    `--pwfile=${home}/password`,
    `${home}/new`,
  ]);
  const [status] = (await once(initdb, 'exit')) as [number | null];
  rmSync(passwordFile);
  if (status !== 0) throw startFailure(site.home);
  renameSync(join(site.home, 'new'), join(site.home, 'data'));
}

function startWatchdog(site: ClusterSite, port: number): () => Promise<void> {
  const script = projectPath('dist', 'platform', 'postgres', 'watchdog.js');
  // Detached, so that Ctrl-C reaches only the service, which still needs its database to drain.
  const watchdog = spawn(process.execPath, [script, JSON.stringify({ site, port })], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const exited = once(watchdog, 'exit');
  return async () => {
    watchdog.stdin.destroy();
    await exited;
  };
}

async function untilReady(home: string, record: ClusterRecord): Promise<void> {
  const deadline = Date.now() + START_DEADLINE_MS;
  const failedStarts = (): number =>
    logLines(home).filter((line) => /(FATAL|PANIC): (?! the database system)/.test(line)).length;
  const failedBefore = failedStarts();
  while (!(await answers(record))) {
    if (Date.now() > deadline || failedStarts() - failedBefore > FAILED_STARTS_TOLERATED)
      throw startFailure(home);
    await sleep(50);
  }
}

function createOwnerAndDatabase(record: ClusterRecord): Promise<void> {
  return asSuperuser(record, async (client) => {
    const lacks = async (sql: string): Promise<boolean> => (await client.query(sql)).rowCount === 0;
    if (await lacks(`SELECT FROM pg_roles WHERE rolname = 'agentbus'`)) {
      await client.query(`CREATE ROLE agentbus LOGIN PASSWORD ${escapeLiteral(record.password)}`);
    }
    if (await lacks(`SELECT FROM pg_database WHERE datname = 'agentbus'`)) {
      await client.query('CREATE DATABASE agentbus OWNER agentbus');
    }
  });
}

function logLines(home: string): string[] {
  const file = join(home, LOG_FILE);
  return existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
}

function startFailure(home: string): SetupError {
  const cause = logLines(home).findLast((line) => /FATAL|PANIC|error/.test(line)) ?? 'no answer';
  return new SetupError(
    `PostgreSQL did not start (${cause}). See ${join(home, LOG_FILE)}, or set DATABASE_URL.`,
  );
}
