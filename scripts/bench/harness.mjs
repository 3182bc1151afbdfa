import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '../../dist/platform/database/migrate.js';
import { startPrivateCluster } from '../../dist/platform/postgres/private-cluster.js';
import { projectPath } from '../../dist/platform/project-files.js';

export const KEY = 'bench-key-0123456789';
export const REPLAYS = '/api/system/debug/agentbus-eml-replays';

/** Runs `work` with a fresh, migrated PostgreSQL that has its default durability, and removes it afterwards. */
export async function withDatabase(work) {
  const dataDir = mkdtempSync(join(tmpdir(), 'agentbus-bench-'));
  const cluster = await startPrivateCluster(dataDir);
  try {
    await migrate(cluster.url);
    return await work({
      dataDir,
      url: cluster.url,
      superuserUrl: cluster.superuserUrl.replace(/postgres$/, 'agentbus'),
    });
  } finally {
    await cluster.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** Starts a Node program, and waits for the first URL that it prints. */
export async function startProcess(args, env = {}) {
  const child = spawn(process.execPath, args, {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const printed = /http:\/\/[\d.]+:\d+/.exec(text);
      if (printed) resolve(printed[0]);
    });
    exited.then(() => reject(new Error(`${args.join(' ')} did not start`)));
  });
  return { url, pid: child.pid, exited, stop: (signal = 'SIGTERM') => (child.kill(signal), exited) };
}

/** `agentbus serve` as a process of its own. `call` fetches with the key, and throws on an error status. */
export async function startServer(database, settings = {}) {
  const server = await startProcess([projectPath('dist/cli/main.js'), 'serve'], {
    PORT: '0',
    DATA_DIR: database.dataDir,
    DATABASE_URL: database.url,
    BOOTSTRAP_API_KEY: KEY,
    LOG_LEVEL: 'warn',
    ...settings,
  });
  const call = async (path, init = {}) => {
    const response = await fetch(server.url + path, {
      ...init,
      headers: { 'x-api-key': KEY, ...init.headers },
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response;
  };
  return { ...server, call };
}

export async function withServer(database, settings, work) {
  const server = await startServer(database, settings);
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}

export async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))];
}

export async function medianMilliseconds(times, work) {
  const samples = [];
  for (let round = 0; round < times; round++) samples.push(await millisecondsOf(work));
  return percentile(samples, 0.5);
}

/** Calls `work(index)` for each index below `count`, `width` at a time. */
export async function inParallel(count, width, work) {
  let next = 0;
  await Promise.all(
    Array.from({ length: width }, async () => {
      while (next < count) await work(next++);
    }),
  );
}

/** A process's resident memory in MB, now (`VmRSS`) or at its peak (`VmHWM`). Linux only. */
export function memoryOf(pid, figure = 'VmRSS') {
  return (
    Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024
  );
}
