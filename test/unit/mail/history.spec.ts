import fc from 'fast-check';
import { divide } from '../../../src/mail/body/sections.js';
import { eml, html, plain } from '../../support/mail/eml.js';
import { readMail } from '../../support/mail/read-mail.js';

const read = (Subject: string, text: string) => readMail(eml(plain(text), { Subject }));

const HEADER_BLOCKS = [
  'From: Bo Chan\nSent: Monday, January 4, 2027 9:00 AM\nTo: Ann\nSubject: Rooms',
  '________________________________\n*From:* Bo <bo@x.example>\n*Date:* 4 Jan 2027 09:00\n*To:* a@x.example;\nb@x.example\n*Subject:* Rooms',
  '-----Original Message-----\nFrom: Bo',
  '发件人： 陈波\n发送时间： 2027-01-04 09:00\n收件人： 安\n主题： 订房',
  '------------------ 原始邮件 ------------------\n发件人: "陈波"<bo@x.example>;\n主　题: 订房',
  '寄件者: 陳波 <bo@x.example>\n寄件日期: 2027年1月4日 上午 09:00\n收件者: 安\n主旨: 訂房',
  '差出人: 田中 <bo@x.example>\n送信日時: 2027年1月4日 9:00\n宛先: 安\n件名: 予約',
  'จาก: สมชาย <bo@x.example>\nส่ง: 4 มกราคม 2570 9:00\nถึง: แอน\nชื่อเรื่อง: จองห้อง',
  'De: Bo <bo@x.example>\nEnviada em: 4 de janeiro de 2027 09:00\nPara: Ann\nAssunto: Quartos',
  'Van: Bo\nVerzonden: 4 januari 2027 09:00\nAan: Ann\nOnderwerp: Kamers',
  'Fra: Bo\nSendt: 4. januar 2027\nEmne: Rom',
  '原始邮件\n\n发件人：陈波 <bo@x.example>\n发件时间：2027年1月4日 09:00\n收件人：安\n主题：订房',
  '從: Bo <bo@x.example>\n已傳送: 2027年1月4日 上午 09:00\n至: Ann\n主旨: 訂房',
  '---- 回复的原邮件 ----\n| 发件人 | Bo<bo@x.example> |\n| 日期 | 2027年01月04日 09:00 |\n| 主题 | 订房 |',
  '-------- Original message --------From: Bo <bo@x.example> Date: 1/4/27  09:00  (GMT+07:00) To: Ann Subject: Rooms Dear Ann,',
  '-------- ข้อความดั้งเดิม --------จาก: Bo <bo@x.example> วันที่: 4/1/27  09:00 ถึง: Ann เรื่อง: Rooms',
  '-------- Pesan asli --------Dari: Bo <bo@x.example> Tanggal: 04/01/27 09:00 Ke: Ann Subjek: Kamar',
  'From: Bo <bo@x.example> Sent: 4 January 2027 09:00 To: Ann Subject: Rooms',
  'Kimden: Bo <bo@x.example>\nTarih: 4 Ocak 2027 09:00\nKime: Ann <ann@x.example>\nSubject: Oda',
];

it('a sender and a time of sending start history only in a reply', async () => {
  const text = 'New text\n\nFrom: Bo Chan\nSent: Monday, 4 January 2027 2:31 PM\n\nOld text';
  expect((await read('RE: Rooms', text)).parts.body).toBe('New text');
  expect((await read('Rooms', text)).parts.body).toBe(text);
});

describe.each(HEADER_BLOCKS)('%j', (block) => {
  const text = `New text\n\n${block}\n\nOld text`;

  it('starts history in a reply', async () => {
    const mail = await read('RE: FW: Rooms', text);
    expect(mail.parts).toEqual({
      subject: 'RE: FW: Rooms',
      body: 'New text',
      'quoted:1': `${block}\n\nOld text`,
    });
    expect(mail.text).toBe(text);
  });

  it.each(['FW: Rooms', '[EXT] 转发：订房'])('starts the payload under "%s"', async (subject) => {
    expect((await read(subject, text)).parts).toEqual({
      subject,
      body: 'New text',
      'forwarded:1': `${block}\n\nOld text`,
    });
  });
});

