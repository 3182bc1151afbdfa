// What the mail says of rooms and stays, found without any agent, so that a rule can see what an agent left out.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Evidence } from '../../mail/findings.js';
import { dateContextOf } from '../wording/date-context.js';
import type { CuedDate } from '../wording/date-roles.js';
import { hasMonth } from '../wording/dates.js';
import { fold } from '../wording/fold.js';
import { cue, raw } from '../wording/patterns.js';
import { matchRoomTypes } from '../wording/room-types.js';
import { lineScanner } from '../wording/scan-line.js';
import type { LineScan } from '../wording/scan-line.js';
import { settleStay } from '../wording/settle-dates.js';
import type { DateContext } from '../wording/settle-dates.js';
import { withoutStruck } from '../wording/struck.js';
import { asWritten, filledIn } from '../wording/forms/filled-in.js';
import type { MailUnderCheck } from './fact-checker.js';

/** One sentence or row that names counted rooms, or a coming stay. */
export interface StayMention {
  evidence: Evidence;
  /** For each counted room, the codes that its words can mean. */
  roomCodes: string[][];
  /** Every day that its dates can mean. */
  days: string[];
}

export interface StayMentions {
  found: StayMention[];
  /** False when the mail is too long to be searched to its end. */
  isWhole: boolean;
}

const MOST_SENTENCES = 2000;
const SENTENCES_PER_TURN = 50;
const MAX_SENTENCE = 600;
const SENTENCE_END = /\n|(?<=[。！？!?])|(?<=\p{Ll}{4}\.)\s(?=\p{Lu})/u;

/** A sentence with one of these may name rooms and ask for none: a denial, a condition, the past, a question, an offer. */
const ASKS_NOTHING = cue(
  raw`not, no, [a-z]+n't, never, instead, rather, if, unless, otherwise, or, may, might, last (?:time|year), stayed, was, were, had,
   previous(?:ly)?, original(?:ly)?, already, separately, own, [a-z]+sel(?:f|ves), elsewhere, (?:other|another) hotel, resort, lodge, inn, example, offer, promo[a-z]*, campaign`,
  '[不没无未别原旧若或吗?], 如[果有需], 上次, 去年, 之前, 已经?[预订], 度假村, 大促, キャンペーン, แคมเปญ, 自己, 另行, 前回, 昨年, 場合, ません, ない, ไม่, หาก, ถ้า, เดิม, แล้ว, ไหม',
);

/** The rows of an itinerary are for several hotels. */
const HOTEL_COLUMN = /^(?=.*\|.*\|)(?:[^\n\d]{0,200}\|)? ?(?:hotel|酒店|[饭飯]店|ホテル|โรงแรม) ?(?:\||$)/im;

export async function findStayMentions({
  material,
  today,
  roomTypes,
}: MailUnderCheck): Promise<StayMentions> {
  const scan = lineScanner(today, roomTypes);
  const context = dateContextOf(material.parts, today, scan);
  const found: StayMention[] = [];
  let searched = 0;
  for (const written of material.parts.filter(({ kind }) => kind !== 'quoted' && kind !== 'subject')) {
    const part = filledIn(written);
    const listsHotels = HOTEL_COLUMN.test(part.text);
    for (const sentence of part.text.split(SENTENCE_END, MOST_SENTENCES + 1)) {
      if (++searched > MOST_SENTENCES) return { found, isWhole: false };
      if (searched % SENTENCES_PER_TURN === 0) await nextTurn();
      const quote = sentence.slice(0, MAX_SENTENCE).trim();
      const folded = withoutStruck(fold(quote));
      const line = scan(folded);
      if (line.rooms.length + line.dates.length === 0 || ASKS_NOTHING.test(line.rest)) continue;
      if (listsHotels && sentence.includes('|')) continue;
      const roomCodes = line.rooms
        .flatMap(({ type, count, certain }) => (type && count && certain ? [type] : []))
        .map(({ start, end }) => matchRoomTypes(quote.slice(start, end), roomTypes))
        .filter((codes) => codes.length > 0);
      const days = comingDays(line, context);
      if (roomCodes.length + days.length > 0)
        found.push({ evidence: asWritten({ part: part.id, quote }, part, written), roomCodes, days });
    }
  }
  return { found, isWhole: true };
}

/** A date counts beside a room type, or when it is called the check-in. */
function comingDays({ dates, rooms }: LineScan, context: DateContext): string[] {
  const namesRoom = rooms.some(({ type, certain }) => type && certain);
  const isOfStay = ({ cue: words }: CuedDate): boolean =>
    namesRoom ? words?.role !== 'other' : words?.role === 'arrival' && words.strength === 'hotel';
  const days = dates
    .filter((date) => hasMonth(date) && !date.loose && isOfStay(date))
    .flatMap((arrival) => settleStay({ arrival }, { ...context, order: null, looksBack: true }))
    .flatMap(({ arrival }) => arrival ?? []);
  return days.some((day) => day >= context.today) ? days : [];
}
