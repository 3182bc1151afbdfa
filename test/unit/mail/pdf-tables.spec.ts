import { pdf, textAt } from '../../support/mail/files.js';
import { readFile } from '../../support/mail/read-file.js';

const [LEFT, COLUMN, LINE] = [50, 70, 12];
const row = (y: number, ...cells: string[]) =>
  cells.map((text, column) => (text ? textAt(LEFT + column * COLUMN, y, text) : '')).join('');
/** Drawn cell by cell, as a word processor does. */
const wrappedRow = (y: number, ...cells: string[][]) =>
  cells
    .flatMap((lines, column) =>
      lines.map((text, line) => textAt(LEFT + column * COLUMN, y - line * LINE, text)),
    )
    .join('');
function grid(columns: number, ...levels: number[]) {
  const edges = Array.from({ length: columns + 1 }, (_, column) => LEFT - 4 + column * COLUMN);
  const upright = edges.map((x) => `${x} ${levels[0]} m ${x} ${levels.at(-1)} l`);
  const level = levels.map((y) => `${edges[0]} ${y} m ${edges.at(-1)} ${y} l`);
  return `${[...upright, ...level].join(' ')} S\n`;
}
const HEADINGS = row(700, 'Guest', 'In', 'Type', 'Rooms');
const table = (...rows: string[]) => ['Guest | In | Type | Rooms', ...rows].join('\n');

async function expectText(pages: string[], text: string) {
  expect(await readFile(pdf(pages))).toMatchObject({ text, needsPerson: false });
}

describe('a wrapped cell', () => {
  it.each([
    [
      'between rules',
      grid(4, 712, 695, 665) + row(684, 'Ann', '', 'Deluxe Sea', '2') + row(672, '', '', 'View'),
    ],
    ['drawn cell by cell', wrappedRow(684, ['Ann'], [], ['Deluxe Sea', 'View'], ['2'])],
    [
      'drawn last, upwards from its row',
      row(672, 'Ann', '', '', '2') + wrappedRow(684, [], [], ['Deluxe Sea', 'View']),
    ],
  ])('is joined when it is %s', (_, content) =>
    expectText([HEADINGS + content], table('Ann |  | Deluxe Sea View | 2')),
  );

  it.each([
    ['2027年3月', '12日', '2027年3月12日'],
    ['12 March', '2027', '12 March 2027'],
    ['2027-03-', '12', '2027-03-12'],
    ['4111 1111', '1111 1111', '[card ending 1111]'],
    ['5555555555', '554444', '[card ending 4444]'],
  ])('is joined by its words alone, also over a page break: %s', async (start, end, whole) => {
    const first = HEADINGS + row(684, 'Ann', start, 'Twin', '2');
    await expectText([first + row(672, '', end)], table(`Ann | ${whole} | Twin | 2`));
    await expectText([first, row(780, '', end)], table(`Ann | ${whole} | Twin | 2`));
  });

  it('leaves no card number, even where its row is not made out', async () => {
    const { text } = await readFile(
      pdf([wrappedRow(700, ['a', 'b', 'c', 'd'], ['4111', '1111', '1111', '1111'])]),
    );
    expect(text).toBe('a | [card ending 1111]\nb\nc\nd');
  });

  it.each([
    [
      'sharers',
      HEADINGS +
        row(688, 'Annabel Lee', '12/3', 'Twin', '1') +
        row(676, 'Bo Chan') +
        row(664, 'Cy Do', '12/3', 'Twin', '1'),
      table('Annabel Lee | 12/3 | Twin | 1', 'Bo Chan', 'Cy Do | 12/3 | Twin | 1'),
    ],
    [
      'two room lines in one row',
      HEADINGS +
        grid(4, 712, 695, 665) +
        wrappedRow(684, ['Ann'], ['12/3'], ['Deluxe Twin', 'Double'], ['2', '1']),
      table('Ann | 12/3 | Deluxe Twin | 2', '|  | Double | 1'),
    ],
    [
      'labels beside their values',
      wrappedRow(700, ['Guest name', 'Arrival date'], ['Ann', '12 March']),
      'Guest name | Ann\nArrival date | 12 March',
    ],
  ])('is not made of %s', (_, content, text) => expectText([content], text));
});

describe('a right-aligned value', () => {
  it.each([
    [
      'as a run of its own',
      `q ${textAt(137, 684, '2027-03-12')} Q /Cell BMC ${textAt(190, 684, 'Twin')} EMC `,
    ],
    ['in one run with the next cell', textAt(137, 684, '2027-03-12') + textAt(190, 684, 'Twin')],
  ])('keeps its column %s', (_, cells) =>
    expectText(
      [HEADINGS + row(684, 'Ann') + cells + textAt(320, 684, '2')],
      table('Ann | 2027-03-12 | Twin | 2'),
    ),
  );

  it('is not taken for the next column, whose heading is nearer', () =>
    expectText(
      [row(700, 'Guest', 'SGL', 'DBL', 'TWN') + row(684, 'Ann') + textAt(252, 684, '2')],
      'Guest | SGL | DBL | TWN\nAnn |  | 2',
    ));
});

