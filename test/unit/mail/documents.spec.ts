import iconv from 'iconv-lite';
import { attached, bytesOf, withFiles } from '../../support/mail/eml.js';
import {
  compoundFile,
  docx,
  edited,
  pdf,
  png,
  SCANNED_PAGE,
  textAt,
  workbook,
  zip,
} from '../../support/mail/files.js';
import { doc } from '../../support/mail/word-files.js';
import { readMail } from '../../support/mail/read-mail.js';

const read = (content: Buffer | string, filename = 'file.dat') =>
  readMail(withFiles(attached(filename, content)));
const textOf = async (content: Buffer | string, filename?: string) =>
  (await read(content, filename)).parts['attachment:1'];

describe('a spreadsheet', () => {
  const date = (v: number, z = 'm/d/yy') => ({ t: 'n', v, z });

  it.each(['xlsx', 'biff8', 'xlsb', 'ods', 'xlml'])(
    'in %s keeps its title, cells, merges and dates',
    async (bookType) => {
      const rows = [
        [],
        [null, '团队名单'],
        [],
        [null, 'Room', 'Guest', 'Arrival', 'Departure', 'Total'],
        [null, 'TWN', '王伟', date(46458), 46461, 46461],
        [null, null, 'Bo'],
      ];
      const merges = [1, 3].map((c) => ({ s: { r: 4, c }, e: { r: 5, c } }));
      expect(await textOf(workbook(rows, { bookType, sheet: { '!merges': merges } }))).toBe(
        '团队名单\nRoom | Guest | Arrival | Departure | Total\nTWN | 王伟 | 2027-03-12 | 2027-03-15 | 46461\n| Bo | 2027-03-12',
      );
    },
  );

  it('gives numbers their exact value, and dates in any format as ISO', async () => {
    const cells = [
      { t: 'n', v: 1200.5, z: '#,##0' },
      { t: 'n', v: 42, z: '00000' },
      123456789012345,
      0.1 + 0.2,
      date(46458.5, 'yyyy"年"m"月"d"日"'),
      date(0.75, 'h:mm'),
    ];
    expect(await textOf(workbook([cells]))).toBe(
      '1200.5 | 00042 | 123456789012345 | 0.3 | 2027-03-12 12:00 | 18:00',
    );
  });

  it('counts from 1904 where the workbook does', async () => {
    expect(
      await textOf(workbook([[date(44996)]], { book: { Workbook: { WBProps: { date1904: true } } } })),
    ).toBe('2027-03-12');
  });

  const withStyle = (font: string, format: string) =>
    edited(workbook([['Ann', 46458]]), {
      'xl/styles.xml': () =>
        `<styleSheet><fonts><font><sz val="9"/></font><font>${font}</font></fonts><cellXfs><xf fontId="0" numFmtId="0"/><xf fontId="1" numFmtId="${format}"/></cellXfs></styleSheet>`,
      'xl/worksheets/sheet1.xml': (xml) => xml.replace('r="B1"', 'r="B1" s="1"'),
    });

  it('marks a struck-out cell', async () => {
    expect(await textOf(withStyle('<strike/>', '14'))).toBe('Ann | [struck: 2027-03-12]');
  });

  it.each(['31', '58', '71', '81'])('knows the Asian built-in date format %s', async (format) => {
    expect(await textOf(withStyle('<b/>', format))).toBe('Ann | 2027-03-12');
  });

  it('leaves hidden rows out, and says so', async () => {
    const mail = await read(
      workbook([['Ann'], ['Bo']], { sheet: { '!rows': [undefined, { hidden: true }] } }),
    );
    expect(mail).toMatchObject({ parts: { 'attachment:1': 'Ann' }, needsPerson: true });
  });

  it('is read when it is HTML under the name .xls', async () => {
    expect(await textOf('<table><tr><td>a<td>b<tr><td>c<td>d</table>', 'list.xls')).toBe('a | b\nc | d');
  });
});

