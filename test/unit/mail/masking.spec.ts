import fc from 'fast-check';
import { safeText } from '../../../src/mail/text/safe-text.js';
import { attached, eml, html, multipart, part, plain } from '../../support/mail/eml.js';
import { docx, pdf, textAt, workbook, zip } from '../../support/mail/files.js';
import { readFile } from '../../support/mail/read-file.js';
import { readMail } from '../../support/mail/read-mail.js';

const VISA = '4111111111111111';
const MARK = '[card ending 1111]';

it.each([
  [VISA, MARK],
  ['4111 1111 1111 1111', MARK],
  ['4111-1111-1111-1111', MARK],
  ['4111 – 1111 – 1111 – 1111', MARK],
  ['4111/1111/1111/1111', MARK],
  ['4111.1111.1111.1111', MARK],
  ['4111\u00a01111\u200b1111\u202f11\x0011', MARK],
  ['４１１１　１１１１　１１１１　１１１１', MARK],
  ['๔๑๑๑๑๑๑๑๑๑๑๑๑๑๑๑', MARK],
  ['41 11 11 11 11 11 11 11', MARK],
  ['use 4111 1111\n> 1111 1111 please', `use ${MARK} please`],
  ['Card | 4111 | 1111 | 1111 | 1111 | Ann', `Card | ${MARK} | | | | Ann`],
  [`Room 2 ${VISA} 12 nights`, `Room 2 ${MARK} 12 nights`],
  [`Ref: ${VISA}`, `Ref: ${MARK}`],
  [`卡号${VISA}有效`, `卡号${MARK}有效`],
  ['Card 4111,1111,1111,1111', `Card ${MARK}`],
  ['4111, 1111, 1111, 1111, 12/28', `${MARK}, 12/28`],
  ['卡号 4111、1111、1111、1111', `卡号 ${MARK}`],
  ['Card 4111 1111 1111 [struck: 1112] 1111', `Card ${MARK}`],
  ['Room 2 4111 11[struck: 2]11 1111 1111 [struck: 12/27] 12/28', `Room 2 ${MARK} [struck: 12/27] 12/28`],
  ['[struck: 4111 1111] 1111 1111', MARK],
  ['Card | [struck: 4111] | [struck: 1111] | [struck: 1111] | [struck: 1111]', `Card | ${MARK} | | |`],
  [`[struck: ${VISA} 12/28 737 for a suite] twin`, '[struck: (card ending 1111) 12/28 *** for a suite] twin'],
  ['CVV | 7 | 3 | 7\nRooms | 2', 'CVV | *** | |\nRooms | 2'],
  ['Exp/CVV: 1228 737', 'Exp/CVV: *** ***'],
  ['CVV 1234, 900 THB', 'CVV ***, 900 THB'],
  ['CVV: 7-3-7', 'CVV: ***'],
  ['CVC [7][3][7]', 'CVC [***]'],
  ['Guest | CVV |  |  | Rooms\nAnn | 7 | 3 | 7 | 2', 'Guest | CVV |  |  | Rooms\nAnn | *** | *** | *** | 2'],
  [`Card | ${[...VISA].join(' | ')} | Ann`, `Card | ${MARK}${' |'.repeat(15)} | Ann`],
  [`Card no | ${[...'4111-1111-1111-1112'].join(' | ')}`, `Card no | [card ending 1112]${' |'.repeat(18)}`],
  ['Visa | 4111 | - | 1111 | - | 1111 | - | 1111', `Visa | ${MARK} | | | | | |`],
  ['4 1 1 1  1 1 1 1  1 1 1 1  1 1 1 1', MARK],
  ['Visa 4111       1111       1111       1111', `Visa ${MARK}`],
  ['[4111] [1111] [1111] [1111]', `[${MARK}]`],
  ['4111／1111／1111／1111', MARK],
  ['4111ｰ1111ｰ1111ｰ1111', MARK],
  ['Visa 4111 ¦ 1111 ¦ 1111 ¦ 1111', `Visa ${MARK}`],
  ['Ann | 4111 1111; 1111 1111', `Ann | ${MARK}`],
  ['Visa | 4111111111; 111111', `Visa | ${MARK}`],
  ['Card | 2223 | 0031 | 2200 | 3222', 'Card | [card ending 3222] | | |'],
  ['3782 822463 10005', '[card ending 0005]'],
  ['30569309025904', '[card ending 5904]'],
  ['2223003122003222', '[card ending 3222]'],
  ['6205500000000000004', '[card ending 0004]'],
  ['6205 5000 0000 0000 004', '[card ending 0004]'],
  ['4222222222222', '[card ending 2222]'],
  ['Card no: 4111 1111 1111 1112', 'Card no: [card ending 1112]'],
  [`${VISA} 5555555555554444`, `${MARK} [card ending 4444]`],
])('masks the card in %j', (text, masked) => {
  expect(safeText(text)).toBe(masked);
});

