// What a mention's own phrase says of it, whatever the rest of its sentence is about.
import { anyOf, cue, matchesOf, pattern, type Span } from '../../../booking/wording/patterns.js';

const PHRASE_END = pattern(
  `[,;()、。!?]|(?<=[a-z]{3}ing):|\\s-\\s|${anyOf('but, so, because', '但是?, 不过, 所以, ので, (?<!ตั้ง)แต่(?!ง)')}`,
  'g',
);
/** Enough for any phrase, and it keeps the work for a mention bounded. */
const REACH = 200;

/** The past, a denial or a comparison. */
const SETS_ASIDE = cue(
  "not, no(?!\\.), [a-z]+n't, never, without, than, against, skip, forget, had, was, were, thought, saw, [a-z]{3,}ed(?<!bedded|eed|ha(?:s|ve) booked|ha(?:s|ve) reserved)(?=(?: [a-z]+){0,3} $)",
  '不(?![变好过]), 没, 本来, 原[本来先], 上次, 之前, 考虑, 看了, 前回, 当初, ไม่, ตอนแรก, เคย',
);
const SETS_ASIDE_AFTER = cue(
  "(?:is|are|was|were|would|will|seems?)(?: be)? (?:not|too), [a-z]+n't (?:be )?(?:need|necessar|requir|work|do)[a-z]*",
  '太[贵小大挤], 不[要用需], 算了, ではなく, 不要, すぎ, やめ, 考え, 迷い',
);
const ASKS = cue(
  "(?<!(?:not|n't|no) )(?:book|reserve|like|need|want|take|require[ds]?), please, pls, kindly, decided(?! against), go ahead, again, request(?:ed)?, confirm(?:ed)?, for",
  '请, (?<![不想必用])[订要], จอง, ขอ',
);
const NEEDS_NO_ROOM = cue(
  "(?:not|[a-z]+n't) (?:be )?(?:need|requir)[a-z]* (?:the |a |any )?(?:rooms?|nights?|hotel|accommodation), no (?:rooms?|hotel|accommodation)(?! (?:for|on)? ?(?:the )?(?:guide|driver))",
  '不(?:需要?|用|必)(?:留|订|安排)?(?:房|住宿), (?:部屋|宿泊)は(?:不要|いりません), ไม่(?:ต้อง(?:การ)?|ได้)(?:จอง|ใช้)?ห้อง',
);

/** The phrase that holds a span. `rest` is its line with the mentions blanked out. */
export function phraseAt(rest: string, { start, end }: Span): Span & { words: string } {
  const offset = Math.max(0, start - REACH);
  const before = matchesOf(PHRASE_END, rest.slice(offset, start)).at(-1);
  const from = offset + (before ? before.index + before[0].length : 0);
  const tail = rest.slice(end, end + REACH);
  const to = end + (matchesOf(PHRASE_END, tail)[0]?.index ?? tail.length);
  return { start: from, end: to, words: rest.slice(from, to) };
}

/** Whether a room may be named only to turn it down. */
export function isSetAside(room: Span, rest: string): boolean {
  const { start, end } = phraseAt(rest, room);
  const lead = rest.slice(start, room.start).split(ASKS).at(-1) ?? '';
  return SETS_ASIDE.test(lead) || SETS_ASIDE_AFTER.test(rest.slice(room.end, end).split('░')[0] ?? '');
}

/** "We do not need the night of the 17th", and "from 14 to 23 July we are away, and need no room". */
export function needsNoRoom(date: Span, rest: string): boolean {
  if (!NEEDS_NO_ROOM.test(rest)) return false;
  const phrase = phraseAt(rest, date);
  const next = phraseAt(rest, { start: phrase.end + 1, end: phrase.end + 1 }).words;
  return (
    NEEDS_NO_ROOM.test(phrase.words) ||
    (NEEDS_NO_ROOM.test(next) && !next.includes('░') && !/check|入住|退房/.test(phrase.words))
  );
}
