import { fold } from './fold.js';
import { cue, raw } from './patterns.js';

/** What a form's label or a column's heading can mean, and a wording of it that the line readers know. */
const LABELS = {
  ignored: cue(
    raw`flights?, flt, passport, birth, born, dob, cvv, cvc, rate (?:id|code|name|plan), commission, card(?: no| number)?$, exp(?:\.| date)?$, ages? of, phone, tel, mobile, fax, e mail, address, nationality, gender, sex, policy, deadline, cut off,
     issued?, (?:names?|list) due, expiry, expires, time, created, booked on, (?:payout|payment|due|option|release|print|invoice) date, (?:booking|order|request|voucher) date, attn, contact, shar(?:ing|es?) with, agent name, booked by`,
    '承认日, 受付日, 申请者, 予约者, วันที่ออก(?=เอกสาร), (?:订[购購]|下单|发单|制表|填[写表])(?:日期?|时间), 期限, 拼音, 英文姓?名, フリガナ, ローマ字, 航班, 护照, 出生, 生日, 电话, 手机, 邮箱, 地址, 国籍, 性别, 政策, 截止, 证件, 联系, 生年月日, 担当, 便名, [着発]便, เที่ยวบิน, ออก(?:เอกสาร|ใบ|เมื่อ), กำหนดชำระ, โทร, หนังสือเดินทาง',
  ),
  room_no: cue(
    raw`(?:room|rm)\.? (?:no|nr|number|#)`,
    '房号, 房次, 房间[编序]?号, 分房, 部屋番号, ห้องที่, (?:เลขที่|หมายเลข)ห้อง',
  ),
  group_code: cue(
    '(?:tour|group|grp|series|block) (?:code|no|number|id|ref)',
    '团队?编?号, ツアー(?:コード|番号), รหัส(?:ทัวร์|กรุ๊ป)',
  ),
  confirmation: cue(
    '(?:confirmation|conf|hotel|your|payment|bank|invoice)\\.? (?:no|number|ref(?:erence)?), ^confirmation$',
    '确认号',
  ),
  reference: cue(
    raw`ref(?:erence)?, locator$, (?:booking|reservation|res|bkg|order|voucher|file|request|requisition)\.? (?:no|number|id|code|#), ^(?:booking|voucher|file|order)$`,
    '(?:预订|预定|订单|订房|参考)编?号, 依頼 no, 单号, (?:予约|手配|管理|受付|注文|申込)番号, (?:เลขที่|หมายเลข|รหัส)(?:การ)?(?:จอง|อ้างอิง)',
  ),
  dates: cue(
    'in (?:/|&|and|-) (?:check )?out, arr(?:ival)? / dep(?:arture)?, dates, period, stay$(?<!(?:of|for|the|total) stay)',
    '入住?/?(?:离|退房), 期间, 日程, 住宿日期, 住离',
  ),
  room_nights: cue('room nights', '间夜'),
  rate: cue(
    '(?<!total (?:room )?)(?:rates?|price)(?! \\(incl), tariff, unit (?:thb|baht|usd), per night, (?:thb|baht|usd|nett?|cost) (?:/ r(?:oo)?m )?/ (?:night|nt|r(?:oo)?m), nightly',
    '(?<!总|合计)(?:房价|单价|价格|料金|(?:结算|协议|合约)价), 每晚, ^1室1泊$, ราคา(?!รวม)',
  ),
  nights: cue(
    '(?<!first |last |total for \\d )nights?, nts, los, length of stay, duration',
    '[晚泊夜天]数, ^[晚泊]$, 几晚, คืน$',
  ),
  arrival: cue(
    raw`check in, first night, arrival, arriv(?:es?|ing), arr, c/in, ^entr(?:y|ance)(?: date)?$, ^start of stay, ^(?:service|stay|date) (?:from|start), c/?i, ^(?:date |day |hotel )?in(?: date)?$, ^start(?: date)?$`,
    '^起日?$, 入[館馆], 进房, 住房日, 入住(?![人客者旅]), 抵[店达], 到[店达], 进店, チェックイン, 到着, 宿泊日, เช็?[คก] อิน, วัน(?:ที่)?เข้า, ^เข้า$',
  ),
  departure: cue(
    raw`check out, departure, depart(?:s|ing)?, ^exit(?: date)?$, ^end of stay, ^(?:service|stay|date) (?:to|until|end), ^leav(?:ing|es?)(?: on)?$, you leave, dep, c/?o, c/out, ^(?:date |day |hotel )?out(?: date)?$, ^(?:until|end(?: date)?)$`,
    '^迄日?$, 退[館馆], 出店, วันคืนห้อง, 退房, 离[店开], チェックアウト, 出発, เช็?[คก] เอ, วัน(?:ที่)?ออก, ^ออก$',
  ),
  rooms: cue(
    raw`rooms, rms, q'?ty, quantity, units, (?:no|number|#)\.? of room, room count, ^(?:count|nbr|required|needed|requested)$, ^how many\??$`,
    'กี่ห้อง, 房间?数, 房量, 间数, (?:预订|需求|用房)[量数], 数量, 室数, 部屋数, ^[室间]$, จำนวน\\s?\\(?ห้อง, ^จำนวน$',
  ),
  room_type: cue(
    '(?:room|rm|bed) (?:type|cat(?:egory)?), type of room, ^which room(?!s), ^(?:type|category|accommodation|bedding)$',
    '房型, 房间类型, 房类, タイプ, (?:ประเภท|แบบ|ชนิด)ห้อง',
  ),
  room: cue(raw`^(?:room|rm)(?:\(s\))?$`, '^(?:房间|用房|客房|お?部屋|ห้อง(?:พัก)?)$'),
  adults: cue('adults?, adt', '成人, 大人, ผู้ใหญ่'),
  children: cue('child(?:ren)?, chd, kids', '儿童, 小孩, 子供, เด็ก'),
  hotel: cue('^(?:hotel|property)(?: name)?$', '^(?:酒店|饭店|ホテル)名?称?$, ^โรงแรม$'),
  name_part: cue('^(?:(?:first|last|given|family) name|surname|forename)s?$', '^[姓名]$'),
  name: cue(
    raw`^(?:(?:guest|pax|passenger|client|customer|lead|full)s?'? ){0,2}names?(?:\(s\))?(?: \d)?$, ^(?:lead |main )?(?:guest|passenger|client|travell?er)(?: \d)?$, ^(?:who|holder|occupants?)$`,
    '姓名, ^(?:客人|旅客)[\\d一二三]?$, 旅客代表, 入住人(?!数), 住客, 氏名, お名前, 宿泊者名?$, 代表者, ^ชื่อ, ^ผู้เข้าพัก',
  ),
  guests: cue('pax, guests, persons, people, occupancy', '人数, ^人[员員]$, ผู้พัก, จำนวน(?:ผู้เข้าพัก|คน)'),
  total: cue(
    '^cost$, collect from guest, net rate, rate(?= \\(incl), (?:sub)?total, amount, amt',
    '总[价额计], 金额, [合小]计, เป็นเงิน, ยอด, รวม',
  ),
  payer: cue(
    'payer, payment(?: by| method| terms)?$, bill(?:ing)?(?: to)?$',
    '付款方式?, 结算, 支払, การชำระ',
  ),
  guarantee: cue('guaranteed?', '担保'),
  action: cue('^(?:action|status|request(?: type)?)$', '^(?:操作|状态|类型|区分|ステータス|สถานะ)$'),
  date: cue('^date$', '^(?:日期|日付|วันที่)$'),
};

