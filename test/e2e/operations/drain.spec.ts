import { answerMessage } from '../../../src/local-agent/answer-message.js';
import { type AgentbusProcess, spawnAgentbus } from '../../support/agentbus-process.js';
import { ApiClient, refusal } from '../../support/api-client.js';
import { eventually } from '../../support/eventually.js';
import { gate, type Piece, sse, useFakeProvider } from '../../support/fake-provider.js';
import { superAgentFrames } from '../../support/provider-frames.js';
import { entryOf, finalLog, REPLAYS, upload } from '../../support/replays.js';
import { ADMIN_KEY, useTestService } from '../../support/test-service.js';

const provider = useFakeProvider();
const service = useTestService(() => ({ AGENT_BASE_URL: provider.url, RUN_WORKER: 'false' }));

const instances: AgentbusProcess[] = [];
afterEach(() => Promise.all(instances.splice(0).map((instance) => instance.kill('SIGKILL'))));

async function startInstance(settings: object) {
  const instance = spawnAgentbus(['serve'], { ...service.env, RUN_WORKER: 'true', ...settings });
  instances.push(instance);
  return { ...instance, client: new ApiClient(await instance.url(), ADMIN_KEY) };
}

/** The first `count` streams stop halfway, until the returned function is called. */
function holdStreams(count: number) {
  const held = gate();
  provider.follow({
    stream: sse(({ message, nth }) => {
      const frames: Piece[] = superAgentFrames(answerMessage(message));
      return nth < count ? frames.toSpliced(2, 0, held.wait) : frames;
    }),
  });
  return held.open;
}

const untilStreams = (count: number) => eventually(() => provider.callsFor('stream').length === count);
const untilClosed = (client: ApiClient) =>
  eventually(() =>
    client.get('/health/ready').then(
      () => false,
      () => true,
    ),
  );
const outcomesOf = (log: any) =>
  entryOf(log, 'parsing_agent').provider_exchange.attempts.map((attempt: any) => attempt.outcome);

describe('on SIGTERM', () => {
  it('the run and the turn in flight finish, a new run is left to others, and the exit is clean', async () => {
    const release = holdStreams(2);
    const { client, kill } = await startInstance({ SHUTDOWN_GRACE_MS: '100000' });
    const id = await upload(client);
    const session = (await client.post('/sessions', {})).body.data.id;
    const turn = client.post(`/sessions/${session}/respond`, { message: 'Hello' });
    await untilStreams(2);

    const exit = kill('SIGTERM');
    await untilClosed(client);
    const later = await upload(service.admin);
    release();

    expect((await turn).body.data.final_state).toBe('committed');
    expect((await exit).code).toBe(0);
    const log = await finalLog(service.admin, id);
    expect([log.status, outcomesOf(log)]).toEqual(['awaiting_confirmation', ['succeeded']]);
    expect((await service.admin.get(`${REPLAYS}/${later}`)).body.data.status).toBe('queued');
    await service.admin.post(`${REPLAYS}/${later}/cancel`);
  });

  it('a run that outlasts the grace period is taken over, and its first attempt is kept', async () => {
    holdStreams(1);
    const { client, kill } = await startInstance({ SHUTDOWN_GRACE_MS: '100' });
    const id = await upload(client);
    await untilStreams(1);
    expect((await kill('SIGTERM')).code).toBe(0);

    await startInstance({});
    const log = await finalLog(service.admin, id);
    expect([log.status, outcomesOf(log)]).toEqual(['awaiting_confirmation', ['interrupted', 'succeeded']]);
  });

  it('readiness fails first, while requests are still served for SHUTDOWN_NOTICE_MS', async () => {
    const { client, child } = await startInstance({ SHUTDOWN_NOTICE_MS: '100000' });
    expect((await client.get('/health/ready')).status).toBe(200);
    child.kill('SIGTERM');
    await eventually(async () => (await client.get('/health/ready')).status !== 200);
    expect(refusal(await client.get('/health/ready'))).toEqual([503, 'shutting_down']);
    for (const path of ['/health/live', '/api/me']) expect((await client.get(path)).status).toBe(200);
  });
});
