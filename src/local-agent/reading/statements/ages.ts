// Tells old values from new ones: "from X to Y", "Y instead of X", "X → Y", "原X，改为Y".
import {
  anyOf,
  byStart,
  cue,
  matchesOf,
  pattern,
  raw,
  spanOf,
  textBefore,
} from '../../../booking/wording/patterns.js';
import type { Span } from '../../../booking/wording/patterns.js';
import type { LineScan } from '../../../booking/wording/scan-line.js';
import type { Age } from './statement.js';

const OLD = anyOf(
  raw`original(?:ly)?, previous(?:ly)?, existing(?! bed), (?:was|were|currently)(?= (?:booked|due|(?:for |from |on )?░)),
   (?:old|current)(?= (?:dates?|check|arriv|depart|book|reserv|room|stay|night|guests|detail|value|[:░]|$)),
   before(?= :|$), ^earlier(?= :), (?<=\()before(?= ░), ^(?:held|was)$, ^was booked$, from(?=\s?:\s?░+\s?-)`,
  '(?:[变変]更|修改|更改|异动|调整)前, (?<![太高草平中])原(?![^,。]{0,8}[\u3041-\u3096]|因|[本来][想打要是]), (?<!照)旧(?!同[学事]|金山|友|地), 现有(?!一|客人), 目前, ที่จองไว้(?:เป็น|คือ), (?<!วัน|เท่า|คง|เหมือน|ตาม)เดิม',
);
/** These reach until the writer turns to what is wanted now. */
const PAST = anyOf(
  'last (?:time|year), stayed, (?:we|i|he|she|they) had(?= ░)',
  '上[次回], 上个?[月周](?=░), 住过, 去年, 前回, 昨年, คราวก่อน, ครั้งก่อน, ปีที่แล้ว(?=พัก|มา|เข้า)',
);
const TURNS_TO_NOW = cue(
  "(?:would|i'd|we'd) (?:like|love), want, need, please, book, reserve, again, now, but, this (?:time|year)",
  '这次, 今次, 今年, 请, 想, 今回, รอบนี้, คราวนี้, ครั้งนี้, ปีนี้',
);
/** These reach only as far as the next comma. */
const REJECTED = anyOf(
  raw`instead of, rather than, in (?:place|lieu) of, vice(?= ░), not(?= (?:(?:leav|arriv|com)ing )?(?:on |the |for )?░), (?:not|don't) (?:need|want|require)(?= (?:the )?░), no need (?:of|for)(?= ░), no(?= ░), i/o, iso, (?:at first|first we|initially|(?:thought|been thinking|had (?:talked|wondered)) (?:about|of)|considered|had looked at|had (?:meant|planned|hoped))(?= [^,]{0,30}░)`,
  'ตอนแรก, ไม่(?:เอา|ใช่)(?=░), (?:本来|原本|原来)(?=[想打要是看][^,]{0,3}░), 而[非不]是?, 不(?:是|需?要|[分用订])(?=░), แทน(?=.{0,8}░)',
);
const NEW = anyOf(
  raw`new(?! (?:booking|reservation|group|year|york|zealand|delhi)), now, revised, amended, updated, should (?:be|read), make (?:it|that), after(?= :|$), to(?=\s?:\s?░+\s?-), only need, becomes, still(?= (?:for )?░), (?:drops?|up|down) to(?= ░), leaving(?= (?:us |only )?░), keep(?:ing)?(?: only)?, making, but(?<=not [^,]{0,80}but)(?= (?:on |from )?░)`,
  '(?:[变変]更|修改|更改|调整|异动)后, 新(?![预订增规加]), 现(?!有), 只需, 也就是, 这样一?共?, 改(?=░), 保留, ใหม่, (?<!ที่)เหลือ',
);
/** What stands before one of these is old, and what follows is new. */
const PIVOT = anyOf(
  '(?<=░ )(?:becomes?|(?:should|must) (?:now be|become))(?= ░)',
  '-{1,2}>, =>, >>, (?<=░(?:帮我|帮忙|请|要)?)[改换转]列?(?=░), 改[用作列], 变成, [压降]缩?到, [→⇒➔], (?:改期?|[变変]更|调整|换|延长?|延[期后迟]|推迟|提前|缩短|[增减][加少]?|(?<=░)加|续住|顺延|升[级等])[为到成至], 改[住订], [转换][做为], 只留, (?<=จาก ?░+ ?)เหลือ, (?<!แบ่ง|แยก|ออก|ที่เหลือ|จองทั้งหมด ░+ )เป็น',
);
/** "Make one of the twins a double". */
const MADE_INTO = raw`(?<=make\s(?:\S{1,5}\sof\s(?:the|our)\s)?░{1,40})\s(?:into\s)?(?=░)`;
const MARKER = pattern(
  `(?<old>${OLD})|(?<past>${PAST})|(?<rejected>${REJECTED})|(?<pivot>${PIVOT}|${MADE_INTO})|${NEW}`,
  'g',
);
const NAMED_KINDS = ['old', 'past', 'rejected', 'pivot'] as const;
const CHANGE_VERB = cue(
  '(?:chang|mov|revis|updat|reduc|increas|decreas|postpon|reschedul|upgrad|downgrad|rais|advanc|replac)(?:e|ed|ing), (?:amend|split|trim|cut|shift|extend|shorten|switch|correct|adjust|swap|push|alter|convert|turn(?= (?:[a-z]+ of (?:the|our) |the |our )?░))(?:ed|ing)?, modify, chg, bring, brought, go(?:es)?(?= (?:up |down )?from), should(?= become)',
);
/** In 培训改为网上进行, what changes is no value of the booking. */
const LEADS_TO_WORDS = /^[\u4e00-\u9fff]{3,12},/;
const ARROW = /[>→⇒➔]/;
const TO = /(?<![a-z])(?:to|into|becomes?|with|until|till|(?<=░ )for)(?![a-z])/g;
const JAPANESE_CHANGE = pattern(
  '[にへ]の?ご?(?:アップグレード|早め|[变変]更|延长|延泊|短缩|増|减|振り?替|(?:差し)?替え|置き换|改め)',
);
const LEADS_TO_CHANGE = pattern('^(?:[░~の]|チェック(?:イン|アウト)|から|まで){0,40}に[变変]更');
const [OLD_LABEL, NEW_LABEL] = [pattern(`${OLD}|${PAST}`), pattern(NEW)];

