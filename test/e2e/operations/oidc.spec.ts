import { randomUUID } from 'node:crypto';
import { exportJWK, exportSPKI, generateKeyPair, type JWK, SignJWT, UnsecuredJWT } from 'jose';
import { DEMO_HOTEL_ID } from '../../../src/hotel-scope/demo-hotel.js';
import { ApiClient, refusal } from '../../support/api-client.js';
import { eventually } from '../../support/eventually.js';
import { useLoopbackServer } from '../../support/loopback-server.js';
import { bookingMail, getLog, postMail, replayMail } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

const ISSUER = 'https://id.example';
const HOTELS = 'https://agentbus.example/hotels';
const INVALID = [401, 'auth_invalid_credentials'];

const published: JWK[] = [];
let outage: [number, string] | 'cut' | undefined;
const provider = useLoopbackServer((_, response) => {
  if (outage === 'cut') return void response.destroy();
  const [status, body] = outage ?? [200, JSON.stringify({ keys: published })];
  response.writeHead(status).end(body);
});

const settings = () => ({
  OIDC_JWKS_URL: `${provider.url}/keys`,
  OIDC_ISSUER: ISSUER,
  OIDC_AUDIENCE: 'agentbus',
  OIDC_ACCOUNT_CLAIM: 'team',
  OIDC_PERMISSIONS_CLAIM: 'realm_access.roles',
  OIDC_HOTELS_CLAIM: HOTELS,
});

async function newKey(alg: string, { publish = true } = {}) {
  const key = { alg, kid: randomUUID() as string | undefined, ...(await generateKeyPair(alg)) };
  if (publish) published.push({ ...(await exportJWK(key.publicKey)), kid: key.kid });
  return key;
}

let rsa: Awaited<ReturnType<typeof newKey>>;
beforeAll(async () => void (rsa = await newKey('RS256')));

const inSeconds = (seconds: number) => Math.floor(Date.now() / 1000) + seconds;
const claimsWith = (changes: object = {}) => ({
  iss: ISSUER,
  aud: ['another-app', 'agentbus'],
  exp: inSeconds(3600),
  sub: 'user-7',
  team: 'qa',
  realm_access: { roles: ['offline_access', 'SYSTEM_DEBUG_EML_RUN'] },
  [HOTELS]: [DEMO_HOTEL_ID],
  ...changes,
});
const tokenWith = (changes?: object, { alg, kid, privateKey } = rsa) =>
  new SignJWT(claimsWith(changes)).setProtectedHeader({ alg, kid }).sign(privateKey);

describe('an OIDC token', () => {
  const service = useTestService(settings);
  const holding = (token: string) => new ApiClient(service.url, token);
  const me = (token: string) => holding(token).get('/api/me');

  it('acts for its account and hotel, is audited by its subject, and works beside keys', async () => {
    const user = holding(await tokenWith());
    const { replay_id, hotel_id } = await replayMail(user);
    expect(hotel_id).toBe(DEMO_HOTEL_ID);
    expect(await service.admin.auditOf(replay_id)).toContainEqual(
      expect.objectContaining({ action: 'lifecycle_log.read', account: 'qa', credential_id: 'oidc:user-7' }),
    );
    const colleague = await service.admin.newCaller('qa', ['SYSTEM_DEBUG_EML_RUN'], [DEMO_HOTEL_ID]);
    expect((await getLog(colleague, replay_id)).status).toBe(200);
    expect((await getLog(holding(await tokenWith({ team: 'other' })), replay_id)).status).toBe(404);
    expect(refusal(await user.get('/api/admin/hotels'))).toEqual([403, 'forbidden']);
  });

  it.each(['ES256', 'PS384', 'EdDSA', 'RS256'])(
    'may be signed with a %s key that was just added',
    async (alg) => {
      const key = await newKey(alg);
      const [named, unnamed] = [await tokenWith({}, key), await tokenWith({}, { ...key, kid: undefined })];
      await eventually(async () => (await me(named)).status === 200);
      expect((await me(unnamed)).status).toBe(200);
    },
  );

  it('may list permissions and hotels in one text', async () => {
    const changes = { realm_access: { roles: 'openid SYSTEM_ADMIN' }, [HOTELS]: DEMO_HOTEL_ID.toUpperCase() };
    expect((await me(await tokenWith(changes))).body.data).toMatchObject({
      permissions: ['SYSTEM_ADMIN'],
      hotels: [{ id: DEMO_HOTEL_ID }],
    });
  });

  it('gets no hotel that does not exist', async () => {
    const unknown = randomUUID();
    const user = holding(await tokenWith({ [HOTELS]: [unknown, 'the-grand', '\0'] }));
    for (const client of [user, user.withHeaders({ 'x-hotel-id': unknown })])
      expect(refusal(await postMail(client, bookingMail()))).toEqual([403, 'forbidden']);
  });

  it.each([
    ['expired', { exp: inSeconds(-60) }, 'expired'],
    ['without an expiry', { exp: undefined }, '"exp" is missing'],
    ['not valid yet', { nbf: inSeconds(3600) }, '"nbf"'],
    ['of another issuer', { iss: 'https://other.example' }, '"iss"'],
    ['for another audience', { aud: 'another-app' }, '"aud"'],
    ['without an account', { team: undefined }, '"team"'],
    ['with a blank account', { team: ' ' }, '"team"'],
    ['with NUL in its account', { team: 'q\0a' }, '"team"'],
    ['with half a character in its account', { team: 'qa\ud800' }, '"team"'],
    ['with an endless account', { team: 'q'.repeat(3000) }, '"team"'],
    ['with NUL in its subject', { sub: '\0' }, '"sub"'],
    ['with permissions of the wrong type', { realm_access: { roles: { SYSTEM_ADMIN: true } } }, 'roles'],
    ['with hotels of the wrong type', { [HOTELS]: [7] }, 'hotels'],
  ])('is refused when it is %s', async (_, changes, reason) => {
    const answer = await me(await tokenWith(changes));
    expect(refusal(answer)).toEqual(INVALID);
    expect(answer.body.error.message).toContain(reason);
  });

  it("is refused unless one of the provider's private keys signed it", async () => {
    const stranger = await newKey('RS256', { publish: false });
    const [header, , signature] = (await tokenWith()).split('.');
    const tokens = [
      ...[stranger.kid, rsa.kid, undefined].map((kid) => tokenWith({}, { ...stranger, kid })),
      new UnsecuredJWT(claimsWith()).encode(),
      new SignJWT(claimsWith())
        .setProtectedHeader({ alg: 'HS256', kid: rsa.kid })
        .sign(Uint8Array.from(Buffer.from(await exportSPKI(rsa.publicKey)))),
      [header, (await tokenWith({ team: 'admin' })).split('.')[1], signature].join('.'),
      'eyJ.not.json',
    ];
    for (const token of tokens) expect(refusal(await me(await token))).toEqual(INVALID);
  });
});

describe('an outage of the identity provider', () => {
  const service = useTestService(settings);

  it('is a 503 for tokens and nothing to keys, until it ends', async () => {
    const user = new ApiClient(service.url, await tokenWith());
    const outages: (typeof outage)[] = ['cut', [500, 'down'], [200, '<html>'], [200, '{"keys":7}']];
    for (outage of outages) {
      expect(refusal(await user.get('/api/me'))).toEqual([503, 'identity_provider_unavailable']);
      expect((await service.admin.get('/api/me')).status).toBe(200);
    }
    outage = undefined;
    expect((await user.get('/api/me')).status).toBe(200);
  });
});
