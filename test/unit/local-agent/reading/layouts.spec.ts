import { itReads } from './outcome.js';

const STAY = 'new 03-12..03-15';
const DATES = 'Check-in: 12 March\nCheck-out: 15 March';

describe('forms', () => {
  itReads([
    [
      `${STAY} 1SGL`,
      'Check In :- 12-Mar-2027\nCheck Out :- 15-Mar-2027\nCategory :- Single\nNo. of Rooms :- 01',
    ],
    [
      `${STAY} 2TWN`,
      'Arriving ..... 12 March\nLeaving ..... 15 March\nAccommodation ..... Twin room\nHow many ..... 2',
    ],
    [`${STAY} 2TWN`, `${DATES}\nROOM 1......: TWIN / BB\nROOM 2......: TWIN / BB`],
    [`${STAY} 1TWN`, `${DATES}\n[ ] Single  [ ] Double  [x] Twin\nHow many rooms?\n1`],
    [`${STAY} 2DBL`, `[X] New booking  [ ] Amendment  [ ] Cancellation\n${DATES}\nDBL: 2`],
    [`${STAY} 1TRP+1DBL`, `${DATES}\n房间1 Room 1：三人间 Triple\n房间2 Room 2：大床房 Double`],
    [
      `${STAY} 1TRP`,
      'First name | Nur | Last name | Roslan\nCheck-in | 12 Mar 2027 | Check-out | 15 Mar 2027\nRoom | 1 triple',
    ],
    [`${STAY} 2DBL`, '起｜2027/3/12\n迄｜2027/3/15\n大床房｜2'],
    [
      `${STAY} 2DBL`,
      'เช็กอิน | 12 มีนาคม 2570\nเช็กเอาต์ | 15 มีนาคม 2570\nประเภทห้อง | ห้องดับเบิล เตียงใหญ่ 1 เตียง\nจำนวนห้อง | 2',
    ],
    ['new ?', `Please book.\n${DATES}\nThey fill seven rooms altogether: four twins and two singles.`],
    [
      'amend HB-100 03-13..03-15 1TWN',
      'Booking HB-100 has been amended\n              Previous     New\nCheck-in      12 March     13 March\nRoom type     Twin Room    Twin Room\nNo. of rooms  3            1',
    ],
    [
      'amend HB-100 03-13..03-15 3TWN',
      'BOOKING MODIFIED\nRef: HB-100\n\nPREVIOUS DETAILS\nCheck-in: 12 March\n\nCURRENT DETAILS\nCheck-in: 13 March',
    ],
    [
      'amend HB-100 03-12..03-16 3TWN',
      'ご担当者様\n予約番号 HB-100 につきまして、恐れ入りますが、チェックアウトを3月16日に変更してください。',
    ],
  ]);
});

describe('tables', () => {
  itReads([
    [
      'new CY-901 03-12..03-15 2TWN',
      '请预订：\n单号\t入住日\t晚数\t房型\t间数\nCY-901\t3月12日\t3\t双床房\t2',
    ],
    [`${STAY} 8TWN+1SGL`, '请按表留房：\n入住　　退房　　雙床　　單人\n2027/3/12　　2027/3/15　　8　　1'],
    [`${STAY} 8TWN`, `${DATES}\nRoom type | Rooms | Nights\nTwin | 8 | 3\nRemark | Porterage for 16 bags`],
    [
      `${STAY} 3TRP`,
      'Please book.\nCategory | Room type | Rooms | From | To\nPlayers | Triple | 3 | 12 March | 15 March',
    ],
    [
      `${STAY} 5TWN`,
      'Please book your part.\nHotel | In | Out | Rooms\nKiln Resort | 9 March | 12 March | 6 twin\nTest Hotel | 12 March | 15 March | 5 twin',
    ],
    ['new ?', '请预订：\n入住 | 退房 | 房型 | 间数\n2027-03-12 | 2027-03-15 | 双床房 | 待定'],
    ['new ?', 'Please book.\nIn | Out | Room type | Rooms | Adults\n12 March | 15 March | Twin |  | 2'],
    [
      'new ?',
      'Please book.\nIn | Out | Room | Qty\n12 March | 15 March | Twin | 1\n12 March | 15 March | ? | 1',
    ],
    [
      `${STAY} 3DBL`,
      'Please book.\nRoom type | Qty | In | Out\nDouble | 3 | 12 March | 15 March\nBron Tait\nKauri Travel | Nelson | 03 555 0147',
    ],
    [
      `${STAY} 4SGL+3TWN`,
      `${DATES}\nRoom type | Rooms | Nights\nSingle | 4 | 3\nTwin | 3 | 3\nTotal | 7 | 3`,
    ],
    ['new ?', `${DATES}\nRoom type | Rooms | Nights\nSingle | 4 | 3\nTwin | 3 | 3\nTotal | 8 | 3`],
    [
      'new ?',
      'Please book 1 twin, 12-15 March.\n=== attachment\nRoom | Type | Guest 1\n1 | Twin | Uwe Kran\n2 | Twin | Jo Eibl',
    ],
    ['new ?', 'Please book.\nCheck-in | Check-out | TWN | FAM\n12 March | 15 March | 4 | 2'],
    ['new ?', 'Our no. | AQ-5501 | AQ-5502\nCrew collected | 18 March | 26 March\nSingle rooms | 6 | 7'],
    [
      'cancel HB-100',
      'Ref | Check-in | Check-out | Status\n[struck: HB-100] | [struck: 12 March] | [struck: 15 March] | cancelled\nHB-200 | 10 April | 14 April | no change',
    ],
  ]);
});

