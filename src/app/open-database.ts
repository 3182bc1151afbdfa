import type { Config } from '../platform/config/config.js';
import { migrate } from '../platform/database/migrate.js';
import { SetupError } from '../platform/errors/errors.js';
import { findBinaries } from '../platform/postgres/binaries.js';
import { startPrivateCluster } from '../platform/postgres/private-cluster.js';

export interface OpenDatabase {
  url: string;
  /** The migrations that were applied just now. */
  applied: string[];
  stop(): Promise<void>;
}

/** DATABASE_URL, or in the local profile a private cluster; migrated either way. */
export async function openDatabase(config: Config): Promise<OpenDatabase> {
  const server = await locate(config);
  try {
    return { ...server, applied: await migrate(server.url) };
  } catch (error) {
    await server.stop();
    throw error;
  }
}

async function locate(config: Config): Promise<Omit<OpenDatabase, 'applied'>> {
  if (config.DATABASE_URL) return { url: config.DATABASE_URL, stop: () => Promise.resolve() };
  if (config.AGENTBUS_PROFILE === 'production')
    throw new SetupError('Set DATABASE_URL: the production profile starts no database.');
  return startPrivateCluster(config.DATA_DIR, (user, major) =>
    findBinaries(user, major, config.POSTGRES_BIN_DIR),
  );
}
