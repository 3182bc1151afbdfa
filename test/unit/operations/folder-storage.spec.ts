import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FolderStorage } from '../../../src/platform/storage/folder-storage.js';
import { newObjectKey, storageContract } from '../../support/storage-contract.js';

const root = mkdtempSync(join(tmpdir(), 'agentbus-test-'));
afterAll(() => rmSync(root, { recursive: true }));

describe('mail in a folder', () => {
  storageContract({
    open: async () => new FolderStorage(root),
    async openBroken() {
      writeFileSync(join(root, 'no-folder'), '');
      return new FolderStorage(join(root, 'no-folder'));
    },
  });

  it('is readable by its owner alone', async () => {
    const key = newObjectKey();
    await new FolderStorage(root).put(key, Buffer.from('mail'));
    expect(statSync(join(root, key)).mode & 0o777).toBe(0o600);
  });

  it('deletes the half of a file that a killed process left', async () => {
    mkdirSync(join(root, 'hotel'));
    writeFileSync(join(root, 'hotel/mail.partial'), 'From: ');
    await new FolderStorage(root).delete('hotel/mail');
    expect(readdirSync(join(root, 'hotel'))).toEqual([]);
  });
});
