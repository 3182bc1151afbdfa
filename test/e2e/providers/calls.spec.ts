import { createServer } from 'node:net';
import { freePort } from '../../../src/platform/free-port.js';
import { fencedText } from '../../../src/super-agent-client/agent-question.js';
import { eventually } from '../../support/eventually.js';
import { dropConnection, gate, inTurn, json, sse, useFakeProvider } from '../../support/fake-provider.js';
import { frame, langGraphFrames, openAiFrames, superAgentFrames } from '../../support/provider-frames.js';
import { ANSWER, ANSWER_TEXT, newExecution, QUESTION, useTestClient } from '../../support/test-client.js';

const provider = useFakeProvider();
const otherOrigin = useFakeProvider();
const rig = useTestClient();
const GOOD = superAgentFrames(ANSWER_TEXT);
const KEY = 'key-for-the-provider';
const SESSION = '/api/open/agent-sessions/session-1';
const settings = (more = {}) => ({
  AGENT_BASE_URL: provider.url,
  AGENT_API_KEY: KEY,
  AGENT_BACKOFF_MS: '1',
  ...more,
});
const urls = () => provider.calls.map(({ url }) => url);

describe('superagent', () => {
  it.each(['parsing', 'booking'] as const)(
    'asks the %s agent with trace, and links every record',
    async (agent) => {
      provider.follow({ stream: sse(GOOD) });
      const { records, exchange, execution } = await rig.ask(settings(), { agent });
      expect(urls()).toEqual(['/api/open/agent-sessions', `${SESSION}/messages/stream?include_trace=true`]);
      expect(provider.calls[0]).toMatchObject({
        body: { agent },
        headers: { authorization: `Bearer ${KEY}` },
      });
      const links = {
        execution_id: execution.id,
        invocation_id: exchange.attempts[0]!.invocation_id,
        session_id: 'session-1',
      };
      expect(records).toMatchObject([
        { ...links, record_type: 'SESSION_RESPONSE', connection: 1, run_id: null },
        ...GOOD.map((raw_content, index) => ({
          ...links,
          raw_content,
          provider_event_id: `${index + 1}`,
          run_id: 'run-1',
        })),
        { ...links, record_type: 'FINAL_ANSWER', raw_content: ANSWER_TEXT, delivery_sequence: 8 },
      ]);
      expect(records[1]).toMatchObject({
        provider_event_type: 'run.started',
        provider_time: '2026-03-01T10:00:00.000Z',
      });
      expect(JSON.stringify(await rig.db.sql('SELECT * FROM provider_attempts'))).not.toContain(
        QUESTION.instructions,
      );
    },
  );

  it('uses its connections again', async () => {
    const ports = new Set();
    provider.follow({
      stream: (call) => (ports.add(call.response.socket!.remotePort), sse([GOOD.join('')])(call)),
    });
    const client = rig.clientWith(settings());
    for (let round = 0; round < 6; round++) await rig.ask(client);
    expect(ports.size).toBeLessThanOrEqual(2);
  });

  it('lets Field Recovery succeed without trace, under another route prefix', async () => {
    provider.follow({ stream: sse(GOOD.toSpliced(4, 1)) });
    const own = { FIELD_RECOVERY_AGENT_INCLUDE_TRACE: 'false', AGENT_ROUTE_PREFIX: '/v2/sessions/' };
    expect((await rig.ask(settings(own), { agent: 'field_recovery' })).answer).toEqual(ANSWER);
    expect(urls()[1]).toBe('/v2/sessions/session-1/messages/stream?include_trace=false');
  });

  it.each([
    ['the last whole event', [frame('a', {}, '1'), 'id: 2\ndata: half'], '1'],
    ['an id that an earlier event gave', [frame('a', {}, '1'), frame('b', {})], '1'],
    ['an id outside Latin-1, as UTF-8', [frame('a', {}, '王')], Buffer.from('王').toString('latin1')],
    ['nowhere, after an empty id', [frame('a', {}, '1'), 'id\n\n'], undefined],
    ['nowhere, when no header can hold the id', [frame('a', {}, '\x01')], undefined],
  ])('takes a snapshot and resumes from %s', async (_from, pieces, lastEventId) => {
    provider.follow({ stream: sse(pieces, { then: 'cut' }), rejoin: sse(GOOD) });
    const { records } = await rig.ask(settings());
    expect(urls().slice(2)).toEqual([`${SESSION}/runs/run-1`, `${SESSION}/runs/run-1/events`]);
    expect(provider.calls[3]!.headers['last-event-id']).toBe(lastEventId);
    expect(records.find(({ connection }) => connection === 3)!.record_type).toBe('RUN_SNAPSHOT');
  });

  it('sends the same idempotency key when it must send the message again', async () => {
    provider.follow({ stream: inTurn(dropConnection, dropConnection, sse(GOOD)) });
    await rig.ask(settings());
    expect(new Set(provider.callsFor('stream').map(({ body }) => body.idempotency_key)).size).toBe(1);
  });

  it('reconnects for as long as each stream brings something new', async () => {
    provider.follow({
      stream: sse([]),
      snapshot: json({ status: 'running' }),
      rejoin: sse(({ nth }) => [GOOD[nth]!]),
    });
    expect((await rig.ask(settings({ AGENT_MAX_RECONNECTS: '1' }))).answer).toEqual(ANSWER);
    expect(provider.callsFor('rejoin')).toHaveLength(6);
  });

  it('journals repeats, and passes the text on without them', async () => {
    const frames = superAgentFrames('ha ha ');
    provider.follow({ stream: sse(frames.slice(0, 2), { then: 'cut' }), rejoin: sse(frames) });
    const deltas: string[] = [];
    const question = { ...QUESTION, schema: undefined };
    const { records } = await rig.ask(settings(), {
      agent: 'chat',
      question,
      onText: (delta) => deltas.push(delta),
    });
    expect(deltas).toEqual(['ha ', 'ha ']);
    expect(records.filter(({ provider_event_id: id }) => id === '2')).toHaveLength(2);
  });
});

