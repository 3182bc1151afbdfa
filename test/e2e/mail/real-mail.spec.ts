import iconv from 'iconv-lite';
import { refusal } from '../../support/api-client.js';
import { attached, bytesOf, eml, html, inline, multipart, plain, withFiles } from '../../support/mail/eml.js';
import { msg, pdf, png, SCANNED_PAGE, workbook } from '../../support/mail/files.js';
import { entryOf, postMail, REPLAYS, replayMail } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

const service = useTestService();
const replay = (mail: Buffer) => replayMail(service.admin, mail);

const booking = (reference: string) =>
  `Please book:\nBooking reference: ${reference}\nCheck-in: 12 March 2027\nCheck-out: 15 March 2027\nRooms: 2 twin rooms`;
const asHtml = (text: string) => text.replaceAll('\n', '<br>');

const form = [
  ['Booking request'],
  [],
  ['Reference', 'Check-in', 'Check-out', 'Room type', 'Rooms'],
  ['RM-1006', 46458, 46461, 'Twin', 2],
];
const chinese = '请预订：\n订单号：RM-1001\n入住：2027年3月12日\n离店：2027年3月15日\n双床房2间';
const outlookHeaders = 'From: ann@agency.example\r\nDate: 11 Jan 2027 09:14 +0700\r\n';

it.each([
  [
    'GBK with no label',
    eml(plain(iconv.encode(chinese, 'gbk'), 'us-ascii'), { Subject: iconv.encode('订房', 'gbk') }),
  ],
  [
    'NUL and broken bytes',
    eml(plain(bytesOf(booking('RM-1002'), '\0\n', Buffer.from([0xff, 0xed, 0xa0, 0x80])))),
  ],
  ['a struck-out count', eml(html(asHtml(booking('RM-1003').replace('2 twin', '<s>3</s>2 twin'))))],
  [
    'a logo in the signature',
    eml(
      multipart(
        'related',
        html(`${asHtml(booking('RM-1004'))}<p>Regards</p><img src="cid:a.png">`),
        inline('a.png', png(200, 60)),
      ),
    ),
  ],
  [
    'a forward',
    eml(plain(`FYI\n\nFrom: Bo\nSent: 4 January 2027 09:00\nSubject: Rooms\n\n${booking('RM-1005')}`), {
      Subject: 'FW: Rooms',
    }),
  ],
  ['a spreadsheet', withFiles(attached('request.xlsx', workbook(form)))],
  ['an Outlook file', msg({ '0037': 'Booking', '1000': booking('RM-1007'), '007D': outlookHeaders })],
  ['an attached mail', withFiles(attached('request.eml', eml(plain(booking('RM-1008')))))],
])('books from %s', async (_, mail) => {
  const log = await replay(mail);
  expect(entryOf(log, 'booking_agent').output.actions).toMatchObject([
    {
      type: 'new_booking',
      arrival_date: '2027-03-12',
      departure_date: '2027-03-15',
      rooms: [{ room_type: 'TWN', count: 2 }],
    },
  ]);
  expect(log.status).toBe('awaiting_confirmation');
});

it('books nothing from quoted history', async () => {
  const text = `Thank you.\n\n发件人: 陈波\n发送时间: 2027-01-04 09:00\n主题: Rooms\n\n${booking('RM-2001')}`;
  const log = await replay(eml(plain(text), { Subject: 'RE: Rooms' }));
  expect(log.status).toBe('no_action');
  expect(entryOf(log, 'body_extraction').output.text).toBe(text);
});

it.each([booking('RM-3001'), 'Please see the attached file.'])(
  'sends a scan to review, beside %j',
  async (text) => {
    const log = await replay(eml(multipart('mixed', plain(text), attached('fax.pdf', pdf([SCANNED_PAGE])))));
    expect(log.status).toBe('needs_review');
    expect(entryOf(log, 'attachment_extraction').issues).toMatchObject([
      { message: expect.stringMatching(/^fax.pdf: .*scan/) },
    ]);
  },
);

it('leaves card data only in the raw mail', async () => {
  const card = '4111 1111 1111 1111';
  const sheet = workbook([
    ['Card', 'CVV'],
    [card, 7373],
  ]);
  const text = `${booking('RM-4001')}\nGuarantee: Visa ${card}, CVV 7373`;
  const log = await replay(
    eml(multipart('mixed', plain(text), attached(`${card}.xlsx`, sheet)), { Subject: `Booking ${card}` }),
  );
  expect(JSON.stringify(log)).toContain('[card ending 1111]');
  expect(JSON.stringify(log)).not.toMatch(/1111 1111|[ |]7373/);
  expect((await service.admin.get(REPLAYS)).text).not.toContain(card);
  expect((await service.admin.get(`${REPLAYS}/${log.replay_id}/source`)).text).toContain(card);
});

it('fails a mail past a limit at mime_decoding, and names the limit', async () => {
  const log = await replay(eml(multipart('mixed', ...Array(1001).fill(plain('x')))));
  expect(log).toMatchObject({
    status: 'failed',
    diagnosis: {
      stage: 'mime_decoding',
      code: 'mail_limit_exceeded',
      message: expect.stringContaining('1,000 MIME parts'),
    },
  });
});

it('refuses a document that is sent as a mail', async () => {
  expect(refusal(await postMail(service.admin, workbook(form)))).toEqual([422, 'not_a_mail']);
});
