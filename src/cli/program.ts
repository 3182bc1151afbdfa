import { Command } from 'commander';
import { CodedError, SetupError } from '../platform/errors/errors.js';
import { packageVersion } from '../platform/project-files.js';
import { register as agent } from './commands/agent.command.js';
import { register as hotel } from './commands/hotel.command.js';
import { register as key } from './commands/key.command.js';
import { register as migrate } from './commands/migrate.command.js';
import { register as serve } from './commands/serve.command.js';
import { register as signingKey } from './commands/signing-key.command.js';

/** In the order of `--help`. */
const COMMANDS = [serve, agent, migrate, hotel, key, signingKey];

export async function runProgram(argv: string[]): Promise<void> {
  const program = new Command('agentbus')
    .description('Replay hotel booking mail through its agents, and work with the lifecycle logs.')
    .version(packageVersion())
    .showHelpAfterError('Add --help to see the usage.');
  for (const register of COMMANDS) register(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof SetupError || error instanceof CodedError)) throw error;
    console.error(`agentbus: ${error.message}`);
    process.exitCode = 2;
  }
}
