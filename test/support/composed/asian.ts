import type { Day, Language, Line, Pick } from './parts.js';

const HAN = '零 一 二 三 四 五 六 七 八 九 十'.split(' ');
const han = (n: number): string =>
  n <= 10 ? HAN[n]! : `${n < 20 ? '' : HAN[Math.floor(n / 10)]}十${n % 10 ? HAN[n % 10] : ''}`;
const counting = (n: number) => (n === 2 ? '两' : han(n));

type LineForm = (count: number, type: string) => string;

function listed(
  pick: Pick,
  lines: Line[],
  types: Record<string, string[]>,
  forms: LineForm[],
  joints: string[],
) {
  const form = pick(forms);
  return lines.map(([code, count]) => form(count, pick(types[code]!))).join(pick(joints));
}

const CHINESE_DAYS: ((day: Day) => string)[] = [
  ({ m, d }) => `${m}月${d}日`,
  ({ m, d }) => `${m}月${d}号`,
  ({ m, d }) => `${m}月${d}`,
  ({ m, d }) => `2027年${m}月${d}日`,
  ({ m, d }) => `27年${m}月${d}日`,
  ({ m, d }) => `民國116年${m}月${d}日`,
  ({ m, d }) => `${han(m)}月${han(d)}号`,
  ({ m, d }) => `${m}/${d}`,
  ({ m, d }) => `${m}.${d}`,
  ({ m, d }) => `2027.${m}.${d}`,
  ({ mm, dd }) => `116/${mm}/${dd}`,
  ({ iso }) => iso,
  ({ m, d, weekday }) => `${m}月${d}日（周${'日一二三四五六'[weekday]}）`,
];

export const chinese: Language = {
  asks: ['请预订', '麻烦订', '新单：', '請預訂', '订房单'],
  separators: ['，', '，', ' ', '\n', '；', '。', ' / ', '、'],
  day: (pick) => pick(CHINESE_DAYS),
  stay(pick, { from, to, nights }) {
    const day = pick(CHINESE_DAYS);
    const [a, b] = [day(from), day(to)];
    const length = pick([
      `${nights}晚`,
      `住${counting(nights)}晚`,
      `共${nights}晚`,
      `${nights + 1}天${nights}晚`,
    ]);
    const end = pick(from.m === to.m ? [b, `${to.d}日`, `${to.d}号`] : [b]);
    return pick([
      [`${a}${pick(['至', '到', '-', '~'])}${end}`],
      [`${a}至${end}`, length],
      [`${a}入住`, `${end}${pick(['退房', '离店'])}`],
      [`${a}${pick(['进', '入'])}${end}${pick(['出', '退'])}`],
      [`入住：${a}`, `退房：${b}`],
      [`入住${a}`, `离店${b}`, length],
      [`${a}入住`, length],
    ]);
  },
  rooms: (pick, lines) =>
    listed(
      pick,
      lines,
      {
        SGL: ['单人间', '單人房'],
        DBL: ['大床房', '大床'],
        TWN: ['标间', '双床房', '雙床房'],
        TRP: ['三人间', '三人房'],
        STE: ['套房'],
      },
      [
        (count, type) => `${count}间${type}`,
        (count, type) => `${counting(count)}间${type}`,
        (count, type) => `${type}${count}间`,
        (count, type) => `${type}${counting(count)}間`,
        (count, type) => `${type} ${count} 间`,
        (count, type) => `${type}×${count}`,
        (count, type) => `${type}*${count}`,
        (count, type) => `${type}：${count}间`,
        (count, type) => `${count}${type}`,
        (count, type) => `${type}${count}`,
      ],
      ['，', '、', '+', ' ', '和', '\n', '加'],
    ),
  guests: (pick, count) =>
    pick([
      `${count}人`,
      `共${count}人`,
      `${count}位成人`,
      `人数：${count}`,
      `成人${count}`,
      `张三等${count}人`,
    ]),
  reference: (pick, code) => `${pick(['', '订单号', '订单号：', '團號 ', '预订编号：'])}${code}`,
  rate: (pick, rate) => pick([`每晚${rate}泰铢`, `房价${rate}`, `${rate}铢/间夜`, `协议价${rate}一间一晚`]),
  asides: [
    '含早',
    '双早',
    '客人张三',
    '客人李四',
    '航班CA979',
    '下午3点到',
    '电话13800000000',
    '无烟',
    '第2批',
    '二团',
    '12楼以上',
    '王五',
  ],
};

const JAPANESE_DAYS: ((day: Day) => string)[] = [
  ({ m, d }) => `${m}月${d}日`,
  ({ m, d }) => `2027年${m}月${d}日`,
  ({ m, d }) => `令和9年${m}月${d}日`,
  ({ m, d }) => `R9.${m}.${d}`,
  ({ m, d }) => `${m}/${d}`,
  ({ mm, dd }) => `2027/${mm}/${dd}`,
  ({ m, d, weekday }) => `${m}月${d}日（${'日月火水木金土'[weekday]}）`,
  ({ m, d, weekday }) => `${m}/${d}(${'日月火水木金土'[weekday]})`,
];

