import { readMail } from '../../../../src/local-agent/reading/read-mail.js';
import { materialOf } from '../../../support/material.js';
import { DEMO_TABLES } from '../../booking/cases.js';
import { HOTEL, itReads, TODAY } from './outcome.js';

const hotel = { ...HOTEL, room_types: DEMO_TABLES.room_types };
const DOUBLE = 'Please book one double, 12-15 March.';
const TWINS = 'Please book 2 twins, 12-15 March.';

function notesOn(mail: string): string[] {
  const { requests } = readMail({ today: TODAY, hotel, mail: materialOf(mail) });
  return requests.flatMap(({ doubts }) => doubts.map(({ note }) => note));
}

describe('what a complete reading leaves unaccounted for', () => {
  it.each([
    ['a day that has no place', `${DOUBLE} We come to your hotel from the 10th.`],
    ['a number that has no place', 'Please book one double, 12-15 March, and 20.'],
    ['straight to the hotel', `${DOUBLE} We land on the 10th and reach your hotel the same day.`],
    ['weekdays', 'Please book one double, 12-15 March, that is Monday to Thursday.'],
    ['fly home before', `${DOUBLE} Our return flight is on 14 March.`],
    [
      'days and no month',
      'シングル1室、15日チェックイン、18日チェックアウトで予約をお願いします。4月にするか5月にするかは休み次第です。',
    ],
    [
      'kind of room or bed',
      'Guests: Mr Ray Alder, Mr Tom Birch\nArrival: 12 March\nDeparture: 15 March\nRoom: 1 x Double\nRemarks: they must have two separate beds.',
    ],
    ['further room', `${DOUBLE} Our driver will need accommodation as well.`],
    ['more guests', `${DOUBLE} It is for my parents and my sister.`],
    ['more guests', `${DOUBLE} It is for me and my wife. My mother is also coming.`],
    ['more guests', `${DOUBLE} It is for my wife and me. The girls (15 and 17) sleep with us.`],
    [
      'more guests',
      'Please book 2 doubles, 12-15 March:\nMr and Mrs Alder\nMr and Mrs Birch\nMr and Mrs Cedar',
    ],
    [
      'more guests',
      '3月12日から3月15日まで、ツイン1室の予約をお願いします。宿泊者は青山、白川、黒田、緑川です。',
    ],
    ['more guests', 'ขอจองห้องทวิน 2 ห้อง วันที่ 12-15 มีนาคม 2570 ครับ มีชาย 3 หญิง 3 ครับ'],
    ['more guests', 'Please book one single, 12-15 March. It is our honeymoon.'],
    ['open', `${DOUBLE} They just rang, and maybe the following week suits them better.`],
    ['open', '请预订3月12日至15日标间6间。司机和导游怎么住还没定。'],
    ['only a guess', 'Please book 8 singles, 12-15 March. Eight is my guess.'],
    [
      'outside the dates',
      'The expo is on 12-15 March. Please book 2 singles. We check in the day before it opens.',
    ],
    ['outside the dates', '3月12日イン、3月15日アウト、ツイン2室でお願いします。息子夫婦は先に帰国します。'],
    ['sum', `${DOUBLE} The rate is THB 2,800 a night, and I make it THB 9,400.`],
    ['more bookings', `I have three bookings for you. ${DOUBLE}`],
    ['outside the stay', `Subject: Room for April\n${DOUBLE}`],
    ['another reference', `Subject: Booking AB-2041\n${DOUBLE} Our ref: AB-2014`],
    ['part of the booking', 'Please cancel HB-100. Only the room for Mr Alder, not the others.'],
    ['what becomes of them', 'Please move HB-200 to 17-21 April. The single we can give up.'],
    ['add or release', 'We have paid THB 5,000 for HB-100 with one more twin.'],
    ['come on top', 'Please book 10 twins + 1 FOC 12-15 March.'],
    ['come on top', 'Please book 10 twins + TL room 12-15 March.'],
    ['come on top', 'Please book 10 twins incl. 2 doubles, 12-15 March.'],
    ['more than once', 'Please book 2 twins every Friday in March for 2 nights starting 5 March.'],
    ['more than once', 'Please book 2 twins 12-15 March, same again in April.'],
    ['for each guest or party', 'Please book 2 twins for each of our 3 groups, 12-15 March.'],
    ['One line has more guests', 'Please book 2 twins (4 adults) and 1 single (2 adults), 12-15 March.'],
    [
      'One line has more guests',
      'Please book 12-15 March:\nRoom type | Rooms | Persons\nTwin | 2 | 4\nSingle | 1 | 3',
    ],
    ['another length', 'Please book 1 double, 12-15 March 2027 (7 days).'],
    ['last night', 'Please book 1 double for the nights of 12-14 March.'],
    ['last night', 'Please book 1 double 12-15 March, last night 15 March.'],
    [
      'may end on the day',
      'We sail on 7 June, and would like to stay with you the three nights before it. Please book one double.',
    ],
    [
      'weekday on which',
      'Please book one double, 12-15 March. As we leave you on the Sunday, is the market open?',
    ],
    [
      'is a mistake',
      'Please book one double, 12-15 March. The guest thinks that he gave us the wrong month.',
    ],
    [
      'not firm',
      'Please book 12-15 March:\nRoom type | Rooms | Status\nTwin | 3 | OK\nSingle | 2 | waitlist',
    ],
    [
      'column for each day',
      'Please book a night in the hotel for each x. All check out on 10 June.\nJune | Sun 6 | Mon 7 | Tue 8 | Wed 9\nRoom 1 (twin) | | x | x | x',
    ],
    ['moves an end', 'HB-100 请改为3月11日入住，退房也往后延一天。'],
    ['moves an end', 'HB-100: pull it all forward two days. Also swap one of the twins for a double.'],
    [
      'two numbers for one room type',
      'Please amend HB-100:\nArrival | Departure | Room\n12 March | 15 March | 3 twins\n12 March | 15 March | 2 twins',
    ],
    ['not firm', 'Check-in: 12 March\nCheck-out: 15 March\nRoom: 1 double\nStatus: Draft'],
    ['books nothing', 'PROFORMA\nCheck-in: 12 March\nCheck-out: 15 March\nRoom: 1 double'],
    ['more guests', 'Please book a single for Ann Roe and Tom Lee, 12-15 March.'],
    ['kind of room or bed', 'Please book 1 double room, 2 separate beds, 12-15 March.'],
    ['further room', 'Please book 2 twins and something bigger for the boss, 12-15 March.'],
  ])('%s: %j', (note, mail) => {
    expect(notesOn(mail)).toEqual([expect.stringContaining(note)]);
  });
});

