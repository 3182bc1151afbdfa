import { bytesOf } from '../../support/mail/eml.js';
import { docx, png } from '../../support/mail/files.js';
import { readFile } from '../../support/mail/read-file.js';
import { doc, docFormField, docPicture, odt, rtf, type DocRun } from '../../support/mail/word-files.js';

const raw = String.raw;
const run = (text: string, style = '') => `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (...runs: string[]) => `<w:p>${runs.join('')}</w:p>`;
const docxField = (kind: string, data: string) =>
  `<w:r><w:fldChar w:fldCharType="begin"><w:ffData>${data}</w:ffData></w:fldChar></w:r><w:r><w:instrText> ${kind} </w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;
const docField = (kind: string, entry: number): DocRun[] => [
  `\x13 ${kind} `,
  ['\x01', `036a000${entry}0000`],
  '\x15',
];
const rtfField = (kind: string, data: string) =>
  raw`{\field{\*\fldinst ${kind} {\*\formfield{${data}}}}{\fldrslt}}`;
const odtField = (kind: string, ...parameters: string[][]) =>
  `<field:fieldmark field:type="vnd.oasis.opendocument.field.${kind}">${parameters.map(([name, value]) => `<field:param field:name="${name}" field:value="${value}"/>`).join('')}</field:fieldmark>`;
const odtStyle = (properties: string) =>
  `<style:style style:name="Base"><style:text-properties ${properties}/></style:style><style:style style:name="T" style:parent-style-name="Base"/>`;
const span = (text: string) => `<text:span text:style-name="T">${text}</text:span>`;
const docxStyle = (properties: string) => ({
  'word/styles.xml': `<w:styles><w:style w:styleId="Base"><w:rPr>${properties}</w:rPr></w:style><w:style w:styleId="S"><w:basedOn w:val="Base"/></w:style></w:styles>`,
});
const STYLED = '<w:rStyle w:val="S"/>';

function reads(what: string, text: string, files: Record<string, Buffer>) {
  it.each(Object.entries(files))(`reads ${what} in %s`, async (_, file) => {
    expect(await readFile(file)).toMatchObject({ text, needsPerson: false });
  });
}

reads('check boxes', '☐ single ☑ twin', {
  docx: docx(
    paragraph(
      docxField('FORMCHECKBOX', '<w:checkBox><w:default w:val="1"/><w:checked w:val="0"/></w:checkBox>'),
      run('single '),
      docxField('FORMCHECKBOX', '<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>'),
      run('twin'),
    ),
  ),
  doc: doc([...docField('FORMCHECKBOX', 0), 'single ', ...docField('FORMCHECKBOX', 1), 'twin'], {
    data: bytesOf(docFormField(25), docFormField(1)),
  }),
  rtf: rtf(
    `${rtfField('FORMCHECKBOX', raw`\fftype1\ffres25`)}single ${rtfField('FORMCHECKBOX', raw`\fftype1\ffres25\ffdefres1`)}twin`,
  ),
  odt: odt(
    `<text:p>${odtField('FORMCHECKBOX')}single ${odtField('FORMCHECKBOX', ['Checkbox_Checked', 'true'])}twin</text:p>`,
  ),
});

reads('Wingdings boxes', '☐ single ☑ twin', {
  docx: docx(
    paragraph(
      '<w:r><w:sym w:font="Wingdings 2" w:char="F0A3"/></w:r>',
      run(' single '),
      run('þ', '<w:rFonts w:ascii="Wingdings"/>'),
      run(' twin'),
    ),
  ),
  doc: doc([['(', '096a0000a8f0'], ' single ', ['þ', '4f4a0000'], ' twin']),
  rtf: rtf(raw`{\f1 o} single {\field{\*\fldinst SYMBOL 254 \\f "Wingdings"}{\fldrslt}} twin`),
  odt: odt(
    `<text:p>${span('\uf0a8')} single ${span('þ')} twin</text:p>`,
    odtStyle('style:font-name="Wingdings"'),
  ),
});

