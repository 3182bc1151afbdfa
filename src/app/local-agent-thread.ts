import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Config } from '../platform/config/config.js';
import { AGENT_NAMES, settingsOfAgent } from '../platform/config/settings/agents.js';
import { SetupError } from '../platform/errors/errors.js';
import { projectPath } from '../platform/project-files.js';

interface LocalAgentThread {
  /** Points the agents that have no provider at it. */
  settings: Partial<Config>;
  stop(): Promise<void>;
}

export async function startLocalAgentIfNeeded(config: Config): Promise<LocalAgentThread | undefined> {
  const unserved = AGENT_NAMES.map((agent) => settingsOfAgent(config, agent)).filter(
    ({ baseUrl }) => !baseUrl,
  );
  if (!config.START_LOCAL_AGENT || unserved.length === 0) return undefined;
  const foreign = unserved.find(({ protocol }) => protocol !== 'superagent');
  if (foreign) {
    throw new SetupError(
      `Set AGENT_BASE_URL: AGENT_PROTOCOL is ${foreign.protocol}, and the local agent speaks only superagent.`,
    );
  }

  const thread = new Worker(projectPath('dist', 'local-agent', 'server', 'thread.js'), {
    workerData: { port: 0, fault: config.LOCAL_AGENT_FAULT, routePrefix: config.AGENT_ROUTE_PREFIX },
  });
  const [url] = (await once(thread, 'message')) as [string];
  return { settings: { AGENT_BASE_URL: url }, stop: async () => void (await thread.terminate()) };
}
