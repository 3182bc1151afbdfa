// What a well-behaved provider sends, frame by frame, for tests to pass on, cut or spoil.

export function frame(name: string | null, data: unknown, id?: string | number): string {
  const text = typeof data === 'string' ? data : JSON.stringify(data);
  return `${id === undefined ? '' : `id: ${id}\n`}${name === null ? '' : `event: ${name}\n`}data: ${text}\n\n`;
}

const halves = (text: string) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];

/** Ids 1 to 6: run.started, two deltas, message.final, run.completed, end. */
export function superAgentFrames(answer: string): string[] {
  const events: [string, object][] = [
    ['run.started', { run_id: 'run-1', timestamp: '2026-03-01T17:00:00+07:00' }],
    ...halves(answer).map((text): [string, object] => ['message.delta', { text }]),
    ['message.final', { text: answer }],
    ['run.completed', { status: 'success' }],
    ['end', {}],
  ];
  return events.map(([name, data], index) => frame(name, data, index + 1));
}

export function chatChunk(delta: object, finish_reason: string | null = null): string {
  const choices = [{ index: 0, delta, finish_reason }];
  return frame(null, { id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1772359200, choices });
}

/** Reasoning, two pieces of content, the finish, usage, [DONE]. */
export function openAiFrames(answer: string): string[] {
  return [
    chatChunk({ role: 'assistant', content: null, reasoning_content: 'Let me see.' }),
    ...halves(answer).map((content) => chatChunk({ content })),
    chatChunk({}, 'stop'),
    frame(null, { choices: [], usage: { prompt_tokens: 11, completion_tokens: 7, total_tokens: 18 } }),
    frame(null, '[DONE]'),
  ];
}

export function threadValues(answer?: string, extra: object = {}) {
  const reply = answer === undefined ? [] : [{ type: 'ai', content: answer, ...extra }];
  return { messages: [{ type: 'human', content: 'The question' }, ...reply] };
}

/** Ids 0 to 3, and then `end`, which has none: metadata, values, messages, values. */
export function langGraphFrames(answer: string): string[] {
  return [
    frame('metadata', { run_id: 'run-1', thread_id: 'thread-1' }, 0),
    frame('values', threadValues(), 1),
    frame('messages', [{ type: 'AIMessageChunk', content: answer }, {}], 2),
    frame('values', threadValues(answer), 3),
    frame('end', 'null'),
  ];
}
