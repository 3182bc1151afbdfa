import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { projectPath } from '../../src/platform/project-files.js';
import { eventually } from '../support/eventually.js';
import { useFakeProvider, type FakeCall } from '../support/fake-provider.js';
import { ANSWER, newExecution, streamBytes, useTestClient } from '../support/test-client.js';

const PEER = projectPath('test/peers/langgraph');
const rig = useTestClient();
const relay = useFakeProvider();
const dataDir = mkdtempSync(join(tmpdir(), 'agentbus-langgraph-'));
let server: ChildProcess | undefined;
let url: string;

beforeAll(async () => {
  if (!existsSync(join(PEER, 'node_modules')))
    throw new Error('Run "npm ci --prefix test/peers/langgraph" first');
  const env = { PATH: process.env.PATH, LANGSMITH_TRACING: 'false' };
  server = spawn(process.execPath, [join(PEER, 'serve.mjs'), dataDir], {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  let output = '';
  server.stdout!.on('data', (text) => (output += text));
  url = await eventually(() => /LangGraph listens on (\S+)\n/.exec(output)?.[1], 100_000);
});

afterAll(async () => {
  if (server?.kill('SIGKILL')) await once(server, 'exit');
  rmSync(dataDir, { recursive: true, force: true });
});

const settings = (graph: string, base = url) => ({
  AGENT_PROTOCOL: 'langgraph',
  AGENT_BASE_URL: base,
  AGENT_MODEL: graph,
});

/** Passes a call on to the real server, and breaks the connection once `cutAfter` has gone through. */
function passOn(cutAfter?: string) {
  return ({ url: path, headers, body, response, sent }: FakeCall) => {
    const outward = request(url + path, { method: response.req.method, headers }, (reply) => {
      response.writeHead(reply.statusCode!, reply.headers);
      reply.on('end', () => response.end()).on('error', () => undefined);
      reply.on('data', (chunk: Buffer) => {
        const end = cutAfter === undefined ? -1 : chunk.indexOf(cutAfter);
        sent.push(end < 0 ? chunk : chunk.subarray(0, end + cutAfter!.length));
        response.write(sent.at(-1), () => end >= 0 && response.socket?.end());
        if (end >= 0) outward.destroy();
      });
    });
    outward.end(body && JSON.stringify(body));
  };
}

const passAllOn = {
  session: passOn(),
  stream: passOn(),
  rejoin: passOn(),
  snapshot: passOn(),
  state: passOn(),
};

it('gets a proved answer, and journals the very bytes of the stream', async () => {
  relay.follow(passAllOn);
  const { answer, exchange, records } = await rig.ask(settings('agent', relay.url));
  expect(answer).toEqual(ANSWER);
  expect(streamBytes(records, 2)).toEqual(Buffer.concat(relay.callsFor('stream')[0]!.sent));
  expect(exchange.attempts).toMatchObject([{ outcome: 'succeeded', gaps: [] }]);
  expect(records.slice(-3).map((record) => record.provider_event_type ?? record.record_type)).toEqual([
    'end',
    'RUN_SNAPSHOT',
    'FINAL_ANSWER',
  ]);
});

it.each([
  ['after an event', 'event: values'],
  ['before any id', 'event: meta'],
])('rejoins the same run when the stream is cut %s', async (_when, cutAfter) => {
  relay.follow({ ...passAllOn, stream: passOn(cutAfter) });
  const { answer, exchange, records } = await rig.ask(settings('slow', relay.url));
  expect(answer).toEqual(ANSWER);
  expect(exchange.attempts).toMatchObject([{ gaps: [] }]);
  const ids = records.flatMap((record) =>
    record.provider_event_id === null ? [] : Number(record.provider_event_id),
  );
  expect([...new Set(ids)]).toEqual(Array.from({ length: Math.max(...ids) + 1 }, (_, id) => id));
  expect(await (await fetch(`${url}/threads/${records[0]!.session_id}/runs`)).json()).toHaveLength(1);
});

it('fails when the graph throws, though the stream ends as usual', async () => {
  const { failure, records } = await rig.ask(settings('broken'));
  expect(failure).toMatchObject({
    code: 'SUPERAGENT_STREAM_ERROR',
    message: expect.stringContaining('model is away'),
  });
  expect(records.at(-1)!.provider_event_type).toBe('end');
});

it('names an assistant that the server does not have', async () => {
  expect((await rig.ask(settings('absent'))).failure!.code).toBe('SUPERAGENT_REQUEST_REJECTED');
});

it("cancels the server's run", async () => {
  const [execution, canceller] = [newExecution(), new AbortController()];
  const asked = rig.ask(settings('endless'), { execution, signal: canceller.signal });
  const { session_id, run_id } = await eventually(async () =>
    (await rig.read(execution.id)).records.find((record) => record.provider_event_type === 'values'),
  );
  canceller.abort();
  expect((await asked).exchange.outcome).toBe('cancelled');
  const status = async () =>
    ((await (await fetch(`${url}/threads/${session_id}/runs/${run_id}`)).json()) as any).status;
  await eventually(async () => (await status()) !== 'running');
  expect(['interrupted', 'error']).toContain(await status());
});
