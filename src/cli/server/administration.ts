import type { Command } from 'commander';
import { type ServerOptions, withServerOptions } from './connection.js';
import { ServerClient } from './server-client.js';

export interface AdminOptions extends ServerOptions {
  json?: boolean;
}

const PAGE_SIZE = 1000;

export function adminCommand(parent: Command, usage: string, description: string): Command {
  return withServerOptions(parent.command(usage).description(description)).option(
    '--json',
    'print the result as JSON',
  );
}

export async function listAll<Item>(options: ServerOptions, path: string): Promise<Item[]> {
  const client = new ServerClient(options);
  const items: Item[] = [];
  for (;;) {
    const page = await client.data<Item[]>(`${path}?limit=${PAGE_SIZE}&offset=${items.length}`);
    items.push(...page);
    if (page.length < PAGE_SIZE) return items;
  }
}
