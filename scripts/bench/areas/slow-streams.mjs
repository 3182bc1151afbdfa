import { setTimeout as sleep } from 'node:timers/promises';
import { inParallel, millisecondsOf, percentile, REPLAYS, withDatabase, withServer } from '../harness.mjs';
import { untilRunsEnd, uploadBooking } from '../replays.mjs';
import { withProvider } from '../slow-provider.mjs';

const STREAMS = 200;
const SETTINGS = { DATABASE_POOL_SIZE: '20', WORKER_CONCURRENCY: String(STREAMS) };

/** Polls as a page would, with a pause between requests, for as long as `goesOn` holds. */
async function statusP99(server, run, goesOn) {
  const samples = [];
  while (goesOn()) {
    samples.push(
      await millisecondsOf(async () => (await server.call(`${REPLAYS}/${run.replay_id}`)).arrayBuffer()),
    );
    await sleep(5);
  }
  return percentile(samples, 0.99);
}

export default function measure({ quick }) {
  const seconds = quick ? 15 : 30;
  let events = 0;
  const plan = (message) => ({ events: message.includes('"task":"parsing"') ? events : 0, pauseMs: 1000 });
  const forSeconds =
    (length, end = Date.now() + length * 1000) =>
    () =>
      Date.now() < end;

  return withDatabase((database) =>
    withProvider(plan, (provider) =>
      withServer(database, { ...SETTINGS, AGENT_BASE_URL: provider.url }, async (server) => {
        const run = await uploadBooking(server);
        await untilRunsEnd(database);
        await statusP99(server, run, forSeconds(5));
        const idle = await statusP99(server, run, forSeconds(seconds / 2));

        events = seconds;
        await inParallel(STREAMS, 8, () => uploadBooking(server));
        for (const waiting = forSeconds(seconds); provider.open < STREAMS; await sleep(50)) {
          if (!waiting()) throw new Error(`Only ${provider.open} streams were open at once`);
        }
        const busy = await statusP99(server, run, () => provider.open === STREAMS);
        await untilRunsEnd(database);
        return [
          {
            work: `Status requests beside ${STREAMS} streams of one event a second, on a pool of 20`,
            measured: `all finished; p99 ${busy.toFixed(1)} ms`,
            baseline: `idle: p99 ${idle.toFixed(1)} ms`,
            ratio: `${(busy / idle).toFixed(2)}x`,
            target: 'at most 3x',
            met: busy <= 3 * idle,
          },
        ];
      }),
    ),
  );
}
