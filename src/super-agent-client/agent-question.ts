import type { ZodType } from 'zod';

export interface AgentQuestion<Answer> {
  /** Changes whenever the instructions or the schema do, such as `parsing-v1`. */
  promptVersion: string;
  instructions: string;
  /** Untrusted material. It is fenced as JSON and never mixed into the instructions. */
  data: { task: string };
  /** The form of a JSON answer. Without one, the answer is the agent's plain text. */
  schema?: ZodType<Answer>;
}

const OPEN = '<agentbus_data>';
const CLOSE = '</agentbus_data>';

/** `<` is escaped, so nothing inside the data can close the fence. */
export function fenceData(data: object): string {
  return `${OPEN}\n${JSON.stringify(data).replaceAll('<', '\\u003c')}\n${CLOSE}`;
}

/** The JSON text inside a message's last fence, or null when it has none. */
export function fencedText(message: string): string | null {
  const end = message.lastIndexOf(CLOSE);
  const start = message.lastIndexOf(OPEN, end);
  return start < 0 || end < 0 ? null : message.slice(start + OPEN.length, end);
}
