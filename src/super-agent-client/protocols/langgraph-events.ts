import { tryParseJson } from '../../platform/json.js';
import type { StreamGap } from '../../provider-journal/provider-exchange.js';
import { AgentFailure } from '../agent-failure.js';
import type { AttemptRecorder, EventLabel } from '../attempts/attempt-recorder.js';
import type { StreamEvent, StreamListener } from '../attempts/stream-reader.js';
import { errorWording } from '../printable.js';
import { fieldsOf, idOf, parseFields, runIdIn, type Fields } from './event-data.js';
import { Repeats } from './repeats.js';

const MOST_GAPS = 100;

export interface AiMessage {
  text: string;
  /** DeerFlow puts an apology in place of the answer when its model fails. */
  isErrorFallback: boolean;
}

function isFromAi({ type, role }: Fields): boolean {
  return type === 'ai' || type === 'AIMessageChunk' || (type === undefined && role === 'assistant');
}

function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : '';
  return content
    .map((block: unknown) => (fieldsOf(block).type === 'text' ? fieldsOf(block).text : block))
    .filter((text) => typeof text === 'string')
    .join('');
}

export function lastAiMessage({ messages }: Fields): AiMessage | null {
  const message = Array.isArray(messages) ? messages.map(fieldsOf).findLast(isFromAi) : undefined;
  if (message === undefined) return null;
  const isErrorFallback = Boolean(fieldsOf(message.additional_kwargs).deerflow_error_fallback);
  return { text: textOf(message.content), isErrorFallback };
}

/** Follows a LangGraph run's events across all of an attempt's streams. */
export class LangGraphEvents implements StreamListener {
  readonly gaps: StreamGap[] = [];
  message: AiMessage | null = null;
  ended = false;
  failure: AgentFailure | null = null;
  /** What the latest stream brought: its first event's name, and whether it told of a gap. */
  latest: { firstEvent?: string; hadGap: boolean } = { hadGap: false };
  private readonly repeats = new Repeats();

  constructor(
    private readonly recorder: AttemptRecorder,
    private readonly onText?: (delta: string) => void,
  ) {}

  get finished(): boolean {
    return this.ended || this.failure !== null;
  }

  onOpen(headers: Record<string, string>): void {
    this.repeats.startConnection();
    this.latest = { hadGap: false };
    this.nameRun(runIdIn(headers));
  }

  /** Subgraphs' events are named `mode|namespace`, so they never pass for the root's. */
  onEvent(event: StreamEvent): EventLabel {
    const { name, data, deliverySequence } = event;
    this.latest.firstEvent ??= name;
    if (name === 'metadata') this.nameRun(idOf(parseFields(data).run_id));
    else if (name === 'values' && !this.ended) this.message = lastAiMessage(parseFields(data));
    else if (name === 'messages' && this.onText && !this.repeats.isRepeat(event)) this.relay(data);
    else if (name === 'end') this.ended = true;
    else if (name === 'gap') {
      this.latest.hadGap = true;
      this.noteGap(
        'known',
        deliverySequence,
        'The server said that it had dropped events before they were read.',
      );
    } else if (name === 'error') {
      const wording = this.recorder.quote(errorWording(parseFields(data)) || data);
      const message = `The provider sent an error event in record ${deliverySequence}: ${wording}.`;
      this.failure ??= new AgentFailure('SUPERAGENT_STREAM_ERROR', message, { deliverySequence });
    }
    return { type: name, time: null };
  }

  noteGap(kind: StreamGap['kind'], deliverySequence: number, message: string): void {
    if (this.gaps.length < MOST_GAPS) this.gaps.push({ kind, delivery_sequence: deliverySequence, message });
  }

  nameRun(id: string | null): void {
    if (id !== null) this.recorder.runId ??= this.recorder.label(id);
  }

  private relay(data: string): void {
    const tuple = tryParseJson(data);
    const chunk = fieldsOf(Array.isArray(tuple) ? tuple[0] : undefined);
    if (isFromAi(chunk)) this.onText?.(textOf(chunk.content));
  }
}
