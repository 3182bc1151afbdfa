import { execFileSync } from 'node:child_process';
import { medianMilliseconds, memoryOf, REPLAYS, withDatabase, withServer } from '../harness.mjs';
import { untilRunsEnd, uploadBooking, withSql } from '../replays.mjs';
import { withProvider } from '../slow-provider.mjs';

function storeRun(database, events) {
  const plan = (message) => ({ events: message.includes('"task":"parsing"') ? events : 0 });
  return withProvider(plan, (provider) =>
    withServer(database, { AGENT_BASE_URL: provider.url }, async (server) => {
      const run = await uploadBooking(server);
      await untilRunsEnd(database);
      await withSql(database, (sql) => sql.query('VACUUM ANALYZE'));
      return run;
    }),
  );
}

/** In a fresh process, so that its peak memory is the log's alone. */
function readLog(database, run, times) {
  return withServer(database, {}, async (server) => {
    const idle = memoryOf(server.pid);
    const ms = await medianMilliseconds(times, async () => {
      const response = await server.call(`${REPLAYS}/${run.replay_id}/lifecycle-log`);
      await response.body.pipeTo(new WritableStream());
    });
    return { ms, extraMb: memoryOf(server.pid, 'VmHWM') - idle };
  });
}

function copyAsJson(database) {
  const rows = `SELECT execution_id, attempt, delivery_sequence, invocation_id, record_type, connection, provider_event_id,
    provider_event_type, provider_time, received_at, session_id, run_id, credential_masked, content_sha256, chain_sha256,
    convert_from(raw_content, 'UTF8') AS raw_content FROM provider_response_journal ORDER BY 1, 2, 3`;
  const copy = `COPY (SELECT row_to_json(record) FROM (${rows}) record) TO STDOUT`;
  return medianMilliseconds(5, () =>
    execFileSync('psql', [database.superuserUrl, '-Xq', '-o', '/dev/null', '-c', copy]),
  );
}

export default function measure({ quick }) {
  const count = quick ? 10_000 : 100_000;
  const named = (records) => records.toLocaleString('en');
  return withDatabase(async (database) => {
    const small = await readLog(database, await storeRun(database, count), 5);
    const copyMs = await copyAsJson(database);
    const large = await readLog(database, await storeRun(database, 10 * count), 3);
    return [
      {
        work: `The log of a run with ${named(count)} records`,
        measured: `${small.ms.toFixed(0)} ms`,
        baseline: `psql COPY of the rows as JSON: ${copyMs.toFixed(0)} ms`,
        ratio: `${(small.ms / copyMs).toFixed(2)}x`,
        target: 'at most 2.5x',
        met: small.ms <= 2.5 * copyMs,
      },
      {
        work: `The log of a run with ${named(10 * count)} records`,
        measured: `${large.ms.toFixed(0)} ms, ${large.extraMb.toFixed(0)} MB above idle`,
        baseline: `at ${named(count)}: ${small.ms.toFixed(0)} ms, ${small.extraMb.toFixed(0)} MB above idle`,
        ratio: `${(large.ms / small.ms).toFixed(2)}x`,
        target: 'at most 11x, under 100 MB extra',
        met: large.ms <= 11 * small.ms && large.extraMb < 100,
      },
    ];
  });
}
