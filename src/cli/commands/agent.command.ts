import { Option, type Command } from 'commander';
import { wholeNumber } from '../../platform/config/setting-types.js';
import { LOCAL_AGENT_FAULTS, type LocalAgentFault } from '../../platform/config/settings/agents.js';
import { codeOf, SetupError } from '../../platform/errors/errors.js';
import { stopRequested } from '../stop-request.js';

async function serveAgent(options: { port: string; fault?: LocalAgentFault }): Promise<void> {
  const { data: port } = wholeNumber(0, 65_535).safeParse(options.port);
  if (port === undefined) throw new SetupError('--port must be a whole number from 0 to 65535.');
  const { startLocalAgent } = await import('../../local-agent/server/local-agent-server.js');
  const routePrefix = process.env.AGENT_ROUTE_PREFIX || undefined;
  const agent = await startLocalAgent({ port, fault: options.fault, routePrefix }).catch((error: unknown) => {
    throw new SetupError(`Cannot listen on port ${port} (${codeOf(error)}). Give another --port.`);
  });
  console.log(`The local agent answers by rules at ${agent.url} (use it as AGENT_BASE_URL).`);
  await stopRequested();
  await agent.close();
}

export function register(program: Command): void {
  program
    .command('agent')
    .description('serve the rule-based local agent alone, on loopback')
    .option('--port <number>', 'where it listens; 0 picks a free port', '3100')
    .addOption(
      new Option('--fault <name>', 'show this fault in every run')
        .choices(LOCAL_AGENT_FAULTS)
        .env('LOCAL_AGENT_FAULT'),
    )
    .action(serveAgent);
}
