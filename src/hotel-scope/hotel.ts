export interface RoomType {
  code: string;
  name: string;
  /** What senders call it, in any language. */
  aliases: string[];
  max_guests: number | null;
}

export interface HotelTables {
  room_types: RoomType[];
}

/** A hotel, with one version of its code tables. */
export interface Hotel {
  id: string;
  name: string;
  time_zone: string;
  tables_version: number;
  tables: HotelTables;
}
