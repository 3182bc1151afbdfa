import { anyOf, blankOut, byStart, cue, matchesOf, pattern, raw, textBefore } from './patterns.js';
import type { Span } from './patterns.js';

export interface ReferenceMention extends Span {
  /** 0 for the sender's own booking reference; higher for codes that serve only when it is absent. */
  rank: number;
}

const NO = raw`(?:ref(?:erence)?\.?(?: (?:no|number|code|id))?|no|nr|nbr|num(?:ber)?|id|code|#)`;

/** The best label first. The last row is for codes that are something else. */
const LABELS = [
  anyOf(
    raw`(?:booking|reservation|bkg|res|resv|rsvn|agent'?s?|agency|our|order|file|trip|request|case|job|dossier) ${NO}, locator, our file, ^file(?= :), (?<!(?:your|hotel|payment|bank|transfer|transaction|remittance|confirmation) )ref(?:erence)?\.?(?: (?:no|number|code|id))?`,
    raw`(?:预订|预定|订单|订房|订位|予约|参考|手配|受付|管理|依頼|弊社|注文|申込)(?:单?编?号码?|番号|代号|参考号| no), (?<![水证认票])单号, (?:เลขที่|หมายเลข|รหัส|เลข)(?:การ|ใบ)?(?:จอง|อ้างอิง), ใบสั่งซื้อ(?:เลขที่)?`,
  ),
  anyOf(`voucher(?: ${NO})?, itinerary(?: ${NO})?`, '凭证号, バウチャー番号'),
  anyOf(
    `(?:tour|group|grp|series|block) ${NO}`,
    '团队?(?:编号|号|代码), ツアー(?:コード|番号), 団体(?:コード|番号), รหัส(?:ทัวร์|กรุ๊ป|คณะ)',
  ),
  anyOf('booking, reservation, bkg, order, group, tour', '预订, 预定, 订单, 订房, 编号, 予约, การจอง, อ้างอิง'),
  anyOf(
    `(?:confirmation|conf|cfm|your|hotel)\\.? ${NO}, confirmation, conf, (?:po|purchase order)(?: ${NO})?`,
    '确认单?号码?, 确认番号',
  ),
  anyOf(
    `(?:invoice|inv|passport|flight|flt|inbd|outbd|inbound|outbound|transaction|payment|bank(?:'s)?(?: trace)?|quot(?:e|ation)(?= ${NO})|transfer|remittance|account|a/c|tax|vat|licen[cs]e|iata|member(?:ship)?|contract|rate(?= (?:code|id|plan))|promo|ticket|card|swift|pnr|txn|cost cent(?:re|er)|project|(?<!(?:booking|reservation|travel|request) )form|corporate(?= (?:code|id))|(?:loyalty|membership)(?: [a-z]+){0,4}(?= is)|loyalty|agreement|event|conference|plate|line(?= id)|wechat|skype|employee|staff|(?:vendor|supplier|property|budget)(?= (?:code|id|no|\\d)))\\.?(?: ${NO})?`,
    '(?:护照|航班|发票|流水|账|合同|协议|会员|证件|微信|车牌)号?码?, 报价单号, (?:供应商|酒店|表单)[编代][号码], (?:银行|振込)の?(?:受付|整理)番号, ใบเสนอราคา(?:เลขที่)?, 便名, เที่ยวบิน',
  ),
];
export const BARE_RANK = 3;
const NOT_A_REFERENCE = LABELS.length - 1;

/** In "AB12/17人", the number after the stroke is no part of the code. */
export const NO_HEAD_COUNT = raw`(?!\d{1,3}(?:[人名位间大+泊晚室]|pax|\s?(?:sgl|dbl|twn|trp|ste|single|double|twin|triple|suite)s?/|月\d|:\d\d)|\d{4}年)`;
/** Thai offices put their own letters first: อว-118/2570. */
const CODE = raw`(?:[\u0e01-\u0e2e]{1,3}[-.](?=\d))?(?=[a-z/_.-]{0,24}\d)[a-z\d]{1,24}(?:[-/_.]${NO_HEAD_COUNT}[a-z\d]{1,24}){0,6}(?![a-z\d])`;
/** Only a label and a colon make these a code: "AB 4471", "KLMQRT". */
const ODD_CODE = raw`(?:[a-z]{2,4}\s\d{3,10}(?![a-z\d/-])|(?!pending|none)[a-z]{2,10}(?:-[a-z]{2,10}){0,3}(?<=[a-z-]{5})(?=\s*$))`;
const LABELLED = pattern(
  raw`(?:${LABELS.map((label) => `(${label})`).join('|')})(?:[\s:=#.【】\[\]()「"*-]|is\s|[为是はの]|คือ){0,60}(?<code>${CODE}|(?<=[:#]\s{0,3}|locator\s)${ODD_CODE})`,
  'g',
);
const BARE = pattern(
  raw`(?<![a-z\d_-]|(?<!no)\.|[a-z\d/]/(?<!(?:new|cxl|amd)/))(?!(?:new|cxl|amd)/)(?:[a-z]{1,8}(?:-[a-z]{1,8}|/[a-z]{2,4}(?=/\d{3})){0,2}(?:[-/]?\d{2,}|\d-\d{4,}|(?<=[a-z]{2})-\d(?=[a-z](?![a-z]))|(?<=[a-z]{2})-[a-z]\d)[a-z\d]{0,12}(?:[-/]${NO_HEAD_COUNT}[a-z\d]{1,12}){0,4}|(?=[a-z\d]{6}(?![a-z\d]))[a-z]{2,4}\d[a-z]{1,3}|(?<=(?<!\d{3}\s?)#)\d{4,14})(?![a-z\d])`,
  'g',
);
/** Few flights have four digits. Those of these airlines often do. */
const AIRLINE =
  'tg|we|pg|fd|dd|sl|vz|ca|mu|cz|hu|zh|fm|mf|ho|sc|ai|aa|ua|dl|wn|lh|kl|af|ba|tk|ak|qz|jl|nh|ke|qf|va|ac|sk|ay|ib|fr|ek|qr';
