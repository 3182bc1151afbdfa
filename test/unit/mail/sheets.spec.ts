import { unzipSync } from 'fflate';
import { edited, png, workbook, zip } from '../../support/mail/files.js';
import { readFile } from '../../support/mail/read-file.js';

const ROWS = [
  ['Ann', 'Twin'],
  ['Bo', 'Suite'],
];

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
  const withParts = (parts: Record<string, string | Buffer>) =>
    zip({
      ...Object.fromEntries(
        Object.entries(unzipSync(workbook(ROWS))).map(([name, data]) => [name, Buffer.from(data)]),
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
});
