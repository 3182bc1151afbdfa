import fc from 'fast-check';
import iconv from 'iconv-lite';
import { parseMailDate } from '../../../src/mail/decoding/mail-date.js';
import { sha256Hex } from '../../../src/platform/hashing.js';
import {
  attached,
  bytesOf,
  eml,
  html,
  inline,
  multipart,
  part,
  plain,
  withFiles,
} from '../../support/mail/eml.js';
import { msg, png, winmail } from '../../support/mail/files.js';
import { FIRST_UPLOAD, readMail } from '../../support/mail/read-mail.js';

describe('a saved mail', () => {
  const mail = eml(
    multipart('mixed', plain('Two twins\r\nfor 3 nights'), attached('a.png', png(9, 9))),
  ).toString();

  it.each([
    ['LF line ends', bytesOf(mail.replaceAll('\r\n', '\n'))],
    ['CR line ends', bytesOf(mail.replaceAll('\r\n', '\r'))],
    ['CR CR LF line ends', bytesOf(mail.replaceAll('\r\n', '\r\r\n'))],
    [
      'a byte order mark and an mbox line',
      bytesOf('\ufeffFrom x@y.example Mon Jan 11 09:14:00 2027\n', mail),
    ],
    ['UTF-16', Buffer.from(`\ufeff${mail}`, 'utf16le')],
    ['a wrong boundary', bytesOf(mail.replace(/boundary=".*"/, 'boundary="other"'))],
    ['no boundary', bytesOf(mail.replace(/; boundary=".*"/, ''))],
    ['NUL', bytesOf(mail.replace('Booking', 'Book\0ing').replace('twins', 'tw\0ins'))],
  ])('reads the same with %s', async (_, bytes) => {
    expect(await readMail(bytes)).toMatchObject({
      headers: {
        subject: 'Booking',
        from: 'ann@agency.example',
        attachments: [{ filename: 'a.png', sha256: sha256Hex(png(9, 9)) }],
      },
      text: 'Two twins\nfor 3 nights',
    });
  });

  it('keeps text that follows the headers with no empty line', async () => {
    const { text } = await readMail(
      bytesOf('From: a@b.example\nSubject: x\nPlease book.\nRooms: 2\n\nThanks'),
    );
    expect(text).toBe('Please book.\nRooms: 2\n\nThanks');
  });

  it('reports a mail that was cut off', async () => {
    const { text, needsPerson } = await readMail(bytesOf(mail.slice(0, mail.indexOf(' nights'))));
    expect([text, needsPerson]).toEqual(['Two twins\nfor 3', true]);
  });

  it('is read or refused by name, whatever bytes of it are damaged', async () => {
    const damage = fc.array(fc.tuple(fc.integer({ min: 60, max: mail.length - 1 }), fc.nat(255)), {
      maxLength: 12,
    });
    const property = fc.asyncProperty(damage, async (changes) => {
      const bytes = Buffer.from(mail);
      for (const [offset, byte] of changes) bytes[offset] = byte;
      const { headers, outputs } = await readMail(bytes);
      expect(headers.from).toBe('ann@agency.example');
      expect(JSON.stringify(outputs)).not.toMatch(/\\u0000|\\ud[89a-f]/);
    });
    await fc.assert(property, { seed: 5, numRuns: 150 });
  });
});

it('keeps the text that follows an inline file, and lists the file', async () => {
  const { text, headers } = await readMail(
    eml(multipart('mixed', plain('Before'), inline('logo.png', png(9, 9)), plain('After'))),
  );
  expect(text).toBe('Before\nAfter');
  expect(headers.attachments).toMatchObject([{ filename: 'logo.png', inline: true }]);
});

it('takes a named text part as the body when there is no other', async () => {
  const { parts, headers } = await readMail(
    eml(part(['Content-Disposition: inline; filename="msg  1.txt"'], 'Two twins')),
  );
  expect(parts).toEqual({ subject: 'Booking', body: 'Two twins' });
  expect(headers.attachments).toMatchObject([{ filename: 'msg  1.txt' }]);
});

it('unfolds flowed, quoted-printable text', async () => {
  const headers = ['Content-Type: text/plain; format=flowed', 'Content-Transfer-Encoding: Quoted-Printable'];
  expect((await readMail(eml(part(headers, 'Two twin=20\r\nrooms, caf=C3=\r\n=A9')))).text).toBe(
    'Two twin rooms, café',
  );
});

