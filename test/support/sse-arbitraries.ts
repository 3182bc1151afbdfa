import fc from 'fast-check';

const WORDS = [
  '\n',
  '\n',
  '\n\n',
  '\r',
  '\r\n',
  '\r\n\r\n',
  'data',
  'data: ',
  'event: ',
  'id:',
  ':',
  ' ',
  'a',
];
const ODDITIES = ['\0', '\uFEFF', '\u2028', '\u0085', '王', '🙂', '{"text":"x"}'];

/** Any bytes, with SSE's own words often enough among them to reach every rule. */
export const sseLikeBytes = fc
  .array(
    fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...WORDS, ...ODDITIES).map((text) => Buffer.from(text)) },
      { weight: 1, arbitrary: fc.uint8Array({ maxLength: 4 }).map((bytes) => Buffer.from(bytes)) },
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((pieces) => Buffer.concat(pieces));

export function chunked(bytes: fc.Arbitrary<Buffer>): fc.Arbitrary<Buffer[]> {
  return fc.tuple(bytes, fc.array(fc.nat(), { maxLength: 20, size: 'max' })).map(([whole, seeds]) => {
    const cuts = [0, ...seeds.map((seed) => seed % (whole.length + 1)).sort((a, b) => a - b), whole.length];
    return cuts
      .slice(1)
      .map((end, index) => whole.subarray(cuts[index], end))
      .filter(({ length }) => length > 0);
  });
}
