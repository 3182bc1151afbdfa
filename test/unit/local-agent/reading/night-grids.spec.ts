import { itEndsAs } from './checked.js';

const byRows = (...rows: string[]) => ['Please book:', ...rows].join('\n');

describe('a grid with the same rooms on every night', () => {
  itEndsAs([
    [
      'new 03-12..03-15 2SGL+9TWN',
      byRows(
        'Night | Twin | Single | Total',
        '12 Mar | 9 | 2 | 11',
        '13 Mar | 9 | 2 | 11',
        '14 Mar | 9 | 2 | 11',
      ),
    ],
    [
      'new 03-31..04-02 9TWN',
      byRows('Date     Twin   Single', '31 Mar   9      0', '1 Apr    9      0', '2 Apr    check-out'),
    ],
    [
      'new 03-12..03-14 1TRP+12TWN',
      byRows('Rooms by night | 12 Mar | 13 Mar', 'Twin | 12 | 12', 'Triple | 1 | 1', 'Total | 13 | 13'),
    ],
    [
      'new 03-12..03-14 6TWN',
      '请预订，3月14日退房。\n日期 | 星期 | 标间\n3月12日 | 五 | 6\n3月13日 | 六 | 6',
    ],
  ]);
});

describe('any other grid', () => {
  itEndsAs([
    ['review', byRows('Night | Twin | Single', '12 Mar | 9 | 2', '13 Mar | 8 | 2')],
    ['review', byRows('Night | Twin | Single', '12 Mar | 9 | 2', '14 Mar | 9 | 2')],
    ['review', byRows('Night | Twin | Single', '12 Mar | 9 | 2', '13 Mar | 9 | ')],
    ['review', byRows('Night | Twin | Single | Total', '12 Mar | 9 | 2 | 12', '13 Mar | 9 | 2 | 12')],
    ['review', byRows('Night | Twin | Loft', '12 Mar | 9 | 2', '13 Mar | 9 | 2')],
    ['review', byRows('Night | Twin | Note', '12 Mar | 9 | ', '13 Mar | 9 | not confirmed')],
    ['review', byRows('Date | Twin | Single', '12 Mar | 9 | 2', '13 Mar | 9 | 2')],
    ['review', byRows('Night | Twin', '12 Mar | 9', '13 Mar | 9', '', 'Check-out: 16 March')],
  ]);
});
