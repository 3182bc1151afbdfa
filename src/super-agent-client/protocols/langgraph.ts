import type { AgentSettings } from '../../platform/config/settings/agents.js';
import type { EvidenceCheck, StreamGap, TokenUsage } from '../../provider-journal/provider-exchange.js';
import { AgentFailure, type FailureCode } from '../agent-failure.js';
import type { ProviderLine, Trouble } from '../attempts/provider-line.js';
import type { ProviderCall } from '../transport/transport.js';
import { fieldsOf, idOf, segment, usageIn } from './event-data.js';
import { LangGraphEvents, lastAiMessage } from './langgraph-events.js';
import { bearerHeaders, checklist, type Briefing, type Conversation, type Protocol } from './protocol.js';
import { Reconnects } from './reconnects.js';

const UNDER_WAY = /^(pending|running)$/;

/** Each attempt has a thread of its own, so any run on it, and the thread's state, are this attempt's. */
class LangGraphConversation implements Conversation {
  usage: TokenUsage | null = null;
  private readonly line: ProviderLine;
  private readonly events: LangGraphEvents;
  private readonly reconnects: Reconnects;
  private snapshot = { status: '', stopReason: '', deliverySequence: 0 };

  constructor(private readonly briefing: Briefing) {
    this.line = briefing.line;
    this.events = new LangGraphEvents(briefing.line.recorder, briefing.onText);
    this.reconnects = new Reconnects(briefing.line);
  }

  get gaps(): StreamGap[] {
    return this.events.gaps;
  }

  async run(): Promise<string> {
    await this.openThread();
    const trouble = await this.line.stream(this.startCall(), this.events);
    if (trouble?.rejection) throw trouble.failure;
    if (this.line.recorder.runId === null) await this.findRun(trouble);
    await this.followToEnd(trouble);
    if (this.events.failure !== null) throw this.events.failure;
    await this.awaitFinalStatus();
    this.assertRunSucceeded();
    if (this.gaps.length > 0 || this.events.message === null) await this.readThreadState();
    return this.answer();
  }

  evidence(): EvidenceCheck[] {
    const { message, ended, failure } = this.events;
    return checklist({
      ai_message: Boolean(message?.text) && !message?.isErrorFallback,
      end_or_stated_gap: ended || this.gaps.length > 0,
      'snapshot status: success': this.snapshot.status === 'success' && !this.wasCapped,
      no_error_event: failure === null,
    });
  }

  cancelCall(): ProviderCall | null {
    if (this.line.recorder.runId === null || this.events.finished || this.runIsOver) return null;
    return { purpose: 'cancel', method: 'POST', path: `${this.runPath}/cancel?action=interrupt&wait=false` };
  }

  private get threadPath(): string {
    return `/threads/${segment(this.line.recorder.sessionId)}`;
  }

  private get runPath(): string {
    return `${this.threadPath}/runs/${segment(this.line.recorder.runId)}`;
  }

  private get runIsOver(): boolean {
    return this.snapshot.status !== '' && !UNDER_WAY.test(this.snapshot.status);
  }

  private get wasCapped(): boolean {
    return this.snapshot.stopReason.endsWith('_capped');
  }

  private async openThread(): Promise<void> {
    const { recorder } = this.line;
    const call = { purpose: 'session', method: 'POST', path: '/threads', body: {} } as const;
    const { trouble } = await this.line.json(call, 'SESSION_RESPONSE', (value) => {
      const id = idOf(fieldsOf(value).thread_id);
      recorder.sessionId = id && recorder.label(id);
    });
    if (trouble) throw trouble.failure;
    if (recorder.sessionId === null) {
      const message = `The thread response (record ${recorder.lastSequence}) has no thread_id.`;
      throw new AgentFailure('SUPERAGENT_UNEXPECTED_CONTENT', `${message} Check AGENT_PROTOCOL.`);
    }
  }

  private startCall(): ProviderCall {
    const { settings, prompt } = this.briefing;
    const body = {
      assistant_id: settings.agentName ?? settings.model ?? defaultAssistant(settings),
      input: { messages: [{ role: 'user', content: `${prompt.instructions}\n\n${prompt.material}` }] },
      stream_mode: ['values', 'messages-tuple'],
      on_disconnect: 'continue',
    };
    return {
      purpose: 'stream',
      method: 'POST',
      path: `${this.threadPath}/runs/stream`,
      body,
      onceOnly: true,
    };
  }

  /** A start cannot be sent twice, so a run whose name was lost is looked up. */
  private async findRun(trouble: Trouble | null): Promise<void> {
    do {
      const call = { purpose: 'runs', method: 'GET', path: `${this.threadPath}/runs` } as const;
      await this.line.json(call, 'RUN_SNAPSHOT', (runs) =>
        this.events.nameRun(idOf(fieldsOf(Array.isArray(runs) ? runs[0] : null).run_id)),
      );
      if (this.line.recorder.runId !== null) return;
    } while (await this.reconnects.next(trouble));
    const message = 'The stream named no run, and the thread lists none.';
    throw trouble?.failure ?? new AgentFailure('SUPERAGENT_COMPLETION_MISSING', message, { canPass: true });
  }

