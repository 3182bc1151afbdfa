// Runs the manual's own commands. It needs pg_dump and pg_restore of the server's version on PATH.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { JobWorker } from '../../src/platform/jobs/job-worker.js';
import { projectPath } from '../../src/platform/project-files.js';
import { spawnAgentbus } from '../support/agentbus-process.js';
import { ApiClient } from '../support/api-client.js';
import { finished, getLog, REPLAYS, rerun, sampleMail, upload } from '../support/replays.js';
import { createTestDatabase, runSql, type TestDatabase } from '../support/test-database.js';
import { ADMIN_KEY, useTestService } from '../support/test-service.js';

const service = useTestService();
const folder = mkdtempSync(join(tmpdir(), 'agentbus-test-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function runFromManual(program: string, settings: object) {
  const manual = readFileSync(projectPath('docs', 'operations.md'), 'utf8');
  const block = manual.match(/(?<=^```sh\n)[^`]+/gm)!.find((commands) => commands.includes(program))!;
  return promisify(execFile)('sh', ['-ec', block], {
    cwd: folder,
    env: { PATH: process.env.PATH, ...settings },
  });
}

async function contentsOf(db: TestDatabase) {
  const contents: Record<string, unknown> = {};
  for (const { name } of await db.sql(`SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`))
    contents[name] = await db.sql(`SELECT md5(row::text) FROM ${name} row ORDER BY 1`);
  return contents;
}

it('a restored backup has the same rows, logs and mail, keeps its guards, and goes on working', async () => {
  const { admin } = service;
  const mail = sampleMail('new-booking.eml');
  const id = await upload(admin, mail);
  await finished(admin, id);
  const [card] = (await admin.get(`/api/task-cards?replay_id=${id}`)).body.data;
  expect((await admin.post(`/api/task-cards/${card.id}/confirm`, {})).status).toBe(200);
  const session = (await admin.post('/sessions', {})).body.data.id;
  expect((await admin.post(`/sessions/${session}/respond`, { message: 'Hello' })).status).toBe(200);
  const log = (await getLog(admin, id)).text;
  await service.app.get(JobWorker).stop();
  const queued = await upload(admin, sampleMail('reply-1-amendment.eml'));

  await runFromManual('pg_dump', { ...service.env, SIGNING_KEYS_DIR: join(service.dataDir, 'signing-keys') });
  const db = await createTestDatabase({ migrated: false });
  const places = {
    DATABASE_URL: db.url,
    DATA_DIR: join(folder, 'data'),
    SIGNING_KEYS_DIR: join(folder, 'keys'),
  };
  await runFromManual('pg_restore', places);

  expect(await contentsOf(db)).toEqual(await contentsOf(service.db));
  expect(await runSql(db.url, 'SELECT FROM replays')).toEqual([]);
  await expect(db.sql('DELETE FROM provider_response_journal')).rejects.toThrow(/refused/);

  const instance = spawnAgentbus(['serve'], { ...service.env, ...places });
  try {
    const restored = new ApiClient(await instance.url(), ADMIN_KEY);
    expect((await getLog(restored, id)).text).toBe(log);
    expect((await restored.get(`${REPLAYS}/${id}/source`)).text).toBe(mail.toString());
    expect((await finished(restored, queued)).status).toBe('awaiting_confirmation');
    expect((await rerun(restored, id, { agents: 'recorded' })).status).toBe('awaiting_confirmation');
  } finally {
    await instance.kill('SIGKILL');
    await db.drop();
  }
});
