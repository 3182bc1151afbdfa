// Terms, office dates and advertising are worded in as many ways as there are offices, so each sentence is weighed.
import { fold } from '../../../booking/wording/fold.js';
import { gramsInLine } from './grams.js';
import { likelihoodsOf, weightsIn } from './weights.js';

export const USES = ['kept', 'print'];
export const PRINT_WEIGHTS = 'config/weights/print.tsv';

const LABEL = /^[^:|】]{1,32}(?=[:|】])/;

/** A field's label says more of it than its value does. */
export function gramsOfSentence(sentence: string): string[] {
  const folded = fold(sentence);
  const label = gramsInLine(LABEL.exec(folded)?.[0] ?? '').map((gram) => `Label: ${gram}`);
  return [...new Set([...label, ...gramsInLine(folded)])];
}

export function likelihoodOfPrint(sentence: string): number {
  return likelihoodsOf(gramsOfSentence(sentence), weightsIn(PRINT_WEIGHTS)).at(-1) ?? 0;
}
