import type { RoomType } from '../../hotel-scope/hotel.js';
import { cueDates } from './date-roles.js';
import type { CuedDate } from './date-roles.js';
import { findDates } from './dates.js';
import { findMoney } from './money.js';
import type { MoneyMention } from './money.js';
import { anyOf, blankOut, matchesOf, pattern, raw, spanOf } from './patterns.js';
import type { Span } from './patterns.js';
import { findQuantities } from './quantities.js';
import type { Quantity } from './quantities.js';
import { findReferences } from './references.js';
import type { ReferenceMention } from './references.js';
import { roomTypeFinder, type TypeFinder } from './room-phrases.js';
import { findRooms, type RoomMention } from './rooms.js';

/** All that the readers find in one line. No two mentions claim the same text. */
export interface LineScan {
  references: ReferenceMention[];
  money: MoneyMention[];
  dates: CuedDate[];
  quantities: Quantity[];
  rooms: RoomMention[];
  /** The line with every mention blanked out. */
  rest: string;
}

export type LineScanner = (foldedLine: string) => LineScan;

const ADDRESS = /(?<![\w.+-])[\w.+-]{1,64}@[\w.-]{1,100}|(?:https?:\/\/|www\.)[!-~]{1,500}/g;
const PHONE_LABEL = anyOf('tel, phone, mobile, mob, fax, whatsapp, cell', '电话, 手机, 传真, 電話, โทร');
/** A dash between spaces or a full stop ends a telephone number. */
const PHONE_DIGIT = raw`(?:(?!\s-\s|\.\s|\s\d\d?[月/])[\d\s().-])`;
/** Numbers that are never a date or a count. */
const NOISE = pattern(
  [
    raw`${PHONE_LABEL}[\s.:]{0,4}[+(\d]${PHONE_DIGIT}{5,20}\d`,
    raw`(?<![\da-z])\+\d${PHONE_DIGIT}{7,20}\d`,
    raw`(?<![\d/.-])0\d{1,3}-\d{3,4}-\d{3,4}(?!\d)`,
    raw`(?:(?<=\d)t|(?<!\d))[0-2]?\d:[0-5]\d(?::\d\d)?(?!\d)(?:\s?(?:[ap]\.?m|hrs?)(?![a-z]))?`,
    raw`(?<![\d/.-])[0-2]?\d(?:\.[0-5]\d)?\s?(?:[ap]m(?![a-z])|[点时](?!间)(?:\d\d分?|半)?|น\.)`,
    raw`(?<![\d/.-])[0-2]?\d\.[0-5]\d\s?(?:h|uhr)(?![a-z])`,
    raw`(?<=\bat\s(?:about\s|around\s)?)[0-2]?\d\.[0-5]\d(?![.\d]?\d)`,
    raw`(?<=月份?)两(?=[班笔个团批单])|(?<=前)\s?\d\d?\s?日(?=[可内免])`,
    raw`(?<=\d{3}\D{0,3})一间一晚|(?<!\d)1室1泊(?=\D{0,4}\d,?\d{3})|(?<=\d{3}\D{0,5}\()1室1泊`,
    raw`〒\s?\d{3}-\d{4}`,
    raw`[两二三2-4]人[1一]间(?![单双大标三套房])|(?<=室\()[1-4]名1室`,
    raw`(?<![\d/-])24/7(?![\d/])|(?<![\d.])\d{1,3}(?:\.\d\d?)?\s?%`,
    raw`${anyOf('suite, ste, unit, floor')}\.?\s#?\d{3,4}[a-z]?(?![\d,]\d)`,
    raw`(?<=[a-z]\s)\d{1,4}/\d{1,3}(?=,\s(?:${PHONE_LABEL}|\d\d-?\d{3}\s[a-z]))`,
    raw`(?:suite\s\d\d?,\s)?(?<!\d)\d{1,3}\s(?:march|april|may|june|july|august)\s${anyOf('road, rd, street, lane, avenue')}`,
    raw`(?<![\d/])\d{1,4}/\d{1,3}\s(?:moo|soi|ซอย|หมู่|ถนน|[a-z]{2,20}\s(?:road|rd|street))`,
  ].join('|'),
  'g',
);

const CACHE_LIMIT = 20_000;

/** Each reader takes its text away from the next. Lines repeat in tables, so answers are remembered. */
export function lineScanner(today: string, roomTypes: RoomType[]): LineScanner {
  const findTypes = roomTypeFinder(roomTypes);
  const cache = new Map<string, LineScan>();
  return (line) => {
    const scan = cache.get(line) ?? scanLine(line, today, findTypes);
    if (cache.size < CACHE_LIMIT) cache.set(line, scan);
    return scan;
  };
}

function scanLine(line: string, today: string, findTypes: TypeFinder): LineScan {
  let rest = line;
  const take = <Found extends Span>(found: Found[]): Found[] => {
    if (found.length > 0) rest = blankOut(rest, found);
    return found;
  };
  take(matchesOf(ADDRESS, rest).map(spanOf));
  const { references, codes } = findReferences(rest);
  // A hotel's own room code, such as KNG01, has the shape of a reference.
  const types = codes.length > 0 ? findTypes(rest) : [];
  // In "deposit 5000 THB", the label is followed by a sum.
  const sums = codes.length > 0 ? findMoney(rest) : [];
  const isCode = (code: Span): boolean =>
    !sums.some(({ start }) => start === code.start) &&
    !types.some(
      ({ start, end }) => start === code.start && /^(?:x\d{1,3})?$/.test(line.slice(end, code.end)),
    );
  take(codes.filter(isCode));
  take(matchesOf(NOISE, rest).map(spanOf));
  const money = take(findMoney(rest));
  const plainDates = take(findDates(rest, today));
  const dates = cueDates(plainDates, rest);
  const quantities = take(findQuantities(rest));
  const rooms = take(findRooms(rest, findTypes));
  return { references: references.filter(isCode), money, dates, quantities, rooms, rest };
}
