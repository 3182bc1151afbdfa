import { verify } from 'node:crypto';
import { sha256Hex } from '../../../src/platform/hashing.js';
import { SigningKeys } from '../../../src/platform/signing/signing-keys.js';
import { refusal } from '../../support/api-client.js';
import {
  entryOf,
  finalLog,
  finished,
  getLog,
  replayMail,
  REPLAYS,
  sampleMail,
  upload,
} from '../../support/replays.js';
import { runSql } from '../../support/test-database.js';
import { useTestService } from '../../support/test-service.js';

const service = useTestService();
const ISO_UTC = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
const JOURNAL_503 = [503, 'SUPERAGENT_RESPONSE_JOURNAL_UNAVAILABLE'];

describe('a plain booking', () => {
  let log: any;
  beforeAll(async () => (log = await replayMail(service.admin, sampleMail('new-booking.eml'))));

  it('passes the fifteen stages in order, to the human boundary', () => {
    expect(log).toMatchObject({
      contract: 'agentbus-processing-lifecycle-log-v2',
      status: 'awaiting_confirmation',
      complete: true,
      diagnosis: null,
    });
    expect(log.entries.map((entry: any) => `${entry.layer} ${entry.stage} ${entry.status}`)).toEqual([
      '1 intake succeeded',
      '1 mime_decoding succeeded',
      '1 thread_resolution succeeded',
      '2 body_extraction succeeded',
      '2 attachment_extraction succeeded',
      '2 material_assembly succeeded',
      '3 parsing_agent succeeded',
      '3 fact_validation succeeded',
      '3 field_recovery skipped',
      '4 context_assembly succeeded',
      '5 booking_agent succeeded',
      '6 booking_validation succeeded',
      '6 task_creation succeeded',
      '6 human_confirmation waiting',
      '7 pms_execution reserved',
    ]);
    expect(entryOf(log, 'booking_agent').output.actions).toMatchObject([
      {
        type: 'new_booking',
        reference: 'NW-48213',
        arrival_date: '2027-03-12',
        departure_date: '2027-03-15',
        rooms: [{ room_type: 'TWN', count: 2 }],
      },
    ]);
    expect(entryOf(log, 'pms_execution')).toMatchObject({
      started_at: null,
      finished_at: null,
      output: null,
    });
  });

  it('has times that nest and add up', () => {
    const worked = log.entries.slice(0, 13);
    for (const { started_at, finished_at, duration_ms } of [log, ...worked]) {
      expect([started_at, finished_at]).toEqual([
        expect.stringMatching(ISO_UTC),
        expect.stringMatching(ISO_UTC),
      ]);
      expect(duration_ms).toBe(Date.parse(finished_at) - Date.parse(started_at));
    }
    const times = [
      log.started_at,
      ...worked.flatMap((entry: any) => [entry.started_at, entry.finished_at]),
      log.finished_at,
    ];
    expect(times).toEqual(times.toSorted());
  });

  it.each(['parsing_agent', 'booking_agent'])(
    'links the records of %s to its run, attempt and final answer',
    (stage) => {
      const {
        provider_exchange: exchange,
        provider_response_journal: records,
        output,
        agent_trace,
      } = entryOf(log, stage);
      expect(exchange).toMatchObject({
        record_count: records.length,
        include_trace: true,
        local_agent: true,
      });
      expect(records.map((record: any) => record.delivery_sequence)).toEqual(
        records.map((_: any, index: number) => index + 1),
      );
      for (const record of records) {
        expect(record).toMatchObject({
          attempt: 1,
          execution_id: exchange.execution_id,
          invocation_id: exchange.attempts[0].invocation_id,
          content_sha256: sha256Hex(record.raw_content),
        });
      }
      const [first, last] = [records[0], records.at(-1)];
      expect([first.record_type, last.record_type]).toEqual(['SESSION_RESPONSE', 'FINAL_ANSWER']);
      expect(last).toMatchObject({
        session_id: JSON.parse(first.raw_content).session_id,
        run_id: expect.any(String),
      });
      expect(JSON.parse(last.raw_content)).toEqual(output);
      expect(agent_trace.length).toBeGreaterThan(0);
      expect(log.provenance.agents).toContainEqual(
        expect.objectContaining({ stage, protocol: 'superagent', local_agent: true }),
      );
    },
  );

  it('merges what the stage routes give', async () => {
    for (const entry of log.entries) {
      expect(
        (await service.admin.get(`${REPLAYS}/${log.replay_id}/stages/${entry.stage}`)).body.data,
      ).toEqual(entry);
    }
    const stage = `${REPLAYS}/${log.replay_id}/stages/parsing_agent`;
    const { provider_response_journal: records, ...rest } = entryOf(log, 'parsing_agent');
    expect((await service.admin.get(`${stage}?journal=false`)).body.data).toEqual(rest);
    expect((await service.admin.get(`${stage}/journal?limit=2&offset=1`)).body.data).toMatchObject(
      records.slice(1, 3),
    );
    expect(refusal(await service.admin.get(`${REPLAYS}/${log.replay_id}/stages/nope`))).toEqual([
      400,
      'validation_error',
    ]);
  });

  it('has one journal record a line', async () => {
    const lines = (await getLog(service.admin, log.replay_id)).text
      .split('\n')
      .filter((line) => line.includes('"raw_content"'));
    const records = log.entries.flatMap((entry: any) => entry.provider_response_journal ?? []);
    expect(lines.map((line) => JSON.parse(line.replace(/,$/, '')))).toEqual(records);
  });

  it('stays the same bytes after its card is decided and the key is rotated, and verifies as the manual says', async () => {
    const before = (await getLog(service.admin, log.replay_id)).text;
    const card = entryOf(log, 'human_confirmation').output.task_card_id;
    expect((await service.admin.post(`/api/task-cards/${card}/confirm`)).status).toBe(200);
    service.app.get(SigningKeys).rotate();
    expect((await getLog(service.admin, log.replay_id)).text).toBe(before);

    const [old, current] = (await service.anonymous.get('/api/signing-keys')).body.data;
    expect([log.signature.key_id, (await replayMail(service.admin)).signature.key_id]).toEqual([
      old.key_id,
      current.key_id,
    ]);
    const content = before.split('\n').slice(0, -3).join('\n') + '\n';
    const signed = Buffer.from(`agentbus-processing-lifecycle-log-v2 ${sha256Hex(content)}`);
    expect(verify(null, signed, old.public_key, Buffer.from(log.signature.value, 'base64'))).toBe(true);
  });
});

