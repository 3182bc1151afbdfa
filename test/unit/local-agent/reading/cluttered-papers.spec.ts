import { itEndsAs } from './checked.js';

const lines = (...each: string[]) => each.join('\n');
const STAY = 'Booking number: 4417001\nGuest name: Al Fenn\nCheck-in: 2 May 2027\nCheck-out: 4 May 2027';
const notice = (subject: string, ...body: string[]) =>
  lines(`Subject: ${subject}`, ...body, 'https://app.inns.example/r/17');
const fresh = (...body: string[]) => notice('New booking 4417001', STAY, ...body);
const booked = (rooms: string) => `new 4417001 05-02..05-04 ${rooms}`;
const HB_200 = 'Booking number: HB-200\nCheck-in: 10 April 2027\nCheck-out: 14 April 2027';

describe('a block of lines for each room', () => {
  const block = (heading: string, type: string, sum: string) =>
    lines(heading, `Room type: ${type}`, 'Adults: 2', `Subtotal: ${sum}`);
  itEndsAs([
    [
      booked('2DBL+1TRP'),
      fresh(
        block('ROOM 1 OF 3', 'Double', '5600.00'),
        block('ROOM 2 OF 3', 'Double', '5600.00'),
        block('ROOM 3 OF 3', 'Triple', '7200.00'),
        'Total: 18400.00 THB',
      ),
    ],
    [
      booked('1SGL+1TWN'),
      fresh(
        'Room 1: Twin Room',
        'Guests: 2 adults',
        'Meals: none',
        'Price: THB 5,600 (2 nights at THB 2,800)',
        'Room 2: Single Room',
        'Guests: 1 adult',
        'Meals: none',
        'Price: THB 4,400 (2 nights at THB 2,200)',
        'Total price: THB 10,000',
      ),
    ],
    [booked('1DBL+1TWN'), fresh('◇1部屋目：ダブルルーム　大人2名', '◇2部屋目：ツインルーム　大人2名')],
    [booked('2DBL'), fresh('[ห้องที่ 1] ดับเบิล / ผู้ใหญ่ 2', '[ห้องที่ 2] ดับเบิล / ผู้ใหญ่ 2')],
    [booked('1DBL+1SGL'), fresh('第1間　大床房', '第2間　單人房')],
    [booked('2TWN'), fresh('UNIT 1  TWIN   2 AD', 'UNIT 2  TWIN   2 AD')],
  ]);
});

describe('prices that lead up to a total', () => {
  const NIGHTS = 'Room type | Rooms | 2 May | 3 May | Total';
  itEndsAs([
    [
      booked('1DBL'),
      fresh('Room: 1 Double', 'Daily rate: May 2 - 2,800.00, May 3 - 2,800.00', 'Total: THB 5,600'),
    ],
    [booked('1DBL'), fresh('Room: 1 Double', 'Total: THB 5,600', 'Commission 15% |  | THB 840')],
    [
      booked('1DBL+1TRP'),
      fresh(NIGHTS, 'Double | 1 | 2,800 | 2,800 | 5,600', 'Triple | 1 | 3,600 | 3,600 | 7,200'),
    ],
    ['review', fresh(NIGHTS, 'Double | 1 | 2,500 | 2,500 | 5,000')],
    ['review', fresh('Room: 1 Double', 'Daily rate: May 2 - 2,500.00, May 3 - 2,500.00', 'Total: THB 5,000')],
    [
      booked('2TWN'),
      lines('Please book.', STAY, 'Room type | Qty | Amount', 'Twin | 2 | 11,200', 'Porterage |  | free'),
    ],
    [
      'review',
      lines(
        'Please book AB-17.',
        'Check-in | Check-out | Room type | Rooms | Amount',
        '2 May 2027 | 4 May 2027 | Twin | 1 | ',
        ' |  |  | Total | THB 5,000',
      ),
    ],
    [
      'new PO-3051 05-02..05-06 1DBL',
      lines(
        'Please book, order no. PO-3051',
        'Item | Check-in | Check-out | Qty | Unit',
        'One king room | 2 May 2027 | 6 May 2027 | 4 | Night',
      ),
    ],
  ]);
});

describe('one room of several is cancelled', () => {
  const rows = (second: string) =>
    lines('Room type | Rooms | Status', `Double | 2 | ${second}`, 'Single | 1 | Cancelled');
  itEndsAs([
    ['amend HB-200 04-10..04-14 2DBL', notice('Room cancelled in HB-200', HB_200, rows('Confirmed'))],
    ['cancel HB-200', notice('Booking HB-200 cancelled', HB_200, rows('Cancelled'))],
    [
      'amend HB-200 04-10..04-14 2DBL',
      notice('訂單部分取消 HB-200', HB_200, '房型 | 間數 | 狀態', '大床房 | 2 | 保留', '單人房 | 1 | 已取消'),
    ],
    ['review', 'Subject: 訂單部分取消 HB-200\n訂單 HB-200 已取消。'],
    [
      'amend HB-100 03-12..03-15 2TWN',
      lines('Partial cancellation HB-100', 'Type   Held   Cancel   Remaining', 'Twin    3      1         2'),
    ],
  ]);
});

