import { htmlToText } from '../../../src/mail/text/html-to-text.js';
import { withMergedCells } from '../../../src/mail/text/merged-cells.js';

/** The first column is merged from the first record to the last. */
function firstColumn(...lines: string[]) {
  const rows = lines.map((line) => line.split(','));
  const filled = withMergedCells(rows, [{ column: 0, firstRow: 1, lastRow: rows.length - 1 }]);
  return filled
    .slice(1)
    .map(([value]) => value)
    .join();
}

it.each([
  ['a count of their own', ['Room type,Rooms', 'Twin,2', ',1', ','], 'Twin,Twin,'],
  ['a count under a Chinese heading', ['房型,间数', '双床房,2', ',1'], '双床房,双床房'],
  ['another room number', ['Type,Room no.', 'Twin,1', ',1', ',2', ','], 'Twin,,Twin,'],
  [
    'another stay',
    ['Type,Check-in,Check-out', 'Twin,12 Mar,15 Mar', ',20 Mar,22 Mar', ',20 Mar,22 Mar'],
    'Twin,Twin,',
  ],
  ['a guest each, for singles', ['Type,Guest name', 'Single,Ann', ',Bo', ','], 'Single,Single,'],
])('repeats a merged room type in rows with %s', (_, lines, types) => {
  expect(firstColumn(...lines)).toBe(types);
});

it.each([
  ['only names', ['Type,Name', 'Twin,Ann', ',Bo']],
  ['the same dates', ['Type,Check-in,Check-out', 'Twin,12 Mar,15 Mar', ',12 Mar,15 Mar']],
  ['one date apart', ['Type,Check-in,Check-out', 'Twin,12 Mar,15 Mar', ',12 Mar,14 Mar']],
  [
    'their own numbers and birthdays',
    ['Type,No.,Name,Age,Date of birth', 'Twin,1,Ann,30,1/2/1997', ',2,Bo,31,3/4/1996'],
  ],
  ['one count for all', ['Type,Name,Rooms', 'Single,Ann,2', ',Bo,']],
  ['a count in the type', ['Type,Name', '2 single,Ann', ',Bo']],
])('does not repeat it for sharers with %s', (_, lines) => {
  expect(firstColumn(...lines)).toMatch(/^[^,]+,$/);
});

it('does the same in HTML', () => {
  const html = '<table><tr><td>Room type<td>Rooms<tr><td rowspan=2>Twin<td>2<tr><td>1</table>';
  expect(htmlToText(html).text).toBe('Room type | Rooms\nTwin | 2\nTwin | 1');
});