it.each([
  'CVV: 737',
  'cvv2 737',
  'CVC737',
  'CVV: 737/12/28',
  `${VISA} 737`,
  `${VISA}\nExpiry: 12/28\nCode: 737`,
  '**CVV:** 737',
  'CVV (737)',
  'The CVV for this card is 737',
  'CVV: 737\n1200 THB a night',
  'CVV | 737 | 1200',
  'Guest | CVV\nAnn | 737\n\nType | Rate\nTWN | 1200',
  'CVV/CVC: 7373',
  'CVV code is 737.',
  'Security code (3 digits on the back): 737',
  'the 3 digits on the back are 737',
  'CVV:\n737',
  'The security code, which you asked me for on the phone, happens to be 737.',
  'For the CVV please use 737',
  '737 is the security code',
  'Use 737 as the CVC, or 7373 (CVV of my other card)',
  '安全码我刚才看了一下是737',
  '737是安全码',
  'セキュリティコードにつきましては737でございます',
  'รหัสหลังบัตรของดิฉันก็คือ 737 ค่ะ',
  'CVV | 737',
  'Exp/CVV: 12/28 737',
  '安全码：737',
  '卡背面末三碼 737',
  'セキュリティコード：７３７',
  'รหัสหลังบัตร 737',
  `${VISA} 12/28 737`,
  `${VISA}|12|2028|737`,
  `${VISA} / exp 12/2028 / 737`,
  `${VISA}, 737, 12/28`,
  ...[
    '1228',
    '12 28',
    '2028-12',
    '2028-12-31',
    'Dec 2028',
    "December '28",
    '有效期 2028年12月',
    '12月/28年',
    'ธ.ค. 2571',
  ].flatMap((expiry) => [`${VISA} ${expiry} 737`, `${VISA} 737 ${expiry}`]),
  `${VISA}有效期2028年12月737`,
  `${VISA} ANN LEE 12/28 737`,
  `${VISA} 12/28 Ann Lee 737`,
  `CVV ${'.'.repeat(60)} 737`,
  'Security code (3 digits) ………………: 737',
  'CVV [struck: 7373] 737',
  `Amex ${VISA} CID 7373`,
  'Guest | CVV | Rate\nAnn | 737 | 1200\nBo | 737 | 1200',
  'Guest | Rate | CVV\nAnn | 1200 | 737',
  'CVV | Rate\n737 | 1200',
  'Guest | CVV | Rate 2027\nAnn | 737 | 1200',
  'Guest | CVV | Remark\nAnn | 737 | CVV checked\nBo | 737 | late',
  'Guest | CVV\nAnn | 737; 7373\nBo | [struck: 7373] 737',
  'CVV [note: on the back] | 737',
  `${VISA} [note: Ann's] | 12/28 | 737`,
  'Guest,CVC,Rate\nAnn,737,1200',
  `Card number        Holder   CVV\n${VISA}   Ann Lee  737`,
])('masks the security code in %j', (text) => {
  expect(safeText(text)).toBe(text.replace(/7373?|７３７/g, '***').replace(VISA, MARK));
});

