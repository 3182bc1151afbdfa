import { type Command, Option } from 'commander';
import { WORKED_STAGE_NAMES } from '../../processing/stage-names.js';
import { withExitCodes } from '../exit-codes.js';
import type { RegressOptions } from '../regression/regress.js';
import { positiveInteger, withReplayOptions } from '../replays/options.js';

export function register(program: Command): void {
  const command = program
    .command('regress')
    .description('re-run earlier replays, and report each decision that changed')
    .argument('[baseline...]', 'replay ids, or folders of mails with their logs')
    .option('--last <count>', 'also take the newest uploads', positiveInteger)
    .addOption(
      new Option('--agents <mode>', 'recorded after a rule change, live after a prompt change')
        .choices(['recorded', 'live'])
        .default('recorded'),
    )
    .addOption(
      new Option('--from-stage <stage>', 'reuse the results before this stage').choices(WORKED_STAGE_NAMES),
    )
    .action(async (targets: string[], options: RegressOptions) => {
      const { regress } = await import('../regression/regress.js');
      await regress(targets, options);
    });
  withReplayOptions(command);
  withExitCodes(command, 'every baseline was re-run, and no decision changed', 'a decision changed');
}
