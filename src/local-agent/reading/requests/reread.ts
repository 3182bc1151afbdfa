import type { ActionType, MailRequest } from '../../../booking/questions/facts.js';
import type { DateContext } from '../../../booking/wording/settle-dates.js';
import { isHistory } from '../../../booking/wording/subject.js';
import type { Evidence } from '../../../mail/findings.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import type { Intent, Statement } from '../statements/statement.js';
import { composeRequest } from './compose-request.js';
import { type Draft, ownIntent } from './draft.js';
import { isPartial } from './partial-cancellation.js';

/** The drafts as one request of this type, whatever their cues say. */
export function rereadAs(type: ActionType, drafts: Draft[], dates: DateContext): MailRequest {
  const draft = asOneDraft(drafts, type);
  const isOnlyPart = type === 'cancel_booking' && isPartial(draft.statements);
  const evidence =
    ownIntent(draft.statements)?.evidence ?? (type === 'payment_notice' ? paymentQuote(draft) : null);
  return composeRequest(draft, dates, { type: isOnlyPart ? 'amend_booking' : type, evidence });
}

/** A payment must quote the new text. With no cue, the sentence with the sum says the most. */
function paymentQuote({ statements }: Draft): Evidence | null {
  const fresh = statements.filter(({ part }) => !isHistory(part));
  const withSum = fresh.find(({ details }) => details.some(({ field }) => field === 'amount_paid'));
  return (withSum ?? fresh.find(({ part }) => part.kind !== 'subject'))?.evidence ?? null;
}

function asOneDraft(drafts: Draft[], type: ActionType): Draft {
  // Within a change, a cancellation is of some rooms or nights, and must come out as that.
  const isKept = (cue: Intent): boolean =>
    cue.type === type || (type === 'amend_booking' && cue.type === 'cancel_booking');
  const recast = (statement: Statement): Statement => {
    const { intents, evidence, part } = statement;
    // No word marks the cancelling sentence, so a condition or an exception in any of them counts.
    const cancels = type === 'cancel_booking' && part.kind !== 'subject';
    return {
      ...statement,
      intents: cancels ? [{ type, weight: WEIGHT.request, evidence }] : intents.filter(isKept),
    };
  };
  return { statements: drafts.flatMap(({ statements }) => statements.map(recast)), inherited: null };
}
