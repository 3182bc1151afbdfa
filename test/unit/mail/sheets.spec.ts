import { CFB, utils, write } from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { bytesOf } from '../../support/mail/eml.js';
import { compoundFile, edited, png, uint, workbook, zip } from '../../support/mail/files.js';
import { readFile } from '../../support/mail/read-file.js';

const ROWS = [
  ['Ann', 'Twin'],
  ['Bo', 'Suite'],
];
const ONE_CELL = { SheetNames: ['List'], Sheets: { List: utils.aoa_to_sheet([['x']]) } };

describe('what a sheet hides', () => {
  const ods = (edit: (xml: string) => string) =>
    edited(workbook(ROWS, { bookType: 'ods' }), { 'content.xml': edit });
  const columns = { '!cols': [{ wch: 9 }, { wch: 9, hidden: true }] };

  it.each([
    ['xlsx', workbook(ROWS, { sheet: columns })],
    ['xls', workbook(ROWS, { bookType: 'biff8', sheet: columns })],
    [
      'ods',
      ods((xml) =>
        xml.replace(
          '<table:table-row',
          '<table:table-column/><table:table-column table:visibility="collapse"/>$&',
        ),
      ),
    ],
  ])('is left out and reported: a column in %s', async (_, file) => {
    expect(await readFile(file)).toEqual({
      text: 'Ann\nBo',
      needsPerson: true,
      reasons: expect.stringContaining('hidden columns'),
    });
  });

  it('does not matter when it is empty', async () => {
    expect(await readFile(workbook([['Ann']], { sheet: columns }))).toMatchObject({ reasons: '' });
  });

  it('is left out and reported: a row in ods', async () => {
    const file = ods((xml) => xml.replace('<table:table-row', '$& table:visibility="filter"'));
    expect(await readFile(file)).toMatchObject({ text: 'Bo | Suite', needsPerson: true });
  });

  it('is left out and reported: a sheet in ods', async () => {
    const style =
      '<style:style style:name="gone"><style:table-properties table:display="false"/></style:style>';
    const sheet =
      '<table:table table:name="Old" table:style-name="gone"><table:table-row><table:table-cell office:value-type="string"><text:p>Cy</text:p></table:table-cell></table:table-row></table:table>';
    const file = ods((xml) =>
      xml.replace('</office:automatic-styles>', `${style}$&`).replace('</office:spreadsheet>', `${sheet}$&`),
    );
    expect(await readFile(file)).toEqual({
      text: 'Ann | Twin\nBo | Suite',
      needsPerson: false,
      reasons: expect.stringContaining('sheet 2 is hidden'),
    });
  });
});

describe('a conditional format', () => {
  const file = (range: string, formula: string, font = '<strike/>') =>
    edited(workbook(ROWS), {
      'xl/styles.xml': (xml) =>
        xml.replace('<dxfs count="0"/>', `<dxfs><dxf><font>${font}</font></dxf></dxfs>`),
      'xl/worksheets/sheet1.xml': (xml) =>
        xml.replace(
          '</sheetData>',
          `$&<conditionalFormatting sqref="${range}"><cfRule type="expression" dxfId="0"><formula>${formula}</formula></cfRule></conditionalFormatting>`,
        ),
    });

  it.each(['A1:B9', 'A:B'])('strikes out the rows of %s that have a status', async (range) => {
    expect(await readFile(file(range, '$B1="suite"'))).toMatchObject({
      text: 'Ann | Twin\n[struck: Bo] | [struck: Suite]',
      needsPerson: false,
    });
  });

  it.each([
    ['A1:B9', '<strike/>', true],
    ['A5:B9', '<strike/>', false],
    ['A1:B9', '<b/>', false],
  ])('with another formula, on %s with %s, needs a person: %s', async (range, font, needsPerson) => {
    expect(await readFile(file(range, 'LEN($B1)=5', font))).toMatchObject({ needsPerson });
  });
});

