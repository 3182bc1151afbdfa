import { itEndsAs } from './checked.js';

const stay = (outcome: string, wordings: string[]): [string, string][] =>
  wordings.map((dates) => [outcome, `Please book 2 twin rooms ${dates}`]);

describe('national ways to write a stay', () => {
  itEndsAs([
    ...stay('new 04-16..04-19 2TWN', [
      'from 16. 4. 2027 until 19. 4. 2027 for our guests.',
      'in date 16. 4. – 19. 4. for our guests.',
      '2027. 4. 16 (Fri) ~ 4. 19 (Mon)',
      '2027. 04. 16. (Fri) ~ 2027. 04. 19. (Mon)',
      '16.IV.2027 r. - 19.IV.2027 r.',
      '16-19.IV.2027',
      '16-IV-27 to 19-IV-27.',
      '2027. IV. 16–19.',
      'from 16. to 19. April 2027.',
      'from "16" April 2027 till "19" April 2027.',
      "in 16-4-'27, out 19-4-'27.",
      'in 16\\04\\2027 out 19\\04\\2027',
      '2027 04 16 - 2027 04 19.',
      '16 s/d 19 April 2027.',
      'Fr., 16.04. - Mo., 19.04.27',
      'fri16th-mon19th april',
      'Friday to Monday, 16-19 April.',
      'from the sixteenth of April to the nineteenth.',
      'checkin16/4 checkout19/4',
      '0416-0419',
      'in 160427 out 190427',
      'arrival 16.04. 14.10 h, departure 19.04. 11.05 h.',
      'as follows.\n1) 16 April 2027 - arrival\n2) 19 April 2027 - departure',
      'from Friday, April\n16 for 3 nights.',
    ]),
    ...stay('new 05-28..06-01 2TWN', ['on May 28-June 1, 2027.']),
    ...stay('new 04-02..04-05 2TWN', ['2027.04.02 ~ 04.05']),
    [
      'new 08-17..08-19 1TRP',
      '請訂房\n入住日：民國116年（西元2027年）8月17日\n晚數：2晚\n房型：三人房\n間數：1',
    ],
    ['new 07-30..08-02 3DBL', '请订大床房3间，27/7/30（五）~27/8/2（一）'],
    ['new 05-29..06-02 6TWN', '請訂雙床房陸間，1160529入住 1160602退房'],
    ['new 06-18..06-21 1TRP', '茲預訂三人房乙間，自2027年6月18日起至2027年6月21日止。'],
    [
      'new 06-10..06-13 2SGL',
      'シングルを2\n部屋予約したいです。日程は6月\n10日チェックイン、6月\n13日チェックアウトです。',
    ],
    ['new 07-23..07-26 1DBL+1SGL', 'ขอจอง ห้องเดี่ยว กับ ห้องดับเบิล อย่างละ 1 ห้อง 23-26 ก.ค. 2570'],
    [
      'new 04-17..04-20 2DBL',
      'I  want  to  reserve  2  doble  rooms  from  17  of  april  to  20  of  april',
    ],
    ['new 02-13..02-16 1TRP', 'Please reserve one tripple room, arival 13 Febuary and depature 16 Febuary.'],
    ['review', 'Please book 2 twin rooms, period 13 au 16 May 2027 (3 nights).'],
  ]);
});

describe('a value that is only near the truth', () => {
  itEndsAs([
    ...stay('review', [
      'for four nights from April 14th-ish.',
      'for five nights, arriving c. 19 May.',
      'for two nights during w/c 17 May.',
      'for two nights, arriving a day either side of 19 August.',
      'for six nights, arriving 17 July at the earliest.',
      'for three nights from 16 July/August.',
      'from 23 February, ~6 nights.',
      'arriving 26 March, leaving 30 March ±1 day.',
      'arriving on the twenty-first (23rd) of May for 3 nights.',
    ]),
    ...[
      'seven twins, give or take,',
      'between five and seven twins',
      'upwards of ten twins',
      'about a dozen twins',
      'in the region of fifteen twins',
      'TWN x 2-3,',
      'four twins, plus a couple more for the crew,',
    ].map((rooms): [string, string] => ['review', `Please book ${rooms} for 13-16 May 2027.`]),
    ...['双床房6间以上', '双床房近20间', '双床房，不超过五间', '双床房 8±2 间'].map(
      (rooms): [string, string] => ['review', `5月26日入住，5月29日退房，请订${rooms}。`],
    ),
    ['review', '请订一间套房，7月二十几号入住，住两晚。'],
    ['review', '请订一间套房，五月十七八号入住，住两晚。'],
    ['review', '入住：2027年3月16日\n晚数：5晚左右\n房型：大床房\n间数：1间'],
    ['review', '4月8日から二、三泊、ダブルを1室予約したいです。'],
    ['review', '3月15日より1週間くらい、シングルを1室お願いします。'],
    ['review', '5月17日から5月下旬まで、シングルを1室予約させてください。'],
    ['review', '6月18日から2泊、ツイン5室＋αで予約をお願いします。'],
    ['review', 'ขอจองห้องดับเบิล 1 ห้อง เข้าพัก 26 เมษายน 2570 พักอย่างน้อย 4 คืน'],
    ['review', 'ขอจองห้องทวิน ๔ (ห้า) ห้อง วันที่ ๑๘–๒๐ มิ.ย. ๒๕๗๐'],
    ['review', 'Please book.\nIn | Out | Type | Rooms\n14 Apr 2027 | 17 Apr 2027 | TWN | 12 (est.)'],
    ['new 05-13..05-16 2TWN', 'Could you book 2 twins for 13-16 May? We land at about 3 pm, give or take.'],
  ]);
});

describe('more ways to change a booking', () => {
  itEndsAs([
    [
      'amend HB-100 03-13..03-16 3TWN',
      'HB-100: we shall both arrive and leave one day later. Please amend it.',
    ],
    ['amend HB-100 03-11..03-15 3TWN', 'Please tack one extra night on to the front of HB-100.'],
    [
      'amend HB-100 03-12..03-17 3TWN',
      'Subject: Modified booking HB-100\nDeparture: 2027-03-15 -> 2027-03-17\nNights: 3 -> 5',
    ],
    ['amend HB-100 03-11..03-14 3TWN', 'HB-100につきまして、日程全体を1日前倒ししていただけますでしょうか。'],
    ['amend HB-100 03-12..03-15 2TWN', 'Subject: Re: HB-100\nPlease trim the twins to 2.'],
    ['amend HB-100 03-12..03-15 1SGL+2TWN', 'Pls amend HB-100: -1 TWN / +1 SGL.'],
    ['amend HB-200 04-10..04-14 2DBL+1TWN', 'HB-200のシングルをツインに差し替えてください。'],
  ]);
});
