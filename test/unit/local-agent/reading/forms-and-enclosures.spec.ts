import { itEndsAs } from './checked.js';

const STAY = 'Check-in: 2 May\nCheck-out: 5 May';
const TABLE = 'Guest name | Check-in | Check-out | Room type | Rooms';
const attached = (...lines: string[]) => `Please book as attached.\n=== attachment\n${lines.join('\n')}`;
const forwarded = (day: number) =>
  `Please book as below.\n=== forwarded\nFrom: Bo <bo@travel.example>\nDate: ${day} January 2027\n\nPlease book 2 twins, arriving tomorrow for 3 nights.`;

describe('tick boxes', () => {
  itEndsAs([
    ['new 05-02..05-05 1DBL', `${STAY}\nRoom type: ☐ Twin ☑ Double\nRooms: 1`],
    ['new 05-02..05-05 1DBL', `${STAY}\nRoom type: Twin ☐ Double ☑\nRooms: 1`],
    ['new 05-02..05-05 1TRP', `${STAY}\nSingle [ ]  Twin [ ]  Triple [x]  Suite [ ]\nRooms: 1`],
    ['new 05-02..05-05 1DBL', `${STAY}\nTwin ☐\nDouble ☑\nRooms: 1`],
    ['new 05-02..05-05 1DBL+2TWN', `${STAY}\nRooms: Single ( ) Twin (2) Double (1)`],
    ['amend HB-100 03-12..03-16 3TWN', 'Cancellation ☐ Amendment ☑\nRef: HB-100\nCheck-out: 16 March'],
  ]);
});

describe('tables', () => {
  itEndsAs([
    ['new 05-02..05-05 2TWN', attached(TABLE, 'Al Fenn | 2027-05-02 | 2027-05-05 | Twin | 2.0')],
    [
      'new 05-02..05-05 2TWN',
      `${STAY}\nRooms: 2 twins\nName | Card | Exp\nAl Fenn | [card ending 1111] | 12/28`,
    ],
    ['review', attached(TABLE, 'Al Fenn | 2027-05-02 | 2027-05-05 | Twin | 2 [note: Now 3 rooms]')],
    ['review', attached(TABLE, '[struck: Al Fenn] | 2027-05-02 | 2027-05-05 | Twin | 2')],
    ['review', attached('Sheet: Example', TABLE, 'Al Fenn | 2027-05-02 | 2027-05-05 | Twin | 2')],
    ['new 05-02..05-05 2TWN', attached('Sheet: May', TABLE, 'Al Fenn | 2027-05-02 | 2027-05-05 | Twin | 2')],
  ]);
});

describe('what was written elsewhere', () => {
  itEndsAs([
    ['new 01-16..01-19 2TWN', forwarded(15)],
    ['review', forwarded(14)],
    ['review', `${STAY}\nRooms: 2 twins\nThe other rooms are in the attached list.`],
  ]);
});

describe('a form with a remark that it does not fit', () => {
  itEndsAs([
    ['review', '入住：5月2日\n离店：5月5日\n用房：标间7间，大床房2间\n以上8间房请安排同一楼层。'],
    ['review', 'Please book one twin, 2-5 May. The room has one king-size bed, I hope.'],
    ['review', '请订一间双床房，五月中入住，住三晚。公司4月10日才批假。'],
    [
      'review',
      '5月2日から3泊、シングル2室の予約をお願いします。\n宿泊者は、相沢健、日高誠、宮内彩の各氏です。',
    ],
    ['review', '我们4个成年人，5月2日到5日，请订一间大床房。'],
    ['review', `Most searched this week:\n${STAY}\nRoom: 1 Double\nUnsubscribe at any time.`],
    ['review', 'Please book 2 twins, 2-5 May. That is at our usual 2,200 a night.'],
    ['new 05-02..05-05 2TWN', 'Please book 2 twins, 2-5 May. That is at our usual 2,800 a night.'],
    ['none', `${STAY}\nRooms: 4 single\nCould you tell me what the above would come to?`],
  ]);
});

describe('words that only look old', () => {
  itEndsAs([
    ['new 05-02..05-05 8TWN', '现有一团请安排：\n入住：5月2日\n离店：5月5日\n用房：标间8间'],
    ['new 05-02..05-05 8TWN', '请预订\n团名：原野摄影团\n入住：5月2日\n离店：5月5日\n用房：标间8间'],
  ]);
});
