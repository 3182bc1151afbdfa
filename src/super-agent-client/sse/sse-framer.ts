const LF = 0x0a;
const CR = 0x0d;

/**
 * Cuts an event stream into blocks, each ending with its blank line. It works on bytes and keeps every one:
 * the blocks and the tail, joined, are the stream.
 */
export class SseFramer {
  private pending: Buffer[] = [];
  private pendingLength = 0;
  private lineIsEmpty = true;
  private afterCr = false;
  private lastLineEndedInCrlf = false;
  private awaitingLf = false;

  /** Bytes of the block that is still arriving. */
  get unfinishedBytes(): number {
    return this.pendingLength;
  }

  push(chunk: Buffer): Buffer[] {
    if (chunk.length === 0) return [];
    const blocks: Buffer[] = [];
    let blockStart = 0;
    let position = 0;
    if (this.afterCr) {
      this.afterCr = false;
      this.lastLineEndedInCrlf = chunk[0] === LF;
      if (chunk[0] === LF) position = 1;
      if (this.awaitingLf) {
        this.awaitingLf = false;
        blocks.push(this.take(chunk.subarray(0, position)));
        blockStart = position;
      }
    }

    let nextCr = chunk.indexOf(CR, position);
    let nextLf = chunk.indexOf(LF, position);
    while (nextCr >= 0 || nextLf >= 0) {
      const isCr = nextCr >= 0 && (nextLf < 0 || nextCr < nextLf);
      const lineEnd = isCr ? nextCr : nextLf;
      const isCrlf = isCr && nextLf === nextCr + 1;
      const isBlank = this.lineIsEmpty && lineEnd === position;
      position = lineEnd + (isCrlf ? 2 : 1);
      this.afterCr = isCr && !isCrlf && position === chunk.length;
      // In a CRLF stream the LF is on its way; waiting for it keeps the event whole in one record.
      this.awaitingLf = isBlank && this.afterCr && this.lastLineEndedInCrlf;
      this.lastLineEndedInCrlf = isCrlf;
      this.lineIsEmpty = true;
      if (isBlank && !this.awaitingLf) {
        blocks.push(this.take(chunk.subarray(blockStart, position)));
        blockStart = position;
      }
      if (isCr) nextCr = chunk.indexOf(CR, position);
      if (!isCr || isCrlf) nextLf = chunk.indexOf(LF, position);
    }

    if (position < chunk.length) this.lineIsEmpty = false;
    if (blockStart < chunk.length) {
      this.pending.push(chunk.subarray(blockStart));
      this.pendingLength += chunk.length - blockStart;
    }
    return blocks;
  }

  /** What is left when the stream ends, and whether that is a whole block. */
  finish(): { bytes: Buffer; isWhole: boolean } | null {
    if (this.pendingLength === 0) return null;
    return { bytes: this.take(Buffer.alloc(0)), isWhole: this.awaitingLf };
  }

  private take(last: Buffer): Buffer {
    if (this.pendingLength === 0) return last;
    const block = Buffer.concat([...this.pending, last]);
    this.pending = [];
    this.pendingLength = 0;
    return block;
  }
}
