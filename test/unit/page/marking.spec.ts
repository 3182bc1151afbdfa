import fc from 'fast-check';
import { locateQuote } from '../../../web/src/stage/locate-quote.js';
import { findSpans, segmentsOf } from '../../../web/src/ui/text-spans.js';

it('however spans overlap, the segments are the text, marked exactly where a span lies', () => {
  const span = fc.tuple(fc.nat(30), fc.nat(10)).map(([start, length]) => ({ start, end: start + length }));
  const text = 'abcdefghijklmnopqrstuvwxyz0123456789ABCDE';
  fc.assert(
    fc.property(span, fc.array(span), (stretch, spans) => {
      const drawn = segmentsOf(text, stretch, spans).flatMap((piece) =>
        [...piece.text].map((letter) => [letter, piece.marked]),
      );
      const wanted = [...text].map((letter, at) => [
        letter,
        spans.some(({ start, end }) => start <= at && at < end),
      ]);
      expect(drawn).toEqual(wanted.slice(stretch.start, stretch.end));
    }),
    { seed: 6 },
  );
});

it('a search is plain text, in any case', () => {
  expect(findSpans('a.(B) axb a.(b)', 'A.(b)')).toEqual([
    { start: 0, end: 5 },
    { start: 10, end: 15 },
  ]);
});

it.each([
  ['2 TWN, 2 TWN', '2 TWN', 1, { start: 7, end: 12 }],
  ['2 TWN, 1 SGL', '2 TWN', 7, { start: 0, end: 5 }],
  ['Rooms | 2\nTWN (x)', 'rooms 2 twn (x)', 0, { start: 0, end: 17 }],
  ['2 TWN', '3 TWN', 0, undefined],
  ['2 TWN', ' ', 0, undefined],
])('in %j the quote %j, from %d on, is at %j', (text, quote, near, span) => {
  expect(locateQuote(text, quote, near)).toEqual(span);
});