it('openai: fences the data, gives the schema, and reports usage', async () => {
  provider.follow({ stream: sse(openAiFrames(ANSWER_TEXT)) });
  const own = { AGENT_PROTOCOL: 'openai', AGENT_BASE_URL: `${provider.url}/v1/`, AGENT_MODEL: 'small' };
  const { usage, exchange } = await rig.ask(settings(own));
  const [{ url, body, message }] = provider.calls as [any];
  expect(url).toBe('/v1/chat/completions');
  expect(body).toMatchObject({
    model: 'small',
    stream: true,
    response_format: { json_schema: { strict: true } },
  });
  expect(body.messages[0].content).toContain(QUESTION.instructions);
  expect(JSON.parse(fencedText(message)!)).toEqual(QUESTION.data);
  expect(usage).toEqual({ prompt_tokens: 11, completion_tokens: 7, total_tokens: 18 });
  expect(exchange).toMatchObject({
    protocol: 'openai',
    model: 'small',
    prompt_version: 'test-v1',
    local_agent: false,
  });
});

it("langgraph: meets DeerFlow's CSRF rule, and lets the run outlive a connection", async () => {
  provider.follow({ stream: sse(langGraphFrames(ANSWER_TEXT)) });
  await rig.ask(settings({ AGENT_PROTOCOL: 'langgraph', AGENT_BASE_URL: `${provider.url}/api` }));
  const { url, headers, body } = provider.callsFor('stream')[0]!;
  expect(url).toBe('/api/threads/thread-1/runs/stream');
  expect(headers).toMatchObject({
    cookie: `csrf_token=${headers['x-csrf-token']}`,
    'x-deerflow-internal-token': KEY,
  });
  expect(body).toMatchObject({ assistant_id: 'lead_agent', on_disconnect: 'continue' });
});

