import type { Day, Language } from './parts.js';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const TYPES = { SGL: 'single', DBL: 'double', TWN: 'twin', TRP: 'triple', STE: 'suite' };

const month = ({ m }: Day) => MONTHS[m - 1]!;
const mon = (day: Day) => month(day).slice(0, 3);
const MON = (day: Day) => mon(day).toUpperCase();
const nth = ({ d }: Day) => `${d}${(d < 11 || d > 13 ? ['', 'st', 'nd', 'rd'][d % 10] : '') || 'th'}`;
const plural = (count: number, noun: string) => `${noun}${count === 1 ? '' : 's'}`;

const DAYS: ((day: Day) => string)[] = [
  (day) => `${day.d} ${month(day)}`,
  (day) => `${day.d} ${month(day)} 2027`,
  (day) => `${month(day)} ${day.d}`,
  (day) => `${mon(day)} ${day.d}, 2027`,
  (day) => `${mon(day)}. ${nth(day)}`,
  (day) => `the ${nth(day)} of ${month(day)}`,
  (day) => `${day.dd}${MON(day)}`,
  (day) => `${day.dd}${MON(day)}27`,
  (day) => `${day.dd}${MON(day)}2027`,
  (day) => `${MON(day)}${day.dd}`,
  (day) => `${day.d} ${mon(day)} 27`,
  (day) => `${day.d} ${mon(day)} '27`,
  (day) => `${day.dd}-${mon(day)}-27`,
  (day) => `${day.dd}/${mon(day)}/2027`,
  (day) => day.iso,
  (day) => `2027/${day.m}/${day.d}`,
  (day) => `${day.dd}.${day.mm}.2027`,
  (day) => `${day.dd}/${day.mm}/2027`,
  (day) => `${day.dd}/${day.mm}/27`,
  (day) => `${day.d}/${day.m}`,
  (day) => `${day.m}/${day.d}/2027`,
  (day) => `${WEEKDAYS[day.weekday]} ${day.d} ${month(day)}`,
  (day) => `${WEEKDAYS[day.weekday]!.slice(0, 3)}, ${mon(day)} ${day.d}`,
];

export const english: Language = {
  asks: ['Please book', 'Pls book:', 'New booking', 'Kindly reserve', 'PLS BK', 'We would like to book'],
  separators: [' ', ', ', ' / ', '\n', '\n', ' - ', '; ', '. ', ' | ', '\n- '],
  day: (pick) => pick(DAYS),
  stay(pick, { from, to, nights }) {
    const day = pick(DAYS);
    const [a, b] = [day(from), day(to)];
    const length = pick([
      `${nights} ${plural(nights, 'night')}`,
      `${NUMBERS[nights]} ${plural(nights, 'night')}`,
      `${nights}N`,
      `${nights} nts`,
      `${nights + 1}D${nights}N`,
      `nights: ${nights}`,
    ]);
    const [arrives, leaves] = pick([
      ['check-in', 'check-out'],
      ['Check-in:', 'Check-out:'],
      ['IN', 'OUT'],
      ['C/I', 'C/O'],
      ['arr', 'dep'],
      ['arriving', 'leaving'],
      ['Arrival:', 'Departure:'],
    ]);
    const compact = pick([
      `${from.d}-${to.d} ${month(to)}`,
      `${from.d}-${to.d} ${mon(to)} 27`,
      `${from.dd}-${to.dd}${MON(to)}27`,
      `${from.dd}/${to.dd}${MON(to)}`,
      `${mon(to)} ${from.d}-${to.d}`,
      `${month(to)} ${from.d} - ${to.d}, 2027`,
      `${from.d}.-${to.d}.${to.mm}.2027`,
      `from the ${nth(from)} to the ${nth(to)} of ${month(to)}`,
    ]);
    const range = pick(from.m === to.m ? [compact, `${a} - ${b}`] : [`${a} - ${b}`]);
    return pick([
      [range],
      [range],
      [range, length],
      [`from ${a} ${pick(['to', 'until', 'till'])} ${b}`],
      [`${arrives} ${a}`, `${leaves} ${b}`],
      [`${arrives} ${a}`, `${leaves} ${b}`, length],
      [`${arrives} ${a}`, length],
      [`${a} ${pick(['for', 'x'])} ${nights} ${plural(nights, 'night')}`],
    ]);
  },
  rooms(pick, lines) {
    const line = pick<(count: number, code: string, type: string) => string>([
      (count, code) => `${count} ${code}`,
      (count, code) => `${count}${code}`,
      (count, code) => `${String(count).padStart(2, '0')} ${code}`,
      (count, code) => `${count} x ${code}`,
      (count, code) => `${code} x ${count}`,
      (count, code) => `${code}x${count}`,
      (count, code) => `${code}*${count}`,
      (count, code) => `${code} ${count}`,
      (count, code) => `${code}: ${count}`,
      (count, code) => `${code}=${count}`,
      (count, code) => `${code} ${count} ${plural(count, 'room')}`,
      (count, code) => `${count} ${plural(count, 'rm')} ${code}`,
      (count, _, type) => `${type} (${count})`,
      (count, _, type) => `${type} room - ${count}`,
      (count, _, type) => `${count} ${plural(count, type)}`,
      (count, _, type) => `${NUMBERS[count] ?? count} ${type} ${plural(count, 'room')}`,
    ]);
    const joint = pick([' + ', '+', ', ', ' ', ' / ', '\n', ' and ', ' & ']);
    return lines.map(([code, count]) => line(count, code, TYPES[code])).join(joint);
  },
  guests: (pick, count) =>
    pick([
      `${count} pax`,
      `${count}PAX`,
      `${count} ${plural(count, 'adult')}`,
      `Pax: ${count}`,
      `pax ${count}`,
      `${count} ADT`,
      `adults ${count}`,
      `Mr Alder x${count}`,
    ]),
  reference: (pick, code) => `${pick(['', 'ref ', 'Ref: ', 'our ref ', 'Booking no. ', 'Voucher '])}${code}`,
  rate: (pick, rate) =>
    pick([`@${rate}`, `THB ${rate} per night`, `rate ${rate}`, `${rate} THB/night`, `${rate}/n`]),
  asides: [
    'BB',
    'ABF',
    'ETA 14:30',
    'ETA 1430',
    'flight TG 921',
    'Mr Tom Alder',
    'ALDER/TOM MR',
    'non-smoking',
    'floor 12',
    'tel +66 2 555 0142',
    'group 3',
    'bus 2',
    'Terminal 2',
    'late arrival 11 pm',
    'No. 7',
  ],
};
