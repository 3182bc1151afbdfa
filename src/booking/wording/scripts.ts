/** Chinese or Japanese, Thai, Latin. */
const SCRIPTS = [/[\u3040-\u9fff]/g, /[\u0e01-\u0e4e]{2}/g, /[a-z]{2,}/g];
const FEWEST_WORDS = 3;

/** Whether two sentences are in different scripts, as the halves of a bilingual mail are. */
export function differInScript(one: string, other: string): boolean {
  const [first, second] = [one, other].map((text) =>
    SCRIPTS.findIndex((words) => (text.match(words)?.length ?? 0) >= FEWEST_WORDS),
  );
  return first !== second && first !== -1 && second !== -1;
}
