// A process of its own that keeps PostgreSQL running for as long as its parent lives.
// The parent's end closes stdin, also after `kill -9`, so the server is never left orphaned.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ClusterSite, spawnInCluster } from './cluster-command.js';

const RESTART_PAUSE_MS = 1000;
const { site, port } = JSON.parse(process.argv[2] ?? '') as { site: ClusterSite; port: number };

let server: ChildProcess | undefined;
let stopping = false;

function stop(): void {
  stopping = true;
  server?.kill('SIGINT');
}

async function supervise(): Promise<void> {
  const settings = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    'max_connections=200',
  ];
  // Failed statements and their details can hold mail text.
  settings.push('log_min_error_statement=panic', 'log_error_verbosity=terse', 'log_checkpoints=off');
  while (!stopping) {
    server = spawnInCluster(site, 'postgres', (home) => [
      '-D',
      `${home}/data`,
      ...settings.flatMap((s) => ['-c', s]),
    ]);
    await once(server, 'exit');
    if (!stopping) await sleep(RESTART_PAUSE_MS);
  }
  if (site.binaries.copy) rmSync(site.binaries.copy, { recursive: true, force: true });
  process.exit(0);
}

process.stdin.on('close', stop).resume();
process.on('SIGTERM', stop);
void supervise();
