import { millisecondsOf, percentile, REPLAYS, withDatabase, withServer } from '../harness.mjs';
import { untilRunsEnd, uploadBooking, withSql } from '../replays.mjs';

const ROUNDS = 600;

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
function copyRun(database, runId, copies) {
  return withSql(database, async (sql) => {
    await sql.query('SET session_replication_role = replica');
    for (const [table, ids, ofRun] of COPIED) {
      const { fields } = await sql.query(`SELECT * FROM ${table} LIMIT 0`);
      const values = fields.map(({ name }) => {
        if (ids.includes(name)) return `md5(${name}::text || copy)::uuid`;
        return name === 'created_at' ? `created_at - copy * interval '1 second'` : name;
      });
      await sql.query(
        `INSERT INTO ${table} SELECT ${values} FROM generate_series(1, $2::int) copy, ${table} WHERE ${ofRun}`,
        [runId, copies],
      );
    }
    await sql.query('VACUUM ANALYZE');
    await sql.query('CHECKPOINT');
  });
}

/** `work` gets the reads of a server that holds `count` replays. */
function withStored(count, work) {
  return withDatabase((database) =>
    withServer(database, {}, async (server) => {
      const run = await uploadBooking(server);
      await untilRunsEnd(database);
      await copyRun(database, run.processing_run_id, count - 1);
      const read = (path) => async () => (await server.call(path)).arrayBuffer();
      return work({
        'A usual log': read(`${REPLAYS}/${run.replay_id}/lifecycle-log`),
        'The replay list': read(REPLAYS),
      });
    }),
  );
}

/** In turns, so that the machine's drift falls on both alike. The first half warms up. */
async function medians(...reads) {
  const samples = reads.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, read] of reads.entries()) samples[index].push(await millisecondsOf(read));
  }
  return samples.map((times) => percentile(times.slice(ROUNDS / 2), 0.5));
}

export default function measure({ quick }) {
  const [few, many] = [1000, quick ? 5000 : 100_000];
  return withStored(many, (large) =>
    withStored(few, async (small) => {
      const rows = [];
      for (const name of Object.keys(small)) {
        const [before, after] = await medians(small[name], large[name]);
        rows.push({
          work: `${name}, with ${many.toLocaleString('en')} replays stored`,
          measured: `${after.toFixed(1)} ms`,
          baseline: `with ${few.toLocaleString('en')}: ${before.toFixed(1)} ms`,
          ratio: `${(after / before).toFixed(2)}x`,
          target: 'at most 1.5x',
          met: after <= 1.5 * before,
        });
      }
      return rows;
    }),
  );
}
