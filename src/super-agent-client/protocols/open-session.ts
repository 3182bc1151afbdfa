import { AgentFailure } from '../agent-failure.js';
import type { ProviderLine } from '../attempts/provider-line.js';
import { fieldsOf, idOf } from './event-data.js';

/** Every record from the response's own onward carries the id that it gives in `idField`. */
export async function openSession(
  line: ProviderLine,
  path: string,
  body: object,
  idField: string,
): Promise<void> {
  const { recorder } = line;
  const { trouble } = await line.json(
    { purpose: 'session', method: 'POST', path, body },
    'SESSION_RESPONSE',
    (value) => {
      const id = idOf(fieldsOf(value)[idField]);
      recorder.sessionId = id && recorder.label(id);
    },
  );
  if (trouble) throw trouble.failure;
  if (recorder.sessionId === null) {
    const message = `The session response (record ${recorder.lastSequence}) has no ${idField}.`;
    throw new AgentFailure('SUPERAGENT_UNEXPECTED_CONTENT', `${message} Check AGENT_PROTOCOL.`);
  }
}
