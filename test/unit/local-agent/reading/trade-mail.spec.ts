import { itReads } from './outcome.js';

describe('orders from the trade', () => {
  itReads([
    [
      'new AB-2041 03-12..03-15 7TWN+2SGL',
      'Pls bk AB-2041\nC/I 12MAR27\nC/O 15MAR27\n07 TWN + 02 SGL (one of the SGLs is for T/L)',
    ],
    ['new AB-2041 03-12..03-15 1DBL', 'Subject: AB-2041 ALDER x2\nN/B pls\n12MAR-15MAR 3N\n1DBLB BB'],
    ['new AB-2041 03-12..03-15 12TWN+3DBL', 'New grp AB-2041, 12-15MAR\n12TW + 3DB'],
    [
      'new AB-2041 03-12..03-15 1TRP',
      'NEW RESERVATION\nReference ..... AB-2041\nService from ..... 12 March 2027\nService to ..... 15 March 2027\nRoom ..... Triple x 1\nAmendments are valid only in writing.',
    ],
    ['new 03-12..03-15 2DBL', 'Please book 2 doubles.\nEntrance: 12 March 2027   Exit: 15 March 2027'],
    [
      'new 03-12..03-15 7SGL+2DBL',
      'Kindly reserve:\nCheck-in: 12 March\nCheck-out: 15 March\nItem 1: Single room, quantity 7\nItem 2: Double room, quantity 2',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Please book 1 double.\nETD DOH 11MAR\nCheck-in: 12 March\nCheck-out: 15 March',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Please book 1 double, 12-15 March.\n\nAlder Travel\nLipowa 14/2, tel. +48 61 555 01 00',
    ],
    ['new 03-12..03-15 4TWN', 'Subject: 订房单 曼芭6天5晚\n请预订标间4间，3月12日入住，共3晚。'],
    ['new 03-12..03-15 3DBL', '3/12～3/15の3泊、ダブルのシングルユースを3室お願いします。'],
    [
      'new 03-12..03-15 1SGL',
      '弊社の桑原が出張しますので、3月12日チェックイン、15日チェックアウトでシングル1室お取りください。',
    ],
    [
      'new 03-12..03-15 3DBL',
      'ใบจองห้องพัก\nวันที่ออกเอกสาร: ๑๐ ม.ค. ๒๕๗๐\nเช็คอิน: ๑๒ มี.ค. ๒๕๗๐\nเช็คเอาท์: ๑๕ มี.ค. ๒๕๗๐\nห้องดับเบิล ๓ ห้อง',
    ],
    ['new ?', 'ขอจองห้องพักวันที่ 12-15 มีนาคม 2570 รวมทั้งหมด 6 ห้อง แบ่งเป็นห้องทวิน 4 ห้อง และห้องพักเดี่ยว 1 ห้อง'],
    [
      'new ?',
      'Please book one twin. We sleep at your hotel 4 nights. Then we are on the lake until 19 April.',
    ],
    ['new 03-12..03-15 2SGL', 'Please book a single each for Mr Alder and Ms Birch, 12-15 March.'],
    ['new 03-12..03-15 3DBL', 'We are three couples who need a double each. Please book 12-15 March.'],
    ['new 01-20..01-22 1DBL', 'We met on 10 January. Please book a double for 20-22 January.'],
    ['new 03-12..03-15 1TRP', "We'll take the triple, so please book that: one triple room, 12 to 15 March."],
    [
      'new 03-12..03-15 1DBL',
      'Please book one double, 12-15 March. My loyalty number with your group is 2026-1103.',
    ],
    ['new 03-12..03-15 5TWN', '新規お願いします。\nR9.3.12 IN → R9.3.15 OUT\nツイン×5'],
    [
      'new 03-12..03-19 1SGL',
      'I have a manuscript to finish and no peace at home, so would you kindly book me into a single room for a week from\n12 March, as far from the lift as you can.',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Kindly book 01 double room. We shall be reaching on 12th March and vacating on 15th March.',
    ],
    [
      'new 03-12..03-15 2TWN',
      '新規の手配をお願いします。3月12日から3泊、ツイン2室。\n※変更・取消が生じた場合は改めてご連絡いたします。',
    ],
    ['new 03-12..03-15 2TWN', '以下为新增订单：3月12日至15日，双床房2间。如遇满房请来电，切勿自行取消订单。'],
    [
      'new 03-12..03-15 1TWN',
      'Please book as below.\n=== forwarded\nFrom: 12.03.2027\nTo: 15.03.2027\nRoom: 1 x TWIN',
    ],
    ['new 03-12..03-15 1TWN', 'Please book a twin, 12-15 March.\nAlder RFC | Suite 4, 18 May Street'],
    [
      'new 03-12..03-15 4TWN',
      'Please book four twins. Our first night is 12 March. On 15 March we check out after breakfast.',
    ],
    ['new 03-12..03-15 5TWN', 'ขอสำรองห้องพักดังนี้\n๑. เข้าพัก  ๑๒–๑๕ มีนาคม ๒๕๗๐\n๒. ห้องพัก  ห้องทวิน จำนวน ๕ ห้อง'],
    [
      'new 03-12..03-15 2TWN',
      'Subject: No action needed yet on the deposit\nPlease book 2 twins 12-15 March.',
    ],
    [
      'new ?',
      'I play at a festival and need to sleep on the nights of 12, 13 and 14 March. Please book one single room.',
    ],
    [
      'none',
      'Subject: 【自動返信】ご予約を受け付けました\nご予約・変更・取消のご連絡には、３月２２日以降にお返事いたします。',
    ],
    ['new 03-12..03-15 1DBL', 'I want reserve 1 double room, entry 12 March and exit 15 March.'],
  ]);
});

