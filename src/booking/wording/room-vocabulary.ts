import { anyOf, pattern, raw } from './patterns.js';

export const TRADE_CODES = ['SGL', 'DBL', 'TWN', 'TRP', 'STE'] as const;
export type TradeCode = (typeof TRADE_CODES)[number];

export const SUITE = anyOf(
  `suites?, stes?`,
  `套[房间], (?<=行政|豪华|商务|家庭)套(?!餐), ス[イィ]ート, สวีท, (?<=ห้อง)ชุด`,
);

/** Real kinds of room that no trade code covers: only a hotel's own table can place them. */
export const OTHER_KINDS = {
  villa: anyOf('villas?', '别墅, ヴィラ, วิลล่า'),
  bungalow: anyOf('bungalows?, bglws?, bgls?', 'バンガロー, บังกะโล'),
  cottage: anyOf('cottages?', 'コテージ'),
  chalet: anyOf('chalets?'),
  cabana: anyOf('cabanas?'),
  cabin: anyOf('(?<!(?:deck|cockpit).{0,8})cabins?(?! crew)'),
  treeHouse: anyOf('tree houses?'),
  penthouse: anyOf('penthouses?'),
  apartment: anyOf('(?<!(?:single|double|twin|triple) )apartments?(?! (?:single|double|twin|triple))'),
  studio: anyOf('studios?'),
  dormitory: anyOf('dorm(?:itory|itories|s)?'),
  quad: anyOf('quad(?:ruple)?s?', '[四4]人[房间], フォース'),
  tatami: anyOf('(?:tatami|japanese(?: style)?)(?= rooms?)', '榻榻米, 日式(?=房), 和室(?![友内外])'),
  halfTatami: anyOf('', '和洋室'),
  family: anyOf('family(?= rooms?)', '家庭[房间], 亲子[房间], ファミリー(?=ルーム), แฟมิลี่, (?<=ห้อง)ครอบครัว'),
};

/** Words for kinds of room, and the trade codes that each can mean. Earlier rows win. */
export const ROOM_KINDS: { words: string; codes: TradeCode[] }[] = [
  { codes: [], words: `(?:${Object.values(OTHER_KINDS).join('|')})` },
  {
    codes: ['TWN'],
    words: anyOf(
      raw`twin bed(?:ded|s)?, twinn?s?, twns?, twn?b, (?<=\d\s?)t/?w, ^t/?w$, (?<=with\s|\()(?:two|2) beds,
       (?:two|2) (?:single|separate|twin|double|queen) beds,
       (?:two|2) bedded, (?<!(?:three|four|3|4)\s)separate beds, (?:two|2) beds separate`,
      `双[人床]?标准?[间房], 标准?双人?床?[间房]?, 双人双床[间房]?, 双床[间房]?, 标准?间, 标准?房, 两张(?:单人|小)?床, 双标[间房]?, (?<=\\d)标(?!准), (?<=[景级华])标(?=\\d|$), ^标(?=$|[\\dx*:\\s]), 两小床, ツイン,
       เตียงคู่, เตียงแฝด, ทวิน, (?:สอง|2 )เตียง(?!เสริม)`,
    ),
  },
  {
    codes: ['DBL'],
    words: anyOf(
      `doubles?, d[ou]b{1,2}les?(?= rooms?), dble?s?, dbl?b, (?<=\\d\\s?)d/?b, ^d/?b$, (?:king|queen)s?(?: sized?)?(?: bed(?:ded)?)?, matrimonial`,
      `(?:标准|双人)?大床[间房]?, 一大床, (?<=标\\d\\d?)大(?![人床]), (?<=\\d)大(?=\\d\\d?[单标]), ^大$, ダブル, タ\u3099フ\u3099ル, キング(?=ルーム|ベッド), (?<=クラブ|デラックス|スーペリア|スタンダード|ビュー|[のム])キング, เตียงใหญ่, ดับเบิ้?ล, เตียงคิง(?:ไซส์)?`,
    ),
  },
  {
    codes: ['TRP'],
    words: anyOf(
      `tripp?(?:le|el)s?, trpl?s?, tpls?`,
      `[三3]人[间房], 三床[间房], トリプル, ทริ[ปพ]เปิ้?ล, (?:สาม|3 )เตียง`,
    ),
  },
  { codes: ['STE'], words: SUITE },
  { codes: ['DBL', 'TWN'], words: anyOf('', `双人[间房], [两二2]人[间房], (?<=ห้อง(?:พัก)?)คู่`) },
  { codes: ['SGL', 'DBL'], words: anyOf('', `เตียงเดี่ยว`) },
  {
    codes: ['SGL'],
    words: anyOf(
      `sing(?:le|el)s?, sgls?, sngl?, sgl?b, (?<=\\d\\s?)s/?g, ^s/?g$`,
      `单人[间房], (?<=^|\\s)单人(?=$|[:\\s]), (?<=[准级华务景])单人, 单人(?= (?:[x*] \\d|\\d\\d? [间室])), 单间, (?<=[标大]\\+?\\d\\d?)单(?![早人号位价程独]), ^单$, シングル, シンク\u3099ル, (?<=ห้อง(?:พัก)?)เดี่ยว, ซิงเกิ้?ล`,
    ),
  },
];

