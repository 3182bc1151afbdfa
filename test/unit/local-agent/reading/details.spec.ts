import { readMail } from '../../../../src/local-agent/reading/read-mail.js';
import { materialOf } from '../../../support/material.js';
import { HOTEL, TODAY } from './outcome.js';

/** The facts besides dates and rooms, with a rate's room line after "@". */
function detailsOf(text: string): string {
  const [request] = readMail({ today: TODAY, hotel: HOTEL, mail: materialOf(text) }).requests;
  return (request?.facts ?? [])
    .filter(({ field }) => !/date|room|reference/.test(field))
    .map(({ field, value, room_line }) => `${field}=${value}${room_line ? `@${room_line}` : ''}`)
    .join(' ');
}

describe('guests, prices and terms', () => {
  it.each([
    [
      'adults=2 children=2 child_age=4 child_age=6',
      'Book 1 suite 12-15 March for 2 adults and 2 children aged 4 and 6.',
    ],
    ['adults=2 children=1', '请预订3月12日至15日大床房1间，2大1小'],
    ['adults=6', 'Book 3 twins 12-15 March, 2 adults per room.'],
    ['arrival_weekday=monday', 'Book 1 twin from Monday 12 March to 15 March.'],
    [
      'guest_name=Mr Al Fenn guest_name=Mrs Bo Fenn',
      'Book 1 twin 12-15 March for Mr Al Fenn, Mrs Bo Fenn. Mr Fenn is vegetarian.',
    ],
    ['guest_name=张三 guest_name=李四', '请预订3月12日至15日大床房1间，入住人：张三、李四'],
    ['meal_plan=RO', 'Book 1 twin 12-15 March, no breakfast.'],
    [
      'rate=2800.00 currency=THB total=8400.00',
      'Book 1 twin 12-15 March.\nRate: THB 2,800 per night\nTotal: THB 8,400',
    ],
    [
      'rate=2400.00@1 currency=THB rate=1900.00@2',
      'Book 2 twins and 1 single 12-15 March.\nRates: THB 2,400 (twin) and THB 1,900 (single) per night',
    ],
    [
      'rate=2400.00@1 currency=THB rate=1900.00@2',
      'Book 12-15 March 2 twins at THB 2,400 and 1 single at THB 1,900.',
    ],
    [
      'rate=15000.00@1 currency=JPY rate_basis=per_person',
      'Book 1 twin at JPY 15,000 per person, 12-15 March.',
    ],
    ['rate=2350.00 currency=THB', '请预订3月12日至15日双床房2间。\n房价：2350泰铢/间/晚'],
    ['rate=2350.00', 'Book 1 twin 12-15 March.\nRate: 2350'],
    ['rate=2700.00@1', 'Book 12-15 March 1 twin @ 2,700 net/rm/nt'],
    ['rate=2400.00@1 rate=1900.00@2', 'Book 2 twins and 1 single 12-15 March.\nRate TWN 2,400 / SGL 1,900'],
    ['total=8400.00 currency=THB', 'Book 1 twin 12-15 March.\nTotal price: THB 8,400'],
    ['total=5600.00 currency=THB', 'Book 1 twin 12-15 March.\nTotal for stay: THB 5,600'],
    ['adults=5', 'Book 1 double 12-15 March. We are five.'],
    ['adults=5', '请预订1间大床房，3月12日至15日，我们一家五口。'],
    [
      'rate=2800.00@1 total=9000.00',
      'Book 12-15 March.\nRoom type | Rooms | Rate | Amount\nTwin | 1 | 2,800 | 8,400\nTotal | 1 | | 9,000',
    ],
    [
      'arrival_weekday=thursday',
      'Book 1 twin. We arrive on 12 March, which is a Thursday, and leave on 15 March.',
    ],
    ['total=38400.00', 'Book 1 twin 12-15 March.\nTTL DUE 38400'],
    ['adults=4', 'Book 1 triple 12-15 March for myself, my wife, my mother and my father-in-law.'],
    ['adults=4', '请订三人房一间，3月12日至15日。入住的是我、我先生，還有我爸爸和媽媽。'],
    ['currency=THB', 'Book 1 twin 12-15 March. Our budget is THB 3,000 per night.'],
    [
      'payer=Lotus Tours guarantee=voucher',
      'Book 1 twin 12-15 March.\nBill to: Lotus Tours\nGuarantee: voucher',
    ],
    ['amount_paid=1200.50 currency=EUR', 'We have transferred EUR 1.200,50 for AB-123.'],
  ])('%s from %j', (details, mail) => {
    expect(detailsOf(mail)).toBe(details);
  });
});
