import { readMail } from '../../../../src/local-agent/reading/read-mail.js';
import { materialOf } from '../../../support/material.js';
import { itEndsAs } from './checked.js';
import { HOTEL, itReads, TODAY } from './outcome.js';

const amended = (rooms: string) => `amend HB-100 03-12..03-15 ${rooms}`;
const NUMBERED =
  '1 TWN ROE/ANN MS + ROE/BEN MR\n2 TWN FENN/AL MR + FENN/DI MS\n3 TWN VALE/TOM MR + VALE/EVE MS';
const BY_TYPE = 'TWN 1 Ann Roe / Ben Roe\nTWN 2 Al Fenn / Di Fenn';

describe("a group's rooms change", () => {
  itEndsAs([
    [amended('1SGL+3TWN'), 'Pls amend HB-100 to 3TWN+1SGL'],
    [amended('1DBL+1TWN'), 'HB-100 标间退2间，另外加1间大床。'],
    [amended('5TWN'), 'HB-100 标间3间加到5。'],
    [amended('2TWN'), 'HB-100 先还1间双床给酒店，其余保留。'],
    [amended('1SGL+2TWN'), 'HB-100 ขอลดทวินลง 1 ห้อง แล้วเพิ่มซิงเกิล 1 ห้อง'],
    [amended('2TWN'), 'HB-100 ツイン1室を返室いたします。'],
    [amended('2SGL+3TWN'), 'HB-100 golf club +2 SG pls'],
    [amended('2TWN'), 'HB-100: please cancel one of the twin rooms and keep all the others.'],
    [
      amended('3DBL'),
      'For HB-100 the guests want 3 doubles instead of the 3 twins.\nPlease change and reconfirm.',
    ],
    ['amend HB-100 03-12..03-16 3TWN', 'HB-100 1泊延泊し、合計4泊でお願いいたします。'],
    ['review', 'HB-100 1泊延泊し、合計5泊でお願いいたします。'],
    [amended('2TWN'), 'Subject: HB-100 one room less\nPlease cancel one of the twins.'],
    ['review', 'Subject: HB-100 two rooms less\nPlease cancel one of the twins.'],
    ['review', 'HB-100: we need 1 more twin.\nPlease add 1 twin from your allotment.'],
    [amended('2DBL+1TWN'), 'HB-100 三間雙床房當中，兩間請轉為大床房。'],
    [amended('2TRP'), 'HB-100 原本三间改成三人房两间。'],
    ['amend HB-200 04-10..04-14 1DBL+1SGL', 'HB-200 pls release 1 DBL.\nFinal 1 DBL + 1 SGL'],
    ['review', 'HB-200 pls release 1 DBL.\nFinal 2 DBL + 1 SGL'],
    ['review', 'HB-200: please cancel the doubles for the Roes, and add 1 twin.'],
    ['review', 'HB-200: -1 DBL, now 2 DBL + 1 SGL'],
    [amended('1DBL+2TWN'), 'HB-100: -1 TWN +1 DBL'],
    [amended('1DBL+1SGL+2TWN'), 'HB-100: please change 1 twin to a double and add 1 single.'],
    [amended('1DBL+1SGL+2TWN'), 'HB-100 请把1间标间改为大床房，另加1间单人间。'],
    [amended('1TRP+2TWN'), 'HB-100 เปลี่ยนห้องทวิน 1 ห้องเป็นห้องทริปเปิล อีก 2 ห้องคงเดิม'],
    ['amend HB-200 04-10..04-14 1SGL', 'HB-200: please release both doubles.'],
    ['amend HB-200 04-10..04-14 2DBL', 'HB-200 请取消单人间，大床房保留。'],
    ['review', 'HB-200 请取消大床房，单人间保留。'],
    ['review', 'HB-200: please remove the suites.'],
    [
      'amend HB-200 04-10..04-15 2DBL+1TWN',
      'HB-200: please extend by one night. Her single should become a twin.',
    ],
    ['review', 'HB-200: please extend by one night. Her single is better as a twin.'],
    ['amend HB-100 03-11..03-16 3TWN', 'HB-100: please add one night at each end.'],
    ['amend HB-100 03-11..03-16 3TWN', 'HB-100 前后各加一晚。'],
    ['amend HB-100 03-12..03-16 3TWN', 'HB-100: please extend all 3 rooms by one night.'],
    ['amend HB-100 03-13..03-16 3TWN', 'HB-100: dates go from 12-15 March to 13-16 March. Please amend.'],
    ['cancel HB-100', 'HB-100 客人不去了，双床不要了，整单取消。'],
    [
      'cancel HB-100; amend HB-200 04-10..04-14 3DBL+1SGL',
      'Update this morning:\n1) HB-100 (12-15 March) did not sell. Please cancel the whole group.\n2) HB-200: please add 1 double.',
    ],
  ]);
});