it.each([
  ['"Lee, Ann <boss@hotel.example>" <ann@agency.example>'],
  ['=?utf-8?Q?<boss@hotel.example>?= <ann@agency.example>'],
  ['ann@agency.example (Ann, boss@hotel.example)'],
  ['Lee, Ann <ann@agency.example>'],
  ['=?utf-8?Q?Ann_=3Cann=40agency.example=3E?='],
])('finds the sender in %s', async (From) => {
  expect((await readMail(eml(plain('x'), { From }))).headers.from).toBe('ann@agency.example');
});

it('reads the thread headers', async () => {
  const thread = {
    'Message-ID': 'c@x.example',
    'In-Reply-To': '<b@x.example> (Ann)',
    References: '<a@x.example>\r\n <b@x.example>',
  };
  expect((await readMail(eml(plain('x'), thread))).headers).toMatchObject({
    message_id: '<c@x.example>',
    in_reply_to: '<b@x.example>',
    references: ['<a@x.example>', '<b@x.example>'],
  });
});

it.each([
  [{ 'Auto-Submitted': 'auto-replied' }, 'auto_reply'],
  [{ Subject: '自动回复：订房' }, 'auto_reply'],
  [{ From: 'MAILER-DAEMON@mx.example' }, 'bounce'],
  [{ 'Auto-Submitted': 'auto-generated', Precedence: 'bulk' }, null],
])('judges %j as automatic: %s', async (headers, automatic) => {
  expect((await readMail(eml(plain('x'), headers))).outputs.material_assembly.automatic).toBe(automatic);
});

describe("the mail's date", () => {
  it.each([
    ['Mon, 11 Jan 2027 09:14:00 +0700 (ICT)', '2027-01-11T02:14:00.000Z'],
    ['11 Jan 27 9:14 EST', '2027-01-11T14:14:00.000Z'],
    ['Mon, 11 Jan 2570 09:14:00 +0530', '2027-01-11T03:44:00.000Z'],
    ['2027-01-11T09:14:00.5+08:00', '2027-01-11T01:14:00.000Z'],
    ['Mon Jan 11 09:14:00 2027', '2027-01-11T09:14:00.000Z'],
    ['January 11, 2027 9:14 PM GMT+8', '2027-01-11T13:14:00.000Z'],
    ['Tue, 30 Feb 2027 09:14:00 +0000', null],
    ['Mon, 11 Jan 2027 25:61:00 +0000', null],
    ['Thu, 1 Jan 1970 00:00:00 +0000', null],
    ['Monday 1', null],
  ])('%s is %s', (header, time) => {
    expect(parseMailDate(header)).toBe(time);
  });

  const Received = 'from mx.example; Tue, 12 Jan 2027 18:00:00 +0000';

  it.each([
    [{ Date: 'Mon, 11 Jan 2027 14:00:00 -0500', Received }, 'date_header', '2027-01-12', 0],
    [{ Date: 'soon', Received }, 'received_header', '2027-01-13', 1],
    [{ Date: null }, 'first_upload', '2027-06-02', 1],
  ])(
    "with %j comes from %s, in the hotel's time zone",
    async (headers, mail_time_source, today, issueCount) => {
      const { outputs, issues } = await readMail(eml(plain('x'), headers));
      expect(outputs.intake).toMatchObject({ mail_time_source, today });
      expect(outputs.intake.mail_time === FIRST_UPLOAD.toISOString()).toBe(
        mail_time_source === 'first_upload',
      );
      expect(issues).toHaveLength(issueCount);
    },
  );
});