describe('columns on a later page', () => {
  const left =
    row(700, 'Guest', 'In', 'Type') + row(684, 'Ann', '12/3', 'Twin') + row(668, 'Bo', '12/3', 'Twin');
  const right = row(700, 'Rooms') + row(684, '2') + row(668, '3');

  it('are put back beside their rows', () =>
    expectText([left, right], table('Ann | 12/3 | Twin | 2', 'Bo | 12/3 | Twin | 3')));

  it('go to a person when other pages come between', async () => {
    expect(await readFile(pdf([left, row(700, 'Cy', '12/3', 'Twin'), right]))).toMatchObject({
      needsPerson: true,
      reasons: expect.stringContaining('page 3'),
    });
  });

  it('are not seen in a table that goes on', async () => {
    expect(await readFile(pdf([left, left]))).toMatchObject({
      needsPerson: false,
      text: expect.not.stringContaining('Type | Guest'),
    });
  });
});

it.each([
  [
    'does not fit',
    HEADINGS + row(684, 'Ann') + textAt(120, 684, '12 March 2027 Twin room') + textAt(260, 684, '2'),
  ],
  ['printed over', textAt(50, 700, '12 March 2027') + textAt(50, 701, '14 April 2027')],
])('asks a person about text that is hard to place: %s', async (reason, content) => {
  expect(await readFile(pdf([content]))).toMatchObject({
    needsPerson: true,
    reasons: expect.stringContaining(reason),
  });
});

it.each([
  ['drawn', '120 699 m 129 708 l S '],
  ['typed', textAt(121, 700, 'X')],
])('reads printed boxes, with a tick that is %s', (_, tick) =>
  expectText(
    [`50 699 9 9 re S ${textAt(63, 700, 'single')} 120 699 9 9 re S ${tick}${textAt(140, 700, 'twin')}`],
    '☐ single | ☑ | twin',
  ),
);

it('gives a sticky note as a note', async () => {
  const annotations = '<</Subtype /Text /Contents (Make it 3) /Rect [70 697 82 709]>>';
  expect((await readFile(pdf([textAt(50, 700, '2 twin')], { annotations }))).text).toMatch(
    /^2 twin \[note: Make it 3\]$/,
  );
});

it.each([
  ['a screenshot in the text', '420 0 0 96 50 500', true],
  ['a letterhead', '500 0 0 100 50 730', false],
  ['a stamp', '80 0 0 80 50 500', false],
])('judges %s', async (_, place, needsPerson) => {
  const page = `${textAt(50, 700, 'Please book two twin rooms.')}q ${place} cm /Scan Do Q`;
  expect(await readFile(pdf([page]))).toMatchObject({ needsPerson });
});

const RECORDS = HEADINGS + row(684, 'Ann', '12/3', 'Twin', '2') + row(668, 'Bo', '13/3', 'Suite', '1');
const [ANN, BO] = ['Ann | 12/3 | Twin | 2', 'Bo | 13/3 | Suite | 1'];
const struckRow = (line: string) => line.replace(/[\w/]+/g, '[struck: $&]');

it.each(['0 1 -1 0 800 0', '0 -1 1 0 -300 800', '-1 0 0 -1 595 842'])(
  'reads a page that is turned by %s',
  (turn) => expectText([`q ${turn} cm ${RECORDS} Q`], table(ANN, BO)),
);

it('keeps a watermark out of the rows', () =>
  expectText(
    [`${RECORDS}BT /Latin 60 Tf .7 .7 -.7 .7 100 675 Tm (COPY) Tj ET`],
    `[note: COPY]\n${table(ANN, BO)}`,
  ));

it('does not make one line of those beside large letters', () =>
  expectText(
    [`BT /Latin 40 Tf 400 706 Td (TOURS) Tj ET ${row(700, 'Guest', 'In')}${row(688, 'Ann', '12/3')}`],
    'Guest | In | TOURS\nAnn | 12/3',
  ));

it.each([
  ['beside their dates', ['12/3', '13/3', '14/3', '15/3'], ['4205', '4205', '4205', '4205']],
  ['that are round', ['', '', '', ''], ['4200', '4200', '4200', '4200']],
])('does not take four rates %s for a card', async (_, dates, rates) => {
  const nights = rates.map((rate, night) => row(684 - night * 16, night ? '' : 'Ann', dates[night]!, rate));
  const { text } = await readFile(pdf([row(700, 'Guest', 'Night', 'Rate') + nights.join('')]));
  expect(
    text
      .split('\n')
      .slice(1)
      .map((line: string) => line.slice(-4)),
  ).toEqual(rates);
});

