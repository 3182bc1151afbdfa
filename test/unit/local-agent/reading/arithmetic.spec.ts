import { itEndsAs } from './checked.js';

const lines = (...each: string[]) => each.join('\n');
const ASKS = 'Please book AB-17, 2 to 4 May 2027.';
const BOOKED = 'new AB-17 05-02..05-04 2SGL+6TWN';

/** The same mail with a number that adds up, and with one that does not. */
const addsUp = (outcome: string, mail: (number: string) => string, right: string, wrong: string) =>
  itEndsAs([
    [outcome, mail(right)],
    ['review', mail(wrong)],
  ]);

describe("a table's total", () => {
  addsUp(
    BOOKED,
    (n) => lines(ASKS, 'Type | Rooms | Room nights', 'Twin | 6 | 12', 'Single | 2 | 4', `Total | 8 | ${n}`),
    '16',
    '18',
  );
  addsUp(
    BOOKED,
    (n) =>
      lines(
        'Please book.',
        '| Ref | Arrival | Departure | Type | Rooms |',
        '|---|---|---|---|---|',
        '| AB-17 | 2027-05-02 | 2027-05-04 | Twin | 6 |',
        '| AB-17 | 2027-05-02 | 2027-05-04 | Single | 2 |',
        `| Total | | | | ${n} |`,
      ),
    '8',
    '9',
  );
  addsUp(
    'payment HB-100; payment HB-200',
    (n) =>
      lines(
        'We have paid these by transfer today.',
        'Booking | Amount (THB)',
        'HB-100 | 25,200',
        'HB-200 | 31,200',
        `Total | ${n}`,
      ),
    '56,400',
    '57,400',
  );
});

describe.each(['THB/night', 'Net/night', 'Net/rm/nt'])('a rate under "%s"', (heading) => {
  addsUp(
    BOOKED,
    (n) => lines(ASKS, `Room | Qty | ${heading}`, 'Twin | 6 | 2,800', `Single | 2 | ${n}`),
    '2,200',
    '2,000',
  );
});

describe('a price', () => {
  addsUp(
    'new AB-17 05-02..05-04 1STE',
    (n) => lines(ASKS, `One suite. At 6,500 a night that comes to ${n}.`),
    '13,000',
    '12,000',
  );
  addsUp(
    'new AB-17 05-02..05-04 1SGL',
    (n) => lines(ASKS, '1 single', '2 May | 2,200', `3 May | ${n}`),
    '2,200',
    '1,700',
  );
  addsUp(
    'new AB-17 05-02..05-04 1DBL',
    (n) => lines(ASKS, '1 double', 'Total: THB 5,600', 'Deposit: THB 3,000', `Balance: THB ${n}`),
    '2,600',
    '2,400',
  );
});

describe('a change', () => {
  addsUp(
    'amend HB-100 03-12..03-15 1SGL+2TWN',
    (n) => lines('HB-100 1 TWN chg to SGL.', `Pls amend to ${n} TWN + 1 SGL.`),
    '2',
    '3',
  );
  addsUp(
    'amend HB-100 03-12..03-15 2SGL+3TWN',
    (n) => `HB-100: we need two more singles, bringing it to ${n} rooms altogether.`,
    '5',
    '6',
  );
  addsUp(
    'amend HB-200 04-10..04-14 1SGL+2STE',
    (n) => `HB-200: please upgrade all ${n} of their king rooms to suites.`,
    '2',
    '3',
  );
  addsUp(
    'amend HB-100 03-12..03-15 1TRP+2TWN',
    (n) => lines('AMEND HB-100', `TWN: ${n} -> 2`, 'Add 1 TRP'),
    '3',
    '4',
  );
});

describe('guests', () => {
  addsUp(
    'rooming HB-100',
    (type) => lines('Rooming list for HB-100:', 'Room | Type | Guests', `1 | ${type} | Ann Roe, Ben Roe`),
    'Twin',
    'Triple',
  );
  addsUp(
    'new AB-17 05-02..05-04 1TRP',
    (type) =>
      lines(
        ASKS,
        `1 ${type} room`,
        '#  Name        Age',
        '1  Ann Roe     44',
        '2  Ben Roe     41',
        '3  Al Fenn     39',
      ),
    'triple',
    'twin',
  );
  addsUp(
    'new AB-17 05-02..05-04 3DBL',
    (n) => lines(ASKS, 'Rooms: 3 Double', `Total guests: ${n}`, 'Adults: 4', 'Children: 1'),
    '5',
    '6',
  );
  addsUp('new AB-17 05-02..05-04 1DBL', (n) => lines(ASKS, `1DBL 2A+${n}C`), '1', '3');
  addsUp('new AB-17 05-02..05-04 4TWN', (n) => lines(ASKS, '4 twins', `Adults per room > ${n}`), '2', '3');
  addsUp(
    'new AB-17 05-02..05-04 2DBL',
    (n) => lines(ASKS, 'Rooms: 2 double', `Total guests: ${n} (4 adults, 1 child aged 7)`),
    '5',
    '6',
  );
  addsUp(
    'rooming HB-100',
    (n) =>
      lines(`HB-100 分房名单如下，全部${n}位客人：`, '1号房：王一、李二', '2号房：张三、赵四', '3号房：孙五'),
    '5',
    '6',
  );
});

describe('a payment', () => {
  addsUp(
    'payment HB-100',
    (n) => lines(`Subject: Remittance HB-100 - THB ${n}`, 'Booking: HB-100', 'Amount paid: THB 10,300'),
    '10,300',
    '10,800',
  );
  addsUp(
    'payment HB-100',
    (n) =>
      lines(
        'Payment advice for HB-100',
        'Total: THB 25,200',
        'Deposit paid today: THB 10,000',
        `Balance: THB ${n}`,
      ),
    '15,200',
    '12,200',
  );
});
