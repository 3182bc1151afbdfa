// Tables that `npm run weights` counts from labelled examples, and the sums that they lead to.
import { readFileSync } from 'node:fs';
import { projectPath } from '../../../platform/project-files.js';

export interface Weights {
  outcomes: readonly string[];
  /** For each gram, how much it speaks for each outcome. */
  byGram: ReadonlyMap<string, readonly number[]>;
}

/** A few words are weak evidence, however one-sided. */
const GRAMS_OF_DOUBT = 15;

const tables = new Map<string, Weights>();

export function weightsIn(file: string): Weights {
  const weights = tables.get(file) ?? parse(readFileSync(projectPath(file), 'utf8'));
  tables.set(file, weights);
  return weights;
}

function parse(table: string): Weights {
  const [headings = [], ...rows] = table
    .trimEnd()
    .split(/\r?\n/)
    .map((row) => row.split('\t'));
  return {
    outcomes: headings.slice(1),
    byGram: new Map(rows.map(([gram = '', ...numbers]) => [gram, numbers.map(Number)])),
  };
}

export function scaleOf(grams: string[]): number {
  return Math.sqrt(grams.length + GRAMS_OF_DOUBT);
}

/** One share for each outcome; together they make 1. Grams that have no weights make all of them less sure. */
export function likelihoodsOf(grams: string[], { outcomes, byGram }: Weights): number[] {
  const known = grams.map((gram) => byGram.get(gram)).filter((each) => each !== undefined);
  const scores = outcomes.map(
    (_, outcome) => known.reduce((sum, each) => sum + (each[outcome] ?? 0), 0) / scaleOf(grams),
  );
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}
