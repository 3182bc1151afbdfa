import { parseStrictJson } from '../../../src/platform/http/strict-json.js';

const parse = (text: string) => parseStrictJson(Buffer.from(text));
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

it.each([
  '0',
  '0.0',
  '-1',
  '0.1',
  '1.50',
  '1e3',
  '1E-7',
  '9007199254740992',
  '1e21',
  '5e-324',
  '"9007199254740993"',
  '"\\"[1e999"',
])('keeps %s', (text) => expect(parse(text)).toEqual(JSON.parse(text)));

it.each([
  '9007199254740993',
  '1e999',
  '1e-999',
  '-0',
  '0.12345678901234567890123',
  '{"a":"\\\\","b":[12345678901234567890]}',
])('refuses %s, which a double would change', (text) =>
  expect(() => parse(text)).toThrow(/cannot be kept exactly/),
);

it('allows 128 levels and no more', () => {
  expect(JSON.stringify(parse(nested(128)))).toBe(nested(128));
  expect(() => parse(nested(129))).toThrow(/deeper than 128/);
});

it('takes a BOM, and refuses bytes that are not UTF-8', () => {
  expect(parse('\uFEFF{}')).toEqual({});
  expect(() => parseStrictJson(Buffer.from([0x22, 0xff, 0x22]))).toThrow(/UTF-8/);
});
