import { anyOf, pattern, raw } from './patterns.js';

const thai = (full: string, short: string): string =>
  `${full}, ${short.replaceAll('.', raw`\.? `).trimEnd()}`;

/** With French, German and Spanish, so that a language model's reading of such mail can be checked. */
const MONTH_NAMES = [
  anyOf('jan(?:uary)?, janvier, januar, enero', thai('มกรา(?:คม)?', 'ม.ค.')),
  anyOf('feb(?:r?uary)?, février, februar, febrero', thai('กุมภา(?:พันธ์)?', 'ก.พ.')),
  anyOf('mar(?:ch)?, mars, märz, marzo', thai('มีนา(?:คม)?', 'มี.ค.')),
  anyOf('apr(?:il)?, avril, abril', thai('เมษา(?:ยน)?', 'เม.ย.')),
  anyOf('may, mai, mayo', thai('พฤษภา(?:คม)?', 'พ.ค.')),
  anyOf('june?, juin, junio?', thai('มิถุนา(?:ยน)?', 'มิ.ย.')),
  anyOf('july?, juillet, juli, julio', thai('กรกฎา(?:คม)?', 'ก.ค.')),
  anyOf('aug(?:ust)?, août, agosto', thai('สิงหา(?:คม)?', 'ส.ค.')),
  anyOf('sep(?:t|tember)?, septi?embre', thai('กันยา(?:ยน)?', 'ก.ย.')),
  anyOf('oct(?:ober)?, octobre, oktober, octubre', thai('ตุลา(?:คม)?', 'ต.ค.')),
  anyOf('nov(?:ember)?, novi?embre', thai('พฤศจิกา(?:ยน)?', 'พ.ย.')),
  anyOf('dec(?:ember)?, décembre, dezember, diciembre', thai('ธันวา(?:คม)?', 'ธ.ค.')),
];

const weekday = (
  english: string,
  chinese: string,
  japanese: string,
  thaiName: string,
  thaiShort: string,
): string =>
  anyOf(
    english,
    raw`(?:星期|周|礼拜)[${chinese}], ${japanese}曜日?, (?<=\()[${japanese}${chinese}](?=[)・]), (?:วัน)?(?<!ทั้ง|หนึ่ง|ทุก|สอง|\d )${thaiName}, (?<![\u0e00-\u0e7f.])${thaiShort}\.(?= \d)`,
  );

const WEEKDAY_NAMES = [
  weekday('sun(?:day)?', '日天', '日', 'อาทิตย์', 'อา'),
  weekday('mon(?:day)?', '一', '月', 'จันทร์', 'จ'),
  weekday('tue(?:s|sday)?', '二', '火', 'อังคาร', 'อ'),
  weekday('wed(?:s|nesday)?', '三', '水', 'พุธ', 'พ'),
  weekday('thu(?:rs?|rsday)?', '四', '木', 'พฤหัส(?:บดี)?', 'พฤ'),
  weekday('fri(?:day)?', '五', '金', 'ศุกร์', 'ศ'),
  weekday('sat(?:urday)?', '六', '土', 'เสาร์', 'ส'),
];

const ORDINAL_WORDS = (
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth ' +
  'fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'
).split(' ');

export const MONTH = `(?:${MONTH_NAMES.join('|')})`;
/** Only between the marks of a date: 14.IV.2027. */
export const ROMAN_MONTHS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x', 'xi', 'xii'];
export const WEEKDAY = `(?:${WEEKDAY_NAMES.join('|')})`;
export const ORDINAL = anyOf(`(?:(?:twenty|thirty) )?(?:${ORDINAL_WORDS.join('|')}), thirtieth`);

/** What joins the two ends of a range. */
export const RANGE_WORD = anyOf(
  "to, till?, 'til, until, through(?: to)?, thru, s/d, bis",
  '-{1,2}>?, [~→], 起?至, 到, ー, から, より, (?:จน)?ถึง',
);

/** Days named by their distance from today. Earlier rows win. */
export const RELATIVE_DAYS: [words: string, days: number][] = [
  ['大后天', 3],
  [anyOf('(?:the )?day after tomorrow', '后天, 明后日, あさって, มะรืน(?:นี้)?'), 2],
  [anyOf('tomorrow, tmrw?', '明[天日晚], พรุ่งนี้'), 1],
  [anyOf('today, tonight, this evening', '今[天晚晩夜日], 本日, วันนี้, คืนนี้'), 0],
];

const MONTH_TESTS = MONTH_NAMES.map((source) => pattern(source));
const WEEKDAY_TESTS = WEEKDAY_NAMES.map((source) => pattern(source));

export function monthOf(words: string): number {
  return MONTH_TESTS.findIndex((test) => test.test(words)) + 1;
}

/** The weekday that the text names, from 0 for Sunday. */
export function weekdayIn(text: string): number | null {
  const index = WEEKDAY_TESTS.findIndex((test) => test.test(text));
  return index < 0 ? null : index;
}

export function ordinalOf(words: string): number {
  if (words === 'thirtieth') return 30;
  const tens = /^twenty/.test(words) ? 20 : /^thirty/.test(words) ? 30 : 0;
  return tens + ORDINAL_WORDS.findIndex((word) => words.endsWith(word)) + 1;
}
