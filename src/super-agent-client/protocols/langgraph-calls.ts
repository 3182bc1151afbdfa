import type { AgentSettings } from '../../platform/config/settings/agents.js';
import type { AttemptRecorder } from '../attempts/attempt-recorder.js';
import type { ProviderCall } from '../transport/transport.js';
import { segment } from './event-data.js';

/** The requests of the runs API, for the thread and run that the recorder has learned of. */
export class LangGraphCalls {
  /** DeerFlow serves the API under `/api`; LangGraph's own servers do so at the root. */
  private readonly isDeerFlow: boolean;

  constructor(
    private readonly recorder: AttemptRecorder,
    private readonly settings: AgentSettings,
  ) {
    this.isDeerFlow = /\/api(\/langgraph)?\/*$/.test(settings.baseUrl ?? '');
  }

  start(message: string): ProviderCall {
    const { agentName, model } = this.settings;
    const body = {
      assistant_id: agentName ?? model ?? (this.isDeerFlow ? 'lead_agent' : 'agent'),
      input: { messages: [{ role: 'user', content: message }] },
      stream_mode: ['values', 'messages-tuple'],
      on_disconnect: 'continue',
    };
    return { purpose: 'stream', method: 'POST', path: `${this.thread}/runs/stream`, body, onceOnly: true };
  }

  /** With no id DeerFlow replays all that it still has, which suits a gap. LangGraph's own server needs -1. */
  rejoin(cursor: string | null, isAfterGap: boolean): ProviderCall {
    const lastEventId = isAfterGap ? null : (cursor ?? (this.isDeerFlow ? null : '-1'));
    return { purpose: 'rejoin', method: 'GET', path: `${this.run}/stream`, lastEventId };
  }

  runs(): ProviderCall {
    return { purpose: 'runs', method: 'GET', path: `${this.thread}/runs` };
  }

  snapshot(): ProviderCall {
    return { purpose: 'snapshot', method: 'GET', path: this.run };
  }

  state(): ProviderCall {
    return { purpose: 'state', method: 'GET', path: `${this.thread}/state` };
  }

  cancel(): ProviderCall {
    return { purpose: 'cancel', method: 'POST', path: `${this.run}/cancel?action=interrupt&wait=false` };
  }

  private get thread(): string {
    return `/threads/${segment(this.recorder.sessionId)}`;
  }

  private get run(): string {
    return `${this.thread}/runs/${segment(this.recorder.runId)}`;
  }
}
