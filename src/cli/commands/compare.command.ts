import type { Command } from 'commander';
import { EXIT_FOUND, withExitCodes } from '../exit-codes.js';
import { replayId, type ReplayOptions, withReplayOptions } from '../replays/options.js';
import { printComparison } from '../replays/print-comparison.js';
import { ReplayApi } from '../replays/replay-api.js';
import { printJson } from '../terminal/output.js';

export function register(program: Command): void {
  const command = program
    .command('compare')
    .description('compare two replays stage by stage, once both have ended')
    .argument('<a>', 'a replay id', replayId)
    .argument('<b>', 'another', replayId)
    .action(async (a: string, b: string, options: ReplayOptions) => {
      const api = new ReplayApi(options);
      for (const id of [a, b]) await api.follow(id);
      const comparison = await api.compare(a, b);
      (options.json ? printJson : printComparison)(comparison);
      if (!comparison.identical) process.exitCode = EXIT_FOUND;
    });
  withReplayOptions(command);
  withExitCodes(command, 'they are identical', 'they differ');
}
