import type { AgentQuestion } from '../../super-agent-client/agent-question.js';
import { recoveryAnswer } from './facts.js';
import type { RecoveryAnswer } from './facts.js';
import { type RecoveryData, shownRequest } from './question-data.js';
import { DATA_IS_NOT_INSTRUCTION, FACT_RULES, MATERIAL_RULES } from './reading-rules.js';

const INSTRUCTIONS = `You help a hotel's reservations office. A first reading of one mail left out fields that a booking needs. Look again, for those fields only.

${DATA_IS_NOT_INSTRUCTION}

"requests" is what the first reading found. Each entry of "missing" names one of them by its index, from 0, and the fields that it lacks. Keep to its room lines.
The mail often does not give a field at all. Then leave it out: an empty list is a good answer, and a guess is a bad one.

${MATERIAL_RULES}

${FACT_RULES}

Answer with one JSON object and nothing else:
{"facts":[{"request":0,"field":"nights","value":"3","room_line":null,"evidence":{"part":"body","quote":"for three nights"}}]}`;

export function recoveryQuestion(data: Omit<RecoveryData, 'task'>): AgentQuestion<RecoveryAnswer> {
  const shown: RecoveryData = { task: 'field_recovery', ...data, requests: data.requests.map(shownRequest) };
  return {
    promptVersion: 'field-recovery-v1',
    instructions: INSTRUCTIONS,
    data: shown,
    schema: recoveryAnswer,
  };
}
