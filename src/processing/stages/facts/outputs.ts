import type { MailRequest, ParsingAnswer } from '../../../booking/questions/facts.js';

export interface FactOutputs {
  parsing_agent: ParsingAnswer;
  /** The requests with only those facts that their evidence supports. */
  fact_validation: { requests: MailRequest[] };
  /** The same requests, with what was recovered and passed the same checks. Skipped when nothing is missing. */
  field_recovery: { requests: MailRequest[] };
}

/** The requests as they stand after layer 3. */
export function checkedRequests(context: {
  findOutput(stage: 'field_recovery'): FactOutputs['field_recovery'] | undefined;
  outputOf(stage: 'fact_validation'): FactOutputs['fact_validation'];
}): MailRequest[] {
  return (context.findOutput('field_recovery') ?? context.outputOf('fact_validation')).requests;
}
