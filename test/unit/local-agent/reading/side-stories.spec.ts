import { itReads } from './outcome.js';

const STAY = 'new 03-12..03-15';

describe('what a booking also tells', () => {
  itReads([
    [
      `${STAY} 2SGL`,
      'The trade show runs from 13 to 14 March this time round. Please book 2 singles, 12-15 March.',
    ],
    [`${STAY} 2SGL`, '展期为3月13日至14日。请预订单人房两间，3月12日入住，3月15日退房。'],
    [
      `${STAY} 1SGL`,
      'Get me a single, arriving 12 March for three nights. I am in Cebu until 2 March so text me there.',
    ],
    [
      `${STAY} 1TWN`,
      'We need it from 12 to 15 March, then we fly home on the 20th. Please book a twin room.',
    ],
    [`${STAY} 1TWN`, 'Please book a twin room 12-15 March. Can the laundry do shirts overnight?'],
    [`${STAY} 1TWN`, 'We would like a twin room 12-15 March. How much is a taxi?'],
    [
      `${STAY} 1TWN`,
      'Please book a twin room 12-15 March. She has surgery on 13 March, so a room near the lift would help.',
    ],
    [`${STAY} 1DBL`, 'We were here in the year 2024 guests of yours. Please book a double room 12-15 March.'],
    [`${STAY} 1DBL`, '请帮我订一间大床房，3月12日入住，15日退房。枕头麻烦换成化纤的。'],
    [`${STAY} 2TWN`, '我们需提前一天布展，请预订两间双床房，3月12日入住，15日退房。'],
    [`${STAY} 1TRP`, '请预订一间三人间，3月12日入住，15日退房。到得晚，千万别把房间取消了。'],
    [`${STAY} 1SGL`, 'My flight home was cancelled. I need a single room 12-15 March.'],
    [
      `${STAY} 1SGL`,
      'Please book a single room 12-15 March. Should our plans alter I shall cancel in good time.',
    ],
    [
      `${STAY} 1TWN`,
      'Please book a twin room from 12 March for three nights. Our flight leaves London on the 11th.',
    ],
    [`${STAY} 1DBL`, 'I want a double room, 12-15 March. After we go to Koh Chang until 25 March.'],
    [
      `${STAY} 1DBL`,
      'We leave Leeds on 11 March and land next day, so please book a double from 12 March for three nights.',
    ],
    [
      'new ?',
      'Please book a twin for two nights. We arrive on either the 13th or the 14th of March, depending on the flight.',
    ],
    [
      'new ?',
      'I never thanked you for finding me a single room on 4-6 January at such short notice. I will book again some day.',
    ],
    ['new ?', 'Please book one single room for 12-15 March. Could the twin be on the quiet side?'],
    [`${STAY} 1DBL`, 'Please book a double 12-15 March. Our flight gets in at about 3.30 in the afternoon.'],
    ['new ?', 'Subject: New request, 14.08-19.08\nPlease book 1 DBL.\nPeriod: 21.08.2027 - 26.08.2027'],
    [`${STAY} 5TWN`, 'All the riders have paid up. We need five twins from 12 to 15 March.'],
    [`${STAY} 1DBL`, 'I am after a double from 12 to 15 March. My sister has already booked with you.'],
    [`${STAY} 1TWN`, 'ツイン1室を3月12日から3泊で予約させてください。1泊2,800バーツと拝見しました。'],
    [`${STAY} 2DBL`, 'Please book two doubles 12-15 March.\nFen Astor\nStudio 3, The Maltings, Ludlow'],
    [`${STAY} 1DBL`, '请预订大床房一间，3月12日入住，15日退房。\n03-555-8120 #4417'],
    [
      `${STAY} 9SGL`,
      'Pls book 9 single (2 flight deck, 7 cabin)\nC/I 12MAR ex KQ7412 ETA 1640\nC/O 15MAR for KQ7413 ETD 0925',
    ],
    [
      'new AB-101 03-12..03-15 2TWN',
      'NEW BOOKING\nRef: AB-101\nCheck-in: 12 March\nCheck-out: 15 March\nRooms: 2 twins\nCancellation costs: from 9 March, 1 night.',
    ],
  ]);
});

describe('a room that is not wanted', () => {
  itReads([
    [`${STAY} 1DBL`, 'We thought about the suite, but a double will do. Please put us down for 12-15 March.'],
    [`${STAY} 1DBL`, 'The suite is a bit dear, so please book a double for 12-15 March.'],
    [`${STAY} 1STE`, 'He would like your suite for 12-15 March. He had a double last time.'],
    [`${STAY} 1STE`, '原本想订两间双床房，但孩子还小，所以请订一间套房。3月12日入住，15日退房。'],
    [
      `${STAY} 12TWN+2STE`,
      '请预订：\n一、入住：3月12日\n二、离店：3月15日\n三、房间：双床房12间；套房2间\n两间套房是老板住。',
    ],
    [`${STAY} 1DBL`, "We looked at the suite but decided against it. We'll take a double, 12-15 March."],
    ['new ?', 'The suite is on my mind. Please book a double, 12-15 March.'],
    ['new ?', 'Please put me down for 12-15 March.\nNorth Sea Rigging, Suite 4, Harbour House'],
    ['new ?', 'The suite looks lovely, but a double may suit. Please book 12-15 March.'],
  ]);
});

describe('an afterthought', () => {
  const BOOK = 'Please book a double 12-15 March.';
  itReads(
    [
      'My parents are coming too and need their own room.',
      'And the same again for our friends.',
      'Make that two.',
      'As we will be with you only until the 14th, could you tell me about the pool?',
      'I expect to check out on 15 March, though it could as well be the 17th.',
      'Room 1, Double, Al Finch\nRoom 2, Double, Bo Lund',
      'Our friends need one as well.',
      'And another two for our sons.',
      'We will want it again on our way back.',
      'The dates are a placeholder.',
      'He lands in Bangkok on the evening of 12 April.',
      '机票还没出，也可能晚一天到。',
      'They may prefer a twin.',
      'Finance has approved eighteen hundred baht a night.',
      'PS we will stay one day longer.',
      'PS our tickets are for the 16th, so we leave you on the 16th.',
      'PS forget the above.',
      'One couple has dropped out.',
      'We land at dawn, so we need the room from the night before.',
      'Do not finalise it until I call.',
      '另外司机也要一间。',
    ].map((more) => ['new ?', `${BOOK}\n${more}`]),
  );
});

describe('mail that is no request', () => {
  itReads([
    ['none', 'Most searched stay: check-in 12 March, check-out 15 March, a double room.\nUnsubscribe'],
    ['none', '5月1日至5月5日大床房最受欢迎。如不想再收到此类邮件，请点击退订。'],
    ['none', 'HB-100 的确认单已收到，谢谢。名单还在整理，月底再发给你们。'],
    ['none', 'HB-100 変更後の予約確認書を受領いたしました。'],
    ['inquiry', 'If we were to cancel two of the twins in HB-100, would there be a charge?'],
    ['inquiry', '3月12日至15日套房多少钱？决定了再跟你们订。'],
    ['inquiry', '入住：3月12日\n退房：3月15日\n房型：双床房15间\n这封不是订单，先不用留房。'],
  ]);
});
