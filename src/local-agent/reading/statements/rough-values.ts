// A value that is only near the truth: "about 12 March", "up to 6 rooms", "5晚左右", "TWN x 2-3".
import { MONTH, ORDINAL, ordinalOf } from '../../../booking/wording/date-vocabulary.js';
import type { DateMention } from '../../../booking/wording/dates.js';
import { NUMBER, numbersIn } from '../../../booking/wording/numbers.js';
import { anyOf, pattern, raw, type Span, textAfter, textBefore } from '../../../booking/wording/patterns.js';
import type { ScannedClause } from './statement.js';

const NEARLY = anyOf(
  raw`around, about, abt, app?r?o?x(?:imately|\.)?, circa, ca\.?, (?<![/.])c\., roughly, more or less, maybe, perhaps, possibly, poss, probably, prob, likely, hopefully, tentatively, provisionally,
   est(?:\.|imated)?, say, either, sometime, somewhere near, something like, in the region of, close to, towards, (?:week|weekend|wk) (?:of|commencing|beginning|starting), w/[cbe], either side of`,
  raw`(?:大[约概致]|估计|差不多|初步|预估|约莫|应该|好像)(?:[是系]?需?要|[有是在住订用定])?, 可能是?, [也或]许是?, (?<![予预合签契节])约, 暂定, お?およそ, だいたい, 大体, たぶん, 多分, おそらく, ほぼ,
   ประมาณ, ราว ๆ?, แถว ๆ?, อาจจะ, น่าจะ, คงจะ, เกือบ, [≈±], \+/-`,
);
const BOUNDED = anyOf(
  raw`up to, at (?:the very )?(?:least|most), min(?:imum)?\.?(?: of)?, max(?:imum)?\.?(?: of)?, (?<!(?:'re|are|am|'m) )after(?! all), on or before, not? (?:earlier|later|sooner) than`,
  '至[少多], (?:最[多少低大长短早快迟]|起码)(?:要?住)?, 顶多, 上限, 不(?:超过|[多少低]于), 少なくとも, 多くても?, 早くても?, 遅くとも, อย่าง(?:น้อย|ต่ำ|มาก|เร็ว|ช้า), ไม่(?:เกิน|ต่ำกว่า|น้อยกว่า), หลัง(?=วันที่), สักคืน, [≥≤]',
);
const OTHER_CALENDAR = anyOf('', '农历, 阴历, 旧[暦历], 平成\\d{0,2}');
const LEADS_IN = raw`\s?(?:on\s|the\s|a\s|from\s|วันที่\s?|[从于在])?`;
const BEFORE = pattern(
  raw`(?:(?:${NEARLY}|${BOUNDED}|${OTHER_CALENDAR})${LEADS_IN}|(?<![\d░]|(?:room|no|group|booking|option)\s?)${NUMBER}(?:\s?(?:or|或者?|至|到|~|หรือ|か)\s?|[-+]))$`,
);
/** Before a date, these have other senses. */
const BEFORE_COUNT = pattern(
  raw`(?:${anyOf(
    'nearly, almost, upwards of, (?:more|less|fewer) than, as many as, half(?: a)?, hundred(?: and)?, some, (?:a few|several|some) (?:more|extra), a few, several',
    '[将接]?近, 超过, (?:几|若干)[间个], [十百]来, (?<![\\d░]\\s?)~, \\d±',
  )}\s?|(?<!from\s)(?<![\d░])${NUMBER}\sto\s|between\s${NUMBER}\sand\s|(?<![\d░])[一二三四五六七八九]、|(?<=░\s?)[一二三四五六七八九]、)$`,
);
/** What a label's count leaves behind of its unit. */
const UNIT = anyOf('nights?, nts?, rooms?, rms?', '[晚泊间室], คืน, ห้อง');
const AFTER = pattern(
  raw`^(?:\s?${UNIT})?[\s(,]{0,3}(?:${anyOf(
    raw`-?ish, or so, or thereabouts, give or take, more or less, plus or minus, t\.?b\.?[acd], open ended, or (?:something|whatever|any|similar), poss(?:ibly)?\.?(?= \d), to be confirmed, tentative, provisional, inclusive(?! of),
     (?:approx(?:imately)?|roughly|est(?:imated?)?|max(?:imum)?|min(?:imum)?|tops|probably|maybe|perhaps|hopefully|i (?:think|believe|guess))(?= (?:$|[.,;)])),
     at (?:the )?(?:latest|earliest|least|most)(?= (?:$|[.,;)])), or (?:maybe|possibly|perhaps|more|less|fewer|later|earlier|sooner), if not more`,
    raw`左右, 上下, 前[后後], 以[上内], 以下(?![のは为是:]), 出头, 附近, 待定, 暂定, 顷, 頃, ごろ, [くぐ]らい, 程度, ほど, そこそこ, (?<=\()(?:日付)?未[确確]?定, (?<=\()ยังไม่แน่, ไม่ก็, หรือ(?:แบบ|ห้อง)(?:ไหน|อื่น), 等?\(おまかせ, 抑或, あたり(?![のに]?[░\d]), 付近, 未満, 見込み, かも(?!しれ), 目安, (?<=\()仮, [以之]后(?=入住|到), 以降,
     กว่า, ขึ้นไป, โดยประมาณ, เป็นอย่าง(?:น้อย|ต่ำ), บวกลบ, มั้ง, ±, \+/?-, \+α, (?<=\()\?, \?\?`,
  )}|(?:or|或者?|หรือ|または|か(?=░))\s?(?:for\s|the\s|on\s)?(?:░|${NUMBER}))`,
);
/** "TWN x 2-3", "6(-7)", "10+". */
const COUNT_GOES_ON =
  /^(?:[-~/]\d\d?(?![\d/.:])|\s?\([-~+]\d\d?\)|\+\s*$|[多余几来][间晚]|、[二三四五六七八九][室泊])/;
const DAY_GOES_ON = pattern(raw`^(?:几|\s?(?:/|or)\s?${MONTH}(?!\s?\d\d?(?!\d)))`);
/** "The twenty-first (23rd)". */
const SPELLED_DAY = pattern(raw`(${ORDINAL})\s\($`);
const TWO_NUMBERS = /[一二三四五六七八两]、?[二三四五六七八九两](?!人)|สองสาม|สามสี่|สี่ห้า/;
/** 十七八号 is the 17th or the 18th. */
const TWO_DAYS = /[一二三四五六七八][二三四五六七八九][日号]/;
/** A mark after a bare value queries the value. After a sentence it only asks. */
const QUERIED = /^[^\p{L}]*(?:\p{L}+[^\p{L}]*){0,2}░\?+\s*$/u;

function isHedged({ start, end }: Span, rest: string): boolean {
  return BEFORE.test(textBefore(rest, start, 32)) || AFTER.test(textAfter(rest, end, 32));
}

export function isRoughDate(date: DateMention, { folded, scan: { rest } }: ScannedClause): boolean {
  const spelled = SPELLED_DAY.exec(textBefore(rest, date.start))?.[1];
  return (
    (spelled !== undefined && ordinalOf(spelled) !== date.readings[0]?.day) ||
    isHedged(date, rest) ||
    TWO_DAYS.test(folded.slice(date.start, date.end)) ||
    DAY_GOES_ON.test(textAfter(rest, date.end))
  );
}

export function isRoughCount(span: Span, clause: ScannedClause): boolean {
  const { rest } = clause.scan;
  const text = clause.folded.slice(span.start, span.end);
  const [, spelled, repeated] = /([a-z-]+|\d+|[\u4e00-\u9fff])\s?\(([^\s)]+)\)/.exec(text) ?? [];
  const disagrees = numbersIn(`${spelled} ${repeated}`).some((each, _, [first]) => each !== first);
  return (
    disagrees ||
    isHedged(span, rest) ||
    TWO_NUMBERS.test(text) ||
    (clause.ageAt(span) === null && BEFORE_COUNT.test(textBefore(rest, span.start, 32))) ||
    (/[\d一二三四五六七八九十]$/.test(text) && COUNT_GOES_ON.test(textAfter(rest, span.end))) ||
    (span.end >= rest.trimEnd().length - 2 && QUERIED.test(rest) && /^\d|\d[间室]?$/.test(text))
  );
}
