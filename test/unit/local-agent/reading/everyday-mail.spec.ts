import { readMail } from '../../../../src/local-agent/reading/read-mail.js';
import { materialOf } from '../../../support/material.js';
import { HOTEL, itReads, TODAY } from './outcome.js';

describe('guests writing for themselves', () => {
  itReads([
    [
      'new 03-12..03-15 1DBL+1SGL',
      'I was hoping to book a double room for 12-15 March, and my 80-year-old mother needs a single room.',
    ],
    [
      'new 08-06..08-09 1TRP',
      "hi there, we're 3 friends coming aug 6th-9th, can you book us a triple? cheers",
    ],
    [
      'new 02-14..02-15 1STE',
      "Please reserve a suite for one night on Sunday, February 14 - it's a surprise for my husband.",
    ],
    [
      'new 10-01..10-05 1DBL',
      'We would like to stay with you from October 1st and will leave on the morning of the 5th. One double room please.',
    ],
    [
      'new 03-12..03-15 1TWN',
      'Good afternoon. Reservation for 1 twin room please. From 12.3.2027 to 15.3.2027. 2 persons. Thank you.',
    ],
    [
      'new 03-12..03-15 1DBL',
      "I'd like a double for the 12th, 13th and 14th of March (three nights), leaving on the 15th.",
    ],
    ['new 11-20..11-27 2DBL', 'Could we please have two double rooms for seven nights starting 20 November?'],
    [
      'new 03-12..03-15 1SGL',
      'Dear Sirs, I wish to make a booking. I arrive 12 March, I depart 15 March. I am travelling alone, so 1 single room is enough.',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Is it possible to reserve one double room from March 12 to 15? If so, please go ahead and confirm.',
    ],
    [
      'new 03-12..03-15 2DBL',
      'Please book 1 double for me and my wife, 12-15 March. Please also book 1 double for my parents.',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Please book a double room, 12-15 March. We would prefer a king-size bed and a quiet room.',
    ],
    ['new 03-12..03-15 1TWN', 'Please book a twin room, 12-15 March. It must have two single beds.'],
    ['new 03-12..03-15 1TRP', 'Please book a triple room with three single beds, 12-15 March.'],
    ['new 03-12..03-15 1STE', 'Please book a junior suite with a king bed, 12-15 March.'],
    [
      'new 03-12..03-15 1DBL',
      'Name: Ann Roe\nEmail: ann@example.com\nArrival date: 2027-03-12\nDeparture date: 2027-03-15\nRoom type: Double\nNumber of rooms: 1\nMessage: Do you have parking?',
    ],
  ]);
});

