import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';

export interface ServerUser {
  uid?: number;
  gid?: number;
}

const NOBODY = 65_534;

/** PostgreSQL refuses to run as root, so root hands it to `postgres`, or else to `nobody`. */
export function serverUser(): ServerUser {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag: string): number =>
    parseInt(spawnSync('id', [flag, 'postgres'], { encoding: 'utf8' }).stdout, 10) || NOBODY;
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export function canEnter(user: ServerUser, directory: string): boolean {
  return user.uid === undefined || spawnSync('/bin/sh', ['-c', 'cd "$0"', directory], user).status === 0;
}

/** PostgreSQL insists on owning its data and on being alone with it, and a copy or a restore loses both. */
export function handOver(home: string, { uid, gid }: ServerUser): void {
  if (existsSync(join(home, 'data'))) chmodSync(join(home, 'data'), 0o700);
  // A server that is still shutting down may remove a file meanwhile, so the result is left to its successor to judge.
  if (uid !== undefined) spawnSync('chown', ['-hR', `${uid}:${gid}`, home]);
}
