// A number without a unit may be a count, unless the words beside it make it something else.
import { NUMBER, numberOf } from '../wording/numbers.js';
import {
  anyOf,
  matchesOf,
  overlaps,
  pattern,
  raw,
  spanOf,
  textAfter,
  textBefore,
} from '../wording/patterns.js';
import type { Span } from '../wording/patterns.js';

const ANY_NUMBER = pattern(NUMBER, 'g');
const NUMBERED_THING = pattern(
  raw`(?:${anyOf(
    `floors?, fl, level, ext, extension, tel, phone, fax, gate, terminal, flight, building, tower, block, soi, moo, page, version,
     (?:room|rm) (?:no|number), ages?`,
    '第, 楼层, 分机, 内线, 房号, ชั้น, ซอย, หมู่',
  )}[\s.:#]{0,3}|#\s?)$`,
);
const OTHER_UNIT = pattern(
  raw`^[\s-]?${anyOf(
    "st, nd, rd, th, floors?, stars?, hours?, hrs?, minutes?, mins?, years?, months?, weeks?, o'clock, kg, km, sqm, bags?, cars?, percent",
    '[楼层阶階号岁星], 分钟, 小时, 公里',
  )}`,
);
/** "Pier 4." names a thing, and "make it 4." counts. */
const WORD_BEFORE = /[a-z]{2}\.? $/;
const LEADS_COUNT = pattern(
  raw`${anyOf(
    `to, from, of, for, by, at, and, or, not, but, is, are, be, was, were, it, that, them, us, now, only, just, all, another, the, those, these, so, then, still, total,
     makes?, making, needs?, wants?, book, booked, reserve, take, have, had, keep, leaves?, leaving, add, cancel, release, drop, remove, becomes?, please, pls,
     rooms?, rms?, nights?, nts, qty, quantity, units?, adults?, child(?:ren)?, kids, guests, pax, persons, people, occupancy, beds?`,
  )}\.?\s$`,
);
const ENDS_PHRASE = /^\s?(?:[.,;)]|$)/;

/** The numbers within the quote that can be counts. `rest` is the whole line, with its mentions blanked out. */
export function bareNumbers(rest: string, quote: Span): number[] {
  return matchesOf(ANY_NUMBER, rest)
    .filter((match) => overlaps(spanOf(match), quote) && mayCount(rest, spanOf(match)))
    .map(([words]) => numberOf(words));
}

function mayCount(rest: string, { start, end }: Span): boolean {
  const [before, after] = [textBefore(rest, start), textAfter(rest, end)];
  if (NUMBERED_THING.test(before) || OTHER_UNIT.test(after)) return false;
  return !WORD_BEFORE.test(before) || LEADS_COUNT.test(before) || !ENDS_PHRASE.test(after);
}
