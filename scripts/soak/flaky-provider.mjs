import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { startLocalAgent } from '../../dist/local-agent/server/local-agent-server.js';

/** A question with this word never gets a whole answer, so its run or turn must fail. */
export const DOOMED = 'unanswerable';

const CUT_SHARE = 0.2;
const PIECES = 4;
const PAUSE_MS = 30;

/** The local agent behind a relay that slows its streams, so that faults find them open, and cuts some anywhere. */
export async function withFlakyProvider(work) {
  const agent = await startLocalAgent({ port: 0 });
  const provider = { url: '', cuts: 0 };
  const doomedSessions = new Set();

  async function relay(request, response) {
    const { method, url } = request;
    const question = await buffer(request);
    const session = /ses_\w+/.exec(url)?.[0];
    if (question.includes(DOOMED)) doomedSessions.add(session);
    const answer = await fetch(agent.url + url, {
      method,
      headers: { 'last-event-id': request.headers['last-event-id'] ?? '' },
      body: method === 'POST' ? question : undefined,
    });
    const bytes = Buffer.from(await answer.arrayBuffer());
    const passed = [...answer.headers].filter(([name]) => /^(content-(type|location)|x-)/.test(name));
    response.writeHead(answer.status, Object.fromEntries(passed));
    if (answer.headers.get('content-type') !== 'text/event-stream') return response.end(bytes);

    const isDoomed = doomedSessions.has(session);
    const whole = isDoomed ? bytes.subarray(0, Math.max(0, bytes.indexOf('run.completed'))) : bytes;
    if (!isDoomed && Math.random() >= CUT_SHARE) return dribble(response, whole).then(() => response.end());
    await dribble(response, whole.subarray(0, Math.floor(Math.random() * whole.length)));
    provider.cuts++;
    response.destroy();
  }

  const server = createServer((request, response) =>
    relay(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  provider.url = `http://127.0.0.1:${server.address().port}`;
  try {
    return await work(provider);
  } finally {
    server.close().closeAllConnections();
    await agent.close();
  }
}

async function dribble(response, bytes) {
  const size = Math.ceil(bytes.length / PIECES);
  for (let start = 0; start < bytes.length; start += size) {
    response.write(bytes.subarray(start, start + size));
    await sleep(PAUSE_MS);
  }
}
