import { itReads } from './outcome.js';

describe('numbers and dates that are not the stay', () => {
  itReads([
    [
      'new 03-12..03-15 1DBL',
      'Please book 1 double, 12-15 March. Passport E12345678, expires 3 June 2031. Born 12 May 1980.',
    ],
    [
      'new 03-12..03-15 1DBL',
      "Please book 1 double, 12-15 March. It is my wife's birthday on 13 March, so a cake in the room would be lovely.",
    ],
    [
      'new 03-12..03-15 2TWN',
      'Please book 2 twins, 12-15 March, and hold the booking until 1 February. Names will follow on 20 February.',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Please book 2 twins, 12-15 March. Our office is closed 6-10 February for Chinese New Year, so please confirm the booking before then.',
    ],

    [
      'new 03-12..03-15 2TWN',
      'The group is on a 10-night tour of Thailand. Please book 2 twins, 12-15 March.',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Please book 2 twins 12-15 March on the 5th floor or higher, e.g. room 512 as last time. We are a 5-star operator.',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Please book 2 twins 12-15 March, plus 1 meeting room on 13 March for 20 people.',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Check-in: 12 March 2027\nCheck-out: 15 March 2027\nRooms: 1 double\nArrival flight: TG 917, 11 March 21:25\nDeparture flight: TG 910, 16 March 00:55\nPlease book.',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Please book 1 double for 12-15 March. We will pay a 1 night deposit on 1 Feb.',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Please book 1 double, arriving 12 March at 14:30 and leaving 15 March at 9 am.',
    ],
    ['new 03-12..03-15 1DBL', 'Please book 1 double from 12 March 2 pm to 15 March 11 am.'],
    ['new 05-01..05-03 1DBL', 'May I book a double room for May 1 to May 3? We may arrive late.'],
    ['new 03-12..03-15 1DBL', 'Please book 1 double for Ms April May, 12-15 March.'],
    ['new 03-12..03-15 25TWN', 'Please book 12-15 Mar 25 twin rooms.'],
    ['new ?', 'Book IN 12 MAR 27 TWN 2 NTS'],
    ['new 03-30..04-02 2TWN', 'Please book 2 twins 30/3-2/4.'],
    ['new 12-30..2028-01-02 2TWN', 'Please book 2 twins 30 Dec - 2 Jan 2028.'],
    [
      'new 03-12..03-15 1DBL',
      'Please book 1 double for 12-15 March.\nAnn Roe | Sales | 12/4 Sukhumvit Road, 3/F | +66 81 234 5678',
    ],
    [
      'new 03-12..03-15 1DBL',
      'As agreed in my email dated 10 January, please book 1 double for 12-15 March under our 2027 contract (valid 1 Jan - 31 Dec 2027).',
    ],
    ['new 03-12..03-15 2TWN', '请预订2间标间，3月12日至15日。我司2月6日至12日春节放假，请在2月5日前确认。'],
    ['new 03-12..03-15 2TWN', '团队3月10日从上海出发，3月12日至15日入住贵酒店，请预订2间标间。'],
  ]);
});

