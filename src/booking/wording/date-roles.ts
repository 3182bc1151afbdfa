import type { DateMention } from './dates.js';
import { anyOf, matchesOf, pattern, raw, spanOf } from './patterns.js';
import type { Span } from './patterns.js';

/** What the words around a date say that it is. `other` is a deadline, a birthday, a date of issue. */
export type DateRole = 'arrival' | 'departure' | 'stay' | 'other';

export interface DateCue {
  role: DateRole;
  /** "Check-in" can only mean the hotel. "Arrival" can also mean a flight, and "from" almost anything. */
  strength: 'hotel' | 'travel' | 'slight';
}

export type CuedDate = DateMention & { cue: DateCue | null };

const CUES: (DateCue & { words: string; follows?: boolean })[] = [
  {
    role: 'other',
    strength: 'hotel',
    words: anyOf(
      raw`d\.?o\.?b, birth(?:day)?, born, anniversary, expir[a-z]+, valid[a-z]*, issued?, dated, deadline, cut off, due,
       (?:names?|list) due, (?:shoot|event|wedding|meeting|conference) dates?, (?:option|opt|release|booking|order|request|payment|transfer|invoice|value|voucher|reservation|print) date, date of (?:issue|booking|payment),
       (?:booked|made|created|placed|printed|received) on, (?:re)?confirm (?:until|till), sent, paid, transferred, remitted, closed, (?:e?mail|message|letter|call|quot[a-z]+|offer) (?:of|on|from),
       (?:cancell?ations?|cancel|refundable|charge|penalty|hold|held|option|office|away|leave)(?: is)?(?: free)?(?: up)? (?:until|till|to(?=\s?░)(?<=up\sto)),
       hold (?:the|this|it|them)(?: [a-z]{4,11})? (?:until|till), (?:meeting room|dinner|lunch|transfer|pick up|deposit|follow|marr(?:y|ied)) on,
       departure of, (?:leav(?:e|es|ing)|quit) [a-z]+(?= (?:on |the |[a-z]+ing of |night of ){0,3}░[^.]{0,30}and (?:we |will |shall )?(?:land|arriv|get|reach|be with)), later than, prior to, (?<!(?:evening|afternoon|night|day) )before, by, as of, since`,
      `出生, 生日, 生年月日, 有效期, 截止, 期限, 缔切, 最晚, (?:预订|下单|订单|付款|汇款|发送|申请|签发|制表|[制开发填]单|发出|[发寄]件)(?:日期?|时间), (?:申込|発行|振込|入金|予约|送信)日,
       ภายใน, กำหนดชำระ, เมื่อวันที่, ออกเมื่อ, นัด, ก่อน, วันเกิด, วันที่(?:จอง|โอน|ชำระ|ออกเอกสาร), (?<=เลขที่[^เ]{0,40}|issued / )วันที่ออก, ลงวันที่`,
    ),
  },
  {
    role: 'other',
    strength: 'hotel',
    follows: true,
    words: anyOf(
      '',
      '[之以]?前(?!往|台|后), までに, まで(?=は?(?:[变変]更|キャンセル|取消|无料)), 迄に, [从由][^,░]{1,6}出发, 付け?の',
    ),
  },
  {
    role: 'stay',
    strength: 'hotel',
    words: anyOf(
      raw`(?:check in|c/?i|in|arr(?:ival)?) (?:/|&|and|-) (?:check out|c/?o|out|dep(?:arture)?), stay(?:ing)?(?! (?:on )?(?:until|till)), period, nights? of, dates`,
      '入住?[/及和]?(?:离店?|退房), 入住期间, 住宿(?:日期|期间|时间)?, 宿泊(?:期间|日程), 日程, ช่วง, ระหว่าง',
    ),
  },
  {
    role: 'arrival',
    strength: 'hotel',
    words: anyOf(
      raw`check(?:ing|s)? in(?:to)?, ch?e?k in, c[/.-]?in?, first night, in(?= (?:date|[:=])), (?<=░ )in(?=[\s,/~→-]{0,4}░+ out(?![a-z]| ░)|[,。、][\u3040-\u9fff])`,
      `入住, 住房(?=日), 入店, 抵店, 到店, 进店, 住进, 进房, チェックイン, (?<![ァ-ン])イン(?![ァ-ン]), 宿泊(?:开始)?日, เช็?[คก] อิน, เข้าพัก, อิน(?= ░), เข้า(?= (?:วันที่ )?░)`,
    ),
  },
  {
    role: 'departure',
    strength: 'hotel',
    words: anyOf(
      raw`stay(?:s|ing)? (?:on )?(?:until|till), check(?:ing|s)? out, ch?e?k out, c[/.-]?out, c[/.]o, co(?= [:░]), (?<!(?:dine|eat|dining|day|night) )out(?! of)`,
      `退房, 离店, 退宿, 退住, 迁出, 住[到至], チェックアウト, アウト, เช็?[คก] เอ[า้]{1,2}[ทต]?์?, คืนห้อง, เอา[ท้]{1,2}[ทต]?์(?= ░), (?<!(?:เลขที่[^เ]{0,40}|issued / )วันที่)ออก(?!เดินทาง|ใบ|เมื่อ|เอกสาร)`,
    ),
  },
  {
    role: 'arrival',
    strength: 'travel',
    words: anyOf(
      "arriv(?:al|als|e|es|ing), arival, arr, eta, coming(?! for), reaching(?= on), (?<!flight )lands?(?= (?:[a-z]+ ){0,2}on), entry(?= (?:on )?░), entrance(?= (?:on )?░), (?<=(?:we|they|he|she|i)(?: shall| will|'ll)?(?: now)? )reach you, get(?:s|ting)? in, (?:reach(?:es|ing)?|get(?:s|ting)? to)(?= (?!you )(?:the |your )?[a-z]+ on ░), (?<!(?:away|leave|depart) )in(?= (?:on (?:the )?)?░)",
      '抵达, 到达, 到着, 着[いきく], มาถึง, ไปถึง, วันเข้า',
    ),
  },
  {
    role: 'departure',
    strength: 'travel',
    words: anyOf(
      '(?<=(?:this|that|our|my) )last day(?= is), depart(?:ure|s|ing)?, depr?ature, exit(?= (?:on )?░), vacat(?:e|ing), dep, dept, etd, leav(?:e|es|ing), (?:fl(?:y|ies|ying)|head(?:s|ing)?|go(?:es|ing)?) (?:home|out|back|away|off), (?:proceed(?:s|ing)?|continu(?:e|es|ing)|(?:go|going|move|moving|head|heading) on) to',
      '离开, 返[港台回程], 回国, 出発, 発[ちつっ], กลับ',
    ),
  },
  {
    role: 'arrival',
    strength: 'slight',
    words: anyOf(
      'from, start(?:s|ing)?(?: (?:the|his|her|their|our|my) (?:booking|stay|reservation))?, beginning, commencing',
      'ตั้งแต่',
    ),
  },
  {
    role: 'arrival',
    strength: 'slight',
    follows: true,
    words: anyOf('', '起, 去, 开始, 住, 进, 入, 到(?![░\\d]), から, より'),
  },
  {
    role: 'departure',
    strength: 'slight',
    words: anyOf('until, till?, through, end(?:s|ing)?, to(?= :)', 'ถึง'),
  },
  {
    role: 'departure',
    strength: 'slight',
    follows: true,
    words: anyOf('', '走, 回(?![复来]), 退, 离, 出(?!发), 発(?=\\)), まで'),
  },
];

