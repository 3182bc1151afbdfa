import { json, sse, type FakeCall, type Manner, type Piece, type Script } from '../fake-provider.js';
import { threadValues } from '../provider-frames.js';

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

export type Answerer = (message: string) => string;

/** Handlers that send some version of a good run's frames. A rejoin has no message, so the last is remembered. */
export function scripting(framesOf: (answer: string) => string[], answerTo: Answerer) {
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

export const fault = (
  name: string,
  code: string | null,
  script: Script,
  more: Partial<ProviderFault> = {},
) => ({
  name,
  code,
  script,
  ...more,
});

export const running = json({ run_id: 'run-1', status: 'running' });
