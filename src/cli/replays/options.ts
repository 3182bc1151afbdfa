import { type Command, InvalidArgumentError } from 'commander';
import { type ServerOptions, withServerOptions } from '../server/connection.js';

export interface ReplayOptions extends ServerOptions {
  json?: boolean;
  /** Seconds to wait for one run. */
  timeout: number;
}

export function withReplayOptions(command: Command): Command {
  return withServerOptions(
    command
      .option('--json', 'print the result as JSON')
      .option('--timeout <seconds>', 'how long to wait for one run', positiveInteger, 600),
  );
}

export function positiveInteger(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

export function isReplayId(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}

export function replayId(text: string): string {
  if (isReplayId(text)) return text.toLowerCase();
  throw new InvalidArgumentError('Give a whole replay id, as "agentbus replay" prints it.');
}
