import { answerMessage } from '../../../src/local-agent/answer-message.js';
import { type AgentbusProcess, spawnAgentbus } from '../../support/agentbus-process.js';
import { eventually } from '../../support/eventually.js';
import { type FakeCall, gate, sse, useFakeProvider } from '../../support/fake-provider.js';
import { superAgentFrames } from '../../support/provider-frames.js';
import { entryOf, finalLog, finished, getLog, upload } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

const provider = useFakeProvider();
const service = useTestService(() => ({ AGENT_BASE_URL: provider.url, RUN_WORKER: 'false' }));
const framesFor = (call: FakeCall) => superAgentFrames(answerMessage(call.message));

const workers: AgentbusProcess[] = [];
afterEach(() => Promise.all(workers.splice(0).map((worker) => worker.kill('SIGKILL'))));

function startWorker(settings = {}) {
  workers.push(spawnAgentbus(['worker'], { ...service.env, ...settings }));
  return workers.at(-1)!;
}

/** Leaves a run with its first worker waiting in the middle of the Booking Agent's stream. */
async function runHeldInBooking() {
  const held = gate();
  provider.follow({
    stream: sse((call) =>
      call.nth === 1 ? framesFor(call).toSpliced(2, 0, held.wait as any) : framesFor(call),
    ),
  });
  const worker = startWorker();
  const id = await upload(service.admin);
  await eventually(
    async () =>
      entryOf((await getLog(service.admin, id)).body, 'booking_agent').provider_response_journal.length === 3,
  );
  return { id, worker, release: held.open };
}

async function expectTakenOver(id: string) {
  const log = await finalLog(service.admin, id);
  expect(log.status).toBe('awaiting_confirmation');
  expect(entryOf(log, 'parsing_agent').provider_exchange.attempts).toHaveLength(1);
  expect(entryOf(log, 'booking_agent').provider_exchange.attempts).toMatchObject([
    { outcome: 'interrupted', record_count: 3 },
    { outcome: 'succeeded' },
  ]);
  expect((await service.admin.get(`/api/task-cards?replay_id=${id}`)).body.data).toHaveLength(1);
  return log;
}

it('after kill -9, another worker goes on from the last finished stage', async () => {
  const { id, worker } = await runHeldInBooking();
  await worker.kill('SIGKILL');
  startWorker();
  await expectTakenOver(id);
});

it('a frozen worker loses its run, and can write nothing when it wakes', async () => {
  const { id, worker, release } = await runHeldInBooking();
  worker.child.kill('SIGSTOP');
  startWorker();
  const log = await expectTakenOver(id);
  release();
  worker.child.kill('SIGCONT');
  expect((await worker.kill('SIGTERM')).code).toBe(0);
  expect(await expectTakenOver(id)).toEqual(log);
});

it('a worker that loses its connections in mid-stream takes the run up again', async () => {
  const { id } = await runHeldInBooking();
  await service.db.sql(
    'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
  );
  await expectTakenOver(id);
});

it("one hotel's batch does not hold up another hotel's single mail", async () => {
  provider.follow({ stream: sse(framesFor) });
  const other = await service.admin.newCaller(
    'other',
    ['SYSTEM_DEBUG_EML_RUN'],
    [await service.admin.newHotel()],
  );
  const batch: string[] = [];
  for (let count = 0; count < 30; count++) batch.push(await upload(service.admin));
  const single = await upload(other);

  startWorker({ WORKER_CONCURRENCY: '1' });
  const { started_at } = await finished(other, single);
  const starts: string[] = [];
  for (const id of batch) starts.push((await finished(service.admin, id)).started_at);
  expect(starts.filter((start) => start < started_at).length).toBeLessThan(10);
});