it.each([
  ['Two guests have dropped out of HB-100. Please release 1 twin.', []],
  ['HB-100 有4位客人退团，标间减2间，共2人。', ['2']],
  ['Please add 1 twin to HB-100, now 8 adults.', ['8']],
])('the party after %j is %j', (text, adults) => {
  const [request] = readMail({ today: TODAY, hotel: HOTEL, mail: materialOf(text) }).requests;
  expect(request.facts.filter(({ field }) => field === 'adults').map(({ value }) => value)).toEqual(adults);
});

describe('a change beside another request', () => {
  itEndsAs([
    [`${amended('2TWN')}; rooming HB-100`, `HB-100 pls release the other 1 TWN. R/list:\n${BY_TYPE}`],
    [
      'review',
      'Subject: Re: HB-100\nTHB 25,200 went to you on Friday.\nA new one please: one twin, 20 to 23 April, file AB-17.',
    ],
    [
      'review',
      'HB-100: pls add 1 suite.\nRm | Type | Name\n1 | Suite | Ann Roe\n2 | Twin | Al Fenn\n3 | Twin | Di Fenn\n4 | Twin | Tom Vale',
    ],
    [
      'amend HB-100 03-12..03-14 3TWN; rooming HB-100',
      `Rooming list HB-100\n${NUMBERED}\nThey will all check out a day early, on 14 March.`,
    ],
    [
      `${amended('1TRP+2TWN')}; rooming HB-100`,
      'HB-100 请把1间双床房改成三人间。\n分房名单：\n双床房：王一、李二\n三人间：张三、赵四、孙五',
    ],
    [
      'amend HB-100 03-13..03-15 3TWN; payment HB-100',
      'HB-100: they now arrive on 13 March instead of 12 March.\nWe have paid THB 16,800 today, which covers the revised stay.',
    ],
    ['rooming HB-100', `Rooming list HB-100\n${NUMBERED}`],
    [amended('2TWN'), 'PLS CXL 01 TWIN FOR HB-100, BALANCE ROOMS REMAIN.\nNAMELIST NEXT WEEK.'],
    [
      'new AB-17 03-26..03-30 9TWN',
      '新团麻烦落实：团号 AB-17\n3月26日入住 3月30日退房\n9标间\n晚上到，估计到店较晚，房卡请提前做好\n名单出票后发',
    ],
    [
      'amend HB-200 04-10..04-14 1SGL+1TWN; payment HB-200',
      'HB-200: please scratch 2 doubles, and add 1 twin.\nWe have paid THB 10,000 today.',
    ],
    [
      'cancel HB-100; payment HB-200',
      'HB-100 - pls CXL.\nHB-200 - prepayment THB 19,200 transferred today, pls issue receipt.',
    ],
    ['payment HB-100; rooming HB-100', `Deposit THB 9,000 trsf today. R/list for HB-100:\n${NUMBERED}`],
  ]);
  itReads([
    [
      'rooming HB-100 4 names',
      'Rooming list HB-100\nType | Names\nTWN | ROE/ANN, ROE/BEN\nTWN | FENN/AL, FENN/DI',
    ],
  ]);
});

describe("an operator's shorthand", () => {
  itEndsAs([
    ['new AB-17 03-19..03-21 2TWN', 'NEW BKG AB-17 IN 19 OUT 21 MAR 2TWN'],
    ['new AB-17 03-17..03-20 8TWN', '新团 AB-17 3月17进20出，8标'],
    [
      'new AB-17 06-03..06-06 1SGL+2TRP+5TWN',
      'Pls book AB-17 03-06JUN27\nRMS: 05TWN/02TRP/01SGL\nRATE: 2800/3600/2200 nett',
    ],
    ['new AB-17 07-05..07-09 2TWN', 'Pls book AB-17 c/i 05JUL c/o 09JUL 2TWN\n2800 x 2rm x 4n = 22,400'],
    ['review', 'Pls book AB-17 c/i 05JUL c/o 09JUL 2TWN\n2500 x 2rm x 4n = 20,000'],
    ['new AB-17 04-27..04-28 1SGL', 'Pls book AB-17 27APR x1N 1SGL, late arr abt 2300'],
    [
      'new 07-09..07-12 3SGL',
      'The fair opens on 10 July, so we arrive the evening before, on 9 July, for three nights. Please book three singles.',
    ],
    [
      'new AB-17 06-26..06-29 1SGL+5TWN',
      'In 26 June, out 29 June. Five twins for the riders plus a single for the guide. Our ref AB-17.',
    ],
  ]);
});
