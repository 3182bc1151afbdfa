import { mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeOf } from '../errors/errors.js';
import { ObjectStorage, StorageUnavailable } from './object-storage.js';

/** Ends the name of a file until it is whole. A killed process leaves it behind. */
const PARTIAL = '.partial';

export class FolderStorage extends ObjectStorage {
  constructor(private readonly root: string) {
    super();
  }

  async put(key: string, bytes: Buffer): Promise<void> {
    const path = join(this.root, key);
    const partial = path + PARTIAL;
    try {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(partial, bytes, { mode: 0o600, flush: true });
      await rename(partial, path);
      // The new name survives a power cut only once its folder is synced.
      const folder = await open(dirname(path));
      await folder.sync().finally(() => folder.close());
    } catch (error) {
      await rm(partial, { force: true }).catch(() => undefined);
      throw new StorageUnavailable(error);
    }
  }

  async get(key: string): Promise<Buffer | null> {
    try {
      return await readFile(join(this.root, key));
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return null;
      throw new StorageUnavailable(error);
    }
  }

  async delete(key: string): Promise<void> {
    try {
      for (const name of [key, key + PARTIAL]) await rm(join(this.root, name), { force: true });
    } catch (error) {
      throw new StorageUnavailable(error);
    }
  }
}
