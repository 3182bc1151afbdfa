import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Binaries } from './binaries.js';
import { canEnter, type ServerUser } from './server-user.js';

export interface ClusterSite {
  /** Holds the cluster's data folder and its log. */
  home: string;
  binaries: Binaries;
  user: ServerUser;
}

export const LOG_FILE = 'postgres.log';

/**
 * Runs a PostgreSQL program as the server's user. That user may be barred from a parent of `home`, such as
 * /root, so on Linux the folder is handed over as an open descriptor instead of loosening anyone's permissions.
 */
export function spawnInCluster(
  site: ClusterSite,
  program: string,
  args: (home: string) => string[],
): ChildProcess {
  const log = openSync(join(site.home, LOG_FILE), 'a', 0o600);
  const folder = openSync(site.home, 'r');
  const home = canEnter(site.user, site.home) ? site.home : '/proc/self/fd/3';
  try {
    return spawn(join(site.binaries.directory, program), args(home), {
      ...site.user,
      cwd: '/',
      env: { PATH: process.env.PATH, LC_ALL: 'C' },
      stdio: ['ignore', log, log, folder],
    });
  } finally {
    closeSync(log);
    closeSync(folder);
  }
}
