import type { AgentFailure } from '../agent-failure.js';
import { SplitCredentials, type Block } from '../credentials/split-credentials.js';
import { parseSseBlock } from '../sse/sse-fields.js';
import { SseFramer } from '../sse/sse-framer.js';
import type { ProviderReply } from '../transport/transport.js';
import type { AttemptRecorder, EventLabel } from './attempt-recorder.js';

export interface StreamEvent {
  name: string;
  data: string;
  id: string | null;
  /** Of the record that holds it. */
  deliverySequence: number;
}

export interface StreamListener {
  /** True once the stream has said its last word. */
  readonly finished: boolean;
  onOpen?(headers: Record<string, string>): void;
  onEvent(event: StreamEvent): EventLabel;
  onErrorLine?(text: string, deliverySequence: number): void;
}

/** How long a finished stream may stay open, so that bytes after its last event are journalled too. */
const CLOSING_GRACE_MS = 1000;

/** Journals an attempt's streams, tells a listener of their events, and remembers where to resume. */
export class StreamReader {
  cursor: string | null = null;
  retryMs: number | undefined;
  lastSequence = 0;
  private readonly splitCredentials: SplitCredentials;

  constructor(private readonly recorder: AttemptRecorder) {
    this.splitCredentials = new SplitCredentials(recorder.mask);
  }

  /** Reads to the end of the response, or until a size limit is breached. */
  async read(
    reply: ProviderReply,
    connection: number,
    listener: StreamListener,
  ): Promise<AgentFailure | null> {
    const framer = new SseFramer();
    const sequenceBefore = this.recorder.lastSequence;
    const take = (block: Block): void =>
      this.takeBlock(block, this.recorder.lastSequence === sequenceBefore, connection, listener);
    let breach: AgentFailure | null = null;
    let closing: NodeJS.Timeout | undefined;

    for await (const chunk of reply.body) {
      let largest = 0;
      for (const block of framer.push(chunk)) {
        this.splitCredentials.push(block).forEach(take);
        largest = Math.max(largest, block.length);
      }
      breach = this.recorder.breachOfLimits(chunk.length, Math.max(largest, framer.unfinishedBytes));
      if (breach !== null) break;
      if (listener.finished) closing ??= setTimeout(() => reply.stop(), CLOSING_GRACE_MS);
      await this.recorder.room();
    }
    clearTimeout(closing);

    const tail = framer.finish();
    if (tail?.isWhole) this.splitCredentials.push(tail.bytes).forEach(take);
    this.splitCredentials.release().forEach(take);
    if (tail?.isWhole === false) {
      this.recorder.record('SSE_FRAGMENT', connection, this.recorder.content(tail.bytes, true));
    }
    if (this.recorder.lastSequence > sequenceBefore) this.lastSequence = this.recorder.lastSequence;
    return breach;
  }

  private takeBlock(block: Block, isFirst: boolean, connection: number, listener: StreamListener): void {
    const content = this.recorder.content(block.bytes);
    content.masked ||= block.masked;
    const { name, data, id, retryMs, errorLine } = parseSseBlock(content.text, isFirst);
    const deliverySequence = this.recorder.lastSequence + 1;
    if (id !== null) this.cursor = id === '' ? null : id;
    if (retryMs !== null) this.retryMs = retryMs;
    if (errorLine !== null) listener.onErrorLine?.(errorLine, deliverySequence);
    if (data === null) {
      this.recorder.record('SSE_FRAGMENT', connection, content);
      return;
    }
    const { type, time } = listener.onEvent({ name, data, id, deliverySequence });
    this.recorder.record('SSE_EVENT', connection, content, { id, type, time });
  }
}