reads('a drop-down', '2 twin', {
  docx: docx(
    paragraph(
      run('2 '),
      docxField(
        'FORMDROPDOWN',
        '<w:ddList><w:result w:val="1"/><w:listEntry w:val="single"/><w:listEntry w:val="twin"/></w:ddList>',
      ),
    ),
  ),
  doc: doc(['2 ', ...docField('FORMDROPDOWN', 0)], { data: docFormField(1, ['single', 'twin']) }),
  rtf: rtf(`2 ${rtfField('FORMDROPDOWN', raw`\fftype2\ffres1{\*\ffl single}{\*\ffl twin}`)}`),
  odt: odt(
    `<text:p>2 ${odtField('FORMDROPDOWN', ['Dropdown_ListEntry', 'single'], ['Dropdown_ListEntry', 'twin'], ['Dropdown_Selected', '1'])}</text:p>`,
  ),
  'an odt field': odt(
    '<text:p>2 <text:drop-down><text:label text:value="single"/>twin</text:drop-down></text:p>',
  ),
});

reads('a non-breaking hyphen', '1-2 twin', {
  docx: docx(paragraph(run('1'), '<w:r><w:noBreakHyphen/></w:r>', run('2 twin'))),
  doc: doc('1\x1e2 twin'),
  rtf: rtf(raw`1\_2 twin`),
});

reads('a strike-out', '[struck: 1]2 twin', {
  'a docx style': docx(
    paragraph(run('1', STYLED), run('2 twin', `${STYLED}<w:strike w:val="0"/>`)),
    docxStyle('<w:strike/>'),
  ),
  'a docx paragraph style': docx(
    paragraph('<w:pPr><w:pStyle w:val="S"/></w:pPr>', run('1'), run('2 twin', '<w:strike w:val="0"/>')),
    docxStyle('<w:strike/>'),
  ),
  'docx with tracked formatting': docx(
    paragraph(
      run('1', '<w:strike/><w:dstrike w:val="0"/>'),
      run('2 twin', '<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>'),
    ),
  ),
  doc: doc([
    ['1', '350801370801'],
    ['2 twin', '706837080100'],
  ]),
  'doc with a double line': doc([['1', '532a01'], '2 twin']),
  'doc with a tracked deletion': doc([['1', '000801'], '2 twin']),
  'a doc style': doc(
    [
      ['1', '304a0100'],
      ['2 twin', '304a0100370881'],
    ],
    { style: '370801' },
  ),
  odt: odt(`<text:p>${span('1')}2 twin</text:p>`, odtStyle('style:text-line-through-style="solid"')),
});

it.each([
  ['docx', docx(paragraph(run('1 suite, ', STYLED), run('2 twin')), docxStyle('<w:vanish/>'))],
  ['doc', doc([['1 suite, ', '3c0801'], '2 twin'])],
  ['rtf', rtf(raw`{\v 1 suite, }2 twin`)],
  ['odt', odt(`<text:p>${span('1 suite, ')}2 twin</text:p>`, odtStyle('text:display="none"'))],
])('leaves hidden text out of %s, and says so', async (_, file) => {
  expect(await readFile(file)).toEqual({
    text: '2 twin',
    needsPerson: false,
    reasons: expect.stringContaining('hidden'),
  });
});

reads('a comment', '2 twin [note: Make it 3]\nThanks', {
  docx: docx(
    paragraph(run('2'), '<w:r><w:commentReference w:id="4"/></w:r>', run(' twin')) + paragraph(run('Thanks')),
    {
      'word/comments.xml': `<w:comments><w:comment w:id="4">${paragraph(run('Make it')) + paragraph(run('3'))}</w:comment></w:comments>`,
    },
  ),
  doc: doc('2\x05 twin\rThanks\r', { comments: '\x05Make it\r3\r' }),
  rtf: rtf(raw`2{\*\atnauthor Ann}\chatn{\*\annotation{\*\atndate 1}Make it\par 3} twin\par Thanks`),
  odt: odt(
    '<text:p><office:annotation><dc:creator>Ann</dc:creator><text:p>Make it</text:p><text:p>3</text:p></office:annotation>2 twin</text:p><text:p>Thanks</text:p>',
  ),
});

