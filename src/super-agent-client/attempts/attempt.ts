import type { AgentName, ProtocolName } from '../../platform/config/settings/agents.js';
import { JournalUnavailable } from '../../provider-journal/journal-errors.js';
import type { AttemptProgress } from '../../provider-journal/provider-exchange.js';
import type { AttemptWriter } from '../../provider-journal/writing/attempt-writer.js';
import { AgentFailure } from '../agent-failure.js';
import type { CredentialMask } from '../credentials/credential-mask.js';
import type { Prompt } from '../prompt.js';
import { langGraphProtocol } from '../protocols/langgraph.js';
import { openAiProtocol } from '../protocols/openai.js';
import type { Conversation, Protocol } from '../protocols/protocol.js';
import { superAgentProtocol } from '../protocols/superagent.js';
import { pause } from '../transport/backoff.js';
import { LOCAL_AGENT_HEADER } from '../transport/http-transport.js';
import type { PlannedAttempt } from './attempt-plan.js';
import { AttemptRecorder } from './attempt-recorder.js';
import { ProviderLine } from './provider-line.js';
import { abortFailure, writeFailure } from './stops.js';

export const PROTOCOLS: Record<ProtocolName, Protocol> = {
  superagent: superAgentProtocol,
  openai: openAiProtocol,
  langgraph: langGraphProtocol,
};

export interface AttemptSetting {
  agent: AgentName;
  executionId: string;
  prompt: Prompt;
  mask: CredentialMask;
  signal: AbortSignal;
  onText?: (delta: string) => void;
}

/** One try at an answer, reconnects included, from the first call to the last record. */
export class Attempt {
  readonly recorder: AttemptRecorder;
  private readonly stopper = new AbortController();
  private readonly line: ProviderLine;
  private readonly conversation: Conversation;

  constructor(
    private readonly planned: PlannedAttempt,
    writer: AttemptWriter,
    private readonly setting: AttemptSetting,
  ) {
    const { settings, transport } = planned;
    const { agent, executionId, prompt, mask, onText } = setting;
    this.recorder = new AttemptRecorder(writer, mask, settings);
    this.line = new ProviderLine(transport, this.recorder, this.stopper.signal);
    const idempotencyKey = `${executionId}-${writer.attempt}`;
    const briefing = { line: this.line, agent, settings, prompt, idempotencyKey, onText };
    this.conversation = PROTOCOLS[settings.protocol].start(briefing);
    writer.progress = () => this.progress();
    writer.onFailure = (error) => this.stopper.abort(writeFailure(error));
  }

  /** The answer as its FINAL_ANSWER record holds it, or why there is none. The attempt is not sealed yet. */
  async run(): Promise<string | AgentFailure> {
    const outcome = await this.converse().catch(asFailure);
    if (typeof outcome === 'string') return this.recordAnswer(outcome);
    const cancelCall = this.conversation.cancelCall();
    const deliverySequence = outcome.deliverySequence ?? (this.recorder.lastSequence || undefined);
    if (cancelCall !== null) await this.line.cancel(cancelCall);
    return outcome.with({ deliverySequence });
  }

  progress(): AttemptProgress {
    const { connections } = this.line;
    return {
      local_agent: connections.some(({ headers }) => LOCAL_AGENT_HEADER in headers),
      completion_evidence: this.conversation.evidence(),
      gaps: this.conversation.gaps,
      connections,
      usage: this.conversation.usage,
    };
  }

  private async converse(): Promise<string> {
    const { signal } = this.setting;
    const onAbort = (): void => this.stopper.abort(abortFailure(signal));
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort);
    try {
      return await (this.planned.recorded ? this.replay(this.planned.recorded) : this.callProvider());
    } finally {
      signal.removeEventListener('abort', onAbort);
    }
  }

  private async callProvider(): Promise<string> {
    const { waitMs, settings } = this.planned;
    await pause(waitMs, this.stopper.signal);
    const timer = setTimeout(() => this.stopper.abort(this.timeout()), settings.timeoutMs);
    return this.conversation.run().finally(() => clearTimeout(timer));
  }

  private async replay(recorded: NonNullable<PlannedAttempt['recorded']>): Promise<string> {
    const outcome = await this.conversation.run().catch((error: unknown) => {
      if (error instanceof AgentFailure) return error;
      throw error;
    });
    this.stopper.signal.throwIfAborted();
    const failure = recorded.stop ?? outcome;
    if (failure instanceof AgentFailure) throw failure;
    await recorded.verifyToEnd();
    return failure;
  }

  private timeout(): AgentFailure {
    const lacking = this.conversation.evidence().filter(({ met }) => !met);
    const message =
      `The attempt was not complete after ${this.planned.settings.timeoutMs} ms (AGENT_TIMEOUT_MS). ` +
      `Still missing: ${lacking.map(({ name }) => name).join(', ')}.`;
    return new AgentFailure('SUPERAGENT_TIMEOUT', message, { canPass: true });
  }

  private recordAnswer(answer: string): string {
    const content = this.recorder.content(Buffer.from(answer));
    this.recorder.record('FINAL_ANSWER', this.line.responses, content);
    return content.text;
  }
}

function asFailure(error: unknown): AgentFailure {
  if (error instanceof AgentFailure) return error;
  if (error instanceof JournalUnavailable)
    return new AgentFailure('SUPERAGENT_RECORDING_MISSING', error.message);
  throw error;
}
