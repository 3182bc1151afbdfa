import { itReads } from './outcome.js';

const NAMES = 'Twin 1: Ann Roe / Bo Lund\nTwin 2: Cy Hale / Di Moss\nTwin 3: Ed Park / Fay Nunn';

describe('a change at one end of the stay', () => {
  itReads([
    ['amend HB-100 03-11..03-15 3TWN', 'HB-100の件、前泊を1泊追加してください。'],
    [
      'amend HB-100 03-11..03-15 3TWN',
      'HB-100: could you add the night of 11 March to the front of our reservation?',
    ],
    ['amend HB-100 03-12..03-14 3TWN', 'HB-100 最后一晚不住了。'],
    ['amend HB-100 03-14..03-17 3TWN', 'HB-100 整团往后推两天，还是住三晚。'],
    ['amend HB-100 04-12..04-15 3TWN', 'HB-100: please move to 12 April, same number of nights.'],
    [
      'amend HB-100 04-12..04-15 3TWN',
      'Please move HB-100 so that they arrive on 12 April instead of 12 March, still for three nights.',
    ],
    ['amend ?', 'HB-100: please move us to next week.'],
    [
      'amend HB-100 03-13..03-16 3TWN',
      'Subject: HB-100\n不好意思，航班改了，行程要推迟：改为3月13日入住，3月16日退房。',
    ],
    ['amend ?', 'Ms Strickland (HB-100) will now join the meetings by video.'],
    ['amend ?', 'HB-100: they will now arrive on the Saturday.'],
    ['amend ?', 'HB-100 麻烦再加几间双床房，离店往后推一两天。'],
  ]);
});

describe('a change of rooms', () => {
  itReads([
    ['amend HB-100 03-12..03-15 2TWN+1DBL', 'HB-100: please change one of the rooms to a double.'],
    ['amend HB-200 04-10..04-14 1DBL+1SGL+1TWN', 'HB-200 两间大床房其中一间麻烦改成两小床，其余照旧。'],
    ['amend HB-200 04-10..04-14 2DBL+1TWN', 'HB-200: pls chg the SGL to TWN (2 brothers sharing).'],
    ['amend HB-100 03-12..03-15 2TWN', 'HB-100 ขอลดห้องทวินจาก 3 ห้องเหลือ 2 ห้องค่ะ'],
    ['amend HB-100 03-12..03-15 2TWN+1DBL', 'HB-100 其中一间改成大床房，另外两间和日期都不变。'],
    ['amend HB-100 03-12..03-15 5TWN', 'HB-100: increase the twins from 3 to 5.'],
    ['amend HB-100 03-12..03-15 5TWN', 'HB-100 标间再加2间，一共5间标间。'],
    ['amend HB-100 03-12..03-15 2TWN', 'HB-100 双床房由3间减为2间。'],
    ['amend HB-100 03-12..03-15 2TWN', 'HB-100 ツイン3室のうち1室をキャンセルしてください。'],
    ['amend HB-100 03-12..03-15 2TWN', 'HB-100: pls rls 1 TWN, keep the rest.\nStill waiting for the names.'],
    ['amend HB-100 03-12..03-15 3TWN+1SGL', 'HB-100: please also book 1 single.'],
    ['amend ?', 'Could you chuck a single on HB-100 for my mother?'],
  ]);
});

describe('a cancellation', () => {
  itReads([
    ['cancel HB-100', 'Please release HB-100.'],
    ['cancel HB-100', 'CXL HB-100 - clts postponed wedding'],
    ['cancel HB-100', 'งานเปลี่ยนเป็นออนไลน์ จึงขอยกเลิกการจอง HB-100 ค่ะ'],
    [
      'cancel HB-100',
      'HB-100 の出張は中止となり、お部屋は不要になりました。\nHB-200 の二名は予定通り伺います。',
    ],
    ['cancel HB-100', '① HB-100（早乙女様）\nキャンセルをお願いします。\n\nHB-200はそのままで結構です。'],
    [
      'amend ?',
      'Please cancel the rooms on HB-100 for those who are not attending. The rest will come as planned.',
    ],
    ['cancel ?', 'Why was HB-100 cancelled?'],
    ['cancel ?', 'We are thinking of cancelling HB-100.'],
    ['cancel ?', 'Please cancel all our bookings except HB-200.'],
    ['cancel ?', 'Ref: HB-100\nYou may have read that the tournament has been cancelled.'],
  ]);
});

describe('several requests, of which none may be lost', () => {
  itReads([
    [
      'cancel HB-100; amend HB-200 04-10..04-14 4DBL+1SGL',
      'HB-100 - please cancel.\nHB-200 - another couple is joining, so make it 4 doubles instead of 2.',
    ],
    [
      'cancel HB-100; amend HB-200 04-11..04-14 2DBL+1SGL',
      'Please cancel HB-100.\nOn HB-200, the flight was moved and they now get in on 11 April.',
    ],
    [
      'cancel HB-100; amend ?',
      'Please cancel HB-100.\nAs for HB-200, do with it as we discussed on the phone.',
    ],
    ['cancel HB-100; cancel HB-200', 'HB-100 and HB-200 are cancelled.'],
    ['none', 'HB-100, HB-200: thank you for the confirmations.'],
    ['cancel HB-100; new HB-300 06-14..06-16 1DBL', 'CXL HB-100\nNEW HB-300 14-16 Jun 1dbl'],
    [
      'payment HB-100; amend ?',
      'We have transferred THB 9,000 for HB-100.\nThe people behind HB-200 have thought better of it.',
    ],
    [
      'rooming HB-100 6 names; payment HB-100',
      `For HB-100:\n${NAMES}\nOur treasurer wired THB 25,200 yesterday.`,
    ],
    [
      'amend HB-100 03-12..03-15 4TWN; rooming HB-100 6 names',
      `HB-100: please add 1 twin.\nHere is the rooming list:\n${NAMES}`,
    ],
  ]);
});

describe('a payment', () => {
  itReads([
    ['payment HB-100', 'THB 25,200 transferred this morning in full settlement of HB-100.'],
    ['payment HB-100', 'We have today wired THB 10,000 against HB-100.'],
    ['payment HB-100', 'HB-100 房款25200铢下午已转，请查收。'],
    ['amend ?', 'Please refund the THB 10,000 that we paid for HB-100.'],
    ['payment HB-100', 'THB 25,200 left our account for yours, covering HB-100.'],
  ]);
});
