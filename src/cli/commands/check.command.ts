import { type Command, InvalidArgumentError } from 'commander';
import { EXIT_FOUND, withExitCodes } from '../exit-codes.js';
import { type ServerOptions, withServerOptions } from '../server/connection.js';
import { printJson, printLines } from '../terminal/output.js';

interface CheckOptions extends ServerOptions {
  session?: string;
  namespace: string;
  json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('check a running server against a contract')
    .command('session-state')
    .description(
      'run the eight steps of the Session State checklist; they call the chat agent, and leave a session behind',
    )
    .option('--session <id>', 'write to this session instead of a new one')
    .option(
      '--namespace <name>',
      'a namespace that the session does not have yet',
      namespaceOf,
      'quest_flags',
    )
    .option('--json', 'print the report as JSON');
  withExitCodes(withServerOptions(command), 'all seven criteria passed', 'a criterion failed').action(check);
}

function namespaceOf(text: string): string {
  if (/^[a-z][a-z0-9_.]*$/.test(text)) return text;
  throw new InvalidArgumentError('Use lower-case letters, digits, "_" and ".".');
}

async function check(options: CheckOptions): Promise<void> {
  const { ServerClient } = await import('../server/server-client.js');
  const { reportLines, runChecklist } = await import('../checklist/checklist-report.js');
  const report = await runChecklist(new ServerClient(options), options.namespace, options.session);
  if (options.json) printJson(report);
  else printLines(...reportLines(report));
  if (!report.passed) process.exitCode = EXIT_FOUND;
}