const FLIGHT_OR_PASSPORT = new RegExp(
  raw`^(?:[a-z]{1,2}\d{2,3}(?:/\d\d[a-z]{3})?|(?:[a-z]|${AIRLINE})\d{4}|[a-z]-?\d\d|[a-z]\d{7,9})$`,
);
const FLIGHT = /^[a-z]{2}\d{4}$/;
const ABOUT_FLYING = cue(
  'et[ad], st[ad], flights?, flt, fl(?:y|ies|ying), land(?:s|ing)?, airport, ex',
  '航班, 班机, [进出]港, 飞, 搭, 便, เที่ยวบิน, \\d:\\d\\d',
);
const JOINED = /(?:[a-z]{1,8}-)?[a-z]{2,12}-?$/;
/** Dates, counts and shorthand that have the shape of a code. */
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const LOOKALIKE = new RegExp(
  raw`^(?:\d{1,2}(?:st|nd|rd|th)?(?:[-/.](?:(?:19|20|25)\d\d|\d\d?)){0,5}|\d{3,4}[-/.]\d\d?[-/.]\d\d?(?:-.*)?|(?:mon|tue|wed|thu|fri|sat|sun)\d\d?(?:st|nd|rd|th|${MONTH}).*|check(?:in|out)\d\d?/.*|(?:\d\d?[-/]?){0,2}${MONTH}(?:[-/]?\d{1,4}(?!\d)(?:${MONTH})?){0,3}|\d{1,2}x?[a-z]{1,6}|(?:rms|pax|nts|twn|dbl|sgl|trp|ste|twin|double|single|triple|suite|x|in|out|ci|co|arr|dep|covid|utf|gmt|utc)[x/]?-?\d\d?(?:\D.*)?|(?:in|out)/20\d\d.*|\d+/(?:n|nt|night|room|rm)|(?:thb|usd|eur|jpy|cny|rmb)\d+|r\d\d?[./]\d.*)$`,
);

/** Booking references in one folded line, and all the codes that later readers must leave alone. */
export function findReferences(line: string): { references: ReferenceMention[]; codes: Span[] } {
  if (!/[\d:#]|locator/.test(line)) return { references: [], codes: [] };
  const labelled = matchesOf(LABELLED, line).flatMap((match): ReferenceMention[] => {
    // In RES-1001 the label is the start of the code.
    const joined =
      JOINED.exec(textBefore(line, match.index + match[0].length - (match.groups?.code?.length ?? 0)))?.[0] ??
      '';
    const code = (/^(?:no|id)/.test(joined) ? '' : joined) + (match.groups?.code ?? '');
    const end = match.index + match[0].length;
    const rank = LABELS.findIndex((_, row) => match[row + 1] !== undefined);
    const tooPlain =
      code.length < 3 ||
      (rank >= BARE_RANK && !/^\S*\d\S*$/.test(code)) ||
      (rank === BARE_RANK && /^(?:\d{3}|20\d\d)$/.test(code));
    return tooPlain || LOOKALIKE.test(code) ? [] : [{ start: end - code.length, end, rank }];
  });
  const bare = matchesOf(BARE, blankOut(line, labelled))
    .filter(([code]) => !LOOKALIKE.test(code))
    .map(({ 0: code, index }) => ({
      start: index,
      end: index + code.length,
      rank:
        FLIGHT_OR_PASSPORT.test(code) || (FLIGHT.test(code) && ABOUT_FLYING.test(line))
          ? NOT_A_REFERENCE
          : BARE_RANK,
    }));
  const codes = [...labelled, ...bare].sort(byStart);
  return { references: codes.filter(({ rank }) => rank !== NOT_A_REFERENCE), codes };
}
