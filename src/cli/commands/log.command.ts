import type { Command } from 'commander';
import { withExitCodes } from '../exit-codes.js';
import { replayId, type ReplayOptions, withReplayOptions } from '../replays/options.js';

export function register(program: Command): void {
  const command = program
    .command('log')
    .description("print or save a replay's lifecycle log, byte for byte")
    .argument('<id>', 'the replay', replayId)
    .option('--out <path>', 'save it as this new file, or in this folder')
    .option('--wait', 'wait for the run to end first')
    .action(async (id: string, options: ReplayOptions & { out?: string; wait?: boolean }) => {
      const { fetchLog } = await import('../replays/fetch-log.js');
      await fetchLog(id, options);
    });
  withReplayOptions(command);
  withExitCodes(command, 'the whole log was delivered');
}
