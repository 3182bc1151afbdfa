import { itReads } from './outcome.js';

describe('whole mails from agents and companies', () => {
  itReads([
    [
      'new RES-20931 04-03..04-07 2DBL',
      'Subject: Reservation RES-20931\nDear Reservations Team,\n\nGreetings from Sunway Holidays!\n\nWe are pleased to confirm the following booking:\n\nGuest name: Mr. Pieter de Wit + 3\nArrival: Saturday, 03 April 2027 (flight KL 875, ETA 09:35)\nDeparture: Wednesday, 07 April 2027\nRoom(s): 2 x Double (non-smoking)\nMeal plan: Bed & breakfast\nPayment: by agent, 14 days before arrival\n\nPlease send your confirmation number within 24 hours. Should there be any changes, we will let you know.\n\nKind regards,\nMaya',
    ],
    [
      'new 7781-2290 02-20..02-23 1TWN',
      'You have a new reservation.\nBooking ID 7781-2290\nCheck-in Sat, Feb 20, 2027 from 14:00\nCheck-out Tue, Feb 23, 2027 until 12:00\n1 room, 3 nights\nStandard Twin Room\n2 adults\nThis booking can be cancelled free of charge until Feb 18, 2027.\nTo modify or cancel this booking, log in to the extranet.',
    ],
    [
      'new 05-10..05-13 4SGL',
      'Good morning,\n\nFour of our engineers will be in Bangkok for a plant audit. Could you put them up in four single rooms? They get in on the evening of 10 May and fly home on 13 May.\n\nInvoice to head office as usual.',
    ],
    [
      'new 06-02..06-06 1STE+2DBL',
      'Hello! We loved our stay last April and want to come back. This time there are six of us, so we would need one suite and two doubles. We would arrive June 2nd and stay four nights. Can you confirm?',
    ],
    [
      'new TC-0419 04-19..04-22 14TWN+2SGL+1TRP',
      'Subject: GRP TC-0419 / 19-22 APR\nDear partner,\nPls arrange accommodation as follows:\nTour code : TC-0419\nNo. of pax : 32+1 T/L\nPeriod : 19 Apr - 22 Apr 2027 (03 nights)\nRooms : 14 TWN + 02 SGL + 01 TRP = 17 rooms\nRooming list will be sent 14 days prior to arrival.\nDeposit will be paid by 1 March.',
    ],
    [
      'new 03-08..03-10 1SGL',
      'Hi team - single room pls for Jo Park, Mon 8 Mar to Wed 10 Mar. Late arrival, around 11pm. Thx',
    ],
    [
      'new 07-01..07-04 3TWN',
      'Further to your quotation of 10 January, we accept the rate and would like to proceed with 3 twin rooms from 1st July to 4th July 2027.',
    ],
    [
      'new 07-01..07-04 1DBL',
      'Thank you for your reply. We will take the double room, 1-4 July. Is early check-in possible?',
    ],
    ['new 09-14..09-16 1DBL', 'Can I get a double room for Sept 14 & 15 (2 nights)? Name is Lee Wong.'],
    [
      'new 03-12..03-15 3DBL',
      'Please make a reservation for 6 adults in 3 double rooms.\nWe check in on 12th of March, and check out 3 days later, on the 15th.',
    ],
    [
      'new 03-12..03-15 2TWN',
      'We require the following:\n\n* 2 twin-bedded rooms\n* Arriving: 12 March 2027\n* Departing: 15 March 2027\n* Breakfast included\n\nPlease advise the total cost and payment terms.',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Please book one double with one extra bed for 2 adults and 1 child (age 7) from 12 March until 15 March.',
    ],
    [
      'new 03-12..03-15 2SGL',
      'Please reserve a single room each for Mr Ito and Mr Sato, 2 singles in total, 12-15 March.',
    ],
    ['new 03-12..03-15 2SGL', 'Please reserve a single room each for Mr Ito and Mr Sato, 12-15 March.'],
    [
      'new 03-12..03-15 2TWN',
      'Please book 2 twin rooms at THB 2,800 per room per night for 12-15 March, total THB 16,800.',
    ],
    ['new 55012 03-12..03-15 1DBL', 'Reservation #55012\nFrom: 12/03/2027\nTo: 15/03/2027\nRoom: 1 DBL'],
    ['new 03-12..03-15 1DBL', 'I would like a room with a double bed from March 12 to March 15.'],
    ['new 03-12..03-15 3TWN', 'Please book 3 rooms (all twin) for 12-15 March.'],
    [
      'new 03-12..03-15 2TWN+1DBL',
      'Please book three rooms for 12-15 March, two of them twins and one a double.',
    ],
    [
      'new 03-12..03-15 2TWN+1SGL',
      'Stay: 12.-15.03.2027\nTwin rooms: 2\nSingle rooms: 1\nDouble rooms: -\nTotal rooms: 3',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Please book 2 twins, 12-15 March. No changes are expected, and we will not cancel. Kindly update us on the status.',
    ],
    [
      'new NB-77 03-12..03-15 2TWN',
      'Please book 2 twins, 12-15 March, our ref NB-77. This is in addition to booking HB-100, which stays as it is.',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Subject: Re: Your enquiry\nYes please, book 1 double for 12-15 March.\n=== quoted\nWe can offer 2 twins for 10-13 March, ref Q-5512.',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Subject: Reminder of our details\nPlease book 1 double for 12-15 March. We have already paid the deposit by card [card ending 1111], exp 08/29.',
    ],
    [
      'new ?',
      'Our director arrives in Bangkok on 11 March and stays with friends. Please book 1 single, check-in 12 March, check-out 15 March.',
    ],
    ['new ?', 'For our 2028 programme, please block 5 twins on 12-15 March.'],
    [
      'new 04-12..04-15 1DBL',
      'We are visiting in April. Please book a double room from the 12th to the 15th.',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Booking request\nCheck-in:\n12 March 2027\nCheck-out:\n15 March 2027\nRooms:\n2 Twin\nSpecial requests:\nnone',
    ],
    [
      'new 03-12..03-15 2TWN',
      '*Check-in:* 2027/03/12\n*Check-out:* 2027/03/15\n*Room Type:* Twin Room\n*Quantity:* 2 rooms',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Guest=Ann Roe; Arrival=2027-03-12; Departure=2027-03-15; RoomType=TWN; Rooms=2',
    ],
    ['new AB 4471 03-12..03-15 2TWN', 'Our ref: AB 4471\nPlease book 2 twins 12-15 March.'],
    ['new 2027-0312 03-12..03-15 2TWN', 'Booking no. 2027-0312\nPlease book 2 twins 12-15 March.'],
    ['new KLMQRT 03-12..03-15 2TWN', 'Booking reference: KLMQRT\nPlease book 2 twins 12-15 March.'],
    ['new GS-12MAR 03-12..03-15 2TWN', 'Tour code: GS-12MAR\nPlease book 2 twins 12-15 March.'],
    ['new 03-12..03-12 1DBL', 'Please book 1 double for day use on 12 March.'],
    [
      'new 03-12..03-15 1TWN',
      'Please book us one twin room for 12 to 15 March. Our twins (aged 3) will share with us.',
    ],
    ['new 03-12..03-15 2DBL', 'Please book two non-smoking sea-view double rooms, 12-15 March.'],
    ['new 03-12..03-15 2DBL', 'Please book 2 lovely quiet double rooms for 12-15 March.'],
    ['new 03-12..03-15 2TWN', 'Subject: 2 TWN 12-15 MAR 27\n\nSent from my phone'],
  ]);
});