interface Marker extends Span {
  kind: 'old' | 'past' | 'new' | 'pivot' | 'rejected';
}

const REACH_ENDS: Partial<Record<Marker['kind'], RegExp>> = {
  rejected: /[,;)]|\sand\s[a-z]/,
  past: TURNS_TO_NOW,
};

export function ageOfLabel(label: string): Age {
  return OLD_LABEL.test(label) ? 'old' : NEW_LABEL.test(label) ? 'new' : null;
}

export function agesIn(folded: string, scan: LineScan): (span: Span) => Age {
  const mentions = [...scan.dates, ...scan.rooms, ...scan.quantities].sort(byStart);
  if (mentions.length === 0) return () => null;
  const markers = matchesOf(MARKER, scan.rest)
    .map((match): Marker => ({
      ...spanOf(match),
      kind: NAMED_KINDS.find((name) => match.groups?.[name]) ?? 'new',
    }))
    .filter(({ kind, end }) => kind !== 'pivot' || !LEADS_TO_WORDS.test(scan.rest.slice(end, end + 24)));
  const all = [
    ...markers.filter(({ start, end }) => !ARROW.test(folded.slice(start, end)) || !joinsStay(start, scan)),
    ...englishPivots(scan),
    ...japanesePivots(folded, scan),
  ].sort(byStart);
  const sameKind = (span: Span): Span[] =>
    [scan.dates, scan.rooms, scan.quantities].find((group) =>
      group.some(({ start }) => start === span.start),
    ) ?? [];
  return (span) => {
    const reaches = ({ kind, end }: Marker): boolean =>
      !REACH_ENDS[kind]?.test(scan.rest.slice(end, span.start));
    if (all.some((marker) => marker.kind === 'past' && marker.start < span.start && reaches(marker)))
      return 'old';
    const before = all.findLast((marker) => marker.start < span.start && reaches(marker));
    const after = all.find((marker) => marker.start >= span.end);
    const replacedBy = (marker: Marker): boolean => {
      const next = mentions.find(({ start }) => start >= marker.start);
      return next !== undefined && sameKind(span).includes(next);
    };
    const adjoins = after !== undefined && !/[,;]|\sand\s/.test(scan.rest.slice(span.end, after.start));
    // In 标间2间都多住1晚，大床房改为3间, the first rooms have a change of their own.
    const isChangedApart = scan.quantities.some(
      ({ kind, start }) =>
        kind === 'nights' &&
        scan.rooms.some((room) => room.start === span.start) &&
        start >= span.end &&
        start < (after?.start ?? 0),
    );
    const opensNewValue =
      before?.kind === 'pivot' && /^[\s░~至到-]*$/.test(scan.rest.slice(before.end, span.start));
    if (/^(?:[はを]?やめ|ではなく|じゃなく)/.test(scan.rest.slice(span.end))) return 'old';
    if (scan.rest.slice(0, span.start).endsWith('ではなく')) return 'new';
    if (
      after?.kind === 'pivot' &&
      (adjoins || (!before && !isChangedApart)) &&
      replacedBy(after) &&
      !opensNewValue
    )
      return 'old';
    if (LEADS_TO_CHANGE.test(scan.rest.slice(span.end))) return 'new';
    if (after?.kind === 'rejected' && before?.kind !== 'rejected' && (adjoins || replacedBy(after)))
      return 'new';
    return before ? (before.kind === 'new' || before.kind === 'pivot' ? 'new' : 'old') : null;
  };
}

