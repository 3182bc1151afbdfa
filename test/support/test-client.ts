import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { loadConfig } from '../../src/platform/config/config.js';
import { Database } from '../../src/platform/database/database.js';
import type { Scope, Transaction } from '../../src/platform/database/transaction.js';
import { SigningKeys } from '../../src/platform/signing/signing-keys.js';
import { contentOf, type JournalRecord } from '../../src/provider-journal/journal-record.js';
import { ProviderJournal } from '../../src/provider-journal/provider-journal.js';
import { AgentFailure } from '../../src/super-agent-client/agent-failure.js';
import type { AgentRequest } from '../../src/super-agent-client/agent-request.js';
import { SuperAgentClient } from '../../src/super-agent-client/super-agent-client.js';
import { createTestDatabase } from './test-database.js';

export const HOTEL: Scope = { hotelId: '11111111-1111-4111-8111-111111111111' };
export const ANSWER = { guest: '王 Ann 🙂' };
export const ANSWER_TEXT = JSON.stringify(ANSWER);
export const QUESTION = {
  promptVersion: 'test-v1',
  instructions: 'Name the guest.',
  data: { task: 'test' },
  schema: z.object({ guest: z.string() }),
};

export function newExecution(scope = HOTEL) {
  return { id: randomUUID(), scope, subjectId: randomUUID(), retainUntil: new Date(Date.now() + 3_600_000) };
}

/** The bytes of one response's stream, as the journal has them. */
export function streamBytes(records: JournalRecord[], connection: number, attempt = 1): Buffer {
  const own = records.filter((record) => record.attempt === attempt && record.connection === connection);
  return Buffer.concat(own.filter((record) => record.record_type.startsWith('SSE_')).map(contentOf));
}

export type TestClient = Awaited<ReturnType<typeof startTestClient>>;

/** The real client and journal with no service around them, so that each test can have its own settings. */
export async function startTestClient(databaseUrl: string) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'agentbus-test-'));
  const database = await Database.connect(databaseUrl, 5, []);
  const signingKeys = new SigningKeys({ DATA_DIR });
  signingKeys.ensureFirstKey();
  const journal = new ProviderJournal(database, signingKeys);
  const clients: SuperAgentClient[] = [];

  const clientWith = (settings: Record<string, string>) => {
    clients.push(new SuperAgentClient(loadConfig(settings), journal));
    return clients.at(-1)!;
  };
  const inTransaction = <T>(work: (tx: Transaction) => Promise<T>, scope = HOTEL) =>
    database.transaction(scope, work);
  const read = (id: string, scope = HOTEL) =>
    database.transaction(
      scope,
      async (tx) => {
        const exchange = await journal.exchangeOf(tx, id);
        const records: JournalRecord[] = [];
        for await (const batch of journal.readVerified(tx, id)) records.push(...batch);
        return { exchange: exchange!, records };
      },
      { snapshot: true },
    );

  return {
    journal,
    signingKeys,
    clientWith,
    inTransaction,
    read,
    /** Asks, and gives the answer or the failure together with the verified journal. */
    async ask(client: SuperAgentClient | Record<string, string>, changes: Partial<AgentRequest<any>> = {}) {
      const { signal } = new AbortController();
      const request = {
        agent: 'parsing' as const,
        question: QUESTION,
        execution: newExecution(),
        signal,
        ...changes,
      };
      const { execution } = request;
      const outcome = await (client instanceof SuperAgentClient ? client : clientWith(client))
        .ask(request)
        .then(
          (reply) => ({ ...reply, failure: undefined }),
          (failure) => {
            if (failure instanceof AgentFailure) return { answer: undefined, usage: null, failure };
            throw failure;
          },
        );
      return { ...outcome, execution, ...(await read(execution.id, execution.scope)) };
    },
    async stop() {
      clients.forEach((client) => client.onApplicationShutdown());
      await database.close();
      rmSync(DATA_DIR, { recursive: true, force: true });
    },
  };
}

export function useTestClient() {
  const rig = {} as TestClient & { db: Awaited<ReturnType<typeof createTestDatabase>> };
  beforeAll(async () => {
    rig.db = await createTestDatabase();
    Object.assign(rig, await startTestClient(rig.db.url));
  });
  afterAll(async () => {
    await rig.stop();
    await rig.db.drop();
  });
  return rig;
}
