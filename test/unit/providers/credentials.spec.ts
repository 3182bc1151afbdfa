import fc from 'fast-check';
import { loadConfig } from '../../../src/platform/config/config.js';
import {
  CREDENTIAL_MARKER,
  CredentialMask,
} from '../../../src/super-agent-client/credentials/credential-mask.js';
import { ownCredentials } from '../../../src/super-agent-client/credentials/own-credentials.js';
import { SplitCredentials } from '../../../src/super-agent-client/credentials/split-credentials.js';
import { TextRelay } from '../../../src/super-agent-client/text-relay.js';
import { chatChunk } from '../../support/provider-frames.js';
import { chunked } from '../../support/sse-arbitraries.js';

const KEY = 'sk-canary/4f9a+77c1&b2e8d0';
const mask = new CredentialMask([KEY, 'ollama']);
const piecesOf = (text: string) =>
  chunked(fc.constant(Buffer.from(text))).map((chunks) => chunks.map(String));
const RUNS = { seed: 7, numRuns: 500 };

describe('within a record', () => {
  it.each([KEY, KEY.replace('/', '\\/'), KEY.replace('&', '\\u0026'), encodeURIComponent(KEY), btoa(KEY)])(
    'masks %s, and leaves the bytes around it alone',
    (spelling) => {
      const around = (text: string) =>
        Buffer.concat([Buffer.from([0xff, 0]), Buffer.from(text), Buffer.from([0xc3])]);
      expect(mask.bytes(around(spelling))).toEqual(around(CREDENTIAL_MARKER));
    },
  );

  it('masks the start of a credential only where the bytes were cut off', () => {
    const bytes = Buffer.from(`data: ${KEY.slice(0, -1)}`);
    expect(mask.bytes(bytes)).toBeNull();
    expect(String(mask.bytes(bytes, true))).toBe(`data: ${CREDENTIAL_MARKER}`);
  });

  it('leaves a placeholder key, which is an ordinary word', () => {
    expect(mask.bytes(Buffer.from('fp_ollama'))).toBeNull();
  });
});

describe('across records', () => {
  function passThrough(pieces: string[]) {
    const filter = new SplitCredentials(mask);
    const frames = pieces.flatMap((content) => [chatChunk({ content }), ': beat\n\n']);
    const blocks = [...frames.flatMap((frame) => filter.push(Buffer.from(frame))), ...filter.release()];
    const events = blocks.map(({ bytes }) => String(bytes)).filter((frame) => frame.startsWith('data'));
    return {
      frames,
      blocks,
      text: events.map((frame) => JSON.parse(frame.slice(6)).choices[0].delta.content).join(''),
    };
  }

  it('leaves seven characters at most of a credential that is spelled out in deltas', () => {
    fc.assert(
      fc.property(piecesOf(`One ${KEY}, two ${KEY}.`), (pieces) => {
        const { text } = passThrough(pieces);
        expect(text.replaceAll(CREDENTIAL_MARKER, '#')).toMatch(
          /^One [sk\-can]{0,7}#+, two [sk\-can]{0,7}#+\.$/,
        );
      }),
      RUNS,
    );
  });

  it('changes nothing in a text that only begins like one', () => {
    fc.assert(
      fc.property(piecesOf(`One ${KEY.slice(0, -1)}! Two ${KEY.slice(0, 12)}`), (pieces) => {
        const { frames, blocks } = passThrough(pieces);
        expect(blocks).toEqual(frames.map((frame) => ({ bytes: Buffer.from(frame), masked: false })));
      }),
      RUNS,
    );
  });

  it('holds no ordinary event back', () => {
    expect(new SplitCredentials(mask).push(Buffer.from(chatChunk({ content: 'task-c' })))).toHaveLength(1);
  });
});

describe('text that is passed on as it grows', () => {
  function relayed(attempts: string[][], answer: string) {
    let text = '';
    const relay = new TextRelay(mask, (delta) => (text += delta));
    for (const pieces of attempts) {
      relay.startAttempt();
      pieces.forEach(relay.push);
    }
    relay.finish(answer);
    return text;
  }

  it('has no credential and no reasoning', () => {
    const answer = `It is ${CREDENTIAL_MARKER}, yes`;
    fc.assert(
      fc.property(
        piecesOf(`<think>Hm</think>\nIt is ${KEY}, yes`),
        (pieces) => relayed([pieces], answer) === answer,
      ),
      RUNS,
    );
  });

  it('repeats nothing after a retry, and adds nothing once the answer differs', () => {
    expect(
      relayed(
        [
          ['Good ', 'mor'],
          ['Good m', 'orning'],
        ],
        'Good morning',
      ),
    ).toBe('Good morning');
    expect(relayed([['Good '], ['Hello there']], 'Hello there')).toBe('Good ');
  });
});

it("counts every secret setting, each cookie and the database's password as our own", () => {
  const config = loadConfig({
    CHAT_AGENT_API_KEY: 'chat-key',
    AGENT_COOKIE: 'access_token=first; other=second',
    AGENT_CSRF_TOKEN: 'csrf',
    BOOTSTRAP_API_KEY: 'bootstrap',
    DATABASE_URL: 'postgres://user:p%40ss+word@db.example/name',
  });
  expect(ownCredentials(config)).toEqual(
    expect.arrayContaining(['chat-key', 'first', 'second', 'csrf', 'bootstrap', 'p@ss+word', 'p%40ss+word']),
  );
});
