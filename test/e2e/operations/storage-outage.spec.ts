import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JobWorker } from '../../../src/platform/jobs/job-worker.js';
import { refusal } from '../../support/api-client.js';
import { eventually } from '../../support/eventually.js';
import { bookingMail, finished, postMail, REPLAYS, upload } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

const service = useTestService({ RUN_WORKER: 'false' });

it('while the mail storage fails, uploads are refused and runs wait; afterwards they finish', async () => {
  const id = await upload(service.admin);
  const folder = join(service.dataDir, 'mail');
  renameSync(folder, `${folder}.away`);
  writeFileSync(folder, '');

  expect(refusal(await postMail(service.admin, bookingMail()))).toEqual([503, 'storage_unavailable']);
  expect(refusal(await service.admin.get(`${REPLAYS}/${id}/source`))).toEqual([503, 'storage_unavailable']);
  service.app.get(JobWorker).start();
  await eventually(async () =>
    (await service.anonymous.get('/metrics')).text.includes('agentbus_queue_depth{state="retrying"} 1'),
  );

  rmSync(folder);
  renameSync(`${folder}.away`, folder);
  expect((await finished(service.admin, id)).status).toBe('awaiting_confirmation');
  expect((await service.admin.get(REPLAYS)).body.data).toHaveLength(1);
});
