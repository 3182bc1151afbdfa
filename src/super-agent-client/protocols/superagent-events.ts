import { isRecord } from '../../platform/json.js';
import type { EvidenceCheck, TokenUsage } from '../../provider-journal/provider-exchange.js';
import { AgentFailure, type FailureCode } from '../agent-failure.js';
import type { AttemptRecorder, EventLabel } from '../attempts/attempt-recorder.js';
import type { StreamEvent, StreamListener } from '../attempts/stream-reader.js';
import { errorWording } from '../printable.js';
import { idOf, parseFields, runIdIn, timeIn, usageIn, type Fields } from './event-data.js';
import { checklist } from './protocol.js';
import { Repeats } from './repeats.js';

/** A public event comes under its own name, or as `trace`. `end` and `error` count only under their own. */
function typeOf(name: string, { event }: Fields): string {
  const isWrapped = name === 'trace' && typeof event === 'string' && event !== 'end' && event !== 'error';
  return isWrapped ? event : name;
}

function valueIn(fields: Fields, name: string): unknown {
  const inner = fields.data ?? fields.payload;
  return fields[name] ?? (isRecord(inner) ? inner[name] : undefined);
}

/** Gathers the evidence that a SuperAgent run completed, across all of an attempt's streams. */
export class SuperAgentEvents implements StreamListener {
  answer: string | null = null;
  completed = false;
  ended = false;
  failure: AgentFailure | null = null;
  usage: TokenUsage | null = null;
  private readonly repeats = new Repeats();

  constructor(
    private readonly recorder: AttemptRecorder,
    private readonly isTraced: boolean,
    private readonly onText?: (delta: string) => void,
  ) {}

  get finished(): boolean {
    return this.ended || this.failure !== null;
  }

  onOpen(headers: Record<string, string>): void {
    this.repeats.startConnection();
    this.nameRun(runIdIn(headers));
  }

  onEvent(event: StreamEvent): EventLabel {
    const fields = parseFields(event.data);
    const type = typeOf(event.name, fields);
    if (type === 'error') this.fail('SUPERAGENT_STREAM_ERROR', 'an error event', event, fields);
    else if (type === 'run.failed') this.fail('SUPERAGENT_RUN_FAILED', 'run.failed', event, fields);
    else if (type === 'run.completed') this.complete(event, fields);
    else if (!this.ended) this.follow(type, event, fields);
    return { type, time: timeIn(fields) };
  }

  /** Without trace the provider need not send `run.completed`. */
  evidence(): EvidenceCheck[] {
    return checklist({
      'message.final': this.answer !== null,
      ...(this.isTraced && { 'run.completed': this.completed }),
      end: this.ended,
      no_failure_event: this.failure === null,
    });
  }

  /** Null when nothing is missing; else its code, and words such as "with message.final but no run.completed". */
  missing(): { code: FailureCode; wording: string } | null {
    const pieces = this.evidence().slice(0, -1);
    const names = (met: boolean): string[] =>
      pieces.filter((piece) => piece.met === met).map(({ name }) => name);
    const [seen, absent] = [names(true), names(false)];
    if (absent.length === 0) return null;
    const wording = `with ${seen.length === 0 ? '' : `${seen.join(' and ')} but `}no ${absent.join(' and no ')}`;
    if (absent.includes('run.completed')) return { code: 'SUPERAGENT_COMPLETION_MISSING', wording };
    return {
      code: this.answer === null ? 'SUPERAGENT_FINAL_ANSWER_MISSING' : 'SUPERAGENT_END_MISSING',
      wording,
    };
  }

  private follow(type: string, event: StreamEvent, fields: Fields): void {
    if (type === 'end') this.ended = true;
    if (type === 'run.started') this.nameRun(idOf(valueIn(fields, 'run_id')));
    if (type === 'message.final') {
      const text = valueIn(fields, 'text');
      if (typeof text === 'string' && !this.repeats.isRepeat(event)) this.answer = text;
    }
    if (type === 'message.delta' && this.onText !== undefined) {
      const text = valueIn(fields, 'text') ?? valueIn(fields, 'delta');
      if (typeof text === 'string' && !this.repeats.isRepeat(event)) this.onText(text);
    }
  }

  private complete(event: StreamEvent, fields: Fields): void {
    const status = valueIn(fields, 'status');
    if (status !== 'success') {
      const what = typeof status === 'string' ? `status ${this.recorder.quote(status)}` : 'no status';
      this.fail('SUPERAGENT_RUN_FAILED', `run.completed with ${what}`, event, fields);
    } else if (!this.ended) {
      this.completed = true;
      this.usage = usageIn(valueIn(fields, 'usage'));
    }
  }

  private fail(code: FailureCode, what: string, event: StreamEvent, fields: Fields): void {
    const { deliverySequence } = event;
    const wording = errorWording(fields) || errorWording(fields.data) || event.data;
    const message = `The provider sent ${what} in record ${deliverySequence}: ${this.recorder.quote(wording)}.`;
    this.failure ??= new AgentFailure(code, message, { deliverySequence });
  }

  private nameRun(id: string | null): void {
    if (id !== null) this.recorder.runId ??= this.recorder.label(id);
  }
}
