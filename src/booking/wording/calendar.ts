// Stay dates have no time zone, so they are ISO strings and all arithmetic is in UTC.
const DAY_MS = 86_400_000;

export const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];

/** Null when there is no such day. */
export function isoDate(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && year <= 9999;
  return exists ? date.toISOString().slice(0, 10) : null;
}

export function isIsoDate(text: string): boolean {
  const { year, month, day } = partsOf(text);
  return isoDate(year, month, day) === text;
}

export function partsOf(date: string): { year: number; month: number; day: number } {
  return { year: Number(date.slice(0, 4)), month: Number(date.slice(5, 7)), day: Number(date.slice(8)) };
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** An index into `WEEKDAYS`. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay();
}