const docRow = (cells: string, firstCellFlags: string): DocRun[] => [
  cells,
  ['\x07', '', `17240108d6300002${'0'.repeat(12)}${firstCellFlags.padEnd(80, '0')}`],
];
const odtCell = (text: string, more = '') =>
  `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;

reads('a date that is merged downwards', '12 Mar | Ann\n12 Mar | Bo', {
  doc: doc([...docRow('12 Mar\x07Ann\x07', '60'), ...docRow('\x07Bo\x07', '20')]),
  rtf: rtf(
    raw`\trowd\clvmgf\cellx1\cellx2 12 Mar\cell Ann\cell\row\trowd\clvmrg\cellx1\cellx2\cell Bo\cell\row`,
  ),
  odt: odt(
    `<table:table><table:table-row>${odtCell('12 Mar', 'table:number-rows-spanned="2"')}${odtCell('Ann')}</table:table-row><table:table-row><table:covered-table-cell/>${odtCell('Bo')}</table:table-row></table:table>`,
  ),
});

it.each([
  ['a box without its state', rtf(raw`{\field{\*\fldinst FORMCHECKBOX}{\fldrslt}} twin`)],
  [
    'an ActiveX control in docx',
    docx(paragraph('<w:r><w:object><w:control/></w:object></w:r>', run('twin'))),
  ],
  ['an ActiveX control in doc', doc('\x13 CONTROL Forms.CheckBox.1 \x14\x15twin')],
  ['a floating control in odt', odt('<text:p><draw:control/>twin</text:p>')],
  ['a sheet inside RTF', rtf(raw`{\object{\*\objclass Excel.Sheet.8}}twin`)],
])('asks a person about %s', async (_, file) => {
  expect(await readFile(file)).toMatchObject({
    needsPerson: true,
    reasons: expect.stringContaining('control'),
  });
});

describe.each<
  [string, (before: string, picture: Buffer, width: number, height: number, after: string) => Buffer]
>([
  [
    'docx',
    (before, picture, width, height, after) =>
      docx(
        paragraph(run(before)) +
          paragraph(
            `<w:r><wp:extent cx="${width * 12700}" cy="${height * 12700}"/><a:blip r:embed="r1"/></w:r>`,
          ) +
          paragraph(run(after)),
        {
          'word/_rels/document.xml.rels': '<Relationship Id="r1" Target="media/a.png"/>',
          'word/media/a.png': picture,
        },
      ),
  ],
  [
    'doc',
    (before, picture, width, height, after) =>
      doc([`${before}\r`, ['\x01', '036a00000000'], `\r${after}`], {
        data: docPicture(picture, width, height),
      }),
  ],
  [
    'rtf',
    (before, picture, width, height, after) =>
      rtf(
        raw`${before}\par{\*\shppict{\pict\picwgoal${width * 20}\pichgoal${height * 20}\pngblip ${picture.toString('hex')}}}\par ${after}`,
      ),
  ],
  [
    'odt',
    (before, picture, width, height, after) =>
      odt(
        `<text:p>${before}</text:p><text:p><draw:frame svg:width="${width}pt" svg:height="${height}pt"><draw:image xlink:href="Pictures/a.png"/></draw:frame></text:p><text:p>${after}</text:p>`,
        '',
        { 'Pictures/a.png': picture },
      ),
  ],
])('a picture in %s', (_, build) => {
  const BOOKING = 'Please book two twin rooms.';

  it.each([
    ['a screenshot in the text', build(BOOKING, png(700, 160), 420, 96, 'Ann'), true],
    ['a small one that is announced', build('Please book as below:', png(300, 60), 225, 45, 'Ann'), true],
    ['a page at the start', build('', png(1200, 1600), 450, 600, BOOKING), true],
    ['a letterhead', build('', png(2400, 500), 450, 94, BOOKING), false],
    ['a fine logo', build(BOOKING, png(1800, 1800), 80, 80, 'Ann'), false],
  ])('%s', async (__, file, needsPerson) => {
    expect(await readFile(file)).toMatchObject({ needsPerson, text: expect.not.stringContaining('\ufffc') });
  });
});

it('asks a person about a screenshot in a document that is HTML', async () => {
  const picture = `<img src="data:image/png;base64,${png(700, 160).toString('base64')}">`;
  expect(await readFile(`<p>Please book two twin rooms.</p>${picture}`)).toMatchObject({ needsPerson: true });
});

const docxFormula = (formula: string) => docxField(`EQ ${formula}`, '');
const TICKED = raw`\o\ac(□,√)`;
const READING = raw`\* jc2 \* hps10 \o\ad(\s\up 9(やまだ),山田)`;

reads('a tick that is printed over a box, and a name under its reading', '☑twin 山田', {
  docx: docx(paragraph(docxFormula(TICKED), run('twin '), docxFormula(READING))),
  doc: doc(`\x13 eq ${TICKED}\x15twin \x13EQ ${READING}\x15`),
  'docx with ruby': docx(
    paragraph(
      run('☑twin '),
      `<w:r><w:ruby><w:rt>${run('やまだ')}</w:rt><w:rubyBase>${run('山田')}</w:rubyBase></w:ruby></w:r>`,
    ),
  ),
});

reads('only what a field shows', '2 twin', {
  'a doc with one field inside another': doc(
    '\x13 IF \x13 MERGEFIELD n \x143\x15 = 3 "2" "1" \x142\x15 twin',
  ),
  'a docx equation': docx(paragraph('<m:oMath><m:r><m:t>2</m:t></m:r></m:oMath>', run(' twin'))),
});

reads('a watermark', '2 twin [note: CANCELLED]', {
  docx: docx(paragraph('<w:r><v:shape><v:textpath string="CANCELLED"/></v:shape></w:r>', run('2 twin'))),
});

reads('a break between columns or sections', 'Rooms 2\n3 nights', {
  doc: doc('Rooms 2\x0e3 nights'),
  'rtf columns': rtf(raw`Rooms 2\column 3 nights`),
  'rtf sections': rtf(raw`Rooms 2\sect 3 nights`),
});

/** The edges are below 256. */
function docEdgedRow(cells: string, ...edges: number[]): DocRun[] {
  const definition = Buffer.from([edges.length, 0, 0, ...edges.flatMap((edge) => [edge, 0])]);
  const size = Buffer.from([definition.length + 1, 0]);
  return [cells, ['\x07', '', `17240108d6${bytesOf(size, definition).toString('hex')}`]];
}

reads('a cell that is merged sideways', 'Guest | Type | Rooms\nGuide |  | 1\nAnn | Twin | 2', {
  doc: doc([
    ...docEdgedRow('Guest\x07Type\x07Rooms\x07', 50, 100, 150),
    ...docEdgedRow('Guide\x071\x07', 98, 150),
    ...docEdgedRow('Ann\x07Twin\x072\x07', 90, 120, 150),
  ]),
  rtf: rtf(
    raw`\trowd\cellx50\cellx100\cellx150 Guest\cell Type\cell Rooms\cell\row` +
      raw`\trowd Guide\cell 1\cell\trowd\cellx98\cellx150\row` +
      raw`\trowd\cellx90\cellx120\cellx150 Ann\cell Twin\cell 2\cell\row`,
  ),
});

it.each([
  ['SmartArt', docx(paragraph('<w:r><dgm:relIds/></w:r>', run('twin')))],
  ['a fraction', doc('twin \x13EQ \\f(1,2)\x15')],
  ['a field that never ends', doc('twin\r\x13 and a suite')],
])('does not drop %s unseen', async (_, file) => {
  expect(await readFile(file)).toMatchObject({ text: 'twin', needsPerson: true });
});
