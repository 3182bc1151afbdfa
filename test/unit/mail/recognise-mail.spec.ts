import { assertIsMail, mailFormatOf } from '../../../src/mail/recognise-mail.js';
import { bytesOf, eml, plain } from '../../support/mail/eml.js';
import { msg, pdf, png, workbook } from '../../support/mail/files.js';
import { doc } from '../../support/mail/word-files.js';

const mail = eml(plain('Two twins, please.'));

it.each([
  ['an ordinary mail', mail],
  ['an mbox line', bytesOf('From ann@agency.example Mon Jan 11 09:14:00 2027\n', mail)],
  ['a byte order mark and empty lines', bytesOf('\ufeff\r\n\r\n', mail)],
  ['UTF-16', Buffer.from(`\ufeff${mail}`, 'utf16le')],
  [
    'NUL and broken bytes',
    bytesOf('Fr\0om: a@b.example\nSubject: ', Buffer.from([0xff, 0, 0xc3]), '\n\n\0\0'),
  ],
  ['headers and no body', bytesOf('From: a@b.example')],
  ['a server header first', bytesOf('X-Spam: no\r\n', mail)],
])('takes %s as a mail', (_, bytes) => {
  expect(mailFormatOf(bytes)).toBe('eml');
});

it('takes an Outlook file as a mail', () => {
  expect(mailFormatOf(msg({ '0037': 'Booking' }))).toBe('msg');
});

it.each([
  [pdf(['']), 'a PDF'],
  [png(10, 10), 'an image'],
  [workbook([['a']]), 'Office document'],
  [doc('Hello'), 'Office document'],
  [bytesOf('Please book two twins.\nFrom: 12 March\nTo: 15 March'), 'mail headers'],
  [bytesOf('{"from":"a@b.example","subject":"x"}'), 'mail headers'],
  [bytesOf('name: replay\nversion: 2\n'), 'mail headers'],
  [bytesOf('HTTP/1.1 200 OK\r\nDate: today\r\nContent-Type: text/plain\r\n\r\n'), 'mail headers'],
  [bytesOf(' \r\n'), 'mail headers'],
  [Buffer.alloc(4096), 'mail headers'],
])('refuses file %# and names the cause', (bytes, cause) => {
  expect(() => assertIsMail(bytes)).toThrow(
    expect.objectContaining({ status: 422, code: 'not_a_mail', message: expect.stringContaining(cause) }),
  );
});

it('refuses an empty file', () => {
  expect(() => assertIsMail(Buffer.alloc(0))).toThrow(
    expect.objectContaining({ status: 400, code: 'empty_file' }),
  );
});