describe('agents and companies', () => {
  itReads([
    [
      'new TB604418 07-17..07-21 2TWN',
      'Booking No   In          Nts   Room   Units\nTB604418     17-Jul-27   4     TWN    2',
    ],
    ['new ?', 'Please book for 12-15 March:\nName | Room\nAl Fenn | TWN\nBo Gray | TWN'],
    [
      'new WT/4471/27 03-12..03-15 6TWN+1SGL',
      'Subject: FIRM BOOKING WT/4471/27\nATTN RSVN DEPT\nPLS CFM FLWG:\nARR: FRI 12MAR27 BY TG917\nDEP: MON 15MAR27 BY TG910\nRMS: 06 TWIN + 01 SGL\nB/FAST INCL\nTKS N RGDS',
    ],
    [
      'new CORP-889 03-12..03-15 2SGL',
      'Travel request CORP-889 approved.\nTraveller | Check-in | Check-out | Room\nAl Fenn | 12 Mar 2027 | 15 Mar 2027 | 1 Single\nBo Gray | 12 Mar 2027 | 15 Mar 2027 | 1 Single\nPlease book.',
    ],
    [
      'new 03-12..03-15 2SGL',
      'Please book the following:\nGuest | Arrival | Departure | Room type\nAl Fenn | 12 Mar 2027 | 15 Mar 2027 | Single\nBo Gray | 12 Mar 2027 | 15 Mar 2027 | Single',
    ],
    [
      'new F-1001 03-12..03-15 1DBL; new F-1002 03-14..03-16 1TWN',
      'New bookings attached.\n=== attachment\nBooking ref | Lead guest | Arrival | Nights | Room type | No. of rooms | Board | Remarks\nF-1001 | Al Fenn | 2027-03-12 | 3 | DBL | 1 | BB | honeymoon\nWeek 11\nF-1002 | Bo Gray | 2027-03-14 | 2 | TWN | 1 | RO | late check-out if possible',
    ],
    [
      'new G-5510 03-12..03-15 10TWN+2SGL',
      'Booking form attached.\n=== attachment\nGROUP BOOKING FORM\nGroup code | G-5510 | | Agent | Lotus\nArrival | 2027-03-12 | | Departure | 2027-03-15\nRoom type | Rooms | Pax\nTwin | 10 | 20\nSingle | 2 | 2',
    ],
    ['new G-5511 03-12..03-15 10TWN+2SGL', 'Please block G-5511, 12-15 March:\nTWN | DBL | SGL\n10 | 0 | 2'],
    [
      'new V-8812 03-12..03-15 2DBL',
      'Voucher attached.\n=== attachment\nSERVICE VOUCHER No. V-8812\nTo: Test Hotel\nPlease provide for Mr Al Fenn and party\nCheck-in Check-out Nights Rooms\n12 Mar 2027 15 Mar 2027 3 2 x Double',
    ],
    ['new 03-12..03-15 4TWN', 'Please book 4 twin rooms for 8 pax on twin-share basis, 12-15 March.'],
    [
      'new 03-12..03-15 11TWN',
      'Please book 12-15 March:\n- 10 twin rooms for guests\n- 1 twin room for driver and guide',
    ],
    [
      'new 03-12..03-15 3TWN',
      'Please book 3 twin rooms, 12-15 March.\n\nRoom 1: twin - Al Fenn / Bo Gray\nRoom 2: twin - Cy Hall / Di Ives\nRoom 3: twin - Ed Judd / Fi Kerr',
    ],
    [
      'new LT-2001 03-12..03-15 2TWN',
      'Subject: 新预订 New booking LT-2001\n请预订3月12日至15日双床房2间。\n\nPlease book 2 twin rooms from 12 to 15 March.',
    ],
    ['new 03-12..03-15 2TWN', 'Booking details: 2 TWN, ETA 12 Mar, ETD 15 Mar, 4 ADT.'],
    ['new 03-12..03-15 2TWN', 'RSVN RQ: IN 12/MAR OUT 15/MAR TWN-2'],
    ['new 03-12..03-15 2TWN', 'Pls book 2 TWN 12Mar/15Mar'],
    ['new 03-12..03-15 2TWN', 'Pls book 2 TWN, Mar12-15'],
    ['new 03-12..03-15 2TWN', 'Pls book 2 TWN 2027.03.12-03.15'],
    ['new 03-12..03-15 2TWN', 'Pls book. C/I 20270312 C/O 20270315 TWN*2'],
    ['new 03-12..03-15 2TWN', 'Pls book 2 TWN 12-15.03.27'],
    [
      'new 03-12..03-15 2TWN',
      'Check-in – 12 March 2027\nCheck-out – 15 March 2027\nRoom type – Twin\nNo of rooms – 2',
    ],
    [
      'new 03-12..03-15 2TWN',
      '1. Check-in date: 12 March 2027\n2. Check-out date: 15 March 2027\n3. Room type: Twin\n4. Number of rooms: 2',
    ],
    ['new 03-12..03-15 2TWN', 'Check-in 12 March 2027\nNights 3\nRoom type Twin\nNumber of rooms 2'],
    [
      'new 03-12..03-15 2TWN',
      'Check-in: 12 March 2027\nCheck-out: 15 March 2027\nRooms: [ ] Single  [ ] Double  [x] Twin\nNo. of rooms: 2',
    ],
  ]);
});