describe('what floats over a sheet', () => {
  const withParts = (parts: Record<string, string | Buffer>, bookType = 'xlsx') =>
    zip({
      ...Object.fromEntries(
        Object.entries(unzipSync(workbook(ROWS, { bookType }))).map(([name, data]) => [
          name,
          Buffer.from(data),
        ]),
      ),
      ...parts,
    });
  const pictureAt = (row: number) => ({
    'xl/drawings/drawing1.xml': `<xdr:oneCellAnchor><xdr:from><xdr:row>${row}</xdr:row></xdr:from><a:blip r:embed="r1"/></xdr:oneCellAnchor>`,
    'xl/drawings/_rels/drawing1.xml.rels': '<Relationship Id="r1" Target="../media/a.png"/>',
    'xl/media/a.png': png(700, 160),
  });

  it.each([
    ['a letterhead', pictureAt(0), false],
    ['a screenshot', pictureAt(8), true],
    ['a tick box', { 'xl/ctrlProps/ctrlProp1.xml': '<formControlPr objectType="CheckBox"/>' }, true],
  ])('%s', async (_, parts, needsPerson) => {
    expect(await readFile(withParts(parts))).toMatchObject({ needsPerson });
  });

  const textBox = {
    'xl/worksheets/_rels/sheet1.xml.rels':
      '<Relationship Id="r1" Type="drawing" Target="../drawings/drawing1.xml"/>',
    'xl/drawings/drawing1.xml':
      '<xdr:sp><a:p><a:r><a:t>Bo:</a:t></a:r></a:p><a:p><a:r><a:rPr strike="sngStrike"/><a:t>3</a:t></a:r><a:r><a:t> 2 nights</a:t></a:r></a:p></xdr:sp>',
  };

  it('a text box is read in xlsx', async () => {
    expect(await readFile(withParts(textBox))).toMatchObject({
      text: 'Ann | Twin\nBo | Suite\n\nBo:\n[struck: 3] 2 nights',
      needsPerson: false,
    });
  });

  /** The object has five letters of text. */
  function xlsWithObject(kind: number) {
    const file = CFB.read(workbook(ROWS, { bookType: 'biff8' }), { type: 'buffer' });
    const record = (type: number, at: number, value: number) =>
      bytesOf(uint(2, type), uint(2, 18), Buffer.alloc(18).fill(value, at, at + 1));
    const records = Buffer.from(CFB.find(file, 'Workbook').content);
    return compoundFile({ Workbook: bytesOf(records, record(0x5d, 4, kind), record(0x1b6, 10, 5)) });
  }
  const odsWithShape = edited(workbook(ROWS, { bookType: 'ods' }), {
    'content.xml': (xml) =>
      xml.replace('Twin</text:p>', '$&<draw:custom-shape><text:p>Late</text:p></draw:custom-shape>'),
  });

  it.each([
    ['a text box in xlsb', withParts(textBox, 'xlsb'), /text boxes/],
    ['a shape in ods', odsWithShape, /text boxes/],
    ['a text box in xls', xlsWithObject(0x06), /text boxes/],
    ['a tick box in xls', xlsWithObject(0x0b), /tick boxes/],
    ['a note in xls', xlsWithObject(0x19), /^$/],
  ])('what is said of %s', async (_, file, reasons) => {
    expect((await readFile(file)).reasons).toMatch(reasons);
  });
});

describe.each(['shared', 'inline'])('a partly struck-out %s string', (kind) => {
  const file = (font: string, runs: string) =>
    edited(write(ONE_CELL, { type: 'buffer', bookSST: true }), {
      'xl/styles.xml': () =>
        `<styleSheet><fonts><font><sz val="9"/></font><font>${font}</font></fonts><cellXfs><xf fontId="0" numFmtId="0"/><xf fontId="1" numFmtId="0"/></cellXfs></styleSheet>`,
      'xl/sharedStrings.xml': (xml) => xml.replace('<t>x</t>', runs),
      'xl/worksheets/sheet1.xml': (xml) =>
        xml.replace(
          't="s"><v>0</v>',
          kind === 'shared' ? 's="1" $&' : `s="1" t="inlineStr"><is>${runs}</is>`,
        ),
    });

  it.each([
    ['by its cell', '<strike/>', '<r><t>3</t></r><r><rPr><sz val="9"/></rPr><t> 2 双床</t></r>'],
    [
      'by its run',
      '<b/>',
      '<r><rPr><strike/></rPr><t>3</t></r><r><rPr><strike val="false"/></rPr><t> 2 双床</t></r><rPh><t>x</t></rPh>',
    ],
  ])('keeps the new value when the old one is struck %s', async (_, font, runs) => {
    expect((await readFile(file(font, runs))).text).toBe('[struck: 3] 2 双床');
  });
});

it.each([
  [1, false],
  [2, true],
])('leaves out a %d that a merged cell covers', async (covered, needsPerson) => {
  const rows = [
    ['Ann', 1],
    ['Bo', covered],
  ];
  const sheet = { '!merges': [utils.decode_range('B1:B2')] };
  expect(await readFile(workbook(rows, { sheet }))).toMatchObject({ text: 'Ann | 1\nBo', needsPerson });
});

it.each([
  ['To', '2027-03-12'],
  ['Chk. out', '2027-03-12'],
  ['Stay from:', '2027-03-12'],
  ['Left to settle', '46458'],
  ['Bill to', '46458'],
  ['Balance on arrival', '46458'],
])('reads a bare number beside "%s" as %s', async (label, value) => {
  expect((await readFile(workbook([[label, 46458]]))).text).toBe(`${label} | ${value}`);
});
