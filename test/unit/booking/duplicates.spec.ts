import type { SeenOrder } from '../../../src/booking/context/booking-context.js';
import { partyOf } from '../../../src/booking/context/senders.js';
import { guestKey } from '../../../src/booking/planning/identity.js';
import type { MailRequest } from '../../../src/booking/questions/facts.js';
import { booking, change, DEMO_TABLES, judge, order, rooms } from './cases.js';

const APRIL = { arrival_date: '2027-04-02', departure_date: '2027-04-05' };
const MAY = { arrival_date: '2027-05-02', departure_date: '2027-05-05' };
const ana = { reference: 'CD-7', guest_name: 'Ms Ana Voss' };
const anasOrder = (fields: Partial<SeenOrder> = {}) =>
  order({ own: false, guest_names: ['VOSS/ANA'], ...fields });

type Row = [string, MailRequest | MailRequest[], SeenOrder[]];

it.each<Row>([
  ['the same sender and reference', booking(), [order()]],
  ['the same reference with new dates', booking(APRIL), [order()]],
  [
    'the same guest through another sender',
    booking(ana),
    [anasOrder({ arrival_date: '2027-03-14', departure_date: '2027-03-20' })],
  ],
  [
    'a booking whose cancellation is in review',
    booking(),
    [order({ state: 'cancelled', revision: 2, under_review: true })],
  ],
  ['a chaser in the thread', booking({ reference: undefined }), [order({ in_thread: true })]],
  [
    "a reply that repeats the thread's rooms and adds one",
    booking({ reference: undefined }, [rooms('twin', 2), rooms('triple', 1)]),
    [order({ in_thread: true })],
  ],
  ['one booking twice in a mail', [booking(), booking()], []],
  ['a stay of a series again', booking(), [order(), order({ ...APRIL, key: 'order-2' })]],
])('%s is a duplicate', (_, requests, orders) => {
  expect(judge(requests, { orders }).blocking).toEqual(['duplicate_booking']);
});

it.each<Row>([
  ["another sender's reference", booking(), [order({ own: false })]],
  ['the same dates and no names', booking({ reference: undefined }), [order({ reference: null })]],
  [
    'the same placeholder',
    booking({ reference: 'CD-7', guest_name: 'Mr TBA' }),
    [order({ guest_names: ['TBA'] })],
  ],
  [
    'the same guest from the day of departure',
    booking(ana),
    [anasOrder({ arrival_date: '2027-03-15', departure_date: '2027-03-16' })],
  ],
  [
    "a stranger's guest of the same surname",
    booking({ guest_name: '王先生' }),
    [anasOrder({ guest_names: ['王女士'] })],
  ],
  [
    'a booking of a room type that is not sold',
    booking(),
    [order({ rooms: [{ room_type: 'Loft', count: 2 }], under_review: true })],
  ],
  ['a booking that was cancelled', booking(), [order({ state: 'cancelled' })]],
  ['a booking that lacked its dates', booking(), [order({ departure_date: null, under_review: true })]],
  ['a booking that the mail cancels', [change('cancel_booking'), booking(APRIL)], [order()]],
  ['a series in one mail', [booking(), booking(APRIL)], []],
  ['the next stay of a series', booking(MAY), [order(), order({ ...APRIL, key: 'order-2' })]],
  [
    "a group's second departure",
    booking(APRIL, [rooms('twin', 12)]),
    [order({ rooms: [{ room_type: 'TWN', count: 15 }] })],
  ],
])('%s is no duplicate', (_, requests, orders) => {
  expect(judge(requests, { orders }).blocking).toEqual([]);
});

it('a reply that asks for another stay does not take the reference in its subject', () => {
  const reply = booking(APRIL);
  reply.facts.find(({ field }) => field === 'reference')!.evidence.part = 'subject';
  const { after, blocking } = judge(reply, { orders: [order({ in_thread: true })] });
  expect([after.reference, blocking]).toEqual([null, []]);
});

it.each([
  ['ZHANG/SAN MR', 'San Zhang'],
  ['Dr. José Müller', 'muller, jose'],
  ['張 三先生', '张三'],
  ['คุณสมชาย ใจดี', 'สมชาย ใจดี'],
])('%s and %s are one guest', (one, other) => {
  expect(guestKey(one)).toEqual(expect.any(String));
  expect(guestKey(one)).toBe(guestKey(other));
});

it.each([
  ['張書愛', '张書愛'],
  ['陳 大文 様', '陳大文'],
  ['ＲＯＥ/ANN MS', 'ann roe'],
])('%s keeps the key under which its Orders are stored', (name, key) => {
  expect(guestKey(name)).toBe(key);
});

it.each([
  ['ops@lotus-tours.example', 'Desk@Lotus-Tours.example', true],
  ['ops@travel.example', 'desk@travel.example', true],
  ['ana@example.com', 'ANA@example.com', true],
  ['ana@example.com', 'ben@example.com', false],
  ['desk@lotus-tours.example', 'desk@not-lotus-tours.example', false],
  ['desk@lotus-tours.example', 'desk@lotus-tours.example.test', false],
])('%s and %s speak for one party: %s', (one, other, same) => {
  expect(partyOf(one, DEMO_TABLES.agencies) === partyOf(other, DEMO_TABLES.agencies)).toBe(same);
});

const neighboursAreOneParty = (domain: string) => partyOf(`a@${domain}`, []) === partyOf(`b@${domain}`, []);

it.each(
  `vip.163.com VIP.Sina.com vip.qq.com tom.com 21cn.com ms12.hinet.net pchome.com.tw netvigator.com yahoo.co.jp
  docomo.ne.jp i.softbank.jp kakao.com hotmail.co.th truemail.co.th sky.com wanadoo.fr poczta.onet.pl nyc.rr.com
  sbcglobal.net gmail.com.`.split(/\s+/),
)('neighbours at %s are strangers', (domain) => {
  expect(neighboursAreOneParty(domain)).toBe(false);
});

it.each([
  'bluesky.com',
  'custom.com',
  'sky.travel',
  'mail.lotus-tours.com',
  'jtb.co.jp',
  'lotus.example.com',
])('neighbours at %s are colleagues', (domain) => {
  expect(neighboursAreOneParty(domain)).toBe(true);
});
