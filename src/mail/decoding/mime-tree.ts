import { finished } from 'node:stream/promises';
import { Splitter, type MimeNode, type SplitterChunk } from '@zone-eu/mailsplit';
import libbase64 from 'libbase64';
import libqp from 'libqp';
import { codeOf, messageOf } from '../../platform/errors/errors.js';
import { LIMITS, limitExceeded, MEGABYTE } from '../limits.js';
import { parseHeaders, type Headers } from './mail-head.js';
import { splitUuencoded } from './uuencode.js';

export interface MimePart {
  node: MimeNode;
  headers: Headers;
  children: MimePart[];
  /** Still in its transfer encoding. For a multipart, what lies between its children. */
  chunks: Buffer[];
  depth: number;
}

export function contentOf({ node, chunks }: MimePart): Buffer {
  const encoded = Buffer.concat(chunks);
  const encoding = node.encoding || '';
  if (encoding.includes('base64')) return libbase64.decode(encoded.toString('latin1'));
  if (/uue/.test(encoding)) return splitUuencoded(encoded.toString('latin1')).files[0]?.bytes ?? encoded;
  return /quoted.?printable/.test(encoding) ? libqp.decode(encoded) : encoded;
}

function namingTheLimit(error: unknown): unknown {
  if (codeOf(error) !== 'EMAXLEN') return error;
  return /header/i.test(messageOf(error))
    ? limitExceeded('a header block has', LIMITS.headerBytes / MEGABYTE, 'MB')
    : limitExceeded('the mail has', LIMITS.mimeParts, 'MIME parts');
}

/** The parts in the order of the mail, the root first. A nested mail stays one part. */
export async function splitMime(mail: Buffer): Promise<MimePart[]> {
  const parts = new Map<unknown, MimePart>();
  const splitter = new Splitter({
    ignoreEmbedded: true,
    maxChildNodes: LIMITS.mimeParts,
    maxHeadSize: LIMITS.headerBytes,
  });
  splitter.on('data', (chunk: SplitterChunk) => {
    if (chunk.type !== 'node') return void parts.get(chunk.node)?.chunks.push(chunk.value);
    const parent = parts.get(chunk.parentNode);
    const headers = parseHeaders(chunk.getHeaders().toString('latin1'));
    const part: MimePart = {
      node: chunk,
      headers,
      children: [],
      chunks: [],
      depth: parent ? parent.depth + 1 : 0,
    };
    parent?.children.push(part);
    parts.set(chunk, part);
    if (part.depth > LIMITS.mimeDepth)
      splitter.destroy(limitExceeded('the mail nests', LIMITS.mimeDepth, 'MIME levels'));
  });
  splitter.end(mail);
  await finished(splitter).catch((error: unknown) => {
    throw namingTheLimit(error);
  });
  return [...parts.values()];
}
