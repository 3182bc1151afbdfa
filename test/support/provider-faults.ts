// Every fault that the client must survive or report, for any test that can point it at a fake provider.
import { gzipSync } from 'node:zlib';
import { dropConnection, inTurn, json, respond, saySilent, sse } from './fake-provider.js';
import type { FakeCall, Manner, Piece, Script } from './fake-provider.js';
import {
  chatChunk,
  frame,
  langGraphFrames,
  openAiFrames,
  superAgentFrames,
  threadValues,
} from './provider-frames.js';

export interface ProviderFault {
  name: string;
  script: Script;
  /** The failure, without its `SUPERAGENT_`; null when the client still gets a proved answer. */
  code: string | null;
  attempts?: number;
  /** Words of the diagnosis. */
  says?: string;
  gaps?: string[];
  /** Set when the case needs a short timeout or a low limit. */
  settings?: Record<string, string>;
}

/** The cases' counts of attempts and reconnects assume these. */
export const FAULT_SETTINGS = { AGENT_MAX_ATTEMPTS: '2', AGENT_MAX_RECONNECTS: '2', AGENT_BACKOFF_MS: '1' };

export type Answerer = (message: string) => string;

/** Handlers that send some version of a good run's frames. A rejoin has no message, so the last is remembered. */
function scripting(framesOf: (answer: string) => string[], answerTo: Answerer) {
  let answer = '';
  const latest = (call: FakeCall) => (call.message === '' ? answer : (answer = answerTo(call.message)));
  const send = (pick: (frames: string[], answer: string) => Piece[], manner?: Manner) =>
    sse((call) => pick(framesOf(latest(call)), answer), manner);
  return {
    send,
    all: send((frames) => frames),
    without: (index: number) => send((frames) => frames.toSpliced(index, 1)),
    upTo: (count: number, then?: Manner['then']) => send((frames) => frames.slice(0, count), { then }),
    from: (index: number) => send((frames) => frames.slice(index)),
    state: (call: FakeCall) => json({ values: threadValues(answer) })(call),
    remember: latest,
  };
}

const fault = (name: string, code: string | null, script: Script, more: Partial<ProviderFault> = {}) => ({
  name,
  code,
  script,
  ...more,
});

const html = respond(['<html>\0Sign in</html>'], { headers: { 'content-type': 'text/html' } });
const GZIP = { headers: { 'content-encoding': 'gzip' } };
const running = json({ run_id: 'run-1', status: 'running' });

