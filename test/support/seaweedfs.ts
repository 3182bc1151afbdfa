import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { freePort } from '../../src/platform/free-port.js';
import { projectPath } from '../../src/platform/project-files.js';
import { eventually } from './eventually.js';

const PROGRAM = process.env.SEAWEEDFS_BIN ?? projectPath('.cache/seaweedfs/bin/weed');
const BUCKET = 'agentbus-mail';
const credentials = { accessKeyId: 'test-access-key', secretAccessKey: 'test-secret-0123456789' };

export type SeaweedFs = Awaited<ReturnType<typeof startSeaweedFs>>;

/** A real S3 server on loopback that checks signatures, with one bucket. */
export async function startSeaweedFs() {
  if (!existsSync(PROGRAM)) {
    throw new Error(
      'SeaweedFS is missing. Run "micromamba create -y -p .cache/seaweedfs -c conda-forge seaweedfs", or set SEAWEEDFS_BIN.',
    );
  }
  const dir = mkdtempSync(join(tmpdir(), 'agentbus-s3-'));
  const identity = {
    name: 'agentbus',
    credentials: [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }],
    actions: ['Admin'],
  };
  writeFileSync(join(dir, 's3.json'), JSON.stringify({ identities: [identity] }));

  const options: Record<string, string | number> = {
    dir,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': 'false',
    'master.volumeSizeLimitMB': 256,
    'volume.max': 32,
    'volume.minFreeSpace': '100MiB',
    'filer.localSocket': join(dir, 'filer.sock'),
    s3: 'true',
    's3.config': join(dir, 's3.json'),
    's3.localSocket': join(dir, 's3.sock'),
    's3.port.iceberg': 0,
  };
  const ports = ['master', 'volume', 'filer', 's3'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  await Promise.all(ports.map(async (name) => (options[name] = await freePort())));
  const child = spawn(
    PROGRAM,
    ['server', ...Object.entries(options).map(([name, value]) => `-${name}=${value}`)],
    {
      cwd: dir,
      env: { HOME: dir, TMPDIR: dir },
      stdio: 'ignore',
    },
  );
  const exited = once(child, 'exit');

  const endpoint = `http://127.0.0.1:${options['s3.port']}`;
  const client = new S3Client({
    endpoint,
    credentials,
    region: 'us-east-1',
    defaultsMode: 'standard',
    forcePathStyle: true,
  });
  const stop = async () => {
    client.destroy();
    child.kill('SIGKILL');
    await exited;
    rmSync(dir, { recursive: true, force: true });
  };
  try {
    await eventually(() => client.send(new CreateBucketCommand({ Bucket: BUCKET })));
    // The gateway answers before the volume server has joined.
    await eventually(() =>
      client.send(new PutObjectCommand({ Bucket: BUCKET, Key: 'ready', Body: 'ready' })),
    );
  } catch (error) {
    await stop();
    throw error;
  }
  const settings = {
    S3_ENDPOINT: endpoint,
    S3_BUCKET: BUCKET,
    S3_ACCESS_KEY_ID: credentials.accessKeyId,
    S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  };
  const freeze = async () => {
    child.kill('SIGSTOP');
    // On a busy machine, its other threads go on serving until one has taken the signal.
    await eventually(() => execFileSync('ps', ['-o', 'stat=', '-p', String(child.pid)]).includes('T'));
  };
  return { settings, client, freeze, thaw: () => child.kill('SIGCONT'), stop };
}
