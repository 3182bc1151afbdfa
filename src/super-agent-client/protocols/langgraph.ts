import type { EvidenceCheck, StreamGap, TokenUsage } from '../../provider-journal/provider-exchange.js';
import { AgentFailure, type FailureCode } from '../agent-failure.js';
import type { ProviderLine, Trouble } from '../attempts/provider-line.js';
import { wholeText } from '../prompt.js';
import type { ProviderCall } from '../transport/transport.js';
import { fieldsOf, idOf, usageIn } from './event-data.js';
import { LangGraphCalls } from './langgraph-calls.js';
import { LangGraphEvents, lastAiMessage } from './langgraph-events.js';
import { openSession } from './open-session.js';
import { bearerHeaders, checklist, type Briefing, type Conversation, type Protocol } from './protocol.js';
import { Reconnects } from './reconnects.js';

const UNDER_WAY = /^(pending|running)$/;

/** Each attempt has a thread of its own, so any run on it, and the thread's state, are this attempt's. */
class LangGraphConversation implements Conversation {
  usage: TokenUsage | null = null;
  private readonly line: ProviderLine;
  private readonly calls: LangGraphCalls;
  private readonly events: LangGraphEvents;
  private readonly reconnects: Reconnects;
  private snapshot = { status: '', stopReason: '', deliverySequence: 0 };

  constructor(private readonly briefing: Briefing) {
    this.line = briefing.line;
    this.calls = new LangGraphCalls(briefing.line.recorder, briefing.settings);
    this.events = new LangGraphEvents(briefing.line.recorder, briefing.onText);
    this.reconnects = new Reconnects(briefing.line);
  }

  get gaps(): StreamGap[] {
    return this.events.gaps;
  }

  async run(): Promise<string> {
    await openSession(this.line, '/threads', {}, 'thread_id');
    const trouble = await this.line.stream(this.calls.start(wholeText(this.briefing.prompt)), this.events);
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
    return this.calls.cancel();
  }

  private get runIsOver(): boolean {
    return this.snapshot.status !== '' && !UNDER_WAY.test(this.snapshot.status);
  }

  private get wasCapped(): boolean {
    return this.snapshot.stopReason.endsWith('_capped');
  }

  /** A start cannot be sent twice, so a run whose name was lost is looked up. */
  private async findRun(trouble: Trouble | null): Promise<void> {
    do {
      await this.line.json(this.calls.runs(), 'RUN_SNAPSHOT', (runs) =>
        this.events.nameRun(idOf(fieldsOf(Array.isArray(runs) ? runs[0] : null).run_id)),
      );
      if (this.line.recorder.runId !== null) return;
    } while (await this.reconnects.next('runs', trouble));
    const message = 'The stream named no run, and the thread lists none.';
    throw trouble?.failure ?? new AgentFailure('SUPERAGENT_COMPLETION_MISSING', message, { canPass: true });
  }

  private async followToEnd(firstTrouble: Trouble | null): Promise<void> {
    let trouble = firstTrouble;
    let isUnderWay = false;
    let isRefused = false;
    while (
      !this.events.finished &&
      !isRefused &&
      (await this.reconnects.next('snapshot', trouble, isUnderWay))
    ) {
      isUnderWay = (await this.readSnapshot()) === null && !this.runIsOver;
      trouble = await this.rejoin();
      isRefused =
        trouble?.rejection !== undefined && (!trouble.failure.canPass || trouble.rejection.status === 409);
    }
    if (this.events.finished) return;
    if (this.snapshot.status === '' || !(this.runIsOver || isRefused)) {
      const message = `The stream stopped after record ${this.line.streams.lastSequence} with no end.`;
      const code = trouble?.failure.code ?? 'SUPERAGENT_END_MISSING';
      throw new AgentFailure(code, message + this.reconnects.summary(trouble), { canPass: true });
    }
    const message = 'The stream could not be rejoined to its end, so its last events are missing.';
    this.events.noteGap('known', this.line.recorder.lastSequence, message);
  }

  private async rejoin(): Promise<Trouble | null> {
    const { cursor } = this.line.streams;
    const call = this.calls.rejoin(cursor, this.events.latest.hadGap);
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
    const { value, trouble } = await this.line.json(this.calls.snapshot(), 'RUN_SNAPSHOT');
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
      if (trouble?.failure.canPass !== false && (await this.reconnects.next('snapshot', trouble, isUnderWay)))
        continue;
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
    this.events.message = null;
    for (;;) {
      const { value, trouble } = await this.line.json(this.calls.state(), 'RUN_SNAPSHOT');
      if (value) this.events.message = lastAiMessage(fieldsOf(fieldsOf(value).values));
      if (!trouble?.failure.canPass || !(await this.reconnects.next('state', trouble))) return;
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

export const langGraphProtocol: Protocol = {
  credentialHeaders: (settings) => ({
    ...bearerHeaders(settings),
    ...(settings.apiKey && { 'x-api-key': settings.apiKey, 'x-deerflow-internal-token': settings.apiKey }),
  }),
  start: (briefing) => new LangGraphConversation(briefing),
};
