// An amendment of one of two known Orders: one or two changes, and words about what stays as it is.
import { chinese, japanese, thai } from './asian.js';
import { english } from './english.js';
import { type Code, type Day, dayAt, type Language, type Line, type Pick } from './parts.js';

const ORDERS: { reference: string; arrival: string; nights: number; lines: Line[] }[] = [
  { reference: 'HB-100', arrival: '2027-03-12', nights: 3, lines: [['TWN', 3]] },
  {
    reference: 'HB-200',
    arrival: '2027-04-10',
    nights: 4,
    lines: [
      ['DBL', 2],
      ['SGL', 1],
    ],
  },
];

/** Sentences with gaps in braces, for each kind of change. */
export interface Phrases {
  language: Language;
  opens: string[];
  stop: string;
  types: Record<Code, string>;
  rooms: (count: number, type: string) => string;
  nights: (count: number) => string;
  leavesLater: string[];
  leavesEarlier: string[];
  comesEarlier: string[];
  comesLater: string[];
  moves: string[];
  adds: string[];
  releases: string[];
  exchanges: string[];
  datesStay: string[];
  roomsStay: string[];
}

const s = (count: number) => (count === 1 ? '' : 's');

export const PHRASES: Phrases[] = [
  {
    language: english,
    opens: [
      'Booking {ref}: ',
      'Please amend {ref}. ',
      'Re our ref {ref}.\n',
      'AMEND {ref}\n',
      'About {ref} ({held}, {from} - {to}). ',
    ],
    stop: '. ',
    types: { SGL: 'single', DBL: 'double', TWN: 'twin', TRP: 'triple', STE: 'suite' },
    rooms: (count, type) => `${count} ${type}${s(count)}`,
    nights: (count) => `${count} night${s(count)}`,
    leavesLater: [
      'Please extend by {days}',
      'Please extend all rooms by {days}',
      'Please extend the {held} by {days}',
      'Please extend their stay until {newTo}',
      'Please change the check-out from {to} to {newTo}',
      'Check-out {newTo} instead of {to}',
      'They will stay {days} longer, leaving on {newTo}',
      'Please add {days} at the end',
      'Please make it {newNights} instead of {nights}',
      'Please extend from {nights} to {newNights}',
      'C/O now {newTo} (was {to})',
      'They are not leaving on {to} but on {newTo}',
      'Please add {days} for the {held}',
      'Please extend {days}, {newNights} in all',
    ],
    leavesEarlier: [
      'Please shorten the stay by {days}',
      'They will now check out on {newTo}',
      'Please cancel the last {days}',
      'Please reduce the stay to {newNights}',
      'Please change the departure to {newTo}, {days} less',
      'Please bring the check-out forward from {to} to {newTo}',
      'They leave {days} earlier',
    ],
    comesEarlier: [
      'Please change the check-in from {from} to {newFrom}',
      'They arrive {days} earlier, on {newFrom}',
      'Please add {days} at the start',
      'Please add {days} before, from {newFrom}',
      'Please bring the arrival forward by {days}, to {newFrom}',
      'Please extend by {days}, arriving {newFrom}',
      'New check-in {newFrom}, {newNights} in total',
      'Please add {days} in front',
    ],
    comesLater: [
      'They will arrive on {newFrom} instead of {from}, check-out unchanged',
      'Please cancel the first {days}',
      'Please shorten the stay by {days}, arriving {newFrom}',
      'Check-in is now {newFrom}, so {newNights}',
      'Please drop {days} at the beginning',
    ],
    moves: [
      'Please move it to {newFrom} - {newTo}',
      'Please change the dates from {from} - {to} to {newFrom} - {newTo}',
      'New dates: {newFrom} to {newTo} (were {from} to {to})',
      'Please postpone to {newFrom}, same number of nights',
      'They now arrive on {newFrom} for {nights}',
      'Not {from} - {to} but {newFrom} - {newTo} please',
    ],
    adds: [
      'Please add {some}',
      'We need {count} more {type} rooms',
      'Please add {some}, making {all}',
      'Please increase the {type}s to {after}',
      'Please add {some} to the {held}',
      '+{some} please',
      'Please change the rooms from {held} to {all}',
      'Please add {some}, {total} rooms in all',
      'On top of the {held} we also need {some}',
      'Rooms now: {all}',
    ],
    releases: [
      'Please release {some}',
      'Please cancel {some} and keep the rest',
      'Please cancel {count} of the {before} {type}s',
      'Please reduce the {type}s from {before} to {after}',
      'Please reduce by {some}, leaving {all}',
      '-{some} please, so {all}',
      'We now need only {all}',
      'Please take off {some}',
      'We had {held}; please drop {some}',
    ],
    exchanges: [
      'Please change {some} to {others}',
      'Please change {count} of the {type}s to {others}',
      '{others} instead of {some} please',
      'Please replace {some} with {others}, which makes {all}',
      'Please turn {count} of the {type}s into {others}, which leaves us with {all}',
      'Please cancel {some} and add {others}',
      'Please swap {some} for {others}, still {total} rooms',
    ],
    datesStay: ['Same dates', 'Dates unchanged ({from} - {to})', 'Still {nights}'],
    roomsStay: ['Rooms unchanged', 'Still {held}', 'The {held} stay as they are'],
  },
  {
    language: chinese,
    opens: ['订单{ref}，', '{ref} 请更改：', '關於{ref}（{held}，{from}至{to}）。'],
    stop: '，',
    types: { SGL: '单人间', DBL: '大床房', TWN: '标间', TRP: '三人间', STE: '套房' },
    rooms: (count, type) => `${type}${count}间`,
    nights: (count) => `${count}晚`,
    leavesLater: [
      '请续住{days}',
      '{held}都多住{days}',
      '退房由{to}改为{newTo}',
      '延住到{newTo}',
      '请加{days}，共{newNights}',
      '由{nights}改为{newNights}',
      '请续{held}{days}',
      '晚走{n}天',
    ],
    leavesEarlier: [
      '提前到{newTo}退房',
      '少住{days}，{newTo}退房',
      '最后{days}不住了',
      '改住{newNights}',
      '提前{n}天退房',
    ],
    comesEarlier: [
      '提前到{newFrom}入住，退房不变',
      '前面加{days}',
      '提前{n}天到，{newFrom}入住，退房不变',
      '多住{days}，改为{newFrom}入住',
      '往前加住{days}',
    ],
    comesLater: [
      '入住由{from}改为{newFrom}，退房不变',
      '取消前{days}',
      '少住{days}，{newFrom}才到',
      '头{days}不住了',
    ],
    moves: [
      '改为{newFrom}至{newTo}',
      '原{from}至{to}，现改到{newFrom}至{newTo}',
      '改期到{newFrom}入住，晚数不变',
      '改成{newFrom}入住{nights}',
    ],
    adds: [
      '请加订{some}',
      '再加{some}，共{all}',
      '{type}增加到{after}间',
      '原订{held}，现增加{some}',
      '由{held}改为{all}',
      '加{some}，合计{total}间',
    ],
    releases: [
      '请减{some}',
      '取消{some}，其余保留',
      '{type}由{before}间减为{after}间',
      '原订{held}，请减{some}',
      '只保留{all}',
      '退{some}，剩{all}',
    ],
    exchanges: [
      '{some}改为{others}',
      '其中{some}换成{others}',
      '取消{some}，加{others}',
      '{some}改成{others}，即{all}',
      '{some}换{others}，总数还是{total}间',
    ],
    datesStay: ['日期不变', '还是{from}至{to}'],
    roomsStay: ['房间不变', '还是{held}'],
  },
  {
    language: japanese,
    opens: ['予約番号{ref}の変更をお願いします。', '{ref}（{held}、{from}～{to}）につきまして、'],
    stop: '。',
    types: { SGL: 'シングル', DBL: 'ダブル', TWN: 'ツイン', TRP: 'トリプル', STE: 'スイート' },
    rooms: (count, type) => `${type}${count}室`,
    nights: (count) => `${count}泊`,
    leavesLater: [
      '{days}延長をお願いします',
      'チェックアウトを{to}から{newTo}に変更してください',
      '{nights}を{newNights}に変更してください',
      '{held}とも{days}延泊でお願いします',
      '{newTo}まで延泊をお願いします',
    ],
    leavesEarlier: [
      '{days}短縮をお願いします',
      'チェックアウトを{newTo}に変更してください',
      '最後の{days}をキャンセルしてください',
    ],
    comesEarlier: [
      '前泊を{days}追加してください',
      'チェックインを{newFrom}に変更してください',
      '前に{days}追加でお願いします',
      '{days}追加で、{newFrom}チェックインに変更してください',
    ],
    comesLater: [
      'チェックインを{from}から{newFrom}に変更してください',
      '最初の{days}をキャンセルしてください',
      '到着が遅れるため{days}短縮し、{newFrom}チェックインでお願いします',
    ],
    moves: [
      '{newFrom}～{newTo}に変更してください',
      '{from}～{to}を{newFrom}～{newTo}に変更してください',
      '{newFrom}から{nights}に変更してください',
    ],
    adds: [
      '{some}追加をお願いします',
      '{some}を追加し、{all}でお願いします',
      '{held}から{all}に変更してください',
      '{some}追加、計{total}室でお願いします',
    ],
    releases: [
      '{some}のみキャンセルしてください',
      '{type}を{before}室から{after}室に変更してください',
      '{some}を減らしてください',
      '{some}減で、残りは{all}です',
    ],
    exchanges: [
      '{some}を{others}に変更してください',
      '{some}をキャンセルし、{others}を追加してください',
      '{some}を{others}に変更し、{all}でお願いします',
    ],
    datesStay: ['日程は変更ありません', '日程は{from}～{to}のままです'],
    roomsStay: ['お部屋はそのままです', 'お部屋は同じ{held}でお願いします'],
  },
  {
    language: thai,
    opens: ['การจอง {ref} ', 'ขอแก้ไขการจอง {ref} ', '{ref} ({held} {from}-{to}) '],
    stop: ' ',
    types: { SGL: 'ห้องเดี่ยว', DBL: 'ห้องดับเบิล', TWN: 'ห้องทวิน', TRP: 'ห้องทริปเปิล', STE: 'ห้องสวีท' },
    rooms: (count, type) => `${type} ${count} ห้อง`,
    nights: (count) => `${count} คืน`,
    leavesLater: [
      'ขอพักต่ออีก {days}',
      'ขอเปลี่ยนเช็คเอาท์จาก {to} เป็น {newTo}',
      'ขอเพิ่มอีก {days} รวม {newNights}',
      'ขอเปลี่ยนจาก {nights} เป็น {newNights}',
      'ขอต่อ{held} อีก {days}',
    ],
    leavesEarlier: ['ขอลด {days}', 'ขอเปลี่ยนเช็คเอาท์เป็น {newTo}', 'ขอลดเหลือ {newNights}'],
    comesEarlier: [
      'ขอเปลี่ยนเช็คอินเป็น {newFrom} วันออกเหมือนเดิม',
      'ขอเพิ่ม {days} ก่อนหน้า',
      'ขอเพิ่มอีก {days} เข้าพัก {newFrom}',
    ],
    comesLater: ['ขอเปลี่ยนเช็คอินจาก {from} เป็น {newFrom} วันออกเหมือนเดิม', 'ขอยกเลิก {days}แรก', 'ขอลด {days}แรก'],
    moves: [
      'ขอเลื่อนเป็น {newFrom}-{newTo}',
      'ขอเปลี่ยนจาก {from}-{to} เป็น {newFrom}-{newTo}',
      'ขอเลื่อนเป็นเข้าพัก {newFrom} จำนวนคืนเท่าเดิม',
    ],
    adds: [
      'ขอเพิ่ม{some}',
      'ขอเพิ่ม{some} รวมเป็น{all}',
      'ขอเปลี่ยนจาก{held} เป็น{all}',
      'ขอเพิ่ม{some} รวม {total} ห้อง',
    ],
    releases: ['ขอลด{some}', 'ขอยกเลิก{some} เหลือ{all}', 'ขอลด{type}จาก {before} ห้อง เหลือ {after} ห้อง'],
    exchanges: [
      'ขอเปลี่ยน{some} เป็น{others}',
      'ขอยกเลิก{some} และเพิ่ม{others}',
      'ขอเปลี่ยน{some} เป็น{others} รวมเป็น{all}',
    ],
    datesStay: ['วันที่เหมือนเดิม'],
    roomsStay: ['ห้องเหมือนเดิม', '{held} เหมือนเดิม'],
  },
];

