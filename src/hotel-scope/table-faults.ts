import type { FieldFault } from '../platform/errors/errors.js';
import type { HotelTables, Rate } from './hotel.js';

const MOST_FAULTS = 20;

/** What no single field shows: repeated codes, codes that lead nowhere, and two prices for one night. */
export function tableFaults(tables: HotelTables): FieldFault[] {
  const { room_types, agencies, rates } = tables;
  const senders = agencies.flatMap((agency, row) =>
    agency.senders.map((sender, index): Entry => [`agencies.${row}.senders.${index}`, sender]),
  );
  return [
    ...repeats(room_types.map(({ code }, row) => [`room_types.${row}.code`, code])),
    ...repeats(agencies.map(({ code }, row) => [`agencies.${row}.code`, code])),
    ...repeats(senders),
    ...rowFaults(tables, 'rates'),
    ...rowFaults(tables, 'stop_sales'),
    ...overlappingRates(rates),
  ].slice(0, MOST_FAULTS);
}

type Entry = [path: string, value: string];

function fault(path: string, code: string, message: string): FieldFault {
  return { path, code, message: `${path} ${message}` };
}

function repeats(entries: Entry[]): FieldFault[] {
  const paths = new Map<string, string>();
  return entries.flatMap(([path, value]) => {
    const earlier = paths.get(value.toLowerCase());
    paths.set(value.toLowerCase(), earlier ?? path);
    return earlier ? [fault(path, 'repeated', `repeats ${earlier}`)] : [];
  });
}

function rowFaults(tables: HotelTables, table: 'rates' | 'stop_sales'): FieldFault[] {
  const roomTypes = new Set(tables.room_types.map(({ code }) => code));
  const agencies = new Set(tables.agencies.map(({ code }) => code));
  return tables[table].flatMap(({ room_type, agency, first_night, last_night }, row) => {
    const faults: FieldFault[] = [];
    if (room_type !== null && !roomTypes.has(room_type))
      faults.push(fault(`${table}.${row}.room_type`, 'unknownCode', 'is not a code in room_types'));
    if (agency !== null && !agencies.has(agency))
      faults.push(fault(`${table}.${row}.agency`, 'unknownCode', 'is not a code in agencies'));
    if (first_night !== null && last_night !== null && last_night < first_night)
      faults.push(fault(`${table}.${row}.last_night`, 'backwards', 'is before first_night'));
    return faults;
  });
}

function overlappingRates(rates: Rate[]): FieldFault[] {
  const latest = new Map<string, { row: number; last: string }>();
  return rates
    .map((rate, row) => ({ rate, row, first: rate.first_night ?? '', last: rate.last_night ?? '9999-12-31' }))
    .sort((one, other) => one.first.localeCompare(other.first))
    .flatMap(({ rate, row, first, last }) => {
      const key = JSON.stringify([rate.agency, rate.room_type]);
      const earlier = latest.get(key);
      if (!earlier || last > earlier.last) latest.set(key, { row, last });
      if (!earlier || earlier.last < first) return [];
      return [fault(`rates.${row}`, 'overlap', `prices a night that rates.${earlier.row} prices too`)];
    });
}
