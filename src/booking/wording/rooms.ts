import { HAN_NUMBER, NUMBER, numberOf } from './numbers.js';
import { anyOf, blankOut, byStart, matchesOf, pattern, raw, spanOf, textAfter } from './patterns.js';
import type { Span } from './patterns.js';
import { LABEL_END } from './quantities.js';
import type { TypeFinder } from './room-phrases.js';
import { NOT_A_ROOM, ROOM_NOUN } from './room-vocabulary.js';

export interface RoomMention extends Span {
  /** Where the type's words are. Null for "3 rooms". */
  type: Span | null;
  count: number | null;
  /** The count is only an article or "the": "a twin room". */
  implied: boolean;
  /** "Twin" alone may be a sibling and "Suite" an address; with a count or the word "room" it is a room. */
  certain: boolean;
}

const ADJECTIVE = anyOf(
  `more, extra, additional, further, other, (?<=\\ban? )(?:second|third|fourth), new, foc, fewer, less, separate, (?:non|no) smoking, smoking, quiet, connecting, adjoining,
   adjacent, accessible, apartments?, nice, large, big, small, spacious, high floor, (?:one|two|1|2) bedroom, of (?:your|the|our|their|my|his|her), x,
   of (?:them|which|these)(?: (?:are|as|being|should be))?`,
  '的, 无烟, 禁烟, 禁煙, 普通, 安静, 相邻, 高层, 含早, 商务',
);
const ANY_ADJECTIVE = raw`(?!and|for|with|the|per|from|not|but|each|one|two|room|plus|then|also)[a-z-]{2,13}(?:y|l|ic|ed|ng|ble|ous|ive|view|floor)(?=\s)`;
const UNIT = anyOf(
  'rooms?, rms?, units?',
  '个?房间, 间房?, 室(?!目), 部屋, つ, ルーム, 套(?![房间]), [个栋幢], ห้อง(?!นอน), หลัง(?!จาก)',
);
const NUMBERS_A_THING = raw`[#第]|${anyOf('(?:room|no|rm)\\.?, ^unit, (?<=room \\d )of, floor(?= \\d\\d), terminal, (?:flight|flt) [a-z]{2}', '客室, ชั้น, ที่, ลำดับ, 序号')}\s?`;
/** "Two are singles", 4室がツイン. Not after a word that the number may count instead. */
const IS_OF_TYPE = raw`(?<=(?:^|[,.:;]|\b(?:and|other|remaining|which))\s?(?:${NUMBER}))(?:\sof\sthem)?\s(?:(?:is|are|should)(?:\s(?:to\s)?be)?|as|with(?=\s$))(?:\san?)?|(?<=[间室屋]|ห้อง)(?:都?[是要](?:一张)?|[がは](?:すべて)?|のみ|เป็น)`;
const COUNT_BEFORE = pattern(
  raw`(?:(?<!${NUMBERS_A_THING}|[a-z]-?(?=\d))(?!\d{4}|${HAN_NUMBER}\s(?!间))(?<n>${NUMBER}|(?<=:\s)\(\d\d?\))(?:\s?(?<unit>${UNIT}|nos?\.?|off(?=\s)|apts?|[x*]))?|(?<article>${anyOf('an?, another', '(?<=[订要来开留])[个间], [那这]间')}))(?:[\s░]{0,20}(?:of\s|แบบ|ประเภท)|${IS_OF_TYPE}|\s?░{1,8}|,?\s{0,3}${ADJECTIVE}|\s${ANY_ADJECTIVE}){0,4}(?:\s{0,3}|-)$`,
);
const COUNT_AFTER = pattern(
  raw`^(?:\s?\([^()]{0,30}\))?(?:\s?░{1,12}(?=\s?${NUMBER}\s?${UNIT}))?(?:[\s:=,._()】\]|をも共各-]|(?<=各)[订要]|\[(?=\d\d?\])|/(?=\d\d?[室间]|0\d\s*$)){0,40}(?:(?:ให้(?!ครบ|เป็น|เหลือ)|สำหรับ)[\u0e00-\u0e7f]{2,12}?(?=\s?(?:อีก)?\s?${NUMBER}\s?ห้อง)\s?)?(?:จำนวน(?:\s?\.{2,12})?|อย่างละ|เพิ่มอีก|อีก|ออก|ลง|ทั้ง|数量:?|需要|要)?\s?(?<times>(?:[x*]|qty:?|quantity:?)\s?)?(?<n>${NUMBER})(?<!อีก\s?\d\d?(?=\s?ห้อง\S{0,10}เดิม))(?:\s?(?<unit>${UNIT})|(?!\s?(?:%|/\s?\d|/[a-z人间晚]|:\d|st|nd|rd|th|floor|star|beds?\b|เตียง|bedroom|[张楼层点时份起定般下])))`,
);
/** "Increase the twins from 5 to 7". */
const BARE_COUNT = raw`(?<=(?:(?:increase|reduce|decrease|raise|lower|trim|cut)\s(?:the\s)?░+\s(?:(?:on|in|for|under)\s░+\s)?|░\s(?:go|goes|come|comes|drop|drops|rise|rises)\s)(?:(?:up|down)\s)?(?:from\s(?:${NUMBER}\sto\s)?|to\s))(?<bare>${NUMBER})(?=\s(?:to|and)\s|\s?(?:[.,;]|$))`;
/** "Add two twins, making eight". */
const OUTCOME = raw`(?<=░[^.]{0,80},\s(?:making|leaving|which\s(?:makes|leaves))\s(?:it\s|us\swith\s)?|░(?:减少?|增加?|加)[到为至]|░\s?(?:->|=>|→)\s?)(?<outcome>${NUMBER})(?=\s?(?:[.;。]|(?<=[到为至]\d+),|$|in\s(?:all|total)))`;
const COUNT_ALONE = pattern(
  raw`${anyOf('rooms, rms, (?:no|number|#)\\.? of rooms?, room (?:count|qty|quantity), qty, quantity, units, rooms? (?:required|needed|booked)', '房间?数量?, 间数, 数量, 室数, 部屋数, จำนวนห้อง(?:พัก)?')}(?:${LABEL_END}|(?<=^\s?quantity)\s)(?<labelled>${NUMBER})(?:\s?${UNIT})?|(?<![#第]|房间(?=\d\sroom))(?!\d{4})(?<n>${NUMBER})(?:\s?${ADJECTIVE}){0,2}\s?(?!个(?!房)|套|つ)${UNIT}|(?<article>${anyOf('an?, another, (?<=cancel (?:only |just )?)(?:his|her)')})(?:\s${ADJECTIVE}){0,2}\sroom(?![a-z])|${BARE_COUNT}|${OUTCOME}`,
  'g',
);
const NOUN = pattern(`${ROOM_NOUN}|[间房]|ツイン|トリプル|スイート`);
const TIMES_IN_WORD = /(?<=\d)x(?=[a-z]{3})|(?<=[a-z]{3})x(?=\s?\d)(?<!dlx)/g;
const ONE_ROOM = /(?<=[房间])[那嗰]间|ห้อง(?:นึง|หนึ่ง|เดียว)|ひとつ|ひと部屋/g;
/** The formal one, five and six of Chinese contracts, which are numerals only before a counter. */
const FORMAL_COUNT = /[乙伍陆](?=间)/g;
const IN_ADDRESS = /[a-z.],\s(?:suite|studio)\s\d\d?\s?(?:,|$)|^\s?(?:suite|studio)\s\d\d?,\s[a-z\d]/;
const NEEDS_NOUN = /^(?:king|queen)s?$/;
/** Types that the trade does not know: "2 panorama rooms", "2间星空房", "Room type: Zen Loft". */
const COUNTED_TYPE = pattern(
  raw`(?<![a-z])(?=[a-z]{4,20}\s(?:[a-z]{3,20}\s)?rooms?(?![a-z]))(?<=${NUMBER}\s(?:x\s)?)(?!${ADJECTIVE}|hotel|guest|total|each|and|with|for|from|per|the)[a-z]+\s(?:(?!per\s)[a-z]+\s)??rooms?|(?<=[\d一二三四五六七八九十两]间)(?!${ADJECTIVE})(?![客用住的])[\u4e00-\u9fff]{2,4}房(?![间费价型])|(?<=[,、+加和及])(?![^房]{0,3}[用订客总住的共]房)[\u4e00-\u9fff]{2,3}房(?=\s?[x*]?\s?${NUMBER}\s?间)`,
  'g',
);
const LABELLED_TYPE = pattern(
  raw`${anyOf('room (?:type|category), type of room', '房型, 房间类型, 部屋タイプ, ประเภทห้อง(?:พัก)?')}${LABEL_END}(?<words>[^\s░\d,;([][^░\d,;(|]{1,40})`,
  'g',
);

