import { buffer } from 'node:stream/consumers';
import { fromBufferPromise, type Entry } from 'yauzl';
import { LIMITS, limitExceeded, MEGABYTE, unreadable } from '../limits.js';
import type { Omission } from '../material.js';
import { decodeText } from '../text/decode-text.js';
import { pictureOmissions } from './pictures.js';

export type Archive = Map<string, Buffer>;

/** Folders, and what macOS adds to an archive. */
const NO_FILE = /\/$|^__MACOSX\/|\.DS_Store$/;

/** The stated sizes are checked before anything is unpacked, and an entry that outgrows its own is an error. */
export async function unzip(bytes: Buffer): Promise<Archive> {
  const zip = await fromBufferPromise(bytes, { decodeStrings: false });
  if (zip.entryCount > LIMITS.archiveEntries)
    throw limitExceeded('it holds', LIMITS.archiveEntries, 'entries');
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.some((entry) => entry.isEncrypted())) throw unreadable('it is encrypted');
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > LIMITS.unpackedBytes) {
    throw limitExceeded('it unpacks to', LIMITS.unpackedBytes / MEGABYTE, 'MB');
  }
  const archive: Archive = new Map();
  for (const entry of entries) {
    // Windows writes names in the sender's own code page.
    const name = decodeText(entry.fileNameRaw).replaceAll('\\', '/');
    if (!NO_FILE.test(name)) archive.set(name, await buffer(await zip.openReadStreamPromise(entry)));
  }
  return archive;
}

/** What an Office file holds besides its text. */
export function embeddedOmissions(archive: Archive): Omission[] {
  const pictures = [...archive].filter(([name]) => /(?:^|\/)(?:media|Pictures)\//.test(name));
  const omissions = pictureOmissions(pictures.map(([, bytes]) => bytes));
  if ([...archive.keys()].some((name) => name.includes('/embeddings/'))) {
    omissions.push({ reason: 'it holds an embedded document, which is not read', may_matter: true });
  }
  return omissions;
}