function changedStay(pick: Pick) {
  const days = pick([1, 2]);
  const [kind, arrival, departure] = pick([
    ['leavesLater', 0, days],
    ['leavesEarlier', 0, -days],
    ['comesEarlier', -days, 0],
    ['comesLater', days, 0],
    ['moves', 7 * days, 7 * days],
  ] as const);
  return { kind, days, arrival, departure };
}

function changedRooms(pick: Pick, held: Line[]) {
  const kind = pick(['adds', 'releases', 'exchanges'] as const);
  const [code, before] = kind === 'adds' ? pick<Line>([...held, ['TRP', 0]]) : held[0]!;
  const count = kind === 'adds' || before > 2 ? pick([1, 2]) : 1;
  const other = pick((['SGL', 'DBL', 'TWN', 'STE'] as const).filter((each) => each !== code));
  const after = before + (kind === 'adds' ? count : -count);
  const counts = new Map(held).set(code, after);
  if (kind === 'exchanges') counts.set(other, (counts.get(other) ?? 0) + count);
  return { kind, code, other, count, before, after, lines: [...counts] };
}

export function composeChange(pick: Pick, words = pick([PHRASES[0]!, ...PHRASES])) {
  const order = pick(ORDERS);
  const [changesStay, changesRooms] = pick([
    [true, false],
    [true, false],
    [false, true],
    [false, true],
    [true, true],
  ]);
  const [stay, rooms] = [changedStay(pick), changedRooms(pick, order.lines)];
  const [from, to] = [dayAt(order.arrival), dayAt(order.arrival, order.nights)];
  const [newFrom, newTo] = changesStay
    ? [dayAt(from.iso, stay.arrival), dayAt(to.iso, stay.departure)]
    : [from, to];
  const lines = changesRooms ? rooms.lines : order.lines;
  const day: (day: Day) => string = words.language.day(pick);
  const listed = (some: Line[]) =>
    some.map(([code, count]) => words.rooms(count, words.types[code])).join(' + ');
  const gaps: Record<string, string | number> = {
    ref: order.reference,
    from: day(from),
    to: day(to),
    newFrom: day(newFrom),
    newTo: day(newTo),
    n: stay.days,
    days: words.nights(stay.days),
    nights: words.nights(order.nights),
    newNights: words.nights(order.nights + stay.departure - stay.arrival),
    held: listed(order.lines),
    all: listed(lines),
    total: lines.reduce((sum, [, count]) => sum + count, 0),
    type: words.types[rooms.code],
    count: rooms.count,
    before: rooms.before,
    after: rooms.after,
    some: listed([[rooms.code, rooms.count]]),
    others: listed([[rooms.other, rooms.count]]),
  };
  const sentences = [
    changesStay ? pick(words[stay.kind]) : pick(['', ...words.datesStay]),
    changesRooms ? pick(words[rooms.kind]) : pick(['', ...words.roomsStay]),
  ].filter(Boolean);
  const text = pick(words.opens) + (changesStay ? sentences : sentences.toReversed()).join(words.stop);
  return {
    text: text.replace(/\{(\w+)\}/g, (_, gap) => String(gaps[gap])),
    bookings: [{ reference: order.reference, arrival: newFrom.iso, departure: newTo.iso, lines }],
  };
}
