import { spawnSync } from 'node:child_process';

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
