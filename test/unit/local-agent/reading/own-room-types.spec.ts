import { DEMO_TABLES, order } from '../../booking/cases.js';
import { itEndsAs } from './checked.js';

function hotel(types: Record<string, string[]>, held: Record<string, number> = {}) {
  const room_types = Object.entries(types).map(([code, [name = code, ...aliases]]) => ({
    code,
    name,
    aliases,
    max_guests: 3,
    sharing_children: 1,
    inventory: null,
  }));
  const rooms = Object.entries(held).map(([room_type, count]) => ({ room_type, count }));
  return {
    tables: { ...DEMO_TABLES, room_types, rates: [] },
    orders: [order({ reference: 'HB-100', rooms })],
  };
}

const ask = (rooms: string) => `Please book for 2-5 May: ${rooms}`;
const booked = (rooms: string) => `new 05-02..05-05 ${rooms}`;
const amended = (rooms: string) => `amend HB-100 03-12..03-15 ${rooms}`;

describe('a hotel with several grades of each bed', () => {
  itEndsAs(
    [
      [booked('2SUT'), ask('2 twin, superior')],
      [booked('2STD'), ask('2 x Double Room - Standard')],
      [booked('1CLK'), ask('a king room on the Club floor')],
      [booked('1STD+2SUT'), ask('2 superior twin, standard double 1')],
      [booked('1SUT'), ask('one Superior room with twin beds')],
      [booked('1CLK'), '5月2日から3泊、クラブフロアのキングを1室予約をお願いします。'],
      [booked('1STS+8STT'), '请预订5月2日至5日，標準雙床 8 間＋標準單人 1 間'],
      [booked('2SUT'), 'Check-in: 2 May\nCheck-out: 5 May\nRoom type: Superior\nBed type: Twin\nRooms: 2'],
      [booked('2SUT'), `Subject: 2 twins\n${ask('2 Superior Twins. The twins should be on one floor.')}`],
      [booked('1STS+12STT'), ask('STT×12, STS×1')],
      ['review', ask('2 twins')],
      ['review', ask('2 Deluxe Twins')],
      ['review', ask('2 Standard Twins and a Superior')],
      ['review', ask('2 Superior Twins. Also one twin for the guide.')],
      ['review', '请预订5月2日至5日，高级双床 8 间＋禅意小筑 1 间'],
      ['review', 'Please book for 2-5 May:\nSUT x 2\nZENQ x 3'],
    ],
    hotel({
      STS: ['Standard Single'],
      STD: ['Standard Double'],
      STT: ['Standard Twin'],
      SUT: ['Superior Twin'],
      SUD: ['Superior Double'],
      CLK: ['Club King'],
    }),
  );
});

describe('a hotel whose types differ by a view', () => {
  itEndsAs(
    [
      [booked('1DSK'), ask('1 Deluxe King with sea view')],
      [booked('1DSK'), ask('1 Deluxe King, ocean view')],
      [booked('1DK'), ask('1 King, deluxe')],
      [booked('1DK'), ask('1 Deluxe King. Is a sea view much dearer?')],
      [booked('2GB'), ask('2 Garden Bglw')],
      [booked('2GB'), 'ขอจองบังกะโลสวน 2 หลัง เข้าพัก 2 พ.ค. ออก 5 พ.ค.'],
      [booked('1TY'), '請預訂聽雨小築一間，5月2日入住，5月5日退房。'],
      ['review', ask('1 Deluxe King. It has to be the one with the sea view.')],
      ['review', ask('1 Deluxe King, garden view')],
      ['review', ask('1 pool villa')],
    ],
    hotel({
      DK: ['Deluxe King'],
      DSK: ['Deluxe Sea View King'],
      GB: ['Garden Bungalow'],
      TY: ['听雨小筑'],
    }),
  );
});

describe('a hotel whose types name no beds', () => {
  itEndsAs(
    [
      [booked('6SU'), ask('6 Superior (twin bedding)')],
      [booked('10DX'), ask('10 DX (6 twn / 4 king)')],
      [booked('2DX'), ask('2 deluxe twins')],
      [booked('1DB'), ask('a Deluxe with balcony')],
      [booked('1DB'), '请预订一间带阳台的豪华房，5月2日入住，5月5日退房。'],
      [booked('1JS'), ask('1 Jr. Suite')],
      ['review', ask('2 twins')],
      ['review', ask('10 DX (plus 2 twin for staff)')],
      ['review', '5月2日から3泊、デラックスルーム ゼンガーデンウイング 1室の予約をお願いします。'],
    ],
    hotel({
      SU: ['Superior Room'],
      DX: ['Deluxe Room'],
      DB: ['Deluxe Balcony Room'],
      JS: ['Junior Suite'],
    }),
  );
});

describe('a change that shortens the name of a type', () => {
  itEndsAs(
    [
      [amended('1STD+4SUT'), 'Please add one twin to HB-100.'],
      [amended('1STD+4SUT'), 'Please add one twin to HB-100, making four.'],
      [amended('1STD+4SUT'), 'Please add one twin to HB-100, so 4 Superior Twins in all.'],
      [amended('2STD+2SUT'), 'HB-100: please change one of the twins to a Standard Double.'],
      ['review', 'HB-100: please change the Standard Double to a twin.'],
      ['review', 'Please add one twin to HB-100, making six.'],
      ['review', 'HB-100 请加一间双人间。'],
    ],
    hotel(
      { STD: ['Standard Double'], STT: ['Standard Twin'], SUT: ['Superior Twin'], SUD: ['Superior Double'] },
      { SUT: 3, STD: 1 },
    ),
  );
});