describe('changes from the trade', () => {
  itReads([
    [
      'amend HB-100 03-19..03-22 3TWN',
      'HB-100: please bring check-in to 19 March. Number of nights and rooms are the same.',
    ],
    ['amend HB-100 03-12..03-15 2TWN+1SGL', 'HB-100: pls turn one of the twins into a single.'],
    ['amend HB-100 03-12..03-15 1TWN', 'HB-100 ขอคืนห้องทวิน 2 ห้อง ห้องที่เหลือคงเดิมนะคะ'],
    ['amend HB-100 03-12..03-15 2TWN', 'HB-100 标间退掉一间，剩2间。'],
    [
      'amend HB-100 03-11..03-15 3TWN',
      'Please amend HB-100: we need the rooms one night sooner, arriving 11 March.',
    ],
    [
      'amend HB-200 04-10..04-15 2DBL+1SGL+1TWN',
      'HB-200 改为4/15退房。另外加1间双床房给导游。原来的2间大床、1间单人间不动。',
    ],
    ['amend HB-200 04-10..04-14 1SGL', 'PART CXL HB-200\nXX BOTH DBL. KEEP 1SGL SAME DTS.'],
    ['amend ?', 'HB-100 取消一晚。'],
    ['amend HB-100 03-12..03-16 3TWN', 'Amd pls: HB-100 - ext 1 nt, c/o now 16MAR'],
    ['amend HB-100 03-12..03-15 2TWN', '更改单 HB-100\n标间由原来的3间减为2间，多出的1间请取消。'],
    ['amend HB-100 03-12..03-15 2TWN+1DBL', 'HB-100 请把其中1间双床房改成大床房，总数还是3间。'],
    ['amend HB-100 03-12..03-15 2TWN+1DBL', 'HB-100: please make one of the three twins a double.'],
    [
      'amend HB-100 03-12..03-15 2TWN',
      'HB-100: Mr Alder cannot come. Please cancel his room only. The other two are still coming.',
    ],
    ['amend HB-100 03-11..03-14 3TWN', 'HB-100 原订3/12入住、3/15退房，入住和退房都提前一天，请协助更改。'],
    ['amend HB-100 03-11..03-14 3TWN', 'HB-100 改 3/11 IN，一样住3晚，请更改。'],
    [
      'amend HB-100 03-12..03-16 3TWN',
      'HB-100: the audit has moved to the Monday, so they need one more night. Check-out is now Tue 16 March.',
    ],
    ['amend HB-200 04-10..04-14 2DBL', 'HB-200 那间单人间不要了，2间大床房保留。'],
    [
      'amend HB-200 04-17..04-21 2DBL',
      'Could you move HB-200 to 17-21 April? Mr Alder stays at home, so his single can be released.',
    ],
    [
      'amend HB-200 04-10..04-14 2DBL+1STE',
      'HB-200: pls upgrade his single room become suite. 2 double keep same.',
    ],
    ['amend HB-200 04-10..04-14 3DBL', 'HB-200 那间单人间请换成大床房，即大床房共3间。'],
    [
      'amend HB-200 04-10..04-14 1SGL',
      'HB-200: both couples have transferred to another tour, so please release the two doubles. The single stands.',
    ],
  ]);
});

describe('payments, and mail that only looks like one', () => {
  itReads([
    [
      'payment HB-100; amend HB-100 03-12..03-15 3TWN+1SGL',
      'Our treasurer paid the deposit of THB 5,000 for HB-100.\nAlso, please add one single to HB-100.',
    ],
    ['payment HB-100', "We have paid THB 5,000 for HB-100. The bank's reference is TRF-550011."],
    [
      'payment HB-100',
      'we send you yesterday 12,600 baht for file HB-100, the remaining will be before arrival',
    ],
    ['none', 'HB-100 确认函收到了，已经转给客人。'],
    ['none', '确认信收到了，3月12至15日三间双床房，资料全对。'],
    ['none', 'Got the revised confirmation for HB-100, all good.'],
    ['none', 'HB-100 回签已收到。分房表客户还在整理。'],
  ]);
});
