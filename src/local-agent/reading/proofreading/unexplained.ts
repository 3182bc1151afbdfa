// Weighing is coarse, so it is kept to the sentences that the rules have not already made sense of.
import type { ActionType } from '../../../booking/questions/facts.js';
import { fold } from '../../../booking/wording/fold.js';
import { disarmsCue } from '../statements/intents.js';
import { givesValues, type Proof, valuesOf } from './proof.js';

/** The words of a plain request, beside its values: "please change the arrival of … to …". */
const PLAIN_WORDS = 9;
const WORD = /[a-z]+|\p{L}/gu;
/** Enough of a sentence to find it by. */
const ENDING = 12;

export function isUnexplained(
  type: ActionType,
  { requests, subject, sentences }: Proof,
): (sentence: string) => boolean {
  const own = requests.flatMap((each) =>
    each.type === type ? valuesOf(each.facts, 'reference').map(fold) : [],
  );
  const codes = sentences.flatMap(({ folded, scan }) =>
    scan.references.map(({ start, end }) => folded.slice(start, end)),
  );
  // "AB-2 stays as it is" leaves the cancellation of AB-1 as firm as it was.
  const others = own.length > 0 ? [...new Set(codes)].filter((code) => !own.includes(code)) : [];
  const plain = new Set(
    sentences
      .filter((each) => givesValues(each) && (each.scan.rest.match(WORD)?.length ?? 0) <= PLAIN_WORDS)
      .map(({ text }) => text.trim()),
  );
  const aboveSignature = [...subject, ...sentences].map(({ evidence }) => evidence.quote).join('\n');
  return (sentence) => {
    if (!aboveSignature.includes(sentence.trim().slice(-ENDING))) return false;
    const folded = fold(sentence);
    const isTerm = type === 'new_booking' && disarmsCue(folded, 'cancel_booking');
    return !isTerm && !plain.has(sentence.trim()) && !others.some((code) => folded.includes(code));
  };
}
