import { unzipSync } from 'fflate';
import { LIMITS, limitExceeded, MEGABYTE, unreadable } from '../limits.js';
import { decodeText } from '../text/decode-text.js';
import { embeddedPictureMayMatter } from './pictures.js';
import type { Omission } from './reading.js';

export type Archive = Map<string, Buffer>;

const ENCRYPTED_FLAG = 1;

/** A name with no UTF-8 flag is in the sender's code page, and arrives with a character for each byte. */
function entryName(name: string): string {
  return /^[\0-\xff]*$/.test(name) ? decodeText(Buffer.from(name, 'latin1')) : name;
}

/** The sizes are checked before anything is unpacked, and no entry can grow past the size that it states. */
export function unzip(bytes: Buffer): Archive {
  if (bytes.readUInt16LE(6) & ENCRYPTED_FLAG) throw unreadable('it is encrypted');
  let entries = 0;
  let size = 0;
  unzipSync(bytes, {
    filter(entry) {
      size += Math.max(entry.originalSize, entry.size);
      if (++entries > LIMITS.archiveEntries)
        throw limitExceeded('it holds', LIMITS.archiveEntries, 'entries');
      if (size > LIMITS.unpackedBytes)
        throw limitExceeded('it unpacks to', LIMITS.unpackedBytes / MEGABYTE, 'MB');
      return false;
    },
  });
  const files = Object.entries(unzipSync(bytes)).filter(
    ([name]) => !/\/$|^__MACOSX\/|\.DS_Store$/.test(name),
  );
  return new Map(
    files.map(([name, data]) => [entryName(name), Buffer.from(data.buffer, data.byteOffset, data.length)]),
  );
}

/** What an Office file holds besides its text. */
export function embeddedOmissions(archive: Archive, hasText: boolean): Omission[] {
  const pictures = [...archive].filter(([name]) => /(?:^|\/)(?:media|Pictures)\//.test(name));
  const omissions: Omission[] = [];
  if (pictures.length > 0) {
    const may_matter = !hasText || pictures.some(([, bytes]) => embeddedPictureMayMatter(bytes));
    omissions.push({ reason: 'it holds pictures, which are not read', may_matter });
  }
  if ([...archive.keys()].some((name) => name.includes('/embeddings/'))) {
    omissions.push({ reason: 'it holds an embedded document, which is not read', may_matter: true });
  }
  return omissions;
}
