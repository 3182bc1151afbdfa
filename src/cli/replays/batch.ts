import { CodedError, SetupError } from '../../platform/errors/errors.js';
import { printProblem } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';
import { EXIT_FOUND, EXIT_UNABLE } from '../exit-codes.js';

export interface Failure {
  code: string;
  message: string;
}

export interface Batch<Result> {
  results: Result[];
  /** What ended the batch early; the results up to there are still worth printing. */
  stopped: string | null;
}

/**
 * One item at a time, because a reply must meet the Order that the mail before it made.
 * `work` fills in its item's result as it goes, so that a late failure loses nothing known by then.
 */
export function runBatch<Result extends { error: Failure | null }>(
  label: string,
  results: Result[],
  work: (result: Result, report: (share: number) => void) => Promise<void>,
): Promise<Batch<Result>> {
  return withProgress(label, async (report) => {
    for (const [index, result] of results.entries()) {
      report(index, results.length);
      try {
        await work(result, (share) => report(index + share, results.length));
      } catch (error) {
        if (error instanceof CodedError) result.error = { code: error.code, message: error.message };
        else if (!(error instanceof SetupError) || index === 0) throw error;
        else
          return {
            results: results.slice(0, index),
            stopped: `${error.message} Stopped after ${index} of ${results.length}.`,
          };
      }
    }
    return { results, stopped: null };
  });
}

export function endBatch({ stopped }: Batch<unknown>, found: boolean): void {
  if (stopped) printProblem(stopped);
  process.exitCode = stopped ? EXIT_UNABLE : found ? EXIT_FOUND : 0;
}
