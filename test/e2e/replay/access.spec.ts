import { randomUUID } from 'node:crypto';
import { DEMO_HOTEL_ID } from '../../../src/hotel-scope/demo-hotel.js';
import { type ApiClient, refusal } from '../../support/api-client.js';
import { finished, getLog, REPLAYS, upload } from '../../support/replays.js';
import { runSql } from '../../support/test-database.js';
import { useTestService } from '../../support/test-service.js';

const service = useTestService();
const DEBUG = ['SYSTEM_DEBUG_EML_RUN'];
let otherHotel: string;
let owner: ApiClient;

const newReplay = async () => (await finished(owner, await upload(owner))).replay_id;
const outcomesOf = async (id: string) => (await service.admin.auditOf(id)).map((event) => event.outcome);

const routesOf = (id: string) => [
  ...[
    '',
    '/lifecycle-log',
    '/source',
    '/stages/intake',
    '/stages/parsing_agent/journal',
    `/compare/${id}`,
  ].map((path) => ['GET', `${REPLAYS}/${id}${path}`]),
  ['POST', `${REPLAYS}/${id}/cancel`],
  ['POST', `${REPLAYS}/${id}/reruns`],
  ['DELETE', `${REPLAYS}/${id}`],
];

async function expectEveryRoute(client: ApiClient, id: string, expected: unknown[]) {
  for (const [method, path] of routesOf(id))
    expect([path, ...refusal(await client.send(method, path))]).toEqual([path, ...expected]);
}

beforeAll(async () => {
  otherHotel = await service.admin.newHotel();
  owner = await service.admin.newCaller('owner', DEBUG, [DEMO_HOTEL_ID]);
});

it('checks key, permission, hotel, ownership and retention on every route, in that order', async () => {
  const id = await newReplay();
  const caller = service.admin.newCaller.bind(service.admin);
  const strangers = [
    await caller('owner', DEBUG, [otherHotel]),
    await caller('someone else', DEBUG, [DEMO_HOTEL_ID]),
  ];
  const refuseOthers = async () => {
    await expectEveryRoute(service.anonymous, id, [401, 'auth_required']);
    await expectEveryRoute(await caller('owner', [], [DEMO_HOTEL_ID]), id, [403, 'forbidden']);
    await expectEveryRoute(await caller('owner', DEBUG, []), id, [403, 'forbidden']);
    await expectEveryRoute(owner.withHeaders({ 'x-hotel-id': otherHotel }), id, [403, 'forbidden']);
    for (const stranger of strangers) {
      await expectEveryRoute(stranger, id, [404, 'not_found']);
      expect((await stranger.get(REPLAYS)).body.data).toEqual([]);
    }
  };
  await refuseOthers();
  expect((await owner.delete(`${REPLAYS}/${id}`)).status).toBe(200);
  await refuseOthers();
  await expectEveryRoute(owner, id, [410, 'replay_expired']);
  await expectEveryRoute(owner, randomUUID(), [404, 'not_found']);
  await expectEveryRoute(owner, 'not-an-id', [400, 'validation_error']);
});

it('asks a key with several hotels to pick one', async () => {
  const id = await newReplay();
  const both = await service.admin.newCaller('owner', DEBUG, [DEMO_HOTEL_ID, otherHotel]);
  expect(refusal(await getLog(both, id))).toEqual([400, 'hotel_required']);
  expect(refusal(await getLog(both.withHeaders({ 'x-hotel-id': otherHotel }), id))).toEqual([
    404,
    'not_found',
  ]);
  expect((await getLog(both.withHeaders({ 'x-hotel-id': DEMO_HOTEL_ID }), id)).status).toBe(200);
});

it("hides a hotel's rows in the database itself", async () => {
  await newReplay();
  const tables = await service.db.sql(
    `SELECT table_name AS name FROM information_schema.columns WHERE table_schema = 'public' AND column_name = 'hotel_id'`,
  );
  const seen = async (scope: string) => {
    const counts = tables.map(
      ({ name }) => `(SELECT count(*) FROM ${name} WHERE hotel_id = '${DEMO_HOTEL_ID}')`,
    );
    return Number((await runSql(service.db.url, `${scope} SELECT ${counts.join(' + ')} AS rows`))[0].rows);
  };
  expect(await seen(`SET agentbus.hotel_id = '${DEMO_HOTEL_ID}';`)).toBeGreaterThan(15);
  expect([await seen(`SET agentbus.hotel_id = '${otherHotel}';`), await seen('')]).toEqual([0, 0]);
});

describe('the audit', () => {
  it('has exactly one row for each of 40 concurrent reads, and none for polling', async () => {
    const id = await newReplay();
    const answers = await Promise.all(Array.from({ length: 40 }, () => getLog(owner, id)));
    expect(new Set(answers.map((answer) => answer.text)).size).toBe(1);
    const rows = await service.admin.auditOf(id);
    expect(rows.map((row) => row.request_id).sort()).toEqual(
      answers.map((answer) => answer.headers.get('x-request-id')).sort(),
    );
    for (const row of rows)
      expect(row).toMatchObject({ action: 'lifecycle_log.read', outcome: 'served', account: 'owner' });
  });

  it('has one row for each refusal of a known caller, and none for an unknown one', async () => {
    const id = await newReplay();
    await getLog(service.anonymous, id);
    await getLog(await service.admin.newCaller('no permission'), id);
    await getLog(await service.admin.newCaller('stranger', DEBUG, [otherHotel]), id);
    expect(await service.admin.auditOf(id)).toMatchObject([
      { outcome: 'denied', account: 'no permission', error_code: 'forbidden' },
      { outcome: 'denied', account: 'stranger', error_code: 'not_found' },
    ]);
    await getLog(owner, 'bad%00id');
    expect(await outcomesOf('bad%EF%BF%BDid')).toEqual(['denied']);
  });

  it('sends no log, and makes no change, when its row cannot be stored', async () => {
    const id = await newReplay();
    await service.db.sql('ALTER TABLE audit_events ADD CONSTRAINT closed CHECK (false) NOT VALID');
    const answers = [
      await getLog(owner, id),
      await owner.get(`${REPLAYS}/${id}/source`),
      await owner.delete(`${REPLAYS}/${id}`),
    ];
    await service.db.sql('ALTER TABLE audit_events DROP CONSTRAINT closed');
    expect(answers.map(refusal)).toEqual(Array(3).fill([503, 'audit_unavailable']));
    expect((await getLog(owner, id)).status).toBe(200);
    expect(await outcomesOf(id)).toEqual(['served']);
  });
});