describe.each([
  'On Mon, 4 Jan 2027 at 09:00, Bo Chan <\nbo@x.example> wrote:',
  'Op 4 jan 2027 schreef Bo Chan:',
  '在 2027-01-04 09:00:00，"陈波" <bo@x.example> 写道：',
  '陳波 <bo@x.example> 於 2027年1月4日 週一 上午9:00寫道：',
  '2027年1月4日(月) 9:00 田中 <bo@x.example>:',
  '2027/01/04 9:00、田中 <bo@x.example>のメール:',
  'ในวันที่ จ. 4 ม.ค. 2027 เวลา 09:00 สมชาย <bo@x.example> เขียนว่า:',
])('%j', (line) => {
  it.each(['> Old text', 'Old text'])('introduces %j as history', async (old) => {
    const { parts } = await read('Rooms', `New text\n\n${line}\n${old}`);
    expect(parts).toEqual({ subject: 'Rooms', body: 'New text', 'quoted:1': `${line}\nOld text` });
  });
});

it.each([
  '---------- Forwarded message ---------',
  '-------- 转发邮件信息 --------',
  '---- 转发的原邮件 ----',
  '---------- 転送メッセージ ---------',
  '---------- ข้อความที่ส่งต่อ ---------',
])('%s starts a payload whatever the subject', async (marker) => {
  expect((await read('Rooms', `FYI\n\n${marker}\nTwo twins`)).parts['forwarded:1']).toBe(
    `${marker}\nTwo twins`,
  );
});

it("tells a forward's payload from that payload's own history", async () => {
  const block = (subject: string) => `From: Bo\nSent: 4 Jan 2027\nSubject: ${subject}\n\n`;
  const { parts } = await read(
    'FW: Rooms',
    `FYI\n${block('FW: Rooms')}Handle\n${block('RE: Rooms')}Three\n${block('Rooms')}Two`,
  );
  expect(parts).toMatchObject({
    'forwarded:1': `${block('FW: Rooms')}Handle`,
    'forwarded:2': `${block('RE: Rooms')}Three`,
    'quoted:1': `${block('Rooms')}Two`,
  });
});

it.each(['Begin forwarded message:\n\n', '> Begin forwarded message:\n>\n'])(
  'reads a forward in quote marks: %j',
  async (marker) => {
    const payload =
      '> From: Bo <bo@x.example>\n> Subject: Re: Rooms\n> Date: 4 January 2027 at 09:00\n>\n> Three twins\n>\n>> Two twins';
    const { parts } = await read('Rooms', `Hello\n\n${marker}${payload}`);
    expect(Object.keys(parts)).toEqual(['subject', 'body', 'forwarded:1', 'quoted:1']);
    expect(parts['forwarded:1']).toMatch(/^Begin[^>]*Bo <bo@x.example>[^>]*Three twins$/);
    expect(parts['quoted:1']).toBe('Two twins');
  },
);

it('keeps a forward within history as history', async () => {
  const { parts } = await read(
    'Re: Fwd: Rooms',
    'Thanks\n\nOn 4 Jan 2027, Bo wrote:\n> ---- Forwarded message ----\n> Two twins',
  );
  expect(Object.keys(parts)).toEqual(['subject', 'body', 'quoted:1']);
});

it('gives the answers of an inline reply to the body', async () => {
  const { parts } = await read(
    'Re: Rooms',
    'On 4 Jan 2027, Bo wrote:\n> How many?\nThree twins.\n> When?\n12 March.',
  );
  expect(parts).toMatchObject({ body: 'Three twins.\n\n12 March.', 'quoted:2': 'When?' });
});

it('asks a person when the answers are typed into unmarked history', async () => {
  const { needsPerson } = await read(
    'RE: Rooms',
    `See my changes below in red.\n\n${HEADER_BLOCKS[0]}\n\nTwo twins - three`,
  );
  expect(needsPerson).toBe(true);
});

it("labels Outlook's HTML history", async () => {
  const markup =
    '<div>New</div><hr><div><b>From:</b> Bo<br><b>Sent:</b> Monday<br><b>Subject:</b> Rooms</div><div>Old</div>';
  expect((await readMail(eml(html(markup), { Subject: 'RE: Rooms' }))).parts).toMatchObject({
    body: 'New',
    'quoted:1': expect.stringMatching(/Old$/),
  });
});