  private async followToEnd(firstTrouble: Trouble | null): Promise<void> {
    let trouble = firstTrouble;
    let isUnderWay = false;
    while (!this.events.finished && (await this.reconnects.next(trouble, isUnderWay))) {
      isUnderWay = (await this.readSnapshot()) === null && !this.runIsOver;
      trouble = await this.rejoin();
      if (trouble?.rejection && !trouble.failure.canPass) break;
    }
    if (this.events.finished) return;
    if (this.snapshot.status === '' || !(this.runIsOver || trouble?.rejection)) {
      const message = `The stream stopped after record ${this.line.streams.lastSequence} with no end.`;
      const code = trouble?.failure.code ?? 'SUPERAGENT_END_MISSING';
      throw new AgentFailure(code, message + this.reconnects.summary(trouble), { canPass: true });
    }
    const message = 'The stream could not be rejoined to its end, so its last events are missing.';
    this.events.noteGap('known', this.line.recorder.lastSequence, message);
  }

  private async rejoin(): Promise<Trouble | null> {
    const { cursor } = this.line.streams;
    // With no id DeerFlow replays all that it still has. LangGraph's own server needs -1 for that.
    const fromStart = isDeerFlow(this.briefing.settings) || this.gaps.length > 0 ? null : '-1';
    const lastEventId = this.events.latest.hadGap ? null : (cursor ?? fromStart);
    const call = { purpose: 'rejoin', method: 'GET', path: `${this.runPath}/stream`, lastEventId } as const;
    const { streamConnection } = this.line;
    const firstSequence = this.line.recorder.lastSequence + 1;
    const trouble = await this.line.stream(call, this.events);
    const firstEvent =
      this.line.streamConnection === streamConnection ? undefined : this.events.latest.firstEvent;
    if (firstEvent === 'end') {
      const message = 'The rejoin brought only `end`, as it does when the server no longer has the events.';
      this.events.noteGap('possible', firstSequence, message);
    } else if (cursor === null && firstEvent !== undefined && !['metadata', 'gap'].includes(firstEvent)) {
      const message = "The rejoin had no id to resume from, and did not begin at the run's first event.";
      this.events.noteGap('possible', firstSequence, message);
    }
    return trouble;
  }

  private async readSnapshot(): Promise<Trouble | null> {
    const call = { purpose: 'snapshot', method: 'GET', path: this.runPath } as const;
    const { value, trouble } = await this.line.json(call, 'RUN_SNAPSHOT');
    if (trouble) return trouble;
    const { status, stop_reason: stopReason } = fieldsOf(value);
    const deliverySequence = this.line.recorder.lastSequence;
    this.snapshot = { status: idOf(status) ?? '', stopReason: idOf(stopReason) ?? '', deliverySequence };
    this.usage = usageIn(value);
    return null;
  }

  /** `end` also follows failure and cancellation: only the snapshot tells how the run went. */
  private async awaitFinalStatus(): Promise<void> {
    while (!this.runIsOver) {
      const trouble = await this.readSnapshot();
      if (this.runIsOver) return;
      const isUnderWay = trouble === null && !this.events.ended && UNDER_WAY.test(this.snapshot.status);
      if (trouble?.failure.canPass !== false && (await this.reconnects.next(trouble, isUnderWay))) continue;
      const why =
        trouble?.failure.message ?? `Its status is ${this.line.recorder.quote(this.snapshot.status)}.`;
      this.fail('SUPERAGENT_COMPLETION_MISSING', `No snapshot showed that the run succeeded. ${why}`);
    }
  }

  private assertRunSucceeded(): void {
    const { status, stopReason, deliverySequence } = this.snapshot;
    const { quote } = this.line.recorder;
    const what = `The run's snapshot (record ${deliverySequence}) has the status ${quote(status)}`;
    const message = `${what}${stopReason && ` and the stop_reason ${quote(stopReason)}`}.`;
    if (status !== 'success') this.fail('SUPERAGENT_RUN_FAILED', message, deliverySequence);
    if (this.wasCapped) this.fail('SUPERAGENT_ANSWER_CUT_SHORT', message, deliverySequence);
  }

  /** After a gap, the last `values` event that arrived need not be the run's last. */
  private async readThreadState(): Promise<void> {
    const call = { purpose: 'state', method: 'GET', path: `${this.threadPath}/state` } as const;
    this.events.message = null;
    for (;;) {
      const { value, trouble } = await this.line.json(call, 'RUN_SNAPSHOT');
      if (value) this.events.message = lastAiMessage(fieldsOf(fieldsOf(value).values));
      if (!trouble?.failure.canPass || !(await this.reconnects.next(trouble))) return;
    }
  }

  private answer(): string {
    const { message } = this.events;
    if (!message?.text) {
      const where = "neither its last values event nor the thread's state gave an AI message with text";
      this.fail('SUPERAGENT_FINAL_ANSWER_MISSING', `The run succeeded, but ${where}.`);
    }
    if (message.isErrorFallback) {
      const wording = this.line.recorder.quote(message.text);
      this.fail(
        'SUPERAGENT_RUN_FAILED',
        `The run's last message stands in for a failed model call: ${wording}.`,
      );
    }
    return message.text;
  }

  private fail(code: FailureCode, message: string, deliverySequence?: number): never {
    throw new AgentFailure(code, message, { deliverySequence });
  }
}

/** DeerFlow serves the runs API under `/api`; LangGraph's own servers do so at the root. */
function isDeerFlow({ baseUrl = '' }: AgentSettings): boolean {
  return /\/api(\/langgraph)?\/*$/.test(baseUrl);
}

function defaultAssistant(settings: AgentSettings): string {
  return isDeerFlow(settings) ? 'lead_agent' : 'agent';
}

export const langGraphProtocol: Protocol = {
  credentialHeaders: (settings) => ({
    ...bearerHeaders(settings),
    ...(settings.apiKey && { 'x-api-key': settings.apiKey, 'x-deerflow-internal-token': settings.apiKey }),
  }),
  start: (briefing) => new LangGraphConversation(briefing),
};
