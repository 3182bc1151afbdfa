import { execFileSync } from 'node:child_process';
import pg from 'pg';
import { projectPath } from '../../../dist/platform/project-files.js';
import { inParallel, millisecondsOf, withDatabase, withServer } from '../harness.mjs';
import { untilRunsEnd, uploadBooking } from '../replays.mjs';

const AT_A_TIME = 8;
const STEPS = 15;

/** Runs a second, after as many runs again to warm up. */
async function rateOf(count, runAll) {
  await runAll(count);
  return (1000 * count) / (await millisecondsOf(() => runAll(count)));
}

function replayRate(database, count) {
  return withServer(database, { WORKER_CONCURRENCY: String(AT_A_TIME) }, (server) =>
    rateOf(count, async () => {
      await inParallel(count, AT_A_TIME, () => uploadBooking(server));
      await untilRunsEnd(database);
    }),
  );
}

async function langGraphRate(database, count) {
  const peer = projectPath('test', 'peers', 'langgraph');
  execFileSync('npm', ['ci', '--ignore-scripts'], {
    cwd: peer,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const { emptyGraph } = await import(`${peer}/empty-graph.mjs`);
  const graph = await emptyGraph(database.url, STEPS);
  return rateOf(count, () => inParallel(count, AT_A_TIME, graph.run)).finally(graph.end);
}

async function bareCommitRate(database, count) {
  const pool = new pg.Pool({ connectionString: database.url, max: AT_A_TIME });
  // Its connections may still be closing when the server stops.
  pool.on('error', () => undefined);
  await pool.query('CREATE TABLE bare (id serial PRIMARY KEY, state text)');
  const run = async () => {
    for (let step = 0; step < STEPS; step++)
      await pool.query('INSERT INTO bare (state) VALUES ($1)', ['x'.repeat(2048)]);
  };
  return rateOf(count, () => inParallel(count, AT_A_TIME, run)).finally(() => pool.end());
}

export default function measure({ quick }) {
  const count = quick ? 100 : 600;
  return withDatabase(async (database) => {
    const replays = await replayRate(database, count);
    const langGraph = await langGraphRate(database, count);
    const bare = await bareCommitRate(database, count);
    const row = (baseline, rate) => ({
      work: `Whole replays, local agent, ${AT_A_TIME} at a time`,
      measured: `${replays.toFixed(1)} a second`,
      baseline: `${baseline}: ${rate.toFixed(1)} a second`,
      ratio: `${(replays / rate).toFixed(2)}x`,
    });
    return [
      {
        ...row(`LangGraph JS, ${STEPS} empty steps`, langGraph),
        target: 'at least 1x',
        met: replays >= langGraph,
      },
      row(`${STEPS} bare commits`, bare),
    ];
  });
}