export type Label = keyof typeof LABELS;

const WORDING: Partial<Record<Label, string>> = {
  reference: 'ref',
  group_code: 'tour code',
  arrival: 'check-in',
  departure: 'check-out',
  room_nights: 'room nights',
  room_type: 'room type',
  room_no: 'room no',
};

const MAX_LABEL_LENGTH = 44;
const MAX_LABEL_WORDS = 6;
const DECORATION = /^[\s*•・■□●◆◇▼○[【〔(#>-]+|[\s*:.\]】〕]+$/g;

export function labelOf(words: string): Label | null {
  if (words.length > MAX_LABEL_LENGTH) return null;
  const text = fold(words.replace(/(?<=[A-Za-z][a-z])(?=[A-Z])/g, ' ')).replace(DECORATION, '');
  if (
    text === '' ||
    /\d\d|\d(?!泊[料あ]|室1泊|泊$).|[\u3040-\u9fff][,。、]/.test(text) ||
    text.split(/\s+/).length > MAX_LABEL_WORDS
  )
    return null;
  const label = (Object.keys(LABELS) as Label[]).find((name) => LABELS[name].test(text)) ?? null;
  // 入住时间 is a date as often as a time.
  return label === 'ignored' && /^check.?(?:in|out) date/.test(text)
    ? labelOf(text.replace(/time/, ''))
    : label;
}

export function wordingOf(label: Label): string {
  return WORDING[label] ?? label;
}
