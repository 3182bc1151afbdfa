import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { answerMessage } from '../../../src/local-agent/answer-message.js';
import { refusal } from '../../support/api-client.js';
import { eventually } from '../../support/eventually.js';
import { type FakeCall, sse, useFakeProvider } from '../../support/fake-provider.js';
import { superAgentFrames } from '../../support/provider-frames.js';
import { entryOf, finalLog, getLog, replayMail, REPLAYS, rerun, upload } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

const provider = useFakeProvider();
const service = useTestService(() => ({
  AGENT_BASE_URL: provider.url,
  AGENT_MAX_ATTEMPTS: '1',
  AGENT_BACKOFF_MS: '1',
  WORKER_CONCURRENCY: '1',
}));

const framesFor = (call: FakeCall) => superAgentFrames(answerMessage(call.message));
const statusesOf = (log: any) => log.entries.map((entry: any) => entry.status);
const streamedBy = (entry: any) =>
  entry.provider_response_journal
    .filter((record: any) => record.record_type.startsWith('SSE_'))
    .map((record: any) => record.raw_content);

it('asks both agents with trace, and keeps repeated deliveries in the order of arrival', async () => {
  provider.follow({
    stream: sse((call) => framesFor(call).flatMap((frame, index) => (index < 2 ? [frame, frame] : frame))),
  });
  const log = await replayMail(service.admin);
  expect(log.status).toBe('awaiting_confirmation');
  expect(provider.callsFor('stream').map((call) => call.url)).toEqual(
    Array(2).fill(expect.stringContaining('include_trace=true')),
  );
  expect(['parsing_agent', 'booking_agent'].map((stage) => streamedBy(entryOf(log, stage)))).toEqual(
    provider.callsFor('stream').map((call) => call.sent.map(String)),
  );
  expect(log.provenance.agents.map((agent: any) => agent.local_agent)).toEqual([false, false]);
});

it('keeps what arrived before a failure, skips the rest, and says why', async () => {
  const unproved = (call: FakeCall) =>
    framesFor(call).filter((frame) => call.nth === 0 || !frame.includes('run.completed'));
  provider.follow({ stream: sse(unproved) });
  const log = await replayMail(service.admin);
  expect(log).toMatchObject({ status: 'failed', complete: true });
  expect(log.diagnosis).toMatchObject({
    stage: 'booking_agent',
    code: expect.stringMatching(/^SUPERAGENT_/),
    attempt: 1,
  });
  expect(log.diagnosis.message).toContain('run.completed');
  expect(statusesOf(log).slice(9)).toEqual([
    'succeeded',
    'failed',
    'skipped',
    'skipped',
    'skipped',
    'reserved',
  ]);
  const entry = entryOf(log, 'booking_agent');
  expect(entry).toMatchObject({
    input: { outputs_of: expect.any(Array) },
    output: null,
    error: { code: log.diagnosis.code },
  });
  expect(streamedBy(entry)).toEqual(provider.callsFor('stream')[1].sent.map(String));
  expect(entryOf(log, 'task_creation').skip_reason).toBe('booking_agent failed');
  expect((await service.admin.get(`${REPLAYS}?failing_stage=booking_agent`)).body.data).toMatchObject([
    { replay_id: log.replay_id },
  ]);

  const tooLate = await service.admin.post(`${REPLAYS}/${log.replay_id}/reruns`, {
    from_stage: 'booking_validation',
  });
  expect(refusal(tooLate)).toEqual([409, 'stage_not_reusable']);
  provider.follow({ stream: sse(framesFor) });
  expect((await rerun(service.admin, log.replay_id, { from_stage: 'booking_agent' })).status).toBe(
    'awaiting_confirmation',
  );
  expect(provider.callsFor('stream')).toHaveLength(1);
});

it('shows a run while it goes on, and cancels a running and a queued one', async () => {
  provider.follow({ stream: sse((call) => framesFor(call).slice(0, 2), { then: 'hang' }) });
  const running = await upload(service.admin);
  const live = await eventually(async () => {
    const { body } = await getLog(service.admin, running);
    return streamedBy(entryOf(body, 'parsing_agent')).length === 2 && body;
  });
  expect(live).toMatchObject({ status: 'running', complete: false, finished_at: null });
  expect(statusesOf(live).slice(5, 8)).toEqual(['succeeded', 'running', 'pending']);
  expect(refusal(await service.admin.post(`${REPLAYS}/${running}/reruns`))).toEqual([
    409,
    'replay_not_finished',
  ]);

  const queued = await upload(service.admin);
  expect((await service.admin.post(`${REPLAYS}/${queued}/cancel`)).body.data.status).toBe('cancelled');
  expect(statusesOf(await finalLog(service.admin, queued))).toEqual([
    ...Array(14).fill('skipped'),
    'reserved',
  ]);

  expect((await service.admin.post(`${REPLAYS}/${running}/cancel`)).status).toBe(200);
  const log = await finalLog(service.admin, running);
  expect(log).toMatchObject({
    status: 'cancelled',
    diagnosis: { stage: 'parsing_agent', code: 'cancelled' },
  });
  expect(streamedBy(entryOf(log, 'parsing_agent'))).toHaveLength(2);
  expect(entryOf(log, 'parsing_agent').provider_exchange.outcome).toBe('cancelled');
  expect(provider.callsFor('cancel')).toHaveLength(1);
});

it('fails at intake when the stored mail is gone, and cannot cancel what has ended', async () => {
  provider.follow({ stream: sse(framesFor) });
  const { replay_id } = await replayMail(service.admin);
  expect(refusal(await service.admin.post(`${REPLAYS}/${replay_id}/cancel`))).toEqual([
    409,
    'replay_finished',
  ]);
  rmSync(join(service.dataDir, 'mail'), { recursive: true });
  expect((await rerun(service.admin, replay_id)).diagnosis).toMatchObject({
    stage: 'intake',
    code: 'raw_mail_lost',
  });
});
