import { DEMO_HOTEL_ID } from '../../../src/hotel-scope/demo-hotel.js';
import { type AgentbusProcess, spawnAgentbus } from '../../support/agentbus-process.js';
import { ApiClient, refusal } from '../../support/api-client.js';
import { eventually } from '../../support/eventually.js';
import { bookingMail, finished, REPLAYS, upload } from '../../support/replays.js';
import { runSql } from '../../support/test-database.js';
import { ADMIN_KEY, useTestService } from '../../support/test-service.js';

const TOKEN = 'the-token-of-the-scraper';

const service = useTestService({ RUN_WORKER: 'false' });

const processes: AgentbusProcess[] = [];
afterEach(() => Promise.all(processes.splice(0).map((process) => process.kill('SIGKILL'))));

function startWorker(settings: object) {
  processes.push(spawnAgentbus(['worker'], { ...service.env, WORKER_PORT: '0', ...settings }));
  return processes.at(-1)!.url();
}

async function scrape(client: ApiClient): Promise<Record<string, number>> {
  const { text, headers } = await client.get('/metrics');
  expect(headers.get('content-type')).toMatch(/^text\/plain; version=0\.0\.4/);
  const samples = [...text.matchAll(/^(?:agentbus_)?(\w.*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

describe('metrics', () => {
  it('follow mails from the queue through a separate worker, and name no hotel, replay or mail', async () => {
    const ids = [
      await upload(service.admin, bookingMail({ subject: 'Confidential' })),
      await upload(service.admin),
    ];
    await service.anonymous.get('/Confidential');
    const waiting = await scrape(service.anonymous);
    expect(waiting).toMatchObject({
      database_up: 1,
      'queue_depth{state="waiting"}': 2,
      'queue_depth{state="running"}': 0,
      [`http_request_duration_seconds_count{method="POST",route="${REPLAYS}",status="202"}`]: 2,
    });
    expect(waiting['queue_oldest_job_age_seconds{state="waiting"}']).toBeGreaterThan(0);

    const worker = new ApiClient(await startWorker({}));
    for (const id of ids) await finished(service.admin, id);
    const worked = await eventually(async () => {
      const samples = await scrape(worker);
      return samples['queue_depth{state="running"}'] === 0 ? samples : undefined;
    });
    expect(worked).toMatchObject({
      'queue_depth{state="waiting"}': 0,
      'runs_total{status="awaiting_confirmation"}': 2,
      'stage_duration_seconds_count{stage="intake",status="succeeded"}': 2,
      'stage_duration_seconds_count{stage="task_creation",status="succeeded"}': 2,
      'provider_attempts_total{agent="parsing",outcome="succeeded"}': 2,
    });
    expect(worked.journal_lag_seconds_count).toBeGreaterThanOrEqual(4);
    const names = Object.keys({ ...worked, ...(await scrape(service.anonymous)) }).join();
    for (const secret of [DEMO_HOTEL_ID, ...ids, 'Confidential']) expect(names).not.toContain(secret);
  });

  it('count failed attempts, and open to METRICS_TOKEN alone once it is set', async () => {
    const url = await startWorker({
      METRICS_TOKEN: TOKEN,
      LOCAL_AGENT_FAULT: 'server_error',
      AGENT_MAX_ATTEMPTS: '2',
    });
    await finished(service.admin, await upload(service.admin));
    expect(await scrape(new ApiClient(url, TOKEN))).toMatchObject({
      'provider_attempts_total{agent="parsing",outcome="failed"}': 2,
      'runs_total{status="failed"}': 1,
    });
    expect(refusal(await new ApiClient(url).get('/metrics'))).toEqual([401, 'auth_required']);
    expect(refusal(await new ApiClient(url, ADMIN_KEY).get('/metrics'))).toEqual([
      401,
      'auth_invalid_credentials',
    ]);
  });

  it("are closed in production without a token, and a worker's port serves probes but no API", async () => {
    const worker = new ApiClient(
      await startWorker({ AGENTBUS_PROFILE: 'production', HOST: '127.0.0.1' }),
      ADMIN_KEY,
    );
    const paths = ['/metrics', '/health/live', '/health/ready', '/api/me', '/docs', '/'];
    const answers = await Promise.all(paths.map((path) => worker.get(path)));
    expect(answers.map(({ status }) => status)).toEqual([403, 200, 200, 404, 404, 404]);
  });

  it('are served without the database, and say that it is down', async () => {
    const alter = (allow: boolean) =>
      runSql(process.env.TEST_SUPERUSER_URL!, `ALTER DATABASE ${service.db.name} ALLOW_CONNECTIONS ${allow}`);
    await alter(false);
    await runSql(
      process.env.TEST_SUPERUSER_URL!,
      'SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = $1',
      [service.db.name],
    );
    const samples = await scrape(service.anonymous).finally(() => alter(true));
    expect([samples.database_up, samples['queue_depth{state="waiting"}']]).toEqual([0, undefined]);
  });
});
