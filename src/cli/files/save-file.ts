import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, rmSync } from 'node:fs';
import { link, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { codeOf } from '../../platform/errors/errors.js';
import { fileProblem } from './file-problem.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function* numberedNames(stem: string, suffix: string): Iterable<string> {
  yield stem + suffix;
  for (let number = 2; ; number++) yield `${stem}-${number}${suffix}`;
}

/** Saves under the first free name, and returns the path. The name appears only once the content is whole. */
export async function saveFile(
  folder: string,
  names: Iterable<string>,
  content: AsyncIterable<Buffer> | Buffer[],
): Promise<string> {
  const draft = join(folder, `.agentbus-${randomUUID()}.partial`);
  const discard = (): void => rmSync(draft, { force: true });
  const stop = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  let path = folder;
  try {
    await pipeline(content, createWriteStream(draft, { mode: 0o600, flush: true }));
    for (const name of names) {
      path = join(folder, name);
      if (await claim(draft, path)) return path;
    }
    throw Object.assign(new Error('The name is taken'), { code: 'EEXIST' });
  } catch (error) {
    throw fileProblem('write', path, error);
  } finally {
    if (existsSync(draft)) discard();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

/** A link never overwrites, even in a race. Memory sticks and some shares have no links. */
async function claim(draft: string, path: string): Promise<boolean> {
  try {
    await link(draft, path);
  } catch (error) {
    if (codeOf(error) === 'EEXIST' || existsSync(path)) return false;
    await rename(draft, path);
  }
  return true;
}
