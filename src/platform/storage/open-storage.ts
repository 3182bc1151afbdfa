import { join } from 'node:path';
import type { Config } from '../config/config.js';
import type { Logger } from '../logger.js';
import { FolderStorage } from './folder-storage.js';
import { type ObjectStorage, StorageUnavailable } from './object-storage.js';

export async function openStorage(config: Config, logger: Logger): Promise<ObjectStorage> {
  if (!config.S3_BUCKET) return new FolderStorage(join(config.DATA_DIR, 'mail'));
  // The client is large, so only those who use it load it.
  const { S3Storage } = await import('./s3-storage.js');
  const storage = new S3Storage(config);
  await storage.checkBucket().catch((error: unknown) => {
    // Logs can be read without it, so an outage does not stop the start.
    if (!(error instanceof StorageUnavailable)) throw error;
    logger.warn({ err: error.cause }, 'The S3 storage does not answer. Uploads fail until it does.');
  });
  return storage;
}
