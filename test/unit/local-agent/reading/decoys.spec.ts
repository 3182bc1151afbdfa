import { checkedOutcomeOf, itEndsAs } from './checked.js';

const reviewed = (mails: string[]): [string, string][] => mails.map((mail) => ['review', mail]);

describe('a month that is not the stay’s', () => {
  itEndsAs([
    ...reviewed([
      'Please book me a single from the 5th to the 9th. My employer wants the papers by 20 March.',
      '请订一间单人间，9号入住，12号退房。发票抬头：七月咖啡工作室。',
      '去年10月住过你们酒店。这次请订三人间一间，12号入住，15号退房。',
      '3日から6日までの3泊、ダブルを1室予約させてください。\n緑川市三月町8-2',
    ]),
    ['new 04-05..04-09 1SGL', 'I am coming in April. Please book me a single from the 5th to the 9th.'],
    ['new 04-09..04-12 1SGL', '我四月来曼谷。请订一间单人间，9号入住，12号退房。'],
  ]);
});

describe('a length or a day of something else', () => {
  itEndsAs(
    reviewed([
      'PLS BK LT-7120\nGRP ROE / THAILAND LAOS CAMBODIA 9D8N\nIN 14FEB27\n6 TWN BB',
      'We spent 5 nights with you last year. Please book one double room, arrival 25 March 2027.',
      'Please reserve one double from 18 April. We can pay the first 2 nights up front.',
      'Please book one twin from 6 May. We go south by train, and we fly home from Singapore on 30 May.',
      '訂房單\n開單日期：2027年1月15日\n房型：雙床房 1間\n晚數：4晚',
      'Please book one single, three nights. He will arrive on a Monday, in the week the parts clear customs.',
      '请订两单。第一单：6月28日入住，住两晚，单人间一间。第二单：7月8日入住，套房一间。',
      '请预订单人间一间，住7月12日、13日、14日晚，共四晚。',
      'Check-in (DD/MM/YYYY): 12/07/2027\nCheck-out (DD/MM/YYYY): 12/14/2027\nRoom: 1 single',
      'Please book one triple, Friday to Sunday, on one of the last two weekends of May.',
      'Please book one suite, checking in April 20. Before that we have 5 nights in Krabi.',
      '父が7月10日に70歳になります。スイートを1室、3泊で予約してください。',
      'Please book one single, checking in tomorrow, 21 January, and checking out on 23 January.',
      'Please book a double for a full week, checking in 8 May and checking out 12 May.',
      'Check-in: 27 September 2027 (B.E. 2569)\nCheck-out: 30 September 2027 (B.E. 2569)\nRoom: 1 Single',
    ]),
  );
});

describe('a room type or a count that is not given', () => {
  itEndsAs([
    ...reviewed([
      'Please reserve one double from 9 to 12 February.\nIvo Brandt\n14 Twin Elms Road, Reading',
      'Please reserve one room for Mr Robert Single and a colleague, 3-6 February 2027.',
      'Please book.\nGuest | Home town | In | Out | Rooms\nMs Tess Roe | Double Bay | 13 Apr 2027 | 16 Apr 2027 | 1',
      'Please book.\nParty | Check-in | Check-out | Room type\nChamber Choir | 08 Mar 2027 | 11 Mar 2027 | Twin rooms',
      'Please book.\nRef | Check-in | Check-out | Type | Rooms\nKC-6720 | 4 May 2027 | 7 May 2027 | Single | 3\nKC-6721 | 11 May 2027 | 13 May 2027 | Single',
      '请订房，共需两间房。\n入住日：2027/08/25\n退房日：2027/08/28\n房型：双床房\n房数：1',
      'Check-in: 16 Aug 2027\nCheck-out: 19 Aug 2027\nRoom type: Double\nNo. of rooms: 1\nRemarks: both of his rooms on one floor.',
    ]),
    [
      'new 03-08..03-11 1TWN',
      'Please book.\nGuest | Check-in | Check-out | Room type\nMs Tess Roe | 08 Mar 2027 | 11 Mar 2027 | Twin',
    ],
  ]);
});

describe('dates and rooms that nobody asks to book', () => {
  it.each([
    'Subject: 1 double, 20-27 September 2027\nPrice please.',
    '3TWN 1SGL IN 09MAR27 OUT 12MAR27 BB\nPLS ADV AVBL N BEST NETT',
    'Arrival 11 May 2027\nDeparture 14 May 2027\n2 double rooms\nKindly intimate the tariff for the above.',
    'Please note:\nCheck-in: 2 May\nCheck-out: 5 May\nRoom: 1 Double\nUnsubscribe at any time.',
    'We would like to know what one double from 17 to 20 February comes to with tax. We have no flights yet.',
    'Kind of you to offer us 10 twins for 1 to 5 July, but we have nothing to fill them with.',
    'Subject: Read: Reservation PT-8830\nYour message\nSubject: Reservation PT-8830 / 3 doubles / 12-15 July 2027\nwas read on 14 January.',
    '7月6日入住，7月9日离店，双床房10间。我们正在核算成本，请把价格回给我。',
  ])('make no card to confirm: %j', async (mail) => {
    expect(['none', 'review']).toContain(await checkedOutcomeOf(mail));
  });
});