describe('follow-ups in a thread', () => {
  it('says that "the room" is one room, so that a larger booking is not cancelled whole', () => {
    const mail = materialOf('Please cancel the room for Ben Gray.');
    expect(readMail({ today: TODAY, hotel: HOTEL, mail }).requests).toMatchObject([
      { type: 'cancel_booking', facts: [{ field: 'room_count', value: '1' }] },
    ]);
  });

  itReads([
    ['cancel HB-100', 'HB-100: please cancel the room for Ben Gray.'],
    [
      'amend HB-100 03-13..03-16 3TWN',
      'HB-100: please postpone the arrival to 13 March, same number of nights.',
    ],
    ['amend HB-100 03-13..03-16 3TWN', 'HB-100 入住日期改为3月13日，晚数不变。'],
    ['amend ?', 'Subject: Re: our stay\nPlease add one more adult and an extra bed.'],
    [
      'amend HB-100 03-12..03-16 3TWN',
      'Please extend HB-100 to 16 March. Could they have a room near the lift?',
    ],
    ['amend ?', 'Please extend HB-100 to 16 March for Mr Fenn only.'],
    ['amend ?', 'HB-100: Mr Fenn will now check out on 16 March. The other guests leave as planned.'],
    [
      'amend HB-100 03-12..03-16 3TWN',
      'Please extend HB-100 to 16 March. Also, 1 twin should be non-smoking.',
    ],
    ['amend ?', 'Please amend HB-100: one twin room needs an extra bed.'],
    ['amend ?', 'Please change the name in 1 twin room of HB-100 to Ms Ida Lund.'],
    ['amend HB-100 03-12..03-14 3TWN', 'Please cancel the last night of HB-100.'],
    ['amend ?', 'Please cancel the night of 14 March on HB-100.'],
    ['amend ?', 'Please cancel 14-15 March on HB-100 and keep the rest.'],
    ['amend ?', 'Please cancel half of the rooms on HB-100.'],
    ['amend ?', '订单HB-100请取消张三的房间，其他人照常。'],

    [
      'amend HB-100 03-12..03-16 3TWN',
      'Subject: RE: Booking HB-100\nHi Nok, the guests want to stay until the 16th now. Is that OK?\n=== quoted\nCheck-in: 12 March 2027\nCheck-out: 15 March 2027',
    ],
    [
      'amend HB-100 03-12..03-16 3TWN',
      'Subject: RE: Booking HB-100\nNew check-out date: 16 March 2027. Everything else unchanged.',
    ],
    [
      'amend HB-100 03-14..03-17 3TWN',
      'Subject: RE: Booking HB-100\nPlease note the arrival is now 14 March, still 3 nights.',
    ],
    [
      'amend HB-100 03-14..03-17 3TWN',
      'Subject: RE: Booking HB-100\nCould you push the stay back two days, to 14-17 March?',
    ],
    [
      'amend HB-100 03-12..03-15 5TWN',
      'Subject: RE: Booking HB-100\nTwo more couples are joining, so please make it 5 twin rooms in total.',
    ],
    ['amend HB-100 03-12..03-15 5TWN', 'Subject: RE: Booking HB-100\nPlease add 2 twin rooms (5 in total).'],
    ['amend HB-100 03-12..03-15 2TWN+1TRP', 'HB-100: please replace one twin with a triple.'],
    ['amend HB-100 03-12..03-15 3DBL', 'HB-100: the guests would prefer doubles instead of twins.'],
    ['amend HB-100 03-13..03-16 4TWN', 'Please update HB-100 to 13-16 March and 4 twin rooms.'],
    ['amend HB-100 03-12..03-16 4TWN', 'HB-100: please extend by one night and add one twin room.'],
    ['amend HB-100 03-12..03-14 3TWN', 'Please reduce the stay for HB-100 to 2 nights.'],
    [
      'amend HB-100 03-11..03-15 3TWN',
      'Please bring the arrival for HB-100 forward to 11 March; departure as before.',
    ],
    [
      'amend HB-100 03-12..03-15 2TWN',
      'Subject: Partial cancellation HB-100\nPlease cancel 1 TWN. 2 TWN remain.',
    ],
    [
      'amend HB-100 03-20..03-23 3TWN',
      'Subject: REVISED: HB-100\nPLS AMEND TO 20-23MAR27 3TWN ISO 12-15MAR27',
    ],
    [
      'amend HB-100 03-20..03-23 3TWN',
      'Ref | Check-in | Check-out | Rooms\nHB-100 | [struck: 12 Mar] 20 Mar | [struck: 15 Mar] 23 Mar | 3 TWN',
    ],
    ['amend HB-100 03-20..03-23 3TWN', 'HB-100 now reads: [struck: 12-15 March] 20-23 March, 3 twins.'],
    ['amend HB-100 03-12..03-16 3TWN', '订单HB-100，离店日期延后一天，改为3月16日。'],
    ['amend HB-100 03-12..03-15 4TWN', 'HB-100 房间数量改为4间，其他不变。'],
    ['amend HB-100 03-12..03-15 4TWN', 'HB-100 再加1间标间，共4间。'],
    ['amend HB-100 03-11..03-15 3TWN', 'HB-100 客人提前到3月11日入住，退房不变。'],
    ['amend HB-100 03-12..03-15 4TWN', '予約番号HB-100にツインを1室追加してください。'],
    ['amend HB-100 03-12..03-15 4TWN', 'การจอง HB-100 ขอเพิ่มห้องทวินอีก 1 ห้องค่ะ'],
    ['amend HB-100 03-12..03-17 3TWN', 'ขอเปลี่ยนวันเช็คเอาท์ของ HB-100 เป็นวันที่ 17 มีนาคม 2570'],
    [
      'cancel HB-100',
      'Subject: Re: Booking HB-100\nSadly my father is ill and we cannot come. Please cancel. We hope to rebook for 3-6 June.',
    ],
    ['cancel HB-100', 'HB-100 这个团不成团了，房间请全部释放。'],
    ['cancel HB-100', '誠に申し訳ございませんが、3月12日からの予約（HB-100）の取消をお願いいたします。'],
    ['cancel HB-100', 'Subject: Cancellation request\nRef: HB-100\nGuest: Al Fenn\nArrival: 12 March'],
    ['payment HB-100', 'Subject: Re: HB-100\nPayment done, slip attached.'],
    ['payment HB-100', 'Attached is the SWIFT copy for invoice INV-2291, covering booking HB-100.'],
    ['rooming HB-100 2 names', 'Subject: Re: HB-100\nThe guest names are Al Fenn and Bo Gray.'],
    ['rooming HB-100 2 names', 'HB-100のルーミングリストをお送りします。\n1. 山田 太郎\n2. 佐藤 花子'],
    ['none', 'Subject: Re: Booking HB-100\nPerfect, thanks! See you on 12 March.'],
    [
      'none',
      'Subject: Re: Booking HB-100\nJust to reconfirm our booking HB-100 for 3 twins, 12-15 March. No changes.',
    ],
  ]);
});

