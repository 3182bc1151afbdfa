export interface RoomType {
  code: string;
  name: string;
  /** What senders call it, in any language. */
  aliases: string[];
  max_guests: number | null;
}

export interface SoldRoomType extends RoomType {
  /** Young children who may share its beds, beyond `max_guests`. */
  sharing_children: number;
  /** How many such rooms the hotel has. */
  inventory: number | null;
}

/** The nights from `first_night` to `last_night`, both included. Null leaves that end open. */
export interface NightRange {
  first_night: string | null;
  last_night: string | null;
}

export interface Rate extends NightRange {
  code: string;
  /** Null for a public rate. */
  agency: string | null;
  room_type: string;
  /** For one room and one night, as an exact decimal. */
  amount: string;
  currency: string;
  min_nights: number;
  cut_off_days: number;
}

export interface CancellationDeadline {
  days_before_arrival: number;
  /** HH:MM in the hotel's time zone. */
  time: string;
}

export interface Agency {
  code: string;
  name: string;
  /** Addresses, and whole domains written as `@agency.example`. */
  senders: string[];
  cancellation_deadline: CancellationDeadline | null;
}

export interface StopSale extends NightRange {
  /** Null closes every room type. */
  room_type: string | null;
  /** Null closes it for every sender. */
  agency: string | null;
}

export interface HotelTables {
  room_types: SoldRoomType[];
  rates: Rate[];
  agencies: Agency[];
  stop_sales: StopSale[];
  cancellation_deadline: CancellationDeadline | null;
}

/** A hotel, with one version of its code tables. */
export interface Hotel {
  id: string;
  name: string;
  time_zone: string;
  tables_version: number;
  tables: HotelTables;
}

export function coversNight({ first_night, last_night }: NightRange, night: string): boolean {
  return (first_night ?? night) <= night && night <= (last_night ?? night);
}
