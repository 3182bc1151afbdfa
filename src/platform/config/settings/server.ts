import { resolve } from 'node:path';
import { z } from 'zod';
import { flag, oneOf, wholeNumber } from '../setting-types.js';

const DAY_SECONDS = 86_400;
const path = z.string().transform((value) => resolve(value));

export const serverSettings = {
  AGENTBUS_PROFILE: oneOf('local', 'production'),
  HOST: z.string(),
  PORT: wholeNumber(0, 65_535).default(3000),
  DATA_DIR: path.prefault('.data'),
  LOG_LEVEL: oneOf('silent', 'error', 'warn', 'info', 'debug').default('info'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL such as postgres://USER:PASSWORD@HOST:5432/DATABASE')
    .optional(),
  DATABASE_POOL_SIZE: wholeNumber(2, 1000).default(20),
  POSTGRES_BIN_DIR: path.optional(),
  BOOTSTRAP_API_KEY: z
    .string()
    .regex(/^[\x21-\x7e]{1,512}$/, 'must be up to 512 ASCII characters, with no spaces')
    .optional(),
  SIGNING_KEYS_DIR: path.optional(),
  ENABLE_EML_REPLAY: flag(),
  ENABLE_CLIENT_DATA: flag(),
  START_LOCAL_AGENT: flag(),
  SEED_DEMO_HOTEL: flag(),
  REPLAY_RETENTION_SECONDS: wholeNumber(1, 36_500 * DAY_SECONDS).default(30 * DAY_SECONDS),
  PURGE_INTERVAL_SECONDS: wholeNumber(1, DAY_SECONDS).default(60),
  RUN_WORKER: flag().default(true),
  WORKER_CONCURRENCY: wholeNumber(1, 1000).default(32),
  SHUTDOWN_GRACE_MS: wholeNumber(0, 3_600_000).default(8000),
};

type ServerSettings = z.infer<z.ZodObject<typeof serverSettings>>;

const SHORTEST_PRODUCTION_KEY = 16;

export function serverFaults(settings: Partial<ServerSettings>): string[] {
  if (settings.AGENTBUS_PROFILE !== 'production') return [];
  const key = settings.BOOTSTRAP_API_KEY;
  return key !== undefined && key.length < SHORTEST_PRODUCTION_KEY
    ? [`BOOTSTRAP_API_KEY must have ${SHORTEST_PRODUCTION_KEY} characters or more in the production profile`]
    : [];
}
