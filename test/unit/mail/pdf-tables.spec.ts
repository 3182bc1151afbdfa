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
