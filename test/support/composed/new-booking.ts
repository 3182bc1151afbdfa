// A new booking, put together from the usual ways to write each of its parts, in any order.
import { chinese, japanese, thai } from './asian.js';
import { english } from './english.js';
import { type Code, dayAt, type Line, type Pick, upTo } from './parts.js';

export const LANGUAGES = [english, english, english, chinese, chinese, japanese, thai];
const HOLDS: Record<Code, number> = { SGL: 1, DBL: 2, TWN: 2, TRP: 3, STE: 2 };
const RATES: Record<Code, number> = { SGL: 2200, DBL: 2800, TWN: 2800, TRP: 3600, STE: 6500 };
const CODES = Object.keys(HOLDS) as Code[];
const REFERENCES = ['AB-4821', 'LT270312', 'KV/27/118', '88213407', 'NW-0412A', 'TK2703-15'];

const STARTS = ['2027-02-01', '2027-07-05'];

function shuffled<T>(pick: Pick, items: T[]): T[] {
  return items.reduce<T[]>((all, item) => all.toSpliced(pick(upTo(all.length, 0)), 0, item), []);
}

/** `pick` chooses the wording and `pickValue` the booking, so that two bookings can be written in one manner. */
function composeOne(pick: Pick, pickValue: Pick, { code, start }: { code: string; start: string }) {
  const language = pick(LANGUAGES);
  const from = dayAt(start, pickValue(upTo(140)));
  const nights = pickValue([1, 2, 2, 3, 3, 4, 5, 7]);
  const to = dayAt(from.iso, nights);
  const lines = shuffled(pickValue, CODES)
    .slice(0, pick([1, 1, 2, 2, 3]))
    .map((code): Line => [code, pickValue([1, 1, 2, 2, 3, 4, 6, 10, 12])]);
  const heads = lines.reduce((sum, [code, count]) => sum + HOLDS[code] * count, 0);
  const sometimes = (part: string) => pick([[[part]], []]);
  const named = language.reference(pick, code);
  // Digits alone are a reference only after a label.
  const reference = /^\d+$/.test(named) ? [] : sometimes(named);
  const parts = shuffled(pick, [
    language.stay(pick, { from, to, nights }),
    [language.rooms(pick, lines)],
    ...reference,
    ...sometimes(language.guests(pick, heads)),
    ...sometimes(pick(language.asides)),
    ...(lines.length === 1 ? sometimes(language.rate(pick, RATES[lines[0]![0]])) : []),
  ]).flat();
  const separator = pick(language.separators);
  return {
    opening: pick(language.asks) + (separator.startsWith('\n') ? separator : ' '),
    text: parts.join(separator),
    booking: { reference: reference.length > 0 ? code : null, arrival: from.iso, departure: to.iso, lines },
  };
}

export function composeNewBooking(pick: Pick) {
  const { opening, text, booking } = composeOne(pick, pick, { code: pick(REFERENCES), start: pick(STARTS) });
  return { text: opening + text, bookings: [booking] };
}

export function composeTwoBookings(pick: Pick) {
  const choices = upTo(80).map(() => pick(upTo(9999)));
  const code = pick(REFERENCES);
  const both = STARTS.map((start, index) => {
    let next = 0;
    const again: Pick = (options) => options[choices[next++]! % options.length]!;
    return composeOne(again, pick, { code: code.replace(/\d(?=\D*$)/, String(index)), start });
  });
  const [bullet, gap] = [
    pick([() => '', (n: number) => `${n}) `, (n: number) => `${n}. `]),
    pick(['\n', '\n\n']),
  ];
  const items = both.map(({ text }, index) => bullet(index + 1) + text);
  return {
    text: `${both[0]!.opening.replace(/\s-?\s?$/, '')}\n${items.join(gap)}`,
    bookings: both.map(({ booking }) => booking),
  };
}
