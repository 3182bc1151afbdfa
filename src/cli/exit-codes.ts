import type { Command } from 'commander';

/** The command did its job, and found a failed run, a difference or a fault. */
export const EXIT_FOUND = 1;
/** The command could not do its job: wrong usage, no server, a refused key. */
export const EXIT_UNABLE = 2;

/** Ends a command's `--help` with what its exit codes mean. */
export function withExitCodes(command: Command, fine: string, found?: string): Command {
  const lines = [
    `0  ${fine}`,
    ...(found ? [`${EXIT_FOUND}  ${found}`] : []),
    `${EXIT_UNABLE}  wrong usage, or the command could not do its job`,
  ];
  return command.addHelpText('after', `\nExit codes:\n  ${lines.join('\n  ')}`);
}
