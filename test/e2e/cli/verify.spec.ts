import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { LogFault } from '../../../src/cli/logs/log-fault.js';
import { keysIn } from '../../../src/cli/logs/public-keys.js';
import { verifyLog } from '../../../src/cli/logs/verify-log.js';
import { sha256Hex } from '../../../src/platform/hashing.js';
import { CHAIN_START, chainLink } from '../../../src/provider-journal/hash-chain.js';
import { useCommandLine } from '../../support/command-line.js';
import { entryOf, finished, getLog, sampleMail, upload } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

const service = useTestService({ LOCAL_AGENT_FAULT: 'cut_stream' });
const failing = useTestService({ LOCAL_AGENT_FAULT: 'invalid_answer' });
const cli = useCommandLine(service);
const SEED = { seed: 7, numRuns: 150 };

let text: string;
/** Of a failed run, with several attempts in one stage. */
let failedText: string;
let keysJson: string;

async function realLog({ admin }: typeof service) {
  const id = await upload(admin, sampleMail('chinese-booking.eml'));
  await finished(admin, id);
  return (await getLog(admin, id)).text;
}

beforeAll(async () => {
  [text, failedText] = await Promise.all([realLog(service), realLog(failing)]);
  const answers = await Promise.all(
    [service, failing].map(({ anonymous }) => anonymous.get('/api/signing-keys')),
  );
  keysJson = JSON.stringify({ data: answers.flatMap(({ body }) => body.data) });
});

async function faultIn(content: string | Buffer, chunkSize = 65_536) {
  const bytes = Buffer.from(content);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  );
  try {
    await verifyLog(Readable.from(chunks), async () => keysIn(keysJson, 'keys'));
    return null;
  } catch (error) {
    if (!(error instanceof LogFault)) throw error;
    return { code: error.code, message: error.message, ...error.place };
  }
}

const sortedKeys = (_key: string, value: any) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const LAYOUTS = [
  (log: unknown) => JSON.stringify(log),
  (log: unknown) => JSON.stringify(log, sortedKeys, 2),
  (log: unknown) => `\uFEFF${JSON.stringify(log, null, '\t').replaceAll('\n', '\r\n')}`,
];

it.each([7, 1000, 1 << 20])('accepts real logs, read in chunks of %i bytes', async (size) => {
  expect([await faultIn(text, size), await faultIn(failedText, size)]).toEqual([null, null]);
});

it('notices any changed byte, and any dropped, repeated or swapped line', async () => {
  const bytes = Buffer.from(text);
  const lines = text.split(/(?<=\n)/);
  const anywhere = (length: number) => fc.noBias(fc.nat(length - 1));
  const line = anywhere(lines.length);
  // The signature's own lines are few, so they get a share of their own.
  const place = fc.oneof(
    anywhere(bytes.length),
    anywhere(300).map((back) => bytes.length - 1 - back),
  );
  const edited = fc.oneof(
    fc
      .tuple(place, fc.integer({ min: 1, max: 255 }))
      .map(([at, mask]) => Buffer.from(bytes).fill(bytes[at]! ^ mask, at, at + 1)),
    place.map((at) => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + 1)])),
    line.map((at) => lines.toSpliced(at, 1).join('')),
    line.map((at) => lines.toSpliced(at, 0, lines[at]!).join('')),
    fc
      .tuple(line, line)
      .filter(([a, b]) => lines[a] !== lines[b])
      .map(([a, b]) => lines.with(a, lines[b]!).with(b, lines[a]!).join('')),
  );
  await fc.assert(
    fc.asyncProperty(edited, async (content) => (await faultIn(content)) !== null),
    { ...SEED, numRuns: 600 },
  );
});