export const ANY_KIND = `(?:${ROOM_KINDS.map(({ words }) => words).join('|')})`;
export const ROOM_KIND = pattern(ANY_KIND);

/**
 * What tells rooms of one kind apart. Earlier rows win. The `plain` words can only mean a room's quality;
 * the `loose` ones do so in a hotel whose room types have it.
 */
export const QUALITIES: Record<string, { plain?: string; loose?: string }> = {
  standard: { plain: anyOf('standard, std', '标准, スタンダード, สแตนดาร์ด, มาตรฐาน') },
  superior: { plain: anyOf('superior, sup', '高级, スーペリア, ซู[พป]ีเรีย(?:ร์)?') },
  deluxe: { plain: anyOf('deluxe, de luxe, dlx', '豪华, デラックス, ดีลักซ์') },
  executive: {
    plain: anyOf('executive, exec, club', '行政, エグゼクティブ'),
    loose: anyOf('', 'クラブ, คลับ'),
  },
  premier: { plain: anyOf('premier, premium', 'プレミアム?'), loose: anyOf('', 'พรีเมี(?:ยร์|ยม)') },
  junior: { plain: anyOf('junior, jr', 'ジュニア'), loose: anyOf('jnr', 'จูเนียร์') },
  grand: { loose: anyOf('grand', 'グランド, แกรนด์') },
  economy: { loose: anyOf('economy, budget', '经济, エコノミー') },
  presidential: { plain: anyOf('presidential(?= suite)', '总统(?=套)') },
  royal: { plain: anyOf('(?:royal|imperial)(?= suite)') },
  family: { loose: anyOf('family, fam', '家庭, 亲子, ファミリー') },
  beachfront: {
    plain: anyOf('(?:sea|ocean|beach) front', 'オーシャンフロント, ビーチフロント, ริมหาด, ติดทะเล'),
    loose: anyOf('beach', '沙滩, 海滨, ビーチ'),
  },
  sea: {
    plain: anyOf('(?:sea|ocean) (?:view|facing)', '海景, (?:オーシャン|シー)ビュー, วิวทะเล, ซีวิว'),
    loose: anyOf('sea, ocean, s/?v, o/?v', 'オーシャン, 海侧, โอเชี่?ยน'),
  },
  poolAccess: { plain: anyOf('pool access', 'プールアクセス, พูลแอคเซส') },
  pool: { plain: anyOf('pool view', '池景, プールビュー, วิวสระ'), loose: anyOf('pool', '泳池, プール, พูล') },
  garden: {
    plain: anyOf('garden (?:view|access)', '园景, ガーデンビュー, วิวสวน'),
    loose: anyOf('garden, gdn, g/?v', '花园, ガーデン, การ์เด้น, สวน'),
  },
  river: { plain: anyOf('river view', '[江河]景, リバービュー, วิวแม่น้ำ'), loose: anyOf('river(?: side)?') },
  lake: { plain: anyOf('lake view', '湖景, レイクビュー'), loose: anyOf('lake(?: side)?') },
  city: { plain: anyOf('city view', '[城市]景, シティビュー, วิวเมือง'), loose: anyOf('city') },
  mountain: {
    plain: anyOf('mountain view', '山景, マウンテンビュー, วิวภูเขา'),
    loose: anyOf('mountain, hill(?: side)?', '山侧'),
  },
  harbour: {
    plain: anyOf('(?:harbou?r|marina|bay) view', '[港湾]景, (?:ハーバー|マリーナ|ベイ)ビュー, วิวอ่าว'),
    loose: anyOf('harbou?r, marina, bay'),
  },
  balcony: { plain: anyOf('balcony', '阳台, バルコニー, ระเบียง'), loose: anyOf('balc') },
  terrace: { plain: anyOf('', '露台'), loose: anyOf('terrace', 'テラス, เทอเรส') },
  courtyard: { loose: anyOf('courtyard', '庭院, コートヤード') },
  corner: { loose: anyOf('corner', '转角, コーナー') },
  loft: { loose: anyOf('lofts?', '阁楼, 复式, ロフト, ลอฟท์') },
  business: { loose: anyOf('business', '商务, ビジネス') },
  oneBedroom: {
    loose: anyOf(
      '(?:one|1) (?:bedroom|bdrm|br)',
      '[一1单][卧居]室?, (?:1|ワン)ベッドルーム, (?:1|หนึ่ง) ห้องนอน',
    ),
  },
  twoBedrooms: {
    loose: anyOf(
      '(?:two|2) (?:bedroom|bdrm|br)',
      '[两二2双][卧居]室?, (?:2|ツー)ベッドルーム, (?:2|สอง) ห้องนอน',
    ),
  },
  threeBedrooms: {
    loose: anyOf('(?:three|3) (?:bedroom|bdrm|br)', '[三3][卧居]室?, 3ベッドルーム, (?:3|สาม) ห้องนอน'),
  },
  nonSmoking: { loose: anyOf('non? smoking', '禁烟, 无烟, ปลอดบุหรี่') },
  smoking: { loose: anyOf('(?<!non? )smoking', '喫烟, 吸烟') },
};

