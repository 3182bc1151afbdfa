import { RESPONSE_FORMATS, type ResponseFormat } from '../../platform/config/settings/agents.js';
import type { EvidenceCheck, StreamGap, TokenUsage } from '../../provider-journal/provider-exchange.js';
import { AgentFailure } from '../agent-failure.js';
import type { Rejection } from '../attempts/call-failures.js';
import type { Trouble } from '../attempts/provider-line.js';
import type { ProviderCall } from '../transport/transport.js';
import { OpenAiChunks } from './openai-chunks.js';
import { bearerHeaders, type Briefing, type Conversation, type Protocol } from './protocol.js';

/** The optional parts of a request, which not every server has. */
interface Extras {
  format: ResponseFormat;
  asksForUsage: boolean;
}

/** A plainer request, when the server's complaint names one of the extras; else null. */
function withoutRefusedExtra(extras: Extras, { status, text }: Rejection): Extras | null {
  if (![400, 415, 422, 500, 501].includes(status)) return null;
  const plainer = RESPONSE_FORMATS[RESPONSE_FORMATS.indexOf(extras.format) + 1];
  if (plainer && /response.?format|json.?(schema|object|mode)|schema|grammar|structured|guided/i.test(text)) {
    return { ...extras, format: plainer };
  }
  return extras.asksForUsage && /stream_options|include_usage/.test(text)
    ? { ...extras, asksForUsage: false }
    : null;
}

/** A base URL may stop at the host, at a version such as `/v1` or `/v1beta/openai`, or at the route itself. */
export function completionsPath(baseUrl: string | undefined): string {
  const path = baseUrl === undefined ? '' : new URL(baseUrl).pathname.replace(/\/+$/, '');
  if (path.endsWith('/chat/completions')) return '';
  return /\/v\d\w*(\/|$)/.test(path) ? '/chat/completions' : '/v1/chat/completions';
}

class OpenAiConversation implements Conversation {
  readonly gaps: StreamGap[] = [];
  private readonly chunks: OpenAiChunks;

  constructor(private readonly briefing: Briefing) {
    this.chunks = new OpenAiChunks(briefing.line.recorder, briefing.settings.maxEventBytes, briefing.onText);
  }

  get usage(): TokenUsage | null {
    return this.chunks.usage;
  }

  async run(): Promise<string> {
    const { line, prompt, settings } = this.briefing;
    let extras: Extras | null = {
      format: prompt.jsonSchema === null ? 'none' : settings.responseFormat,
      asksForUsage: true,
    };
    for (;;) {
      const trouble: Trouble | null = await line.stream(this.call(extras), this.chunks);
      if (!trouble?.rejection) return this.verdict(trouble);
      extras = withoutRefusedExtra(extras, trouble.rejection);
      if (extras === null) throw trouble.failure;
    }
  }

  evidence(): EvidenceCheck[] {
    return this.chunks.evidence();
  }

  /** Closing the connection is how a chat completion is cancelled. */
  cancelCall(): null {
    return null;
  }

  private call({ format, asksForUsage }: Extras): ProviderCall {
    const { agent, prompt, settings } = this.briefing;
    const formats = {
      json_schema: { type: format, json_schema: { name: agent, schema: prompt.jsonSchema, strict: true } },
      json_object: { type: format },
      none: undefined,
    };
    const body = {
      model: settings.model,
      messages: [
        { role: 'system', content: prompt.instructions },
        { role: 'user', content: prompt.material },
      ],
      stream: true,
      stream_options: asksForUsage ? { include_usage: true } : undefined,
      response_format: formats[format],
    };
    return {
      purpose: 'stream',
      method: 'POST',
      path: completionsPath(settings.baseUrl),
      body,
      onceOnly: true,
    };
  }

  private verdict(breakage: Trouble | null): string {
    const { recorder, streamConnection } = this.briefing.line;
    const { answer, refusal, stopped, done, failure } = this.chunks;
    if (failure !== null) throw failure;
    if (breakage !== null && streamConnection === 0) throw breakage.failure;
    if (refusal !== '') {
      throw new AgentFailure('SUPERAGENT_ANSWER_REFUSED', `The model refused: ${recorder.quote(refusal)}.`);
    }
    const what = `The stream ${breakage ? 'broke off' : 'ended'} after record ${recorder.lastSequence}`;
    if (!stopped || !done) {
      const lack = stopped
        ? 'finish_reason "stop" but no [DONE]'
        : `${done ? '[DONE] but' : 'no [DONE] and'} no finish_reason`;
      const code =
        breakage?.failure.code ?? (stopped ? 'SUPERAGENT_END_MISSING' : 'SUPERAGENT_COMPLETION_MISSING');
      throw new AgentFailure(code, `${what} with ${lack}. ${breakage?.failure.message ?? ''}`.trim(), {
        canPass: !done,
      });
    }
    if (answer === '') throw new AgentFailure('SUPERAGENT_FINAL_ANSWER_MISSING', `${what} with no content.`);
    return answer;
  }
}

export const openAiProtocol: Protocol = {
  credentialHeaders: bearerHeaders,
  start: (briefing) => new OpenAiConversation(briefing),
};