describe('what one stay cannot say', () => {
  itReads([
    ['new ?', 'Please book 10 twins on 12 March and 8 twins on 13 March.'],
    ['new ?', 'Please block:\nDate | TWN | SGL\n12 Mar | 10\n13 Mar | 10\n14 Mar | 8'],
    ['new ?', 'Please book 2 twins 12-15 March and a single for the first night only.'],
    ['new ?', 'Our clients had 2 twin rooms with you from 12 to 15 March on their itinerary.'],
    ['new ?', 'Please book 2 twins 12-15 March, possibly a third.'],
    ['new ?', 'Please book 2 twins 12-15 March. We might need one more.'],
    ['new ?', 'Please book 2 twins 12-15 March and a room for the driver.'],
    ['new ?', 'Please book 2 twins 12-15 March. We also need one more room for the guide.'],
    ['new ?', 'Please book a double for the weekend of 13 March.'],
    ['new ?', 'Please book a double for the second week of March, 3 nights.'],
    ['new ?', 'Please book a double for 2 nights over Songkran.'],
    ['new ?', 'Please book a double, 3 nights, in the week of 15 March.'],
    ['new ?', 'Please book a double for 3 nights after 15 March.'],
    ['new ?', 'Please book a double for 3 days from 12 March.'],

    ['new ?', 'Please book a few twins 12-15 March.'],
    ['new ?', 'Please book a couple of twin rooms 12-15 March.'],
    ['new ?', 'Please book 2 twins or 1 triple for 12-15 March.'],
    ['new ?', 'Please book 2 twins for 12-15 March.\n\nP.S. It should be 3 twins.'],
    [
      'new ?',
      'Please book 2 twins for 12-15 March.\n\nBest regards\nAnn\n\nPS: they now arrive on the 13th.',
    ],
    ['new ?', 'Please book 2 twins for 12-15 March. Option B: 19-22 March.'],
    ['new ?', 'Please book 2 twins.\nOption 1: 12-15 March\nOption 2: 19-22 March'],
    ['new ?', 'Please book 2 twins for 12-15 March. If that is full, 19-22 March would also work.'],
    ['new ?', 'Please book 2 twins, 12-15 March (TBC).'],
    ['new ?', 'Please book 2 twins, 12-15 March.\nCheck-out: 16 March'],
    ['new ?', 'Please book a double from 01/02 to 03/02.'],
    ['new ?', 'Please book the same as last time for 12-15 March.'],
    ['new ?', 'Please book 2.5 twin rooms 12-15 March.'],
    ['new ?', 'Please book 2-3 twin rooms 12-15 March.'],
    ['new ?', 'Check-in: 12 March\nCheck-out: 15 March\nRoom type: Garden Pavilion\nRooms: 1'],
    ['new ?', 'Check-in: 12 March\nCheck-out: 15 March\nRooms: 2 Twin, 1 Ocean Loft'],
    ['new ?', '请预订3月12日至15日标间2间，另加司陪房1间。'],
    ['new ?', '请预订3月12日或13日入住，住3晚，标间2间。'],
    ['new ?', '请预订3月12日至15日，标间2间，星空房1间。'],
    ['new ?', '3月12日から2泊、和室1室の予約をお願いします。'],
    ['new ?', 'ขอจองห้องทวิน 2 ห้อง ช่วงกลางเดือนมีนาคม 3 คืน'],
  ]);
});

describe('words that only look like a request', () => {
  itReads([
    ['none', 'Please do not book the 2 twins for 12-15 March; the client chose another hotel.'],
    ['none', 'We have decided not to book the 2 twins for 12-15 March after all.'],
    [
      'none',
      'We already booked 2 twins for 12-15 March through your website, this is just for your information.',
    ],
    [
      'none',
      'Subject: Fwd: Booking\nFYI only, no action needed.\n=== forwarded\nPlease book 2 twins 12-15 March.',
    ],
    [
      'none',
      'Subject: Fwd: Booking\nStill no reply to the below.\n=== forwarded\nPlease book 2 twins 12-15 March.',
    ],
    [
      'none',
      'Your booking HB-100 is confirmed: 3 twin rooms, 12-15 March. We look forward to welcoming you.',
    ],
    ['none', 'Subject: Automatic reply: Booking request 2 twins 12-15 March\nI will be back on 20 January.'],
    ['none', 'Please disregard my earlier mail about cancelling HB-100.'],
    ['none', '3月12日至15日的2间标间不用订了，客人改住别家。'],
    ['none', '上周发的订单HB-100（3月12日至15日，3间标间）还没有收到确认，请尽快回复。'],
    ['inquiry', 'Is it possible to book 2 twins for 12-15 March, and what would that cost?'],
    ['inquiry', 'We are interested in 2 twin rooms for 12-15 March. Please send your offer.'],
    ['inquiry', 'Subject: Rate request\n2 TWN 12-15 MAR\nPls advise'],
    ['inquiry', 'Can we still cancel HB-100 free of charge?'],
    [
      'inquiry',
      'Subject: Fwd: question\nCould you answer this?\n=== forwarded\nDo you have a suite for 12-15 March?',
    ],
    ['inquiry', 'ツイン2室、3月12日～15日でお見積りをお願いいたします。'],
    ['inquiry', '如果预订3月12日至15日的10间标间，可以给什么价格？'],
    [
      'new 03-12..03-15 2TWN',
      'Please book 2 twins 12-15 March. We had to cancel our trip last year, but this time it is firm.',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Please book 2 twins 12-15 March. Please change the towels daily and add a cot.',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Please book 2 twins 12-15 March. Kindly also send your cancellation terms and bank details so that we can make the payment.',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Subject: New booking\nI will be out of the office next week, so please reply to my colleague. Please book 2 twins 12-15 March.',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Subject: Booking\nThank you for confirming our last group. Here is the next one:\nCheck-in: 12 March\nCheck-out: 15 March\nRooms: 2 twin',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Subject: Booking request\nCheck-in: 12 March\nCheck-out: 15 March\nRooms: 2 twin\nIs there a shuttle from the airport?',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Subject: New group\nCheck-in: 12 March\nCheck-out: 15 March\nRooms: 2 twin\nGuest list:\n1. Al Fenn\n2. Bo Gray',
    ],
    [
      'new V-12001 03-12..03-15 2TWN',
      'Subject: Voucher V-12001\nPlease provide the following services:\n2 twin rooms, 12-15 March\nPrepaid: we have paid in full.',
    ],
    [
      'new 03-12..03-15 2TWN',
      '请预订3月12日至15日标间2间，客人名单：张三、李四、王五、赵六。如需修改或取消我们会提前通知。',
    ],
    [
      'new 03-12..03-15 2TWN',
      '新预订\n入住：3月12日\n退房：3月15日\n房型：标间\n间数：2\n备注：请问有没有接机服务？',
    ],
    [
      'new 03-12..03-15 2TWN',
      'ツイン2室、3月12日～15日で予約をお願いします。変更やキャンセルの場合はご連絡します。',
    ],
  ]);
});

