import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagedBinaries } from '../../../src/platform/postgres/binaries.js';
import { startPrivateCluster } from '../../../src/platform/postgres/private-cluster.js';
import { projectPath } from '../../../src/platform/project-files.js';
import { type AgentbusProcess, runAgentbus, spawnAgentbus } from '../../support/agentbus-process.js';
import { ApiClient, refusal } from '../../support/api-client.js';
import { eventually } from '../../support/eventually.js';
import { bookingMail, getLog, replayMail, REPLAYS } from '../../support/replays.js';
import { createTestDatabase, runSql } from '../../support/test-database.js';

let dataDir: string;
const started: AgentbusProcess[] = [];
beforeEach(() => (dataDir = mkdtempSync(join(tmpdir(), 'agentbus-test-'))));
afterEach(async () => {
  await Promise.all(started.splice(0).map((process) => process.kill()));
  rmSync(dataDir, { recursive: true, force: true });
});

const pidFile = () => join(dataDir, 'postgres', 'data', 'postmaster.pid');

async function serve() {
  const process = spawnAgentbus(['serve'], { PORT: '0', DATA_DIR: dataDir, LOG_LEVEL: 'debug' });
  started.push(process);
  const url = await process.url();
  const key = await eventually(
    () => /curl -H "Authorization: Bearer (\S+)"/.exec(process.output.stdout)?.[1],
  );
  return { ...process, key, client: new ApiClient(url, key) };
}

it('runs on its own PostgreSQL, keeps its data through kill -9 and a database crash, and leaves no server behind', async () => {
  const first = await serve();
  const { replay_id } = await replayMail(first.client, bookingMail({ subject: 'Canary subject' }));
  await first.client.get(`${REPLAYS}?search=Canary`);
  const log = (await getLog(first.client, replay_id)).text;
  const logLines = first.output.stdout.split('\n').filter((line) => line.startsWith('{'));
  expect(logLines.map((line) => JSON.parse(line).reqId).filter(Boolean).length).toBeGreaterThan(2);
  expect(logLines.join()).not.toMatch(new RegExp(`Canary|${first.key}`));

  await first.kill('SIGKILL');
  await eventually(() => !existsSync(pidFile()));
  const second = await serve();
  expect(second.key).toBe(first.key);
  expect((await getLog(second.client, replay_id)).text).toBe(log);

  process.kill(parseInt(readFileSync(pidFile(), 'utf8')), 'SIGQUIT');
  const down = await eventually(async () => {
    const answer = await second.client.get(REPLAYS);
    return answer.status !== 200 && answer;
  });
  expect(refusal(down)).toEqual([503, 'database_unavailable']);
  expect((await second.client.get('/health/live')).status).toBe(200);
  await eventually(async () => (await second.client.get('/health/ready')).status === 200);
  expect((await replayMail(second.client)).status).toBe('awaiting_confirmation');

  expect((await second.kill()).code).toBe(0);
  expect(existsSync(pidFile())).toBe(false);
});

it.each(['SIGTERM', 'SIGKILL'] as const)('%s to npm start alone leaves nothing running', async (signal) => {
  // Without its set-up step, which would build the page under the other tests.
  const npm = spawn('npm', ['start', '--ignore-scripts'], {
    cwd: projectPath(),
    env: {
      PATH: process.env.PATH,
      HOME: dataDir,
      PORT: '0',
      DATA_DIR: dataDir,
      npm_config_update_notifier: 'false',
    },
  });
  let printed = '';
  npm.stdout.on('data', (text) => (printed += text));
  await eventually(() => printed.includes('curl'));
  npm.kill(signal);
  // The pipe closes only when the service, which shares it, has ended too.
  await once(npm, 'close');
  expect(existsSync(pidFile())).toBe(false);
});

it('opens a copy of its data folder, also for two commands that start together', async () => {
  const original = await startPrivateCluster(join(dataDir, 'original'));
  await runSql(original.url, 'CREATE TABLE kept AS SELECT 42 AS answer').finally(() => original.stop());
  cpSync(join(dataDir, 'original'), join(dataDir, 'copy'), { recursive: true });

  const both = await Promise.all([
    startPrivateCluster(join(dataDir, 'copy')),
    startPrivateCluster(join(dataDir, 'copy')),
  ]);
  const rows = await runSql(both[0].url, 'TABLE kept').finally(() =>
    Promise.all(both.map((cluster) => cluster.stop())),
  );
  expect([rows, both[1].url]).toEqual([[{ answer: 42 }], both[0].url]);
});

it("falls back on the npm package's PostgreSQL", async () => {
  const cluster = await startPrivateCluster(dataDir, (user) => packagedBinaries(user)!);
  const rows = await runSql(cluster.url, 'SHOW server_version').finally(() => cluster.stop());
  expect(rows[0].server_version).toMatch(/^18\./);
});

describe('a start that cannot work ends with one line that says what to change', () => {
  async function refusedWith(settings: Record<string, string>) {
    const { code, stderr } = await runAgentbus(['serve'], { PORT: '0', DATA_DIR: dataDir, ...settings });
    expect([code, stderr.trim().split('\n').length]).toEqual([2, 1]);
    return stderr;
  }

  it('a busy port', async () => {
    const busy = createServer().listen(0, '127.0.0.1');
    await once(busy, 'listening');
    const line = await refusedWith({ PORT: String((busy.address() as AddressInfo).port) }).finally(() =>
      busy.close(),
    );
    expect(line).toMatch(/in use. Set PORT/);
  });

  it('bad settings, all together and without their values', async () => {
    const line = await refusedWith({
      PORT: 'eighty',
      DATABASE_URL: 'mysql://secret',
      PARSING_AGENT_INCLUDE_TRACE: 'false',
    });
    expect(line).toMatch(/PORT.*DATABASE_URL.*PARSING_AGENT_INCLUDE_TRACE/);
    expect(line).not.toMatch(/eighty|secret/);
  });

  it.each(['AGENT_INCLUDE_TRACE', 'BOOKING_AGENT_INCLUDE_TRACE'])('%s off', async (setting) => {
    expect(await refusedWith({ [setting]: 'false' })).toContain(setting);
  });

  it('a wrong database password', async () => {
    const line = await refusedWith({
      DATABASE_URL: process.env.TEST_TEMPLATE_URL!.replace(/:\w+@/, ':canary@'),
    });
    expect(line).toContain('DATABASE_URL');
    expect(line).not.toContain('canary');
  });

  it('production without a database, a signing key, or a role that row security binds', async () => {
    const db = await createTestDatabase();
    const production = { AGENTBUS_PROFILE: 'production', HOST: '127.0.0.1', DATA_DIR: dataDir };
    expect(await refusedWith({ ...production, DATABASE_URL: db.url })).toMatch(/signing key/);
    expect((await runAgentbus(['signing-key', 'rotate'], production)).code).toBe(0);
    expect(await refusedWith(production)).toMatch(/Set DATABASE_URL/);
    expect(await refusedWith({ ...production, DATABASE_URL: db.superuserUrl })).toMatch(
      /bypasses row security/,
    );

    const server = spawnAgentbus(['serve'], { ...production, PORT: '0', DATABASE_URL: db.url });
    started.push(server);
    expect(refusal(await new ApiClient(await server.url()).get(REPLAYS))).toEqual([404, 'not_found']);
    expect(await db.sql('SELECT id FROM hotels UNION ALL SELECT id FROM api_keys')).toEqual([]);
  });
});
