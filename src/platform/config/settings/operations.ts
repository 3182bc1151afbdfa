import { z } from 'zod';
import { flag, httpUrl, wholeNumber } from '../setting-types.js';

const word = z.string().regex(/^[\x21-\x7e]{1,512}$/, 'must be up to 512 ASCII characters, with no spaces');
const urlWithoutPassword = httpUrl().refine(
  (url) => !/^[^/]*\/\/[^/]*@/.test(url),
  'must have no user name or password',
);

export const operationsSettings = {
  S3_BUCKET: z
    .string()
    .regex(/^[\w.-]{3,255}$/, "must be a bucket's name alone, with no s3:// or path")
    .optional(),
  S3_ENDPOINT: urlWithoutPassword.optional(),
  S3_REGION: z
    .string()
    .regex(/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/i, 'must be a name such as eu-west-1')
    .default('us-east-1'),
  S3_ACCESS_KEY_ID: word.optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_PREFIX: z
    .string()
    .regex(/^([\w-][\w.-]*\/)+$/, 'must be a path that ends in a slash, such as agentbus/mail/')
    .default(''),
  S3_PATH_STYLE: flag().optional(),
  S3_TIMEOUT_MS: wholeNumber(1, 3_600_000).default(60_000),

  OIDC_JWKS_URL: urlWithoutPassword.optional(),
  OIDC_ISSUER: z.string().optional(),
  OIDC_AUDIENCE: z.string().optional(),
  OIDC_ACCOUNT_CLAIM: z.string().default('sub'),
  OIDC_PERMISSIONS_CLAIM: z.string().default('permissions'),
  OIDC_HOTELS_CLAIM: z.string().default('hotel_ids'),

  RATE_LIMIT_PER_MINUTE: wholeNumber(0, 60_000_000).default(600_000),

  METRICS_TOKEN: word.min(16, 'must have 16 characters or more').optional(),
  WORKER_PORT: wholeNumber(0, 65_535).optional(),
  SHUTDOWN_NOTICE_MS: wholeNumber(0, 3_600_000).default(0),
};

type Given = Partial<z.infer<z.ZodObject<typeof operationsSettings>>>;
type Name = keyof Given;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function operationsFaults(given: Given): string[] {
  const jwks = URL.parse(given.OIDC_JWKS_URL ?? '');
  return [
    ...halfSet(given, ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'], ['S3_ENDPOINT']),
    ...halfSet(given, ['OIDC_JWKS_URL', 'OIDC_ISSUER', 'OIDC_AUDIENCE']),
    // Whoever can alter the key set on its way can sign in as anyone.
    ...(jwks?.protocol === 'http:' && !LOOPBACK.test(jwks.hostname)
      ? ['OIDC_JWKS_URL must be an https:// URL, unless it is on loopback']
      : []),
  ];
}

/** A feature needs all of `needed`, once any of them or of `optional` is set. */
function halfSet(given: Given, needed: Name[], optional: Name[] = []): string[] {
  const set = [...needed, ...optional].find((name) => given[name] !== undefined);
  if (!set) return [];
  // An invalid setting is absent from `given`, and has been reported already.
  return needed
    .filter((name) => name in given && given[name] === undefined)
    .map((name) => `${name} must be set, because ${set} is`);
}
