import { createHash, randomUUID, verify } from 'node:crypto';
import { validated } from '../../../src/platform/http/validation.pipe.js';
import { chainLink } from '../../../src/provider-journal/hash-chain.js';
import { JournalQuery } from '../../../src/provider-journal/journal-page.dto.js';
import { inTurn, json, sse, useFakeProvider } from '../../support/fake-provider.js';
import { frame, superAgentFrames } from '../../support/provider-frames.js';
import { ANSWER_TEXT, HOTEL, newExecution, useTestClient } from '../../support/test-client.js';
import { runSql } from '../../support/test-database.js';

const provider = useFakeProvider();
const rig = useTestClient();
const GOOD = superAgentFrames(ANSWER_TEXT);
const JOURNAL = 'provider_response_journal';
const UNAVAILABLE = { status: 503, code: 'SUPERAGENT_RESPONSE_JOURNAL_UNAVAILABLE' };

/** Attempt 1: a session and a 503. Attempt 2: a session, 2 events, invalid UTF-8, a snapshot, 6 events, the answer. */
function journalled(execution = newExecution()) {
  const cut = sse([...GOOD.slice(0, 2), Buffer.from([0xff, 0, 0x41])], { then: 'cut' });
  provider.follow({ stream: inTurn(json({}, 503), cut), rejoin: sse(GOOD) });
  return rig.ask({ AGENT_BASE_URL: provider.url, AGENT_BACKOFF_MS: '1' }, { execution });
}

describe('a rewritten database', () => {
  const RECORD = 'execution_id = $ID AND attempt = 2 AND delivery_sequence';
  const CHANGES: Record<string, string> = {
    execution_id: 'gen_random_uuid()',
    attempt: '3',
    delivery_sequence: '99',
    invocation_id: 'gen_random_uuid()',
    hotel_id: 'gen_random_uuid()',
    account: "'mallory', hotel_id = NULL",
    record_type: "'SSE_FRAGMENT'",
    connection: '1',
    provider_event_id: 'NULL',
    provider_event_type: "'end'",
    provider_time: 'NULL',
    received_at: "received_at + interval '1 ms'",
    session_id: "''",
    run_id: "'run-2'",
    credential_masked: 'true',
    content_sha256: 'upper(content_sha256)',
    chain_sha256: 'content_sha256',
    raw_content: "raw_content || 'x'",
  };
  const copyRecord = (change: string) =>
    `CREATE TEMP TABLE copy AS SELECT * FROM ${JOURNAL} WHERE ${RECORD} = 2; UPDATE copy SET ${change};
     INSERT INTO ${JOURNAL} SELECT * FROM copy`;
  const dropAttempt = (attempt: number, tables = [JOURNAL, 'provider_attempts']) =>
    tables.map((table) => `DELETE FROM ${table} WHERE execution_id = $ID AND attempt = ${attempt}`).join(';');
  const changeAttempt = (change: string) =>
    `UPDATE provider_attempts SET ${change} WHERE execution_id = $ID AND attempt = 2`;

  it('is tried here in every column', async () => {
    const columns = await rig.db.sql(
      `SELECT column_name FROM information_schema.columns WHERE table_name = '${JOURNAL}'`,
    );
    expect(columns.map((column) => column.column_name).sort()).toEqual(Object.keys(CHANGES).sort());
  });

  it.each([
    ...Object.entries(CHANGES).map(([column, value]) => [
      `another ${column}`,
      `UPDATE ${JOURNAL} SET ${column} = ${value} WHERE ${RECORD} = 2`,
    ]),
    [
      'content with a new hash',
      `UPDATE ${JOURNAL} SET raw_content = 'x', content_sha256 = encode(sha256('x'), 'hex') WHERE ${RECORD} = 2`,
    ],
    ['an endless time', `UPDATE ${JOURNAL} SET received_at = 'infinity' WHERE ${RECORD} = 2`],
    ...[1, 5, 12].map((sequence) => [
      `record ${sequence} missing`,
      `DELETE FROM ${JOURNAL} WHERE ${RECORD} = ${sequence}`,
    ]),
    [
      'two records swapped',
      `UPDATE ${JOURNAL} SET delivery_sequence = -delivery_sequence WHERE ${RECORD} IN (2, 3);
      UPDATE ${JOURNAL} SET delivery_sequence = 5 + delivery_sequence WHERE ${RECORD} < 0`,
    ],
    ...['delivery_sequence = 13', 'delivery_sequence = 0', 'attempt = 0', 'attempt = 3'].map((place) => [
      `a record added with ${place}`,
      copyRecord(place),
    ]),
    ['the first attempt missing', dropAttempt(1)],
    ['the last attempt missing', dropAttempt(2)],
    ["an attempt's records missing", dropAttempt(1, [JOURNAL])],
    ['records with no attempt', 'DELETE FROM provider_attempts WHERE execution_id = $ID'],
    ['a lower count', `DELETE FROM ${JOURNAL} WHERE ${RECORD} = 12; ${changeAttempt('record_count = 11')}`],
    ['another outcome', changeAttempt(`report = replace(report::text, 'succeeded', 'failed')::json`)],
    ['no report', changeAttempt(`report = 'null'`)],
    ['no seal', changeAttempt('signature = NULL, signing_key_id = NULL')],
  ])('is refused with %s', async (_what, sql) => {
    const { execution } = await journalled();
    await rig.db.tamper(sql!.replaceAll('$ID', `'${execution.id}'`));
    await expect(rig.read(execution.id)).rejects.toMatchObject(UNAVAILABLE);
    await expect(page(execution.id)).rejects.toMatchObject(UNAVAILABLE);
    const copy = rig.inTransaction((tx) => rig.journal.copyExecution(tx, execution.id, newExecution()));
    await expect(copy).rejects.toMatchObject(UNAVAILABLE);
  });

  it('is refused even when every hash was made anew, for want of the key', async () => {
    const { execution, records } = await journalled();
    const chain = chainLink(records.at(-2)!.chain_sha256, { ...records.at(-1)!, run_id: 'run-2' });
    const sql = `UPDATE ${JOURNAL} SET run_id = 'run-2', chain_sha256 = '${chain}' WHERE ${RECORD} = 12;
      ${changeAttempt(`chain_sha256 = '${chain}'`)}`;
    await rig.db.tamper(sql.replaceAll('$ID', `'${execution.id}'`));
    await expect(rig.read(execution.id)).rejects.toThrow('attempt 2 does not match its seal');
  });
});

