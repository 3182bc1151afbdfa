// A SuperAgent provider that answers as the local agent does, after a chosen number of trace events.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerMessage } from '../../dist/local-agent/answer-message.js';

const FILLER = 'The agent weighs the dates and the rooms against the mail. '.repeat(4);

/** `plan(message)` gives `{events, pauseMs}` for each stream. `open` counts the streams under way. */
export async function withProvider(plan, work) {
  const provider = { open: 0 };
  const server = createServer(async (request, response) => {
    const { message } = await json(request).catch(() => ({}));
    if (message === undefined) {
      return response.writeHead(200, { 'content-type': 'application/json' }).end('{"session_id":"bench"}');
    }
    let id = 0;
    const send = (name, data) =>
      response.write(`id: ${++id}\nevent: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
    const { events, pauseMs } = plan(message);
    provider.open++;
    response.writeHead(200, { 'content-type': 'text/event-stream', 'content-location': '/runs/bench' });
    send('run.started', { run_id: 'bench' });
    for (let index = 0; index < events && !response.destroyed; index++) {
      if (!send('message.delta', { index, text: FILLER })) await once(response, 'drain');
      if (pauseMs) await sleep(pauseMs);
    }
    send('message.final', { text: answerMessage(message) });
    send('run.completed', { status: 'success' });
    send('end', {});
    response.end();
    provider.open--;
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work(Object.assign(provider, { url: `http://127.0.0.1:${server.address().port}` }));
  } finally {
    server.close().closeAllConnections();
  }
}