describe('attempts', () => {
  it('waits out Retry-After, within the same invocation', async () => {
    provider.follow({ stream: inTurn(json({}, 429, { 'retry-after': '1' }), sse(GOOD)) });
    const [first, second] = (await rig.ask(settings())).exchange.attempts;
    expect(provider.callsFor('session')[1]!.at - provider.callsFor('stream')[0]!.at).toBeGreaterThanOrEqual(
      1000,
    );
    expect(second).toMatchObject({ reason: 'retry', invocation_id: first!.invocation_id });
  });

  it('repairs in a new invocation, which quotes the faults', async () => {
    provider.follow({ stream: inTurn(sse(superAgentFrames('{"guest":7}')), sse(GOOD)) });
    const { exchange, records } = await rig.ask(settings({ AGENT_MAX_ATTEMPTS: '1' }));
    expect(provider.callsFor('stream')[1]!.message).toMatch(/guest: .*string/);
    expect(new Set(exchange.attempts.map(({ invocation_id: id }) => id)).size).toBe(2);
    const answers = records.filter(({ record_type: type }) => type === 'FINAL_ANSWER');
    expect(answers.map(({ raw_content: text }) => text)).toEqual(['{"guest":7}', ANSWER_TEXT]);
  });

  it('calls no other origin, whatever a redirect or a Content-Location says', async () => {
    const elsewhere = { location: otherOrigin.url, 'content-location': `${otherOrigin.url}/runs/run-1` };
    provider.follow({
      stream: sse([], { headers: elsewhere, then: 'cut' }),
      rejoin: json({}, 307, elsewhere),
    });
    expect((await rig.ask(settings())).failure!.message).toContain('redirects are not followed');
    expect(otherOrigin.calls).toEqual([]);
  });

  it('says what to change when nothing listens, or no provider is set', async () => {
    const { failure, exchange } = await rig.ask(
      settings({ AGENT_BASE_URL: `http://127.0.0.1:${await freePort(0, '127.0.0.1')}` }),
    );
    expect(failure).toMatchObject({
      code: 'SUPERAGENT_CONNECT_FAILED',
      message: expect.stringContaining('ECONNREFUSED'),
    });
    expect(exchange).toMatchObject({ record_count: 0, attempts: { length: 3 } });
    expect((await rig.ask({})).failure!.code).toBe('SUPERAGENT_NOT_CONFIGURED');
  });

  it('gives up on a connection that is never ready', async () => {
    const mute = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
    const { port } = await eventually(() => mute.address() as { port: number });
    const { failure } = await rig.ask(
      settings({ AGENT_BASE_URL: `https://127.0.0.1:${port}`, AGENT_CONNECT_TIMEOUT_MS: '50' }),
    );
    mute.close();
    expect(failure!.code).toBe('SUPERAGENT_CONNECT_TIMEOUT');
  });
});

