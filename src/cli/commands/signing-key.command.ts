import type { Command } from 'commander';
import type { SigningKeys } from '../../platform/signing/signing-keys.js';
import { printJson, printLines, printTable } from '../terminal/output.js';

interface Options {
  json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('signing-key')
    .description('manage the keys in SIGNING_KEYS_DIR that sign logs');

  command
    .command('rotate')
    .description('add a key for new runs, or the first one; older keys stay for older logs')
    .option('--json', 'print the result as JSON')
    .action(async ({ json }: Options) => {
      const keys = await openKeys();
      keys.rotate();
      if (json) printJson({ key_id: keys.currentKeyId, directory: keys.directory });
      else
        printLines(
          `New runs are signed with key ${keys.currentKeyId}, in ${keys.directory}. Back that folder up.`,
        );
    });

  command
    .command('list')
    .description('list the keys, oldest first')
    .option('--json', 'print them as JSON, with their public halves')
    .action(async ({ json }: Options) => {
      const keys = (await openKeys()).publicKeys();
      if (json) printJson({ data: keys });
      else
        printTable(
          ['Key', 'Signs'],
          keys.map((key) => [key.key_id, key.current ? 'new runs' : 'older logs']),
        );
    });
}

async function openKeys(): Promise<SigningKeys> {
  const { loadConfig } = await import('../../platform/config/config.js');
  const { SigningKeys } = await import('../../platform/signing/signing-keys.js');
  return new SigningKeys(loadConfig(process.env));
}
