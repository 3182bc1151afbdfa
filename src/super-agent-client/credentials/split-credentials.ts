import { CREDENTIAL_MARKER, SHORTEST_CREDENTIAL, type CredentialMask } from './credential-mask.js';

export interface Block {
  bytes: Buffer;
  masked: boolean;
}

/** A block that is held back. Its piece of the answer lies at `start` in its text, and at `place` in the answer. */
interface HeldBlock {
  bytes: Buffer;
  text: string;
  start: number;
  length: number;
  place: number;
  /** The parts of its piece that belong to credentials, in order. */
  spans: [from: number, to: number][];
}

const PIECE = /("(?:text|delta|content|reasoning|reasoning_content)": ?")(?!")([^"\\]*(?:\\.[^"\\]*)*)"/;
const LARGEST_DELTA = 64 * 1024;
const MOST_HELD = 1000;

function masked({ bytes, text, start, spans }: HeldBlock): Block {
  if (spans.length === 0) return { bytes, masked: false };
  const withMarkers = spans.reduceRight(
    (rest, [from, to]) => rest.slice(0, start + from) + CREDENTIAL_MARKER + rest.slice(start + to),
    text,
  );
  return { bytes: Buffer.from(withMarkers, 'latin1'), masked: true };
}

/**
 * A model spells a credential out a few characters an event, so that no one record holds it. This follows the
 * text across events, and holds them back from the point where they look like a credential until that is settled.
 * Holding any earlier would delay ordinary events, so up to seven leading characters can remain unmasked.
 */
export class SplitCredentials {
  private held: HeldBlock[] = [];
  /** The end of the text so far, from where a credential could have begun. */
  private carried = '';
  private textLength = 0;

  constructor(private readonly mask: CredentialMask) {}

  /** The blocks that may go on now, in order. */
  push(bytes: Buffer): Block[] {
    const text = bytes.length > LARGEST_DELTA ? '' : bytes.toString('latin1');
    const match = PIECE.exec(text);
    const [, opening = '', piece = ''] = match ?? [];
    const start = (match?.index ?? 0) + opening.length;
    this.held.push({ bytes, text, start, length: piece.length, place: this.textLength, spans: [] });
    if (match === null)
      return text.startsWith(':') && this.isWaiting(this.held.length > 1) ? [] : this.release();

    const recent = this.carried + piece;
    this.textLength += piece.length;
    const { found, openEnd } = this.mask.scanBytes(recent);
    const offset = this.textLength - recent.length;
    for (const [from, to] of found) this.markAcrossBlocks(offset + from, offset + to);
    this.carried = recent.slice(-Math.max(openEnd, SHORTEST_CREDENTIAL - 1));
    return this.isWaiting(openEnd >= SHORTEST_CREDENTIAL) ? [] : this.release();
  }

  release(): Block[] {
    const blocks = this.held.map(masked);
    this.held = [];
    return blocks;
  }

  private isWaiting(isUnsettled: boolean): boolean {
    return isUnsettled && this.held.length < MOST_HELD;
  }

  private markAcrossBlocks(from: number, to: number): void {
    for (const block of this.held) {
      const [first, last] = [Math.max(from - block.place, 0), Math.min(to - block.place, block.length)];
      if (first < last && first >= (block.spans.at(-1)?.[1] ?? 0)) block.spans.push([first, last]);
    }
  }
}
