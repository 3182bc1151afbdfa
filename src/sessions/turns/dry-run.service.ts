import { Inject, Injectable } from '@nestjs/common';
import { type Config, CONFIG } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/transaction.js';
import type { Viewer } from '../../session-state/host/viewer.js';
import { fingerprintOf, promptFor } from '../../super-agent-client/prompt.js';
import { SuperAgentClient } from '../../super-agent-client/super-agent-client.js';
import { MAIN_BRANCH } from '../floors/branches.js';
import { assertActive, assertNotThread } from '../session-errors.js';
import { type ChatPrompt, ChatPrompts } from './chat-prompts.js';
import type { DryRunResultDto, PromptMessageDto } from './turn-result.dto.js';
import { respondTarget } from './turn-target.js';

const BYTES_PER_TOKEN = 4;

/** Assembles a turn's prompt in a read-only transaction, and calls no agent. */
@Injectable()
export class DryRunService {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly database: Database,
    private readonly prompts: ChatPrompts,
    private readonly agents: SuperAgentClient,
  ) {}

  async run(viewer: Viewer, sessionId: string, message: string): Promise<DryRunResultDto> {
    const assemble = async (tx: Transaction): Promise<ChatPrompt> => {
      const target = await respondTarget(sessionId, { message, branch_id: MAIN_BRANCH })(tx, viewer);
      assertNotThread(target.session);
      assertActive(target.session);
      return this.prompts.build(tx, viewer, target.session.id, await target.place(tx));
    };
    return this.describe(await this.database.transaction(viewer, assemble, { snapshot: true }));
  }

  private describe({ question, historyTruncated }: ChatPrompt): DryRunResultDto {
    const { history, state, message } = question.data;
    const namespaces = Object.keys(state);
    const messages: PromptMessageDto[] = [
      { role: 'system', content: question.instructions },
      ...(namespaces.length > 0 ? [{ role: 'system' as const, content: JSON.stringify({ state }) }] : []),
      ...history,
      { role: 'user', content: message },
    ];
    const prompt = promptFor(question);
    const estimate = Math.ceil(Buffer.byteLength(prompt.instructions + prompt.material) / BYTES_PER_TOKEN);
    const { protocol, model } = this.agents.describe('chat');
    return {
      messages,
      token_estimate: estimate,
      available_for_reply: Math.max(0, this.config.SESSION_CONTEXT_TOKENS - estimate),
      memory_summary: null,
      prompt_snapshot: {
        prompt_version: question.promptVersion,
        protocol,
        model,
        prompt_digest: fingerprintOf(prompt),
      },
      assembly: {
        history_messages: history.length,
        history_truncated: historyTruncated,
        state_namespaces: namespaces,
      },
    };
  }
}
