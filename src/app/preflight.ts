// What must hold before the service starts. Each failure is one line that says what to change.
import { accessSync, constants, mkdirSync } from 'node:fs';
import type { Config } from '../platform/config/config.js';
import type { Database } from '../platform/database/database.js';
import { NO_SCOPE } from '../platform/database/transaction.js';
import { codeOf, SetupError } from '../platform/errors/errors.js';
import { freePort } from '../platform/free-port.js';
import type { Logger } from '../platform/logger.js';
import { SigningKeys } from '../platform/signing/signing-keys.js';

export async function assertPortIsFree(config: Config, setting: 'PORT' | 'WORKER_PORT'): Promise<void> {
  const { HOST, [setting]: port } = config;
  if (port === undefined) return;
  try {
    await freePort(port, HOST);
  } catch (error) {
    const code = codeOf(error);
    if (code === 'EADDRINUSE') throw new SetupError(`Port ${port} is in use. Set ${setting} to a free one.`);
    throw new SetupError(
      `Cannot listen on ${HOST}:${port} (${code}). Change ${code === 'EACCES' ? setting : 'HOST'}.`,
    );
  }
}

export function prepareDataDir({ DATA_DIR }: Config): void {
  try {
    mkdirSync(DATA_DIR, { recursive: true });
    accessSync(DATA_DIR, constants.W_OK);
  } catch (error) {
    throw new SetupError(
      `Cannot write to ${DATA_DIR} (${codeOf(error)}). Set DATA_DIR to a folder of your own.`,
    );
  }
}

export function loadSigningKeys(config: Config): SigningKeys {
  const keys = new SigningKeys(config);
  if (config.AGENTBUS_PROFILE === 'local') keys.ensureFirstKey();
  if (keys.isEmpty) {
    throw new SetupError(
      `No signing key in ${keys.directory}. Run "agentbus signing-key rotate", or set SIGNING_KEYS_DIR.`,
    );
  }
  return keys;
}

export async function assertRowSecurityBinds(
  database: Database,
  config: Config,
  logger: Logger,
): Promise<void> {
  const bypassing = await database.query(
    NO_SCOPE,
    `SELECT FROM pg_roles WHERE rolname = current_user AND (rolsuper OR rolbypassrls)`,
  );
  if (bypassing.length === 0) return;
  const fault =
    'The role in DATABASE_URL bypasses row security. Use one with neither SUPERUSER nor BYPASSRLS.';
  if (config.AGENTBUS_PROFILE === 'production') throw new SetupError(fault);
  logger.warn(fault);
}