export const japanese: Language = {
  asks: ['予約をお願いします。', '新規予約をお願いいたします。', '下記の手配をお願いします。'],
  separators: ['、', '　', '\n', '\n・', '／', '。'],
  day: (pick) => pick(JAPANESE_DAYS),
  stay(pick, { from, to, nights }) {
    const day = pick(JAPANESE_DAYS);
    const [a, b] = [day(from), day(to)];
    const length = pick([`${nights}泊`, `${nights}泊${nights + 1}日`, `泊数：${nights}`]);
    const end = pick(from.m === to.m ? [b, `${to.d}日`] : [b]);
    return pick([
      [`${a}～${end}`],
      [`${a}から${end}まで`, length],
      [`${a}${pick(['から', 'より'])}${nights}泊`],
      [`${a}チェックイン`, `${end}チェックアウト`],
      [`${a}IN`, `${b}OUT`],
      [`チェックイン：${a}`, `チェックアウト：${b}`],
      [`宿泊日：${a}`, length],
    ]);
  },
  rooms: (pick, lines) =>
    listed(
      pick,
      lines,
      {
        SGL: ['シングル'],
        DBL: ['ダブル', 'ダブルルーム'],
        TWN: ['ツイン', 'ツインルーム'],
        TRP: ['トリプル'],
        STE: ['スイート'],
      },
      [
        (count, type) => `${type}${count}室`,
        (count, type) => `${type}\u3000${count}室`,
        (count, type) => `${type}を${count}部屋`,
        (count, type) => `${type}×${count}`,
        (count, type) => `${type}：${count}`,
        (count, type) => `${type}（禁煙）${count}室`,
        (count, type) => `${type}${count}`,
      ],
      ['、', '・', '＋', '　', 'と', '\n'],
    ),
  guests: (pick, count) =>
    pick([`${count}名`, `大人${count}名`, `計${count}名様`, `人数：${count}`, `大人${count}`]),
  reference: (pick, code) => `${pick(['', '予約番号', '予約番号：', '手配番号 '])}${code}`,
  rate: (pick, rate) => pick([`1泊${rate}バーツ`, `料金：${rate}バーツ`, `1室1泊${rate}バーツ`]),
  asides: [
    '朝食付き',
    '禁煙',
    '青山 一郎 様',
    'JL717便',
    '15時到着予定',
    '25:00着',
    '第2班',
    '2号車',
    '客室1',
  ],
};

const THAI_MONTHS =
  'มกราคม กุมภาพันธ์ มีนาคม เมษายน พฤษภาคม มิถุนายน กรกฎาคม สิงหาคม กันยายน ตุลาคม พฤศจิกายน ธันวาคม'.split(' ');
const THAI_SHORT = 'ม.ค. ก.พ. มี.ค. เม.ย. พ.ค. มิ.ย. ก.ค. ส.ค. ก.ย. ต.ค. พ.ย. ธ.ค.'.split(' ');
const THAI_NUMBERS = 'ศูนย์ หนึ่ง สอง สาม สี่ ห้า หก เจ็ด แปด เก้า สิบ'.split(' ');

const THAI_DAYS: ((day: Day) => string)[] = [
  ({ m, d }) => `${d} ${THAI_MONTHS[m - 1]}`,
  ({ m, d }) => `${d} ${THAI_MONTHS[m - 1]} 2570`,
  ({ m, d }) => `${d} ${THAI_MONTHS[m - 1]} พ.ศ. 2570`,
  ({ m, d }) => `${d} ${THAI_SHORT[m - 1]}`,
  ({ m, d }) => `${d} ${THAI_SHORT[m - 1]} 70`,
  ({ m, d }) => `${d}${THAI_SHORT[m - 1]}70`,
  ({ m, d }) => `${d}/${m}/70`,
  ({ mm, dd }) => `${dd}/${mm}/2570`,
];

export const thai: Language = {
  asks: ['ขอจอง', 'ขอจองห้องพักค่ะ', 'รบกวนจองห้องพักดังนี้'],
  separators: [' ', ' ', '\n', ' / ', ', '],
  day: (pick) => pick(THAI_DAYS),
  stay(pick, { from, to, nights }) {
    const day = pick(THAI_DAYS);
    const [a, b] = [day(from), day(to)];
    const length = pick([`${nights} คืน`, `จำนวน ${nights} คืน`, `${nights + 1} วัน ${nights} คืน`]);
    const start = pick(from.m === to.m ? [a, String(from.d)] : [a]);
    return pick([
      [`${pick(['', 'วันที่ '])}${start}-${b}`],
      [`ตั้งแต่วันที่ ${start} ถึง ${b}`, length],
      [`เช็คอิน ${a}`, `เช็คเอาท์ ${b}`],
      [`เข้า ${a}`, `ออก ${b}`],
      [`เข้าพักวันที่ ${a}`, length],
    ]);
  },
  rooms: (pick, lines) =>
    listed(
      pick,
      lines,
      {
        SGL: ['ห้องเดี่ยว', 'SGL'],
        DBL: ['ห้องดับเบิล', 'DBL'],
        TWN: ['ห้องเตียงคู่', 'ทวิน', 'Twin'],
        TRP: ['ห้องทริปเปิล'],
        STE: ['ห้องสวีท'],
      },
      [
        (count, type) => `${type} ${count} ห้อง`,
        (count, type) => `${type} จำนวน ${count} ห้อง`,
        (count, type) => `${type}${THAI_NUMBERS[count] ?? count}ห้อง`,
        (count, type) => `${type} ${count}`,
        (count, type) => `${type}ให้ลูกค้า ${count} ห้อง`,
      ],
      [' ', ' และ', ' + ', '\n', ' กับ'],
    ),
  guests: (pick, count) => pick([`${count} ท่าน`, `ผู้ใหญ่ ${count} คน`, `ผู้ใหญ่ ${count}`]),
  reference: (pick, code) => `${pick(['', 'เลขที่การจอง ', 'รหัสจอง: '])}${code}`,
  rate: (pick, rate) => pick([`คืนละ ${rate} บาท`, `ราคา ${rate} บาทต่อคืน`]),
  asides: ['รวมอาหารเช้า', 'คุณสมชาย', 'ถึงเวลา 14.30 น.', 'โทร 081-555-0142', 'ชั้น 12', 'รุ่นที่ 2'],
};
