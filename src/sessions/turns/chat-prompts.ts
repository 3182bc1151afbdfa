import { Inject, Injectable } from '@nestjs/common';
import { type Config, CONFIG } from '../../platform/config/config.js';
import type { Transaction } from '../../platform/database/transaction.js';
import type { Viewer } from '../../session-state/host/viewer.js';
import { stateForTurn, type TurnState } from '../../session-state/reading/turn-state.js';
import type { AgentQuestion } from '../../super-agent-client/agent-question.js';
import type { MessageEntity } from '../session.entities.js';
import type { Placement } from './turn-target.js';

const PROMPT_VERSION = 'chat-v1';

const INSTRUCTIONS = `You are the assistant in a conversation. The JSON inside <agentbus_data> has:
- history: the earlier messages, oldest first;
- state: facts that the client application keeps for this conversation, by namespace and slot;
- message: what the user says now.
Reply to the message in plain text, in the user's language, and keep to the history and the state.
You cannot change the state, so never say that you did.`;

type HistoryMessage = Pick<MessageEntity, 'role' | 'content'>;

export interface ChatPrompt {
  question: AgentQuestion<string> & {
    data: { task: 'chat'; history: HistoryMessage[]; state: TurnState; message: string };
  };
  historyTruncated: boolean;
}

// It walks back a bounded number of floors, so a long session costs no more than a short one.
const HISTORY = `
  WITH RECURSIVE line (id, follows_floor_id, depth) AS (
    SELECT id, follows_floor_id, 1 FROM floors WHERE id = $1 AND $2::int > 0
    UNION ALL
    SELECT earlier.id, earlier.follows_floor_id, depth + 1
    FROM line, LATERAL (SELECT id, follows_floor_id FROM floors WHERE id = line.follows_floor_id LIMIT 1) earlier
    WHERE depth < $2
  )
  SELECT role, content, follows_floor_id IS NULL AS is_first FROM (
    SELECT *, sum(size_bytes) OVER (ORDER BY depth) AS bytes_so_far
    FROM line, LATERAL (SELECT role, content, size_bytes FROM messages WHERE floor_id = line.id LIMIT 2) message
  ) recent
  WHERE bytes_so_far <= $3 ORDER BY depth DESC, role = 'assistant'`;

/** What the chat agent is asked: the newest whole floors that fit, the state, and the user's message. */
@Injectable()
export class ChatPrompts {
  constructor(@Inject(CONFIG) private readonly config: Config) {}

  async build(
    tx: Transaction,
    viewer: Viewer,
    sessionId: string,
    { floor, parent, input }: Placement<unknown>,
  ): Promise<ChatPrompt> {
    const [rows, state] = await Promise.all([
      tx.query<HistoryMessage & { is_first: boolean }>(HISTORY, [
        floor.follows_floor_id,
        this.config.SESSION_HISTORY_FLOORS,
        this.config.SESSION_HISTORY_BYTES,
      ]),
      stateForTurn(tx, viewer, { sessionId, branchId: floor.branch_id, parent }),
    ]);
    const history = rows.map(({ role, content }) => ({ role, content }));
    return {
      question: {
        promptVersion: PROMPT_VERSION,
        instructions: INSTRUCTIONS,
        data: { task: 'chat', history, state, message: input },
      },
      historyTruncated: floor.follows_floor_id !== null && !rows[0]?.is_first,
    };
  }
}
