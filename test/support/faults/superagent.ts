import { gzipSync } from 'node:zlib';
import { dropConnection, inTurn, json, respond, saySilent, sse } from '../fake-provider.js';
import { frame, superAgentFrames } from '../provider-frames.js';
import { fault, running, scripting, type Answerer, type ProviderFault } from './fault.js';

const html = respond(['<html>\0Sign in</html>'], { headers: { 'content-type': 'text/html' } });
const GZIP = { headers: { 'content-encoding': 'gzip' } };

export function superAgentFaults(answerTo: Answerer): ProviderFault[] {
  const { send, all, without, upTo, from } = scripting(superAgentFrames, answerTo);
  const asTrace = (text: string) =>
    text.replace(/event: (\w+\.\w+)\ndata: \{/, 'event: trace\ndata: {"event":"$1",');
  const nothingMore = sse([]);
  const unnamed = { headers: { 'content-location': '' }, then: 'cut' } as const;
  const odd = [
    Buffer.from('\uFEFF: hello\n\nid: a\0b\nevent: x\0y\ndata: \0'),
    Buffer.from([0xff, 0xc3, 10, 10]),
  ];
  return [
    fault('a clean run', null, { stream: all }),
    fault('events wrapped as trace', null, { stream: send((frames) => frames.map(asTrace)) }),
    fault('BOM, NUL and invalid UTF-8', null, { stream: send((frames) => [...odd, ...frames]) }),
    fault('CR line ends, left open', null, {
      stream: send((frames) => frames.map((text) => text.replaceAll('\n', '\r')), { then: 'hang' }),
    }),
    fault('heartbeats and a tail', null, {
      stream: send((frames) => [frames.join(': beat\n\n'), 'data: ta']),
    }),
    fault('equal ids', null, { stream: send((frames) => frames.map((text) => text.replace(/\d/, '7'))) }),
    fault('gzip', null, { stream: send((frames) => [gzipSync(frames.join(''))], GZIP) }),
    fault('gzip cut short', null, {
      stream: send((frames) => [gzipSync(frames.join('')).subarray(0, -30)], { ...GZIP, then: 'cut' }),
      rejoin: all,
    }),
    fault('a cut inside an event, then repeats', null, {
      stream: send((frames) => [frames[0]!, frames[1]!, frames[2]!.slice(0, 20)], { then: 'cut' }),
      rejoin: all,
    }),
    fault('a cut, and a rejoin that is busy at first', null, {
      stream: upTo(2, 'cut'),
      snapshot: json({}, 503),
      rejoin: inTurn(json({}, 503), from(2)),
    }),
    fault('a cut before the run is named', null, { stream: inTurn(sse([], unnamed), all) }),
    fault('no response to the message', null, { stream: inTurn(dropConnection, dropConnection, all) }),
    fault(
      '429, then success',
      null,
      { stream: inTurn(json({}, 429, { 'retry-after': '0' }), all) },
      { attempts: 2 },
    ),
    fault(
      'a bad answer, repaired',
      null,
      { stream: inTurn(sse(superAgentFrames('{"x":1}')), all) },
      { attempts: 2 },
    ),
    fault('two bad answers', 'ANSWER_INVALID', { stream: sse(superAgentFrames('No.')) }, { attempts: 2 }),
    fault(
      'no run.completed',
      'COMPLETION_MISSING',
      { stream: without(4) },
      {
        says: 'ended after record 6 with message.final and end but no run.completed',
      },
    ),
    fault('no message.final', 'FINAL_ANSWER_MISSING', { stream: without(3) }),
    fault('no end, though the snapshot says success', 'END_MISSING', {
      stream: without(5),
      rejoin: nothingMore,
    }),
    fault('end as trace', 'END_MISSING', {
      stream: send((frames) => frames.with(5, frame('trace', { event: 'end' }))),
      rejoin: nothingMore,
    }),
    fault('end with no data', 'END_MISSING', {
      stream: send((f) => f.with(5, 'event: end\n\n')),
      rejoin: nothingMore,
    }),
    fault('end unfinished', 'END_MISSING', {
      stream: send((f) => [f.join('').slice(0, -1)]),
      rejoin: nothingMore,
    }),
    fault('a completion that is no success', 'RUN_FAILED', {
      stream: send((frames) => frames.with(4, frame('run.completed', { status: 'error' }))),
    }),
    fault(
      'run.failed',
      'RUN_FAILED',
      { stream: sse([frame('run.failed', { message: 'Tool \0 \ud800 broke' })]) },
      {
        says: 'broke',
      },
    ),
    fault('an error event', 'STREAM_ERROR', {
      stream: send((f) => f.toSpliced(5, 0, frame('error', 'Boom'))),
    }),
    fault('a failed snapshot', 'RUN_FAILED', {
      stream: upTo(2, 'cut'),
      snapshot: json({ status: 'failed' }),
    }),
    fault(
      'cuts without end',
      'CONNECTION_LOST',
      { stream: upTo(2, 'cut'), snapshot: running, rejoin: upTo(2, 'cut') },
      {
        attempts: 2,
      },
    ),
    fault('an HTML page as the stream', 'UNEXPECTED_CONTENT', { stream: html }, { says: 'text/html' }),
    fault('an HTML page as the session', 'UNEXPECTED_CONTENT', { session: html }),
    fault('a session with no id', 'UNEXPECTED_CONTENT', { session: json({}) }),
    fault('401', 'AUTH_REJECTED', { session: json({ detail: 'Bad key' }, 401) }, { says: 'Bad key' }),
    fault('404', 'REQUEST_REJECTED', { stream: json({}, 404) }),
    fault('429', 'RATE_LIMITED', { stream: json({}, 429) }, { attempts: 2 }),
    fault('429 for a day', 'RATE_LIMITED', { stream: json({}, 429, { 'retry-after': '86400' }) }),
    fault('500', 'SERVER_ERROR', { stream: respond([], { status: 500 }) }, { attempts: 2 }),
    fault('a redirect', 'REDIRECT_REFUSED', { session: json({}, 307, { location: '/elsewhere' }) }),
    fault('broken gzip', 'BAD_COMPRESSION', { stream: sse(['This is no gzip'], GZIP) }),
    fault(
      'silence',
      'IDLE_TIMEOUT',
      { stream: upTo(1, 'hang'), snapshot: running, rejoin: saySilent },
      {
        settings: { AGENT_IDLE_TIMEOUT_MS: '500', AGENT_MAX_ATTEMPTS: '1', AGENT_MAX_RECONNECTS: '1' },
      },
    ),
    fault(
      'no end in time',
      'TIMEOUT',
      { stream: send((f) => [f[0]!, 'data: half'], { then: 'hang' }) },
      {
        settings: { AGENT_TIMEOUT_MS: '400' },
        attempts: 2,
      },
    ),
    fault(
      'too large an event',
      'EVENT_TOO_LARGE',
      { stream: sse([`data: ${'x'.repeat(9000)}`], { then: 'hang' }) },
      {
        settings: { AGENT_MAX_EVENT_BYTES: '8000' },
      },
    ),
    fault(
      'too large an attempt',
      'ATTEMPT_TOO_LARGE',
      { stream: sse([': beat\n\n'.repeat(99)], { then: 'hang' }) },
      {
        settings: { AGENT_MAX_ATTEMPT_BYTES: '500' },
      },
    ),
  ];
}