const LEAST_PRICE = 1000;

/** Room types and their counts in one folded line whose dates, money and other quantities are blanked out. */
export function findRooms(line: string, findTypes: TypeFinder): RoomMention[] {
  const text = line
    .replace(NOT_A_ROOM, (words) => ' '.repeat(words.length))
    .replace(TIMES_IN_WORD, '*')
    .replace(FORMAL_COUNT, (numeral) => '156'.charAt('乙伍陆'.indexOf(numeral)))
    .replace(ONE_ROOM, (words) => '1室'.padStart(words.length));
  const known = findTypes(text);
  const types = [...known, ...matchesOf(COUNTED_TYPE, blankOut(text, known)).map(spanOf)].sort(byStart);
  const isAddress =
    IN_ADDRESS.test(text) &&
    types.filter(({ start, end }) => !NEEDS_NOUN.test(text.slice(start, end))).length === 1;
  let taken = 0;
  const typed = types.flatMap((type, index) => {
    const room = withCount(type, text, taken, types[index + 1]);
    const words = text.slice(type.start, type.end);
    if (room.count === null && NEEDS_NOUN.test(words) && !/:\s*$/.test(text.slice(taken, type.start)))
      return [];
    if (isAddress) return [];
    taken = room.end;
    return [{ ...room, certain: (room.count !== null && !room.implied) || NOUN.test(words) }];
  });
  shareCounts(typed, text);
  const rest = blankOut(text, typed);
  const untyped = matchesOf(COUNT_ALONE, rest).map((match): RoomMention => {
    const { labelled, n, bare, outcome, article } = match.groups ?? {};
    return {
      ...spanOf(match),
      type: null,
      count: numberOf(labelled ?? n ?? bare ?? outcome ?? ''),
      implied: !!article,
      certain: true,
    };
  });
  const unknown = matchesOf(LABELLED_TYPE, typed.length > 0 ? '' : text).map((match): RoomMention => {
    const words = match.groups?.words ?? '';
    const start = spanOf(match).end - words.length;
    const type = { start, end: start + words.trimEnd().length };
    return { ...type, type, count: null, implied: false, certain: true };
  });
  return [...typed, ...untyped, ...unknown].sort(byStart);
}

