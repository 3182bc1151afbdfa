import { DEMO_HOTEL_ID } from '../../../src/hotel-scope/demo-hotel.js';
import { sha256Hex } from '../../../src/platform/hashing.js';
import { ApiClient, refusal } from '../../support/api-client.js';
import { runSql } from '../../support/test-database.js';
import { ADMIN_KEY, useTestService } from '../../support/test-service.js';

const service = useTestService();
const KEYS = '/api/admin/api-keys';
const HOTELS = '/api/admin/hotels';

describe('keys', () => {
  it('tells a missing key from a wrong one, and takes either header', async () => {
    expect(refusal(await service.anonymous.get('/api/me'))).toEqual([401, 'auth_required']);
    expect(refusal(await new ApiClient(service.url, 'wrong').get('/api/me'))).toEqual([
      401,
      'auth_invalid_credentials',
    ]);
    const { body } = await service.anonymous.get('/api/me', { 'x-api-key': ADMIN_KEY });
    expect(body.data).toMatchObject({
      account: 'admin',
      hotels: [{ id: DEMO_HOTEL_ID, time_zone: 'Asia/Bangkok' }],
    });
  });

  it('shows a key once, stores its hash, and stops it when revoked', async () => {
    const { data } = (await service.admin.post(KEYS, { account: 'qa', permissions: [], hotel_ids: [] })).body;
    const caller = new ApiClient(service.url, data.key);
    expect(refusal(await caller.get(KEYS))).toEqual([403, 'forbidden']);
    expect((await service.admin.get(KEYS)).text).not.toContain(data.key);
    const [row] = await service.db.sql('SELECT * FROM api_keys WHERE id = $1', [data.id]);
    expect(row.key_sha256).toBe(sha256Hex(data.key));
    expect(JSON.stringify(row)).not.toContain(data.key);

    expect((await service.admin.delete(`${KEYS}/${data.id}`)).body.data.revoked_at).toMatch(/Z$/);
    expect(refusal(await caller.get('/api/me'))).toEqual([401, 'auth_invalid_credentials']);
    expect((await service.admin.auditOf(data.id)).map((event) => event.action)).toEqual([
      'api_key.create',
      'api_key.revoke',
    ]);
  });
});

describe('hotels', () => {
  it('makes a new version at each change, and keeps the tables that were not sent', async () => {
    const id = await service.admin.newHotel({ room_types: [{ code: 'DLX', name: 'Deluxe' }] });
    await service.admin.patch(`${HOTELS}/${id}`, { name: 'Renamed' });
    expect((await service.admin.get(`${HOTELS}/${id}`)).body.data).toMatchObject({
      name: 'Renamed',
      tables_version: 2,
      room_types: [{ code: 'DLX' }],
    });
  });
});

describe('bad input', () => {
  const hotel = { name: 'A', time_zone: 'UTC' };
  it.each([
    ['broken JSON', HOTELS, '{"name":', /not valid JSON/],
    ['a body that is no object', HOTELS, 'null', /JSON object/],
    ['an unknown field', HOTELS, { ...hotel, stars: 5 }, /stars is not a known field/],
    [
      'a field named like a built-in',
      HOTELS,
      '{"name":"A","time_zone":"UTC","constructor":1}',
      /constructor is not/,
    ],
    ['NUL in a field', HOTELS, { ...hotel, name: 'a\0b' }, /name must not contain NUL/],
    ['a missing field', HOTELS, { name: 'A' }, /time_zone is required/],
    ['null for a text', HOTELS, { ...hotel, name: null }, /name must be a string/],
    ['an unknown time zone', HOTELS, { ...hotel, time_zone: 'Mars/Olympus' }, /IANA/],
    [
      'a fault in a table',
      HOTELS,
      { ...hotel, room_types: [{ name: 'x' }] },
      /room_types.0.code is required/,
    ],
    ['a list of lists', HOTELS, { ...hotel, room_types: [[]] }, /room_types/],
    ['an unknown permission', KEYS, { account: 'a', permissions: ['ROOT'] }, /permissions/],
    ['an unknown hotel', KEYS, { account: 'a', hotel_ids: [crypto.randomUUID()] }, /names no hotel/],
  ])('refuses %s, names the cause and stores nothing', async (_name, path, body, cause) => {
    const count = 'SELECT (SELECT count(*) FROM hotels) + (SELECT count(*) FROM api_keys) AS rows';
    const before = await service.db.sql(count);
    const answer = await service.admin.post(path, body);
    expect(refusal(answer)).toEqual([400, 'validation_error']);
    expect(answer.body.error.message).toMatch(cause);
    expect(answer.body.error.request_id).toBe(answer.headers.get('x-request-id'));
    expect(await service.db.sql(count)).toEqual(before);
  });

  it('refuses a large body, another media type, a malformed id and a malformed URL', async () => {
    const large = JSON.stringify({ name: 'x'.repeat(9 * 1024 * 1024) });
    expect(refusal(await service.admin.post(HOTELS, large))).toEqual([413, 'payload_too_large']);
    const form = await service.admin.post(HOTELS, 'a=1', { 'content-type': 'text/plain' });
    expect(refusal(form)).toEqual([415, 'unsupported_media_type']);
    expect(refusal(await service.admin.get(`${HOTELS}/nope`))).toEqual([400, 'validation_error']);
    expect(refusal(await service.admin.get(`${HOTELS}/%E0%A4%A`))).toEqual([400, 'validation_error']);
    expect(refusal(await service.admin.get('/api/admin/audit-events?account=%00'))).toEqual([
      400,
      'validation_error',
    ]);
  });

  it('checks the key before it reads the body', async () => {
    expect(refusal(await service.anonymous.post(HOTELS, '{'))).toEqual([401, 'auth_required']);
    expect(refusal(await service.anonymous.post('/nowhere', '{'))).toEqual([404, 'not_found']);
  });
});

it.each(['UPDATE audit_events SET account = account', 'DELETE FROM audit_events', 'TRUNCATE audit_events'])(
  'the database refuses %s',
  (sql) => expect(runSql(service.db.url, sql)).rejects.toThrow(/refused/),
);
