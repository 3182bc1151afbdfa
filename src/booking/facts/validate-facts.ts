import type { Issue } from '../../mail/findings.js';
import type { Fact, FactField, MailRequest } from '../questions/facts.js';
import { FactChecker } from './fact-checker.js';
import type { FactFault, MailUnderCheck } from './fact-checker.js';
import type { RequestFault } from './support/requests.js';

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
  only_in_history: 'a request cannot rest on quoted history alone',
};

const REQUEST_FAULTS: Record<RequestFault, [fault: FactFault, reason: string]> = {
  no_quote: ['quote_not_found', 'it quotes no words that ask for it'],
  quote_not_found: ['quote_not_found', REASONS.quote_not_found],
  only_in_history: ['only_in_history', REASONS.only_in_history],
  not_asked: ['value_not_in_quote', 'the mail has no words for it'],
  denied: ['value_not_in_quote', 'the mail denies it'],
  partial: ['value_not_in_quote', 'the mail cancels only some rooms or nights'],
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
/** Without one of these, the blocking rule that reads it would have nothing to check. */
const CHECKED_BY_RULES: FactField[] = [
  'rate',
  'total',
  'adults',
  'children',
  'previous_arrival_date',
  'previous_departure_date',
  'previous_room_type',
  'previous_room_count',
];
const BOOKS_NOTHING: MailRequest['type'][] = ['inquiry', 'no_action'];

export async function validateFacts(requests: MailRequest[], mail: MailUnderCheck): Promise<CheckedFacts> {
  const checker = new FactChecker(mail);
  const checked: { request: MailRequest; issues: Issue[] }[] = [];
  for (const request of requests) checked.push(await checkRequest(request, checker));
  return { requests: checked.map(({ request }) => request), issues: checked.flatMap(({ issues }) => issues) };
}

async function checkRequest(
  request: MailRequest,
  checker: FactChecker,
): Promise<{ request: MailRequest; issues: Issue[] }> {
  const { type, facts, set_aside: earlier = [] } = request;
  // Field recovery checks a request again, and must not repeat the finding.
  const ownFault =
    BOOKS_NOTHING.includes(type) || earlier.includes('type') ? null : checker.requestFaultOf(request);
  const faults = await checker.faultsOf(request);
  const setAside = new Set([...earlier, ...[...faults.keys()].map(({ field }) => field)]);
  if (ownFault) setAside.add('type');
  return {
    request: {
      ...request,
      facts: facts.filter((fact) => !faults.has(fact)),
      ...(setAside.size > 0 && { set_aside: [...setAside] }),
    },
    issues: [
      ...(ownFault ? [requestIssue(request, ownFault)] : []),
      ...[...faults].map(([fact, fault]) => issueFor(request, fact, fault)),
    ],
  };
}

function requestIssue({ type, evidence }: MailRequest, ownFault: RequestFault): Issue {
  const [fault, reason] = REQUEST_FAULTS[ownFault];
  return {
    code: `fact_${fault}`,
    severity: 'blocking',
    message: `The agent's ${type} is not borne out: ${reason}.`,
    ...(evidence && { evidence }),
  };
}

function blocks(type: MailRequest['type'], field: FactField, fault: FactFault): boolean {
  if (BOOKS_NOTHING.includes(type)) return false;
  // Without its reference, a change would fall on whichever Order the thread has.
  if (field === 'reference') return type !== 'new_booking';
  return fault === 'only_in_history' || DECISIVE.includes(field) || CHECKED_BY_RULES.includes(field);
}

function issueFor(request: MailRequest, { field, value, evidence }: Fact, fault: FactFault): Issue {
  return {
    code: `fact_${fault}`,
    severity: blocks(request.type, field, fault) ? 'blocking' : 'advisory',
    message: `The agent's ${field} "${value}" was set aside: ${REASONS[fault]}.`,
    field,
    evidence,
  };
}
