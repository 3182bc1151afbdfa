import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { forTerminal } from '../../../src/cli/replays/fetch-log.js';
import { printJson, printTable } from '../../../src/cli/terminal/output.js';
import { withProgress } from '../../../src/cli/terminal/progress.js';

function printedBy(print: () => void): string[] {
  const log = jest.spyOn(console, 'log').mockImplementation();
  print();
  const lines = log.mock.calls.map(([line]) => line);
  log.mockRestore();
  return lines;
}

it('prints JSON with no raw control character, and the same value', () => {
  const value = { subject: 'a\x1b]0;x\x07\x7f\u009b\u202e\u2028\n预订' };
  const printed = printedBy(() => printJson(value)).join('');
  expect(printed).toMatch(/^[ -~预订]+$/);
  expect(JSON.parse(printed)).toEqual(value);
});

it('escapes a log for a terminal, also when a character is split between chunks', async () => {
  const bytes = [...Buffer.from('"预\u009b"\n')].map((byte) => Buffer.of(byte));
  expect(await text(forTerminal(Readable.from(bytes)))).toBe('"预\\u009b"\n');
});

it('lines up columns of wide text', () => {
  expect(printedBy(() => printTable(['A', 'B'], [['预订', 'x']]))).toEqual(['A     B', '预订  x']);
});

it.each([
  [true, '\r\x1b[KWork [############------------] 50%\r\x1b[K'],
  [false, ''],
])('draws and clears the bar on a terminal only (%s)', async (isTTY, expected) => {
  let written = '';
  const write = (chunk: unknown) => Boolean((written += chunk));
  await withProgress('Work', async (report) => report(1, 2), { isTTY, write });
  expect(written).toBe(expected);
});