it('can be checked by the method in the docs alone, also after the key is rotated', async () => {
  const { execution, ...first } = await journalled();
  rig.signingKeys.rotate();
  const { records, exchange } = await rig.read(execution.id);
  expect(JSON.stringify([exchange, records])).toBe(JSON.stringify([first.exchange, first.records]));

  const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest('hex');
  const fields = `execution_id invocation_id attempt delivery_sequence record_type connection provider_event_id
    provider_event_type provider_time received_at session_id run_id credential_masked raw_encoding content_sha256`;
  for (const { seal, ...attempt } of exchange.attempts) {
    let chain = '0'.repeat(64);
    for (const record of records.filter((each) => each.attempt === attempt.attempt) as any[]) {
      expect(record.content_sha256).toBe(sha256(Buffer.from(record.raw_content, record.raw_encoding)));
      chain = sha256(JSON.stringify([chain, ...fields.split(/\s+/).map((field) => record[field])]));
    }
    expect(attempt.chain_sha256).toBe(chain);
    const keys = new Set<string>();
    JSON.stringify(attempt, (key, value) => (keys.add(key), value));
    const text = `agentbus-attempt-seal-v1\n${JSON.stringify(attempt, [...keys].sort())}`;
    const { public_key: pem } = rig.signingKeys.publicKeys().find(({ key_id }) => key_id === seal!.key_id)!;
    expect(verify(null, Buffer.from(text), pem, Buffer.from(seal!.value, 'base64'))).toBe(true);
  }
});

describe('the database itself', () => {
  it.each([
    `UPDATE ${JOURNAL} SET run_id = 'x'`,
    `DELETE FROM ${JOURNAL}`,
    `TRUNCATE ${JOURNAL}`,
    'UPDATE provider_attempts SET record_count = 1',
    'DELETE FROM provider_attempts',
    'TRUNCATE provider_attempts',
  ])('refuses %s, to the owner and to a superuser', async (sql) => {
    await journalled();
    await expect(rig.db.sql(sql)).rejects.toThrow('is refused');
    await expect(rig.inTransaction((tx) => tx.query(sql))).rejects.toThrow('is refused');
  });

  it('refuses a DELETE with no scope too, though it would see no row', async () => {
    await expect(runSql(rig.db.url, `DELETE FROM ${JOURNAL}`)).rejects.toThrow('is refused');
  });

  it("shows a hotel's or an account's journal to its owner alone", async () => {
    const scopes = [HOTEL, { hotelId: randomUUID() }, { account: 'ann' }, { account: 'bob' }];
    for (const owner of [scopes[0]!, scopes[2]!]) {
      const { execution } = await journalled(newExecution(owner));
      const counts = await Promise.all(
        scopes.map(async (scope) => (await rig.read(execution.id, scope)).records.length),
      );
      expect(counts).toEqual(scopes.map((scope) => (scope === owner ? 14 : 0)));
    }
  });
});

