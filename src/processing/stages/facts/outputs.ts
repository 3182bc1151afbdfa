import type { MailRequest, ParsingAnswer } from '../../../booking/questions/facts.js';

export interface FactOutputs {
  parsing_agent: ParsingAnswer;
  /** The requests with only those facts that their evidence supports. */
  fact_validation: { requests: MailRequest[] };
  /** The same requests, with what was recovered and passed the same checks. Skipped when nothing is missing. */
  field_recovery: { requests: MailRequest[] };
}
