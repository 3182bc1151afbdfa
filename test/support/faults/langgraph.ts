import { dropConnection, inTurn, json } from '../fake-provider.js';
import { frame, langGraphFrames, threadValues } from '../provider-frames.js';
import { fault, running, scripting, type Answerer, type ProviderFault } from './fault.js';

export function langGraphFaults(answerTo: Answerer): ProviderFault[] {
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
    fault(
      'rejoins that all break',
      null,
      { stream: upTo(2, 'cut'), rejoin: dropConnection, state },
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
