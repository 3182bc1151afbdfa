import { itEndsAs } from './checked.js';

// HB-100 is 3 twins for 12-15 March, and HB-200 is 2 doubles and a single for 10-14 April.
describe('a number beside a date or a room', () => {
  itEndsAs([
    ['new 03-12..03-15 2TWN', 'Please book 12-15 Mar 27 TWN 2 rooms'],
    ['new 03-12..03-15 2TWN', 'Please book 12-15MAR27 TWN 2'],
    ['new 03-20..03-22 2DBL', 'ขอจอง 20-22 มี.ค. 70 DBL 2 ห้อง'],
    ['new 03-12..03-15 1SGL', 'New booking 12-15 March flight TG 921 single (1)'],
    ['new 03-12..03-14 2SGL', 'Pls book: SGL 2 rooms / IN 2027-03-12 / 3D2N'],
    ['new 03-12..03-15 1SGL+6TWN', 'Pls book 12-15 March 6TWN 1SGL = 7RMS'],
    ['new LT270312 03-12..03-15 2DBL', '予約をお願いします。予約番号：LT270312／3月12日から3泊／ダブル×2'],
    ['new 03-12..03-15 1TWN', '新規予約をお願いします。3月12日IN/3月15日OUT ツイン1室'],
    ['new อว-118/2570 03-12..03-15 2SGL', 'ขอจองห้องเดี่ยว 2 ห้อง 12-15 มี.ค. 2570 เลขที่อ้างอิง อว-118/2570'],
    [
      'new 03-12..03-15 1DBL',
      'Please book one double, 12-15 March.\nAda Roe\nHelix Ltd, Suite 4, Kings Court',
    ],
    ['new 03-12..03-15 1STE', 'Please book a suite, 12-15 March. Our twin daughters live nearby.'],
    ['review', 'Please book 12-15 Mar 27 TWN'],
    ['review', '请预订3月12日至15日，605三人房'],
    ['review', 'Please book 12-15 March group 3 double (12)'],
    ['review', 'Please book 12-15 March:\nTwin 5\nDouble 2\nSingle 1\nTotal 9'],
    ['review', '予約をお願いします。\n到着：令和10年（2027年）3月12日\n泊数：2泊\n部屋：ツイン1室'],
    [
      'review',
      'Please book 2 doubles, 12-15 March, at 2,800 per night. We will send THB 8,400, the full amount.',
    ],
  ]);
});

describe('a difference is not the whole', () => {
  itEndsAs([
    ['amend HB-100 03-12..03-15 5TWN', 'Please amend HB-100. +2 twins please'],
    ['amend HB-100 03-12..03-15 2TWN', 'Please amend HB-100: take off 1 twin.'],
    ['amend HB-100 03-12..03-15 4TWN', 'HB-100: please add 1 twin, 4 rooms in all.'],
    ['amend HB-200 04-10..04-14 2DBL+3SGL', 'HB-200: please add 2 singles, 5 rooms in all.'],
    ['amend HB-100 03-12..03-15 4TWN', 'Please amend HB-100, we need 4 twins.'],
    ['amend HB-100 03-12..03-17 3TWN', '请更改HB-100，由3晚延长为5晚'],
    ['review', 'HB-200: please add 2 singles, 6 rooms in all.'],
    ['review', 'Please amend HB-100: knock 1 twin on the head.'],
    ['review', 'Please amend HB-100: we would like 1 twin alongside what we have.'],
    ['review', 'AMEND HB-100\n-1 twin'],
    ['review', '请更改HB-100，标间-1，其他照旧'],
    ['review', '请更改HB-100，原订标间8间，请减2间'],
    ['review', 'Please amend HB-100. The leaving day is postponed of 1 night.'],
    ['review', 'HB-200: please extend his single by one night.'],
  ]);
});

