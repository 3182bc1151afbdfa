import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { SetupError } from '../../platform/errors/errors.js';

export interface ServerOptions {
  url: string;
  apiKey?: string;
  hotel?: string;
}

const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];

/** Adds the options that say which server to call, and as whom. */
export function withServerOptions(command: Command): Command {
  return command
    .addOption(new Option('--url <url>', 'the server').env('AGENTBUS_URL').default('http://127.0.0.1:3000'))
    .addOption(new Option('--api-key <key>', 'the API key').env('AGENTBUS_API_KEY'))
    .addOption(new Option('--hotel <id>', 'the hotel, when the key has several').env('AGENTBUS_HOTEL'));
}

export function serverUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password || url.search) {
    throw new SetupError('--url or AGENTBUS_URL must be a plain address such as http://127.0.0.1:3000.');
  }
  return url;
}

export function identityHeaders(options: ServerOptions, url: URL): Record<string, string> {
  const key = options.apiKey?.trim() || localKey(url);
  const hotel = options.hotel?.trim();
  return {
    ...(key && { authorization: `Bearer ${headerValue(key, '--api-key or AGENTBUS_API_KEY')}` }),
    ...(hotel && { 'x-hotel-id': headerValue(hotel, '--hotel or AGENTBUS_HOTEL') }),
  };
}

function headerValue(value: string, source: string): string {
  if (/^[\x20-\x7e]+$/.test(value)) return value;
  throw new SetupError(`${source} holds a line break or a character that is not ASCII. Copy it again.`);
}

/** The key that `agentbus serve` made in this folder. It never leaves this machine. */
function localKey(url: URL): string | undefined {
  if (!LOOPBACK_HOSTS.includes(url.hostname)) return undefined;
  try {
    return readFileSync(join(process.env.DATA_DIR || '.data', 'local-api-key'), 'utf8').trim();
  } catch {
    return undefined;
  }
}
