import type { Command } from 'commander';
import { withExitCodes } from '../exit-codes.js';
import { type ReplayOptions, withReplayOptions } from '../replays/options.js';

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('upload mail, follow each run, and print the outcomes')
    .argument('<path...>', '.eml or .msg files, or folders of them; a folder runs in name order')
    .option('--out <folder>', 'save each log there as NAME.log.json, beside a copy of its mail')
    .action(async (paths: string[], options: ReplayOptions & { out?: string }) => {
      const { replayFiles } = await import('../replays/replay-files.js');
      await replayFiles(paths, options);
    });
  withReplayOptions(command);
  withExitCodes(
    command,
    'every mail ended in awaiting_confirmation, needs_review or no_action',
    'a run failed or was cancelled, or a file could not be replayed or saved',
  );
}
