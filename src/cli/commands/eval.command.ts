import { type Command, InvalidArgumentError } from 'commander';
import type { EvalOptions } from '../evaluation/evaluate.js';
import { withExitCodes } from '../exit-codes.js';
import { withReplayOptions } from '../replays/options.js';

export function register(program: Command): void {
  const command = program
    .command('eval')
    .description("score the server's agents on a folder of labelled mail")
    .argument('<folder>', 'mails and their labels.json')
    .option('--min <percent>', 'the share that must be fully right', percent, 85)
    .option('--summary', 'print figures only, so that held-out mail stays unseen')
    .action(async (folder: string, options: EvalOptions) => {
      const { evaluate } = await import('../evaluation/evaluate.js');
      await evaluate(folder, options);
    });
  withReplayOptions(command);
  withExitCodes(
    command,
    '--min is met, with no wrong booking',
    '--min is missed, or a wrong booking awaits confirmation',
  );
}

function percent(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= 100) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 100.');
}