const ANY_CUE = pattern(CUES.map(({ words }) => `(${words})`).join('|'), 'g');
const FILLER = anyOf(
  raw`dates?, day, on, is, of, the, will be, should be, to, at, for, time, now, from, d+/m+/y+, m+/d+/y+, (?:morning|afternoon|evening|night)`,
  '日期?, 时间, [为是在于从自はを], 予定, 改[为到成至], วันที่, วัน, ใน, คือ, เป็น, เช้า, บ่าย, เย็น',
);
const TIGHT_BEFORE = pattern(raw`^(?:[\s:=.|()\[\]【】*_>░-]|${FILLER}){0,80}$`);
const TIGHT_AFTER = pattern(
  raw`^(?:[\s()░]|(?:we|they|he|she|i)(?: will|'ll)?|回来|再[次度び]?|また|先|才|到[^,░]{2}$|早餐后|傍晚|深夜|一早|朝|夕方|夜|午[前后]|[にの]|ご|[上下中]午|[早晚]上?|就|凌晨|办理|当天){0,10}$`,
);
/** 3月2号吃完早饭走: in Chinese, a few words may stand between a date and the verb that ends its phrase. */
const SHORT_PHRASE = /^(?!.*[不前后])[\u4e00-\u9fff]{1,5}$/;
const ENDS_PHRASE = /^(?:走|退房|离店|入住)(?:[,。、;]|$)/;
const STARTS_LABEL = /^\s?(?:日期?|时间|date)?\s?[:】](?!$)/;
const CLAUSE_BREAK = /[;。!?]|\.\s[a-z]{2}|ค่ะ|ครับ/;
const COMMA = /[,、]/;
/** "Arriving a day earlier, on 11 March". */
const RESUMES = /^[^,]*,(?:\s(?:so\s|i\.e\.\s)?(?:on|to)\s(?:the\s)?|改[为到成至])$/;
/** "7/9 in - 7/12 out". */
const POSTFIXED = /^(?:c\/i|(?:check.?)?in)[\s,/~→-]{0,4}░+\s?(?:c\/o|(?:check.?)?out)(?![a-z]|[\s:]*░)/;
const LOOSE_REACH = 60;

