import { loadConfig } from '../../../src/platform/config/config.js';
import { ownCredentials } from '../../../src/super-agent-client/credentials/own-credentials.js';

const S3 = { S3_BUCKET: 'mail', S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'the-storage-secret' };
const OIDC = { OIDC_JWKS_URL: 'https://id.example/keys', OIDC_ISSUER: 'issuer', OIDC_AUDIENCE: 'agentbus' };

describe('the settings of operations', () => {
  it.each([
    [{ S3_BUCKET: 'mail' }, /S3_ACCESS_KEY_ID must be set.*S3_SECRET_ACCESS_KEY must be set/],
    [{ S3_ENDPOINT: 'https://s3.example' }, /S3_BUCKET must be set, because S3_ENDPOINT is/],
    [{ ...S3, S3_BUCKET: 's3://mail' }, /settings: S3_BUCKET must be a bucket's name alone[^;]*$/],
    [{ ...S3, S3_PREFIX: '../' }, /S3_PREFIX must be a path/],
    [{ ...OIDC, OIDC_AUDIENCE: '' }, /OIDC_AUDIENCE must be set/],
    [{ ...OIDC, OIDC_JWKS_URL: 'http://id.example/keys' }, /OIDC_JWKS_URL must be an https/],
    [{ ...OIDC, OIDC_JWKS_URL: 'http://127.0.0.1.example/keys' }, /OIDC_JWKS_URL must be an https/],
    [{ METRICS_TOKEN: 'short' }, /METRICS_TOKEN must have 16/],
  ])('refuse %j', (settings, message) => {
    expect(() => loadConfig(settings)).toThrow(message);
  });

  it('have their secrets masked when a provider echoes them', () => {
    const config = loadConfig({ ...S3, ...OIDC, METRICS_TOKEN: 'the-token-of-the-scraper' });
    expect(ownCredentials(config)).toEqual(
      expect.arrayContaining(['the-storage-secret', 'the-token-of-the-scraper']),
    );
  });
});
