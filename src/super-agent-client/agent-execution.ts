import { randomUUID } from 'node:crypto';
import { DatabaseUnavailable } from '../platform/database/outages.js';
import type { Transaction } from '../platform/database/transaction.js';
import type { AttemptHeading } from '../provider-journal/provider-exchange.js';
import type { ProviderJournal } from '../provider-journal/provider-journal.js';
import type { AttemptWriter } from '../provider-journal/writing/attempt-writer.js';
import { AgentFailure } from './agent-failure.js';
import type { AgentReply, AgentRequest } from './agent-request.js';
import { parseAnswer } from './answer-parser.js';
import { Attempt } from './attempts/attempt.js';
import type { AttemptPlan, PlannedAttempt } from './attempts/attempt-plan.js';
import { abortFailure, verdictOf, writeFailure } from './attempts/stops.js';
import type { CredentialMask } from './credentials/credential-mask.js';
import { printable } from './printable.js';
import { fingerprintOf, promptFor, type Prompt, type RejectedAnswer } from './prompt.js';
import { TextRelay } from './text-relay.js';

type Outcome<Answer> = { reply: AgentReply<Answer>; failure: null } | { failure: AgentFailure };

/** One use of an agent: its attempts in turn, each sealed before the next starts or its answer is given out. */
export class AgentExecution<Answer> {
  private invocation!: { id: string; prompt: Prompt; fingerprint: string };
  private rejected: RejectedAnswer | null = null;
  private guardError: unknown;
  private readonly relay?: TextRelay;

  constructor(
    private readonly request: AgentRequest<Answer>,
    private readonly plan: AttemptPlan,
    private readonly journal: ProviderJournal,
    private readonly mask: CredentialMask,
  ) {
    this.relay = request.onText && new TextRelay(mask, request.onText);
  }

  async run(): Promise<AgentReply<Answer>> {
    let planned = this.plan.first();
    let writer = await this.open(planned);
    for (;;) {
      const outcome = await this.attempt(planned, writer);
      const next = await this.planNext(outcome.failure, writer);
      if (next === null) return this.conclude(outcome, writer);
      writer = await this.sealAndOpen(outcome.failure, writer, next);
      planned = next;
    }
  }

  private async attempt(planned: PlannedAttempt, writer: AttemptWriter): Promise<Outcome<Answer>> {
    const { agent, execution, question, signal } = this.request;
    const { prompt } = this.invocation;
    this.relay?.startAttempt();
    const setting = {
      agent,
      executionId: execution.id,
      prompt,
      mask: this.mask,
      signal,
      onText: this.relay?.push,
    };
    const attempt = new Attempt(planned, writer, setting);
    const text = await attempt.run();
    if (text instanceof AgentFailure) return { failure: text };

    const parsed = parseAnswer(text, question.schema);
    if (parsed.faults === undefined) {
      return { reply: { answer: parsed.answer, usage: attempt.progress().usage }, failure: null };
    }
    this.rejected = { text, faults: parsed.faults };
    const deliverySequence = attempt.recorder.lastSequence;
    const message = `The answer in record ${deliverySequence} does not fit its schema: ${printable(parsed.faults, 600)}.`;
    return { failure: new AgentFailure('SUPERAGENT_ANSWER_INVALID', message, { deliverySequence }) };
  }

  private async planNext(
    failure: AgentFailure | null,
    writer: AttemptWriter,
  ): Promise<PlannedAttempt | null> {
    if (this.request.signal.aborted || writer.failure !== null) return null;
    try {
      return this.plan.after(failure);
    } catch (error) {
      await this.seal(failure, writer);
      throw error;
    }
  }

  private async conclude(outcome: Outcome<Answer>, writer: AttemptWriter): Promise<AgentReply<Answer>> {
    const { signal } = this.request;
    await this.seal(outcome.failure, writer);
    if (outcome.failure !== null) {
      const { deliverySequence } = outcome.failure;
      throw (signal.aborted ? abortFailure(signal) : outcome.failure).with({
        attempt: writer.attempt,
        deliverySequence,
      });
    }
    if (typeof outcome.reply.answer === 'string') this.relay?.finish(outcome.reply.answer);
    return outcome.reply;
  }

  private async open(planned: PlannedAttempt): Promise<AttemptWriter> {
    try {
      return await this.journal.openAttempt(this.request.execution, this.headingOf(planned), this.guard);
    } catch (error) {
      // Nothing has been asked yet, so an outage is the caller's to wait out.
      throw error === this.guardError || error instanceof DatabaseUnavailable ? error : writeFailure(error);
    }
  }

  private async sealAndOpen(
    failure: AgentFailure | null,
    writer: AttemptWriter,
    next: PlannedAttempt,
  ): Promise<AttemptWriter> {
    try {
      return await writer.sealAndOpen(verdictOf(failure), this.headingOf(next));
    } catch (error) {
      if (error !== this.guardError) return this.failClosed(error, writer);
      await this.seal(failure, writer).catch(() => undefined);
      throw error;
    }
  }

  private async seal(failure: AgentFailure | null, writer: AttemptWriter): Promise<void> {
    if (writer.failure !== null) return this.failClosed(writer.failure, writer);
    await writer.seal(verdictOf(failure)).catch((error: unknown) => this.failClosed(error, writer));
  }

  /** If even the seal cannot be written, the attempt stays open until its subject's are interrupted. */
  private async failClosed(error: unknown, writer: AttemptWriter): Promise<never> {
    await writer.fail(error);
    const place = { attempt: writer.attempt, deliverySequence: writer.committedCount || undefined };
    const failure = writeFailure(error).with(place);
    await writer.seal(verdictOf(failure)).catch(() => undefined);
    throw failure;
  }

  private readonly guard = async (tx: Transaction): Promise<void> => {
    await this.request.guard?.(tx).catch((error: unknown) => {
      throw (this.guardError = error);
    });
  };

  private headingOf({ reason, settings, recorded }: PlannedAttempt): AttemptHeading {
    const { agent, question } = this.request;
    if (reason !== 'retry') {
      const prompt = promptFor(question, reason === 'repair' ? this.rejected : null);
      this.invocation = { id: randomUUID(), prompt, fingerprint: fingerprintOf(prompt) };
    }
    return {
      invocation_id: this.invocation.id,
      reason,
      agent,
      protocol: settings.protocol,
      model: settings.model ?? null,
      prompt_version: question.promptVersion,
      include_trace: settings.includeTrace,
      request_fingerprint: this.invocation.fingerprint,
      replayed_from: recorded?.source ?? null,
      stale: recorded !== undefined && recorded.fingerprint !== this.invocation.fingerprint,
    };
  }
}