describe('a longer stay for some of the rooms', () => {
  it.each([
    'Please extend HB-100 by 2 nights for one room.',
    'Please extend one twin on HB-100 until 17 March.',
    "Please extend Mr Roe's room on HB-100 until 17 March.",
    'HB-100 张先生那间续住到17号。',
    'HB-100 1室のみ1泊延長お願いします。',
  ])('gives the one room as an old value, which the Order must match: %j', (mail) => {
    const [request] = readMail({ today: TODAY, hotel, mail: materialOf(mail) }).requests;
    expect(request?.facts).toContainEqual(
      expect.objectContaining({ field: 'previous_room_count', value: '1' }),
    );
  });
});

describe('what proofreading lets stand', () => {
  itReads(
    [
      ['new 03-12..03-15 1DBL', `${DOUBLE} My parents and my sister recommended you.`],
      ['new 03-12..03-15 1DBL', `${DOUBLE} We may arrive late, around 11 pm.`],
      ['new 03-12..03-15 1DBL', `${DOUBLE} On the last day we may leave our luggage with the porter.`],
      ['new 03-12..03-15 1DBL', `${DOUBLE} The rate is THB 2,800 a night, THB 8,400 in all.`],
      ['new 03-12..03-15 1DBL', `${DOUBLE} She flies out of Oslo on 11 March.`],
      ['new 03-12..03-15 2TWN', `Subject: Rooms for March\n${TWINS}`],
      ['new AB-2041 03-12..03-15 2TWN', `Thanks for looking after AB-1987. ${TWINS} Our ref: AB-2041`],
      ['amend HB-100 03-12..03-15 2TWN', 'Please cancel one of the three twins on HB-100.'],
      ['amend HB-100 03-12..03-15 3TWN+1SGL', 'HB-100: please add one single to our three twins.'],
    ],
    DEMO_TABLES.room_types,
  );
});
