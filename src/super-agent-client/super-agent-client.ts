import { randomUUID } from 'node:crypto';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { CONFIG, type Config } from '../platform/config/config.js';
import { AGENT_NAMES, settingsOfAgent } from '../platform/config/settings/agents.js';
import type { AgentName, AgentSettings, ProtocolName } from '../platform/config/settings/agents.js';
import { ProviderJournal } from '../provider-journal/provider-journal.js';
import { AgentExecution } from './agent-execution.js';
import { AgentFailure } from './agent-failure.js';
import type { AgentReply, AgentRequest } from './agent-request.js';
import { PROTOCOLS } from './attempts/attempt.js';
import { LivePlan } from './attempts/attempt-plan.js';
import { RecordedPlan, notRecorded } from './attempts/recorded-plan.js';
import { abortFailure } from './attempts/stops.js';
import { CallSlots } from './call-slots.js';
import { CREDENTIAL_MARKER, CredentialMask } from './credentials/credential-mask.js';
import { ownCredentials } from './credentials/own-credentials.js';
import { HttpTransport } from './transport/http-transport.js';

export interface AgentDescription {
  protocol: ProtocolName;
  model: string | null;
}

interface Provider {
  transport: HttpTransport;
  /** Shared by the agents that have the same origin. */
  slots: CallSlots;
}

/** Calls an agent in its protocol, journals all that comes back, and judges whether it completed. */
@Injectable()
export class SuperAgentClient implements OnApplicationShutdown {
  private readonly settings: Record<AgentName, AgentSettings>;
  private readonly providers = new Map<AgentName, Provider>();
  private readonly mask: CredentialMask;
  private readonly maskForRecordings: CredentialMask;

  constructor(
    @Inject(CONFIG) config: Config,
    private readonly journal: ProviderJournal,
  ) {
    // DeerFlow checks only that the CSRF header equals the cookie, so any token serves.
    const madeCsrfToken = randomUUID();
    const settingsOf = (agent: AgentName): AgentSettings => {
      const settings = settingsOfAgent(config, agent);
      const fromCookie = /(?:^|;\s*)csrf_token=([^;]+)/.exec(settings.cookie ?? '')?.[1];
      settings.csrfToken ??= fromCookie ?? (settings.protocol === 'langgraph' ? madeCsrfToken : undefined);
      return settings;
    };
    this.settings = Object.fromEntries(
      AGENT_NAMES.map((agent) => [agent, settingsOf(agent)]),
    ) as typeof this.settings;

    const credentials = [...ownCredentials(config), madeCsrfToken];
    this.mask = new CredentialMask(credentials);
    // Masking the marker itself changes no byte, and keeps a replayed record's `credential_masked`.
    this.maskForRecordings = new CredentialMask([...credentials, CREDENTIAL_MARKER]);

    const slotsByOrigin = new Map<string, CallSlots>();
    for (const agent of AGENT_NAMES) {
      const settings = this.settings[agent];
      if (settings.baseUrl === undefined) continue;
      const url = new URL(settings.baseUrl);
      const slots = slotsByOrigin.get(url.origin) ?? new CallSlots(config.AGENT_MAX_CONCURRENCY);
      slotsByOrigin.set(url.origin, slots);
      const headers = PROTOCOLS[settings.protocol].credentialHeaders(settings);
      this.providers.set(agent, { transport: new HttpTransport(url, headers, settings), slots });
    }
  }

  /** Resolves only when the answer is proved complete, fits its schema and is committed. Else: AgentFailure. */
  async ask<Answer = string>(request: AgentRequest<Answer>): Promise<AgentReply<Answer>> {
    const { agent, signal, recording } = request;
    if (recording !== undefined) return this.replay(request, recording);
    const provider = this.providers.get(agent);
    if (provider === undefined) {
      const message = `No provider is set for the ${agent} agent. Set AGENT_BASE_URL.`;
      throw new AgentFailure('SUPERAGENT_NOT_CONFIGURED', message);
    }
    if (!(await provider.slots.take(signal))) throw abortFailure(signal);
    try {
      const plan = new LivePlan(this.settings[agent], provider.transport);
      return await new AgentExecution(request, plan, this.journal, this.mask).run();
    } finally {
      provider.slots.release();
    }
  }

  describe(agent: AgentName): AgentDescription {
    const { protocol, model = null } = this.settings[agent];
    return { protocol, model };
  }

  onApplicationShutdown(): void {
    for (const { transport } of this.providers.values()) transport.close();
  }

  private async replay<Answer>(
    request: AgentRequest<Answer>,
    { executionId, replayId }: NonNullable<AgentRequest<Answer>['recording']>,
  ): Promise<AgentReply<Answer>> {
    if (executionId === null) throw notRecorded("an exchange with this stage's agent");
    const recording = await this.journal.recordingOf(request.execution.scope, executionId);
    const plan = new RecordedPlan(this.settings[request.agent], recording, replayId);
    return new AgentExecution(request, plan, this.journal, this.maskForRecordings).run();
  }
}
