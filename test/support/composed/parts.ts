// What a composed mail is about, and the ways in which a language can write it.
export type Pick = <T>(options: readonly T[]) => T;
export type Code = 'SGL' | 'DBL' | 'TWN' | 'TRP' | 'STE';
export type Line = [code: Code, count: number];

export interface Day {
  iso: string;
  m: number;
  d: number;
  mm: string;
  dd: string;
  weekday: number;
}

export interface Stay {
  from: Day;
  to: Day;
  nights: number;
}

/** Each method chooses one way to write its part. */
export interface Language {
  asks: string[];
  separators: string[];
  day(pick: Pick): (day: Day) => string;
  stay(pick: Pick, stay: Stay): string[];
  rooms(pick: Pick, lines: Line[]): string;
  guests(pick: Pick, count: number): string;
  reference(pick: Pick, code: string): string;
  rate(pick: Pick, rate: number): string;
  asides: string[];
}

export function dayAt(start: string, days = 0): Day {
  const date = new Date(Date.parse(start) + days * 86_400_000);
  const iso = date.toISOString().slice(0, 10);
  const [mm, dd] = [iso.slice(5, 7), iso.slice(8)];
  return { iso, m: Number(mm), d: Number(dd), mm, dd, weekday: date.getUTCDay() };
}

export const upTo = (last: number, first = 1) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