describe('a strike-out', () => {
  it.each([
    ['lines in one path', '48 687 m 280 687 l 48 671 m 280 671 l S', ''],
    [
      'one annotation for two lines',
      '',
      '<</Subtype /StrikeOut /Contents (Ann) /Rect [49 665 270 694] /QuadPoints [49 694 270 694 49 681 270 681 49 678 270 678 49 665 270 665]>>',
    ],
    [
      'line annotations',
      '',
      [687, 671]
        .map((y) => `<</Subtype /Line /L [48 ${y} 280 ${y}] /Rect [48 ${y - 2} 280 ${y + 2}]>>`)
        .join(''),
    ],
  ])('is made by %s', async (_, lines, annotations) => {
    expect(await readFile(pdf([RECORDS + lines], { annotations }))).toMatchObject({
      text: table(struckRow(ANN), struckRow(BO)),
      needsPerson: false,
    });
  });

  it('with a double line does not reach the words after it', async () => {
    const page = `${textAt(50, 700, '3 twin 2 twin')}50 702.5 m 77 702.5 l S 50 704 m 77 704 l S`;
    expect(await readFile(pdf([page]))).toMatchObject({ text: '3 twin 2 twin', needsPerson: true });
  });
});

it('gives only what a form shows', async () => {
  const annotations = [
    '/FT /Ch /Opt [[(1) (Single)] [(2) (Twin)]] /V (2) /Rect [170 696 260 712]',
    '/FT /Btn /Ff 65536 /Rect [50 600 90 612]',
    '/FT /Tx /F 2 /V (Suite) /Rect [50 560 90 572]',
  ]
    .map((field, index) => `<</Subtype /Widget /T (${index}) ${field}>>`)
    .join('');
  expect((await readFile(pdf([textAt(50, 700, 'Room')], { annotations }))).text).toBe('Room | Twin');
});

it.each([
  ['a pen stroke across a row', '/Ink /InkList [[48 669 280 674]] /Rect [48 669 280 674]', /drawn across/],
  ['a signature', '/Ink /InkList [[50 300 150 330]] /Rect [50 300 150 330]', /^$/],
  ['a file pinned to a page', '/FileAttachment /FS <</F (a) /EF <</F 5 0 R>>>> /Rect [9 9 20 20]', /files/],
])('says what it must about %s', async (_, annotation, reasons) => {
  const file = pdf([RECORDS], { annotations: `<</Subtype ${annotation}>>` });
  expect((await readFile(file)).reasons).toMatch(reasons);
});

it.each([
  ['lost', '/Contents 9 0 R', '/Contents 99 0 R'],
  ['broken', '9 0 obj\n<<', '$&/Filter /FlateDecode'],
])('reports a page whose content is %s', async (_, whole, damaged) => {
  expect(await readFile(pdf([RECORDS, RECORDS]).toString().replace(whole, damaged))).toMatchObject({
    needsPerson: true,
    reasons: expect.stringContaining('page 2 is empty'),
  });
});

describe('a cell that is merged downwards', () => {
  /** Two rows, with a rule between them in these columns only. */
  const ruled = (...columns: number[]) =>
    HEADINGS +
    grid(4, 712, 695, 655) +
    columns
      .map((column) => `${LEFT - 4 + column * COLUMN} 675 m ${LEFT - 4 + (column + 1) * COLUMN} 675 l S `)
      .join('');
  const guests = (...counts: string[]) =>
    row(682, 'Annabel Lee', '', '', counts[0] ?? '') + row(662, 'Bo Chan', '', '', counts[1] ?? '');

  it.each([682, 672, 662])('repeats its date, and keeps a shared room once, when printed at %d', (y) =>
    expectText(
      [ruled(0) + guests() + row(y, '', '12/3', 'Twin', '1')],
      table('Annabel Lee | 12/3 | Twin | 1', 'Bo Chan | 12/3'),
    ),
  );

  it('repeats a wrapped room type for rows with a count of their own', () =>
    expectText(
      [ruled(0, 3) + guests('2', '1') + wrappedRow(678, [], ['12 March', '2027'], ['Deluxe Sea', 'View'])],
      table(
        'Annabel Lee | 12 March 2027 | Deluxe Sea View | 2',
        'Bo Chan | 12 March 2027 | Deluxe Sea View | 1',
      ),
    ));

  it('is not seen above an empty cell with its own rule', () =>
    expectText(
      [ruled(0, 1) + guests() + row(682, '', '12/3', 'Twin', '1')],
      table('Annabel Lee | 12/3 | Twin | 1', 'Bo Chan'),
    ));

  it('is not seen in a line that shares a frame with the table', () =>
    expectText(
      [`20 500 550 300 re S ${ruled(0, 1, 2, 3)}${guests('2', '1')}${textAt(50, 600, 'Thanks')}`],
      table('Annabel Lee |  |  | 2', 'Bo Chan |  |  | 1', 'Thanks'),
    ));

  it('is not seen in a column that has no rules and a value for each row', async () => {
    const types = row(682, '', '12/3', 'Deluxe Twin') + row(662, '', '13/3', 'Double');
    await expectText(
      [ruled(0, 3) + guests('2', '1') + types],
      table('Annabel Lee | 12/3 | Deluxe Twin | 2', 'Bo Chan | 13/3 | Double | 1'),
    );
  });
});