it('reads a Chinese booking', async () => {
  const log = await replayMail(service.admin, sampleMail('chinese-booking.eml'));
  expect([log.status, entryOf(log, 'booking_agent').output.actions[0].type]).toEqual([
    'awaiting_confirmation',
    'new_booking',
  ]);
});

it('names the first blocking issue of a run that needs review', async () => {
  const log = await replayMail(service.admin, sampleMail('ambiguous-dates.eml'));
  expect(log.status).toBe('needs_review');
  const { stage, code, message } = log.diagnosis;
  expect(entryOf(log, stage).issues).toContainEqual(
    expect.objectContaining({ code, message, severity: 'blocking' }),
  );
});

describe('a journal that is not whole', () => {
  const ofRun = (runId: string) =>
    `execution_id IN (SELECT execution_id FROM provider_attempts WHERE subject_id = '${runId}')`;
  const JOURNAL = 'provider_response_journal';

  it.each([
    ['a missing record', (run: string) => `DELETE FROM ${JOURNAL} WHERE ${run} AND delivery_sequence = 2`],
    [
      'a missing last record',
      (run: string) => `DELETE FROM ${JOURNAL} WHERE ${run} AND record_type = 'FINAL_ANSWER'`,
    ],
    [
      'a missing exchange',
      (run: string) => `DELETE FROM ${JOURNAL} WHERE ${run}; DELETE FROM provider_attempts WHERE ${run}`,
    ],
    [
      'an altered record with a fitting hash',
      (run: string) =>
        `UPDATE ${JOURNAL} SET raw_content = 'x', content_sha256 = '${sha256Hex('x')}' WHERE ${run} AND delivery_sequence = 2`,
    ],
    [
      'two swapped records',
      (run: string) =>
        `UPDATE ${JOURNAL} SET delivery_sequence = -delivery_sequence WHERE ${run} AND delivery_sequence IN (2, 3);
         UPDATE ${JOURNAL} SET delivery_sequence = 5 + delivery_sequence WHERE ${run} AND delivery_sequence < 0`,
    ],
  ])('%s turns the log into the 503, audited as failed', async (_name, sql) => {
    const { replay_id, processing_run_id } = await finished(service.admin, await upload(service.admin));
    await service.db.tamper(sql(ofRun(processing_run_id)));
    expect(refusal(await getLog(service.admin, replay_id))).toEqual(JOURNAL_503);
    expect(await service.admin.auditOf(replay_id)).toMatchObject([
      { action: 'lifecycle_log.read', outcome: 'failed' },
    ]);
  });

  it('refuses the log while the journal cannot be read, and serves it again afterwards', async () => {
    const log = await replayMail(service.admin);
    await service.db.sql(`ALTER TABLE ${JOURNAL} RENAME TO away`);
    const answer = await getLog(service.admin, log.replay_id).finally(() =>
      service.db.sql(`ALTER TABLE away RENAME TO ${JOURNAL}`),
    );
    expect(refusal(answer)).toEqual(JOURNAL_503);
    expect(await finalLog(service.admin, log.replay_id)).toEqual(log);
  });

  it("refuses the log when a stage's snapshot is gone", async () => {
    const log = await replayMail(service.admin);
    await service.db.sql(`DELETE FROM stage_snapshots WHERE run_id = $1 AND stage = 'intake'`, [
      log.processing_run_id,
    ]);
    expect(refusal(await getLog(service.admin, log.replay_id))).toEqual([503, 'stage_snapshot_unavailable']);
  });

  it.each([
    `UPDATE ${JOURNAL} SET attempt = 2`,
    `DELETE FROM ${JOURNAL}`,
    `TRUNCATE ${JOURNAL}`,
    'UPDATE stage_snapshots SET output = null',
  ])('the database refuses %s', (sql) =>
    expect(runSql(service.db.url, `SET agentbus.everything = 'on'; ${sql}`)).rejects.toThrow(/refused/),
  );
});
