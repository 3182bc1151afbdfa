import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO_HOTEL_ID } from '../../../src/hotel-scope/demo-hotel.js';
import { Purge } from '../../../src/replay/retention/purge.js';
import { refusal } from '../../support/api-client.js';
import { eventually } from '../../support/eventually.js';
import { bookingMail, entryOf, getLog, replayMail, REPLAYS, upload } from '../../support/replays.js';
import { type TestService, useTestService } from '../../support/test-service.js';

const rawMailsOf = ({ dataDir }: TestService) => readdirSync(join(dataDir, 'mail', DEMO_HOTEL_ID));

async function tablesWithRows({ db }: TestService) {
  const tables = await db.sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`);
  const probes = tables.map(({ tablename }) => `(SELECT '${tablename}' AS name FROM ${tablename} LIMIT 1)`);
  return (await db.sql(probes.join(' UNION ALL '))).map((row) => row.name);
}

describe('when retention passes', () => {
  const service = useTestService({ REPLAY_RETENTION_SECONDS: '3', PURGE_INTERVAL_SECONDS: '1' });

  it('the job leaves nothing of a replay but its audit rows', async () => {
    const id = await upload(service.admin);
    await eventually(async () => (await getLog(service.admin, id)).status === 404);
    await eventually(() => rawMailsOf(service).length === 0);
    expect(await tablesWithRows(service)).toEqual([
      'api_keys',
      'audit_events',
      'hotel_versions',
      'hotels',
      'job_lanes',
      'migrations',
    ]);
  });
});

describe('after a delete', () => {
  const service = useTestService();
  const purge = () => service.app.get(Purge).run();
  const remove = (log: any) => service.admin.delete(`${REPLAYS}/${log.replay_id}`);

  it('keeps the raw mail while another replay needs it, and a confirmed Order for good', async () => {
    const mail = bookingMail();
    const [first, second] = [await replayMail(service.admin, mail), await replayMail(service.admin, mail)];
    await service.admin.post(
      `/api/task-cards/${entryOf(second, 'task_creation').output.task_card_id}/confirm`,
    );
    await remove(first);
    expect((await service.admin.get(REPLAYS)).body.data).toMatchObject([{ replay_id: second.replay_id }]);
    await purge();
    expect((await service.admin.get(`${REPLAYS}/${second.replay_id}/source`)).text).toBe(mail.toString());

    await remove(second);
    await purge();
    await eventually(() => rawMailsOf(service).length === 0);
    expect((await service.admin.get('/api/orders')).body.data).toHaveLength(1);
    expect((await service.admin.auditOf(first.replay_id)).map((row) => row.action)).toEqual([
      'lifecycle_log.read',
      'replay.delete',
    ]);
  });

  it('gives a read that races the purge the whole log, 410 or 404', async () => {
    for (let round = 0; round < 5; round++) {
      const log = await replayMail(service.admin);
      const whole = (await getLog(service.admin, log.replay_id)).text;
      const readUntilGone = async () => {
        for (;;) {
          const answer = await getLog(service.admin, log.replay_id);
          if (answer.status === 404) return;
          if (answer.status === 200) expect(answer.text).toBe(whole);
          else expect(refusal(answer)).toEqual([410, 'replay_expired']);
        }
      };
      const purgeUntilGone = async () => {
        await remove(log);
        await Promise.all([purge(), purge()]);
      };
      await Promise.all([readUntilGone(), readUntilGone(), readUntilGone(), purgeUntilGone()]);
    }
  });
});
