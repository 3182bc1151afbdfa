import { once } from 'node:events';
import { getDefaultHighWaterMark } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { constants, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { Client } from 'pg';
import { contentOf } from '../../../src/provider-journal/journal-record.js';
import { eventually } from '../../support/eventually.js';
import { gate, sse, useFakeProvider, type FakeCall } from '../../support/fake-provider.js';
import { frame, superAgentFrames } from '../../support/provider-frames.js';
import { chunked, sseLikeBytes } from '../../support/sse-arbitraries.js';
import { ANSWER, ANSWER_TEXT, newExecution, streamBytes, useTestClient } from '../../support/test-client.js';

const provider = useFakeProvider();
const rig = useTestClient();
const GOOD = superAgentFrames(ANSWER_TEXT);
const oneTry = () => ({ AGENT_BASE_URL: provider.url, AGENT_MAX_ATTEMPTS: '1', AGENT_MAX_RECONNECTS: '0' });
const sentBytes = () => Buffer.concat(provider.callsFor('stream')[0]!.sent);

it('joins to what was sent, for any bytes, any chunking and any ending', async () => {
  const client = rig.clientWith(oneTry());
  const endings = fc.constantFrom('close' as const, 'cut' as const);
  const property = fc.asyncProperty(
    chunked(sseLikeBytes),
    endings,
    fc.boolean(),
    async (chunks, then, isZipped) => {
      const whole = Buffer.concat(chunks);
      // Flushed, so that all of it can be read, but with no trailer.
      const zipped = gzipSync(whole, { finishFlush: constants.Z_SYNC_FLUSH });
      const pieces = isZipped ? [zipped.subarray(0, 13), zipped.subarray(13)] : chunks;
      provider.follow({
        stream: sse(pieces, { then, headers: isZipped ? { 'content-encoding': 'gzip' } : {} }),
      });
      const { records, failure } = await rig.ask(client);
      expect(streamBytes(records, 2)).toEqual(whole);
      expect(failure).toBeDefined();
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 150 });
});

it('gets the answer from one run, wherever the stream is cut', async () => {
  const client = rig.clientWith({ ...oneTry(), AGENT_MAX_RECONNECTS: '1', AGENT_BACKOFF_MS: '1' });
  const frames = GOOD.map((text) => text.replaceAll('\n', '\r\n'));
  const whole = Buffer.from(frames.join(''));
  const rest = ({ headers }: FakeCall) => frames.slice(Number(headers['last-event-id'] ?? 0));
  const property = fc.asyncProperty(fc.integer({ min: 0, max: whole.length }), async (cut) => {
    provider.follow({ stream: sse([whole.subarray(0, cut)], { then: 'cut' }), rejoin: sse(rest) });
    const { answer, records } = await rig.ask(client);
    expect(answer).toEqual(ANSWER);
    expect(streamBytes(records, 2)).toEqual(whole.subarray(0, cut));
    expect(streamBytes(records, 4)).toEqual(Buffer.concat(provider.callsFor('rejoin')[0]?.sent ?? []));
    expect(provider.callsFor('stream')).toHaveLength(1);
  });
  await fc.assert(property, { seed: 4, numRuns: 80 });
});

it.each([
  ['a wrong checksum', (text: string) => Buffer.concat([gzipSync(text).subarray(0, -8), Buffer.alloc(8)])],
  ['no gzip at all', (text: string) => text],
])('keeps what can be read of a body labelled gzip that has %s, and fails', async (_fault, encode) => {
  provider.follow({ stream: sse([encode(GOOD.join(''))], { headers: { 'content-encoding': 'gzip' } }) });
  const { failure, records } = await rig.ask(oneTry());
  expect([failure!.code, String(streamBytes(records, 2))]).toEqual([
    'SUPERAGENT_BAD_COMPRESSION',
    GOOD.join(''),
  ]);
});

it('ends a compressed stream at the limit, however much it would unpack to', async () => {
  const packed = gzipSync(Buffer.alloc(50_000_000, 'x'));
  provider.follow({ stream: sse([packed], { headers: { 'content-encoding': 'gzip' } }) });
  const { failure, records } = await rig.ask({ ...oneTry(), AGENT_MAX_EVENT_BYTES: '100000' });
  expect(failure!.code).toBe('SUPERAGENT_EVENT_TOO_LARGE');
  expect(streamBytes(records, 2).length).toBeGreaterThan(100_000);
  expect(streamBytes(records, 2).length).toBeLessThan(300_000);
});

it('keeps an event of 15 MB whole', async () => {
  provider.follow({ stream: sse([frame('tool.result', '王\0'.repeat(3_750_000)), ...GOOD]) });
  const { answer, records } = await rig.ask(oneTry());
  expect(answer).toEqual(ANSWER);
  expect(contentOf(records[1]!).equals(provider.callsFor('stream')[0]!.sent[0]!)).toBe(true);
});

it('commits records while the stream is open, and holds no transaction meanwhile', async () => {
  const [held, execution] = [gate(), newExecution()];
  provider.follow({ stream: sse([...GOOD.slice(0, 2), held.wait, ...GOOD.slice(2)]) });
  const asked = rig.ask(oneTry(), { execution });
  await eventually(async () => (await rig.read(execution.id)).records.length === 3);
  expect((await rig.read(execution.id)).exchange.attempts).toMatchObject([
    { outcome: 'running', seal: null },
  ]);
  const open = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'agentbus'
    AND xact_start IS NOT NULL`;
  expect(await rig.db.sql(open)).toEqual([]);
  held.open();
  expect((await asked).answer).toEqual(ANSWER);
});

describe('while the database is slow', () => {
  let blocker: Client;
  beforeEach(async () => {
    blocker = new Client(rig.db.superuserUrl);
    await blocker.connect();
    await blocker.query('BEGIN; LOCK provider_response_journal IN SHARE MODE');
  });
  afterEach(() => blocker.end());

  const events = (count: number, size: number) =>
    frame('message.delta', { text: 'x'.repeat(size) }).repeat(count);

  it('stops reading, so that memory stays bounded, and does not take that for silence', async () => {
    const pieces = Array.from({ length: 40 }, () => events(10, 100_000));
    provider.follow({ stream: sse([...pieces, ...GOOD]) });
    const asked = rig.ask({ ...oneTry(), AGENT_IDLE_TIMEOUT_MS: '1000' });
    const { sent } = await eventually(() => provider.callsFor('stream')[0]);
    await sleep(1300);
    expect(sent.length).toBeLessThan(30);
    await blocker.query('COMMIT');
    const { answer, records } = await asked;
    expect(answer).toEqual(ANSWER);
    expect(streamBytes(records, 2).equals(sentBytes())).toBe(true);
  });

  it.each(['end', 'resetAndDestroy'] as const)(
    'loses no unread byte when the socket meets %s()',
    async (ending) => {
      // The first piece fills the writer. The others then lie in the response's buffer and in the socket's.
      const [settle, closed] = [() => sleep(150), gate()];
      const pieces = [
        'data:\n\n'.repeat(2000),
        settle,
        events(1, getDefaultHighWaterMark(false)),
        settle,
        events(1, 10),
        settle,
        'data: ta',
        settle,
      ];
      provider.follow({
        stream: async (call) => {
          await sse(pieces, { then: 'hang' })(call);
          await once(call.response.socket![ending](), ending === 'end' ? 'finish' : 'close');
          await settle().then(closed.open);
        },
      });
      const asked = rig.ask(oneTry());
      await closed.wait();
      await blocker.query('COMMIT');
      const { failure, records } = await asked;
      expect(failure!.code).toBe('SUPERAGENT_CONNECTION_LOST');
      expect(streamBytes(records, 2).length).toBe(sentBytes().length);
      expect(streamBytes(records, 2).equals(sentBytes())).toBe(true);
    },
  );
});
