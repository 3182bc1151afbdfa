// The product's own client and journal, from socket to commit. Run as a program, it prints its peak memory in MB.
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { loadConfig } from '../../../dist/platform/config/config.js';
import { Database } from '../../../dist/platform/database/database.js';
import { SigningKeys } from '../../../dist/platform/signing/signing-keys.js';
import { ProviderJournal } from '../../../dist/provider-journal/provider-journal.js';
import { SuperAgentClient } from '../../../dist/super-agent-client/super-agent-client.js';
import { inParallel, millisecondsOf } from '../harness.mjs';

export const HOTEL_ID = '11111111-1111-4111-8111-111111111111';

/** The time that `streams` attempts take side by side, each with `events` events. */
export async function ingest({ url, dataDir, providerUrl, streams, events }) {
  const settings = { AGENT_BASE_URL: providerUrl, AGENT_NAME: String(events), AGENT_API_KEY: randomUUID() };
  const config = loadConfig({
    ...settings,
    DATA_DIR: dataDir,
    DATABASE_URL: url,
    AGENT_TIMEOUT_MS: '1800000',
  });
  const signingKeys = new SigningKeys(config);
  signingKeys.ensureFirstKey();
  const database = await Database.connect(url, config.DATABASE_POOL_SIZE, []);
  const client = new SuperAgentClient(config, new ProviderJournal(database, signingKeys));
  const ask = () =>
    client.ask({
      agent: 'parsing',
      question: { promptVersion: 'bench', instructions: '', data: { task: 'bench' } },
      execution: {
        id: randomUUID(),
        subjectId: randomUUID(),
        scope: { hotelId: HOTEL_ID },
        retainUntil: new Date(),
      },
      signal: new AbortController().signal,
    });
  try {
    // The baseline's connections are open before its clock starts too.
    await inParallel(streams, streams, () => database.query({}, 'SELECT'));
    return await millisecondsOf(() => inParallel(streams, streams, ask));
  } finally {
    client.onApplicationShutdown();
    await database.close();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await ingest(JSON.parse(process.env.INGEST));
  console.log(process.resourceUsage().maxRSS / 1024);
}