describe('whole mails that change or end a booking', () => {
  itReads([
    [
      'amend HB-100 03-13..03-16 3TWN',
      'Subject: Change of dates - HB-100\nDear team,\n\nOur clients have had their flight rescheduled. They will now check in on 13 March and check out on 16 March. Rooms remain the same (3 twins).\n\nRegards',
    ],
    [
      'amend HB-100 03-12..03-16 3TWN',
      'Regarding HB-100: can we add one extra night at the end, so checking out on 16 March?',
    ],
    [
      'amend HB-100 03-11..03-15 3TWN',
      'HB-100: the group will arrive one day earlier, on 11 March. Check-out stays 15 March.',
    ],
    ['amend HB-100 03-11..03-15 3TWN', 'HB-100: please add one night at the beginning of the stay.'],
    ['amend HB-100 03-12..03-17 3TWN', 'Please change HB-100 from 3 nights to 5 nights.'],
    [
      'amend HB-100 03-12..03-15 4TWN',
      'Subject: Re: HB-100\nSorry, we now need 4 twin rooms instead of 3. Same dates.',
    ],
    ['amend HB-100 03-12..03-15 4TWN', 'Subject: Re: HB-100\nCould you make it four rooms, please?'],
    [
      'amend HB-100 03-12..03-15 3TWN+1DBL',
      'Please book an additional double room under HB-100 for the same dates.',
    ],
    ['amend HB-100 03-20..03-23 3TWN', 'Booking HB-100 was for 12-15 March. Please move it to 20-23 March.'],
    [
      'amend HB-100 03-20..03-23 2TWN+1SGL',
      'Subject: AMENDED VOUCHER HB-100\nVoucher: HB-100\nCheck-in: 20 Mar 2027 (was 12 Mar)\nCheck-out: 23 Mar 2027 (was 15 Mar)\nRooms: 2 TWN + 1 SGL (was 3 TWN)',
    ],
    [
      'amend HB-100 03-20..03-23 3TWN',
      'Please amend HB-100:\nItem | Old | New\nCheck-in | 12 Mar 2027 | 20 Mar 2027\nCheck-out | 15 Mar 2027 | 23 Mar 2027',
    ],
    ['amend HB-100 03-20..03-23 3TWN', 'Please amend HB-100.\nFrom: 12-15 March\nTo: 20-23 March'],
    ['amend HB-200 04-10..04-14 2DBL+1STE', 'For HB-200 please upgrade the single room to a suite.'],
    [
      'amend HB-100 03-12..03-14 3TWN',
      'HB-100: the guests have to leave early and will check out on 14 March.',
    ],
    ['amend HB-100 03-12..03-15 2TWN', 'One couple has dropped out of HB-100, so we only need 2 twins now.'],
    [
      'amend HB-100 03-12..03-16 3TWN',
      'Subject: Re: Booking HB-100\nPlease keep the booking, do not cancel. We just want to extend to 16 March.',
    ],
    [
      'cancel HB-100',
      'Dear Sir or Madam,\n\nWith regret we must ask you to cancel our reservation HB-100 for 12-15 March, as the conference has been postponed to June. Please confirm that no cancellation fee applies.\n\nYours faithfully',
    ],
    [
      'cancel HB-100',
      'CANCELLATION\nBooking ref: HB-100\nCheck-in: 12 March 2027\nCheck-out: 15 March 2027\nRooms: 3 Twin\nReason: change of plans',
    ],
    ['cancel HB-100', 'The guest has cancelled booking HB-100. Please release the rooms.'],
    ['cancel HB-100', 'Group HB-100 will not materialise. Kindly release all rooms.'],
    ['cancel HB-100', 'Please cancel HB-100 within the free cancellation period. HB-200 remains unchanged.'],
    ['cancel HB-200', 'Please keep HB-100, but cancel HB-200.'],
    ['cancel HB-100', "We won't be needing the rooms for HB-100 after all."],
    ['inquiry', 'We may have to cancel HB-100. What would the charge be?'],
    [
      'inquiry',
      'Would it be possible to move HB-100 to April, and at what price? Please do not change anything yet.',
    ],
    [
      'payment HB-100',
      'Subject: Payment for HB-100\nPlease find attached the bank slip for the deposit (THB 10,000). The balance will follow by 1 March.',
    ],
    [
      'payment HB-100',
      'This is to let you know that payment of USD 720.00 for HB-100 (3 twins, 12-15 March) was made today. Please confirm receipt.',
    ],
    [
      'rooming HB-100 4 names',
      'Name list for HB-100:\n\nRoom 1: Alan Frost / Bea Frost\nRoom 2: Cy Marsh & Di Marsh\n\nPat Quinn',
    ],
    [
      'rooming HB-100 3 names',
      'Updated rooming list for HB-100, which replaces the last one:\n1. ZHANG/SAN MR - TWN\n2. LI/SI MS - TWN\n3. WANG/WU MR - TWN',
    ],
    [
      'rooming HB-100 2 names',
      'Guest names for HB-100 attached.\n=== attachment\nSurname | First name | Passport\nAbbot | Kit | X1234567\nBlyth | Sam | X7654321',
    ],
    ['rooming HB-100 4 names', '团号HB-100名单如下：\n1. 张三、李四\n2. 王小五、赵六'],
    ['none', 'Subject: Re: Cancellation HB-100\nThanks for cancelling. Have a good day.'],
    [
      'none',
      'Subject: RE: Booking HB-100\nHi, just checking you got my mail below. Could you confirm please?\n=== quoted\nPlease book 3 twins 12-15 March, HB-100',
    ],
    [
      'none',
      'We sent you a booking on Monday for 3 twins, 12-15 March (HB-100), and are still waiting for your confirmation.',
    ],
    ['none', 'Noted, thank you. We look forward to our stay on 12-15 March in the twin room.'],
    [
      'inquiry',
      'We are planning a trip for about 20 people around 12-15 March and would need 10 twin rooms. Could you let us know your group rates?',
    ],
    ['inquiry', 'Please check availability and rates for 2 doubles, 12-15 March, ref ENQ-100.'],
    ['inquiry', "I'd like to book a suite sometime next year. What are your rates?"],
  ]);
});