describe('several requests', () => {
  itReads([
    [
      'new 03-12..03-15 1SGL; new 03-20..03-22 1DBL',
      'Please book the following.\nMr Ash: 1 single, 12-15 March\nMs Birch: 1 double, 20-22 March',
    ],
    [
      'new 03-12..03-15 1DBL; new 03-20..03-22 1DBL',
      'Please book a double room for 12-15 March, and again for 20-22 March when we return from the islands.',
    ],
    [
      'new 03-12..03-15 2TWN; new 04-02..04-04 1STE',
      'Booking 1\nCheck-in: 12 March\nCheck-out: 15 March\nRooms: 2 twin\n\nBooking 2\nCheck-in: 2 April\nCheck-out: 4 April\nRooms: 1 suite',
    ],
    [
      'new 03-12..03-15 2TWN; new 04-02..04-04 1STE',
      'Two bookings please.\n\nRoom type: Twin\nRooms: 2\nCheck-in: 12 March\nNights: 3\n\nRoom type: Suite\nRooms: 1\nCheck-in: 2 April\nNights: 2',
    ],
    [
      'new S-101 03-05..03-07 8TWN; new S-102 03-12..03-14 8TWN',
      'Please book 8 twins for each group:\nTour code | Check-in | Check-out\nS-101 | 5 Mar | 7 Mar\nS-102 | 12 Mar | 14 Mar',
    ],
    [
      'new S-101 03-05..03-07 8TWN+1SGL; new S-102 03-12..03-14 9TWN',
      'PLS BOOK\nS-101 05MAR 2N 8TWN 1SGL\nS-102 12MAR 2N 9TWN',
    ],
    [
      'new V-1001 03-05..03-07 1DBL; new V-1002 03-12..03-14 1SGL',
      'Two vouchers attached.\n=== attachment\nVoucher no: V-1001\nIn: 5 Mar\nOut: 7 Mar\nRooms: 1 DBL\n=== attachment\nVoucher no: V-1002\nIn: 12 Mar\nOut: 14 Mar\nRooms: 1 SGL',
    ],
    [
      'amend HB-100 03-12..03-16 3TWN; cancel HB-200',
      'Two things today. First, please extend HB-100 by one night. Second, HB-200 is cancelled.',
    ],
    [
      'cancel HB-100; new HB-400 05-01..05-04 3TWN',
      'Subject: Cancel and rebook\nPlease cancel HB-100 (12-15 March).\n\nInstead, please make a new booking:\nRef: HB-400\nCheck-in: 1 May\nCheck-out: 4 May\nRooms: 3 twin',
    ],
    ['cancel HB-100', 'Please cancel HB-100, which is a duplicate of HB-200.'],
    ['cancel HB-100', 'Please cancel HB-100 but not HB-200.'],
    [
      'new 03-12..03-15 1DBL; inquiry',
      'Please book 1 double for 12-15 March. Separately, do you have 5 twins for 1-3 June, and at what rate?',
    ],
    [
      'amend HB-100 03-13..03-16 3TWN; amend HB-200 04-11..04-15 2DBL+1SGL',
      'Please amend:\nRef | New check-in | New check-out\nHB-100 | 13 Mar | 16 Mar\nHB-200 | 11 Apr | 15 Apr',
    ],
    [
      'new A-501 03-12..03-15 2TWN+1SGL',
      'Please book:\nRef | In | Out | Type | Qty\nA-501 | 12 Mar | 15 Mar | TWN | 2\nA-501 | 12 Mar | 15 Mar | SGL | 1',
    ],
    ['cancel HB-100; new 05-01..05-03 2TWN', '请取消HB-100，另外帮忙预订5月1日至3日两间标间。'],
  ]);
});