describe('more Chinese, Japanese and Thai', () => {
  itReads([
    ['new 03-12..03-15 5TWN', '預計3月12日抵達，3月15日離開，需要五間標準雙人房（兩張單人床）。請協助訂房。'],
    [
      'new DD20270312 03-12..03-15 1DBL',
      '订单号 DD20270312\n客人姓名 张三\n入住日期 2027-03-12\n离店日期 2027-03-15\n房型 豪华大床房\n间数 1\n请确认',
    ],
    ['new 03-12..03-15 2TWN', '订2间标间，3.12入住，3.15离店'],
    ['new 03-12..03-15 2TWN', '订房：12/3-15/3，双床房2间'],
    ['new 03-12..03-15 2TWN+1SGL', '请安排：3月12日起连住三晚，双床房两间、单人间一间。'],
    ['new 03-12..03-13 1DBL', '请预订3月12日当晚大床房一间。'],
    ['new 03-12..03-15 1DBL', '我想訂一間雙人大床房，三月十二號到十五號。'],
    ['new 03-12..03-15 2TWN', '房型/间数：双床房/2间\n入离日期：2027/3/12-2027/3/15\n请预订'],
    [
      'new 03-12..03-14 2SGL',
      '宿泊申込書\nご宿泊日：令和九年三月十二日（金）より２泊\nお部屋タイプ：シングル\nお部屋数：２',
    ],
    ['new 03-12..03-15 1TWN', '3月12日チェックイン、15日チェックアウトで、ツインを1部屋予約したいのですが。'],
    ['new 03-12..03-15 2DBL', 'ขอจองห้องเตียงใหญ่ 2 ห้อง เช็คอินวันที่ 12 เช็คเอาท์วันที่ 15 มีนาคมนี้ค่ะ'],
    [
      'new 03-12..03-14 1TRP',
      'วันที่เข้าพัก : 12/03/2570\nจำนวนคืน : 2\nประเภทห้อง : Triple\nจำนวน : 1 ห้อง\nผู้เข้าพัก : คุณสมชาย ใจดี',
    ],
  ]);
});
