import { tryParseJson } from '../../platform/json.js';

const [QUOTE, BACKSLASH, COMMA, SPACE, NEWLINE] = [0x22, 0x5c, 0x2c, 0x20, 0x0a];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
/** Far above any record or stage output, and below the longest string that Node can hold. */
const MAX_VALUE_BYTES = 400 * 1024 * 1024;

export class BrokenJson extends Error {
  constructor(
    readonly cutShort: boolean,
    readonly line: number,
  ) {
    super(cutShort ? 'The JSON ends early' : 'The JSON is broken');
  }
}

/**
 * Walks a JSON document of any size and layout. The caller steps into the large containers, and takes every
 * other value whole: this class only finds where that value ends, and the native parser does the rest.
 */
export class JsonReader {
  private readonly chunks: AsyncIterator<Buffer>;
  private chunk: Buffer = Buffer.alloc(0);
  private at = 0;
  private line = 1;

  constructor(bytes: AsyncIterable<Buffer>) {
    this.chunks = bytes[Symbol.asyncIterator]();
  }

  /** Yields each key of an object; the caller reads its value before asking for the next. */
  async *keys(): AsyncIterable<string> {
    await this.take('{');
    for (let index = 0; await this.hasItem(index, CLOSE_OBJECT); index++) {
      const key = await this.value();
      if (typeof key !== 'string') throw new BrokenJson(false, this.line);
      await this.take(':');
      yield key;
    }
  }

  /** Yields each index of an array, in the same way. */
  async *indexes(): AsyncIterable<number> {
    await this.take('[');
    for (let index = 0; await this.hasItem(index, CLOSE_ARRAY); index++) yield index;
  }

  async value(): Promise<unknown> {
    await this.peek();
    const firstLine = this.line;
    const scan = { depth: 0, inString: false, escaped: false };
    const parts: Buffer[] = [];
    for (let size = 0; ;) {
      const start = this.at;
      const ended = this.scanValue(scan);
      parts.push(this.chunk.subarray(start, this.at));
      size += this.at - start;
      if (size > MAX_VALUE_BYTES) throw new BrokenJson(false, firstLine);
      if (ended) break;
      if (!(await this.nextChunk())) throw new BrokenJson(true, this.line);
    }
    const value = tryParseJson(Buffer.concat(parts).toString());
    if (value === undefined) throw new BrokenJson(false, firstLine);
    return value;
  }

  async end(): Promise<void> {
    if ((await this.peek()) !== undefined) throw new BrokenJson(false, this.line);
  }

  /** Moves through this chunk, and tells whether the value ended in it. */
  private scanValue(scan: { depth: number; inString: boolean; escaped: boolean }): boolean {
    const { chunk } = this;
    let { depth, inString, escaped } = scan;
    let at = this.at;
    let ended = false;
    while (at < chunk.length && !ended) {
      const byte = chunk[at++] as number;
      if (inString) {
        // A string never spans lines, so a lost quote is caught here, and does not swallow the file.
        if (byte === NEWLINE) throw new BrokenJson(false, this.line);
        if (escaped) escaped = false;
        else if (byte === BACKSLASH) escaped = true;
        else if (byte === QUOTE) inString = false;
        ended = !inString && depth === 0;
      } else if (byte === QUOTE) inString = true;
      else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) depth++;
      else if (depth === 0) {
        ended = byte <= SPACE || byte === COMMA || byte === CLOSE_OBJECT || byte === CLOSE_ARRAY;
        if (ended) at--;
      } else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) ended = --depth === 0;
      else if (byte === NEWLINE) this.line++;
    }
    this.at = at;
    Object.assign(scan, { depth, inString, escaped });
    return ended;
  }

  private async hasItem(index: number, closer: number): Promise<boolean> {
    if ((await this.peek()) === closer) {
      this.at++;
      return false;
    }
    if (index > 0) await this.take(',');
    return true;
  }

  private async take(mark: string): Promise<void> {
    const byte = await this.peek();
    if (byte !== mark.charCodeAt(0)) throw new BrokenJson(byte === undefined, this.line);
    this.at++;
  }

  /** The next byte that is not white space; `undefined` at the end. */
  private async peek(): Promise<number | undefined> {
    do {
      for (; this.at < this.chunk.length; this.at++) {
        const byte = this.chunk[this.at] as number;
        if (byte > SPACE) return byte;
        if (byte === NEWLINE) this.line++;
      }
    } while (await this.nextChunk());
    return undefined;
  }

  private async nextChunk(): Promise<boolean> {
    const next = await this.chunks.next();
    if (next.done) return false;
    [this.chunk, this.at] = [next.value, 0];
    return true;
  }
}
