import { NUMBER, numberOf } from './numbers.js';
import { anyOf, blankOut, byStart, matchesOf, pattern, raw, spanOf } from './patterns.js';
import type { Span } from './patterns.js';

export type QuantityKind =
  'nights' | 'room_nights' | 'adults' | 'children' | 'guests' | 'extra_beds' | 'child_age';

export interface Quantity extends Span {
  kind: QuantityKind;
  value: number;
}

const N = `(?<n>${NUMBER})`;
const N_OR_ONE = `(?<n>${NUMBER}|${anyOf('an?, another')})`;
const MORE = `(?:${anyOf('more, extra, additional, further, fewer, less, consecutive, single')}\\s)?`;
/** Between a label and its value. */
export const LABEL_END = raw`(?:\(s\))?[\s.]{0,3}(?:[:=】\]]|(?<=how many [a-z]{4,8})\?|\.{2,60})[\s:]{0,40}`;

const ARROW = raw`\s?(?:->|=>|→)\s?`;
const NIGHT = anyOf('nights?, nites?, nts?, ngts?', '个?晚上?, 晩, 泊, 夜, คืน(?!ห้อง|เงิน)');
const ADULT = anyOf(
  'adults?, grown ups?, adts?, adl?s?(?! hoc)',
  raw`[位个名]?(?:成年?人|大人)(?!\d(?![\d儿小位个名])), (?<!标\d\d?)大(?![床人寿壽阪学厦连]|\d\d?[单标])`,
);
const CHILD = anyOf(
  'child(?:ren)?, kids?, chd, chld, infants?',
  '[位个名]?(?:儿童|小孩|孩子|小朋友), (?<=[大░]\\s?\\S{1,2})小(?![时床姐])',
);
const GUEST = anyOf(
  'pax, persons?, people, guests?, ppl, travell?ers, passengers, of us, (?:of our (?:[a-z]+ )?)?(?:staff|colleagues|employees|engineers|delegates|crew|faculty|attorneys|lawyers|managers|officers|auditors)',
  '[位名人](?![间房]), 个人, ท่าน, คน',
);
const TITLED_GUEST = raw`(?<!(?:and|&)\s)\b(?:mrs?|ms|miss|dr)\.?(?:\s[a-z]+){1,3}`;
const EXTRA_BED = anyOf('extra beds?, eb, rollaways?(?: beds?)?', '张?加床, エキストラベッド, เตียงเสริม');

const labelled = (latin: string, unspaced: string): string =>
  raw`${anyOf(latin, unspaced)}${LABEL_END}${N}(?!\s?(?:${ADULT}|${CHILD}|[/:]\d))`;

