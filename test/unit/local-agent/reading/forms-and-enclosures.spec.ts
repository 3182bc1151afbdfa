import { validateFacts } from '../../../../src/booking/facts/validate-facts.js';
import { readMail } from '../../../../src/local-agent/reading/read-mail.js';
import { materialOf } from '../../../support/material.js';
import { itEndsAs } from './checked.js';
import { HOTEL, TODAY } from './outcome.js';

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
    ['new 05-02..05-05 2TWN', `${STAY}\n☐ 1 single room ☑ 2 twin rooms`],
    ['new 05-02..05-05 1DBL', `${STAY}\nBed type:  _X_ King   ___ Twin   ___ Suite\nRooms: 1`],
    ['new 05-02..05-05 2SGL', `${STAY}\n部屋：■シングル（２室）\u3000□ダブル（\u3000室）`],
    ['new 05-02..05-05 2TWN', '■宿泊予約\n□チェックイン：5月2日\n□チェックアウト：5月5日\n□客室：ツイン2室'],
    ['review', `${STAY}\n部屋：☑シングル（\u3000\u3000室）\u3000☑ツイン（\u3000\u3000室）`],
    ['review', `${STAY}\n☑ Single ____ ☑ Twin __2__`],
    ['review', 'Ref: HB-100\nChoose one action\n✔ Amend\n✔ Cancel'],
    ['none', `Purpose: ( ) Firm booking  (•) Quotation only\n${STAY}\nRooms: 12 twin`],
    ['amend HB-100 03-12..03-16 3TWN', 'Cancellation ☐ Amendment ☑\nRef: HB-100\nCheck-out: 16 March'],
  ]);
});

describe('what is printed on a form', () => {
  itEndsAs([
    [
      'new 05-02..05-05 3DBL',
      '请预订\n入住：＿2027＿年＿5＿月＿2＿日\n离店：＿2027＿年＿5＿月＿5＿日\n单人间＿＿间　大床房＿3＿间',
    ],
    [
      'new 05-02..05-05 4TWN',
      'ขอจอง\nเข้าพักวันที่...2...เดือน...พฤษภาคม...พ.ศ....2570...\nออกวันที่...5...เดือน...พฤษภาคม...พ.ศ....2570...\nห้องทวิน จำนวน....4....ห้อง',
    ],
    [
      'new 05-02..05-05 2TWN',
      'Arrival (e.g. 14 July 2027): 2 May 2027\nNights: 3\nRoom type (single / double / twin): TWIN\nRooms: 2',
    ],
    ['new 05-02..05-05 1DBL', `${STAY}\nSingle room? (Yes/No)  No\nDouble room? (Yes/No)  Yes\nRooms: 1`],
    ['new 05-02..05-05 2TRP', `${STAY}\n房型：单人间 / 标间 / 【三人间】\n间数：2`],
    ['new 05-02..05-05 1DBL', `${STAY}\n房型（A.单人间 B.大床房）：B\n间数：1`],
    ['new 05-02..05-05 1DBL', `${STAY}\nRoom type: ~~single~~ / double / ~~twin~~\nRooms: 1`],
    ['new 05-02..05-05 2TWN', 'Check-in: Day [02] Month [05] Year [2027]\nNights: 3\nRooms: 2 twins'],
    [
      'new 05-02..05-05 2TWN',
      ' | 年 | 月 | 日\nチェックイン | 2027 | 5 | 2\nチェックアウト | 2027 | 5 | 5\nツイン | 2室',
    ],
    [
      'new 05-02..05-05 2TWN',
      attached(
        TABLE,
        'e.g. | 2027-06-01 | 2027-06-03 | Suite | 1',
        'Al Fenn | 2027-05-02 | 2027-05-05 | Twin | 2',
      ),
    ],
    ['new 05-02..05-05 6TWN', attached(STAY, 'Room type | Rooms', 'Single', 'Twin | 6', 'Suite')],
    ['review', `${STAY}\nRooms: 2 twins\n01 SGL  MAGSINO, ROWEL\n02 SGL  PETRENKO, OLEH`],
  ]);

  it("quotes the mail as it was written, and refuses another agent's quote of a choice that is not ticked", async () => {
    const material = materialOf(`${STAY}\nRoom type: ☐ Twin ☑ Double\nRooms: 1`);
    const [request] = readMail({ today: TODAY, hotel: HOTEL, mail: material }).requests;
    const type = request!.facts.find(({ field }) => field === 'room_type')!;
    expect(type.evidence.quote).toBe('Room type: ☐ Twin ☑ Double');

    const unticked = { ...type, value: 'Twin', evidence: { part: 'body', quote: 'Twin' } };
    const { issues } = await validateFacts([{ ...request!, facts: [unticked] }], {
      material,
      today: TODAY,
      roomTypes: [],
    });
    expect(issues.map(({ code }) => code)).toContain('fact_value_not_in_quote');
  });
});

describe('fields that are lined up with spaces', () => {
  itEndsAs([
    [
      'new 06-03..06-09 1DBL',
      'Please book.\nNationality   Omani\nFrom   03 June 2027\nTo   09 June 2027\nNights   6\nRoom   1 x Double',
    ],
    ['new 05-02..05-05 1DBL', `${STAY}\n☑ 1 Double  THB 2,800\n☐ Suite  THB 6,500`],
    ['review', `${STAY}\n☑ 1 Double  THB 2,100\n☐ Suite  THB 6,500`],
    ['new 05-02..05-05 2TRP', `${STAY}\nSGL [ -- ]   TWN [ -- ]   TPL [ 02 ]`],
    [
      'new 05-02..05-05 1SGL',
      '予約をお願いします。\n宿泊者\u3000柳原 誠司\nチェックイン：5月2日\nチェックアウト：5月5日\n部屋：シングル1室',
    ],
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
    ['none', `Most searched this week:\n${STAY}\nRoom: 1 Double\nUnsubscribe at any time.`],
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
