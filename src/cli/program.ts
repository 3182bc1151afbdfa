import { Command, CommanderError } from 'commander';
import { CodedError, codeOf, SetupError } from '../platform/errors/errors.js';
import { packageVersion } from '../platform/project-files.js';
import { register as agent } from './commands/agent.command.js';
import { register as check } from './commands/check.command.js';
import { register as hotel } from './commands/hotel.command.js';
import { register as key } from './commands/key.command.js';
import { register as compare } from './commands/compare.command.js';
import { register as evaluate } from './commands/eval.command.js';
import { register as log } from './commands/log.command.js';
import { register as regress } from './commands/regress.command.js';
import { register as replay } from './commands/replay.command.js';
import { register as verify } from './commands/verify.command.js';
import { register as migrate } from './commands/migrate.command.js';
import { register as serve } from './commands/serve.command.js';
import { EXIT_UNABLE } from './exit-codes.js';
import { printProblem } from './terminal/output.js';
import { register as signingKey } from './commands/signing-key.command.js';

/** In the order of `--help`. */
const COMMANDS = [
  serve,
  replay,
  log,
  compare,
  verify,
  regress,
  evaluate,
  agent,
  check,
  migrate,
  hotel,
  key,
  signingKey,
];

export async function runProgram(argv: string[]): Promise<void> {
  const program = new Command('agentbus')
    .description('Replay hotel booking mail through its agents, and work with the lifecycle logs.')
    .version(packageVersion())
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.');
  for (const register of COMMANDS) register(program);
  // A reader such as `head` may leave early, which is no fault of ours.
  process.stdout.on('error', (error: Error) => {
    if (codeOf(error) === 'EPIPE') return;
    printProblem(`Cannot write the output: ${error.message}`);
    process.exit(EXIT_UNABLE);
  });
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (codeOf(error) === 'EPIPE' || (error instanceof CommanderError && error.exitCode === 0)) return;
    if (error instanceof SetupError || error instanceof CodedError) printProblem(error.message);
    else if (!(error instanceof CommanderError)) console.error(error);
    process.exitCode = EXIT_UNABLE;
  }
}
