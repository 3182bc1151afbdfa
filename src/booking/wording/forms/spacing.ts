import type { FormStep } from './rewrite.js';

const WIDELY_SPACED = /\b[a-z]+ {2}(?=\S)/g;
const FEWEST_WORDS = 5;

/** A writer who leaves two spaces between all words makes no columns. */
export const withSingleSpaces: FormStep = (lines) =>
  lines.map((line) =>
    !/\S \S/.test(line) && (line.match(WIDELY_SPACED)?.length ?? 0) >= FEWEST_WORDS
      ? line.replace(/ {2,}/g, ' ')
      : line,
  );
