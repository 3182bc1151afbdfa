import type { AgentName, AgentSettings } from '../../platform/config/settings/agents.js';
import type { EvidenceCheck, StreamGap, TokenUsage } from '../../provider-journal/provider-exchange.js';
import type { ProviderLine } from '../attempts/provider-line.js';
import type { Prompt } from '../prompt.js';
import type { ProviderCall } from '../transport/transport.js';

export interface Briefing {
  line: ProviderLine;
  agent: AgentName;
  settings: AgentSettings;
  prompt: Prompt;
  /** Unique to the attempt. A provider that sees it again joins what it has already started. */
  idempotencyKey: string;
  /** Set only when somebody watches the answer grow. */
  onText?: (delta: string) => void;
}

/** One attempt in one protocol. */
export interface Conversation {
  readonly usage: TokenUsage | null;
  readonly gaps: StreamGap[];
  /** Gives the final answer only when the provider has proved that it completed; else throws an AgentFailure. */
  run(): Promise<string>;
  evidence(): EvidenceCheck[];
  /** Null unless the provider may still be working on a run that can be stopped. */
  cancelCall(): ProviderCall | null;
}

export interface Protocol {
  credentialHeaders(settings: AgentSettings): Record<string, string>;
  start(briefing: Briefing): Conversation;
}

export function bearerHeaders({ apiKey, cookie, csrfToken }: AgentSettings): Record<string, string> {
  const csrfCookie = csrfToken && !cookie?.includes('csrf_token=') && `csrf_token=${csrfToken}`;
  const cookies = [cookie, csrfCookie].filter(Boolean).join('; ');
  return {
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    ...(cookies && { cookie: cookies }),
    ...(csrfToken && { 'x-csrf-token': csrfToken }),
  };
}

export function checklist(checks: Record<string, boolean>): EvidenceCheck[] {
  return Object.entries(checks).map(([name, met]) => ({ name, met }));
}
