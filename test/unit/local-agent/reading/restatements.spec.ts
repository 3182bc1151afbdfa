import { itEndsAs } from './checked.js';

describe('a request that is told twice, alike', () => {
  itEndsAs([
    [
      'new 06-15..06-18 1STE',
      '请为林先生预订套房一间，6月15日入住，6月18日退房。\nKindly reserve one suite for Mr Lin Wei, 15-18 June 2027.',
    ],
    [
      'new 06-03..06-07 2DBL',
      '想订大床房两间，6月3日入住，6月7日退房。\n再说一次：6月3日进、6月7日出，大床房2间。',
    ],
    [
      'amend HB-100 03-19..03-22 3TWN',
      'Please move HB-100 to arrive on 19 March and depart on 22 March.\nIn summary: three twins, 19-22 March.',
    ],
    [
      'amend HB-100 03-12..03-15 5TWN',
      'Please change HB-100 to 5 twins. The revised sheet is attached.\n=== attachment\nRef | Arrival | Departure | Room type | Rooms\nHB-100 | 2027-03-12 | 2027-03-15 | Twin | 5',
    ],
  ]);
});

describe('a request that is told twice, with a slip', () => {
  itEndsAs(
    [
      '请订大床房2间，6月15日入住，6月18日退房。\nPlease book 2 twin rooms, check-in 15 June, check-out 18 June.',
      '请订双床房2间，6月15日入住，6月18日退房，客人：林伟。\nPlease book 2 twin rooms, arriving 16 June, leaving 18 June. Guest: Lin Wei.',
      '令和9年8月10日から8月13日まで、ダブルを1室予約したいです。\nI would like to book one double from August 10 to August 13, 2028.',
      'Please book one single room from 23 to 26 August.\nTo sum up: one suite, 23-26 August, in the name of Ivo Brandt.',
      'Please book 2 singles for Mr Roe from 19 to 23 October.\nIn summary: AN-52, 2 SGL, in 19/11/2027, out 23/11/2027.',
      'Please book one twin from 21 to 25 July under our reference KJ-3914.\nOur reference | KJ-3941\nArrive | 21 July 2027\nDepart | 25 July 2027\nRooms | 1 Twin',
      'Please reserve 1 triple from 22 to 25 October. Our ref is SW-7104, voucher attached.\n=== attachment\nBooking ref: SW-7140\nArrival: 22 Oct 2027\nDeparture: 25 Oct 2027\nRooms: 1 Triple',
      'Please change HB-100 to 5 twins. The revised sheet is attached.\n=== attachment\nRef | Arrival | Departure | Room type | Rooms\nHB-100 | 2027-03-12 | 2027-03-15 | Twin | 4',
      'Subject: HB-100 add 1 twin\nPlease add 1 triple to HB-100.',
      'Subject: HB-200 change to 1 twin\nFor HB-200 please change the single to 1 triple.',
      'Subject: HB-100 双床房减至1间\nHB-100的双床房请减至2间。',
      'Subject: New dates HB-100\nPlease change HB-100 for Ms Roe as follows.\nCheck-in:\nCheck-out:\nThe rooms stay 3 twins.',
      'We have paid THB 19,500 for HB-100. The slip is attached.\n=== attachment\nAmount: THB 15,900',
      'HB-100: pax arr 1 day earlier, new C/I 10 Mar. C/O same.',
      'HB-100 赵先生要提前一天退房，改为3月13日离店。',
    ].map((mail) => ['review', mail]),
  );
});

describe('several bookings that share values', () => {
  itEndsAs([
    [
      'new LT-520 03-06..03-09 2DBL; new LT-521 03-06..03-09 1TRP',
      'Under ref LT-520 please book 2 doubles, 6-9 March. Under ref LT-521, same dates, 1 triple.',
    ],
    [
      'new JT-412 04-12..04-15 2TWN; new JT-413 04-12..04-15 1DBL; new JT-414 04-21..04-23 1DBL',
      '新規でお願いします。\n管理番号｜IN｜OUT｜客室\nJT-412｜2027/4/12｜2027/4/15｜ツイン2室\nJT-413｜同上｜同上｜ダブル1室\nJT-414｜2027/4/21｜2027/4/23｜同上',
    ],
    [
      'new 02-26..02-28 1TRP; new 03-03..03-05 1TRP',
      '请帮我订房。第一段2月26日入住、2月28日退房，三人房一间；第二段3月3日入住、3月5日退房，房型和间数都一样。',
    ],
    [
      'new 02-16..02-18 1SGL; new 02-21..02-24 1SGL; new 02-25..02-26 1SGL',
      'Pls book:\nCapt. Roe   16-18 Feb   1 single\nC/E Vale    21-24 Feb   ditto\n2/O Finch   25-26 Feb   ditto',
    ],
    [
      'review',
      'Thanks for quoting both 3-7 May and 10-14 May. They have gone for the later dates, so please book 2 twins.',
    ],
    [
      'review',
      'Please book 2 twins 9-11 June, ref DV-118. Please book 1 double 13-16 June, ref DV-119. Please book 1 single on the same dates as the Roes, ref DV-120.',
    ],
    [
      'review',
      '6月2日から6月5日まで、シングル1室を予約したいです。\nそのあと島に行き、6月14日にまたチェックインします。',
    ],
  ]);
});
