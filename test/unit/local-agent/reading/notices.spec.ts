import { itEndsAs } from './checked.js';

const FIELDS = 'Booking number: 4417001\nGuest name: Al Fenn\nCheck-in: 2 May 2027\nCheck-out: 5 May 2027';
const FOOTER = 'This is an automated message. Please do not reply.';
const notice = (subject: string, ...lines: string[]) =>
  `Subject: ${subject}\n${[...lines, FOOTER].join('\n')}`;
const BOOKED = 'new 4417001 05-02..05-05 1DBL';

describe("a booking system's notice", () => {
  itEndsAs([
    [
      BOOKED,
      notice(
        'New booking 4417001',
        FIELDS,
        '1 Double Room',
        '2 - 3 May | THB 2,800',
        '3 - 4 May | THB 2,800',
        '4 - 5 May | THB 2,800',
        'Total price: THB 8,400',
        'The guest can cancel free of charge until 29 April 2027.',
      ),
    ],
    [
      BOOKED,
      notice(
        'New booking 4417001',
        FIELDS,
        'Room: Double',
        'Total price: THB 8,400',
        'To modify or cancel, use the extranet.',
      ),
    ],
    [
      'new 4417001 05-02..05-05 2DBL',
      notice(
        'New booking 4417001',
        FIELDS,
        'Units: 2',
        'Double Room | THB 8,400',
        'Double Room | THB 8,400',
        'Total price: THB 16,800',
      ),
    ],
    [
      BOOKED,
      notice(
        'New booking 4417001',
        'Booking number; 4417001',
        'Check-in; Sun 2 May 2027; from 14:00 | Check-out; Wed 5 May 2027; until 12:00',
        '1 x Double Room',
      ),
    ],
    [
      'cancel HB-100',
      notice(
        'Booking HB-100 - CANCELLED',
        'Booking number: HB-100',
        'Check-in: 12 March 2027',
        'Check-out: 15 March 2027',
        'Rooms: 3 Twin',
        'Cancellation charge: THB 0.00',
      ),
    ],
    [
      'amend HB-100 03-13..03-16 3TWN',
      notice(
        'Modified booking HB-100',
        'Booking number: HB-100',
        'Check-in: 13 March 2027',
        'Check-out: 16 March 2027',
        'Rooms: 3 Twin',
      ),
    ],
    ['review', notice('New booking 4417001', FIELDS, '1 Double Room', 'Total price: THB 5,000')],
    [
      'review',
      notice(
        'New booking 4417001',
        FIELDS,
        '1 Twin Room',
        'Special request: This should be the suite. We do not want the twin room.',
      ),
    ],
    [
      'review',
      notice(
        'New booking 4417001',
        FIELDS,
        '1 Twin Room',
        'Remarks: Sorry, I booked this by mistake, please cancel it.',
      ),
    ],
    ['none', notice('You have a new review', FIELDS, '1 Double Room', '"Good bed, slow lift."')],
    ['none', notice('A message from your guest', 'Is there parking?', FIELDS, '1 Double Room')],
    ['none', notice('A visitor left', 'No reservation was made.', FIELDS, '1 Double Room')],
  ]);
});

describe('the small print of a voucher', () => {
  const voucher = (...lines: string[]) =>
    `Please book the following.\n${FIELDS}\nRooms: 1 Double\n${lines.join('\n')}`;

  itEndsAs([
    [
      BOOKED,
      voucher(
        'Cancellations after 26 April 2027 are charged one night.',
        'Any amendment will be sent on a revised order.',
      ),
    ],
    [BOOKED, voucher('取消条款：4月25日后取消收取首晚房费。')],
    [BOOKED, voucher('4月22日以降のキャンセルは1泊分を申し受けます。')],
    [
      'review',
      voucher(
        'Cancellations after 26 April 2027 are charged one night.',
        'Sorry, they arrive on 3 May, not 2 May.',
      ),
    ],
    [
      'review',
      voucher('Cancellations after 26 April 2027 are charged one night.', 'Rate: THB 1,700 per night'),
    ],
  ]);
});

describe('a line that disagrees with the fields', () => {
  const voucher = (...lines: string[]) =>
    `Please book the following.\n${FIELDS}\nRooms: 1 Double\n${lines.join('\n')}`;

  itEndsAs([
    ['review', voucher('Approval: Pending')],
    ['review', voucher('Issued by GL | Document state: DRAFT | Page 1')],
    [BOOKED, voucher('Status: Pending hotel confirmation')],
    [BOOKED, voucher('说明：如遇航班取消，双方协商解决。')],
    [BOOKED, voucher('3 x 2,800 = 8,400 THB', 'Total: THB 8,400')],
    ['review', voucher('Action: [ ] New [x] Cancellation', 'Comments: Please book the above.')],
    ['review', voucher('Room 1: Al Fenn', 'Room 2: Bo Lind')],
    ['review', voucher('2 Jun | THB 2,800', '3 Jun | THB 2,800', '4 Jun | THB 2,800', 'Total: THB 8,400')],
    ['review', voucher('2 May | THB 2,800', '3 May | THB 2,800', 'Total: THB 8,400')],
    ['review', voucher("Guest's note: the calendar jumped, our trip is in June.")],
  ]);
});

describe('one room of several', () => {
  itEndsAs([
    ['amend HB-100 03-12..03-15 1DBL+2TWN', 'HB-100 第2房由双床房改为大床房，其余不变。'],
    ['cancel HB-100', 'HB-100 请整单取消。HB-200 正常保留，别一起取消了哦。'],
  ]);
});

describe('a digest', () => {
  itEndsAs([
    [
      'new RL-2044 03-08..03-11 1TWN; new RL-2045 03-17..03-19 2SGL',
      'NEW BOOKINGS (2)\nRef | Arrive | Depart | Room | Qty\nRL-2044 | 08-Mar-2027 | 11-Mar-2027 | Twin | 1\nRL-2045 | 17-Mar-2027 | 19-Mar-2027 | Single | 2\nMODIFIED BOOKINGS (0)\nNone\nCANCELLED BOOKINGS (0)\nNone',
    ],
    [
      'cancel HB-200; new SW-5771 07-20..07-23 1DBL',
      'Please process the file. Amended lines show the booking as it should now stand.\n=== attachment\naction | booking ref | arrival | nights | room type | qty\nCANCEL | HB-200 |  |  |  | \nNEW | SW-5771 | 2027-07-20 | 3 | DBL | 1',
    ],
  ]);
});
