import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { projectPath } from '../../src/platform/project-files.js';
import { eventually } from './eventually.js';

export type AgentbusProcess = ReturnType<typeof spawnAgentbus>;

/** The built `agentbus` command as a real process, with only these settings. */
export function spawnAgentbus(args: string[], env: Record<string, string> = {}, options: SpawnOptions = {}) {
  const child = spawn(process.execPath, [projectPath('dist/cli/main.js'), ...args], {
    env: { PATH: process.env.PATH, ...env },
    ...options,
  });
  const output = { stdout: '', stderr: '' };
  child.stdout!.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr!.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const finished = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }));
  return {
    child,
    output,
    finished,
    /** The first URL that it prints. */
    async url() {
      const find = () => /http:\/\/[\d.]+:\d+/.exec(output.stdout)?.[0];
      await eventually(() => find() ?? child.exitCode !== null, 100_000);
      return find() ?? Promise.reject(new Error(`It did not start: ${output.stderr}`));
    },
    kill(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return finished;
    },
  };
}

export const runAgentbus = (...args: Parameters<typeof spawnAgentbus>) => spawnAgentbus(...args).finished;
