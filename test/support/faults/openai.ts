import { dropConnection, inTurn, json, sse, type FakeCall } from '../fake-provider.js';
import { chatChunk, frame, openAiFrames } from '../provider-frames.js';
import { fault, scripting, type Answerer, type ProviderFault } from './fault.js';

export function openAiFaults(answerTo: Answerer): ProviderFault[] {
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
