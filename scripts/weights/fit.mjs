// Multinomial logistic regression by AdaGrad. The seed is fixed, so the same examples give the same weights.
import { likelihoodsOf, scaleOf } from '../../dist/local-agent/reading/gist/weights.js';

const FEWEST_EXAMPLES = 3;
const PASSES = 12;
const STEP = 0.6;
/** Each pass hides this share of an example's grams, so that no outcome rests on one word. */
const HIDDEN = 0.3;

/**
 * An example has `passages`, each a list of grams, and `targetsFor(likelihoods)`, the shares that it should get.
 * Of several passages it is not known which one tells, so the one that most favours the last outcome is taken.
 */
export function fitWeights(examples, outcomes, gramsKept) {
  const counts = new Map();
  for (const { passages } of examples)
    for (const gram of new Set(passages.flat())) counts.set(gram, (counts.get(gram) ?? 0) + 1);
  const common = [...counts.keys()].filter((gram) => counts.get(gram) >= FEWEST_EXAMPLES);
  const spread = ([, weights]) => Math.max(...weights) - Math.min(...weights);
  const telling = [...fit(examples, outcomes, common).byGram].sort(
    (one, other) => spread(other) - spread(one),
  );
  return fit(
    examples,
    outcomes,
    telling.slice(0, gramsKept).map(([gram]) => gram),
  );
}

function fit(examples, outcomes, grams) {
  const random = seededRandom();
  const weights = { outcomes, byGram: new Map(grams.map((gram) => [gram, outcomes.map(() => 0)])) };
  const squares = new Map(grams.map((gram) => [gram, outcomes.map(() => 1e-3)]));
  for (let pass = 0; pass < PASSES; pass++) {
    const shuffled = examples.map((example) => [random(), example]).sort(([one], [other]) => one - other);
    for (const [, { passages, targetsFor }] of shuffled) {
      const shown = tellingPassage(passages, weights).filter(() => random() > HIDDEN);
      const likelihoods = likelihoodsOf(shown, weights);
      const slopes = targetsFor(likelihoods).map(
        (target, index) => (likelihoods[index] - target) / scaleOf(shown),
      );
      for (const gram of shown)
        if (squares.has(gram)) descend(weights.byGram.get(gram), squares.get(gram), slopes);
    }
  }
  return weights;
}

function tellingPassage(passages, weights) {
  const shares = passages.length > 1 ? passages.map((grams) => likelihoodsOf(grams, weights).at(-1)) : [1];
  return passages[shares.indexOf(Math.max(...shares))];
}

function descend(weights, squares, slopes) {
  slopes.forEach((slope, outcome) => {
    squares[outcome] += slope * slope;
    weights[outcome] -= (STEP * slope) / Math.sqrt(squares[outcome]);
  });
}

function seededRandom() {
  const modulus = 2 ** 31 - 1;
  let state = 1;
  return () => (state = (state * 48_271) % modulus) / modulus;
}
