import { rmSync } from 'node:fs';

export default async function stopPostgres() {
  const { cluster, dataDir } = globalThis.testPostgres;
  await cluster.stop();
  rmSync(dataDir, { recursive: true, force: true });
}