describe('what a notice is for', () => {
  itEndsAs([
    [
      booked('1DBL'),
      notice(
        'Reservation 4417001',
        'Action: Book',
        STAY,
        'Room: 1 Double',
        'Availability has been reduced on all channels.',
      ),
    ],
    [
      'payment HB-200',
      notice(
        'Payment received for HB-200',
        HB_200,
        'Amount paid: THB 31,200',
        'The stay (unchanged): 2 doubles, 1 single',
      ),
    ],
    [
      'none',
      notice(
        'Your March performance',
        'Channel | Bookings | Cancellations',
        'Roam | 12 | 3',
        'Best room: Twin (19)',
      ),
    ],
    ['none', lines('Subject: Our new voucher', 'This is a specimen.', STAY, 'Room: 1 Double')],
    [
      booked('1DBL'),
      lines(
        'Subject: New hotel order 4417001',
        STAY,
        'Room: 1 Double',
        'Changes are binding only when issued as a revised order.',
      ),
    ],
    ['review', fresh('Room: 1 Double', 'สถานะ: รอดำเนินการ')],
    [
      'new AB-11 05-02..05-04 1DBL; new AB-12 06-02..06-04 1TWN',
      lines(
        'Please book:',
        'Locator | Arrival | Departure | Rooms | Type',
        'AB-11 | 2 May 2027 | 4 May 2027 | 1 | Double',
        'AB-12 | 2 June 2027 | 4 June 2027 | 1 | Twin',
        'New: 2    Amended: 0    Cancelled: 0',
      ),
    ],
  ]);
});

describe('fields that are lined up', () => {
  itEndsAs([
    [
      'new AB-17 05-02..05-04 3DBL+12TWN',
      lines(
        'Pls book:',
        'OUR REF : AB-17',
        'IN      : 02MAY27  QR834 ETA 1905',
        'OUT     : 04MAY27  by coach',
        'RMS     : 12 TWN + 3 DBL',
        'PAX     : 30',
      ),
    ],
    [
      'new AB-17 05-02..05-04 12TWN',
      lines(
        'Pls book AB-17',
        'Arrival     02MAY27   QR834',
        'Departure   04MAY27   by coach',
        'Rooms       12 TWN',
      ),
    ],
    [
      'new AB-17 05-02..05-04 2SGL',
      lines('NEW RESERVATION', 'REF/ AB-17', 'ARR/ 02MAY27    DEP/ 04MAY27', 'RMS/ 2    ROOM/ SINGLE'),
    ],
    [booked('5SGL'), lines('Please book.', STAY, 'Room type: Single', 'Rooms 5   Nights 2')],
    [booked('1DBL'), lines('Please book.', STAY, 'Rooms\t1 x Double', 'Adults\t2', 'Children\t1')],
    [
      'new AB-17 05-02..05-04 1STE',
      lines(
        'Please reserve.',
        'Check-in: 2 May 2027',
        'Check-out: 4 May 2027',
        'Room: 1 Suite',
        'Ref: AB-17 (please quote on the invoice)',
      ),
    ],
    [booked('2SGL+6TWN'), lines('Please book.', STAY, '數量　　房型', '6　　　 雙床房', '2　　　 單人房')],
    [
      booked('2DBL+3TWN'),
      lines('Please book.', STAY, 'Qty | Room type', '3 | Twin', '2 | Double', '5 | Total rooms'),
    ],
    ['review', lines('Please book.', STAY, 'Qty | Room type', '3 | Twin', '2 | Double', '6 | Total rooms')],
    [
      'new AB-17 06-16..06-19 2TWN',
      lines(
        'Please book.',
        'Ref,Arrival,Departure,Qty,Type,Rate,Total',
        'AB-17,16 Jun 2027,19 Jun 2027,2,TWN,2800,16800',
      ),
    ],
    [
      'amend HB-100 03-12..03-15 2TWN',
      lines('Please amend HB-100.', '| | Before | After |', '| Rooms | 3 Twin | 2 Twin |'),
    ],
    [
      'new AB-17 05-02..05-04 1DBL',
      lines(
        'Please book.',
        '*Booking no:* AB-17',
        '*Check-in:* 2 May 2027',
        '*No. of nights:* 2',
        '*Room:* 1 Double',
      ),
    ],
    [booked('1SGL'), lines('Please book.', STAY, 'Single rooms [1]   Double rooms [0]')],
    [booked('2TWN'), lines('Please book.', STAY, '房間 Room：雙床房 Twin × 2')],
    [booked('3DBL'), lines('Please book.', STAY, '一大床(DBL)：3 間', '單人房(SGL)：0 間')],
    [booked('3DBL+2TWN'), lines('Please book.', STAY, '房型 | 一大床 | 3 間', ' | 兩小床 | 2 間')],
    [booked('2DBL'), lines('请预订', STAY, '入住人：王一、李二（每人一间）', '房型：大床房', '间数：2')],
    [
      'amend HB-100 03-13..03-16 3TWN',
      lines(
        'Please amend.',
        'Ref |  | Check In | Check Out',
        'HB-100 | Revised | 13-Mar-27 | 16-Mar-27',
        'HB-100 | Original | 12-Mar-27 | 15-Mar-27',
      ),
    ],
    [
      'amend HB-100 03-11..03-15 3TWN',
      lines(
        'Please amend HB-100.',
        '               PREVIOUS       REVISED',
        'Check-in ..... 12 Mar 2027    11 Mar 2027',
        'Nights ....... 3              4',
      ),
    ],
  ]);
});
