const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const ZONE_HOURS: Record<string, number> = {
  ...{ EST: -5, EDT: -4, CST: -6, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7 },
  ...{ BST: 1, CET: 1, CEST: 2, ICT: 7, HKT: 8, SGT: 8, JST: 9, KST: 9 },
};
const BUDDHIST_ERA = 543;

const DAYS = [
  /\b(?<day>\d{1,2})[ -]+(?<month>[a-z]{3})[a-z]*[ ,-]+(?<year>\d{4}|\d{2})\b(?!:)/i,
  /\b(?<year>\d{4})[-/年](?<month>\d{1,2})[-/月](?<day>\d{1,2})/,
  /\b(?<month>[a-z]{3})[a-z]* +(?<day>\d{1,2})\b.*? (?<year>\d{4})\b/i,
];
const TIME = /(\d{1,2}):(\d\d)(?::(\d\d))?(?:\.\d+)? *([ap]m)?(.*)/i;

function fullYear(year: number): number {
  if (year < 100) return year + (year < 70 ? 2000 : 1900);
  return year > 2500 ? year - BUDDHIST_ERA : year;
}

function zoneMinutes(zone: string): number {
  const [, sign, hours, minutes = 0] = /([+-])(\d{1,2}):?(\d\d)?(?!\d)/.exec(zone) ?? [];
  if (sign) return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
  return (ZONE_HOURS[/[A-Z]{3,4}/.exec(zone)?.[0] ?? ''] ?? 0) * 60;
}

/**
 * ISO 8601 UTC, or null. `Date.parse` would make a date of "Monday 1", and read one with no zone in the
 * machine's own. Here that is UTC.
 */
export function parseMailDate(header: string | undefined): string | null {
  const text = header?.slice(0, 100) ?? '';
  const parts = DAYS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!parts?.month) return null;
  const year = fullYear(Number(parts.year));
  const month = /\d/.test(parts.month) ? Number(parts.month) - 1 : MONTHS.indexOf(parts.month.toLowerCase());
  const day = new Date(Date.UTC(year, month, Number(parts.day)));
  // A clock that was never set says 1970 or 1980.
  if (year < 1990 || year > 2200 || day.getUTCMonth() !== month) return null;

  const [, hour = 0, minute = 0, second = 0, half, zone = ''] = TIME.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const offset = zoneMinutes(zone);
  if (hours > 23 || Number(minute) > 59 || Number(second) > 60 || Math.abs(offset) > 14 * 60) return null;
  return new Date(
    day.getTime() + ((hours * 60 + Number(minute) - offset) * 60 + Number(second)) * 1000,
  ).toISOString();
}

/** The date in its own time zone, since "tomorrow" counts from the sender's day. Null when it is unusable. */
export function localMailDate(header: string | undefined): string | null {
  const instant = parseMailDate(header);
  if (!instant) return null;
  const offset = zoneMinutes(TIME.exec(header?.slice(0, 100) ?? '')?.[5] ?? '');
  const local = new Date(Date.parse(instant) + offset * 60_000).toUTCString().replace(/:\d\d GMT$/, '');
  const zone = Math.floor(Math.abs(offset) / 60) * 100 + (Math.abs(offset) % 60);
  return `${local} ${offset < 0 ? '-' : '+'}${String(zone).padStart(4, '0')}`;
}