/** After a verb of change, "to" brings in the new value, unless it only joins the two ends of a stay. */
function englishPivots(scan: LineScan): Marker[] {
  const verb = CHANGE_VERB.exec(scan.rest);
  if (!verb) return [];
  return matchesOf(TO, scan.rest)
    .filter(
      (match) =>
        match.index > verb.index &&
        /^\s?(?:(?:the|a|be|only|just|check.?(?:in|out)|arrive|on|from)\s){0,3}░/.test(
          scan.rest.slice(spanOf(match).end),
        ),
    )
    .filter((match) =>
      /with|for/.test(match[0]) ? /replac|swap/.test(verb[0]) : !joinsStay(match.index, scan),
    )
    .map((match) => ({ ...spanOf(match), kind: 'pivot' }));
}

function japanesePivots(folded: string, scan: LineScan): Marker[] {
  const change = JAPANESE_CHANGE.exec(folded);
  if (!change) return [];
  const lead = scan.rest.slice(0, change.index);
  const places = matchesOf(/から|より|を/g, lead).filter(({ index }) => !joinsStay(index, scan));
  return places.slice(-1).map((match) => ({ ...spanOf(match), kind: 'pivot' }));
}

const ONE_END = cue('extend(?:ed|ing)?, shorten(?:ed|ing)?', '延长, 延泊');

/** Whether the word at `index` stands between an arrival and its departure. */
function joinsStay(index: number, { dates, rest }: LineScan): boolean {
  if (/░ ?in ?$/.test(textBefore(rest, index))) return true;
  const position = dates.findLastIndex(({ end }) => end <= index);
  const [first, second] = [dates[position], dates[position + 1]];
  if (first?.link !== 'range' || !second || second.start < index) return false;
  let runStart = position;
  while (dates[runStart - 1]?.link === 'range') runStart--;
  if ((position - runStart) % 2 === 1) return false;
  if (second.link === 'range') return true;
  const namesOneEnd =
    first.cue !== null && first.cue.strength !== 'slight' && /arrival|departure/.test(first.cue.role);
  const followsPivot = /(?:to|into)\s(?:from\s)?$/.test(
    rest.slice(Math.max(0, first.start - 12), first.start),
  );
  return (
    followsPivot ||
    second.cue?.strength === 'hotel' ||
    !(namesOneEnd || (position === 0 && ONE_END.test(rest)))
  );
}
