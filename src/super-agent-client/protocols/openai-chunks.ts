import { isRecord, tryParseJson } from '../../platform/json.js';
import type { EvidenceCheck, TokenUsage } from '../../provider-journal/provider-exchange.js';
import { AgentFailure, type FailureCode } from '../agent-failure.js';
import type { AttemptRecorder, EventLabel } from '../attempts/attempt-recorder.js';
import type { StreamEvent, StreamListener } from '../attempts/stream-reader.js';
import { errorWording } from '../printable.js';
import { fieldsOf, idOf, timeIn, usageIn, type Fields } from './event-data.js';
import { checklist } from './protocol.js';

const PASSING_ERROR = /server_?error|internal|overloaded|unavailable|rate_?limit|timeout|^(429|5\d\d)$/i;

const FINISH_FAILURES = new Map<string, FailureCode>([
  ['length', 'SUPERAGENT_ANSWER_CUT_SHORT'],
  ['content_filter', 'SUPERAGENT_ANSWER_REFUSED'],
]);

/** Builds the answer from a chat completion's chunks, and gathers the evidence that it completed. */
export class OpenAiChunks implements StreamListener {
  answer = '';
  refusal = '';
  stopped = false;
  done = false;
  failure: AgentFailure | null = null;
  usage: TokenUsage | null = null;

  constructor(
    private readonly recorder: AttemptRecorder,
    private readonly longestAnswer: number,
    private readonly onText?: (delta: string) => void,
  ) {}

  get finished(): boolean {
    return this.done || this.failure !== null;
  }

  onEvent({ name, data, deliverySequence }: StreamEvent): EventLabel {
    if (data.trim() === '[DONE]') {
      this.done = true;
      return { type: '[DONE]', time: null };
    }
    const chunk = tryParseJson(data);
    const fields = fieldsOf(chunk);
    if (name === 'error' || fields.error || fields.object === 'error') {
      this.onErrorLine(data, deliverySequence);
      return { type: 'error', time: null };
    }
    if (name !== 'message' && !('choices' in fields)) return { type: name, time: timeIn(fields) };
    // A chunk that cannot be read may have held a piece of the answer.
    if (!isRecord(chunk) && data.trim() !== '') {
      this.fail('SUPERAGENT_MALFORMED_EVENT', `Record ${deliverySequence} is not JSON.`, deliverySequence);
    }
    if (!this.done) this.read(fields, deliverySequence);
    return { type: typeof fields.object === 'string' ? fields.object : name, time: timeIn(fields) };
  }

  onErrorLine(text: string, deliverySequence: number): void {
    const frame = fieldsOf(tryParseJson(text));
    const { type, code } = fieldsOf(frame.error ?? frame);
    const canPass = [type, code].some((value) => PASSING_ERROR.test(idOf(value) ?? ''));
    const wording = this.recorder.quote(errorWording(frame) || text);
    const message = `The provider sent an error frame in record ${deliverySequence}: ${wording}.`;
    this.failure ??= new AgentFailure('SUPERAGENT_STREAM_ERROR', message, { deliverySequence, canPass });
  }

  evidence(): EvidenceCheck[] {
    return checklist({
      content: this.answer !== '',
      'finish_reason: stop': this.stopped,
      '[DONE]': this.done,
      no_error_frame: this.failure?.code !== 'SUPERAGENT_STREAM_ERROR',
    });
  }

  private read(chunk: Fields, deliverySequence: number): void {
    const id = this.recorder.runId === null ? idOf(chunk.id) : null;
    if (id !== null) this.recorder.runId = this.recorder.label(id);
    if (chunk.usage) this.usage = usageIn(chunk.usage);
    const choices = Array.isArray(chunk.choices) ? chunk.choices.map(fieldsOf) : [];
    const { delta, finish_reason: reason } = choices.find(({ index }) => !index) ?? {};
    const { content, refusal } = fieldsOf(delta);
    if (typeof refusal === 'string' && this.refusal.length < 1000) this.refusal += refusal;
    if (typeof content === 'string' && this.failure === null) this.addText(content, deliverySequence);
    if (reason === 'stop') this.stopped = true;
    else if (typeof reason === 'string' && reason !== '') {
      const message = `The answer ended in record ${deliverySequence} with finish_reason ${this.recorder.quote(reason)}, not "stop".`;
      this.fail(FINISH_FAILURES.get(reason) ?? 'SUPERAGENT_RUN_FAILED', message, deliverySequence);
    }
  }

  private addText(text: string, deliverySequence: number): void {
    this.answer += text;
    this.onText?.(text);
    if (this.answer.length > this.longestAnswer) {
      const message = `The answer passed the limit of ${this.longestAnswer} bytes (AGENT_MAX_EVENT_BYTES).`;
      this.fail('SUPERAGENT_EVENT_TOO_LARGE', `${message} What arrived is kept.`, deliverySequence);
    }
  }

  private fail(code: FailureCode, message: string, deliverySequence: number): void {
    this.failure ??= new AgentFailure(code, message, { deliverySequence });
  }
}
