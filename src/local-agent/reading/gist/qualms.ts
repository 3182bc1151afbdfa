// One sentence can leave a whole request open: "the director has not signed yet", "only the transfer, not the rooms".
// There is no end to such wording, so each sentence is weighed.
import type { ActionType } from '../../../booking/questions/facts.js';
import { fold } from '../../../booking/wording/fold.js';
import type { Evidence } from '../../../mail/findings.js';
import type { MaterialPart } from '../../../mail/material.js';
import { evidenceOf, MAX_QUOTE } from '../layout/clause.js';
import { gramsInLine } from './grams.js';
import { likelihoodsOf, weightsIn } from './weights.js';

export const STATES = ['settled', 'open'];
export const QUALM_WEIGHTS = 'config/weights/qualms.tsv';
/** For each request that sets or ends a stay, how likely a sentence must be to leave it open. */
export const OPEN_FROM: Partial<Record<ActionType, number>> = {
  new_booking: 0.8,
  amend_booking: 0.9,
  cancel_booking: 0.75,
};

const SENTENCE_END = /\n|(?<=[。！？!?])|(?<=\p{Ll}{3}\.|\d\.|ค่ะ|ครับ|นะคะ) (?=\D)/u;

export function sentencesIn(text: string): string[] {
  return text.split(SENTENCE_END).filter((sentence) => sentence.trim() !== '');
}

/** What leaves a new booking open does so for any request. Others have words of their own too, such as "keep". */
export function gramsFor(type: ActionType, sentence: string): string[] {
  const grams = [...new Set(gramsInLine(fold(sentence)))];
  return [`${type}:`, ...grams, ...(type === 'new_booking' ? [] : grams.map((gram) => `${type}: ${gram}`))];
}

/** The first sentence that likely leaves this request open. */
export function qualmIn(
  parts: MaterialPart[],
  type: ActionType,
  isWeighed: (sentence: string) => boolean,
): Evidence | null {
  const least = OPEN_FROM[type];
  if (least === undefined) return null;
  for (const part of parts) {
    const open = sentencesIn(part.text)
      .filter(isWeighed)
      .find(
        (sentence) =>
          (likelihoodsOf(gramsFor(type, sentence), weightsIn(QUALM_WEIGHTS)).at(-1) ?? 0) >= least,
      );
    if (open) return evidenceOf(part, open.trim().slice(0, MAX_QUOTE));
  }
  return null;
}
