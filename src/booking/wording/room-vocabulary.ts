import { anyOf, pattern, raw } from './patterns.js';

export const TRADE_CODES = ['SGL', 'DBL', 'TWN', 'TRP', 'STE'] as const;
export type TradeCode = (typeof TRADE_CODES)[number];

/** Words for kinds of room, and the trade codes that each can mean. Earlier rows win. */
export const ROOM_KINDS: { words: string; codes: TradeCode[] }[] = [
  {
    // Real kinds of room that no trade code covers: only a hotel's own table can place them.
    codes: [],
    words: anyOf(
      `(?:presidential|royal|penthouse|imperial) suites?, villas?, bungalows?, penthouses?, quad(?:ruple)?s?,
       dorm(?:itory|itories|s)?, studios?, chalets?, cabanas?, (?<!(?:deck|cockpit).{0,8})cabins?(?! crew), cottages?, (?<!(?:single|double|twin|triple) )apartments?(?! (?:single|double|twin|triple)), tree houses?,
       family(?= rooms?)`,
      `总统套[房间]?, 别墅, 家庭[房间], 亲子[房间], [四4]人[房间], 榻榻米, 和洋?室(?![友内外]), ヴィラ, コテージ, フォース,
       ファミリー(?=ルーム), วิลล่า, บังกะโล, แฟมิลี่, (?<=ห้อง)ครอบครัว`,
    ),
  },
  {
    codes: ['TWN'],
    words: anyOf(
      raw`twin bed(?:ded|s)?, twins?, twns?, twn?b, (?<=\d)t/?w, ^t/?w$, (?<=with\s|\()(?:two|2) beds,
       (?:two|2) (?:single|separate|twin|double|queen) beds,
       (?:two|2) bedded, (?<!(?:three|four|3|4)\s)separate beds, (?:two|2) beds separate`,
      `双[人床]?标准?[间房], 标准?双人?床?[间房]?, 双人双床[间房]?, 双床[间房]?, 标准?间, 标准?房, 两张(?:单人|小)?床, 双标[间房]?, (?<=\\d)标(?!准), ^标(?=$|[\\dx*:\\s]), 两小床, ツイン,
       เตียงคู่, เตียงแฝด, ทวิน, (?:สอง|2 )เตียง(?!เสริม)`,
    ),
  },
  {
    codes: ['DBL'],
    words: anyOf(
      `doubles?, dble?s?, dbl?b, (?<=\\d)d/?b, ^d/?b$, (?:king|queen)s?(?: sized?)?(?: bed(?:ded)?)?, matrimonial`,
      `(?:标准|双人)?大床[间房]?, 一大床, (?<=标\\d\\d?)大(?![人床]), (?<=\\d)大(?=\\d\\d?[单标]), ^大$, ダブル, タ\u3099フ\u3099ル, キング(?=ルーム|ベッド), เตียงใหญ่, ดับเบิ้?ล, เตียงคิง(?:ไซส์)?`,
    ),
  },
  {
    codes: ['TRP'],
    words: anyOf(
      `triples?, trpl?s?, tpls?`,
      `[三3]人[间房], 三床[间房], トリプル, ทริ[ปพ]เปิ้?ล, (?:สาม|3 )เตียง`,
    ),
  },
  { codes: ['STE'], words: anyOf(`suites?, stes?`, `套[房间], ス[イィ]ート, สวีท, (?<=ห้อง)ชุด`) },
  { codes: ['DBL', 'TWN'], words: anyOf('', `双人[间房], [两二2]人[间房], (?<=ห้อง(?:พัก)?)คู่`) },
  { codes: ['SGL', 'DBL'], words: anyOf('', `เตียงเดี่ยว`) },
  {
    codes: ['SGL'],
    words: anyOf(
      `singles?, sgls?, sngl?, sgl?b, (?<=\\d)s/?g, ^s/?g$`,
      `单人[间房], (?<=^|\\s)单人(?=$|[:\\s]), 单间, (?<=[标大]\\+?\\d\\d?)单(?![早人号位价程独]), ^单$, シングル, シンク\u3099ル, (?<=ห้อง(?:พัก)?)เดี่ยว, ซิงเกิ้?ล`,
    ),
  },
];

export const ANY_KIND = `(?:${ROOM_KINDS.map(({ words }) => words).join('|')})`;
export const ROOM_KIND = pattern(ANY_KIND);

/** Words that rank rooms of one kind. */
export const ROOM_GRADES = [
  anyOf('standard, std', '标准, スタンダード, สแตนดาร์ด, มาตรฐาน'),
  anyOf('superior, sup', '高级, スーペリア, ซู[พป]ีเรีย(?:ร์)?'),
  anyOf('deluxe, de luxe, dlx', '豪华, デラックス, ดีลักซ์'),
  anyOf('executive, exec, club', '行政, エグゼクティブ'),
  anyOf('premier, premium', 'プレミアム?'),
  anyOf('junior, jr', 'ジュニア'),
  anyOf('(?:sea|ocean) (?:view|front)', '海景, オーシャンビュー, วิวทะเล'),
  anyOf('(?:garden|pool|river|city|mountain) (?:view|access)', '[园江河山湖城]景'),
];

export const ROOM_NOUN = anyOf(
  '(?:bed|guest)?rooms?, rms?, units?',
  '客房, 房间?, ルーム, お?部屋, ห้อง(?:พัก)?',
);

/** Phrases that use a room word and name no room. */
export const NOT_A_ROOM = anyOf(
  raw`(?:single|double|twin|triple|sgl|dbl) (?:use|occupancy|occ|supplement|supp?l?|entry), double (?:check|book|charg|confirm)[a-z]*,
   twin (?:towers?|peaks|lakes?|oaks|(?:grand)?(?:daughters|sons|children)|sisters?|brothers?|boys|girls|babies|nieces|nephews|stroller|pram), en suites?, (?:three|3|four|4) single beds, (?:a\s)?single (?:invoice|bill|payment|folio|booking|reservation|night|travell?er|guest|person|lady|parent|mother|father|mum|mom|dad),
   (?:mrs?|ms|miss|dr)\.?\s(?:[a-z]+\s)?(?:king|queen|villa), (?:king|queen)'?s?\s(?:street|st|road|rd|power|sirikit),
   (?:meeting|conference|function|dining|breakfast|luggage|storage|ball) rooms?`,
  '单房差, 会议室, の?シングル(?:ユース|利用)',
);
