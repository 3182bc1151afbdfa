import { randomUUID } from 'node:crypto';
import { DEMO_HOTEL_ID } from '../../../src/hotel-scope/demo-hotel.js';
import { spawnAgentbus } from '../../support/agentbus-process.js';
import { ApiClient, refusal } from '../../support/api-client.js';
import { getLog } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

describe('a revoked key', () => {
  const service = useTestService();

  it('is refused by both instances from the next request on', async () => {
    const second = spawnAgentbus(['serve', '--no-worker'], service.env);
    try {
      const { id, key } = (await service.admin.post('/api/admin/api-keys', { account: 'qa' })).body.data;
      const clients = [service.url, await second.url()].map((url) => new ApiClient(url, key));
      const statuses = () => Promise.all(clients.map(async (client) => (await client.get('/api/me')).status));

      expect(await statuses()).toEqual([200, 200]);
      await service.admin.delete(`/api/admin/api-keys/${id}`);
      expect(await statuses()).toEqual([401, 401]);
    } finally {
      await second.kill('SIGKILL');
    }
  });
});

describe('a key past its rate limit', () => {
  const service = useTestService({ RATE_LIMIT_PER_MINUTE: '2' });

  it('gets 429 with Retry-After, is audited as denied, and slows nobody else', async () => {
    const busy = await service.admin.newCaller('qa', ['SYSTEM_DEBUG_EML_RUN'], [DEMO_HOTEL_ID]);
    const id = randomUUID();
    const answers = await Promise.all([1, 2, 3].map(() => getLog(busy, id)));
    const limited = answers.filter(({ status }) => status !== 404);
    expect(limited.map(refusal)).toEqual([[429, 'rate_limited']]);
    expect(limited[0].headers.get('retry-after')).toMatch(/^([1-9]|[12]\d|30)$/);

    const rows = await service.admin.auditOf(id);
    expect(rows.map((row) => `${row.outcome} ${row.error_code}`).sort()).toEqual([
      'denied not_found',
      'denied not_found',
      'denied rate_limited',
    ]);
    expect((await busy.get('/health/ready')).status).toBe(200);
  });

  it('is documented on every route that takes a key', async () => {
    const { paths } = (await service.anonymous.get('/docs-json')).body;
    const operations = Object.values<object>(paths).flatMap((item) => Object.values(item));
    const waits = operations
      .filter(({ security }) => security)
      .map(({ responses }) => Object.keys(responses[429].headers).join());
    expect(new Set(waits)).toEqual(new Set(['Retry-After']));
  });
});