type CueAt = Span & (typeof CUES)[number];

/**
 * Gives each date the cue that belongs to it. `text` has its dates blanked out.
 * A cue may lead ("check-in 12 March") or follow ("3月12日入住"), and serves one date only.
 */
export function cueDates(dates: DateMention[], text: string): CuedDate[] {
  if (dates.length === 0) return [];
  const cues = matchesOf(ANY_CUE, text).flatMap((match): CueAt[] => {
    const row = CUES.find((_, index) => match[index + 1] !== undefined);
    return row ? [{ ...row, ...spanOf(match) }] : [];
  });
  let next = 0;
  return dates.map((date, index) => {
    const leading: CueAt[] = [];
    for (let cue = cues[next]; cue && cue.start < date.start; cue = cues[++next]) {
      if (!cue.follows) leading.push(cue);
    }
    const before = leadingCue(leading, date, text);
    const after = followingCue(cues[next], date, dates[index + 1], text);
    const takesAfter =
      after && (!before?.tight || before.cue.strength === 'slight' || before.cue.role === after.role);
    if (takesAfter) next++;
    const outweighs =
      takesAfter &&
      after.strength !== 'hotel' &&
      before?.cue.role === after.role &&
      before.cue.strength !== 'slight';
    const cue = takesAfter && !outweighs ? after : before?.cue;
    return { ...date, cue: cue ? { role: cue.role, strength: cue.strength } : null };
  });
}

function leadingCue(cues: CueAt[], date: Span, text: string): { cue: CueAt; tight: boolean } | undefined {
  const candidates = cues.slice(-4).flatMap((cue) => {
    const gap = text.slice(Math.max(cue.end, date.start - 100), date.start);
    const tight = TIGHT_BEFORE.test(gap);
    const reaches = gap.length <= LOOSE_REACH && !CLAUSE_BREAK.test(gap) && cue.strength !== 'slight';
    const vague =
      (COMMA.test(gap) && !RESUMES.test(gap)) ||
      (cue.role === 'other' && (cue.end - cue.start <= 6 ? gap.length > 12 : false));
    return tight || (reaches && !vague) ? [{ cue, tight }] : [];
  });
  // "Change the check-out from 15 March" is about the check-out, whatever "from" suggests.
  return candidates.findLast(({ cue }) => cue.strength !== 'slight') ?? candidates.at(-1);
}

function followingCue(
  cue: CueAt | undefined,
  date: Span,
  next: Span | undefined,
  text: string,
): CueAt | undefined {
  if (!cue || cue.start - date.end > 12) return undefined;
  const gap = text.slice(date.end, cue.start);
  // A list may name each date after it: "22 April - arrival".
  const namesIt = /^\s?[,-]\s$/.test(gap) && date.start === 0 && text.slice(cue.end).trim() === '';
  if (
    !namesIt &&
    !TIGHT_AFTER.test(gap) &&
    !(SHORT_PHRASE.test(gap) && ENDS_PHRASE.test(text.slice(cue.start, cue.end + 1)))
  )
    return undefined;
  // In "20 July (12:00前)", the deadline is the hour's.
  if (cue.follows) return cue.role === 'other' && /\([^)]*$/.test(gap) ? undefined : cue;
  if (cue.role === 'other' || STARTS_LABEL.test(text.slice(cue.end, cue.end + 8))) return undefined;
  const isLatin = /[a-z\u0e00-\u0e7f]/.test(text.charAt(cue.start));
  const leadsNext = next && next.start - cue.end < 24 && TIGHT_BEFORE.test(text.slice(cue.end, next.start));
  // "The 20 May departure" is a tour.
  const isTour = text.startsWith('departure', cue.start) && text.slice(0, date.start).endsWith('the ');
  if (isTour || (isLatin && cue.strength === 'slight')) return undefined;
  if (next && POSTFIXED.test(text.slice(cue.start, next.end + 24))) return cue;
  return leadsNext && (isLatin || /^住[到至]/.test(text.slice(cue.start, cue.end))) ? undefined : cue;
}
