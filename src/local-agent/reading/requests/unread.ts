// A request that is not understood must not vanish beside one that is.
import type { MailRequest } from '../../../booking/questions/facts.js';
import { cue } from '../../../booking/wording/patterns.js';
import { type Draft, ownIntent, says } from './draft.js';
import { Findings } from './findings.js';
import { LEFT_ALONE } from './linking-words.js';

const ASKS_NOTHING = cue(
  'fine, ok, perfect, thanks?, received, last (?:year|time|month), duplicate of',
  '收到, 谢',
);

/** For a draft that was read as asking nothing: a change in doubt, if the body says something of a booking of its own. */
export function unreadRequest({ statements, inherited }: Draft): MailRequest | null {
  const own = statements.filter(({ part }) => part.kind === 'body');
  const naming = own.find(({ references }) => references.length > 0);
  const [reference] = naming?.references ?? [];
  const isStruck = naming?.dates.some(({ age }) => age === 'old');
  if (
    !reference ||
    isStruck ||
    says(own, ASKS_NOTHING) ||
    says(own, LEFT_ALONE) ||
    (ownIntent(own) ?? inherited)?.type === 'no_action'
  )
    return null;
  const found = new Findings();
  found.fact('reference', reference.value, reference.evidence);
  found.doubt(null, 'ambiguous', 'It is not clear what the mail asks for this booking.', reference.evidence);
  return { type: 'amend_booking', evidence: null, facts: found.facts, doubts: found.doubts };
}
