import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ListObjectsV2Command } from '@aws-sdk/client-s3';
import { loadConfig } from '../../src/platform/config/config.js';
import { freePort } from '../../src/platform/free-port.js';
import { createLogger } from '../../src/platform/logger.js';
import { openStorage } from '../../src/platform/storage/open-storage.js';
import { S3Storage } from '../../src/platform/storage/s3-storage.js';
import { spawnAgentbus } from '../support/agentbus-process.js';
import { ApiClient, refusal } from '../support/api-client.js';
import { eventually } from '../support/eventually.js';
import { useLoopbackServer } from '../support/loopback-server.js';
import { bookingMail, finished, getLog, postMail, REPLAYS, upload } from '../support/replays.js';
import { type SeaweedFs, startSeaweedFs } from '../support/seaweedfs.js';
import { newObjectKey, STORAGE_UNAVAILABLE, storageContract } from '../support/storage-contract.js';
import { ADMIN_KEY, useTestService } from '../support/test-service.js';

let seaweed: SeaweedFs;
beforeAll(async () => void (seaweed = await startSeaweedFs()), 150_000);
afterAll(() => seaweed?.stop());

const configWith = (settings = {}) => loadConfig({ ...seaweed.settings, ...settings });
const open = (settings = {}) => openStorage(configWith(settings), createLogger('silent'));

describe('mail in S3', () => {
  storageContract({
    open,
    openBroken: async () => open({ S3_ENDPOINT: `http://127.0.0.1:${await freePort()}` }),
  });

  it.each([
    [{ S3_BUCKET: 'no-such-bucket' }, /S3_BUCKET names no bucket/],
    [{ S3_SECRET_ACCESS_KEY: 'another-secret' }, /HTTP 403.*S3_SECRET_ACCESS_KEY/],
  ])('refuses to start with %j', async (settings, message) => {
    await expect(open(settings)).rejects.toThrow(message);
  });

  it('does not take a missing bucket for a missing mail', async () => {
    const storage = new S3Storage(configWith({ S3_BUCKET: 'no-such-bucket' }));
    await expect(storage.get(newObjectKey())).rejects.toMatchObject(STORAGE_UNAVAILABLE);
  });

  describe('whose server stalls in the middle of an object', () => {
    const stalling = useLoopbackServer((_, response) =>
      response.writeHead(200, { 'content-length': 100 }).write('half'),
    );

    it('gives up, and passes no part on', async () => {
      const storage = new S3Storage(configWith({ S3_ENDPOINT: stalling.url, S3_TIMEOUT_MS: '500' }));
      await expect(storage.get(newObjectKey())).rejects.toMatchObject(STORAGE_UNAVAILABLE);
    });
  });
});

describe('the service on S3', () => {
  const service = useTestService(() => ({
    ...seaweed.settings,
    S3_PREFIX: 'group/mail/',
    PURGE_INTERVAL_SECONDS: '1',
  }));
  const storedCount = async () => {
    const list = new ListObjectsV2Command({ Bucket: seaweed.settings.S3_BUCKET, Prefix: 'group/mail/' });
    return (await seaweed.client.send(list)).Contents?.length ?? 0;
  };

  const strayCalls: string[] = [];
  const decoy = useLoopbackServer((request, response) => {
    strayCalls.push(request.url!);
    response.writeHead(404).end();
  });

  it('replays a mail from the bucket, serves it back and purges it', async () => {
    const mail = bookingMail();
    const id = await upload(service.admin, mail);
    expect((await finished(service.admin, id)).status).toBe('awaiting_confirmation');
    expect((await service.admin.get(`${REPLAYS}/${id}/source`)).text).toBe(mail.toString());
    expect([await storedCount(), existsSync(join(service.dataDir, 'mail'))]).toEqual([1, false]);

    await service.admin.delete(`${REPLAYS}/${id}`);
    await eventually(async () => (await storedCount()) === 0);
  });

  it('heeds no AWS_* variable, and refuses uploads but serves logs while the server is frozen', async () => {
    const instance = spawnAgentbus(['serve', '--no-worker'], {
      ...service.env,
      S3_TIMEOUT_MS: '10000',
      AWS_DEFAULTS_MODE: 'auto',
      AWS_EC2_METADATA_SERVICE_ENDPOINT: decoy.url,
      AWS_CONTAINER_CREDENTIALS_FULL_URI: decoy.url,
      AWS_ENDPOINT_URL: decoy.url,
    });
    try {
      const client = new ApiClient(await instance.url(), ADMIN_KEY);
      const id = await upload(client);
      await finished(client, id);

      await seaweed.freeze();
      expect(refusal(await postMail(client, bookingMail()))).toEqual([503, 'storage_unavailable']);
      expect((await getLog(client, id)).status).toBe(200);
      expect(strayCalls).toEqual([]);
    } finally {
      seaweed.thaw();
      await instance.kill('SIGKILL');
    }
  });
});
