import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '../../../src/platform/database/migrate.js';
import { startPrivateCluster } from '../../../src/platform/postgres/private-cluster.js';
import { eventually } from '../../support/eventually.js';
import { gate, inTurn, json, sse, useFakeProvider } from '../../support/fake-provider.js';
import { frame, superAgentFrames } from '../../support/provider-frames.js';
import {
  ANSWER,
  ANSWER_TEXT,
  newExecution,
  startTestClient,
  streamBytes,
  useTestClient,
} from '../../support/test-client.js';
import { runSql } from '../../support/test-database.js';

const provider = useFakeProvider();
const rig = useTestClient();
const GOOD = superAgentFrames(ANSWER_TEXT);
const settings = () => ({ AGENT_BASE_URL: provider.url, AGENT_BACKOFF_MS: '1' });
const hasRecords = (id: string, count: number) =>
  eventually(async () => (await rig.read(id)).records.length === count);

describe('when a write fails', () => {
  const refuse = (condition: string) =>
    rig.db.sql(
      `ALTER TABLE provider_response_journal ADD CONSTRAINT refused CHECK (NOT (${condition})) NOT VALID`,
    );
  afterEach(() => rig.db.sql('ALTER TABLE provider_response_journal DROP CONSTRAINT refused'));

  it.each([
    ['the first record', 'true', 0],
    ['an event', 'delivery_sequence = 4', 3],
    ['the final answer', "record_type = 'FINAL_ANSWER'", 7],
  ])('on %s, gives no answer and keeps the records before it', async (_what, condition, kept) => {
    await refuse(condition);
    provider.follow({ stream: sse(GOOD) });
    const { failure, answer, records, exchange } = await rig.ask(settings());
    expect([failure!.code, answer, records.length]).toEqual([
      'SUPERAGENT_JOURNAL_WRITE_FAILED',
      undefined,
      kept,
    ]);
    expect(exchange.attempts).toMatchObject([{ outcome: 'failed', error: { code: failure!.code } }]);

    const recording = { executionId: exchange.execution_id, replayId: exchange.execution_id };
    expect((await rig.ask({}, { recording })).failure!.message).toBe(failure!.message);
  });

  it("stops an open stream, and the provider's run", async () => {
    await refuse('delivery_sequence = 2');
    provider.follow({ stream: sse(GOOD.slice(0, 1), { then: 'hang' }) });
    expect((await rig.ask(settings())).failure!.code).toBe('SUPERAGENT_JOURNAL_WRITE_FAILED');
    expect(provider.callsFor('cancel')).toHaveLength(1);
  });
});

describe('after a takeover', () => {
  it('keeps the cut attempt, shuts its writer out, goes on numbering, and can be played again', async () => {
    const [held, execution] = [gate(), newExecution()];
    provider.follow({ stream: inTurn(sse([...GOOD.slice(0, 2), held.wait, ...GOOD.slice(2)]), sse(GOOD)) });
    const lost = rig.ask(settings(), { execution });
    await hasRecords(execution.id, 3);
    await rig.inTransaction((tx) => rig.journal.interruptOpenAttempts(tx, execution.subjectId));
    held.open();
    expect((await lost).failure!.code).toBe('SUPERAGENT_INTERRUPTED');

    const attempts = [
      { attempt: 1, outcome: 'interrupted', record_count: 3 },
      { attempt: 2, outcome: 'succeeded', reason: 'takeover' },
    ];
    expect(await rig.ask(settings(), { execution })).toMatchObject({
      answer: ANSWER,
      exchange: { attempts },
    });
    const recording = { executionId: execution.id, replayId: execution.subjectId };
    expect(await rig.ask({}, { recording })).toMatchObject({ answer: ANSWER, exchange: { attempts } });
  });

  it.each([0, 1])('opens no attempt once the guard refuses, after %i', async (allowed) => {
    const execution = newExecution();
    let asked = 0;
    const guard = async () => (asked++ < allowed ? undefined : Promise.reject(new Error('The run is lost')));
    provider.follow({ stream: json({}, 503) });
    await expect(rig.ask(settings(), { execution, guard })).rejects.toThrow('The run is lost');
    expect(provider.callsFor('session')).toHaveLength(allowed);
    const { exchange } = await rig.read(execution.id);
    expect(exchange?.attempts.map(({ outcome }) => outcome) ?? []).toEqual(Array(allowed).fill('failed'));
  });
});

it('loses no record, and writes none twice, when the database crashes and restarts in mid-stream', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'agentbus-test-'));
  const cluster = await startPrivateCluster(dataDir);
  await migrate(cluster.url);
  const own = await startTestClient(cluster.url);
  try {
    const execution = newExecution();
    const startTime = async () =>
      (await runSql(cluster.url, 'SELECT pg_postmaster_start_time()::text AS at'))[0].at;
    const firstStart = await startTime();
    // The cluster's watchdog starts the server again.
    const crash = async () => {
      await eventually(async () => (await own.read(execution.id)).records.length > 1);
      process.kill(parseInt(readFileSync(join(dataDir, 'postgres/data/postmaster.pid'), 'utf8')), 'SIGQUIT');
    };
    const deltas = frame('message.delta', { text: 'x' }).repeat(3000);
    provider.follow({ stream: sse([deltas, crash, deltas, ...GOOD]) });

    const { answer, records, exchange } = await own.ask(settings(), { execution });
    expect([answer, exchange.attempts.length]).toEqual([ANSWER, 1]);
    expect(streamBytes(records, 2).equals(Buffer.concat(provider.callsFor('stream')[0]!.sent))).toBe(true);
    expect(await startTime()).not.toBe(firstStart);
  } finally {
    await own.stop();
    await cluster.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
});
