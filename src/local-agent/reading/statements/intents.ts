import type { ActionType } from '../../../booking/questions/facts.js';
import { cue, matchesOf, spanOf, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import type { Span } from '../../../booking/wording/patterns.js';
import {
  ANY_INTENT,
  BOILERPLATE,
  DISARMED_AFTER,
  DISARMED_BEFORE,
  INTENT_CUES,
  WEIGHT,
} from './intent-vocabulary.js';

export interface IntentCue extends Span {
  type: ActionType;
  weight: number;
}

/** Things that can be cancelled or changed while the rooms stay as they are. */
const SIDE_SERVICE =
  /^\s?(?:(?:the|our|my|their|an?|only|just)\s){0,2}(?:airport|transfer|pick.?up|dinner|lunch|breakfast|spa|tour(?!\s?(?:░|code|group|no))|extra bed|cot)|^(?:接[送机]|送机|早餐|晚餐|加床)/;
/** A flight that was cancelled or changed is a reason, not a request. */
const OTHER_SUBJECT =
  /(?:flights?|conference|meeting|event|航班|会议)\s?(?:(?:has|have|was|were|is|been|got)\s){0,2}$/;
const POLITE_CONDITION = cue('if (?:you )?(?:could|can|would|possible)');

/** What a clause asks for. `text` is folded, with the mentions blanked out. */
export function findIntents(text: string): IntentCue[] {
  const isBoilerplate = BOILERPLATE.test(text);
  return matchesOf(ANY_INTENT, text).flatMap((match): IntentCue[] => {
    const found = INTENT_CUES.find((_, row) => match[row + 1] !== undefined);
    if (!found) return [];
    const span = spanOf(match);
    const [before, after] = [textBefore(text, span.start, 60), textAfter(text, span.end)];
    if (found.type === 'no_action' || found.type === 'inquiry') return [{ ...found, ...span }];
    const asksOutright = /^(?:please|pls|kindly)/.test(match[0]) || POLITE_CONDITION.test(before + match[0]);
    if ((DISARMED_BEFORE.test(before) && !asksOutright) || DISARMED_AFTER.test(after)) return [];
    if (found.type === 'new_booking') return [{ ...found, ...span }];
    if (OTHER_SUBJECT.test(before) || (isBoilerplate && !/please|pls|kindly|请|ขอ/.test(before))) return [];
    const isSideService = found.type === 'cancel_booking' && SIDE_SERVICE.test(after);
    return [
      isSideService ? { type: 'amend_booking', weight: WEIGHT.request, ...span } : { ...found, ...span },
    ];
  });
}
