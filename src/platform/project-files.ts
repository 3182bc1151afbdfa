import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file is two folders below the package root, in `src` and in `dist` alike.
const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

/** A file that ships with the package, wherever that is installed. */
export function projectPath(...segments: string[]): string {
  return join(root, ...segments);
}

/** The version, and a fingerprint of the source that was built. */
export function buildId(): string {
  return `${packageVersion()}+${readFileSync(projectPath('dist', 'build-stamp'), 'utf8').slice(0, 12)}`;
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(projectPath('package.json'), 'utf8')) as { version: string }).version;
}
