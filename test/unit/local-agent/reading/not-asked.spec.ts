// Mail that has all the parts of a request, and does not make it.
import { itReads } from './outcome.js';

function itDoubts(type: string, mails: string[]): void {
  itReads(mails.map((mail) => [`${type} ?`, mail]));
}

describe('a stay that is named for another purpose, or is not firm', () => {
  itDoubts('new', [
    'I was going to book 1 double 1-3 May but found another hotel.',
    'My friend will book 1 double 1-3 May himself.',
    'Should I book 1 double 1-3 May now or wait?',
    "Why can't I book 1 double 1-3 May on your website?",
    'I tried to book 1 double 1-3 May online and got an error. Did it go through?',
    'Please confirm that you have my booking of 1 double 1-3 May.',
    'Please send the invoice for 1 double 1-3 May.',
    'Please send a visa letter for our stay, 1 double 1-3 May.',
    '我在携程订了5月1日至3日一间大床房，请安排接机。',
    '我们已订5月1日至3日大床房一间，请开发票。',
    '5月1日から2泊、ダブル1室を予約済みですが、送迎をお願いします。',
    '5月1日から2泊、ダブル1室を予約した山田です。朝食をお願いします。',
    'จองห้องดับเบิล 1 ห้อง วันที่ 1-3 พ.ค. 70 ไว้แล้ว ขอรถรับส่งด้วยค่ะ',
    'Please book a taxi for us. We have 1 double 1-3 May.',
    'Please book the spa for Mr Roe (1 double, 1-3 May).',
    'We can offer you 2 twins 1-3 May at our resort. Please book early.',
    'Please hold 2 twins 1-3 May on option until Friday.',
    'Please pencil in 2 twins 1-3 May.',
    'Please waitlist us for 2 twins 1-3 May.',
    'Please book 2 twins 1-3 May at your sister hotel in Phuket.',
    'Please book 2 twins 1-3 May provided the rate is under 2000.',
    '请订两间标间，5月1日至3日，如果没有连通房就不要了。',
    '请先占位两间标间，5月1日至3日，还没最终确定。',
    '5月1日から2泊、ツイン2室を仮予約でお願いします。',
    'ขอจองห้องทวิน 2 ห้อง วันที่ 1-3 พ.ค. 70 ไว้ก่อน ยังไม่คอนเฟิร์มนะคะ',
  ]);
});

describe('values that are only rough, or of another calendar', () => {
  itDoubts('new', [
    '请订一间大床房，农历3月12日入住，住两晚。',
    '平成31年3月12日から2泊、ダブル1室予約お願いします。',
    '请订一间大床房，3月12日以后入住，住三晚。',
    'Please book ~3 doubles 12-15 March.',
    'Please book 3 doubles 12-15 March(?)',
    '请订十来间标间，3月12日至15日。',
    'ツイン10室ほどを3月12日から2泊予約お願いします。',
    'ขอจองห้องทวิน 10 กว่าห้อง 12-15 มี.ค. 70',
    'ขอจองห้องทวินสองสามห้อง 12-15 มี.ค. 70',
    'Please book 1 suite with 2 twins 12-15 March.',
  ]);
});

describe('a cancellation of something else, or of a part', () => {
  itDoubts('cancel', [
    'Please cancel the late check-out for HB-100.',
    'Please cancel the invoice for HB-100 and reissue it.',
    'Please cancel the meeting room for HB-100.',
    'Please cancel the cancellation of HB-100.',
    'Please cancel the deposit charge on HB-100.',
    'Please cancel the birthday cake for HB-100.',
    'HB-100 请取消发票，重新开。',
    'HB-100 的蛋糕请取消。',
    'HB-100 的接机取消。',
    'HB-100 の送迎をキャンセルしてください。',
    'HB-100 の夕食はキャンセルでお願いします。',
    'HB-100 ขอยกเลิกรถรับส่งค่ะ',
    'HB-100 ขอยกเลิกอาหารเช้าค่ะ',
    'We are going to have to cancel HB-100 next week, I will confirm.',
    'Our client wanted to cancel HB-100 but changed his mind.',
    'I accidentally asked you to cancel HB-100.',
    'Did you cancel HB-100?',
    'Who cancelled HB-100?',
    'Your colleague said HB-100 was cancelled, which is wrong.',
    'Please cancel HB-100 for the 12th only.',
    'Please cancel Mr Smith from HB-100.',
    'Please cancel 2 pax on HB-100.',
    'HB-100 取消2人。',
    'HB-100 1名キャンセルでお願いします。',
    'HB-100 ยกเลิก 1 คน',
    'Please cancel the second half of HB-100.',
  ]);
});

describe('a request that is qualified or taken back', () => {
  itDoubts('new', [
    'Please book as below, but a week later.\n=== forwarded\nWe need 2 twins 1-3 May.',
    'FYI, they went elsewhere in the end.\n=== forwarded\nPlease book 2 twins 1-3 May.',
    'Please ignore the request below.\n=== forwarded\nPlease book 2 twins 1-3 May.',
    'Please book 2 twins 1-3 May.\n\nRegards\nAnn\n\nSorry, 3 twins.',
    'Please book 2 twins 1-3 May.\n\nRegards\nAnn\n\nUpdate: the dates are now 2-4 May.',
  ]);
  itDoubts('cancel', [
    'Do not do this, I have talked them out of it.\n=== forwarded\nPlease cancel HB-100.',
    'Please cancel HB-100.\n\nRegards\nAnn\n\nActually no, keep it.',
    'Please cancel HB-100. Sorry, ignore that, they are coming after all.',
    'Please cancel HB-100 as long as there is no fee.',
    'Please cancel all but HB-100.',
    'Please cancel everything after HB-100.',
  ]);
});

describe('a change that was made before, or is of something else', () => {
  itDoubts('amend', [
    'Thanks for adding a twin to HB-100.',
    'As agreed you have extended HB-100 by one night, thank you.',
    'We did not ask to add a twin to HB-100.',
    'Any news on my request to add a twin to HB-100?',
    'HB-100 已经续住一晚，谢谢。',
    'HB-100 ツイン1室追加の件、ありがとうございました。',
    'HB-100 ขอบคุณที่เพิ่มห้องทวิน 1 ห้องให้ค่ะ',
    'HB-100: please add breakfast for 2 twins.',
    'HB-100: please change 2 twins to non-smoking.',
    'HB-100: please move 2 twins to a higher floor.',
  ]);
});

describe('a payment that was not made', () => {
  itDoubts('payment', [
    'Have we paid THB 5,000 for HB-100?',
    'Our payment of THB 5,000 for HB-100 was rejected by the bank.',
    'Please send the payment slip for HB-100.',
    'HB-100 请把付款通知发给我。',
  ]);
});

describe('codes that are no booking reference', () => {
  itReads([
    ['new 05-01..05-03 1DBL', 'Please book 1 double 1-3 May. Corporate code ACME2027.'],
    ['new 05-01..05-03 1DBL', 'Please book 1 double 1-3 May. Loyalty no. GH-442211.'],
    ['new 05-01..05-03 1DBL', 'Please book 1 double 1-3 May under agreement CTR-2027-14.'],
    ['new 05-01..05-03 1DBL', 'Please book 1 double 1-3 May. LINE ID: somchai123'],
    ['new 05-01..05-03 1DBL', '请订一间大床房，5月1日至3日。微信号 wang8899。'],
  ]);
});
