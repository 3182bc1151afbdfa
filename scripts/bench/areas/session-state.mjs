import { projectPath } from '../../../dist/platform/project-files.js';
import { percentile, startProcess, withDatabase, withServer } from '../harness.mjs';
import { copyFloor } from '../session-state/copy-floor.mjs';
import { requestsPerSecond } from '../session-state/load.mjs';

const NAMESPACE = 'quest_flags';
const SHORT_SESSION = 100;

export default function measure({ quick }) {
  return withSession(SHORT_SESSION, async (short, database) => {
    const rows = await withSession(10_000, (long) => againstShortSession(short, long));
    return [await againstBareServer(database, short, quick ? 1 : 3), ...rows];
  });
}

/** Each has its own database and server, so that the long session's rows cannot slow the short one too. */
function withSession(floors, work) {
  return withDatabase((database) =>
    withServer(database, {}, async (server) => work(await sessionWith(database, server, floors), database)),
  );
}

/** Real turns, with copies in the middle of a long session. Each writes one slot, and a second keeps its value. */
async function sessionWith(database, server, floors) {
  const post = (path, body) =>
    server.call(path, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  const path = `/sessions/${(await (await post('/sessions', {})).json()).data.id}`;
  await post(`${path}/state/namespaces`, {
    namespace: NAMESPACE,
    logical_owner_type: 'plugin',
    logical_owner_id: 'bench',
  });
  await post(`${path}/state/values/write`, {
    branch_id: 'main',
    namespace: NAMESPACE,
    slot: 'companion',
    value: { mood: 'ally' },
  });

  let step = 0;
  const turn = (route) =>
    post(`${path}/${route}`, {
      message: 'Continue the quest.',
      session_state_writes: [{ namespace: NAMESPACE, slot: 'step', value: step++ }],
    });
  let middleFloor;
  for (let played = 0; played < SHORT_SESSION; played++) {
    const { data } = await (await turn('respond')).json();
    if (played === SHORT_SESSION / 2) {
      middleFloor = data.floor_id;
      await copyFloor(database, middleFloor, floors - SHORT_SESSION);
    }
    if (played === SHORT_SESSION - 1 && data.floor_no !== floors - 1)
      throw new Error(`The session ends at floor ${data.floor_no}`);
  }
  const resolve = `${server.url}${path}/state/resolve?branch_id=main&namespace=${NAMESPACE}`;
  return { floors, turn, resolve, resolveAtFloor: `${resolve}&source_floor_id=${middleFloor}` };
}

/** The median for each subject. They take turns, so that a slow spell of the machine hits all alike. */
async function mediansOf(subjects, rounds, sample) {
  const samples = subjects.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await sample(subject));
  }
  return samples.map(([, ...afterWarmUp]) => percentile(afterWarmUp, 0.5));
}

async function againstBareServer(database, session, seconds) {
  const bare = await startProcess([projectPath('scripts/bench/session-state/bare-server.mjs')], {
    DATABASE_URL: database.url,
  });
  try {
    const [baseline, measured] = await mediansOf(
      [`${bare.url}/values/companion`, session.resolve],
      5,
      (url) => requestsPerSecond(url, { connections: 32, seconds }),
    );
    return {
      work: '`resolve` of two slots with a key, 32 connections',
      measured: `${measured.toFixed(0)} requests/s`,
      baseline: `Fastify and pg, one SELECT: ${baseline.toFixed(0)} requests/s`,
      ratio: `${(measured / baseline).toFixed(2)}x`,
      target: '0.4x or more',
      met: measured / baseline >= 0.4,
    };
  } finally {
    await bare.stop();
  }
}

async function againstShortSession(short, long) {
  const latencyOf = async (url) => 1000 / (await requestsPerSecond(url, { connections: 1, seconds: 0.02 }));
  const works = [
    ['`resolve`', 101, (session) => latencyOf(session.resolve)],
    ['`resolve` at a source floor', 101, (session) => latencyOf(session.resolveAtFloor)],
    ['Turn commit', 31, async (session) => (await timeTurn(session)).commit],
    ['Whole turn with the local agent', 31, async (session) => (await timeTurn(session)).whole],
  ];
  const rows = [];
  for (const [work, rounds, sample] of works) {
    const [baseline, measured] = await mediansOf([short, long], rounds, sample);
    rows.push({
      work: `${work}, ${long.floors.toLocaleString('en')} floors`,
      measured: `${measured.toFixed(2)} ms`,
      baseline: `${short.floors} floors: ${baseline.toFixed(2)} ms`,
      ratio: `${(measured / baseline).toFixed(2)}x`,
      target: '1.5x or less',
      met: measured / baseline <= 1.5,
    });
  }
  return rows;
}

/** The commit is the time from the stream's `committing` event to its end. */
async function timeTurn(session) {
  const start = performance.now();
  let [events, committing] = ['', undefined];
  for await (const text of (await session.turn('respond/stream')).body.pipeThrough(new TextDecoderStream())) {
    events += text;
    if (events.includes('"phase":"committing"')) committing ??= performance.now();
  }
  if (!events.includes('event: done')) throw new Error(`The turn failed: ${events}`);
  return { whole: performance.now() - start, commit: performance.now() - committing };
}
