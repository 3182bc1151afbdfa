import type { RoomType } from '../../hotel-scope/hotel.js';

const MOST_TABLES = 100;

/**
 * Remembers what is built from the words of a hotel's room types. Building costs more than reading a usual mail,
 * hotels are few, and each run loads its own copy of the table.
 */
export function perTable<Built>(build: (table: RoomType[]) => Built): (table: RoomType[]) => Built {
  const byCopy = new WeakMap<RoomType[], Built>();
  const byWords = new Map<string, Built>();
  const lookUp = (table: RoomType[]): Built => {
    const words = JSON.stringify(table.map(({ code, name, aliases }) => [code, name, aliases]));
    const built = byWords.get(words) ?? build(table);
    if (byWords.size >= MOST_TABLES) byWords.clear();
    byWords.set(words, built);
    byCopy.set(table, built);
    return built;
  };
  return (table) => byCopy.get(table) ?? lookUp(table);
}
