import iconv from 'iconv-lite';
import { decodeText } from '../../../src/mail/text/decode-text.js';
import { bytesOf, eml, multipart, part, plain } from '../../support/mail/eml.js';
import { readMail } from '../../support/mail/read-mail.js';

const SAMPLES = [
  ['gbk', '预订'],
  ['gbk', '订房申请'],
  ['gbk', '取消 YF270112 陈志远'],
  ['gbk', '请预订两间双床房，3月12日入住，共三晚。'],
  ['gbk', 'Guest: 欧阳婷婷, 2 nights'],
  ['big5', '訂房確認'],
  ['big5', '請預訂兩間雙床房，3月12日入住，共三晚。'],
  ['shift_jis', '予約のお願い'],
  ['shift_jis', 'ツイン２室、３月１２日から３泊でお願いします。'],
  ['eucjp', 'ツイン２室、３月１２日から３泊でお願いします。'],
  ['windows-874', 'จองห้องพัก'],
  ['windows-874', 'ขอจองห้องเตียงคู่ 2 ห้อง เข้าพัก 12 มี.ค. 2570'],
  ['euc-kr', '객실 예약을 부탁드립니다'],
  ['windows-1252', 'Réservation'],
  ['windows-1252', 'Herr Müller, 120 € – “Doppelzimmer” für zwei Nächte'],
  ['windows-1252', 'We’ll take it'],
  ['windows-1251', 'Просим забронировать два номера на три ночи для наших гостей'],
  ['utf8', '预订 จอง 予約 é'],
];

describe.each([undefined, 'us-ascii', 'utf-8', 'iso-8859-1', 'windows-1252', 'x-unknown'])(
  'labelled %s',
  (label) => {
    it.each(SAMPLES)('reads %s: %s', (charset, text) => {
      expect(decodeText(iconv.encode(text, charset), label)).toBe(text);
    });
  },
);

it.each([
  ...SAMPLES.map(([charset, text]) => [charset, charset, text]),
  ['gb18030', 'gb2312', '王喆、刘䶮、𠮷田'],
  ['gbk', 'gb2312', '住'],
  ['gbk', 'gb2312', '鄢翀'],
  ['big5', 'gb2312', '請預訂兩間雙床房，共三晚。'],
  ['gbk', 'big5', '请预订两间双床房，共三晚。'],
  ['cp932', 'iso-2022-jp', '①髙橋様のご予約です'],
  ['cp932', 'shift_jis', 'ﾔﾏﾀﾞ ﾀﾛｳ'],
  ['windows-1252', 'iso-8859-1', '120 €'],
  ['windows-1255', 'windows-1255', 'הזמנת חדר'],
  ['iso-8859-2', 'iso-8859-2', 'Dvořák, Łódź'],
  ['utf8', 'gb2312', '请预订两间'],
  ['utf16le', 'utf-16', 'Two twin rooms 两间'],
])('reads %s labelled %s: %s', (charset, label, text) => {
  expect(decodeText(iconv.encode(text, charset), label)).toBe(text);
});

it('reads ISO-2022-JP with the characters that Windows adds', () => {
  const bytes = Buffer.from('\x1b$B-!-j|bM=Ls\x1b(I1\x1b(B 2', 'latin1');
  expect(decodeText(bytes, 'iso-2022-jp-ms')).toBe('①㈱髙予約ｱ 2');
  expect(decodeText(bytes)).toBe('①㈱髙予約ｱ 2');
});

it('keeps UTF-8 that has a few broken bytes, and says so', async () => {
  const { text, issues } = await readMail(
    eml(plain(bytesOf('请预订两间双床房', Buffer.from([0xff]), '，共三晚\0。'))),
  );
  expect(text).toBe('请预订两间双床房\ufffd，共三晚。');
  expect(issues.map(({ code }) => code)).toEqual(['text_garbled']);
});

it.each([
  ['2 twin rooms \xff\xfe from 12 March', '2 twin rooms  from 12 March'],
  ['Check-in \x8112 March', 'Check-in 12 March'],
  ['Rooms: \xe92 twin', 'Rooms: 2 twin'],
])('lets no stray byte swallow the text beside it: %j', (raw, ascii) => {
  expect(decodeText(Buffer.from(raw, 'latin1'), 'utf-8').replace(/[^ -~]/g, '')).toBe(ascii);
});

it('reads raw GBK in a subject and a file name', async () => {
  const file = part(
    [bytesOf('Content-Disposition: attachment; filename="', iconv.encode('名單.txt', 'gbk'), '"')],
    'x',
  );
  const { headers } = await readMail(
    eml(multipart('mixed', plain('x', 'gb2312'), file), { Subject: iconv.encode('订房申请', 'gbk') }),
  );
  expect(headers).toMatchObject({ subject: '订房申请', attachments: [{ filename: '名單.txt' }] });
});

it('joins a character that is split between two encoded words', async () => {
  const bytes = iconv.encode('预订𠮷', 'gb18030');
  const words = [bytes.subarray(0, 3), bytes.subarray(3)].map(
    (half) => `=?gb2312?B?${half.toString('base64')}?=`,
  );
  const { headers } = await readMail(
    eml(plain('x'), { Subject: `Re: ${words.join('\r\n ')} =?utf-8?Q?_caf=C3=A9?= ok` }),
  );
  expect(headers.subject).toBe('Re: 预订𠮷 café ok');
});

it('takes the charset from <meta> when the header has none', async () => {
  const markup = iconv.encode(
    '<meta http-equiv="Content-Type" content="text/html; charset=big5"><p>鄢翀</p>',
    'big5',
  );
  expect((await readMail(eml(part(['Content-Type: text/html'], markup)))).text).toBe('鄢翀');
});

it.each([
  ['eucjp', 'us-ascii', '予約依頼', 'ツイン２室、３月１２日から３泊でお願いします。'],
  ['cp932', 'iso-8859-1', '予約依頼', 'ツイン２室、３月１２日から３泊でお願いします。'],
  ['cp932', 'gb2312', '予約依頼', 'ツイン２室、３月１２日から３泊でお願いします。'],
  ['big5', 'gb2312', '訂房', '請預訂兩間雙床房，3月12日入住，共三晚。'],
])("reads a subject in the body's real charset, %s labelled %s", async (charset, label, subject, body) => {
  const raw = iconv.encode(subject, charset);
  for (const Subject of [raw, `=?${label}?B?${raw.toString('base64')}?=`]) {
    const { parts } = await readMail(eml(plain(iconv.encode(body, charset), label), { Subject }));
    expect(parts).toEqual({ subject, body });
  }
});

it.each([
  ['hz-gb-2312', '~{K+427?~} 2~{<d~} 12~~15~\n.', '双床房 2间 12~15.'],
  ['gb2312', '~{K+427?~} 2~{<d~}', '双床房 2间'],
  ['us-ascii', 'see ~{name}~ and ~~', 'see ~{name}~ and ~~'],
  ['iso-2022-cn', '\x1b$)A\x0eK+427?\x0f 2', '双床房 2'],
  ['iso-2022-kr', '\x1b$)C\x0e?9>`\x0f 2', '예약 2'],
])('reads seven-bit text labelled %s', (label, written, text) => {
  expect(decodeText(Buffer.from(written), label)).toBe(text);
});