function superAgentFaults(answerTo: Answerer): ProviderFault[] {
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

function openAiFaults(answerTo: Answerer): ProviderFault[] {
  const { send, all, without, upTo } = scripting(openAiFrames, answerTo);
  const wrapped = (before: string, after: string) =>
    send((_, answer) => openAiFrames(before + answer + after));
  const refusing = (pattern: RegExp, message: string) => (call: FakeCall) =>
    (pattern.test(JSON.stringify({ ...call.body, messages: [] })) ? json({ error: { message } }, 400) : all)(
      call,
    );
  const spoiled = (text: string) => send((frames) => frames.toSpliced(5, 0, text));
  return [
    fault('a clean completion', null, { stream: all }),
    fault('a code fence', null, { stream: wrapped('Here it is:\n```json\n', '\n```\nAnything else?') }),
    fault('thinking in the content', null, { stream: wrapped('<think>Is it {"a": 1}?</think>\n', '') }),
    fault('no json_schema', null, {
      stream: refusing(/json_schema/, 'This response_format type is unavailable'),
    }),
    fault('no response_format', null, {
      stream: refusing(/response_format/, 'Unknown field response_format'),
    }),
    fault('no stream_options', null, { stream: refusing(/stream_options/, 'Unknown field stream_options') }),
    fault('an empty finish_reason', null, {
      stream: send((frames) => [chatChunk({ content: '' }, ''), ...frames]),
    }),
    fault('a cut, then a new attempt', null, { stream: inTurn(upTo(2, 'cut'), all) }, { attempts: 2 }),
    fault('no [DONE]', 'END_MISSING', { stream: without(5) }, { attempts: 2 }),
    fault('no finish_reason', 'COMPLETION_MISSING', { stream: without(3) }),
    fault('no content', 'FINAL_ANSWER_MISSING', { stream: sse(openAiFrames('')) }),
    fault('finish_reason length', 'ANSWER_CUT_SHORT', {
      stream: send((f) => f.with(3, chatChunk({}, 'length'))),
    }),
    fault('finish_reason abort', 'RUN_FAILED', { stream: send((f) => f.with(3, chatChunk({}, 'abort'))) }),
    fault('a refusal', 'ANSWER_REFUSED', {
      stream: send((f) => f.with(0, chatChunk({ refusal: 'I cannot' }))),
    }),
    fault('an error frame before [DONE]', 'STREAM_ERROR', {
      stream: spoiled(frame(null, { error: { code: 400 } })),
    }),
    fault('an error line', 'STREAM_ERROR', { stream: spoiled('error: {"code":500}\n\n') }, { attempts: 2 }),
    fault('a chunk that is no JSON', 'MALFORMED_EVENT', { stream: spoiled('data: {"choices\n\n') }),
    fault('no quota', 'QUOTA_EXHAUSTED', { stream: json({ error: { code: 'insufficient_quota' } }, 429) }),
    fault('an unknown model', 'REQUEST_REJECTED', {
      stream: json({ error: { message: 'No such model' } }, 400),
    }),
    fault('no response', 'CONNECTION_LOST', { stream: dropConnection }, { attempts: 2 }),
  ];
}

function langGraphFaults(answerTo: Answerer): ProviderFault[] {
  const { send, all, upTo, from, state, remember } = scripting(langGraphFrames, answerTo);
  const gap = frame('gap', { code: 'stream_replay_gap' });
  const finishedAs = (fields: object) => json({ run_id: 'run-1', ...fields });
  const fallback = threadValues('Sorry', { additional_kwargs: { deerflow_error_fallback: true } });
  const inBlocks = (text: string) =>
    threadValues('', { content: [{ type: 'thinking' }, { type: 'text', text }] });
  return [
    fault('a clean run', null, { stream: all }),
    fault('content in blocks, and a subgraph', null, {
      stream: send((frames, answer) =>
        frames.toSpliced(3, 1, frame('values', inBlocks(answer)), frame('values|sub', threadValues('Other'))),
      ),
    }),
    fault('a cut and a rejoin', null, { stream: upTo(2, 'cut'), rejoin: from(2) }),
    fault('a snapshot that lags', null, {
      stream: all,
      snapshot: inTurn(running, finishedAs({ status: 'success' })),
    }),
    fault('a gap', null, { stream: send((f) => [f[0]!, gap]), rejoin: from(3), state }, { gaps: ['known'] }),
    fault(
      'a buffer that is gone',
      null,
      { stream: upTo(2, 'cut'), rejoin: from(4), state },
      { gaps: ['possible'] },
    ),
    fault(
      'a run on another worker',
      null,
      {
        stream: upTo(2, 'cut'),
        snapshot: inTurn(running, running, running, running, finishedAs({ status: 'success' })),
        rejoin: json({ detail: 'Not on this worker' }, 409),
        state,
      },
      { gaps: ['known'] },
    ),
    fault('no response to the start', null, {
      stream: (call) => (remember(call), dropConnection(call)),
      runs: json([{ run_id: 'run-1' }]),
      rejoin: all,
    }),
    fault('end, but the run failed', 'RUN_FAILED', {
      stream: all,
      snapshot: finishedAs({ status: 'error' }),
    }),
    fault('end, but no snapshot', 'COMPLETION_MISSING', { stream: all, snapshot: json({}, 404) }),
    fault('end, but still running', 'COMPLETION_MISSING', { stream: all, snapshot: running }),
    fault('a capped run', 'ANSWER_CUT_SHORT', {
      stream: all,
      snapshot: finishedAs({ status: 'success', stop_reason: 'token_capped' }),
    }),
    fault('an error event', 'STREAM_ERROR', {
      stream: send((f) => f.with(3, frame('error', { message: 'Boom' }))),
    }),
    fault('an apology for an answer', 'RUN_FAILED', {
      stream: send((f) => f.with(3, frame('values', fallback))),
    }),
    fault('only end', 'FINAL_ANSWER_MISSING', { stream: from(4), state: json({ values: threadValues() }) }),
    fault('403', 'AUTH_REJECTED', { session: json({ detail: 'CSRF token missing' }, 403) }),
  ];
}

export const PROVIDER_FAULTS = {
  superagent: superAgentFaults,
  openai: openAiFaults,
  langgraph: langGraphFaults,
};