describe('delimited text', () => {
  const rows = [
    ['名单'],
    [],
    ['姓名', '房型', '入住日期'],
    ['"王伟, 先生"', '双床房', '46458'],
    ['', '', ''],
    ['李梅', '大床房', '2027-03-13'],
  ];
  const table = '名单\n姓名 | 房型 | 入住日期\n王伟, 先生 | 双床房 | 2027-03-12\n李梅 | 大床房 | 2027-03-13';

  it.each([
    [',', 'utf8', '\n'],
    [';', 'gbk', '\r\n'],
    ['\t', 'utf16', '\r\n'],
    ['|', 'utf8', '\r'],
  ])('with %j in %s is a table, whatever its name', async (separator, charset, lineEnd) => {
    expect(await textOf(iconv.encode(rows.map((row) => row.join(separator)).join(lineEnd), charset))).toBe(
      table,
    );
  });

  it('follows a sep= line, and loses no row to a stray quote', async () => {
    expect(await textOf('sep=;\na,1;"b\nc,2;d', 'a.csv')).toBe('a,1 | "b\nc,2 | d');
  });

  it('of one column is not split at a comma in a name', async () => {
    expect(await textOf('Name\nLee, Ann\nBo Chan', 'a.csv')).toBe('Name\nLee, Ann\nBo Chan');
  });

  it('is not made of prose', async () => {
    const prose = 'Hello, Ann, please book.\nTwo twins, 1,200 baht.';
    expect(await textOf(prose, 'note.txt')).toBe(prose);
  });
});

describe('a Word document', () => {
  const run = (text: string, style = '') => `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`;
  const cell = (text: string, style = '') => `<w:tc><w:tcPr>${style}</w:tcPr><w:p>${run(text)}</w:p></w:tc>`;

  it('keeps its header, strike-outs, tracked changes and merged cells', async () => {
    const body = `<w:p>${run('3', '<w:strike/>')}${run(' 2 &lt; ', '<w:strike w:val="0"/>')}<w:del><w:r><w:delText>SGL</w:delText></w:r></w:del></w:p>
      <w:tbl><w:tr>${cell('12 Mar', '<w:vMerge w:val="restart"/>')}${cell('Ann')}</w:tr><w:tr>${cell('', '<w:vMerge/>')}${cell('Bo')}</w:tr></w:tbl>`;
    expect(
      await textOf(docx(body, { 'word/header1.xml': `<w:hdr><w:p>${run('Ref A1')}</w:p></w:hdr>` })),
    ).toBe('Ref A1\n\n[struck: 3] 2 < [struck: SGL]\n\n12 Mar | Ann\n12 Mar | Bo');
  });

  it('is read in the Word 97 format', async () => {
    expect(await textOf(doc('两间双床房\rTWN\x072\x07\r'))).toBe('两间双床房\nTWN | 2');
  });

  it.each([
    [png(300, 80), false],
    [png(1200, 1600), true],
  ])('with picture %# needs a person: %s', async (picture, needsPerson) => {
    expect(await read(doc('Voucher', { data: picture }))).toMatchObject({ needsPerson });
    expect(
      await read(docx(`<w:p>${run('Voucher')}</w:p>`, { 'word/media/image1.png': picture })),
    ).toMatchObject({ needsPerson });
  });
});