describe('shorthand', () => {
  itReads([
    [`${STAY} 8TWN`, '3/12(五) IN－3/15(一) OUT\n8TWN'],
    [`${STAY} 3DBL+2TWN+1SGL`, 'Pls book 12-15 Mar\ndbl 3, twn 2, sgl 1'],
    [`${STAY} 12TWN+2SGL`, '12MAR-15MAR / TWNx12 SGLx2 / 26PAX'],
    [`${STAY} 2DBL`, '12MAR-15MAR // 2DBL\ncontract rate dbl 2400'],
    [`${STAY} 3TWN`, 'ฝากจอง เข้า 12 ออก 15 มี.ค.\nทวิน 3'],
    [`${STAY} 9TWN`, '3.12入 3.15退 3晚\n9双床'],
    ['new KM0803 03-12..03-15 9TWN', '加团 KM0803\n3/12进 3/15出\n9双床'],
    ['new XG0812 03-12..03-15 7TWN', '團號 XG0812／14人\n12MAR入 15MAR走\n7 TWN'],
    ['new GTX/BKK/3460 03-12..03-15 1DBL', 'Please book file GTX/BKK/3460: 01 Dbl, 12-15 March'],
    [
      `${STAY} 3SGL`,
      'Please arrange rooms.\nVessel: Coral (ETA 11 March)\nHotel in: 12 March\nHotel out: 15 March\nRooms: 3 singles',
    ],
    ['new KRC-TOUR27 03-12..03-15 7TWN', 'Please book KRC-TOUR27, 7 twins, 12-15 March'],
  ]);
});

describe('a room for each guest', () => {
  itReads([
    [`${STAY} 3SGL`, 'Three of us, a single each, 12-15 March please.'],
    [`${STAY} 2SGL`, 'Shreya and I need a single room each, so 2 singles, 12-15 March.'],
    [
      `${STAY} 2SGL`,
      'Two of our staff are coming. Please reserve a single room for each of them, 12-15 March.',
    ],
    [`${STAY} 1STE+3SGL`, '3月12日入住，15日退房。请安排套房一间，另外三位工程师每人一间单人房。'],
    ['new ?', '3月12日入住，15日退房。请订一间套房，老谈和小竺各一间单人间。'],
    ['new ?', '请预订3月12日至15日大床房，每家一间。'],
  ]);
});

describe('prose', () => {
  itReads([
    [`${STAY} 1DBL`, 'Please reserve a double room for March 12 through check-out on March 15.'],
    [
      `${STAY} 1DBL`,
      'We are reaching Bangkok on 12th March and proceeding to Krabi on the 15th. Please book a double.',
    ],
    [`${STAY} 1DBL`, '3月12号晚上到，15号吃完早饭走。想跟你们订一间一大床的双人房。'],
    [`${STAY} 1DBL`, '3月12日の夕方に着いて、15日の朝に発ちます。ダブルをひとつ予約させてください。'],
    ['new ?', 'Subject: Twin room\nPlease book one double room for 12-15 March.'],
    ['new ?', '3月12日からツインを1部屋予約をお願いします。チェックアウトは15日か16日になります。'],
    [`${STAY} 2SGL`, '3月12日より3泊、シングルを2室ご用意いただけますでしょうか。'],
    [`${STAY} 1TRP`, 'ขอจองห้องทริปเปิ้ลห้องนึง วันที่ 12-15 มีนา ค่ะ'],
    ['new 01-18..01-21 1STE', '下周一（1月18日）入住，周四（1月21日）离开，请预订一间套房。'],
    [
      `${STAY} 1TWN; new 03-19..03-20 1TWN`,
      'Please reserve a twin for 12-15 March, and then a twin again for the night of 19 March.',
    ],
    [
      `${STAY} 1TWN; new 03-23..03-24 1TWN`,
      '第一段3月12日入住，15日退房；\n第二段3月23日入住，24日退房。\n两段都订一间双床房。',
    ],
  ]);
});
