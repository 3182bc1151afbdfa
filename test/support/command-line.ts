import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runAgentbus } from './agentbus-process.js';
import { ADMIN_KEY } from './test-service.js';

/** Runs `agentbus` against a server, in a scratch folder that lasts for the surrounding file. */
export function useCommandLine(service: { url: string }) {
  const folder = mkdtempSync(join(tmpdir(), 'agentbus-cli-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const run = (...args: string[]) =>
    runAgentbus(args, { AGENTBUS_URL: service.url, AGENTBUS_API_KEY: ADMIN_KEY }, { cwd: folder });
  return {
    run,
    path: (...names: string[]) => join(folder, ...names),
    async json(...args: string[]) {
      const { code, stdout, stderr } = await run(...args, '--json');
      return { code, stderr, ...JSON.parse(stdout || '{}') };
    },
  };
}
