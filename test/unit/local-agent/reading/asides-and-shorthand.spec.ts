import { itReads } from './outcome.js';

const TWINS = 'Please book 2 twins 4-6 May.';
const twins = (reference = ''): string => `new ${reference} 05-04..05-06 2TWN`.replace('  ', ' ');

describe('rooms that are only talked about', () => {
  itReads([
    [twins(), `${TWINS} We stayed with you before in a double and it was lovely.`],
    [twins(), `${TWINS} We do not need the suite we discussed.`],
    [twins(), `${TWINS} Last time you upgraded us to a suite.`],
    [twins(), 'We stayed last year and would like 2 twins 4-6 May.'],
    [twins(), `${TWINS} Also, what would an upgrade to a suite cost?`],
    [
      twins(),
      'Thanks for looking after us in November.\nThis time it is 2 twins, 4-6 May. Can you lock that in?',
    ],
    ['none', 'We had a double room from 3 to 6 January and I left my charger there. Could you please check?'],
    [twins(), `${TWINS} They asked whether a double is cheaper.`],
    [twins(), `${TWINS}\n\nAcme Travel, Suite 12, 3 Twin Towers Road`],
    ['none', 'FYI only.\nWe confirm 2 twin rooms 3-5 March at Riverside Inn.'],
    ['none', 'Book 2 double rooms between 1 Feb and 28 Feb and save 30% at our resorts.'],
  ]);
});

describe('footers about changes', () => {
  itReads([
    [twins(), `${TWINS}\nTo cancel or modify this booking, log in to the extranet.`],
    [twins(), `${TWINS}\nNeed to change this booking? Visit the portal.`],
  ]);
});

describe('references', () => {
  itReads([
    [twins('H4K9ZT'), `Subject: [Locator: H4K9ZT] New booking\n${TWINS}`],
    [twins('QXJZPL'), `Record locator QXJZPL\n${TWINS}`],
    [twins('27/1187'), `Subject: BKG 27/1187\n${TWINS}`],
    [twins('RQ77'), `${TWINS} Request no. RQ77.`],
    [twins('AX7K2P'), `Subject: Dunn party, conf AX7K2P\n${TWINS}`],
    [twins('NS7-270502'), `GRP CODE: NS7-270502\n${TWINS}`],
    [twins('7731-AB'), `FILE : 7731-AB\n${TWINS}`],
    [twins('SER-9A'), `SER-9A\n${TWINS}`],
    [twins('77310'), `Subject: 手配依頼 No.77310\n${TWINS}`],
    [twins('K7M2QP'), `訂位代號：K7M2QP\n${TWINS}`],
    [twins(), `${TWINS}\nCost centre: CC-4410`],
  ]);
});

describe('counts', () => {
  itReads([
    ['new 05-04..05-06 10TWN+2DBL+1SGL', '5月4日进5月6日出，10标2大1单，请安排。'],
    ['new 05-04..05-06 1STE', '煩請保留套房壹間，5月4日入住，共2晚。'],
    ['new 05-04..05-06 2SGL', 'Please book a pair of singles 4-6 May.'],
    ['amend HB-100 03-12..03-15 3TWN+1DBL', 'HB-100: we need a double as well for the same dates.'],
    ['new 05-04..05-06 1SGL', 'Please reserve:\n1) Mr Aho - single - 4 to 6 May'],
    ['amend HB-100 03-12..03-15 4TWN', 'HB-100: a friend is joining, so we need 4 twins in total.'],
    [twins(), 'We require 2 twin rooms, one of them with a bath, for 2 nights from 4 May.'],
    ['new ?', 'Please book 15 twin rooms for 4-6 May, less 2 that we already hold.'],
    [twins(), 'Kindly confirm 2 twins, 4-6 May.'],
    ['new ?', 'Please book 2 DBL 1 TWN 1 HNM for 4-6 May.'],
    ['new ?', '请订5月4日-5月6日标间5间，另加司陪1间。'],
    ['new 05-04..05-06 4SGL', 'We need rooms for four engineers, each in their own single room, 4-6 May.'],
  ]);
});

describe('requests and dates in other words', () => {
  itReads([
    [twins(), 'Is it possible to book 2 twins from 4 to 6 May? If yes please go ahead.'],
    [twins(), 'Please provide 2 twin rooms.\nFrom | 4 May 2027 | To | 6 May 2027'],
    [
      twins(),
      'We are getting married on 2 May and would like to book 2 twins from the 4th to the 6th of May.',
    ],
    ['new ?', 'Please book 2 singles. Both arrive 3 May; Mr Yap leaves 5 May and Ms Zhu 7 May.'],
    ['new ?', 'Please book 2 twins for 3 nights. I will send the dates tomorrow.'],
    ['new ?', 'Please book 2 twins. Check-in: 4 May 2027. Check-out: 6 May 2028.'],
    ['rooming HB-100 2 names', 'Rooming for HB-100:\nRoom 1: Mr Al Berg / Mrs Bo Berg'],
    [twins(), 'We hereby order two twin rooms for our visitors from Lyon for the period 4-6 May.'],
    [twins(), '5月4日から6日まで、ツインを2部屋お願いできますでしょうか。'],
    [twins(), 'The team lands on 4 May and flies home on the 6th. Please book 2 twins.'],
    ['new 05-04..05-05 2TWN', 'Subject: Layover 4 May\nPlease block 2 twins for the night of 4 May.'],
  ]);
});
