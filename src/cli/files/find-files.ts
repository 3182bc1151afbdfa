import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';

export const LOG_SUFFIX = '.log.json';
export const LABELS_FILE = 'labels.json';

/** Any JSON file may be a log: the page and curl name them in their own ways. */
export function isLogName(name: string): boolean {
  return /\.json$/i.test(name) && name !== LABELS_FILE;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/**
 * The named files, and those within the named folders in name order, each once. Hidden files are left out.
 * A name that cannot be read is kept, so that it fails by itself and not the whole batch.
 */
export async function findFiles(paths: string[], wanted: (name: string) => boolean): Promise<string[]> {
  const found = new Map<string, string>();
  for (const path of paths) {
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    for (const file of isFolder ? await filesWithin(path, wanted) : [path]) found.set(resolve(file), file);
  }
  return [...found.values()];
}

async function filesWithin(folder: string, wanted: (name: string) => boolean): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [folder];
  const files: string[][] = [];
  for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
    if (entry.name.startsWith('.')) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) files.push(await filesWithin(path, wanted));
    else if (wanted(entry.name)) files.push([path]);
  }
  return files.flat();
}
