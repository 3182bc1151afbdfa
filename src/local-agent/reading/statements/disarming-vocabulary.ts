import { anyOf, cue, pattern, raw } from '../../../booking/wording/patterns.js';

/** What comes before a cue and takes its force away: a denial, a condition, or another time. */
export const DISARMED_BEFORE = pattern(
  raw`(?:${anyOf(
    raw`not, [a-z]+n't, cannot, never, no, non, without, free(?: of)?, avoid, nothing(?: (?:has|new|else)){0,2}`,
    '不[要用需必会可得能是做]?, (?:勿|不要|不得)(?:自行|擅自), (?:别|不要|勿)(?:一[起并块]|也|跟着|给我?), (?:别|不是|不要)整[个团单张笔], [勿别未无没], 不[可能得]取消[或及和、], 可以?, 无[需须], 没有, 不[用需]做?任何, 免费, ไม่มี(?:การ)?แก้ไขหรือ, ไม่(?:ต้อง(?:การ)?|ได้|มี)?, อย่า, ห้าม',
  )}(?:\s(?:to|be|been|need|wish|want|asking|you|any|a|the|have|like|going|further|other|yet|make|book or)){0,5}\s?|${anyOf(
    raw`if, should (?:you|we|they|he|she|the|there|our|my|anything|plans), in case, in the event, unless, before, once, whether, in order to, next time, may (?:need|have) to, might, will (?:then|later), will (?:send|provide)(?= (?:you )?(?:the |our )?$), can be, may be, right to, had to, disregard, ignore, ^to(?= (?:modify|change|amend|view|manage|$)), (?:modify|change|amend|view) or, ^to cancel or, (?:cost|fee|charge|deadline|free) to, how (?:much|do|can|late), what (?:happens|would)`,
    '如[果需有要遇], 万一, 若, 一旦, 之后再, 再决定, 别把, 不要把, 下次, 以后, 折には, 可能要?, หาก, ถ้า, กรณี',
  )}(?:(?!please|pls|kindly|请)[^,.]){0,48})$`,
);

/** What follows a cue and turns it into a term, a denial or a promise. */
export const DISARMED_AFTER = pattern(
  raw`^(?:\s?[:=]\s*(?:no|none|nil)(?![\w./-]|\s[a-z])|\s?[:=]?\s*0(?![\w.,/-])|\s{2,}(?:by|until|before|free)\b|[\s_]?${anyOf(
    raw`polic(?:y|ies), by(?= :), fees?, costs?, charges?, penalt(?:y|ies), terms, deadline, conditions?, rules?, is free, free, within, less than, after(?! all), made, received, must, up to, (?:to|will) follow, later(?! (?:check|arriv|depart)), next (?:week|month), will be (?:sent|provided|charged|advised), tba, (?:is|are) (?:not|allowed|possible|subject|valid|accepted|only)`,
    '(?:する|になる)(?:可能性|つもり), (?:[・や][^。]{2,5})?に関する(?:ご?连络|お問), (?:[及、和](?:取消|改期|订房))*等?事宜[将请], について$, 后[的の](?:予约)?确认, [^,。░]{0,12}再(?:[给发]|提供), ░+[之以]?前?(?:[给发补]|提供), [^░]{0,24}(?:จะส่ง|ภายหลัง), [都均也]?(?:没有?[异变改]|不变), (?:待|[^,。░]{0,6}后)[^,。░]{0,8}?[发补寄给], 政策, 条[款件], 规[则定], 费, 期限, [やと・]\\S{0,8}の(?:場合|際), (?:[・や][^。]{2,5})?等?が(?:ある|あれ|生じ|ござ), [需须将], 或, 请(?:提前|联系|及时), 料, ポリシー, 不可, 不要, なし, は(?:ありません|ございません|不要|しない), しない, せず, の(?:場合|際), (?:稍后|随后|后续|后补|待定|另|晚点|之后|.{0,3}还在|还[没未]|尚未|[出将会]发?[前于在]|于[^,。]{0,8}提供), は?(?:后日|追って), ฟรี, ไม่ได้, รอ(?!บ), จะ(?:ส่ง|แจ้ง|ตาม)',
  )})`,
);

/** Terms and legal boilerplate: what they say about dates and nights is not about this stay. */
export const BOILERPLATE = cue(
  raw`personal data, your data, cancell?ation (?:polic[a-z]+|fees?|costs?|charges?|terms|deadline), free cancell?ation, no shows?, non refundable, penalty, intended recipient, confidential, terms (?:(?:and|&) conditions|revised), (?:is|are|be) charged, cancell?ations?(?= :| (?:made|within|after|before))`,
  '取消(?:政策|条款|费|规), 免费取消, 违约, 罚, キャンセル(?:料|ポリシー|规定), นโยบาย, ค่าปรับ',
);

/** A payment that is named to get it back is no notice of payment. */
export const MONEY_BACK = cue('refund, (?:over)?charged (?:me|us)', '退款, 退还, 返金, คืนเงิน');
