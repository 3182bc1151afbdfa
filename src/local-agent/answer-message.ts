import type { QuestionData } from '../booking/questions/question-data.js';
import { isRecord, tryParseJson } from '../platform/json.js';
import { fencedText } from '../super-agent-client/agent-question.js';
import { decideActions } from './deciding/decide-actions.js';
import { readMail, recoverFields } from './reading/read-mail.js';

const INTRODUCTION = 'I am the bundled local agent. I am rule-based, not a language model.';

/** The local agent's whole answer to one message. It knows nothing but what the message holds. */
export function answerMessage(message: string): string {
  const data = tryParseJson(fencedText(message) ?? '');
  if (!isRecord(data)) return `${INTRODUCTION} This message holds no question that I have rules for.`;
  const question = data as unknown as QuestionData;
  switch (question.task) {
    case 'parsing':
      return JSON.stringify(readMail(question));
    case 'field_recovery':
      return JSON.stringify(recoverFields(question));
    case 'booking':
      return JSON.stringify(decideActions(question));
    default:
      return chatReply(data);
  }
}

/** It cannot converse, so it says what it was shown: enough to see that history and state reach an agent. */
function chatReply({ history, state }: Record<string, unknown>): string {
  const earlier = Array.isArray(history) ? history.length : 0;
  const slots = Object.entries(isRecord(state) ? state : {}).flatMap(([namespace, values]) =>
    Object.keys(isRecord(values) ? values : {}).map((slot) => `${namespace}.${slot}`),
  );
  const shown = slots.length > 0 ? `state in ${slots.join(', ')}` : 'no state';
  return `${INTRODUCTION} I received your message, with ${earlier} earlier ${earlier === 1 ? 'message' : 'messages'} and ${shown}.`;
}
