// The rules know the usual words for each request, and people have many more. The gist weighs all of a mail's words.
// It can say what a mail is for, and never reads a value.
import type { ActionType } from '../../../booking/questions/facts.js';
import type { MaterialPart } from '../../../mail/material.js';
import { gramsOf, wordingOf } from './grams.js';
import { likelihoodsOf, weightsIn } from './weights.js';

/** `no_action` stands for an enquiry too. */
export const PURPOSES: ActionType[] = [
  'new_booking',
  'amend_booking',
  'cancel_booking',
  'rooming_list',
  'payment_notice',
  'no_action',
];
export const PURPOSE_WEIGHTS = 'config/weights/purposes.tsv';

export interface Gist {
  purpose: ActionType;
  likelihoodOf(type: ActionType): number;
}

/** The examples are no longer, and a request could hide in a long mail. */
const LONGEST_TEXT = 3000;

export function gistOf(parts: MaterialPart[]): Gist | null {
  const wording = wordingOf(parts);
  if (wording.subject.length + wording.text.length > LONGEST_TEXT) return null;
  const likelihoods = likelihoodsOf(gramsOf(wording), weightsIn(PURPOSE_WEIGHTS));
  return {
    purpose: PURPOSES[likelihoods.indexOf(Math.max(...likelihoods))] ?? 'no_action',
    likelihoodOf: (type) => likelihoods[PURPOSES.indexOf(type === 'inquiry' ? 'no_action' : type)] ?? 0,
  };
}
