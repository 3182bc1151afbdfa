import { readFileSync } from 'node:fs';
import { startLocalAgent, type LocalAgent } from '../../../src/local-agent/server/local-agent-server.js';
import { LOCAL_AGENT_FAULTS } from '../../../src/platform/config/settings/agents.js';
import { projectPath } from '../../../src/platform/project-files.js';
import { runAgentbus, spawnAgentbus } from '../../support/agentbus-process.js';
import { ApiClient, refusal } from '../../support/api-client.js';
import { QUESTION, useTestClient } from '../../support/test-client.js';

const rig = useTestClient();
const SESSIONS = '/api/open/agent-sessions';
const CHAT = {
  ...QUESTION,
  schema: undefined,
  data: { task: 'chat', history: [], state: {}, message: 'Hello' },
};

describe('its protocol', () => {
  let agent: LocalAgent;
  let client: ApiClient;
  let session: string;
  const openSession = async (key: string) =>
    (await client.post(SESSIONS, { agent: 'chat', idempotency_key: key })).body.session_id;
  const send = (key: string, query = '?include_trace=true') =>
    client.post(`${session}/messages/stream${query}`, { message: 'Hello', idempotency_key: key });

  beforeAll(async () => {
    agent = await startLocalAgent({ port: 0 });
    client = new ApiClient(agent.url);
    session = `${SESSIONS}/${await openSession('one')}`;
  });
  afterAll(() => agent.close());

  it('joins the same session and run for the same key, and no other', async () => {
    expect(session).toContain(await openSession('one'));
    expect(session).not.toContain(await openSession('two'));
    const [first, again, other] = [await send('a'), await send('a'), await send('b')];
    expect(again.text).toBe(first.text);
    expect(other.headers.get('content-location')).not.toBe(first.headers.get('content-location'));
  });

  it('gives a snapshot, resumes after an id, and takes a cancel', async () => {
    const { headers, text } = await send('c');
    const run = headers.get('content-location')!;
    expect((await client.get(run)).body).toEqual({ run_id: run.split('/').at(-1), status: 'success' });
    expect((await client.get(`${run}/events`, { 'last-event-id': '2' })).text).toBe(
      text.slice(text.indexOf('id: 3\n')),
    );
    expect((await client.post(`${run}/cancel`)).status).toBe(202);
  });

  it('sends trace only when asked', async () => {
    expect((await send('d')).text).toContain('event: trace');
    expect((await send('e', '')).text).not.toContain('event: trace');
  });

  it('refuses bad calls by name', async () => {
    expect(refusal(await client.post(SESSIONS, '{'))).toEqual([400, 'validation_error']);
    expect(refusal(await client.post(`${session}/messages/stream`, {}))).toEqual([400, 'validation_error']);
    expect(refusal(await client.post(`${SESSIONS}/unknown/messages/stream`, { message: 'x' }))).toEqual([
      404,
      'not_found',
    ]);
    expect(refusal(await client.get(`${session}/runs/unknown`))).toEqual([404, 'not_found']);
    expect(refusal(await client.get(SESSIONS))).toEqual([404, 'not_found']);
  });
});

it.each(LOCAL_AGENT_FAULTS)('shows the fault %s as the docs say', async (fault) => {
  const page = readFileSync(projectPath('docs/providers.md'), 'utf8');
  const [, code] = new RegExp(`^\\| \`${fault}\` \\| (?:\`(\\w+)\`|Success)`, 'm').exec(page)!;
  const agent = await startLocalAgent({ port: 0, fault });
  const settings = { AGENT_BASE_URL: agent.url, AGENT_MAX_ATTEMPTS: '1', AGENT_BACKOFF_MS: '1' };
  const { failure, records } = await rig.ask(
    { ...settings, ...(fault === 'silence' && { AGENT_TIMEOUT_MS: '300' }) },
    { question: fault === 'invalid_answer' ? QUESTION : CHAT },
  );
  await agent.close();
  expect(failure?.code).toBe(code);
  if (fault === 'cut_stream') expect(records.map((record) => record.record_type)).toContain('SSE_FRAGMENT');
});

it('runs alone, is named in the journal, and refuses a port that it cannot have', async () => {
  const agent = spawnAgentbus(['agent', '--port', '0']);
  try {
    const url = await agent.url();
    const { exchange } = await rig.ask({ AGENT_BASE_URL: url, AGENT_API_KEY: 'any' }, { question: CHAT });
    expect(exchange).toMatchObject({ outcome: 'succeeded', local_agent: true });
    for (const port of [new URL(url).port, 'eighty']) {
      expect(await runAgentbus(['agent', '--port', port])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('--port'),
      });
    }
  } finally {
    expect((await agent.kill()).code).toBe(0);
  }
});
