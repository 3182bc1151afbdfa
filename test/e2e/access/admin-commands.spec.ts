import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runAgentbus } from '../../support/agentbus-process.js';
import { ApiClient } from '../../support/api-client.js';
import { ADMIN_KEY, useTestService } from '../../support/test-service.js';

const service = useTestService();
const run = (...args: string[]) =>
  runAgentbus(args, { AGENTBUS_URL: service.url, AGENTBUS_API_KEY: ADMIN_KEY });
const json = async (...args: string[]) => JSON.parse((await run(...args, '--json')).stdout);

it('sets up a hotel and its key, edits the tables, and revokes the key', async () => {
  const hotel = await json('hotel', 'create', 'Harbour \u001b[31mInn', '--time-zone', 'Asia/Tokyo');
  expect((await run('hotel', 'list')).stdout).toContain('Harbour \\u001b[31mInn');

  const file = join(service.dataDir, 'tables.json');
  writeFileSync(
    file,
    JSON.stringify({
      ...(await json('hotel', 'show', hotel.id)),
      room_types: [{ code: 'WA', name: 'Tatami' }],
    }),
  );
  expect(await json('hotel', 'change', hotel.id, '--tables', file)).toMatchObject({
    tables_version: 2,
    room_types: [{ code: 'WA' }],
  });

  const key = await json(
    'key',
    'create',
    'qa',
    '--permission',
    'SYSTEM_DEBUG_EML_RUN',
    '--hotel-id',
    hotel.id,
  );
  const caller = new ApiClient(service.url, key.key);
  expect((await caller.get('/api/me')).body.data.hotels).toMatchObject([{ id: hotel.id }]);
  expect((await run('key', 'revoke', key.id)).code).toBe(0);
  expect((await caller.get('/api/me')).status).toBe(401);
  expect((await run('key', 'list')).stdout).toMatch(new RegExp(`${key.id} +qa .* revoked`));
});

it("passes on the server's refusal", async () => {
  const { code, stderr } = await run('hotel', 'create', 'Nowhere', '--time-zone', 'Mars/Olympus');
  expect([code, stderr]).toEqual([2, expect.stringContaining('IANA time zone')]);
});
