import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { DEMO_HOTEL_ID } from '../../../src/hotel-scope/demo-hotel.js';
import { Purge } from '../../../src/replay/retention/purge.js';
import { spawnAgentbus } from '../../support/agentbus-process.js';
import { refusal } from '../../support/api-client.js';
import { eventually } from '../../support/eventually.js';
import { bookingMail, postMail, replayMail, REPLAYS } from '../../support/replays.js';
import { ADMIN_KEY, useTestService } from '../../support/test-service.js';

const service = useTestService();
const purge = () => service.app.get(Purge).run();
const letAnHourPass = () =>
  service.db.sql(`UPDATE pending_uploads SET begun_at = begun_at - interval '1 hour'`);

function storedMails() {
  const folder = join(service.dataDir, 'mail', DEMO_HOTEL_ID);
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}

/** Runs `meanwhile` when the upload has stored its bytes, and keeps it from its commit until then. */
async function heldBeforeCommit<Answer>(upload: () => Promise<Answer>, meanwhile: () => Promise<unknown>) {
  const client = new Client({ connectionString: service.db.superuserUrl });
  await client.connect();
  await client.query('BEGIN; LOCK source_messages IN SHARE MODE');
  const answer = upload();
  try {
    await eventually(
      async () =>
        (
          await service.db.sql(
            `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'`,
          )
        ).length > 0,
    );
    await meanwhile();
  } finally {
    await client.end();
  }
  return answer;
}

it('the purge removes the mail of a killed upload after an hour, and no other', async () => {
  const mail = bookingMail();
  const { replay_id: id } = await replayMail(service.admin, mail);
  await replayMail(service.admin, mail);
  const kept = storedMails();

  const server = spawnAgentbus(['serve'], { ...service.env, PORT: '0', RUN_WORKER: 'false' });
  const request = {
    method: 'POST',
    headers: { 'x-api-key': ADMIN_KEY, 'content-type': 'message/rfc822' },
    body: bookingMail(),
  };
  const url = (await server.url()) + REPLAYS;
  await heldBeforeCommit(
    () => fetch(url, request).catch(() => null),
    () => server.kill('SIGKILL'),
  );
  await purge();
  expect(await service.db.sql('SELECT FROM pending_uploads')).toHaveLength(2);
  expect(storedMails()).toHaveLength(kept.length + 1);

  await letAnHourPass();
  await eventually(async () => (await purge(), storedMails().length === kept.length));
  expect(storedMails()).toEqual(kept);
  expect((await service.admin.get(`${REPLAYS}/${id}/source`)).text).toBe(mail.toString());
});

it('an upload that the purge has given up is refused, so that no replay lacks its mail', async () => {
  const before = storedMails();
  const answer = await heldBeforeCommit(
    () => postMail(service.admin, bookingMail()),
    () => letAnHourPass().then(purge),
  );
  expect(refusal(answer)).toEqual([503, 'storage_unavailable']);
  expect(storedMails()).toEqual(before);
});
