import { randomUUID } from 'node:crypto';
import type { LocalAgentFault } from '../../platform/config/settings/agents.js';
import { answerMessage } from '../answer-message.js';

export interface AgentRun {
  id: string;
  status: 'success' | 'failed' | 'running' | 'cancelled';
  /** SSE frames. The id of each is its place in this list, from 1. */
  frames: string[];
}

type RunEvent = [type: string, data?: object];

const MOST_DELTAS = 4;
const SHORTEST_DELTA = 40;

const LEFT_OUT: Partial<Record<LocalAgentFault, string[]>> = {
  missing_completion: ['run.completed'],
  missing_final: ['message.final'],
  missing_end: ['end'],
  silence: ['message.final', 'run.completed', 'end'],
};

function deltasOf(answer: string): RunEvent[] {
  const size = Math.max(SHORTEST_DELTA, Math.ceil(answer.length / MOST_DELTAS));
  const deltas: RunEvent[] = [];
  for (let start = 0; start < answer.length;) {
    const end = start + size + (/[\udc00-\udfff]/.test(answer.charAt(start + size)) ? 1 : 0);
    deltas.push(['message.delta', { text: answer.slice(start, end) }]);
    start = end;
  }
  return deltas;
}

function work(message: string, fault: LocalAgentFault | undefined): RunEvent[] {
  if (fault === 'run_failed') return [['run.failed', { message: 'The local agent was told to fail.' }]];
  try {
    const text =
      fault === 'invalid_answer' ? 'This answer is no JSON, as was asked for.' : answerMessage(message);
    return [...deltasOf(text), ['message.final', { text }], ['run.completed', { status: 'success' }]];
  } catch {
    return [['run.failed', { message: 'The local agent could not read the data in this message.' }]];
  }
}

/** The rules answer at once, so a run is whole before its first frame is sent. */
export function performRun(message: string, includeTrace: boolean, fault?: LocalAgentFault): AgentRun {
  const id = `run_${randomUUID()}`;
  const note: RunEvent = [
    'trace',
    { event: 'rules.applied', note: 'Answered by rules, not by a language model.' },
  ];
  const all: RunEvent[] = [
    ['run.started', { run_id: id }],
    ...(includeTrace ? [note] : []),
    ...work(message, fault),
    ['end'],
  ];
  const events = all.filter(([type]) => !(fault && LEFT_OUT[fault]?.includes(type)));
  const timestamp = new Date().toISOString();
  return {
    id,
    status:
      fault === 'silence' ? 'running' : events.some(([type]) => type === 'run.failed') ? 'failed' : 'success',
    frames: events.map(
      ([type, data], index) =>
        `id: ${index + 1}\nevent: ${type}\ndata: ${JSON.stringify({ ...data, timestamp })}\n\n`,
    ),
  };
}
