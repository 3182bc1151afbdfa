import type { Command } from 'commander';
import type { ApiKeyDto, CreatedApiKeyDto } from '../../auth/api-key.dto.js';
import { type AdminOptions, adminCommand, listAll } from '../server/administration.js';
import { ServerClient } from '../server/server-client.js';
import { printJson, printLines, printTable } from '../terminal/output.js';

const KEYS = '/api/admin/api-keys';

interface CreateOptions extends AdminOptions {
  permission: string[];
  hotelId: string[];
  name?: string;
}

export function register(program: Command): void {
  const key = program.command('key').description("manage a server's API keys; needs SYSTEM_ADMIN");

  adminCommand(key, 'create <account>', 'create a key, which is shown only now')
    .option('--permission <name...>', 'SYSTEM_DEBUG_EML_RUN, BOOKING_TASK_CONFIRM or SYSTEM_ADMIN', [])
    .option('--hotel-id <id...>', 'its hotels, from "agentbus hotel list"', [])
    .option('--name <label>', 'a label for the list of keys')
    .action(async (account: string, options: CreateOptions) => {
      const json = {
        account,
        permissions: options.permission,
        hotel_ids: options.hotelId,
        name: options.name,
      };
      const created = await new ServerClient(options).data<CreatedApiKeyDto>(KEYS, { json });
      if (options.json) printJson(created);
      else
        printLines(
          `Key ${created.id} for ${created.account}. Copy it now; it is not shown again:`,
          created.key,
        );
    });

  adminCommand(key, 'list', 'list the keys, newest first').action(async (options: AdminOptions) => {
    const keys = await listAll<ApiKeyDto>(options, KEYS);
    if (options.json) return printJson(keys);
    printTable(
      ['Id', 'Account', 'Name', 'Hotels', 'State', 'Permissions'],
      keys.map(({ id, account, name, hotel_ids, revoked_at, permissions }) => [
        id,
        account,
        name ?? '',
        String(hotel_ids.length),
        revoked_at ? 'revoked' : 'active',
        permissions.join(' '),
      ]),
    );
  });

  adminCommand(key, 'revoke <id>', 'stop a key on every instance at once').action(
    async (id: string, options: AdminOptions) => {
      const revoked = await new ServerClient(options).data<ApiKeyDto>(`${KEYS}/${encodeURIComponent(id)}`, {
        method: 'DELETE',
      });
      if (options.json) printJson(revoked);
      else printLines(`Key ${revoked.id} of ${revoked.account} is revoked.`);
    },
  );
}