it.each([
  'Please book:\nFrom: 12 March 2027\nTo: 15 March 2027\nDate: 4 Jan 2027 09:00',
  'To: Reservations\nFrom: Ann Lee, ann@agency.example\nDate: 4 January 2027\nSubject: New booking\n\nTwo twins',
  'Dear all,\n>10 rooms are needed.\n\n>From 12 March on.',
  'Please book:\nContact: Bo <bo@x.example>\nArrival: 12 March 2027 14:00\nAgent: Ann <ann@x.example>\nSubject: Rooms',
  'Please book:\nName: Bo <bo@x.example>\nDate: 12 March 2027 14:00\nTo: 15 March 2027\nNeed: Rooms',
  'Booker: Bo <bo@x.example>\nTransfer: 12 March 2027 14:00\nPax: 2',
  'Hello\nAs I wrote on 4 Jan 2027 at 09:00:\nTwo twins',
  '------ Details ------\nFrom: 12 March 2027 14:00\nTo: 15 March 2027',
  'On 12 March the guests arrive.\nDetails:\nTwo twins',
  'Hello\n--------------------\nCheck-in: 12 March',
])('leaves %j in the body', async (text) => {
  for (const subject of ['Rooms', 'Re: Rooms'])
    expect((await read(subject, text)).parts).toEqual({ subject, body: text });
});

it.each([
  'От: Bo <bo@x.example>\nОтправлено: 4 января 2027 г. 9:00\nКому: Ann\nТема: Rooms',
  'Bo さんは 2027/01/04 9:00 に書きました:',
  'Pada tanggal 4 Jan 2027 09:00, Bo menulis:',
  'Bo kirjoitti 4.1.2027 klo 9:00:',
  'пн, 4 янв. 2027 г. в 09:00, Bo <bo@x.example>:',
])('knows %j as the start of history by its shape', async (marker) => {
  const { parts } = await read('Re: Rooms', `Thanks\n\n${marker}\nTwo twins`);
  expect(parts).toMatchObject({ body: 'Thanks', 'quoted:1': `${marker}\nTwo twins` });
});

it('finds history that runs on from the new text, however long its line', async () => {
  const old = `-------- Original message --------From: Bo Date: 1/4/27 09:00 Subject: Rooms${' Two twins.'.repeat(99)}`;
  const { parts } = await read('Re: Rooms', `Thanks. Sent from my Galaxy${old}`);
  expect(parts).toMatchObject({ body: 'Thanks. Sent from my Galaxy', 'quoted:1': old });
});

describe('">" marks in a mail that is no reply', () => {
  it.each([
    'Please book:\n\n2 twin rooms\n> 1 suite',
    'Please book:\n\n> 2 twin rooms\n> 1 suite\n\nThanks',
    'Please book two twins.\n\n> 1 suite',
  ])('are bullets in %j', async (text) => {
    expect(await read('Rooms', text)).toMatchObject({ parts: { body: text }, needsPerson: false });
  });

  it('go to a person when they could be either', async () => {
    const { parts, needsPerson } = await read('Rooms', 'Thanks\n\n> Please book\n> 2 twin rooms');
    expect([parts.body, needsPerson]).toEqual(['Thanks', true]);
  });

  it('are history under a line that says who wrote them', async () => {
    const { parts, needsPerson } = await read('Rooms', 'Thanks\n\nBo wrote:\n> 1 suite');
    expect([parts['quoted:1'], needsPerson]).toEqual(['1 suite', false]);
  });
});

it("leaves a web form's notice in the body", async () => {
  const text = 'New request\nFrom: bo@x.example\nDate: 2027-01-04 09:00\nSubject: Rooms\n\nTwo twins';
  expect((await read('Website form', text)).parts.body).toBe(text);
});

it('never loses or repeats text', () => {
  const line = fc.constantFrom(
    '',
    'text',
    '> old',
    '>> older',
    '>',
    'On 4 Jan, Bo wrote:',
    'Begin forwarded message:',
    '> Begin forwarded message:',
    ...HEADER_BLOCKS,
  );
  const property = fc.property(
    fc.array(line, { maxLength: 12 }),
    fc.constantFrom('x', 'Re: x', 'Fw: x'),
    (lines, subject) => {
      const text = lines.join('\n').trim();
      const { sections } = divide(text, { subject, isInThread: false });
      expect(sections.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 1000 });
});

it('takes a line that opens with a wide mark and a digit for history, beside another such line', async () => {
  const { parts } = await read(
    'Re: 予約',
    'ありがとうございます。\n\n＞7月17日チェックイン、\n＞7月20日チェックアウトです。',
  );
  expect(parts.body).toBe('ありがとうございます。');
});