describe('cancelling', () => {
  it("stops the provider's run, and seals what had arrived", async () => {
    const [execution, canceller] = [newExecution(), new AbortController()];
    provider.follow({ stream: sse([`${GOOD[0]}data: ha`], { then: 'hang' }) });
    const asked = rig.ask(settings(), { execution, signal: canceller.signal });
    await eventually(async () => (await rig.read(execution.id)).records.length === 2);
    canceller.abort();
    const { failure, exchange, records } = await asked;
    expect(failure!.code).toBe('SUPERAGENT_CANCELLED');
    expect(urls().at(-1)).toBe(`${SESSION}/runs/run-1/cancel`);
    expect(exchange.attempts).toMatchObject([{ outcome: 'cancelled' }]);
    expect(records.at(-1)).toMatchObject({ record_type: 'SSE_FRAGMENT', raw_content: 'data: ha' });
  });

  it.each([
    ['error', 1],
    ['run.failed', 0],
  ])('follows a stream that stops at %s with %i cancel calls', async (name, count) => {
    provider.follow({ stream: sse([GOOD[0]!, frame(name, { message: 'Boom' })]) });
    await rig.ask(settings());
    expect(provider.callsFor('cancel')).toHaveLength(count);
  });

  it('stops a run whose name had not arrived yet', async () => {
    const canceller = new AbortController();
    provider.follow({ stream: (call) => (canceller.abort(), sse([], { then: 'hang' })(call)) });
    await rig.ask(settings(), { signal: canceller.signal });
    expect(provider.callsFor('cancel')).toHaveLength(1);
  });

  it('ends a wait for Retry-After', async () => {
    const [execution, canceller] = [newExecution(), new AbortController()];
    provider.follow({ stream: json({}, 429, { 'retry-after': '59' }) });
    const asked = rig.ask(settings(), { execution, signal: canceller.signal });
    await eventually(async () => (await rig.read(execution.id)).exchange.attempts.length === 2);
    canceller.abort();
    expect((await asked).exchange.attempts).toMatchObject([
      { outcome: 'failed' },
      { outcome: 'cancelled', record_count: 0 },
    ]);
  });
});

it('lets no more calls reach a provider than the cap, and lets a waiting one be cancelled', async () => {
  const [held, canceller] = [gate(), new AbortController()];
  let [open, most] = [0, 0];
  const enter = () => (most = Math.max(most, ++open));
  provider.follow({ stream: sse([enter, held.wait, () => open--, GOOD.join('')]) });
  const client = rig.clientWith(settings({ AGENT_MAX_CONCURRENCY: '2' }));
  const asked = (['parsing', 'booking', 'chat', 'parsing', 'booking'] as const).map((agent) =>
    rig.ask(client, { agent }),
  );
  const waiting = rig.ask(client, { signal: canceller.signal });
  await eventually(() => open === 2);
  canceller.abort();
  expect(await waiting).toMatchObject({ failure: { code: 'SUPERAGENT_CANCELLED' }, exchange: null });
  held.open();
  expect((await Promise.all(asked)).map(({ answer }) => answer)).toEqual(Array(5).fill(ANSWER));
  expect(most).toBe(2);
});

describe('a recording', () => {
  async function recorded() {
    provider.follow({ stream: sse(GOOD) });
    const { execution } = await rig.ask(settings());
    provider.follow({});
    return { executionId: execution.id, replayId: execution.subjectId };
  }

  it('calls no provider, and is stale when the question has changed', async () => {
    const recording = await recorded();
    const changed = { ...QUESTION, instructions: 'Name the guest, please.' };
    expect((await rig.ask(settings(), { recording })).exchange.stale).toBe(false);
    expect(await rig.ask(settings(), { recording, question: changed })).toMatchObject({
      answer: ANSWER,
      exchange: { stale: true },
    });
    expect(provider.calls).toEqual([]);
  });

  it('says so when the exchange, or a repair that is needed now, was never recorded', async () => {
    const recording = await recorded();
    const question = { ...QUESTION, schema: QUESTION.schema.extend({ host: QUESTION.schema }) };
    for (const changes of [{ recording: { ...recording, executionId: null } }, { recording, question }]) {
      const { failure } = await rig.ask(settings(), changes);
      expect(failure).toMatchObject({
        code: 'SUPERAGENT_RECORDING_MISSING',
        message: expect.stringContaining('never recorded'),
      });
    }
  });

  it('gives no answer from records that were altered', async () => {
    const recording = await recorded();
    await rig.db.tamper(
      `UPDATE provider_response_journal SET run_id = 'x' WHERE execution_id = '${recording.executionId}' AND delivery_sequence = 8`,
    );
    expect((await rig.ask(settings(), { recording })).failure!.message).toContain(
      'record 8 of attempt 1 was altered',
    );
  });
});
