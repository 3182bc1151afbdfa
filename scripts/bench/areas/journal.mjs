import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pg from 'pg';
import { inParallel, millisecondsOf, percentile, startProcess, withDatabase } from '../harness.mjs';
import { HOTEL_ID, ingest } from '../journal/ingest.mjs';

const TARGET = 0.6;
const POOL_SIZE = 20;
const COLUMNS = {
  execution_id: 'uuid',
  attempt: 'int',
  delivery_sequence: 'int',
  invocation_id: 'uuid',
  hotel_id: 'uuid',
  record_type: 'text',
  connection: 'int',
  provider_event_id: 'text',
  provider_event_type: 'text',
  received_at: 'timestamptz',
  session_id: 'text',
  run_id: 'text',
  credential_masked: 'bool',
  content_sha256: 'text',
  chain_sha256: 'text',
  raw_content: 'bytea',
};
const NAMES = Object.keys(COLUMNS);
const INSERT = `INSERT INTO provider_response_journal (${NAMES})`;
const INSERT_ONE = `${INSERT} VALUES (${NAMES.map((_, index) => `$${index + 1}`)})`;
const INSERT_MANY = `${INSERT} SELECT * FROM unnest(${NAMES.map((name, index) => `$${index + 1}::${COLUMNS[name]}[]`)})`;

const program = (name) => fileURLToPath(new URL(`../journal/${name}.mjs`, import.meta.url));
const perSecond = (rate) => `${Math.round(rate).toLocaleString('en')} records/s`;

/** Bare `pg` inserts the rows that the product has just written, ready-made, under new execution ids. */
async function bareRate(pool, rows, streams, batchSize) {
  const statementsOf = (executionId) =>
    Array.from({ length: Math.ceil(rows.length / batchSize) }, (_, index) => {
      const batch = rows.slice(index * batchSize, (index + 1) * batchSize);
      const columns = NAMES.map((name) =>
        batch.map((row) => (name === 'execution_id' ? executionId : row[name])),
      );
      return batchSize === 1
        ? { name: 'one', text: INSERT_ONE, values: columns.flat() }
        : { name: 'many', text: INSERT_MANY, values: columns };
    });
  const work = Array.from({ length: streams }, () => statementsOf(randomUUID()));
  await inParallel(streams, streams, () => pool.query('SELECT'));
  const ms = await millisecondsOf(() =>
    inParallel(streams, streams, async (index) => {
      for (const statement of work[index]) await pool.query(statement);
    }),
  );
  return (rows.length * streams * 1000) / ms;
}

async function ingestRows(setting, pool, streams, total, rounds) {
  const events = Math.floor(total / streams);
  const samples = { product: [], batches: [], single: [] };
  for (let round = 0; round < rounds; round++) {
    samples.product.push((events * streams * 1000) / (await ingest({ ...setting, streams, events })));
    const { rows } = await pool.query(
      `SELECT *, received_at::text FROM provider_response_journal WHERE execution_id =
         (SELECT execution_id FROM provider_attempts ORDER BY retain_until DESC LIMIT 1) ORDER BY delivery_sequence`,
    );
    samples.batches.push(await bareRate(pool, rows, streams, 100));
    samples.single.push(await bareRate(pool, rows.slice(0, events / 20), streams, 1));
  }
  const [product, batches, single] = Object.values(samples).map((rates) => percentile(rates, 0.5));
  const row = (rate, how) => ({
    work: `Journal ingest from socket to commit, ${streams} ${streams === 1 ? 'stream' : 'streams'}`,
    measured: perSecond(product),
    baseline: `${perSecond(rate)}, bare pg ${how}`,
    ratio: `${(product / rate).toFixed(2)}x`,
  });
  return [
    { ...row(batches, 'in batches of 100'), target: `${TARGET}x or more`, met: product / batches >= TARGET },
    row(single, 'a row at a time'),
  ];
}

async function memoryRow(setting, fewer) {
  const peakOf = async (events) => {
    const env = { INGEST: JSON.stringify({ ...setting, streams: 1, events }) };
    return Number((await promisify(execFile)(process.execPath, [program('ingest')], { env })).stdout);
  };
  const [small, large] = [await peakOf(fewer), await peakOf(10 * fewer)];
  return {
    work: `Peak memory to ingest ${(10 * fewer).toLocaleString('en')} events`,
    measured: `${Math.round(large)} MB`,
    baseline: `${Math.round(small)} MB for ${fewer.toLocaleString('en')}`,
    ratio: `${(large / small).toFixed(2)}x`,
    target: 'flat: at most 1.25x',
    met: large / small <= 1.25,
  };
}

export default async function ({ quick }) {
  return withDatabase(async ({ url, dataDir }) => {
    const provider = await startProcess([program('provider')]);
    const pool = new pg.Pool({
      connectionString: url,
      max: POOL_SIZE,
      options: `-c agentbus.hotel_id=${HOTEL_ID}`,
    });
    const setting = { url, dataDir, providerUrl: provider.url };
    const [total, rounds] = quick ? [32_000, 1] : [96_000, 3];
    try {
      await ingest({ ...setting, streams: 1, events: 5000 });
      return [
        ...(await ingestRows(setting, pool, 1, total, rounds)),
        ...(await ingestRows(setting, pool, 32, total, rounds)),
        await memoryRow(setting, quick ? 20_000 : 100_000),
      ];
    } finally {
      await pool.end();
      await provider.stop();
    }
  });
}
