// Most checks know one type of request. In a mail with several, each is held against its own share of the sentences.
import type { ActionType } from '../../../booking/questions/facts.js';
import { type Proof, readingOf, type Sentence } from './proof.js';

/** A proof for each type of request. None if the mail has only one. */
export function sharesOf(proof: Proof): Proof[] {
  const types = [...new Set(proof.requests.map(({ type }) => type))];
  if (types.length < 2) return [];
  // A sentence that no request rests on goes on with what the one before it spoke of.
  let current: ActionType[] = [];
  const owners = proof.sentences.map((sentence) => {
    const own = typesResting(sentence, proof);
    if (own.length > 0) current = own;
    return current;
  });
  return types.map((type) => {
    const requests = proof.requests.filter((each) => each.type === type);
    return {
      ...proof,
      ...readingOf(requests, proof.roomTypes),
      subject: [],
      sentences: proof.sentences.filter((_, index) => owners[index]?.join() === type),
    };
  });
}

function typesResting({ facts: resting, evidence: line }: Sentence, { requests }: Proof): ActionType[] {
  const telling = resting.filter(({ field }) => field !== 'reference');
  const own = requests.filter(
    ({ evidence, facts }) =>
      (evidence?.part === line.part && line.quote.includes(evidence.quote)) ||
      telling.some((fact) => facts.includes(fact)),
  );
  return [...new Set(own.map(({ type }) => type))];
}
