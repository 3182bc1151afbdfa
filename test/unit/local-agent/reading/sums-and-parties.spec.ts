import { findMoney } from '../../../../src/booking/wording/money.js';
import { itEndsAs } from './checked.js';

describe('a sum that is written with its powers of ten', () => {
  it.each([
    ['1.3万泰铢', '13000.00'],
    ['1万6800バーツ', '16800.00'],
    ['8千4百バーツ', '8400.00'],
    ['五千六百铢', '5600.00'],
    ['两千八泰铢', '2800.00'],
    ['一万一泰铢', '11000.00'],
    ['一万零五百铢', '10500.00'],
    ['三千零五铢', '3005.00'],
    ['สองพันแปดร้อยบาท', '2800.00'],
    ['6 พัน 5 ร้อยบาท', '6500.00'],
    ['thb 9.6k', '9600.00'],
    ['2.8k a night', '2800.00'],
    ['thb 1,12,000', '112000.00'],
  ])('%s is %s', (words, amount) => {
    expect(findMoney(words).map((money) => money.amount)).toEqual([amount]);
  });

  it.each(['万一满房', '请千万别取消', 'a 10k run', '三千院'])('%s is none', (words) => {
    expect(findMoney(words)).toEqual([]);
  });

  itEndsAs([
    ['new 03-16..03-19 2TWN', '3月16日から3泊、ツイン2室をお願いします。室料合計は1万6800バーツです。'],
    ['review', '3月16日から3泊、ツイン2室をお願いします。室料合計は1万5800バーツです。'],
    ['new 03-12..03-15 2TWN', '请订3月12日入住、3月15日离店，标间两间，客人4位，每间每晚两千八泰铢。'],
    ['review', 'Pls book 1DBL 12MAY-17MAY27 5N\nTTL 9.6K THB'],
  ]);
});

describe('a price that the tables can refute', () => {
  itEndsAs([
    ['review', 'Please book two twins, 10-14 March, at THB 900 per person per night.'],
    ['new 03-10..03-14 2TWN', 'Please book two twins, 10-14 March, at THB 1,400 per person per night.'],
    ['review', '入住：2027年4月6日\n离店：2027年4月9日\n房型：双床房 6间\n结算价：2100/间夜'],
  ]);
});

describe('a party that the rooms do not hold', () => {
  itEndsAs(
    [
      'PLS BLOCK\nIN 09MAR27 OUT 12MAR27\n24+1 ADT\n8 TWN + 1 SGL',
      '请订房\n5月11日-5月14日\n30+1\n10标间+1单人间',
      'Pls book\nMr Ivo Brandt + 3\n1 TWN\n12-14 Feb 2027',
      '宮下様 他2名、3月16日から3泊、ツイン1室をお願いします。',
      'Please reserve one double, 4-7 March, for my husband and me and my two parents.',
      'Kindly reserve two singles, 3-7 May, for our delegates Mr Roe, Ms Vale, Dr Finch and Mrs Lee.',
      'Arrive: 16 June 2027\nDepart: 19 June 2027\nRooms: 2 Twin\nAdults per room: 3',
      'Please book 1 twin, 9-12 June, for the attached list.\n=== attachment\nNo | Name | Age\n1 | Ann Roe | 44\n2 | Tom Vale | 39\n3 | Eva Finch | 51',
      '到着日：2027年5月14日\n出発日：2027年5月17日\n部屋：ツイン 1室\n1. 長谷 進\n2. 長谷 和子\n3. 宇野 正',
    ].map((mail) => ['review', mail]),
  );
});