describe('an exchange of rooms', () => {
  itEndsAs([
    [
      'amend HB-200 04-10..04-14 1DBL+2SGL',
      'HB-200: please replace 1 double with 1 single, which makes 1 double + 2 singles.',
    ],
    ['amend HB-100 03-12..03-15 1STE+2TWN', '订单HB-100，标间1间改成套房1间，即标间2间 + 套房1间'],
    [
      'amend HB-100 03-12..03-15 1DBL+2TWN',
      'HB-100: please change one of the twins to a double. Still three rooms.',
    ],
    ['review', 'HB-200: please replace 1 double with 1 single, which makes 1 double + 4 singles.'],
    ['review', 'Please amend HB-100: substitute 1 suite for 1 twin.'],
    ['review', 'Please amend HB-200.\nBooked as: 2 doubles\nWanted as: 2 singles'],
    [
      'amend HB-100 03-12..03-15 1STE+2TWN',
      'HB-100: we no longer need 1 twin but would like 1 suite instead.',
    ],
  ]);
});

describe('the end of the stay that changes', () => {
  itEndsAs([
    ['amend HB-100 03-11..03-15 3TWN', '订单HB-100，前面加1晚'],
    ['amend HB-100 03-10..03-15 3TWN', 'HB-100の変更をお願いします。前に2泊追加でお願いします'],
    ['amend HB-100 03-13..03-15 3TWN', 'ขอแก้ไขการจอง HB-100 ขอลด 1 คืนแรก'],
    [
      'amend HB-100 03-11..03-15 3TWN',
      'HB-100: please bring my arrival forward by one day, to 11 March. My departure remains 15 March.',
    ],
    [
      'amend HB-200 04-17..04-21 3DBL+1SGL',
      'Please amend HB-200. Not 10-14 April but 17-21 April. We need 1 more double.',
    ],
    ['review', 'Please amend HB-100: make it 4 nights by coming sooner. Check-out is unchanged.'],
    ['review', 'Please amend HB-100. We need a prolongation from 15 March till 16 March.'],
    ['review', 'Please amend HB-100. Only our check-in is slipping, from 12 March to 13 March.'],
    ['review', 'Please amend HB-100: new check-in 11 March, check-out stays 16 March.'],
  ]);
});

describe('a change that one stay cannot express, or that is not settled', () => {
  itEndsAs([
    ['review', 'HB-100: please add 1 twin for the 2nd nt only.'],
    ['review', 'HB-100の変更をお願いします。1名のみ3月11日チェックインに変更してください。'],
    ['review', '订单HB-100，若主管核准，就再加订标间1间'],
    ['review', 'ขอแก้ไขการจอง HB-100 จะต่ออีก 1 คืน หรือไม่ก็เพิ่มห้องทวิน 1 ห้อง'],
    ['review', 'HB-100 ツイン2室を残し、ツイン1室はキャンセルでお願いします'],
  ]);
});

describe('rooms that are named twice, or only talked about', () => {
  itEndsAs([
    [
      'new 03-12..03-15 1DBL',
      "The suite's too dear, so we'll take the double. Please book one double for 12-15 March.",
    ],
    [
      'new 03-12..03-15 1STE+2TWN',
      '请预订3月12日至15日。我们住一间套房，两边老人各住一间双床房，也就是套房1间、双床房2间。',
    ],
    ['review', 'Please book 2 twins, 12-15 March. We will need the beds on the night of 15 March as well.'],
    ['review', 'Please amend HB-100: we will not take up the rooms until 13 March.'],
    ['review', 'We went back and forth between a twin and a double. Please book one double for 12-15 March.'],
    ['review', 'HB-200: please extend the 2 doubles by one night.'],
  ]);
});

describe('a party that is too large', () => {
  itEndsAs([
    [
      'review',
      'Please book one double, 12-15 March, for 2 adults. Our boys sleep in with us, they are fifteen and seventeen.',
    ],
    ['review', 'Please book one double, 12-15 March. It is me, my wife and the kids (Ada 15, Ben 13).'],
    ['review', 'PLS BK 12-15 MAR 03 TWN ROE/TOM MR + 6 ADT'],
    ['review', 'ขอจองห้องดับเบิล 1 ห้อง 12-15 มี.ค. สำหรับผมกับภรรยาครับ คุณพ่อกับคุณแม่จะมานอนห้องเดียวกันด้วยครับ'],
    ['new 03-12..03-15 1DBL', 'Please book one double, 12-15 March, for my son (15) and me.'],
  ]);
});
