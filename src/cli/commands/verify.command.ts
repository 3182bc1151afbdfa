import type { Command } from 'commander';
import { withExitCodes } from '../exit-codes.js';
import type { VerifyOptions } from '../logs/verify-files.js';
import { withServerOptions } from '../server/connection.js';

export function register(program: Command): void {
  const command = program
    .command('verify')
    .description("check a saved log's hashes, chains, order, seals and signature")
    .argument('<path...>', 'logs, or folders of them')
    .option(
      '--public-key <file>',
      'verify offline, with a PEM file or the JSON of GET /api/signing-keys; may be repeated',
      (file: string, files: string[] = []) => [...files, file],
    )
    .option('--json', 'print the result as JSON')
    .action(async (paths: string[], options: VerifyOptions) => {
      const { verifyFiles } = await import('../logs/verify-files.js');
      await verifyFiles(paths, options);
    });
  withServerOptions(command);
  withExitCodes(
    command,
    'every file is what the server gave out',
    'a file is edited, cut, foreign, or signed with another key',
  );
}