/** Earlier rows take their text away from later ones. A row without a number has a fixed value. */
const FORMS: [kind: QuantityKind, source: string, value?: number][] = [
  ['room_nights', raw`${N}\s?${anyOf('room nights?, rns?', '个?间夜, 个?房晚')}`],
  ['room_nights', raw`延べ${N}室`],
  ['room_nights', labelled('room nights', '间夜数?')],
  ['nights', raw`${NUMBER}\s?(?:days?|d|天|日|วัน)[\s/,&]{0,3}(?:and\s)?${N}\s?(?:${NIGHT}|n(?![a-z]))`],
  ['nights', raw`${N}\s?(?:${NIGHT}|n)[\s/]{0,3}${NUMBER}\s?(?:days?|d(?![a-z])|天|日|วัน)`],
  ['nights', raw`nights${LABEL_END}(?:a|one|1) week`, 7],
  ['nights', raw`(?<=${anyOf('nights?, nts', '[晚泊]数')}${LABEL_END}\d\d?${ARROW})${N}`],
  ['nights', labelled('(?<!(?:per|a|/) )nights?, nts, los', '[晚泊夜]数, 住宿天数, 入住天数, (?:จำนวน)?คืน')],
  [
    'nights',
    raw`(?<![第每]|\d{3}\s(?=a\s))${N_OR_ONE}[\s-]{0,2}${MORE}${NIGHT}(?!\s(?:flight|train|bus|market)|あたり|につき|\d食|ละ|大?[概约]?多少)`,
  ],
  ['nights', raw`(?<![a-z\d](?<!x))(?<n>\d\d?)\s?n(?![a-z\d/])`],
  ['nights', raw`(?<=[住续]|(?<![后顺])延)${N}天`],
  ['nights', anyOf('(?:day use|day room)(?! is not| not)', '钟点房, 日用房, デイユース'), 0],
  [
    'nights',
    anyOf(
      'overnight(?= (?:stay|room|accom|layover|stop)), (?<=(?:stay|stays|staying|an|room|one|░) )overnight(?! flight| train)',
      'คืนเดียว',
    ),
    1,
  ],
  [
    'nights',
    anyOf(
      '(?<=(?:for|stay|staying) (?:exactly )?)(?:a|one|1) week, (?:a|one|1) week(?= in (?:all|total))',
      '(?<=住)一(?:周|个?星期)',
    ),
    7,
  ],
  [
    'nights',
    anyOf('(?<=(?:for|stay|staying) )(?:(?:two|2) weeks|a fortnight)', '(?<=住)两(?:周|个?星期)'),
    14,
  ],
  ['child_age', raw`${anyOf('aged?s?')}:?\s?(?<n>1[0-7]|\d)(?!\d)(?:\s?(?:years?|yrs?)(?:\sold)?)?`],
  ['child_age', raw`(?<=░\s?(?:and|&)\s?)(?<n>1[0-7]|\d)(?=\s?(?:[).,;]|years|$))`],
  [
    'child_age',
    raw`(?<!\d)(?<n>1[0-7]|\d)[\s-]?${anyOf('(?:years?|yrs?) old, y/?o, yrs', '周?岁, [歳才], ขวบ')}`,
  ],
  ['child_age', raw`(?<=(?:child|chd|mstr)[^(]{0,30}\()(?<n>1[0-7]|\d)\s?years?(?=\))`],
  ['extra_beds', labelled('extra beds?', '加床')],
  ['extra_beds', raw`${N_OR_ONE}\s?x?\s?${EXTRA_BED}`],
  ['extra_beds', raw`(?:加床|เตียงเสริม)\s?${N}\s?(?:张|เตียง)?`],
  ['extra_beds', raw`加${N}张床`],
  ['guests', raw`(?<![\d.])(?<n>\d\d?)\s?\+\s?(?<staff>[1-3])\s?(?:${GUEST}|${ADULT}|全?成人|t/?l(?![a-z]))`],
  [
    'guests',
    raw`(?<=^\s?|${anyOf('pax, guests', '人数')}[\s:】]{1,12})(?<n>[1-9]\d)\s?\+\s?(?<staff>[1-3])(?=\s*$)`,
  ],
  [
    'guests',
    raw`(?<=${TITLED_GUEST}\s?)(?<besides>\+\s?)(?<n>\d\d?)(?:\s?${GUEST}|(?=\s?(?:$|[(,.](?!\d))))`,
  ],
  ['guests', raw`(?<=様\s?)(?<besides>他|ほか)${N}名`],
  ['guests', raw`(?<besides>และผู้ติดตาม(?:อีก)?\s?)${N}\s?(?:ท่าน|คน)`],
  ['adults', raw`(?<![a-z\d])(?<n>\d\d?)a(?=\s?[+/]?\s?\d\d?c(?![a-z]))`],
  ['children', raw`(?<=░\s?[+/]?\s?)(?<n>\d\d?)c(?![a-z/.\d])`],
  ['adults', raw`${anyOf('(?:adults|guests|pax|persons|occupancy) (?:per|/) room')}\s?[:=>-]\s?${N}`],
  ['adults', raw`(?<=${anyOf('adults?, pax, guests', '成人数?, 大人, 人数')}${LABEL_END}\d\d?${ARROW})${N}`],
  ['adults', labelled('adults?', '成人数?, 大人')],
  ['children', labelled('(?<!/ )child(?:ren)?, kids', '儿童数?, 小孩, 子供')],
  ['guests', labelled('pax, guests, persons, occupancy', '人数, จำนวน(?:ผู้เข้าพัก|คน)')],
  ['adults', raw`(?<![\d位个名]\s?)(?:大人|成人|ผู้ใหญ่)\s?${N}(?!\s?[位个名]?[儿小])\s?(?:[位名人]|ท่าน|คน)?`],
  ['adults', raw`${N}\s?${ADULT}`],
  ['children', raw`(?<![\d位个名]\s?)(?:子供|子ども|小人|儿童|小孩|เด็ก)\s?${N}\s?(?:[位名人]|ท่าน|คน)`],
  ['children', raw`${N_OR_ONE}\s?${CHILD}`],
  ['guests', raw`${N}\s?${GUEST}`],
  ['guests', raw`(?:party|group|family)\sof\s${N}`],
  ['guests', raw`(?<=we\sare\s)${N}(?=[.,:]|$)`],
  ['guests', raw`(?<=一家)${N}口`],
];

const GROWN_UP = anyOf(
  'myself, me, my (?:wife|husband|partner|(?:mother|father|brother|sister)(?: in law)?|colleague|friend)',
  '我?(?:先生|太太|老公|老婆|爸爸|妈妈|媽媽), 我(?![们的])',
);
/** "Myself, my wife and my mother" is a head count too. */
const PARTY = pattern(raw`${GROWN_UP}(?:(?:,\sand\s|,\s?|\sand\s|,?还有|[、和])${GROWN_UP}){2,9}`, 'g');
const MEMBER = pattern(GROWN_UP, 'g');

const READERS = FORMS.map(([kind, source, value]) => ({ kind, value, test: pattern(source, 'g') }));
const MAY_HOLD_QUANTITY = pattern(`${NUMBER}|night|week|day|bed|child|kid|infant|my\\s|我|房|ユース|คืน`);

/** Nights, guests and beds in one folded line whose dates and money are blanked out. */
export function findQuantities(line: string): Quantity[] {
  if (!MAY_HOLD_QUANTITY.test(line)) return [];
  let rest = line;
  const quantities = READERS.flatMap(({ kind, value, test }) => {
    const found = matchesOf(test, rest).map((match) => ({
      ...spanOf(match),
      kind,
      value:
        value ??
        numberOf(match.groups?.n ?? '') + Number(match.groups?.staff ?? 0) + (match.groups?.besides ? 1 : 0),
    }));
    if (found.length > 0) rest = blankOut(rest, found);
    return found;
  });
  for (const match of matchesOf(PARTY, rest)) {
    quantities.push({ ...spanOf(match), kind: 'guests', value: matchesOf(MEMBER, match[0]).length });
  }
  // Four digits are a year or a price.
  return quantities.filter(({ value }) => value < 1000).sort(byStart);
}