describe('Outlook', () => {
  it('reads the body and the files in winmail.dat, and still lists it', async () => {
    const packed = winmail('<p>Rooms: <s>3</s> 2</p>', '团队名单.txt', bytesOf('Ann Lee'));
    const { headers, parts, needsPerson } = await readMail(
      eml(multipart('mixed', plain('Rooms: 3 2'), attached('winmail.dat', packed))),
    );
    expect(headers.attachments).toMatchObject([
      { filename: 'winmail.dat', sha256: sha256Hex(packed) },
      { filename: '团队名单.txt' },
    ]);
    expect(parts).toMatchObject({ body: 'Rooms: [struck: 3] 2', 'attachment:2': 'Ann Lee' });
    expect(needsPerson).toBe(false);
  });

  it('reports a damaged winmail.dat', async () => {
    const { unread } = await readMail(
      withFiles(attached('winmail.dat', winmail('x', 'a.txt', bytesOf('a')).subarray(0, 60))),
    );
    expect(unread).toEqual([{ filename: 'winmail.dat', reason: 'it is damaged', may_matter: true }]);
  });

  it('reads a .msg file, by itself and as an attachment', async () => {
    const headers = 'From: ann@agency.example\r\nDate: 11 Jan 2027 09:14 +0700\r\n';
    const file = msg({ '0037': '订房', '1000': 'Two twins', '007D': headers, '1042': '<a@x.example>' });
    expect(await readMail(file)).toMatchObject({
      outputs: { intake: { format: 'msg', today: '2027-01-11' } },
      headers: { subject: '订房', from: 'ann@agency.example', in_reply_to: '<a@x.example>' },
      text: 'Two twins',
    });
    expect((await readMail(withFiles(attached('x.bin', file)))).parts['attachment:1/body']).toContain(
      'Two twins',
    );
  });

  it('reads a .msg file that is not Unicode', async () => {
    const file = msg(
      { '0037': iconv.encode('予約', 'cp932'), '1000': iconv.encode('ツイン２室', 'cp932') },
      932,
    );
    expect((await readMail(file)).parts).toEqual({ subject: '予約', body: 'ツイン２室' });
  });

  it.each([0, 1252])('reads a GBK .msg file whose code page is %d', async (codePage) => {
    const file = msg({ '0037': '订房', '1000': iconv.encode('请预订两间双床房', 'gbk') }, codePage);
    expect((await readMail(file)).parts).toEqual({ subject: '订房', body: '请预订两间双床房' });
  });
});

describe('a nested mail', () => {
  const nested = (mail: Buffer) => part(['Content-Type: message/rfc822'], mail);

  it('is forwarded text, with its own history and files', async () => {
    const inner = eml(
      multipart(
        'mixed',
        html('<p>Two twins</p><blockquote type=cite>Old</blockquote>'),
        attached('n.txt', 'Ann'),
      ),
    );
    const { outputs } = await readMail(withFiles(nested(inner)));
    expect(outputs.attachment_extraction.parts).toMatchObject([
      {
        id: 'attachment:1/body',
        kind: 'forwarded',
        text: 'From: ann@agency.example\nDate: Mon, 11 Jan 2027 09:14 +0700\nSubject: Booking\n\nTwo twins',
      },
      { id: 'attachment:1/quoted:1', kind: 'quoted', text: 'Old' },
      { id: 'attachment:1/attachment:1', kind: 'attachment', text: 'Ann' },
    ]);
  });

  it.each([
    ['4 Jan 2027 01:30:00 +0700', 'Date: Mon, 04 Jan 2027 01:30 +0700\n'],
    ['4 Jan 2027 23:30 -0330', 'Date: Mon, 04 Jan 2027 23:30 -0330\n'],
    ['soon', ''],
  ])("gives its date %j by the sender's clock", async (Date, line) => {
    const { parts } = await readMail(withFiles(nested(eml(plain('Tomorrow'), { Date }))));
    expect(parts['attachment:1/body']).toBe(`From: ann@agency.example\n${line}Subject: Booking\n\nTomorrow`);
  });

  it('is history when a bounce returns it', async () => {
    const { outputs } = await readMail(
      eml(multipart('report', plain('Not delivered'), nested(eml(plain('Two twins'))))),
    );
    expect(outputs.attachment_extraction.parts).toMatchObject([{ kind: 'quoted' }]);
  });
});

describe('a uuencoded file', () => {
  const block = "begin 644 change.txt\r\n80V]R<F5C=&EO;CH@,R!T=VEN(')O;VUS\r\n`\r\nend\r\n";

  it('is taken out of the text and read', async () => {
    const { parts, headers } = await readMail(eml(plain(`Two twins\r\n${block}Ann`)));
    expect(parts).toMatchObject({ body: 'Two twins\nAnn', 'attachment:1': 'Correction: 3 twin rooms' });
    expect(headers.attachments).toMatchObject([{ filename: 'change.txt' }]);
  });

  it('is read as a MIME part', async () => {
    const file = part(['Content-Disposition: attachment', 'Content-Transfer-Encoding: x-uuencode'], block);
    expect((await readMail(withFiles(file))).parts['attachment:1']).toBe('Correction: 3 twin rooms');
  });

  it('goes to a person when it is cut off', async () => {
    expect((await readMail(eml(plain(`Two twins\r\n${block.slice(0, 40)}`)))).needsPerson).toBe(true);
  });
});