it.each([
  'Booking reference 1128145678901237',
  'Order no. 4815162342108000009',
  '订单号：2703120000123452',
  'Voucher 4111111111111112',
  'Tel +66 2 123 4567, +86 138 0013 8000, 0066812345678',
  'Tax ID 0105551234567',
  '25-03-2027 28-03-2027',
  '25/03/2027 - 28/03/2027',
  'Pay by card.\n410 10/03/27 15/03/27 2',
  'Pay by card.\nTotal 4515\n15/10/2027 1400',
  '2027-03-12 2027-03-15',
  'TWN | 4500 | 4500 | 4500 | 4504',
  'TWN       4200       4200       4200       4200',
  `Rooms | ${[...VISA].join(' | ')}`,
  'Ref 41111111; 11111111',
  'CID 1203, COD 1503',
  'Rates: 4500, 4500, 4500, 4504',
  'TWN | [struck: 4500] | 4500 | 4500 | 4504',
  `${MARK}\nMarch 25, 2027`,
  `${MARK} 12-03-2027`,
  `${MARK} Dec 2028, total 900`,
  `${MARK} 1228 900 THB`,
  `${MARK} | 12/28 | 1 | 2 | 3`,
  'CVV ........ Rate 1200',
  'We will phone the card, CVV, and expiry.\nTwin, 1200',
  'The CVV will follow.\nCharge [card ending 1111] with 7200 THB',
  'The CVV will follow by phone. Rate 1200',
  `Guest | CVV | Rate\nAnn | *** | 1200\n\nTotal, 3600`,
  'Guest | CVV\n101 | ***',
  'With the CVV that I gave you, please charge 7200 baht',
  'I will phone the CVV for room 1203',
  'I will phone the CVV before 12 March 2027',
])('leaves %j alone', (text) => {
  expect(safeText(text)).toBe(text);
});

it('masks a list of cards that are spread over cells, however far below its heading', () => {
  const list = `Guest | Card\n${'Ann Lee | 4111 | 1111 | 1111 | 1111\n'.repeat(20)}`;
  expect(safeText(list)).not.toContain('4111');
});

it('masks the card in a calendar entry, whose line breaks are escaped', async () => {
  const entry = String.raw`DESCRIPTION:Lee\, Ann\n4111 1111\n1111 1111\nCVV 737`;
  expect((await readFile(`BEGIN:VCALENDAR\n${entry}`)).text).toBe(
    `BEGIN:VCALENDAR\nDESCRIPTION:Lee, Ann\n${MARK}\nCVV ***`,
  );
});

it('masks any valid number of a major brand, however it is spaced and wherever it stands', () => {
  const withCheckDigit = (digits: string) => {
    const sum = [...digits]
      .reverse()
      .reduce(
        (total, digit, place) => total + (place % 2 ? +digit : [0, 2, 4, 6, 8, 1, 3, 5, 7, 9][+digit]!),
        0,
      );
    return digits + ((10 - (sum % 10)) % 10);
  };
  const card = fc.tuple(fc.constantFrom('41', '49', '51', '55', '35', '62'), fc.stringMatching(/^\d{13}$/));
  const around = fc.constantFrom('', 'Ref ', 'x', '12 ', '4500 ', '2027-03-12 ', ' | ', '\n');
  const property = fc.property(
    card,
    fc.constantFrom('', ' ', '-', '  '),
    around,
    around,
    (start, gap, before, after) => {
      const groups = withCheckDigit(start.join('')).match(/.{4}/g)!;
      expect(safeText(`${before}${groups.join(gap)} ${after}`)).not.toContain(groups.slice(1, 3).join(gap));
    },
  );
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

it('lets no card data into any output or issue, from any part of a mail', async () => {
  const line = `${VISA} CVV 7373`;
  const sheet = workbook([
    ['Card', 'Rounded', 'CVV'],
    [Number(VISA), 5555555555554440, 7373],
  ]);
  const mail = eml(
    multipart(
      'mixed',
      multipart(
        'alternative',
        plain(`Other ${line}`),
        html(`<b>4111</b>&#32;1111<i>1111</i>&nbsp;1111 <p hidden>${line}</p>`),
      ),
      attached(`${VISA}.bin`, Buffer.alloc(100, 1)),
      attached('a.xlsx', sheet),
      attached('a.csv', `Card;CVV\n${VISA};7373`),
      attached('a.pdf', pdf([textAt(50, 700, line)])),
      attached('a.docx', docx(`<w:p><w:r><w:t>41111111</w:t></w:r><w:r><w:t>11111111</w:t></w:r></w:p>`)),
      attached('a.zip', zip({ [`${VISA}.txt`]: line })),
      part(['Content-Type: message/rfc822'], eml(plain(line), { Subject: line })),
    ),
    {
      Subject: `=?utf-8?B?${Buffer.from(line).toString('base64')}?=`,
      From: `${VISA} <${VISA}@x.example>`,
      'Message-ID': `<${VISA}@x.example>`,
    },
  );
  const { outputs, issues, parts } = await readMail(mail);
  const stored = JSON.stringify([outputs, issues], (key, value) => (key === 'sha256' ? undefined : value));
  expect(stored).not.toMatch(/4111|1111.?1111|55555|7373/);
  expect(Object.values<string>(parts).filter((text) => text.includes(MARK))).toHaveLength(8);
});
