import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import type { HotelDto } from '../../hotel-scope/hotel.dto.js';
import { codeOf, SetupError } from '../../platform/errors/errors.js';
import { isRecord, tryParseJson } from '../../platform/json.js';
import { type AdminOptions, adminCommand, listAll } from '../server/administration.js';
import { type Call, ServerClient } from '../server/server-client.js';
import { printJson, printTable } from '../terminal/output.js';

const HOTELS = '/api/admin/hotels';
const TABLES_HELP = 'a JSON file with code tables, as "hotel show" prints them';

interface HotelOptions extends AdminOptions {
  name?: string;
  timeZone?: string;
  tables?: string;
}

export function register(program: Command): void {
  const hotel = program.command('hotel').description("manage a server's hotels; needs SYSTEM_ADMIN");

  adminCommand(hotel, 'create <name>', 'create a hotel')
    .requiredOption('--time-zone <zone>', 'an IANA name, such as Asia/Bangkok')
    .option('--tables <file>', TABLES_HELP)
    .action((name: string, options: HotelOptions) => save(HOTELS, 'POST', { ...options, name }));

  adminCommand(hotel, 'change <id>', 'change a hotel; each table in the file replaces the old one')
    .option('--name <name>', 'its new name')
    .option('--time-zone <zone>', 'its new time zone')
    .option('--tables <file>', TABLES_HELP)
    .action((id: string, options: HotelOptions) => save(pathOf(id), 'PATCH', options));

  adminCommand(hotel, 'list', 'list the hotels').action(async (options: AdminOptions) => {
    const hotels = await listAll<HotelDto>(options, HOTELS);
    if (options.json) printJson(hotels);
    else printHotels(hotels);
  });

  adminCommand(hotel, 'show <id>', 'print a hotel and its code tables as JSON').action(
    async (id: string, options: AdminOptions) => printJson(await new ServerClient(options).data(pathOf(id))),
  );
}

function pathOf(id: string): string {
  return `${HOTELS}/${encodeURIComponent(id)}`;
}

async function save(path: string, method: Call['method'], options: HotelOptions): Promise<void> {
  const tables = options.tables ? readTables(options.tables) : {};
  // The file may be what "hotel show" printed; of that, only the tables count.
  const json = {
    ...tables,
    id: undefined,
    tables_version: undefined,
    name: options.name,
    time_zone: options.timeZone,
  };
  const saved = await new ServerClient(options).data<HotelDto>(path, { method, json });
  if (options.json) printJson(saved);
  else printHotels([saved]);
}

function readTables(file: string): Record<string, unknown> {
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new SetupError(`Cannot read ${file} (${codeOf(error)}). Check --tables.`);
  }
  const tables = tryParseJson(text);
  if (!isRecord(tables))
    throw new SetupError(`${file} holds no JSON object. Start from the output of "agentbus hotel show".`);
  return tables;
}

function printHotels(hotels: HotelDto[]): void {
  printTable(
    ['Id', 'Name', 'Time zone', 'Tables'],
    hotels.map(({ id, name, time_zone, tables_version }) => [
      id,
      name,
      time_zone,
      `version ${tables_version}`,
    ]),
  );
}
