import { answerMessage } from '../../../src/local-agent/answer-message.js';
import { type AgentbusProcess, spawnAgentbus } from '../../support/agentbus-process.js';
import { eventually } from '../../support/eventually.js';
import { gate, type Piece, sse, useFakeProvider } from '../../support/fake-provider.js';
import { superAgentFrames } from '../../support/provider-frames.js';
import { finished, upload } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

const provider = useFakeProvider();
const service = useTestService(() => ({ AGENT_BASE_URL: provider.url, RUN_WORKER: 'false' }));

let worker: AgentbusProcess;
let heldRun: string;

beforeEach(async () => {
  provider.follow({
    stream: sse(({ message, nth }) => {
      const frames: Piece[] = superAgentFrames(answerMessage(message));
      return nth === 0 ? frames.toSpliced(2, 0, gate().wait) : frames;
    }),
  });
  heldRun = await upload(service.admin);
});
afterEach(() => worker.kill('SIGKILL'));

async function startWorker(settings = {}) {
  worker = spawnAgentbus(['worker'], {
    ...service.env,
    LOG_LEVEL: 'debug',
    SHUTDOWN_GRACE_MS: '3600000',
    ...settings,
  });
  await eventually(() => provider.callsFor('stream').length === 1);
}

const endPresence = () =>
  service.db.sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'agentbus-presence'`);

/** The queue's writes of one kind fail, as they do in a restart, until the worker has logged that. */
async function failingWrites(kind: string, logged: string, provoke: () => Promise<unknown>) {
  const table = 'graphile_worker._private_jobs';
  await service.db.sql(`CREATE TRIGGER broken BEFORE ${kind} ON ${table} EXECUTE FUNCTION refuse_change()`);
  await provoke();
  await eventually(() => worker.output.stdout.includes(logged) || worker.child.exitCode !== null);
  await service.db.sql(`DROP TRIGGER broken ON ${table}`);
  expect(worker.child.exitCode).toBeNull();
}

describe('a worker with a run in flight', () => {
  it('lives on when it loses its connection and cannot hand the job back', async () => {
    await startWorker();
    await failingWrites('UPDATE OF last_error', 'Failed to fail jobs', endPresence);
    expect((await finished(service.admin, heldRun)).status).toBe('awaiting_confirmation');
  });

  it('lives on when it cannot hand back a job that it had fetched ahead', async () => {
    const waitingRun = await upload(service.admin);
    await startWorker({ WORKER_CONCURRENCY: '1' });
    await failingWrites('UPDATE OF locked_by', 'Failed to return jobs', endPresence);
    for (const id of [waitingRun, heldRun])
      expect((await finished(service.admin, id)).status).toBe('awaiting_confirmation');
  });

  it("takes new jobs after it has failed to record another job's end", async () => {
    await startWorker();
    await failingWrites('DELETE', 'Failed to complete jobs', () => upload(service.admin));
    for (const id of [await upload(service.admin), heldRun])
      expect((await finished(service.admin, id)).status).toBe('awaiting_confirmation');
  });
});
