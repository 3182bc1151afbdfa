import { type DynamicModule, Module } from '@nestjs/common';
import { type Config, CONFIG } from './config/config.js';
import { Database } from './database/database.js';
import { JobWorker } from './jobs/job-worker.js';
import { type Logger, LOGGER } from './logger.js';
import { SigningKeys } from './signing/signing-keys.js';
import { ObjectStorage } from './storage/object-storage.js';
import { openStorage } from './storage/open-storage.js';

export interface Platform {
  config: Config;
  logger: Logger;
  database: Database;
  signingKeys: SigningKeys;
}

@Module({})
export class PlatformModule {
  static of({ config, logger, database, signingKeys }: Platform): DynamicModule {
    const providers = [
      { provide: CONFIG, useValue: config },
      { provide: LOGGER, useValue: logger },
      { provide: Database, useValue: database },
      { provide: SigningKeys, useValue: signingKeys },
      { provide: ObjectStorage, useFactory: () => openStorage(config, logger) },
      JobWorker,
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
