import { attached, eml, html, inline, multipart, plain } from '../../support/mail/eml.js';
import { png } from '../../support/mail/files.js';
import { readMail } from '../../support/mail/read-mail.js';

const BOOKING = '<p>Please book two twin rooms from 12 to 15 March.</p>';
const IMAGE = '<img src="cid:image001.png">';
const SIGNED = `${BOOKING}<p>Best regards,<br>Ann</p>`;

it.each([
  ['a logo in the signature', SIGNED + IMAGE, png(180, 60), false],
  ['a banner in the signature', SIGNED + IMAGE, png(900, 200), false],
  ['a letterhead', IMAGE + BOOKING, png(900, 150), false],
  ['an icon after a colon', `${BOOKING}Follow us: ${IMAGE}`, png(32, 32), false],
  ['a logo under a short Chinese mail', `请取消订单A1${IMAGE}`, png(180, 60), false],
  ['a logo with no sign-off', BOOKING + IMAGE, png(180, 60), false],
  [
    'a screenshot in the history',
    `${SIGNED}<blockquote type=cite>Old${IMAGE}</blockquote>`,
    png(1400, 900),
    false,
  ],
  ['a screenshot after the signature', SIGNED + IMAGE, png(1400, 900), true],
  ['a strip of a table in the text', `${BOOKING}${IMAGE}<p>Regards</p>`, png(900, 60), true],
  [
    'a small picture that the text announces',
    `<p>Hello Reservations, please book as follows:</p>${IMAGE}`,
    png(300, 60),
    true,
  ],
  [
    'a small picture that the text points at',
    `<p>Dear hotel, the changes are in the screenshot.</p>${IMAGE}`,
    png(300, 60),
    true,
  ],
  ['a picture and no words', `Hi${IMAGE}`, png(300, 60), true],
])('%s', async (_, markup, picture, needsPerson) => {
  const mail = await readMail(eml(multipart('related', html(markup), inline('image001.png', picture))));
  expect(mail.unread).toMatchObject([{ filename: 'image001.png', may_matter: needsPerson }]);
  expect(mail.text).not.toContain('\ufffc');
});

it.each([
  ['logo.png', png(1200, 400), false],
  ['image002.png', png(120, 40), false],
  ['smime.p7s', Buffer.alloc(99, 1), false],
  ['ann.vcf', Buffer.from('BEGIN:VCARD'), false],
  ['IMG_2041.png', png(3000, 4000), true],
  ['voucher.png', png(1, 1), true],
  ['signature-page.png', png(1200, 1700), true],
  ['photo.jpg', Buffer.from('not even a picture'), true],
])('an attached %s', async (filename, content, needsPerson) => {
  const mail = await readMail(
    eml(multipart('mixed', plain('Please book two twin rooms.'), attached(filename, content))),
  );
  expect(mail.unread).toMatchObject([{ filename, may_matter: needsPerson }]);
});

it.each([
  [`${SIGNED}<img src="https://agency.example/logo.png">`, false],
  ['<img src="https://agency.example/booking.png">', true],
  ['Thanks!<img width=1 height=1 src="https://agency.example/seen.gif">', false],
  [`${BOOKING}<img src="data:image/png;base64,${png(1400, 900).toString('base64')}">`, true],
])('a picture that is no file, case %#', async (markup, needsPerson) => {
  expect(await readMail(eml(html(markup)))).toMatchObject({ needsPerson });
});