export const ANY_GRADE = `(?:${Object.values(QUALITIES)
  .flatMap(({ plain }) => plain ?? [])
  .join('|')})`;

export const ROOM_NOUN = anyOf(
  '(?:bed|guest)?rooms?, rms?, units?',
  '客房, 房间?, ルーム, お?部屋, ห้อง(?:พัก)?',
);

/** Phrases that use a room word and name no room. */
export const NOT_A_ROOM = pattern(
  anyOf(
    raw`(?:single|double|twin|triple|sgl|dbl) (?:use|occupancy|occ|supplement|supp?l?|entry), double (?:check|book|charg|confirm)[a-z]*,
   twin (?:towers?|peaks|lakes?|oaks|(?:grand)?(?:daughters|sons|children)|sisters?|brothers?|boys|girls|babies|nieces|nephews|stroller|pram), en suites?, (?:three|3|four|4) single beds, (?:a\s)?single (?:invoice|bill|payment|folio|booking|reservation|night|travell?er|guest|person|lady|parent|mother|father|mum|mom|dad),
   (?:mrs?|ms|miss|dr)\.?\s(?:[a-z]+\s)?(?:king|queen|villa), (?:king|queen)'?s?\s(?:street|st|road|rd|power|sirikit),
   (?:meeting|conference|function|dining|breakfast|luggage|storage|ball) rooms?`,
    '单房差, 会议室, の?シングル(?:ユース|利用)',
  ),
  'g',
);