describe('whole mails in Chinese, Japanese and Thai', () => {
  itReads([
    [
      'new SH20270301 04-05..04-08 8TWN+2DBL',
      'Subject: 团队订房 SH20270301\n预订部：\n您好！我社有一团队需在贵酒店住宿，具体如下：\n团号：SH20270301\n人数：20人\n入住：4月5日  离店：4月8日（共3晚）\n房间：标准间8间，大床房2间，共10间\n名单稍后发送。如有变更会提前通知。请确认回传，谢谢！\n联系人：王芳 13800138000',
    ],
    [
      'new 04-05..04-07 1DBL',
      '你好，我和太太4月5号到曼谷，想在你们酒店住两个晚上，要一间大床房，麻烦确认一下。',
    ],
    ['new 04-05..04-08 2TWN', '4/5入 4/8出 2标 含早 请确认'],
    [
      'new 04-05..04-08 3TWN+1SGL',
      '訂房代號另告。煩請協助保留2027/04/05~2027/04/08，兩小床3間、單人房1間，共4間。',
    ],
    ['new 04-05..04-08 2TWN', '请订4月5日-8日双床房两间，客人4月5日晚上10点到店，需要延迟退房。'],
    ['new 04-05..04-08 1STE', '现需预订贵酒店套房一间，入住日期为二〇二七年四月五日，离店日期为四月八日。'],
    ['new 04-05..04-08 2TWN', '请预订：4月5日入住，住到8号，2个标间。'],
    [
      'new T-801 04-05..04-08 10TWN; new T-802 04-12..04-15 12TWN+1DBL',
      '请预订以下团队：\n团号 | 入住 | 离店 | 标间 | 大床\nT-801 | 4月5日 | 4月8日 | 10 | 0\nT-802 | 4月12日 | 4月15日 | 12 | 1',
    ],
    [
      'new 04-05..04-08 2TWN; new 04-20..04-22 1DBL',
      '请预订4月5日至8日标间2间；另外4月20日至22日大床房1间。',
    ],
    ['amend HB-100 03-13..03-15 3TWN', '订单HB-100客人推迟一天到，入住日期改为3月13日，退房日期不变。'],
    ['amend HB-100 03-12..03-15 3DBL', '请把HB-100的3间双床房换成3间大床房。'],
    ['amend HB-100 03-12..03-15 2TWN', 'HB-100 减少一间双床房，谢谢。'],
    [
      'amend HB-100 03-20..03-23 3TWN',
      '【变更单】\n订单号：HB-100\n原入住：3月12日-3月15日\n现入住：3月20日-3月23日',
    ],
    ['amend HB-100 03-12..03-17 3TWN', '訂單 HB-100 想延住兩晚，改到3/17退房。'],
    ['cancel HB-100', '您好，客人签证未出，订单 HB-100 整单取消，请确认是否有取消费。'],
    ['inquiry', '想问一下4月5日到8日，10间标间的团队价是多少？'],
    ['inquiry', '請問貴飯店4/5-4/8是否還有雙床房？想先了解房價。'],
    ['payment HB-100', 'HB-100 的订金 10000 元今天已经转到贵司账户，请查收。'],
    ['none', '好的，收到，辛苦了。'],
    [
      'new 04-05..04-08 2TWN',
      'ご担当者様\nいつもお世話になっております。\n以下の内容で宿泊の手配をお願いいたします。\n・日程：2027年4月5日（月）〜4月8日（木）3泊\n・客室：ツインルーム 2部屋（禁煙）\n・人数：4名\nなお、1月20日までにご回答いただけますと幸いです。',
    ],
    [
      'new 04-05..04-06 1SGL',
      '4月5日に1泊、シングルを一室予約できますか。予約をお願いします。到着は25:00頃です。',
    ],
    [
      'new 04-05..04-08 1DBL',
      'ご予約内容\n到着日　2027年04月05日\n出発日　2027年04月08日\nお部屋　ダブル　1室',
    ],
    [
      'amend HB-100 03-12..03-15 4TWN',
      'HB-100ですが、ツインを3室から4室に変更をお願いいたします。日程は変更ありません。',
    ],
    [
      'amend HB-100 03-20..03-23 3TWN',
      'HB-100の日程変更をお願いします。\n変更前：3月12日～3月15日\n変更後：3月20日～3月23日',
    ],
    ['none', 'ご確認ありがとうございました。当日はよろしくお願いいたします。'],
    [
      'new 04-05..04-08 2TWN+1SGL',
      'เรียน ฝ่ายสำรองห้องพัก\nบริษัทมีความประสงค์จะจองห้องพัก ดังนี้\nวันเข้าพัก วันจันทร์ที่ 5 เมษายน พ.ศ. 2570\nวันออก วันพฤหัสบดีที่ 8 เมษายน พ.ศ. 2570\nห้องทวิน 2 ห้อง และห้องเดี่ยว 1 ห้อง รวม 3 ห้อง\nกรุณายืนยันภายในวันที่ 20 มกราคม',
    ],
    ['new 04-05..04-07 1DBL', 'จองห้องดับเบิ้ล 1 ห้อง 5-7 เม.ย.70 (2 คืน) ค่ะ'],
    ['amend HB-100 03-12..03-16 3TWN', 'การจอง HB-100 ขอพักต่ออีก 1 คืนค่ะ'],
    ['payment HB-100', 'แจ้งโอนเงินค่าห้องพัก HB-100 จำนวน 25,200 บาท เรียบร้อยแล้วค่ะ'],
  ]);
});
