import { itReads } from './outcome.js';

describe('other ways to ask', () => {
  itReads([
    [
      'new MG-3310 06-18..06-21 9TWN+2DBL',
      'Subject: Room block MG-3310 - wedding party\nHello,\n\nThe wedding is on Saturday 19 June. We would like to block 9 twin rooms and 2 double rooms for our guests from Friday 18 June until Monday 21 June.\n\nOur reference is MG-3310.',
    ],
    [
      'new 05-03..05-07 6SGL',
      'Dear Reservations,\nCrew layover request: six (6) single rooms, arriving 03 May 2027 at 23:40 on XY204, departing 07 May 2027 at 06:15 on XY205.\nBill to airline.',
    ],
    [
      'new 04-09..04-11 1DBL',
      'Please arrange accommodation for Ms Kay Lo.\nShe needs a king room.\nShe arrives on 9 April.\nShe stays 2 nights.',
    ],
    ['new 04-09..04-11 2TWN', 'Can you hold 2 twins for us? Dates are April 9 – April 11, 2027.'],
    ['new 04-09..04-11 2TWN', 'Booking please: twin room x2, 9/Apr/2027 ~ 11/Apr/2027'],
    [
      'new 04-09..04-11 1STE',
      'On behalf of our chairman I request one suite for the period 9 to 11 April 2027 inclusive of breakfast.',
    ],
    [
      'new 04-09..04-11 21TWN',
      'We confirm our requirement of twenty-one twin rooms, check-in on the ninth of April, check-out on the eleventh of April.',
    ],
    [
      'new OTA-771203 04-09..04-11 1DBL',
      'Subject: Booking confirmed OTA-771203\nA guest has booked your property.\nReservation number: OTA-771203\nCheck-in: Fri 9 Apr 2027\nCheck-out: Sun 11 Apr 2027\nRoom: Double Room (1)\nGuests: 2 adults\nCancellation policy: The guest can cancel free of charge until 2 days before arrival.',
    ],
    ['new 04-09..04-11 2TWN+1TRP', 'Rooms required: Twin (2), Triple (1)\nStay: 9-11 Apr 2027'],
    [
      'new 04-09..04-11 1DBL',
      'Sorry for the late reply. We would like to confirm the booking: 1 double room, 9-11 April.',
    ],
    [
      'new 04-09..04-11 1DBL',
      'We had planned to come in March but that fell through. Please now book 1 double for 9-11 April instead.',
    ],
    [
      'new 04-09..04-11 3TWN',
      '貴飯店您好：\n本公司員工將於4月9日（週五）入住，4月11日（週日）退房，共需3間雙床房，煩請保留，謝謝。',
    ],
    ['new 04-09..04-11 4TWN+1TRP', '计划如下：4月9日-11日，双标4间，三人间1间，请回传确认'],
    ['new 04-09..04-11 2DBL', '麻烦留两个大床，4月9号到，11号走。'],
    ['new 04-09..04-11 2TWN', '4/9(金)～2泊　ツイン2室　よろしくお願いします。'],
    [
      'new 04-09..04-11 1SGL',
      '下記の宿泊を申し込みます。\n期間：2027年4月9日から4月11日まで\nシングル1名1室',
    ],
    ['new 04-09..04-11 5TWN', 'สวัสดีค่ะ อยากได้ห้อง Twin 5 ห้อง พัก 9 - 11 เมษายน 2570 รบกวนคอนเฟิร์มด้วยค่ะ'],
    ['new ?', 'Please book 1 double. Arrival: 9 April. Departure: to be advised.'],
    ['new 04-09..04-11 2TWN+2DBL', '请预订4月9日至11日标间和大床房各2间'],
    ['new 04-09..04-11 2DBL', 'Please book 2 doubles, 9-11 April, one for Al and one for Bo.'],
    ['new ?', 'Please book 2 twins for 9-11 April.\nAlso one for Mr Lee.'],
    ['new ?', 'Please book 2 twins 9-11 April, and a deluxe for the boss.'],
    ['new ?', 'Please book a double for my parents and the same for us, 9-11 April.'],
    ['new ?', 'Please book one hundred and twenty twin rooms, 9-11 April.'],
    ['new 04-09..04-11 6TWN', 'Please book half a dozen twin rooms, 9-11 April.'],
    ['new ?', 'Please book 10+1 twin rooms, 9-11 April.'],
    ['new ?', 'Please book 2 twins from 9 to 11 April inclusive.'],
    ['new ?', 'We will book 2 twins for 9-11 April if the client agrees.'],
    ['new ?', 'Please book rooms for our group of 24, 9-11 April.'],
    ['new ?', 'Please book 1 double, 9-11 April. Actually we need two.'],
    ['new ?', 'Please book 1 double, 9-11 April. Oops, that should be May.'],
    ['new ?', 'Please book 2 twins (three rooms in total), 9-11 April.'],
    ['new ?', 'Please book two (3) twin rooms, 9-11 April.'],
    ['new ?', 'Subject: 3 twins 9-11 April\nPlease book 2 twins 9-11 April.'],
    ['new ?', 'Please book 2 twins, 9-11 April, 6 room nights.'],
    ['new ?', '请预订4月9日至11日标间2间，共6间夜。'],
    ['inquiry', 'Hello, any chance you have a twin free 9-11 April?'],
    ['inquiry', 'Could you send me your rates for a double room for 9-11 April?'],
    ['inquiry', 'We are comparing hotels for 15 twins, 9-11 April, and would appreciate your best price.'],
    ['inquiry', '4月9日到11日还有大床房么，什么价'],
    ['inquiry', 'ห้องทวินวันที่ 9-11 เมษายน ยังว่างอยู่ไหมคะ'],
    ['cancel HB-100', 'Subject: HB-100\nThis booking is no longer required.'],
    ['cancel HB-100', 'Please treat HB-100 as cancelled.'],
    ['cancel HB-100', 'Please delete reservation HB-100; the client is not travelling.'],
    ['payment HB-100', 'Funds for HB-100 (THB 25,200) left our account this morning. Receipt attached.'],
    ['payment HB-100', '訂單HB-100款項已匯，請查收。'],
    ['none', 'Kindly expedite the confirmation of HB-100 (3 twins, 12-15 March), sent last week.'],
    ['none', 'Thank you for your email. I am on leave from 9 to 11 April and will respond on my return.'],
  ]);
});
