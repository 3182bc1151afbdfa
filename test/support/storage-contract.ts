import { randomBytes, randomUUID } from 'node:crypto';
import type { ObjectStorage } from '../../src/platform/storage/object-storage.js';

export const newObjectKey = () => `${randomUUID()}/${randomUUID()}`;

export const STORAGE_UNAVAILABLE = { status: 503, code: 'storage_unavailable' };

interface Subject {
  /** Each call gives another instance on the same objects. */
  open(): Promise<ObjectStorage>;
  /** An instance whose disk or server has failed. */
  openBroken(): Promise<ObjectStorage>;
}

/** What the service relies on, whichever storage holds the mail. */
export function storageContract({ open, openBroken }: Subject) {
  it.each([
    ['every byte value', () => Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))],
    ['no bytes', () => Buffer.alloc(0)],
    ['a mail of the largest size', () => randomBytes(50 * 1024 * 1024)],
  ])('gives another instance %s back unchanged', async (_, make) => {
    const [key, bytes] = [newObjectKey(), make()];
    await (await open()).put(key, bytes);
    expect((await (await open()).get(key))?.equals(bytes)).toBe(true);
  });

  it('gives null for an object that it never had', async () => {
    expect(await (await open()).get(newObjectKey())).toBeNull();
  });

  it('deletes one object, any number of times, and leaves its neighbour', async () => {
    const storage = await open();
    const hotel = randomUUID();
    const [gone, kept] = [`${hotel}/${randomUUID()}`, `${hotel}/${randomUUID()}`];
    for (const key of [gone, kept]) await storage.put(key, Buffer.from(key));
    for (const key of [gone, gone, newObjectKey()]) await storage.delete(key);
    expect([await storage.get(gone), String(await storage.get(kept))]).toEqual([null, kept]);
  });

  it('keeps objects apart that are written at once', async () => {
    const storage = await open();
    const hotel = randomUUID();
    const keys = Array.from({ length: 60 }, () => `${hotel}/${randomUUID()}`);
    await Promise.all(keys.map((key) => storage.put(key, Buffer.from(key))));
    expect((await Promise.all(keys.map((key) => storage.get(key)))).map(String)).toEqual(keys);
  });

  it('reports an outage as one, and never as a missing object or a success', async () => {
    const [storage, key] = [await openBroken(), newObjectKey()];
    await expect(storage.put(key, Buffer.from('mail'))).rejects.toMatchObject(STORAGE_UNAVAILABLE);
    await expect(storage.get(key)).rejects.toMatchObject(STORAGE_UNAVAILABLE);
    await expect(storage.delete(key)).rejects.toMatchObject(STORAGE_UNAVAILABLE);
  });
}
