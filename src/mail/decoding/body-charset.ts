import { legacyCharsetOf, metaCharsetOf } from '../text/decode-text.js';
import { contentOf, type MimePart } from './mime-tree.js';

const SAMPLE_BYTES = 64 * 1024;
/** A name or a curly quote alone is too little to go by. */
const ENOUGH_TEXT = /^(?:[^\x80-\xff]*[\x80-\xff]){8}/;

function startOf(part: MimePart): Buffer {
  const size = part.chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  if (size <= SAMPLE_BYTES) return contentOf(part);
  const start = contentOf({ ...part, chunks: [Buffer.concat(part.chunks, SAMPLE_BYTES)] });
  // No charset has a byte below 0x30 within a character.
  return start.subarray(0, start.findLastIndex((byte) => byte < 0x30) + 1);
}

/** The best hint for text with no label of its own: what the body is really written in, else what it claims. */
export function bodyCharsetOf(parts: MimePart[]): string | null {
  const declared = parts.map(({ node }) => node.charset || '').find((name) => name && !/ascii/i.test(name));
  const body = parts.find(
    ({ node }) =>
      /^text\/(?:plain|html)$/.test(node.contentType || 'text/plain') && node.disposition !== 'attachment',
  );
  const bytes = body ? startOf(body) : Buffer.alloc(0);
  const labels = [body?.node.charset || null, metaCharsetOf(bytes), declared];
  const real = ENOUGH_TEXT.test(bytes.toString('latin1')) ? legacyCharsetOf(bytes, ...labels) : null;
  return real ?? declared ?? null;
}