describe('a PDF', () => {
  const row = (y: number, ...cells: string[]) =>
    cells.map((text, column) => textAt(50 + column * 120, y, text)).join('');

  it('is read in order, with its columns and its Chinese', async () => {
    const page =
      row(660, 'Bo', '', '2') +
      row(700, 'Guest', 'Type', 'Nights') +
      row(680, 'Ann', '双床房', '3') +
      textAt(50, 740, 'Voucher 7');
    expect(await read(pdf([page, row(700, '', 'TWN', '1')]))).toMatchObject({
      parts: { 'attachment:1': 'Voucher 7\nGuest | Type | Nights\nAnn | 双床房 | 3\nBo |  | 2\n| TWN | 1' },
      needsPerson: false,
    });
  });

  it('gives what was typed into its form', async () => {
    const annotations = '<</Subtype /Widget /FT /Tx /T (in) /V (12 March) /Rect [170 696 260 712]>>';
    expect(await textOf(pdf([textAt(50, 700, 'Arrival')], { annotations }))).toBe('Arrival | 12 March');
  });

  it('marks what a line or an annotation strikes out, and not what is underlined', async () => {
    const lines = 'q 1 0 0 1 0 100 cm 48 603 m 200 603 l S Q 48 678 m 200 678 l S';
    const annotations =
      '<</Subtype /StrikeOut /Rect [49 657 70 670] /QuadPoints [49 670 70 670 49 657 70 657]>>';
    const page = row(700, 'Ann', 'TWN') + row(680, 'Bo', 'SGL') + row(660, 'Cy', 'DBL') + lines;
    expect(await read(pdf([page], { annotations }))).toMatchObject({
      parts: { 'attachment:1': '[struck: Ann] | [struck: TWN]\nBo | SGL\n[struck: Cy] | DBL' },
      needsPerson: false,
    });
  });

  it('asks a person when a line crosses only part of a run of text', async () => {
    const { unread } = await read(pdf([`${textAt(50, 700, 'Rooms: 3 2')}87 703 m 93 703 l S`]));
    expect(unread).toMatchObject([{ reason: expect.stringContaining('struck out'), may_matter: true }]);
  });

  it.each([
    [[textAt(50, 700, 'Cover'), SCANNED_PAGE], 2],
    [[SCANNED_PAGE + textAt(50, 820, 'Fax 1 of 1')], 1],
  ])('reports the scanned page in file %#', async (pages, number) => {
    expect((await read(pdf(pages))).unread).toMatchObject([
      { reason: expect.stringContaining(`page ${number}`), may_matter: true },
    ]);
  });
});

it('opens a ZIP archive, and reads the same file only once', async () => {
  const { parts, outputs } = await read(
    zip({ 'a/list.xlsx': workbook([['Ann']]), 'note.txt': 'Hi', 'again.txt': 'Hi' }),
  );
  expect(parts).toMatchObject({ 'attachment:1/attachment:1': 'Ann', 'attachment:1/attachment:2': 'Hi' });
  expect(outputs.attachment_extraction.files.map(({ read_as }: any) => read_as)).toEqual([
    'archive',
    'spreadsheet',
    'text',
    'copy',
  ]);
});

it('reads both of two files that have the same name in an archive', async () => {
  const archive = zip({ 'a.txt': 'one', 'b.txt': 'two' }).toString('latin1').replaceAll('b.txt', 'a.txt');
  expect((await read(Buffer.from(archive, 'latin1'))).parts).toMatchObject({
    'attachment:1/attachment:1': 'one',
    'attachment:1/attachment:2': 'two',
  });
});

const lockedZip = zip({ 'a.txt': 'x' });
lockedZip[lockedZip.indexOf('PK\x01\x02') + 8] = 1;
const lock = `/Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O (${'o'.repeat(32)}) /U (${'u'.repeat(32)})>> /ID [(a) (a)]`;

it.each([
  ['scan.pdf', pdf([SCANNED_PAGE]), 'a scan'],
  ['locked.pdf', pdf([textAt(50, 700, 'x')], { trailer: lock }), 'encrypted'],
  ['locked.xlsx', compoundFile({ EncryptedPackage: Buffer.alloc(64) }), 'encrypted'],
  ['locked.zip', lockedZip, 'encrypted'],
  ['cut.xlsx', workbook([['Ann']]).subarray(0, 900), 'damaged'],
  ['cut.pdf', bytesOf('%PDF-1.4\n1 0 obj'), 'damaged'],
  ['junk.xlsx', bytesOf('This is not a spreadsheet at all, only a line of words under its name.'), 'damaged'],
  ['empty.docx', Buffer.alloc(0), 'empty'],
  ['list.rar', bytesOf('Rar!\x1a\x07\0'), 'only ZIP'],
  ['tool.exe', bytesOf('MZ', Buffer.alloc(500, 2)), 'not read'],
])('reports %s as unread', async (filename, content, reason) => {
  const { unread, issues, parts } = await read(content, filename);
  expect(unread).toEqual([{ filename, reason: expect.stringContaining(reason), may_matter: true }]);
  expect(issues).toMatchObject([{ code: 'material_unread', message: expect.stringContaining(filename) }]);
  expect(Object.keys(parts)).toEqual(['subject', 'body']);
});