it('names the first record that is wrong, in any layout', async () => {
  expect(entryOf(JSON.parse(failedText), 'parsing_agent').provider_exchange.attempts.length).toBeGreaterThan(
    1,
  );
  const pick = fc.noBias(fc.nat());
  const edit = fc.constantFrom('change', 'drop', 'swap');
  const property = fc.asyncProperty(
    fc.boolean(),
    pick,
    pick,
    edit,
    fc.constantFrom(...LAYOUTS),
    async (failed, n, m, kind, layout) => {
      const log = JSON.parse(failed ? failedText : text);
      const entries = log.entries.filter((entry: any) => entry.provider_response_journal?.length);
      const { stage, provider_response_journal: records } = entries[m % entries.length];
      const at = n % (records.length - (kind === 'swap' ? 1 : 0));
      const record = records[at];
      const place = { stage, attempt: record.attempt, delivery_sequence: record.delivery_sequence };
      const field = Object.keys(record)[(m >> 1) % Object.keys(record).length]!;
      if (kind === 'change') record[field] += 1;
      else if (kind === 'drop') records.splice(at, 1);
      else records.splice(at, 2, records[at + 1], record);
      expect(await faultIn(layout(log))).toMatchObject({ code: 'record_wrong', ...place });
    },
  );
  await fc.assert(property, SEED);
});

it('notices a record that was rewritten with new hashes, and then a rewritten seal', async () => {
  const log = JSON.parse(text);
  const { provider_response_journal: records, provider_exchange: exchange } = entryOf(log, 'booking_agent');
  Object.assign(records[2], { raw_content: 'forged', content_sha256: sha256Hex('forged') });
  const head = records.reduce(
    (chain: string, record: any) => (record.chain_sha256 = chainLink(chain, record)),
    CHAIN_START,
  );
  const place = { stage: 'booking_agent', attempt: 1 };
  expect(await faultIn(JSON.stringify(log))).toMatchObject({ code: 'record_wrong', ...place });
  exchange.attempts[0].chain_sha256 = head;
  expect(await faultIn(JSON.stringify(log))).toMatchObject({ code: 'seal_wrong', ...place });
});

it('refuses an edit outside the records, also with a recomputed hash', async () => {
  const edited = text.replace('"awaiting_confirmation"', '"no_action"');
  expect(await faultIn(edited)).toMatchObject({
    code: 'signature_wrong',
    message: expect.stringContaining('outside'),
  });
  const hash = sha256Hex(edited.slice(0, edited.lastIndexOf('  "signature"')));
  const rehashed = edited.replace(JSON.parse(text).signature.content_sha256, hash);
  expect(await faultIn(rehashed)).toMatchObject({
    code: 'signature_wrong',
    message: expect.stringContaining('not made by'),
  });
});

it('tells a re-formatted, a cut and a foreign file apart', async () => {
  for (const layout of LAYOUTS)
    expect((await faultIn(layout(JSON.parse(text))))?.message).toContain('re-formatted');
  const cut = fc.noBias(fc.integer({ min: 60, max: text.length - 2 }));
  await fc.assert(
    fc.asyncProperty(cut, async (at) => (await faultIn(text.slice(0, at)))?.code === 'log_cut_short'),
    SEED,
  );
  const foreign = [
    '',
    '[]',
    '{}',
    'null',
    '{"entries":[1]}',
    '{"error":{}}',
    sampleMail('enquiry.eml'),
    Buffer.from(text, 'utf16le'),
  ];
  for (const content of foreign) expect((await faultIn(content))?.code).toBe('not_a_log');
});

it("verifies with the server's keys, a PEM file or the served JSON, and with no other key", async () => {
  const stranger = generateKeyPairSync('ed25519').publicKey.export({ type: 'spki', format: 'pem' });
  const files = {
    'log.json': text,
    'edited.json': text.replace('"raw_content":"', '"raw_content":"x'),
    'keys.json': keysJson,
    'key.pem': JSON.parse(keysJson).data[0].public_key,
    'stranger.pem': stranger,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(cli.path(name), content);
  const offline = (key: string) => cli.json('verify', 'log.json', '--public-key', key, '--url', 'unused');

  expect(await offline('key.pem')).toMatchObject({ code: 0, verified: true });
  expect(await offline('keys.json')).toMatchObject({ code: 0, verified: true });
  expect(await offline('stranger.pem')).toMatchObject({
    code: 1,
    logs: [{ fault: { code: 'unknown_key' } }],
  });
  expect(await offline('log.json')).toMatchObject({ code: 2, stderr: expect.stringContaining('PEM') });
  const { code, stdout } = await cli.run('verify', 'edited.json', 'log.json');
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /^FAILED +edited.json: parsing_agent, attempt 1, delivery_sequence 1: .*\nOK +log.json/,
  );
});
