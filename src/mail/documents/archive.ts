import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fromBufferPromise, type Entry } from 'yauzl';
import { LIMITS, limitExceeded, MEGABYTE, unreadable } from '../limits.js';
import { decodeText } from '../text/decode-text.js';
import { eachTag } from './xml.js';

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
    if (NO_FILE.test(name)) continue;
    // An archive that was added to can hold two files of one name.
    let free = name;
    for (let count = 2; archive.has(free); count++) free = `${count}/${name}`;
    archive.set(free, await buffer(await zip.openReadStreamPromise(entry)));
  }
  return archive;
}

/** An Office file's pictures. */
export function picturesIn(archive: Archive): Buffer[] {
  return [...archive].filter(([name]) => /(?:^|\/)(?:media|Pictures)\//.test(name)).map(([, bytes]) => bytes);
}

/** The entries that one part of an Office file refers to, by the ids that it uses for them. */
export function relationsOf(archive: Archive, part: string): Map<string, string> {
  const { dir, base } = posix.parse(part);
  const relations = new Map<string, string>();
  eachTag(archive.get(`${dir}/_rels/${base}.rels`), 'Relationship', ({ Id = '', Target = '' }) =>
    relations.set(Id, posix.resolve('/', dir, Target).slice(1)),
  );
  return relations;
}
