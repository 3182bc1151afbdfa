import { itReads } from './outcome.js';

describe('tables of a new booking', () => {
  itReads([
    ['new 03-12..03-15 4SGL', 'Please book:\nType | Nbr | In | Out\nSingle | 4 | 12 Mar | 15 Mar'],
    [
      'new ?',
      'Please book:\nGuest | Check-in | Check-out | Room type | Anzahl\nAnn Roe | 12 Mar | 15 Mar | Twin | 3',
    ],
    [
      'new AB-2041 03-12..03-15 2TWN',
      'Please book:\nRef | ArrDate | DepDate | RmCat | NoRms\nAB-2041 | 12-Mar-2027 | 15-Mar-2027 | TWN | 2',
    ],
    [
      'new AB-2041 03-12..03-15 8TWN+1SGL; new AB-2042 03-19..03-22 6TWN+2SGL',
      'Please book:\nTour code | Dates |  | Rooms\n | In | Out | TWN | SGL\nAB-2041 | 12 Mar | 15 Mar | 8 | 1\nAB-2042 | 19 Mar | 22 Mar | 6 | 2\nSeries total |  |  | 14 | 3',
    ],
    [
      'new ?',
      'Please book 12-15 March.\n| Type | Rooms |\n| Twin | 6 |\n| Double | 4 |\n| TOTAL ROOMS | 13 |',
    ],
    [
      'new 03-12..03-15 2TRP+1DBL',
      'Kindly book.\n1\tDate of Check-in\t12th March 2027\n2\tDate of Check-out\t15th March 2027\n3\tRooms\t2 triples and 1 double',
    ],
    [
      'new AB-2041 03-12..03-15 2DBL; new AB-2042 03-19..03-22 1TRP',
      'Please book both.\nReference       AB-2041      AB-2042\nArriving        12 March     19 March\nLeaving         15 March     22 March\nBedding         Double       Triple\nNo. of rooms    2            1',
    ],
    [
      'new 03-12..03-15 1TWN',
      'New reservation\nCHECK-IN; Fri, Mar 12, 2027 | CHECK-OUT; Mon, Mar 15, 2027\nROOM; 1 × Twin Room | OCCUPANCY; 2 adults',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Booking request\nCheck-in\n12 March 2027\nCheck-out\n15 March 2027\nSingle rooms\n0\nTwin rooms\n2',
    ],
    [
      'new 03-12..03-15 6TWN',
      '请按下表留房。\n房型\t间数\t入住\t退房\n双床房\t6\t2027年3月12日\t2027年3月15日\n三人房\t0\t－\t－',
    ],
    [
      'new AB-2041 03-12..03-15 2SGL',
      'Please book.\nRef,Staff,From,To,Room,Qty,Billing\nAB-2041,Ann Roe / Tom Lee,12 Mar 2027,15 Mar 2027,Single,2,Firm',
    ],
  ]);
});

describe('forms', () => {
  itReads([
    [
      'new 03-12..03-15 1STE+1TWN',
      '订房通知书\n（√）新订　（　）更改　（　）取消\n抵店：2027年3月12日\n离店：2027年3月15日\n用房：套房（1）间　标间（1）间　大床房（　）间',
    ],
    ['new 03-12..03-15 1TWN', '区分：●新規　○変更　○取消\n期間：3月12日〜15日\nツイン1室'],
    [
      'new 03-12..03-15 2SGL',
      'Please book.\nCheck-in\t12 Mar 2027\tCheck-out\t15 Mar 2027\nRoom type\tSingle\tNumber of rooms\t2',
    ],
    [
      'new MAR-55021 03-12..03-15 1TRP',
      'NEW BOOKING\nOrder: MAR-55021\nFrom\n12 Mar 2027\nTo\n15 Mar 2027\nOne triple room',
    ],
    ['new ?', 'Please book:\nGuest | In | Out | Type | Room\nAnn Roe and party | 12 Mar | 15 Mar | Twin | 2'],
  ]);
});

describe('tables of a change', () => {
  itReads([
    [
      'amend HB-200 04-11..04-14 3DBL+2SGL',
      'Please amend HB-200:\nVersion | In | Out | DBL | SGL\nOld | 10 Apr | 14 Apr | 2 | 1\nNew | 11 Apr | 14 Apr | 3 | 2',
    ],
    [
      'amend HB-200 04-11..04-14 3DBL',
      'Please amend HB-200:\nItem | Old | New\nCheck-in | 10 April | 11 April\nDouble | 2 | 3\nSingle | 1 | 0',
    ],
    [
      'amend HB-200 04-10..04-15 3DBL+1SGL',
      'Please amend HB-200:\nField | Before | After | Note\nCheck-out | 14 April | 15 April | flight\nDouble | 2 | 3 | ',
    ],
    [
      'amend HB-200 04-10..04-15 2DBL+1SGL',
      'Please amend HB-200:\n | Now required | Originally booked\nDepart | 15 April 2027 | 14 April 2027',
    ],
    [
      'amend HB-200 04-10..04-15 2DBL+1SGL',
      'Please amend HB-200:\nField | From | To\nCheck-out | 14 April | 15 April',
    ],
    [
      'amend HB-200 04-10..04-14 3DBL+1SGL',
      'Please amend HB-200:\nRoom type | Booked | Required\nDouble | 2 | 3\nSingle | 1 | 1',
    ],
    [
      'amend HB-200 04-10..04-14 1DBL+1SGL',
      'Please reduce as shown.\nTour code | Previously |  | Now\n | DBL | SGL | DBL | SGL\nHB-200 | 2 | 1 | 1 | 1',
    ],
    [
      'amend HB-200 04-10..04-14 5SGL',
      'HB-200 変更をお願いします。\n【変更前】ダブル2室、シングル1室\n【変更後】シングル5室',
    ],
    ['amend HB-200 04-10..04-14 1DBL+2SGL', 'Please amend HB-200: now 1 DBL + 2 SGL (before 2 DBL + 1 SGL)'],
  ]);
});
