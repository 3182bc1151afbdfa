import type { Issue } from '../../mail/findings.js';
import type { Fact, FactField, MailRequest } from '../questions/facts.js';
import { FactChecker } from './fact-checker.js';
import type { FactFault, MailUnderCheck } from './fact-checker.js';

export interface CheckedFacts {
  /** The requests with only those facts that their evidence supports. */
  requests: MailRequest[];
  issues: Issue[];
}

const REASONS: Record<FactFault, string> = {
  quote_not_found: 'its quote is not in the part that it names',
  value_not_in_quote: 'its quote does not say so',
  ambiguous_date: 'its quote can be read as another date, and nothing in the mail settles which',
  struck_out: 'the mail has struck it out',
  only_in_history: 'a new booking cannot rest on quoted history alone',
};

/** Dates, nights and rooms: a booking cannot be confirmed with one of these in doubt. */
const DECISIVE: FactField[] = [
  'arrival_date',
  'departure_date',
  'nights',
  'nights_added',
  'arrival_moved',
  'departure_moved',
  'arrival_day',
  'departure_day',
  'room_type',
  'room_count',
  'rooms_added',
];
const BOOKS_NOTHING: MailRequest['type'][] = ['inquiry', 'no_action'];

export async function validateFacts(requests: MailRequest[], mail: MailUnderCheck): Promise<CheckedFacts> {
  const checker = new FactChecker(mail);
  const checked: { request: MailRequest; faults: Map<Fact, FactFault> }[] = [];
  for (const request of requests) checked.push({ request, faults: await checker.faultsOf(request) });
  return {
    requests: checked.map(({ request, faults }) => ({
      ...request,
      facts: request.facts.filter((fact) => !faults.has(fact)),
    })),
    issues: checked.flatMap(({ request, faults }) =>
      [...faults].map(([fact, fault]) => issueFor(request, fact, fault)),
    ),
  };
}

function issueFor(request: MailRequest, { field, value, evidence }: Fact, fault: FactFault): Issue {
  const blocks = DECISIVE.includes(field) && !BOOKS_NOTHING.includes(request.type);
  return {
    code: `fact_${fault}`,
    severity: blocks ? 'blocking' : 'advisory',
    message: `The agent's ${field} "${value}" was set aside: ${REASONS[fault]}.`,
    field,
    evidence,
  };
}
