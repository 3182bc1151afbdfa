import type { EvidenceCheck, StreamGap, TokenUsage } from '../../provider-journal/provider-exchange.js';
import { AgentFailure } from '../agent-failure.js';
import type { ProviderLine, Trouble } from '../attempts/provider-line.js';
import { wholeText } from '../prompt.js';
import type { ProviderCall } from '../transport/transport.js';
import { fieldsOf, segment } from './event-data.js';
import { openSession } from './open-session.js';
import { bearerHeaders, type Briefing, type Conversation, type Protocol } from './protocol.js';
import { Reconnects } from './reconnects.js';
import { SuperAgentEvents } from './superagent-events.js';

const FAILED_STATUS = /^(failed|error|cancell?ed|timeout|interrupted)$/;
const FINISHED_STATUS = /^(success|succeeded|completed)$/;

class SuperAgentConversation implements Conversation {
  readonly gaps: StreamGap[] = [];
  private readonly line: ProviderLine;
  private readonly events: SuperAgentEvents;
  private readonly reconnects: Reconnects;
  private snapshot = { status: '', deliverySequence: 0 };

  constructor(private readonly briefing: Briefing) {
    const { line, settings, onText } = briefing;
    this.line = line;
    this.events = new SuperAgentEvents(line.recorder, settings.includeTrace, onText);
    this.reconnects = new Reconnects(line);
  }

  get usage(): TokenUsage | null {
    return this.events.usage;
  }

  async run(): Promise<string> {
    const { agent, settings, idempotencyKey } = this.briefing;
    const session = { agent: settings.agentName ?? agent, idempotency_key: idempotencyKey };
    await openSession(this.line, settings.routePrefix, session, 'session_id');
    let trouble = await this.line.stream(this.startCall(), this.events);
    if (trouble?.rejection) throw trouble.failure;
    let breakage = trouble;
    while (
      !this.events.finished &&
      (await this.reconnects.next(this.isRunNamed ? 'snapshot' : 'stream', trouble))
    ) {
      trouble = await this.rejoin();
      if (!trouble?.rejection) breakage = trouble;
      const isRefused = trouble?.rejection !== undefined && !trouble.failure.canPass;
      if (isRefused || (trouble === null && this.runIsOver && !this.reconnects.madeProgress)) break;
    }
    return this.verdict(breakage, trouble);
  }

  evidence(): EvidenceCheck[] {
    return this.events.evidence();
  }

  cancelCall(): ProviderCall | null {
    const { ended, completed, failure } = this.events;
    // An `error` event speaks for the stream: the run behind it may go on.
    const isOver = ended || completed || failure?.code === 'SUPERAGENT_RUN_FAILED' || this.runIsOver;
    if (isOver || !this.isRunNamed) return null;
    return { purpose: 'cancel', method: 'POST', path: `${this.runPath}/cancel`, body: {} };
  }

  private get isRunNamed(): boolean {
    return this.line.recorder.runId !== null;
  }

  private get sessionPath(): string {
    return `${this.briefing.settings.routePrefix}/${segment(this.line.recorder.sessionId)}`;
  }

  private get runPath(): string {
    return `${this.sessionPath}/runs/${segment(this.line.recorder.runId)}`;
  }

  private get runIsOver(): boolean {
    return FAILED_STATUS.test(this.snapshot.status) || FINISHED_STATUS.test(this.snapshot.status);
  }

  private startCall(): ProviderCall {
    const { settings, prompt, idempotencyKey } = this.briefing;
    return {
      purpose: 'stream',
      method: 'POST',
      path: `${this.sessionPath}/messages/stream?include_trace=${settings.includeTrace}`,
      body: {
        message: wholeText(prompt),
        idempotency_key: `${idempotencyKey}-1`,
      },
      lastEventId: this.line.streams.cursor,
    };
  }

  private async rejoin(): Promise<Trouble | null> {
    // With no name for the run, the message goes again: its idempotency key joins the same run.
    if (!this.isRunNamed) return this.line.stream(this.startCall(), this.events);

    const path = this.runPath;
    const { value } = await this.line.json({ purpose: 'snapshot', method: 'GET', path }, 'RUN_SNAPSHOT');
    const { status } = fieldsOf(value);
    if (typeof status === 'string')
      this.snapshot = { status, deliverySequence: this.line.recorder.lastSequence };
    const lastEventId = this.line.streams.cursor;
    return this.line.stream(
      { purpose: 'rejoin', method: 'GET', path: `${path}/events`, lastEventId },
      this.events,
    );
  }

  /** `breakage` is how the last stream broke, if it did; `trouble` is the fault of the very last call. */
  private verdict(breakage: Trouble | null, trouble: Trouble | null): string {
    const { answer, failure, ended } = this.events;
    if (failure !== null) throw failure;
    const missing = this.events.missing();
    if (missing === null && answer !== null) return answer;

    const { status, deliverySequence } = this.snapshot;
    if (FAILED_STATUS.test(status)) {
      const message = `The run's snapshot (record ${deliverySequence}) has the status "${status}".`;
      throw new AgentFailure('SUPERAGENT_RUN_FAILED', message, { deliverySequence });
    }
    const last = this.line.streams.lastSequence || this.line.recorder.lastSequence;
    const message = `The stream ${breakage ? 'broke off' : 'ended'} after record ${last} ${missing?.wording}.`;
    throw new AgentFailure(
      breakage?.failure.code ?? missing?.code ?? 'SUPERAGENT_FINAL_ANSWER_MISSING',
      message + (ended ? '' : this.reconnects.summary(trouble)),
      {
        deliverySequence: last,
        // A run that is over, and whose events were all read, would not prove more a second time.
        canPass: !ended && !(this.runIsOver && trouble === null),
        retryAfterMs: trouble?.failure.retryAfterMs,
      },
    );
  }
}

export const superAgentProtocol: Protocol = {
  credentialHeaders: bearerHeaders,
  start: (briefing) => new SuperAgentConversation(briefing),
};
