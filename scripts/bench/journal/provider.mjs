// A SuperAgent provider that streams as fast as it is read. The session's agent name is the number of events.
import { once } from 'node:events';
import { createServer } from 'node:http';

const PADDING = 'x'.repeat(240);
const EVENTS_A_WRITE = 100;

const frame = (id, name, data) => `id: ${id}\nevent: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

async function stream(response, events) {
  response.writeHead(200, { 'content-type': 'text/event-stream', 'content-location': '/runs/run-1' });
  for (let id = 1; id <= events;) {
    let text = '';
    for (const last = Math.min(events, id + EVENTS_A_WRITE - 1); id <= last; id++) {
      text += `id: ${id}\nevent: message.delta\ndata: {"n":${id},"text":"${PADDING}"}\n\n`;
    }
    if (!response.write(text)) await once(response, 'drain');
  }
  response.end(
    frame(events + 1, 'message.final', { text: 'Done' }) +
      frame(events + 2, 'run.completed', { status: 'success' }) +
      frame(events + 3, 'end', {}),
  );
}

const server = createServer(async (request, response) => {
  const body = JSON.parse(Buffer.concat(await request.toArray()));
  const events = /(\d+)\/messages\/stream/.exec(request.url)?.[1];
  if (events) await stream(response, Number(events));
  else response.end(JSON.stringify({ session_id: body.agent }));
}).listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
