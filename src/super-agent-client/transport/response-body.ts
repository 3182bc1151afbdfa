import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Readable, Transform } from 'node:stream';
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib';
import { codeOf } from '../../platform/errors/errors.js';
import type { Ending } from './transport.js';

const GZIP_FIRST_BYTE = 0x1f;
const GZIP_TRAILER_BYTES = 8;
const BYTES_A_WRITE = 1024;

/**
 * Unlike a stream's own iterator, this hands over what is still buffered after the stream was destroyed.
 * Silence counts only while the reader is waiting, so a slow journal is never taken for a silent provider.
 */
async function* drain(stream: Readable, silence?: { ms: number; act(): void }): AsyncGenerator<Buffer, void> {
  let wake = (): void => undefined;
  for (const event of ['readable', 'end', 'close']) stream.on(event, () => wake());
  for (;;) {
    const chunk = stream.read() as Buffer | null;
    if (chunk !== null) yield chunk;
    else if (stream.readableEnded || stream.destroyed) return;
    else {
      let isWaiting = true;
      // After a busy spell timers run before sockets are read, so the verdict waits for one more turn.
      const timer = silence && setTimeout(() => setImmediate(() => isWaiting && silence.act()), silence.ms);
      await new Promise<void>((resolve) => (wake = resolve));
      isWaiting = false;
      clearTimeout(timer);
    }
  }
}

/** A cut stream has no trailer; these settings give out all that can be decompressed without one. */
function decompressorFor(encoding: string): Transform | null {
  if (/^(x-)?gzip$|^deflate$/.test(encoding)) return createUnzip({ finishFlush: constants.Z_SYNC_FLUSH });
  if (encoding === 'br') return createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH });
  return null;
}

/** zlib drops the output of a write that fails, so small writes keep what came before a fault, or a bad trailer. */
async function feed(decompressor: Transform, first: Buffer, rest: AsyncIterable<Buffer>): Promise<void> {
  const write = async (chunk: Buffer): Promise<void> => {
    const lastWrite = Math.max(0, chunk.length - GZIP_TRAILER_BYTES);
    for (let start = 0; start < chunk.length && !decompressor.destroyed;) {
      const end = start < lastWrite ? Math.min(start + BYTES_A_WRITE, lastWrite) : chunk.length;
      await new Promise((resolve) => decompressor.write(chunk.subarray(start, end), resolve));
      start = end;
    }
  };
  await write(first);
  for await (const chunk of rest) await write(chunk);
  decompressor.end();
}

/** A response's bytes at the reader's pace, with none lost when the connection breaks meanwhile. */
export class ResponseBody implements AsyncIterable<Buffer> {
  private cause: Ending | null = null;
  private readonly socket: Socket;

  constructor(
    private readonly response: IncomingMessage,
    private readonly idleTimeoutMs: number,
  ) {
    const socket = (this.socket = response.socket);
    const rescue = (): void => this.rescueUnparsedBytes();
    // It must run before Node's own listener, which discards the HTTP parser.
    socket.prependListener('error', rescue);
    response.once('close', () => socket.off('error', rescue));
    response.on('error', () => undefined);
  }

  ending(): Ending {
    if (this.cause !== null) return this.cause;
    return { ending: this.response.complete ? 'complete' : 'cut', detail: null };
  }

  stop(ending: 'stopped' | 'idle' = 'stopped'): void {
    if (this.response.complete || this.response.destroyed) return;
    this.cause ??= { ending, detail: null };
    this.rescueUnparsedBytes();
    this.response.destroy();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer, void> {
    const received = drain(this.response, { ms: this.idleTimeoutMs, act: () => this.stop('idle') });
    const encoding = this.response.headers['content-encoding']?.toLowerCase() ?? '';
    const decompressor = decompressorFor(encoding);
    try {
      if (decompressor === null) return yield* received;
      const first = await received.next();
      if (first.done) return;
      if (encoding.endsWith('gzip') && first.value[0] !== GZIP_FIRST_BYTE) {
        // Nothing can be undone, but the journal can show what came under that label.
        this.cause = { ending: 'undecodable', detail: 'not gzip' };
        yield first.value;
        return;
      }
      decompressor.on('error', (error) => {
        this.cause = { ending: 'undecodable', detail: codeOf(error) ?? null };
      });
      void feed(decompressor, first.value, received);
      yield* drain(decompressor);
    } finally {
      decompressor?.destroy();
      if (!this.response.complete && !this.response.destroyed) this.stop();
      else if (!this.response.readableEnded) this.response.destroy();
    }
  }

  /** While the reader is busy the socket is paused, and holds bytes that the HTTP parser has not seen. */
  private rescueUnparsedBytes(): void {
    if (this.response.complete || this.socket.readableLength === 0) return;
    const bytes = this.socket.read(this.socket.readableLength) as Buffer | null;
    // A live socket emits what is read from it; one that has failed no longer does.
    if (bytes !== null && this.socket.errored) this.socket.emit('data', bytes);
  }
}
