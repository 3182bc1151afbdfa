import { medianMilliseconds, REPLAYS, withDatabase, withServer } from '../harness.mjs';
import { untilRunsEnd, uploadBooking, withSql } from '../replays.mjs';

// The tables that the list and the log read, each with the ids that a copy must renew and the rows of one run.
const COPIED = [
  ['processing_runs', ['id', 'replay_id'], 'id = $1'],
  ['replays', ['id'], 'id = (SELECT replay_id FROM processing_runs WHERE id = $1)'],
  ['stage_snapshots', ['run_id'], 'run_id = $1'],
  ['provider_attempts', ['execution_id', 'subject_id'], 'subject_id = $1'],
  [
    'provider_response_journal',
    ['execution_id'],
    'execution_id IN (SELECT execution_id FROM provider_attempts WHERE subject_id = $1)',
  ],
];

/** Copies one real run in SQL, because uploading 100,000 mails would take most of an hour. */
function copyRun(database, runId, from, to) {
  return withSql(database, async (sql) => {
    await sql.query('SET session_replication_role = replica');
    for (const [table, ids, ofRun] of COPIED) {
      const { fields } = await sql.query(`SELECT * FROM ${table} LIMIT 0`);
      const values = fields.map(({ name }) => {
        if (ids.includes(name)) return `md5(${name}::text || copy)::uuid`;
        return name === 'created_at' ? `created_at - copy * interval '1 second'` : name;
      });
      await sql.query(
        `INSERT INTO ${table} SELECT ${values} FROM generate_series($2::int, $3::int) copy, ${table} WHERE ${ofRun}`,
        [runId, from, to - 1],
      );
    }
    await sql.query('VACUUM ANALYZE');
    await sql.query('CHECKPOINT');
  });
}

export default function measure({ quick }) {
  const [few, many] = [1000, quick ? 5000 : 100_000];
  return withDatabase((database) =>
    withServer(database, {}, async (server) => {
      const run = await uploadBooking(server);
      await untilRunsEnd(database);
      const reads = {
        'A usual log': `${REPLAYS}/${run.replay_id}/lifecycle-log`,
        'The replay list': REPLAYS,
      };
      const timeReads = async () => {
        const times = [];
        for (const path of Object.values(reads)) {
          const read = async () => (await server.call(path)).arrayBuffer();
          await medianMilliseconds(300, read);
          times.push(await medianMilliseconds(300, read));
        }
        return times;
      };
      await copyRun(database, run.processing_run_id, 1, few);
      const before = await timeReads();
      await copyRun(database, run.processing_run_id, few, many);
      const after = await timeReads();
      return Object.keys(reads).map((name, index) => ({
        work: `${name}, with ${many.toLocaleString('en')} replays stored`,
        measured: `${after[index].toFixed(1)} ms`,
        baseline: `with ${few.toLocaleString('en')}: ${before[index].toFixed(1)} ms`,
        ratio: `${(after[index] / before[index]).toFixed(2)}x`,
        target: 'at most 1.5x',
        met: after[index] <= 1.5 * before[index],
      }));
    }),
  );
}