describe('retention', () => {
  it('lets a copy outlive its original, which can be purged only once its retention has ended', async () => {
    const [{ execution, records }, copy] = [await journalled(), newExecution()];
    const purge = () => rig.inTransaction((tx) => rig.journal.purgeSubject(tx, execution.subjectId));
    await rig.inTransaction((tx) => rig.journal.copyExecution(tx, execution.id, copy));
    await expect(purge()).rejects.toThrow('until retention ends');
    await rig.inTransaction((tx) => rig.journal.endRetention(tx, execution.subjectId));
    await purge();

    expect(await rig.read(execution.id)).toEqual({ exchange: null, records: [] });
    const copied = await rig.read(copy.id);
    expect(copied.records).toEqual(
      records.map((record) => ({ ...record, execution_id: copy.id, chain_sha256: expect.any(String) })),
    );
    expect(copied.exchange.attempts.map((attempt) => attempt.reused_from)).toEqual([
      execution.id,
      execution.id,
    ]);
  });

  it('purges whole expired executions of any owner, and no others', async () => {
    const expired = { ...newExecution({ account: 'ann' }), retainUntil: new Date(0) };
    const [kept] = [await journalled(), await journalled(expired)];
    const purge = () => rig.inTransaction((tx) => rig.journal.purgeExpired(tx, 1), { everything: true });
    expect([await purge(), await purge()]).toEqual([2, 0]);
    expect((await rig.read(expired.id, expired.scope)).records).toEqual([]);
    expect((await rig.read(kept.execution.id)).records).toHaveLength(14);
  });
});

function page(id: string, query: object = {}) {
  return rig.inTransaction((tx) => rig.journal.page(tx, id, validated(JournalQuery, query)));
}

describe('a page', () => {
  let id: string;
  beforeAll(async () => void (id = (await journalled()).execution.id));
  const placesOf = async (query: object) =>
    (await page(id, query)).data.map((record) => `${record.attempt}.${record.delivery_sequence}`).join(' ');

  it.each([
    [{ offset: 1, limit: 3 }, '1.2 2.1 2.2'],
    [{ offset: 99 }, ''],
    [{ attempt: 2, offset: 10 }, '2.11 2.12'],
    [{ record_type: 'SESSION_RESPONSE' }, '1.1 2.1'],
    [{ search: 'RUN.STARTED' }, '2.2 2.6'],
    [{ search: '🙂', offset: 1 }, '2.9 2.12'],
    [{ search: 'session_id', attempt: 1 }, '1.1'],
    [{ search: '%' }, ''],
    [{ search: '377' }, ''],
  ])('for %j holds %j', async (query, places) => expect(await placesOf(query)).toBe(places));

  it('counts, and locates a record under the filters', async () => {
    const locate = { locate_attempt: 2, locate_sequence: 6, limit: 1 };
    expect((await page(id, locate)).meta).toEqual({
      total: 14,
      located_offset: 7,
      has_more: true,
      limit: 1,
      offset: 0,
    });
    expect((await page(id, { ...locate, record_type: 'SSE_EVENT' })).meta).toMatchObject({
      total: 8,
      located_offset: 2,
    });
  });

  it('marks the reconnect and the repeats', async () => {
    const marked = (await page(id, { offset: 7 })).data.filter(
      (record) => record.reconnect || record.repeat_of,
    );
    expect(marked).toMatchObject([
      { delivery_sequence: 6, reconnect: true, repeat_of: 2 },
      { delivery_sequence: 7, reconnect: false, repeat_of: 3 },
    ]);
  });

  it('ends early when its records are large', async () => {
    provider.follow({ stream: sse([frame('tool.result', 'x'.repeat(9_000_000)).repeat(2), ...GOOD]) });
    const { execution } = await rig.ask({ AGENT_BASE_URL: provider.url });
    const { data, meta } = await page(execution.id);
    expect([data.length, meta.has_more]).toEqual([3, true]);
  });
});
