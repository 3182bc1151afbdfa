import fc from 'fast-check';
import { parseSseBlock } from '../../../src/super-agent-client/sse/sse-fields.js';
import { SseFramer } from '../../../src/super-agent-client/sse/sse-framer.js';
import { chunked, sseLikeBytes } from '../../support/sse-arbitraries.js';

function frame(chunks: Buffer[]) {
  const framer = new SseFramer();
  const blocks = chunks.flatMap((chunk) => framer.push(chunk));
  const tail = framer.finish();
  return tail?.isWhole
    ? { blocks: [...blocks, tail.bytes], tail: [] }
    : { blocks, tail: tail ? [tail.bytes] : [] };
}

function eventsOf(chunks: Buffer[]) {
  return frame(chunks)
    .blocks.map((block, index) => parseSseBlock(block.toString(), index === 0))
    .flatMap(({ name, data, id }) => (data === null ? [] : [{ name, data, id }]));
}

/** The standard's own way: decode the whole stream, then go line by line. */
function eventsByTheStandard(stream: Buffer) {
  const events = [];
  let [name, data, id] = ['', '', null as string | null];
  for (const line of new TextDecoder()
    .decode(stream)
    .split(/\r\n|\n|\r/)
    .slice(0, -1)) {
    const [, field, value = ''] = /^([^:]*)(?:: ?(.*))?$/s.exec(line)!;
    if (line === '') {
      if (data !== '') events.push({ name: name || 'message', data: data.slice(0, -1), id });
      [name, data, id] = ['', '', null];
    } else if (field === 'event') name = value;
    else if (field === 'data') data += `${value}\n`;
    else if (field === 'id' && !value.includes('\0')) id = value;
  }
  return events;
}

const RUNS = { seed: 20260301, numRuns: 3000 };
const bytewise = (text: string) => [...Buffer.from(text)].map((byte) => Buffer.from([byte]));

it('keeps every byte, however the stream is chunked', () => {
  fc.assert(
    fc.property(chunked(sseLikeBytes), (chunks) => {
      const { blocks, tail } = frame(chunks);
      return Buffer.concat([...blocks, ...tail]).equals(Buffer.concat(chunks));
    }),
    RUNS,
  );
});

it('dispatches the events that the standard does', () => {
  fc.assert(
    fc.property(chunked(sseLikeBytes), (chunks) => {
      expect(eventsOf(chunks)).toEqual(eventsByTheStandard(Buffer.concat(chunks)));
    }),
    RUNS,
  );
});

it.each(['\n', '\r', '\r\n'])(
  'gives one block for each event when lines end in %j and come bytewise',
  (end) => {
    const events = [`\uFEFFdata: 王${end}${end}`, `: beat${end}${end}`, `id: 2${end}data: 🙂${end}${end}`];
    expect(frame(bytewise(events.join(''))).blocks.map(String)).toEqual(events);
  },
);

it('ends a block at a CR without waiting for more', () => {
  expect(new SseFramer().push(Buffer.from('data: a\r\r')).map(String)).toEqual(['data: a\r\r']);
});

it('takes retry only when it is all digits', () => {
  expect(['retry: 250', 'retry: 2s', 'retry'].map((line) => parseSseBlock(line, false).retryMs)).toEqual([
    250,
    null,
    null,
  ]);
});