/** 标间和大床房各2间 is two of each. */
function shareCounts(rooms: RoomMention[], text: string): void {
  let shared: RoomMention | undefined;
  for (const room of rooms.toReversed()) {
    const isListed =
      shared &&
      room.count === null &&
      /^(?:[和及与同と、・]|,?\s?(?:กับ|และ|and|&)?\s?)$/.test(text.slice(room.end, shared.start));
    if (isListed) Object.assign(room, { count: shared?.count, certain: true });
    shared =
      isListed ||
      /各|อย่างละ/.test(text.slice(room.start, room.end)) ||
      /^(?:ずつ| of each)/.test(text.slice(room.end))
        ? room
        : undefined;
  }
}

/** Counts are claimed from left to right, so "TWN 2 SGL 1" and "2 TWN 1 SGL" both come out right. */
function withCount(
  type: Span,
  text: string,
  taken: number,
  next: Span | undefined,
): Omit<RoomMention, 'certain'> {
  const lead = text.slice(Math.max(taken, type.start - 60), type.start);
  const before = COUNT_BEFORE.exec(lead);
  const after = COUNT_AFTER.exec(
    textAfter(text, type.end, Math.min(80, (next?.start ?? Infinity) - type.end)),
  );
  const leadsNext = after && next && /^\s?[x*]?\s?$/.test(text.slice(type.end + after[0].length, next.start));
  const marked =
    after?.groups?.times ??
    after?.groups?.unit ??
    (after && text.startsWith(' of each', type.end + after[0].length));
  // "Twin 2400" is a price.
  const isPrice = !marked && numberOf(after?.groups?.n ?? '') >= LEAST_PRICE;
  // "Twin (2 brothers)" counts something else.
  const isRemark =
    !marked &&
    /\([^)]*$/.test(after?.[0] ?? '') &&
    /^\s?[^\s),]/.test(textAfter(text, type.end + (after?.[0].length ?? 0)));
  // After a comma, or in words, a bare number belongs to whatever comes next.
  const afterFits =
    after &&
    !isPrice &&
    !isRemark &&
    (/^[^,.]*$|\.\./.test(after[0]) ? marked || /\d/.test(after[0]) : marked && !leadsNext);
  // In "floor 9 twin 2 rooms" the unit shows the count, but "6 twins 1 single = 7 rooms" ends in a sum.
  const isOwn = before?.groups?.article ?? !/[,(=共:-]/.test(after?.[0] ?? '');
  const outweighs = after?.groups?.times ?? (isOwn && marked);
  const afterWins = afterFits && (!before || (outweighs && !before.groups?.unit && !leadsNext));
  if (afterWins) {
    return {
      ...type,
      end: type.end + after[0].length,
      type,
      count: numberOf(after.groups?.n ?? ''),
      implied: false,
    };
  }
  if (!before) return { ...type, type, count: null, implied: false };
  const { n, article } = before.groups ?? {};
  return {
    ...type,
    start: type.start - before[0].length,
    type,
    count: numberOf(n ?? ''),
    implied: !!article,
  };
}
